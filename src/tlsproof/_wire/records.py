"""Records in a stream, and the names of messages."""

from collections.abc import Iterator

from tlsproof._native import spec

ROLES = ("client", "server")


RECORD_HEADER = 5


EXTENDED_UPDATES = ("KeyUpdateRequest", "KeyUpdateResponse", "KeyUpdateFinish")
_CLIENT_MESSAGES = ("Client", "EndOfEarlyData", "CiphertextToServer")


def sender_of(message_name: str) -> str:
    return "client" if message_name.startswith(_CLIENT_MESSAGES) else "server"


def record_length(stream: bytes) -> int:
    return RECORD_HEADER + int.from_bytes(stream[3:RECORD_HEADER])


def records_in(stream: bytes) -> Iterator[bytes]:
    while stream:
        end = record_length(stream)
        yield stream[:end]
        stream = stream[end:]


def plain_record(content_type: bytes, content: bytes) -> bytes:
    return content_type + b"\3\3" + len(content).to_bytes(2) + content


def structure_of(message_name: str, protocol: str = "tls13") -> str:
    if protocol == "authkem" and message_name.startswith("Ciphertext"):
        return "KemEncapsulation"
    if message_name.endswith(EXTENDED_UPDATES):
        return "ExtendedKeyUpdate"
    if message_name in spec.STRUCTURES:
        return message_name
    return (
        message_name.removeprefix("Client")
        .removeprefix("Server")
        .replace("HelloRetryRequest", "ServerHello")
    )
