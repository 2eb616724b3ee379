"""Hybrid TLS 1.2, of which the specification has the master secret alone."""

from collections.abc import Callable

from tlsproof._native import spec
from tlsproof.conform.connection import ROLES, stage_keys
from tlsproof.conform.derivations import Check
from tlsproof.conform.reference import SEED
from tlsproof.conform.symbols import label
from tlsproof.conform.terms import NotComparable, parts, word
from tlsproof.provers.traces import Term, Trace

MODE = "tls12.hybrid"
# The derivation takes any two secrets, so algorithms that the specification has stand in.
_GROUP, _KEM, _HASH, _MASTER_LENGTH = "X25519", "ML-KEM-512", "SHA-384", 48

_CLIENT_RANDOM, _SERVER_RANDOM, _X, _Y, _COINS = (
    spec.shake256(SEED + bytes([number]), 32) for number in range(5)
)
_KEM_KEY = spec.kem_derive_private(_KEM, spec.shake256(SEED, 64))
_ATOMS = {
    "client_random": _CLIENT_RANDOM,
    "server_random": _SERVER_RANDOM,
    **dict.fromkeys(["client_dh", "x"], _X),
    **dict.fromkeys(["server_dh", "y"], _Y),
    **dict.fromkeys(["client_kem", "share_coins"], _COINS),
    **dict.fromkeys(["server_kem", "decapsulation_key"], _KEM_KEY),
}


def _key_exchange(point: bytes, ciphertext: bytes) -> bytes:
    """The message's body, without its header."""
    return len(point).to_bytes(1) + point + len(ciphertext).to_bytes(2) + ciphertext


def _encapsulated(key: Term, coins: Term) -> tuple[bytes, bytes]:
    return spec.kem_encapsulate(_KEM, _value(key), _value(coins))


_FUNCTIONS: dict[str, Callable[..., bytes]] = {
    "prf": lambda secret, name, seed: spec.tls12_prf(
        _HASH, _value(secret), label(name), _value(seed), _MASTER_LENGTH
    ),
    "hybrid_secret": lambda first, second: _value(first) + _value(second),
    "client_key_exchange": lambda point, sent: _key_exchange(_value(point), _value(sent)),
    "dh_public": lambda _, x: spec.client_share(_GROUP, _value(x)),
    "dh_secret": lambda _, own, other: spec.client_secret(
        _GROUP, _value(own.args[1]), _value(other)
    ),
    "kem_public": lambda _, key: spec.kem_public_key(_KEM, _value(key)),
    "share_public": lambda _, key: spec.kem_public_key(_KEM, _value(key)),
    "kem_ciphertext": lambda key, coins: _encapsulated(key, coins)[0],
    "share_ciphertext": lambda key, coins: _encapsulated(key, coins)[0],
    "share_secret": lambda key, coins: _encapsulated(key, coins)[1],
    "kem_shared": lambda _, key, sent: spec.kem_decapsulate(
        _KEM, _value(key.args[1]), _value(sent)
    ),
}


def _value(term: Term) -> bytes:
    if parts(term) != [term]:
        return b"".join(map(_value, parts(term)))
    if function := _FUNCTIONS.get(term.symbol):
        return function(*term.args)
    if term.args or word(term) not in _ATOMS:
        raise NotComparable(f"{term.show(1)} is not in the table of symbols")
    return _ATOMS[word(term)]


def _specified() -> dict[str, bytes]:
    """The inputs of the master secret's derivation, and that secret."""
    ciphertext, of_kem = spec.kem_encapsulate(_KEM, spec.kem_public_key(_KEM, _KEM_KEY), _COINS)
    of_ecdh = spec.client_secret(_GROUP, _X, spec.client_share(_GROUP, _Y))
    exchange = _key_exchange(spec.client_share(_GROUP, _X), ciphertext)
    *_, last = spec.tls12_hybrid_schedule(of_ecdh, of_kem, _CLIENT_RANDOM, _SERVER_RANDOM, exchange)
    return last["inputs"] | {"master": last["value"]}


def compare(trace: Trace) -> list[Check]:
    accepted = [(role, key) for _, role, _, key in stage_keys(trace)]
    shared = [key for _, key in accepted if all((role, key) in accepted for role in ROLES)]
    if not shared or shared[0].symbol != "prf":
        raise NotComparable("the trace has no master secret that a client and a server derive")
    secret, name, seed = shared[0].args
    ours = {"secret": _value(secret), "label": label(name).encode(), "seed": _value(seed)}
    theirs = _specified()
    checks = [
        Check(f"master_secret, {part}", own, theirs[part], f"wrong {part}" * (own != theirs[part]))
        for part, own in ours.items()
    ]
    return [*checks, Check("master_secret", _value(shared[0]), theirs["master"])]
