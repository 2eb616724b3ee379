"""Ways to spoil a handshake message. Sections are those of RFC 8446.

An alert is listed only where a document names one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tlsproof._native import spec
from tlsproof.probe.hellos import (
    Edit,
    with_content,
    with_extension,
    without_extension,
)


@dataclass(frozen=True)
class Spoil:
    name: str
    comment: str
    section: str
    alerts: str
    change: Edit | bytes
    """An edit of the message's fields, or another message."""


def setting(extension: str, data: bytes) -> Edit:
    return with_content(extension, lambda _: data)


def adding(extension: str, data: bytes = b"") -> Edit:
    return with_extension(spec.EXTENSIONS[extension], data)


def changing(name: str, change: Callable[[Any], Any]) -> Edit:
    return lambda fields: fields | {name: change(fields[name])}


def in_leaf(edit: Edit) -> Edit:
    return changing("certificate_list", lambda entries: [edit(entries[0]), *entries[1:]])


def older(random: bytes) -> Edit:
    return lambda hello: without_extension("supported_versions")(hello) | {"random": random}


def shorter(value: bytes) -> bytes:
    return value[:-1]


def zero_tail(value: bytes) -> bytes:
    return value[:-32] + bytes(32)


def with_share(change: Callable[[bytes], bytes]) -> Edit:
    def entry(data: bytes) -> bytes:
        edit = changing("key_exchange", change)
        return spec.encode("KeyShareEntry", edit(spec.decode("KeyShareEntry", data)))

    return with_content("key_share", entry)


ANY, ILLEGAL, UNEXPECTED = "", "illegal_parameter", "unexpected_message"
DECODE, DECRYPT = "decode_error", "decrypt_error"
MISSING, UNSOLICITED = "missing_extension", "unsupported_extension"
NOTHING_COMMON = "handshake_failure insufficient_security"
FULL = "tls13.server-auth"
