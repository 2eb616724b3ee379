"""Values as the adapter protocol writes them: JSON, with bytes as hex."""

from typing import Any

Fields = dict[str, Any]

# Every other string is hex.
_TEXT = frozenset(
    {
        *("params", "hash", "label", "suite", "kind", "name", "event", "sender", "scheme"),
        *("protocol", "suites", "groups", "schemes", "key_shares", "psk_modes"),
        *("server_name", "client_auth", "kem", "kdf", "aead"),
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
    try:
        return bytes.fromhex(value)
    except ValueError:
        raise ValueError(f"{name} is not hex") from None
