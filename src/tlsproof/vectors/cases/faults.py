"""Connections that must end with an alert. Each stops at the record that is to be refused."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from tlsproof._native import spec
from tlsproof.vectors.cases import bad_hellos, bad_messages, hybrid
from tlsproof.vectors.cases.case import Case, Source, flip
from tlsproof.vectors.cases.handshakes import RULES
from tlsproof.vectors.cases.recording import Recording, plain_record, scenario_of
from tlsproof.vectors.cases.spoil import ANY, FULL, UNEXPECTED

_YEAR_MS = 365 * 86_400_000
_APART = {"join_messages": False}
_CHANGE_CIPHER_SPEC, _ALERT, _HANDSHAKE, _DATA = b"\x14", b"\x15", b"\x16", b"\x17"

# (name, comment, alerts, the record from the honest message and a way to protect content)
_Record = tuple[str, str, str, Callable[[bytes, Callable[..., bytes]], bytes]]
_BAD_RECORDS: dict[str, list[_Record]] = {
    "ClientHello": [
        ("type", "The record's type is unknown", UNEXPECTED, lambda m, seal: seal(m, b"\x63")),
        (
            "early-ccs",
            "change_cipher_spec comes first",
            UNEXPECTED,
            lambda _, seal: seal(b"\1", _CHANGE_CIPHER_SPEC),
        ),
        (
            "overflow",
            "The record is too long",
            "record_overflow",
            lambda m, seal: seal(m.ljust(2**14 + 1)),
        ),
    ],
    "ServerHello": [
        (
            "goes-on",
            "The record goes on past a change of keys",
            UNEXPECTED,
            lambda m, seal: seal(m + b"\x08"),
        ),
        (
            "ccs",
            "change_cipher_spec holds 2",
            UNEXPECTED,
            lambda _, seal: seal(b"\2", _CHANGE_CIPHER_SPEC),
        ),
        (
            "interrupted",
            "Another record interrupts the message",
            ANY,
            lambda m, seal: seal(m[:9]) + seal(b"\1", _CHANGE_CIPHER_SPEC),
        ),
        ("alert", "The server sends a fatal alert", ANY, lambda _, seal: seal(b"\2\x28", _ALERT)),
    ],
    "EncryptedExtensions": [
        ("clear", "It is not encrypted", ANY, lambda m, _: plain_record(_HANDSHAKE, m)),
        ("tag", "The tag is wrong", "bad_record_mac", lambda m, seal: flip(seal(m), -1)),
        ("empty", "A handshake record is empty", UNEXPECTED, lambda _, seal: seal(b"")),
        (
            "ccs",
            "change_cipher_spec is encrypted",
            UNEXPECTED,
            lambda _, seal: seal(b"\1", _CHANGE_CIPHER_SPEC),
        ),
    ],
    "ClientFinished": [
        (
            "data",
            "Data comes under the handshake keys",
            UNEXPECTED,
            lambda _, seal: seal(b"x", _DATA),
        ),
        (
            "goes-on",
            "The record goes on past a change of keys",
            UNEXPECTED,
            lambda m, seal: seal(m + b"\x18"),
        ),
    ],
}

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
        "4.4.2",
        ANY,
        {"now_ms": spec.DEFAULT_NOW_MS + 8 * 86_400_000},
    ),
    ("tls13.psk", "server", "unknown-psk", "The only PSK is unknown", "4.2.11", ANY, {"psks": []}),
]


def _case(
    recording: Recording, role: str, name: str, comment: str, section: str, alerts: str
) -> Case:
    protocol = recording.scenario["client"]["protocol"]
    rule = f"RFC 8446, section {section}"
    if protocol != "tls13":
        rule += f"; {RULES[protocol]}"
    elif name.startswith("tls13.delegated"):
        rule = "RFC 9345, section 4"
    elif name.startswith("tls13.hybrid"):
        rule = hybrid.RULE
    head = (f"handshake.{role}", name, f"{comment}.", rule, "BadPeer")
    return Case(*head, recording.request(role), "invalid", tuple(alerts.split()))


def _ending_with(case: Case, flag: str, events: list[Any], record: bytes) -> Case:
    events = [*events, {"event": "receive", "data": record}]
    return replace(case, flag=flag, input=case.input | {"events": events})


def _structure(message_name: str) -> str:
    if message_name in spec.STRUCTURES:
        return message_name
    return (
        message_name.removeprefix("Client")
        .removeprefix("Server")
        .replace("HelloRetryRequest", "ServerHello")
    )


def cases(source: Source) -> Iterator[Case]:
    @cache
    def honest(mode: str) -> Recording:
        seed = source.draw(mode, 32)
        return Recording(scenario_of(mode, seed, _APART, _APART), seed)

    for (mode, target), spoils in (bad_hellos.SPOILS | bad_messages.SPOILS).items():
        role, message, before, seal = honest(mode).cut_at(target)
        structure = _structure(target)
        for spoil in spoils:
            sent = spoil.change
            if not isinstance(sent, bytes):
                sent = spec.encode(structure, sent(spec.decode(structure, message)))
            name, comment = f"{mode}.{target}.{spoil.name}", f"{target}. {spoil.comment}"
            case = _case(honest(mode), role, name, comment, spoil.section, spoil.alerts)
            yield _ending_with(case, "BadMessage", before, seal(sent))
    for target, bad_records in _BAD_RECORDS.items():
        role, message, before, seal = honest(FULL).cut_at(target)
        for name, comment, alerts, record in bad_records:
            name, comment = f"record.{target}.{name}", f"At {target}. {comment}"
            case = _case(honest(FULL), role, name, comment, "5", alerts)
            yield _ending_with(case, "BadRecord", before, record(message, seal))
    for mode, role, name, comment, section, alerts, changes in _BAD_PEERS:
        seed = source.draw(mode, 32)
        recording = Recording(scenario_of(mode, seed, **{role: changes}), seed)
        yield _case(recording, role, f"{mode}.{role}.{name}", comment, section, alerts)
