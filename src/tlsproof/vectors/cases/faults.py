"""Connections that must end with an alert. Each stops at the record that is to be refused."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from tlsproof._native import spec
from tlsproof._scenarios import collection
from tlsproof._scenarios.recording import Recording, scenario_of
from tlsproof._scenarios.scenario import rule_of
from tlsproof._scenarios.spoil import ANY, FULL, SKIPPED, changed
from tlsproof._scenarios.variations import VARIATIONS
from tlsproof.vectors.cases import observers
from tlsproof.vectors.cases.case import Case, Source
from tlsproof.vectors.cases.handshakes import RULES

_YEAR_MS = 365 * 86_400_000
# Without one of these, the keys of the Finished stay the same.
_BEFORE_A_FINISHED = ("EncryptedExtensions", "Certificate", "CertificateVerify", "EndOfEarlyData")

# (mode, the role that refuses, name, comment, section, alerts, its changed settings)
_BAD_PEERS: list[tuple[str, str, str, str, str, str, dict[str, Any]]] = [
    (
        FULL,
        "client",
        "expired",
        "The certificate has expired",
        "4.4.2.4",
        ANY,
        {"now_ms": spec.DEFAULT_NOW_MS + 50 * _YEAR_MS},
    ),
    (
        FULL,
        "client",
        "other-name",
        "The certificate is for another name",
        "4.4.2.4",
        ANY,
        {"server_name": "other.example"},
    ),
    (FULL, "client", "unknown-ca", "The issuer is not trusted", "4.4.2.4", ANY, {"anchors": []}),
    (
        FULL,
        "server",
        "no-group",
        "No group is common",
        "4.1.1",
        "handshake_failure insufficient_security",
        {"groups": ["P-256"]},
    ),
    (
        "tls13.delegated",
        "client",
        "expired",
        "The delegated credential has expired",
        "RFC 9345, section 4.1.3",
        ANY,
        {"now_ms": spec.DEFAULT_NOW_MS + 8 * 86_400_000},
    ),
    ("tls13.psk", "server", "unknown-psk", "The only PSK is unknown", "4.2.11", ANY, {"psks": []}),
]


def _case(
    recording: Recording, role: str, name: str, comment: str, section: str, alerts: str
) -> Case:
    protocol = recording.scenario["client"]["protocol"]
    rule = "; ".join(filter(None, [rule_of(section)] + [RULES[protocol]] * (protocol != "tls13")))
    head = (f"handshake.{role}", name, f"{comment}.", rule, "BadPeer")
    return Case(*head, recording.request(role), "invalid", tuple(alerts.split()))


def _ending_with(case: Case, flag: str, events: list[Any], record: bytes) -> Case:
    events = [*events, {"event": "receive", "data": record}]
    return replace(case, flag=flag, input=case.input | {"events": events})


def _signing_for_itself(case: Case) -> Case:
    """The recorded signature is for the honest hello, so a server that went on could not use it."""
    chosen = [own for own in case.input["chosen"] if own["name"] != "ServerCertificateVerify"]
    return replace(case, input=case.input | {"chosen": chosen})


def cases(source: Source) -> Iterator[Case]:
    @cache
    def honest(mode: str) -> Recording:
        seed = source.draw(mode, 32)
        return Recording(VARIATIONS[mode].apart(seed), seed)

    for own in collection.by_suite()[collection.INVALID]:
        run = honest(own.mode)
        role, message, before, seal = run.cut_at(own.target)
        comment = f"{'At ' if own.make else ''}{own.target}. {own.comment}"
        case = _case(run, role, collection.vector_name(own), comment, own.section, own.alerts)
        if own.name == SKIPPED.name and own.target.endswith(_BEFORE_A_FINISHED):
            sent = [sent for _, sent in run.messages(own.sender)]
            records = seal(run.finished_after(own.sender, sent[: sent.index(message)]))
        elif own.change is not None:
            records = seal(changed(own.change, message, run))
        elif own.make:
            records = own.make(message, seal)
        if own.shows_later:
            records += case.input["events"][len(before) + 1]["data"]
        case = _ending_with(case, "BadRecord" if own.make else "BadMessage", before, records)
        if own.target == "ClientHello":
            case = _signing_for_itself(case)
        yield replace(case, result="acceptable", alerts=()) if own.is_optional else case
    yield from observers.invalid(source)
    for mode, role, name, comment, section, alerts, changes in _BAD_PEERS:
        seed = source.draw(mode, 32)
        recording = Recording(scenario_of(mode, seed, **{role: changes}), seed)
        yield _case(recording, role, f"{mode}.{role}.{name}", comment, section, alerts)
