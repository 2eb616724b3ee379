"""Recomputes with the kernels each X25519 and ML-KEM value in a handshake's log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import TYPE_CHECKING

from tlsproof._native import spec

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Entry

_HYBRID, _DHKEM = "X25519MLKEM768", "DHKEM-X25519"
_BASE_POINT = (9).to_bytes(32, "little")


def _has_kernel(algorithm: str) -> bool:
    return "X25519" in algorithm or "ML-KEM" in algorithm


def _public(fast: ModuleType, algorithm: str, private: bytes) -> bytes:
    if algorithm == _HYBRID:
        return bytes(fast.x25519mlkem768_client_share(private[:64], private[64:]))
    if "X25519" in algorithm:
        return bytes(fast.x25519(private, _BASE_POINT))
    return bytes(fast.mlkem_keygen(algorithm, private)[0])


def _sent(fast: ModuleType, algorithm: str, private: bytes, public: bytes) -> Sequence[bytes]:
    """(share or ciphertext, secret)."""
    if algorithm == _HYBRID:
        return tuple(fast.x25519mlkem768_server_share(public, private[:32], private[32:]))
    if "X25519" in algorithm:
        return _public(fast, algorithm, private), fast.x25519(private, public)
    return tuple(fast.mlkem_encaps(algorithm, public, private))


def _received(fast: ModuleType, algorithm: str, private: bytes, sent: bytes) -> bytes:
    if algorithm == _HYBRID:
        return bytes(fast.x25519mlkem768_client_secret(private[:64], private[64:], sent))
    if "X25519" in algorithm:
        return bytes(fast.x25519(private, sent))
    return bytes(fast.mlkem_decaps(algorithm, fast.mlkem_keygen(algorithm, private)[1], sent))


def _recomputed(fast: ModuleType, algorithm: str, entry: Entry) -> bytes | None:
    inputs, is_secret = entry["inputs"], entry["kind"] == "secret"
    match entry["operation"]:
        case "client_share":
            return _public(fast, algorithm, inputs["private"])
        case "server_share" | "server_secret":
            return _sent(fast, algorithm, inputs["private"], inputs["peer_share"])[is_secret]
        case "client_secret" | "DH":
            return _received(fast, algorithm, inputs["private"], inputs["peer_share"])
        case "Encapsulate":
            return _sent(fast, algorithm, inputs["randomness"], inputs["public_key"])[is_secret]
        case "Decapsulate":
            return _received(fast, algorithm, inputs["private"], inputs["ciphertext"])
    return None


def comparisons(fast: ModuleType, config: Config, log: list[Entry]) -> Iterator[tuple[str, bool]]:
    """(a value's name, whether the kernels agree)."""
    for identity in config.get("identities", []):
        scheme, private = identity["scheme"], identity["private_key"]
        if _has_kernel(scheme):
            yield "public key", _public(fast, scheme, private) == spec.public_key(scheme, private)
    group = algorithm = ""
    for entry in log:
        prefix, _, suffix = entry["name"].partition(".")
        if entry["kind"] == "operation":
            algorithm = prefix
        elif prefix.endswith("_share") and suffix:
            group = suffix
        used = group if entry["operation"].startswith(("client_", "server_")) else algorithm
        if entry["standing"] in ("unknown", "assumed"):
            continue
        if _has_kernel(used) and (value := _recomputed(fast, used, entry)) is not None:
            # DHKEM hashes its X25519 result, which is therefore not in the log.
            is_hashed = used == _DHKEM and entry["kind"] == "secret"
            expected = _recomputed(spec, used, entry) if is_hashed else entry["value"]
            yield entry["name"], value == expected
