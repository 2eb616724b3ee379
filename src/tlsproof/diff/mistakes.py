"""Known mistakes in the primitives. One is named only if making it gives the adapter's bytes."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from tlsproof._native import spec
from tlsproof.operations import OPERATIONS
from tlsproof.operations.fields import from_json
from tlsproof.vectors.files import Vector

Answer = dict[str, bytes]
Guess = tuple[str, Answer]
"""A mistake, and the fields that it would give."""

MISTAKES = {
    "swapped-share": "the halves of the hybrid share are in the wrong order: ML-KEM comes first",
    "swapped-secret": "the halves of the hybrid secret are in the wrong order: ML-KEM comes first",
    "swapped-input": "the peer's hybrid share is read in the wrong order: ML-KEM comes first",
    "half-secret": "the hybrid secret is only one of its two halves",
    "no-zero-check": "the all-zero check of X25519 is missing inside the hybrid",
    "no-modulus-check": "the modulus check is missing: a coefficient of 3329 or more is accepted",
    "no-length-check": "the length is not checked: the input is cut or filled to size",
    "partial-comparison": "decapsulation compares only part of the re-encrypted ciphertext, or "
    "none of it, and so misses the implicit rejection",
    "old-keygen": "key generation hashes d without k, as round-3 Kyber and the draft of "
    "FIPS 203 do, and not as final ML-KEM does",
    "kyber": "this is round-3 Kyber, not final ML-KEM: the ciphertext is hashed into the secret",
    "rejects-honest": "an honest ciphertext gets the implicit-rejection secret, as it does under "
    "the key that the draft of FIPS 203 makes from this seed",
    "rejection-secret": "the implicit-rejection secret is not SHAKE256 of z and the ciphertext",
    "swapped-seed": "the seed is read as z ‖ d, and it is d ‖ z",
    "top-bit": "the top bit of u is not masked",
    "byte-order": "X25519's values are taken as big-endian, and they are little-endian",
    "unreduced": "the result is not fully reduced modulo 2^255 - 19",
    "label-cut": "a long label is cut short (truncated)",
    "label-prefix": "the label's prefix is missing, doubled or another protocol's",
    "label-terminator": "the label ends with a zero byte",
    "wrong-label": "the label of another secret is used",
    "length-encoding": "the output length in HkdfLabel is not two bytes, big-endian",
    "empty-context": "the context is empty where the hash of nothing belongs",
    "hashed-context": "the context is the hash of nothing where it must be empty",
    "context-hashed-again": "the context is hashed, and it must be used as it is",
    "context-unhashed": "the exporter's context is used as it is, and it must be hashed",
    "wrong-transcript": "the transcript hash ends at the wrong message",
    "swapped-extract": "the salt and the input of HKDF-Extract are swapped",
    "empty-for-zeros": "an absent secret is empty, and it must be a string of zeros",
    "stripped-zeros": "leading zeros of the shared secret are stripped",
    "no-derived": 'the "derived" step between two stages is left out',
    "no-first-hello": "after a retry, the transcript leaves out the first ClientHello",
    "no-message-hash": "after a retry, the first ClientHello is not replaced by message_hash",
    "binder-list-length": "the binder covers the length of the binder list, which is cut too",
}
_P = 2**255 - 19
_HYBRID = "ML-KEM-768"


def swapped(value: bytes, tail: int = 32) -> bytes:
    return value[-tail:] + value[:-tail]


def _x25519(given: dict[str, Any], right: Answer) -> Iterator[Guess]:
    scalar, u = given["scalar"], given["u"]
    if u[-1] >> 7:
        kept = (int.from_bytes(u, "little") % _P).to_bytes(32, "little")
        yield "top-bit", {"shared": spec.x25519(scalar, kept)}
    yield (
        "unreduced",
        {"shared": (int.from_bytes(right["shared"], "little") + _P).to_bytes(32, "little")},
    )
    yield "byte-order", {"shared": right["shared"][::-1]}
    yield "byte-order", {"shared": spec.x25519(scalar[::-1], u[::-1])[::-1]}


def _keygen(given: dict[str, Any], _: Answer) -> Iterator[Guess]:
    yield "swapped-seed", {"ek": spec.mlkem_keygen(given["params"], swapped(given["seed"]))[0]}


def _unchecked_secret(ek: bytes, m: bytes) -> bytes:
    return spec.sha3_512(m + spec.sha3_256(ek))[:32]


def _kyber_secret(secret: bytes, ct: bytes) -> bytes:
    return spec.shake256(secret + spec.sha3_256(ct), 32)


def _encaps(given: dict[str, Any], right: Answer) -> Iterator[Guess]:
    params, ek, m = given["params"], given["ek"], given["m"]
    if not right:
        is_whole = len(ek) == len(spec.mlkem_keygen(params, bytes(64))[0])
        yield (
            "no-modulus-check" if is_whole else "no-length-check",
            {"shared": _unchecked_secret(ek, m)},
        )
    for message in (spec.sha3_256(m), m):
        ct, secret = spec.mlkem_encaps(params, ek, message)
        yield "kyber", {"ct": ct, "shared": _kyber_secret(secret, ct)}


def _decaps(given: dict[str, Any], right: Answer) -> Iterator[Guess]:
    ct, z = given["ct"], (given.get("seed") or given["dk"])[-32:]
    rejection = spec.shake256(z + ct, 32)
    if not right:
        yield "no-length-check", {"shared": rejection}
        return
    yield "kyber", {"shared": _kyber_secret(right["shared"], ct)}
    yield "kyber", {"shared": _kyber_secret(z, ct)}
    yield "rejects-honest", {"shared": rejection}
    if right["shared"] == rejection:
        for other in (z, bytes(32), spec.sha3_256(z + ct), spec.shake256(ct + z, 32)):
            yield "rejection-secret", {"shared": other}


def _hybrid_output(_: dict[str, Any], right: Answer) -> Iterator[Guess]:
    if "share" in right:
        yield "swapped-share", {"share": swapped(right["share"])}
    if secret := right.get("shared"):
        yield "swapped-secret", {"shared": swapped(secret)}
        yield "half-secret", {"shared": secret[:32]}
        yield "half-secret", {"shared": secret[32:]}


def _hybrid_input(given: dict[str, Any], _: Answer) -> Iterator[Guess]:
    is_server = "client_share" in given
    share = given["client_share" if is_server else "server_share"]
    for is_swapped in (False, True):
        share = swapped(share, len(share) - 32) if is_swapped else share
        lattice, point = share[:-32], spec.x25519(given["scalar"], share[-32:])
        if is_server:
            secret = _unchecked_secret(lattice, given["m"])
        else:
            dk = spec.mlkem_keygen(_HYBRID, given["seed"])[1]
            secret = spec.mlkem_decaps(_HYBRID, dk, lattice)
        if is_swapped:
            yield "swapped-input", {"shared": secret + point}
            yield "swapped-input", {"shared": point + secret}
        elif not any(point):
            yield "no-zero-check", {"shared": secret + point}
        elif is_server:
            name = "no-modulus-check" if len(lattice) == _HYBRID_EK else "no-length-check"
            yield name, {"shared": secret + point}


def _hybrid_kyber(given: dict[str, Any], right: Answer) -> Iterator[Guess]:
    point = right["shared"][32:]
    if "client_share" in given:
        lattice = {"params": _HYBRID, "ek": given["client_share"][:-32], "m": given["m"]}
        guesses = _encaps(lattice, right)
    else:
        lattice = {"seed": given["seed"], "ct": given["server_share"][:-32]}
        guesses = _decaps(lattice, {"shared": right["shared"][:32]})
    for name, answer in guesses:
        yield name, {"shared": answer["shared"] + point}


_HYBRID_EK = len(spec.mlkem_keygen(_HYBRID, bytes(64))[0])
_GUESSERS: dict[str, list[Callable[[dict[str, Any], Answer], Iterator[Guess]]]] = {
    "x25519": [_x25519],
    "mlkem.keygen": [_keygen],
    "mlkem.keygen_expanded": [_keygen],
    "mlkem.encaps": [_encaps],
    "mlkem.decaps": [_decaps],
    "mlkem.decaps_expanded": [_decaps],
    "x25519mlkem768.client_share": [_hybrid_output],
    "x25519mlkem768.server_share": [_hybrid_output, _hybrid_input, _hybrid_kyber],
    "x25519mlkem768.client_secret": [_hybrid_output, _hybrid_input, _hybrid_kyber],
}


def _guesses(op: str, vector: Vector, right: Answer, actual: Answer) -> Iterator[Guess]:
    given = {name: from_json(name, vector.input[name]) for name in OPERATIONS[op].inputs}
    if vector.unaltered:
        name = "no-length-check" if vector.result == "invalid" else "partial-comparison"
        yield name, from_json("", vector.unaltered)
    for field, start in (("ek", -32), ("share", -64)):
        # The rest of such a key cannot be made with final ML-KEM, but its rho is a plain hash.
        rho = actual.get(field, b"")[start:][:32]
        if "seed" in given and rho == spec.sha3_512(given["seed"][:32])[:32]:
            yield "old-keygen", {field: actual[field]}
    for guesser in _GUESSERS.get(op, []):
        # A mistake that cannot be made with this input explains nothing.
        with suppress(ValueError, KeyError):
            yield from guesser(given, right)


def reproduce(op: str, vector: Vector, actual: Answer) -> list[str]:
    """The mistakes that give the wrong fields of this answer, one for each field at most."""
    right: Answer = from_json("", vector.output)
    unexplained = {name for name in actual if actual[name] != right.get(name)}
    found = []
    for name, guess in _guesses(op, vector, right, actual):
        if unexplained & set(guess) and all(actual.get(f) == value for f, value in guess.items()):
            unexplained -= set(guess)
            found.append(name)
    return found
