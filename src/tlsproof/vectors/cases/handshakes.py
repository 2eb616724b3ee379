"""Whole connections: every mode from both ends, and variations that must succeed too."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tlsproof._native import spec
from tlsproof.operations.handshakes import ROLES
from tlsproof.vectors.cases.case import Case, Source
from tlsproof.vectors.cases.recording import Recording, scenario_of

RULES = {
    "tls13": "RFC 8446, sections 2, 4 and 7",
    "optls": "Kuhnen, OPTLS Revisited, section 4.1.1",
    "optls-draft09": "draft-ietf-tls-tls13-09, section 7",
    "semistatic-mixed": "draft-rescorla-tls13-semistatic-dh-00",
    "semistatic-unmixed": "draft-ietf-tls-semistatic-dh-01",
    "kemtls": "ePrint 2020/534 and 2021/779, in the wire profile of docs/specification.md",
    "authkem": "draft-celi-wiggers-tls-authkem and draft-wiggers-tls-authkem-psk",
}


@dataclass(frozen=True)
class Variation:
    mode: str
    name: str
    comment: str
    client: dict[str, Any] = field(default_factory=dict)
    server: dict[str, Any] = field(default_factory=dict)
    flag: str = "Handshake"


def _both(mode: str, name: str, comment: str, flag: str = "Handshake", **changes: Any) -> Variation:
    return Variation(mode, name, comment, changes, changes, flag)


_FULL, _EARLY = "tls13.server-auth", "tls13.zero-rtt"
_SHA384 = ["TLS_AES_256_GCM_SHA384"]
_TWO_GROUPS = ["X25519MLKEM768", "X25519"]
_LATER = spec.DEFAULT_NOW_MS + 60_000
_EXPIRED = spec.DEFAULT_NOW_MS + 86_400_000
_VARIATIONS = [
    _both(_FULL, "chacha20", "ChaCha20-Poly1305", suites=["TLS_CHACHA20_POLY1305_SHA256"]),
    _both(_FULL, "split", "Each hello arrives in several records", "Fragmented", record_size=60),
    _both(_FULL, "padded", "Records are padded", record_padding=40),
    _both(_FULL, "unjoined", "Each message has its own record", join_messages=False),
    _both("tls13.kem", "ml-kem-512", "The group is ML-KEM-512", groups=["ML-KEM-512"]),
    _both("tls13.hybrid", "split", "The hello spans two records", "Fragmented", record_size=1000),
    Variation(_FULL, "alpn", "ALPN picks h2", {"alpn": [b"h3", b"h2"]}, {"alpn": [b"h2"]}),
    Variation("tls13.hybrid", "retry", "The first hello has no share", {"key_shares": []}),
    Variation(
        "tls13.hybrid",
        "share-at-hand",
        "The server takes the share at hand over its best group",
        {"groups": _TWO_GROUPS, "key_shares": ["X25519"]},
        {"groups": _TWO_GROUPS, "prefer_best_group": False},
    ),
    _both("tls13.ticket", "early-data", "The ticket allows early data", early_data=True),
    Variation(_EARLY, "refused", "Early data is skipped", server={"early_data": False}),
    Variation(_EARLY, "late", "The ticket's age is wrong", server={"now_ms": _LATER}),
    Variation(_EARLY, "expired", "The ticket has expired", server={"now_ms": _EXPIRED}),
    *[
        _both(mode, "sha384", "The suite uses SHA-384", suites=_SHA384)
        for mode in (
            *(_FULL, "tls13.retry", "optls.semi-static", "optls.draft09", "semistatic.mixed"),
            *("kemtls.server-auth", "kemtls.authkem"),
        )
    ],
    *[
        Variation(mode, "cookie", "A retry drops what was sent early", server={"cookie": True})
        for mode in (_EARLY, "tls13.compatibility", "optls.zero-rtt", "kemtls.authkem-psk-mutual")
    ],
    *[
        Variation(
            mode,
            "declined",
            "The client has no certificate, and needs none",
            {"identities": []},
            {"client_auth": "optional"},
        )
        for mode in (
            "tls13.mutual",
            "tls13.post-handshake",
            "semistatic.mutual",
            "kemtls.authkem-mutual",
        )
    ],
]


def cases(family: str, source: Source) -> Iterator[Case]:
    modes = [Variation(mode["name"], "", mode["summary"]) for mode in spec.modes()]
    for own in modes + _VARIATIONS:
        if not own.mode.startswith(f"{family}."):
            continue
        name = ".".join(filter(None, [own.mode.removeprefix(f"{family}."), own.name]))
        seed = source.draw(name, 32)
        recording = Recording(scenario_of(own.mode, seed, own.client, own.server), seed)
        rule = RULES[recording.scenario["client"]["protocol"]]
        flag = "Retry" if recording.ends["client"].negotiated["retried"] else own.flag
        for role in ROLES:
            head = (f"handshake.{role}", f"{name}.{role}", f"{own.comment}.", rule, flag)
            yield Case(*head, recording.request(role), mode=own.mode)
        if not own.name:
            head = ("handshake.secrets", f"{name}.secrets", f"{own.comment}.", rule, "Handshake")
            yield Case(*head, recording.decrypted(), mode=own.mode)
