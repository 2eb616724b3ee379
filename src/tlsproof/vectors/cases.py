"""The inputs of the vectors. Their answers are computed, never written here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tlsproof._native import spec
from tlsproof.vectors.files import Result

ILLEGAL_PARAMETER = 47
_RANDOM_CASES = 8
_P = 2**255 - 19
_Q = 3329

Draw = Callable[[str, int], bytes]
"""Bytes that depend only on the seed and on what they are for."""


@dataclass(frozen=True)
class Case:
    op: str
    name: str
    comment: str
    rule: str
    input: dict[str, bytes | str | int]
    result: Result = "valid"
    alerts: tuple[int, ...] = ()


def x25519(draw: Draw) -> Iterator[Case]:
    def case(name: str, comment: str, u: bytes, result: Result = "valid") -> Case:
        inputs: dict[str, bytes | str | int] = {"scalar": draw(name, 32), "u": u}
        return Case("x25519", name, comment, "RFC 7748, section 5", inputs, result)

    def encoded(value: int) -> bytes:
        return value.to_bytes(32, "little")

    for n in range(_RANDOM_CASES):
        public = spec.x25519(draw(f"peer-{n}", 32), encoded(9))
        yield case(f"random-{n}", "An honest public key.", public)
    yield case("base-point", "The base point.", encoded(9))
    yield case("top-bit", "The top bit of u must be ignored.", encoded(9 + 2**255))
    yield case("non-canonical", "A u above the modulus must be reduced.", encoded(_P + 9))
    for name, u in (("zero", 0), ("one", 1), ("minus-one", _P - 1)):
        yield case(name, "A point of small order gives all zeros.", encoded(u), "acceptable")


def _with_first_coefficient(ek: bytes, value: int) -> bytes:
    return bytes([value & 0xFF, ek[1] & 0xF0 | value >> 8]) + ek[2:]


def mlkem(params: str, draw: Draw) -> Iterator[Case]:
    def case(op: str, name: str, comment: str, rule: str, result: Result, **inputs: bytes) -> Case:
        fields: dict[str, bytes | str | int] = {"params": params, **inputs}
        return Case(f"mlkem.{op}", f"{op}.{name}", comment, f"FIPS 203, {rule}", fields, result)

    for n in range(_RANDOM_CASES):
        name, seed, m = f"random-{n}", draw(f"seed-{n}", 64), draw(f"m-{n}", 32)
        ek, _ = spec.mlkem_keygen(params, seed)
        ct, _ = spec.mlkem_encaps(params, ek, m)
        yield case("keygen", name, "A random seed.", "algorithm 16", "valid", seed=seed)
        yield case("encaps", name, "An honest key.", "algorithm 17", "valid", ek=ek, m=m)
        yield case("decaps", name, "An honest run.", "algorithm 18", "valid", seed=seed, ct=ct)
    altered = ct[:-1] + bytes([ct[-1] ^ 1])
    comment = "An altered ciphertext gives the implicit-rejection secret."
    yield case("decaps", "altered", comment, "algorithm 18", "valid", seed=seed, ct=altered)
    comment = "One byte short."
    yield case("decaps", "short", comment, "section 7.3", "invalid", seed=seed, ct=ct[:-1])
    yield case("encaps", "short", comment, "section 7.2", "invalid", ek=ek[:-1], m=m)
    unreduced = _with_first_coefficient(ek, _Q)
    comment = "A coefficient equal to q."
    yield case("encaps", "modulus", comment, "section 7.2", "invalid", ek=unreduced, m=m)


def hybrid(draw: Draw) -> Iterator[Case]:
    def case(op: str, name: str, fault: str | None, **inputs: bytes) -> Case:
        rule = "draft-ietf-tls-ecdhe-mlkem, Negotiated Groups"
        head = (f"x25519mlkem768.{op}", f"{op}.{name}", fault or "An honest run.", rule)
        if fault is None:
            return Case(*head, dict(inputs))
        return Case(*head, dict(inputs), "invalid", (ILLEGAL_PARAMETER,))

    for n in range(_RANDOM_CASES):
        client = {"seed": draw(f"seed-{n}", 64), "scalar": draw(f"x-{n}", 32)}
        server = {"m": draw(f"m-{n}", 32), "scalar": draw(f"y-{n}", 32)}
        offer = spec.x25519mlkem768_client_share(**client)
        answer, _ = spec.x25519mlkem768_server_share(offer, **server)
        yield case("client_share", f"random-{n}", None, **client)
        yield case("server_share", f"random-{n}", None, client_share=offer, **server)
        yield case("client_secret", f"random-{n}", None, server_share=answer, **client)
    faults: dict[str, tuple[str, Callable[[bytes], bytes]]] = {
        "short": ("One byte short.", lambda share: share[:-1]),
        "long": ("One byte too long.", lambda share: share + b"\0"),
        "zero": ("The X25519 half gives all zeros.", lambda share: share[:-32] + bytes(32)),
    }
    for name, (fault, spoil) in faults.items():
        yield case("server_share", name, fault, client_share=spoil(offer), **server)
        yield case("client_secret", name, fault, server_share=spoil(answer), **client)
    unreduced = _with_first_coefficient(offer, _Q)
    yield case("server_share", "modulus", "A coefficient is q.", client_share=unreduced, **server)


def expand_label(draw: Draw) -> Iterator[Case]:
    for hash_, size in (("SHA-256", 32), ("SHA-384", 48)):
        for name, comment, label, context, length in (
            ("traffic", "A traffic secret.", "c hs traffic", size, size),
            ("iv", "An empty context and a short output.", "iv", 0, 12),
            ("blocks", "An output of several blocks.", "exporter", size, 3 * size + 1),
            ("longest", "The longest label and context.", "x" * 249, 255, size),
        ):
            id_ = f"{hash_.lower()}.{name}"
            inputs: dict[str, bytes | str | int] = {
                "hash": hash_,
                "secret": draw(f"{id_} secret", size),
                "label": label,
                "context": draw(f"{id_} context", context),
                "length": length,
            }
            yield Case("hkdf_expand_label", id_, comment, "RFC 8446, section 7.1", inputs)


SUITES: dict[str, Callable[[Draw], Iterator[Case]]] = {
    "x25519": x25519,
    "mlkem512": lambda draw: mlkem("ML-KEM-512", draw),
    "mlkem768": lambda draw: mlkem("ML-KEM-768", draw),
    "mlkem1024": lambda draw: mlkem("ML-KEM-1024", draw),
    "x25519mlkem768": hybrid,
    "hkdf_expand_label": expand_label,
}
