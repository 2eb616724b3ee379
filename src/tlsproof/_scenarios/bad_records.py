"""Records that must be refused, each in the place of an honest one."""

from collections.abc import Callable
from dataclasses import dataclass

from tlsproof._native import spec
from tlsproof._scenarios.spoil import ANY, FULL, GREASE, UNEXPECTED
from tlsproof._wire.bits import flip
from tlsproof._wire.hellos import with_extension
from tlsproof._wire.records import plain_record

CHANGE_CIPHER_SPEC, ALERT, HANDSHAKE, DATA = b"\x14", b"\x15", b"\x16", b"\x17"
_MAC, _OVERFLOW = "bad_record_mac", "record_overflow"
_LARGEST = 2**14
_TAG, _EXTENSION_HEADER = 16, 4


@dataclass(frozen=True)
class BadRecord:
    name: str
    comment: str
    section: str
    alerts: str
    make: Callable[[bytes, Callable[..., bytes]], bytes]
    """From the honest message, and a way to protect content of any type in its place."""
    is_optional: bool = False


def _holding(content: bytes, content_type: bytes) -> Callable[[bytes, Callable[..., bytes]], bytes]:
    return lambda _, seal: seal(content, content_type)


def overlong(content_type: bytes) -> Callable[[bytes, Callable[..., bytes]], bytes]:
    """Padding makes the ciphertext a byte too long. Its tag is right."""
    return lambda m, seal: seal(m, content_type + bytes(_LARGEST + 256 - _TAG - len(m)))


def _too_long_a_hello(hello: bytes, seal: Callable[..., bytes]) -> bytes:
    filler = with_extension(GREASE, bytes(_LARGEST + 1 - _EXTENSION_HEADER - len(hello)))
    return seal(spec.encode("ClientHello", filler(spec.decode("ClientHello", hello))))


def _going_on(start: bytes) -> BadRecord:
    comment = "The record goes on past a change of keys"
    return BadRecord("goes-on", comment, "5.1", UNEXPECTED, lambda m, seal: seal(m + start))


RECORDS: dict[tuple[str, str], list[BadRecord]] = {
    (FULL, "ClientHello"): [
        BadRecord(
            "type",
            "The record's type is unknown",
            "5",
            UNEXPECTED,
            lambda m, seal: seal(m, b"\x63"),
        ),
        BadRecord(
            "early-ccs",
            "change_cipher_spec comes first",
            "5",
            UNEXPECTED,
            _holding(b"\1", CHANGE_CIPHER_SPEC),
        ),
        BadRecord(
            "overflow",
            "The record is too long",
            "5.1",
            _OVERFLOW,
            _too_long_a_hello,
        ),
        BadRecord(
            "data", "Application data comes first", "5", UNEXPECTED, _holding(bytes(32), DATA)
        ),
        _going_on(b"\x14"),
    ],
    (FULL, "ServerHello"): [
        _going_on(b"\x08"),
        BadRecord(
            "ccs",
            "change_cipher_spec holds 2",
            "5",
            UNEXPECTED,
            _holding(b"\2", CHANGE_CIPHER_SPEC),
        ),
        BadRecord(
            "interrupted",
            "Another record interrupts the message",
            "5.1",
            ANY,
            lambda m, seal: seal(m[:9]) + seal(b"\1", CHANGE_CIPHER_SPEC),
        ),
        BadRecord(
            "alert", "The server sends a fatal alert", "6.2", ANY, _holding(b"\2\x28", ALERT)
        ),
        BadRecord(
            "long-ccs",
            "change_cipher_spec has two bytes",
            "5",
            UNEXPECTED,
            _holding(b"\1\1", CHANGE_CIPHER_SPEC),
        ),
    ],
    (FULL, "EncryptedExtensions"): [
        BadRecord(
            "clear", "It is not encrypted", "4.3.1", ANY, lambda m, _: plain_record(HANDSHAKE, m)
        ),
        BadRecord("tag", "The tag is wrong", "5.2", _MAC, lambda m, seal: flip(seal(m), -1)),
        BadRecord(
            "empty", "A handshake record is empty", "5.4", UNEXPECTED, _holding(b"", HANDSHAKE)
        ),
        BadRecord(
            "ccs",
            "change_cipher_spec is encrypted",
            "5",
            UNEXPECTED,
            _holding(b"\1", CHANGE_CIPHER_SPEC),
        ),
        BadRecord(
            "type", "The inner type is unknown", "5", UNEXPECTED, lambda m, seal: seal(m, b"\x63")
        ),
        BadRecord(
            "only-padding",
            "The record holds only zeros",
            "5.4",
            UNEXPECTED,
            _holding(bytes(8), b"\0"),
        ),
        BadRecord(
            "no-tag",
            "The record is shorter than a tag",
            "5.2",
            ANY,
            lambda *_: plain_record(DATA, bytes(15)),
        ),
        BadRecord(
            "overflow",
            "The ciphertext is too long",
            "5.2",
            _OVERFLOW,
            overlong(HANDSHAKE),
        ),
        BadRecord(
            "data", "Data comes under the handshake keys", "5", UNEXPECTED, _holding(b"x", DATA)
        ),
    ],
    (FULL, "ServerFinished"): [_going_on(b"\4")],
    (FULL, "ClientFinished"): [
        BadRecord(
            "data", "Data comes under the handshake keys", "5", UNEXPECTED, _holding(b"x", DATA)
        ),
        _going_on(b"\x18"),
    ],
    ("tls13.zero-rtt", "EndOfEarlyData"): [
        _going_on(b"\x14"),
        BadRecord(
            "tag",
            "Accepted early data does not decrypt",
            "4.2.10",
            _MAC,
            lambda _, seal: flip(seal(b"x", DATA), -1),
        ),
        BadRecord(
            "too-much",
            "There is more early data than the ticket allows",
            "4.6.1",
            UNEXPECTED,
            _holding(bytes(_LARGEST), DATA),
            is_optional=True,
        ),
    ],
    ("tls13.zero-rtt.refused", "ClientFinished"): [
        BadRecord(
            "too-much",
            "There is more early data to skip than the server allows",
            "4.2.10",
            ANY,
            lambda *_: plain_record(DATA, bytes(_LARGEST + 17)),
            is_optional=True,
        ),
    ],
    ("tls13.ticket", "NewSessionTicket"): [
        BadRecord(
            "ccs",
            "change_cipher_spec comes after the Finished",
            "5",
            UNEXPECTED,
            lambda *_: plain_record(CHANGE_CIPHER_SPEC, b"\1"),
        ),
        BadRecord(
            "clear", "It is not encrypted", "4.4.4", ANY, lambda m, _: plain_record(HANDSHAKE, m)
        ),
        BadRecord("replayed", "The record comes twice", "5.3", _MAC, lambda m, seal: 2 * seal(m)),
        BadRecord(
            "empty-alert", "An alert record is empty", "5.4", UNEXPECTED, _holding(b"", ALERT)
        ),
        BadRecord("half-alert", "A close_notify is cut in two", "5.1", ANY, _holding(b"\1", ALERT)),
        BadRecord(
            "two-alerts", "Two alerts share a record", "5.1", ANY, _holding(b"\1\x5a\1\0", ALERT)
        ),
        BadRecord(
            "warning",
            "An error alert has the level of a warning",
            "6",
            ANY,
            _holding(b"\1\x28", ALERT),
        ),
        BadRecord(
            "unknown-alert",
            "An unknown alert has the level of a warning",
            "6",
            ANY,
            _holding(b"\1\xfe", ALERT),
        ),
    ],
    ("tls13.key-update", "ServerKeyUpdate"): [
        _going_on(b"\4"),
        BadRecord(
            "old-key",
            "A record after it is under the old key",
            "4.6.3",
            _MAC,
            lambda m, seal: seal(m) + seal(b"x", DATA, 1),
        ),
    ],
}
