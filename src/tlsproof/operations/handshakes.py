"""The operations that take recorded messages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from tlsproof._native import spec
from tlsproof._wire.datagrams import framed
from tlsproof._wire.records import ROLES

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Entry, Psk, Scenario

Items = Sequence[dict[str, Any]]

_EXPORT = ("EXPORTER-tlsproof", b"", 32)
_MOST_CONNECTIONS = 8
_EVENTS: dict[str, Callable[[spec.Endpoint, bytes], None]] = {
    "receive": spec.Endpoint.receive,
    "send": spec.Endpoint.send,
    "issue_ticket": lambda endpoint, _: endpoint.issue_ticket(),
    "request_certificate": lambda endpoint, _: endpoint.request_certificate(),
    "update_keys": lambda endpoint, _: endpoint.update_keys(request_update=True),
    "start_extended_update": lambda endpoint, _: endpoint.start_extended_update(),
    "close": lambda endpoint, _: endpoint.close(),
}


def numbered(log: Sequence[Entry]) -> dict[str, Entry]:
    """The entries by name. The second with a name is `name#2`."""
    seen: Counter[str] = Counter()
    entries = {}
    for entry in log:
        name = entry["name"]
        seen[name] += 1
        entries[name if seen[name] == 1 else f"{name}#{seen[name]}"] = entry
    return entries


def derived(log: Sequence[Entry]) -> dict[str, bytes]:
    """The values that every correct implementation computes alike, in order."""
    return {
        name: entry["value"]
        for name, entry in numbered(log).items()
        if entry["kind"] in ("secret", "key") or entry["operation"] in ("HMAC", "HKDF-Expand-Label")
    }


def perform(endpoint: spec.Endpoint, event: dict[str, Any], is_quic: bool) -> None:
    """Under QUIC, what is received is one datagram. A failure stays in the endpoint."""
    data = event.get("data", b"")
    with suppress(spec.Aborted):
        is_datagram = is_quic and event["event"] == "receive"
        _EVENTS[event["event"]](endpoint, framed(data) if is_datagram else data)


def replay(role: str, config: Config, chosen: Items, events: Items) -> spec.Endpoint:
    """One end of a recorded connection, up to its end or its first failure."""
    endpoint = spec.Endpoint(role, config, b"", [(c["name"], c["value"]) for c in chosen])
    for event in events:
        perform(endpoint, event, config.get("quic", False))
        if endpoint.failure:
            break
    return endpoint


def answer(role: str, config: Config, chosen: Items, events: Items) -> dict[str, bytes]:
    endpoint = replay(role, config, chosen, events)
    if failure := endpoint.failure:
        raise _rejection(failure["reason"], failure.get("quic_error", failure["alert"]))
    data = {"early_data": endpoint.take_early_data(), "data": endpoint.take_data()}
    values = derived(endpoint.log())
    if endpoint.connected:
        data["exported"] = endpoint.export(*_EXPORT)
    if (generation := endpoint.generation) is not None:
        data["generation_exported"] = endpoint.export_generation(generation, *_EXPORT)
    if endpoint.negotiated["early_data"] and "early_exporter_secret" in values:
        data["early_exported"] = endpoint.export_early(*_EXPORT)
    return values | data


def pair(client: Config, server: Config, actions: Any, connections: int) -> dict[str, bytes]:
    """What the last of these connections settles. Each begins with the tickets of those before."""
    if not 0 < connections <= _MOST_CONNECTIONS:
        raise ValueError(f"connections must be from 1 to {_MOST_CONNECTIONS}")
    for number in range(connections):
        scenario: Scenario = {"client": client, "server": server, "actions": actions}
        run = spec.run(scenario, bytes([number]))
        for end in (run["client"], run["server"]):
            if (failure := end.failure) and not failure["by_peer"]:
                raise _rejection(failure["reason"], failure["alert"])
        client, server = run["client"].next_config(), run["server"].next_config()
    settled = run["server"].negotiated
    return {
        "group": spec.GROUPS[settled["group"]].to_bytes(2) if settled["group"] else b"",
        "resumed": bytes([settled["psk"] is not None]),
        "cipher_suite": spec.SUITES[settled["suite"] or ""].to_bytes(2),
        "alpn": settled["alpn"] or b"",
        "retried": bytes([settled["retried"]]),
        "early_data_accepted": bytes([settled["early_data"]]),
        "client_certificate": b"".join(settled["peer_chain"][:1]),
    }


def follow(config: Config, messages: Items, known: Items) -> list[Entry]:
    recording = [(sent["sender"], sent["message"]) for sent in messages]
    followed = spec.follow(recording, [(own["name"], own["value"]) for own in known], config)
    if fault := followed["fault"]:
        raise _rejection(fault["reason"], fault["alert"])
    return followed["log"]


def secrets(config: Config, messages: Items, known: Items) -> dict[str, bytes]:
    log = follow(config, messages, known)
    if wrong := [entry["name"] for entry in log if entry["standing"] == "contradicted"]:
        raise ValueError(f"{wrong[0]} is wrong")
    return derived([entry for entry in log if entry["standing"] != "unknown"])


def _rejection(reason: str, alert: int) -> spec.Rejected:
    error = spec.Rejected(reason)
    error.alert = alert
    return error


@cache
def _any_server() -> Config:
    return spec.scenario("tls13.server-auth", b"")["server"] | {"suites": list(spec.SUITES)}


def accept_hello(groups: list[str], records: bytes) -> bytes:
    server = spec.Endpoint("server", _any_server() | {"groups": groups}, b"")
    server.receive(records)
    if not server.can_send:
        raise ValueError("the records lead to no ServerHello")
    return spec.GROUPS[server.negotiated["group"] or ""].to_bytes(2)


def _log_up_to(name: str, messages: Sequence[bytes], config: Config) -> list[Entry]:
    """Hellos alternate between the two ends."""
    followed = spec.follow([(ROLES[n % 2], m) for n, m in enumerate(messages)], [], config)
    if fault := followed["fault"]:
        raise _rejection(fault["reason"], fault["alert"])
    log = followed["log"]
    return log[: 1 + max(n for n, entry in enumerate(log) if entry["name"] == name)]


def transcript_log(_hash: str, messages: Sequence[bytes]) -> list[Entry]:
    return _log_up_to("transcript_hash.ServerHello", messages, {})


def binder_log(_hash: str, secret: bytes, kind: Any, messages: Sequence[bytes]) -> list[Entry]:
    if not messages:
        raise ValueError("there is no hello")
    offer = spec.decode("ClientHello", messages[-1])["extensions"][-1]["extension_data"]
    identity = spec.decode("OfferedPsks", offer)["identities"][0]["identity"]
    psk: Psk = {"kind": kind, "identity": identity, "secret": secret}
    return _log_up_to("binder", messages, {"psks": [psk]})
