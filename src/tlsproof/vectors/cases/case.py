"""What a case is, and where its random bytes come from."""

import json
from dataclasses import dataclass, field
from typing import Any

from tlsproof._native import spec
from tlsproof.vectors.files import Result

FLAGS = {
    "Random": "Honest, random inputs.",
    "EdgeCase": "A constructed input that random testing would hardly meet.",
    "NonCanonical": "An encoding that must be accepted and reduced.",
    "ZeroSecret": "X25519 gives all zeros. TLS must abort; the bare function may return them.",
    "SparseSecret": "The X25519 result is close to 0, the modulus or a limb's edge, but not 0.",
    "WrongLength": "An input is too short or too long.",
    "Modulus": "An encapsulation key has a coefficient of 3329 or more.",
    "KeyHash": "An expanded decapsulation key does not match the hash in it.",
    "Rounding": "A coefficient lies next to a boundary of Compress.",
    "ForeignKey": "A key that passes the checks of FIPS 203, section 7.3, but that no seed gives. "
    "The optional key pair check of section 7.1 may refuse it.",
    "ImplicitRejection": "A wrong ciphertext gives an unrelated secret, and no error.",
    "LongLabel": "A label or context near or past the most that HkdfLabel holds.",
    "Retry": "The handshake has a HelloRetryRequest.",
    "Fragmented": "A handshake message spans several records.",
    "Handshake": "A whole connection, from one end.",
    "Tolerance": "Something unknown or needless that must be ignored.",
    "Negotiation": "Two configurations that leave only one right outcome.",
    "BadMessage": "The last record holds a handshake message that must be refused.",
    "BadRecord": "The last record must be refused.",
    "Forged": "One thing is wrong, and the rest of the flight is right for what was sent.",
    "BadPeer": "The peer's certificate or offer must be refused.",
    "LongState": "State that lasts over many operations, or past a failed one.",
    "Fuzzed": "The smallest input that `diff --fuzz` found to fail.",
}


@dataclass(frozen=True)
class Case:
    op: str
    name: str
    comment: str
    rule: str
    flag: str
    input: dict[str, Any]
    result: Result = "valid"
    alerts: tuple[str, ...] = ()
    unaltered: dict[str, Any] = field(default_factory=dict)
    """The fields of the input that were altered, as they were before."""
    mode: str | None = None
    has_steps: bool = True
    """For a valid handshake, whether its vector lists every value."""
    id: str | None = None
    """In the place of the suite's name and the case's."""


@dataclass(frozen=True)
class Source:
    seed: str
    suite: str
    count: int
    """How many random cases each operation gets."""
    is_exhaustive: bool = False
    """Whether every byte of a ciphertext and every coefficient of a key gets a case."""

    def stride(self, sampled: int) -> int:
        return 1 if self.is_exhaustive else sampled

    def draw(self, purpose: str, size: int) -> bytes:
        """Depends on the purpose, so that a new case changes no other."""
        return spec.shake256(json.dumps([self.seed, self.suite, purpose]).encode(), size)


def wrong_lengths(value: bytes) -> list[tuple[str, str, bytes]]:
    return [
        ("short", "is one byte short", value[:-1]),
        ("long", "is one byte too long", value + b"\0"),
        ("short-32", "is 32 bytes short", value[:-32]),
        ("long-32", "is 32 bytes too long", value + value[-32:]),
    ]
