"""The operations of QUIC's packet protection."""

from tlsproof._native import spec

_NUMBER_BYTES = 8


def protect(
    suite: str, secret: bytes, updates: int, header: bytes, number: bytes, payload: bytes
) -> bytes:
    return spec.quic_protect(suite, secret, header, int.from_bytes(number), payload, updates)


def unprotect(
    suite: str, secret: bytes, updates: int, id_length: int, expected: bytes, packet: bytes
) -> tuple[bytes, bytes, bytes]:
    header, number, payload = spec.quic_unprotect(
        suite, secret, packet, id_length, int.from_bytes(expected), updates
    )
    return header, number.to_bytes(_NUMBER_BYTES), payload
