"""Values as the adapter protocol writes them: JSON, with bytes as hex."""

import string
from contextlib import suppress
from typing import Any

Fields = dict[str, Any]

# Every other string is hex.
_TEXT = frozenset(
    {
        *("params", "hash", "label", "suite", "kind", "name", "event", "sender", "scheme"),
        *("protocol", "suites", "groups", "schemes", "key_shares", "psk_modes"),
        *("server_name", "client_auth", "kem", "kdf", "aead", "actions"),
        *("certificate_compression", "prefix", "text", "registry", "cert_with_psk"),
    }
)


def to_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: to_json(item) for name, item in value.items()}
    if isinstance(value, list):
        return [to_json(item) for item in value]
    return value.hex() if isinstance(value, bytes) else value


def from_json(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return {key: from_json(key, item) for key, item in value.items()}
    if isinstance(value, list):
        return [from_json(name, item) for item in value]
    if not isinstance(value, str) or name in _TEXT:
        return value
    return from_hex(name, value)


def from_hex(name: str, text: str) -> bytes:
    """Also as tools print it: after 0x, or with colons or spaces between the bytes."""
    with suppress(ValueError):
        return bytes.fromhex(text)
    digits = "".join(text.replace(":", " ").split()).lower().removeprefix("0x")
    if stray := digits.lstrip(string.hexdigits)[:1]:
        raise ValueError(f"{name} is not hex: it holds {stray!r}")
    if any(len(part) % 2 for part in text.replace(":", " ").split()):
        raise ValueError(f"{name} is not hex: it has an odd number of digits")
    return bytes.fromhex(digits)
