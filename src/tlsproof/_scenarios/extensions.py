"""The extensions of TLS that have a suite of vectors to themselves, and their modes' variations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tlsproof._native import spec

if TYPE_CHECKING:
    from tlsproof._native.spec import Scenario
    from tlsproof._scenarios.identities import Issuer

CERT_WITH_PSK, EXTENDED_UPDATE, ECH, QUIC = "cert_with_psk", "extended_key_update", "ech", "quic"
COMBINERS = "combiners"
DOCUMENTS = {
    CERT_WITH_PSK: "draft-ietf-tls-8773bis",
    EXTENDED_UPDATE: "draft-ietf-tls-extended-key-update",
    ECH: "draft-ietf-tls-esni",
    QUIC: "RFC 9001",
    COMBINERS: "draft-ietf-tls-hybrid-design of July 2021, in the profile of docs/hybrids.md",
}
COMBINER_PROTOCOLS = ("hybrid-hash", "hybrid-chain")
COMBINER_MODES = tuple(f"tls13.{protocol}" for protocol in COMBINER_PROTOCOLS)
PUBLIC_NAME = "public.example"


def suite_of(mode: str) -> str | None:
    if mode in COMBINER_MODES:
        return COMBINERS
    words = "_{}_".format(mode.split(".")[1].replace("-", "_"))
    return next((suite for suite in DOCUMENTS if f"_{suite}_" in words), None)


def with_a_new_ech_key(scenario: Scenario, issuer: Issuer) -> None:
    scenario["server"]["ech_keys"] = [spec.ech_key(b"new" + issuer.seed, PUBLIC_NAME, config_id=2)]


def with_a_hybrid_ech_key(scenario: Scenario, issuer: Issuer) -> None:
    """It is the second in the list, after one of an unknown version."""
    key = spec.ech_key(issuer.seed, PUBLIC_NAME, "X-Wing", 7)
    configs = [{"version": 0xFE0E, "contents": b"later"}, spec.decode("EchConfig", key["config"])]
    scenario["client"]["ech_configs"] = spec.encode("EchConfigList", {"configs": configs})
    scenario["server"]["ech_keys"].append(key)


def after_a_ticket(scenario: Scenario, issuer: Issuer) -> None:
    earlier = spec.run(scenario | {"actions": ["issue_ticket"]}, b"earlier" + issuer.seed)
    scenario["client"] = earlier["client"].next_config()
    scenario["server"] = earlier["server"].next_config()
