"""QUIC's datagrams in an endpoint's input and output, where each is behind its length."""

from collections.abc import Iterator

_LENGTH = 2
FIRST_ALERT = 0x100
"""An alert's error code is this and its number."""


def framed(datagram: bytes) -> bytes:
    return len(datagram).to_bytes(_LENGTH) + datagram


def datagrams_in(stream: bytes) -> Iterator[bytes]:
    while stream:
        end = _LENGTH + int.from_bytes(stream[:_LENGTH])
        yield stream[_LENGTH:end]
        stream = stream[end:]
