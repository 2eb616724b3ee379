"""The modes with other settings, in which the handshake must succeed too."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tlsproof._native import spec
from tlsproof._scenarios.extensions import (
    COMBINER_MODES,
    after_a_ticket,
    with_a_hybrid_ech_key,
    with_a_new_ech_key,
)
from tlsproof._scenarios.identities import CLIENT, SERVER, Issuer
from tlsproof._scenarios.recording import scenario_of

if TYPE_CHECKING:
    from tlsproof._native.spec import Identity, Scenario

Change = Callable[["Scenario", Issuer], None]


@dataclass(frozen=True)
class Variation:
    mode: str
    name: str
    comment: str
    client: dict[str, Any] = field(default_factory=dict)
    server: dict[str, Any] = field(default_factory=dict)
    flag: str = "Handshake"
    change: Change | None = None
    """For settings that depend on the seed."""

    @property
    def full_name(self) -> str:
        return ".".join(filter(None, [self.mode, self.name]))

    def scenario(self, seed: bytes) -> Scenario:
        scenario = scenario_of(self.mode, seed, self.client, self.server)
        if self.change:
            self.change(scenario, Issuer(scenario, seed))
        return scenario

    def apart(self, seed: bytes) -> Scenario:
        """With a record for each message, so that one can be replaced."""
        scenario = self.scenario(seed)
        scenario["client"]["join_messages"] = scenario["server"]["join_messages"] = False
        return scenario


def _both(mode: str, name: str, comment: str, flag: str = "Handshake", **changes: Any) -> Variation:
    return Variation(mode, name, comment, changes, changes, flag)


def _holding(role: Any, identity: Callable[[Issuer], Identity]) -> Change:
    def change(scenario: Any, issuer: Issuer) -> None:
        scenario[role]["identities"] = [identity(issuer)]

    return change


def _with_key(mode: str, name: str, scheme: str, **changes: Any) -> Variation:
    settings, change = (
        {"schemes": [scheme], **changes},
        _holding("server", lambda by: by.leaf(scheme)),
    )
    return Variation(mode, name, f"The server's key is {scheme}", settings, settings, change=change)


def _pinned(scenario: Scenario, _: Issuer) -> None:
    scenario["client"]["anchors"] = scenario["server"]["identities"][0]["chain"]


def _unknown_psk_first(scenario: Scenario, _: Issuer) -> None:
    [known] = scenario["client"]["psks"]
    unknown = known | {"identity": b"unknown", "secret": known["secret"][::-1]}
    scenario["client"]["psks"] = [unknown, known]


def _then_a_ticket(scenario: Scenario, _: Issuer) -> None:
    scenario["actions"].append("issue_ticket")


def _stale_stored_key(scenario: Scenario, issuer: Issuer) -> None:
    older = spec.issue(
        b"older" + issuer.seed, SERVER, scenario["client"]["schemes"][0], issuer.root
    )
    scenario["client"]["stored_server_chain"] = older["chain"]


_FULL, _EARLY = "tls13.server-auth", "tls13.zero-rtt"
_SHA384 = ["TLS_AES_256_GCM_SHA384"]
_TWO_GROUPS = ["X25519MLKEM768", "X25519"]
_TWO_SUITES = {"suites": ["TLS_AES_128_GCM_SHA256", *_SHA384]}
_TWO_CURVES = {"groups": ["X25519", "P-256"], "schemes": ["X25519", "P-256"]}
_H2 = {"alpn": [b"h2"]}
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
    *[
        Variation(mode, "two-suites", "The client offers a second suite", _TWO_SUITES)
        for mode in ("tls13.retry", "tls13.psk-dhe", "kemtls.authkem-psk")
    ],
    *[
        Variation(mode, "two-curves", "The client offers a second curve", _TWO_CURVES)
        for mode in ("optls.semi-static", "semistatic.unmixed")
    ],
    Variation(
        _FULL,
        "intermediate",
        "The chain has an intermediate authority",
        change=_holding("server", lambda by: by.leaf(by=by.intermediate())),
    ),
    Variation(
        _FULL,
        "wildcard",
        "The certificate's name is a wildcard, in capitals",
        change=_holding("server", lambda by: by.leaf(name="*.EXAMPLE")),
    ),
    Variation(_FULL, "pinned", "The client trusts the leaf itself", change=_pinned),
    Variation(
        "tls13.mutual",
        "delegated",
        "The client has a delegated credential",
        server={"accept_delegated_credentials": True},
        change=_holding(
            "client", lambda by: by.credential(by.delegator(name=CLIENT), holder="client")
        ),
    ),
    Variation(
        "tls13.psk-dhe", "second", "The server knows only the second PSK", change=_unknown_psk_first
    ),
    Variation(
        "tls13.psk-dhe",
        "ticket",
        "A ticket follows an external PSK",
        {"post_handshake_auth": True},
        change=_then_a_ticket,
    ),
    Variation(
        "tls13.resumption-dhe",
        "forgotten",
        "The server lacks the ticket, and signs",
        server={"psks": []},
    ),
    Variation(
        _EARLY,
        "second",
        "Early data is refused, as the PSK is not the first",
        change=_unknown_psk_first,
    ),
    Variation(_EARLY, "alpn", "Early data is refused, as ALPN differs from the ticket's", _H2, _H2),
    _with_key("optls.semi-static", "p256", "P-256", groups=["P-256"]),
    _with_key("semistatic.mixed", "p256", "P-256", groups=["P-256"]),
    _with_key("kemtls.authkem", "ml-kem-512", "ML-KEM-512"),
    _with_key("kemtls.authkem", "ml-kem-1024", "ML-KEM-1024"),
    Variation(
        "kemtls.authkem",
        "waiting",
        "The client's data waits for the server's Finished",
        {"wait_for_server_finished": True},
    ),
    Variation(
        "kemtls.authkem-psk",
        "stale",
        "The stored key is stale, so the server sends its certificate",
        change=_stale_stored_key,
    ),
    _both(
        "kemtls.pdk-mutual",
        "early-data",
        "Early data follows the certificate, under the same key",
        early_data=True,
    ),
    *[
        _both(_FULL, group.lower(), f"The group is {group}", groups=[group])
        for group in ("P-384", "P-521", "SecP256r1MLKEM768", "SecP384r1MLKEM1024")
    ],
    *[
        _with_key(_FULL, scheme.lower(), scheme)
        for scheme in ("ECDSA-P-384", "ECDSA-P-521", "RSA-PSS-SHA-512", "RSA-PSS-key-SHA-384")
    ],
    _both(_FULL, "ccm", "AES-CCM", suites=["TLS_AES_128_CCM_SHA256"]),
    _both(_FULL, "ccm-8", "AES-CCM with a short tag", suites=["TLS_AES_128_CCM_8_SHA256"]),
    *[
        _both(
            mode, name, f"Certificates are compressed with {name}", certificate_compression=[name]
        )
        for mode, name in (*((_FULL, name) for name in spec.COMPRESSIONS), ("tls13.mutual", "zlib"))
    ],
    Variation(
        "tls13.mutual",
        "rsa",
        "The client's key is RSA",
        server={"schemes": ["RSA-PSS"]},
        change=_holding("client", lambda by: by.leaf("RSA-PSS", CLIENT)),
    ),
]


def _acting(*actions: Any) -> Change:
    def change(scenario: Scenario, _: Issuer) -> None:
        scenario["actions"] = list(actions)

    return change


def _each(*changes: Change) -> Change:
    def change(scenario: Scenario, issuer: Issuer) -> None:
        for own in changes:
            own(scenario, issuer)

    return change


def _with_client_key(scenario: Scenario, issuer: Issuer) -> None:
    scenario["client"]["identities"] = [issuer.leaf(scenario["client"]["schemes"][0], CLIENT)]


def _mutual(mode: str) -> Variation:
    server = {"client_auth": "required"}
    return Variation(
        mode, "mutual", "The client has a certificate too", {}, server, change=_with_client_key
    )


def _resumed(mode: str, name: str, comment: str, *then: Change) -> Variation:
    early = {"early_data": True}
    return Variation(mode, name, comment, early, early, change=_each(after_a_ticket, *then))


def _lowering_a_limit(scenario: Scenario, _: Issuer) -> None:
    lower: Any = [{"id": 0x20, "value": spec.quic_varint(500)}]
    scenario["server"]["transport_parameters"] = spec.encode_transport_parameters(lower)


_WITH_PSK, _UPDATES, _ECH, _QUIC = (
    f"tls13.{name}" for name in ("cert-with-psk", "extended-key-update", "ech", "quic")
)
_OPTIONAL = {"cert_with_psk": "optional"}
_NO_SHARE: dict[str, Any] = {"key_shares": []}
_GREASE = {"ech_configs": None, "ech_grease": True}
_BY_CLIENT, _BY_SERVER, _CROSSING = (
    "client_extended_update",
    "server_extended_update",
    "crossing_extended_updates",
)
_STALE = "The server has a new ECH key, so it rejects ECH"
_EXTENDED = [
    _mutual(_WITH_PSK),
    Variation(_WITH_PSK, "retry", "The first hello has no share", _NO_SHARE, flag="Retry"),
    Variation(
        _WITH_PSK,
        "ticket-held",
        "The client has a ticket, and does not list it",
        change=after_a_ticket,
    ),
    Variation(
        _WITH_PSK,
        "unknown-psk",
        "The server lacks the PSK, and only signs",
        _OPTIONAL,
        _OPTIONAL | {"psks": []},
    ),
    Variation(
        _WITH_PSK,
        "ignored",
        "The server lacks the extension, and uses the PSK alone",
        _OPTIONAL,
        {"cert_with_psk": "off"},
    ),
    Variation(
        _WITH_PSK,
        "unoffered",
        "The client does not offer the extension",
        {"cert_with_psk": "off"},
        _OPTIONAL,
    ),
    Variation(
        _UPDATES,
        "crossing",
        "Both ends start an update at once, four times",
        change=_acting(*[_CROSSING] * 4),
    ),
    Variation(
        _UPDATES,
        "many",
        "Twelve updates follow each other",
        change=_acting(*[_BY_CLIENT, _BY_CLIENT, _BY_SERVER] * 4),
    ),
    *[
        _both(_UPDATES, name, f"The group is {group}", groups=[group])
        for name, group in (("kem", "ML-KEM-512"), ("hybrid", "X25519MLKEM768"), ("p256", "P-256"))
    ],
    _both(_UPDATES, "sha384", "The suite uses SHA-384", suites=_SHA384),
    Variation(
        _UPDATES,
        "post-handshake",
        "The client authenticates before an update, and again after it",
        {"post_handshake_auth": True},
        change=_each(
            _with_client_key, _acting("request_certificate", _BY_CLIENT, "request_certificate")
        ),
    ),
    Variation(
        _UPDATES,
        "declined",
        "The server lacks the flag, so KeyUpdate stays",
        server={"extended_key_update": False},
        change=_acting("update_keys"),
    ),
    _mutual(_ECH),
    Variation(
        _ECH, "compatibility", "Both hellos share a session id", {"compatibility_mode": True}
    ),
    Variation(_ECH, "no-name", "The inner hello has no server name", {"server_name": None}),
    _both(_ECH, "alpn", "Only the inner hello has an application protocol", alpn=[b"h2"]),
    _both(_ECH, "sha384", "The suite uses SHA-384", suites=_SHA384),
    Variation(_ECH, "x-wing", "The ECH key is X-Wing", change=with_a_hybrid_ech_key),
    _resumed(_ECH, "zero-rtt", "The inner hello resumes, with early data"),
    _resumed(_ECH, "zero-rtt-rejected", f"{_STALE} and skips the early data", with_a_new_ech_key),
    Variation(
        _ECH,
        "unsupported",
        "The server has no ECH, and gives no configurations",
        server={"ech_keys": []},
        change=_holding("server", lambda by: by.leaf(name="public.example")),
    ),
    Variation(
        _ECH,
        "mutual-rejected",
        f"{_STALE}, and gets an empty Certificate",
        server={"client_auth": "optional"},
        change=_each(_with_client_key, with_a_new_ech_key),
    ),
    *[
        Variation(mode, "grease", "The client sends GREASE, and ignores the answer", _GREASE)
        for mode in (_ECH, "tls13.ech-retry")
    ],
    *[
        Variation(mode, "rejected", _STALE, change=with_a_new_ech_key)
        for mode in (
            _ECH,
            "tls13.ech-retry",
            "tls13.ech-psk",
            "kemtls.authkem-ech",
            "kemtls.authkem-psk-ech",
        )
    ],
    Variation("tls13.ech-psk", "retry", "The inner binder covers a retry", _NO_SHARE, flag="Retry"),
    _mutual("kemtls.authkem-psk-ech"),
    Variation(
        "kemtls.authkem-psk-ech",
        "mutual-rejected",
        f"{_STALE} and skips the early certificate",
        server={"client_auth": "optional"},
        change=_each(_with_client_key, with_a_new_ech_key),
    ),
    Variation(
        _QUIC,
        "retry-packet",
        "The server validates the address with a Retry",
        server={"quic_retry": True},
    ),
    Variation(_QUIC, "hello-retry", "The first hello has no share", _NO_SHARE, flag="Retry"),
    _both(
        _QUIC, "hybrid", "Each hello spans two datagrams", "Fragmented", groups=["X25519MLKEM768"]
    ),
    _both(_QUIC, "chacha20", "ChaCha20-Poly1305", suites=["TLS_CHACHA20_POLY1305_SHA256"]),
    _both(_QUIC, "sha384", "The suite uses SHA-384, and the Initial keys do not", suites=_SHA384),
    Variation(
        _QUIC,
        "key-update",
        "The client updates the keys twice",
        change=_acting(*["update_keys"] * 2),
    ),
    Variation(
        _QUIC,
        "ticket",
        "The server issues a ticket",
        server={"early_data": True},
        change=_then_a_ticket,
    ),
    Variation(
        f"{_QUIC}-zero-rtt",
        "retry-packet",
        "0-RTT data is sent again after a Retry",
        server={"quic_retry": True},
    ),
    Variation(
        f"{_QUIC}-zero-rtt",
        "refused",
        "The server has lowered a limit, and refuses 0-RTT",
        change=_lowering_a_limit,
    ),
    _mutual("kemtls.quic"),
    *(
        _both(mode, group.lower(), comment, groups=[group])
        for mode in COMBINER_MODES
        for group, comment in (
            ("SecP256r1MLKEM768", "The DH secret comes first in this group"),
            ("SecP384r1MLKEM1024", "This group's two secrets differ in length"),
            ("X25519", "A group with one secret keeps TLS 1.3's schedule"),
        )
    ),
]
_MODES = [Variation(mode["name"], "", mode["summary"]) for mode in spec.modes()]
VARIATIONS = {own.full_name: own for own in _MODES + _VARIATIONS + _EXTENDED}
"""The plain modes are among them."""
