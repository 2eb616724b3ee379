"""A handshake vector as text in the manner of RFC 8448, as a capture, or as a recording."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tlsproof._captures import keylog, pcapng
from tlsproof._native import spec
from tlsproof._scenarios.recording import decrypted
from tlsproof._wire.hellos import name_of
from tlsproof._wire.records import ROLES
from tlsproof.catalogue.patterns import no_such
from tlsproof.operations import OPERATIONS
from tlsproof.operations.fields import to_json
from tlsproof.operations.handshakes import numbered, replay
from tlsproof.vectors.files import Suite, Vector

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Entry

# An Internet-Draft's line has 72 columns.
_WIDTH = 69


@dataclass(frozen=True)
class Handshake:
    name: str
    vector: Vector
    config: Config
    """The client's."""
    logs: dict[str, list[Entry]]
    received: Sequence[bytes] = ()
    """By either end."""

    def in_order(self) -> Iterator[tuple[str, Entry]]:
        """Both logs as one: an end goes on until it needs a record that is not yet sent."""
        left = {role: list(log) for role, log in self.logs.items()}
        sent: set[bytes] = set()
        progress = True
        while progress:
            progress = False
            for role, log in left.items():
                while log:
                    entry = log[0]
                    is_received = entry["kind"] == "record" and entry["name"] != f"{role}_record"
                    if is_received and entry["value"] not in sent:
                        break
                    sent.add(log.pop(0)["value"])
                    progress = True
                    if not is_received:
                        yield role, entry


def find(suites: Sequence[Suite], name: str) -> Handshake:
    vectors = {v.id: v for suite in suites for _, v in suite.vectors() if v.steps}
    known = [id_.removesuffix(".client") for id_ in vectors if id_.endswith(".client")]
    name = name.removesuffix(".client").removesuffix(".server")
    if any(f"{name}.{role}" not in vectors for role in ROLES):
        raise no_such("valid handshake", name, known)
    arguments = OPERATIONS["handshake.client"].arguments
    ends = {role: replay(role, *arguments(vectors[f"{name}.{role}"].input)) for role in ROLES}
    events = (event for role in ROLES for event in vectors[f"{name}.{role}"].input["events"])
    received = [bytes.fromhex(event["data"]) for event in events if event["event"] == "receive"]
    logs = {role: end.log() for role, end in ends.items()}
    return Handshake(name, vectors[f"{name}.client"], ends["client"].config, logs, received)


def _octets(name: str, value: bytes) -> str:
    text = f"{name} ({len(value)} octets):  {value.hex(' ') or '(empty)'}"
    return textwrap.fill(text, _WIDTH, initial_indent=" " * 6, subsequent_indent=" " * 9)


def _paragraphs(role: str, entry: Entry) -> Iterator[str]:
    name, inputs, operation = entry["name"], dict(entry["inputs"]), entry["operation"]
    label = inputs.pop("label", None)
    inputs.pop("messages", None)
    match entry["kind"]:
        case "record":
            kind = name_of(spec.CONTENT_TYPES, inputs["content_type"][0])
            if "frames" in inputs or not kind:
                shown: dict[str, bytes] = {
                    field: inputs[field] for field in ("header", "frames") if field in inputs
                }
                action, name, inputs = "send a packet", "complete packet", shown
            else:
                action, name = f"send {kind} record", "complete record"
                inputs = {"payload": inputs["content"]}
        case "message":
            action = f"construct a {name} handshake message"
        case "randomness":
            action = f"choose {name}"
        case _ if label is not None:
            action = f'derive {name} with the label "{label.decode()}"'
        case _:
            action = f"calculate {name} by {operation}" if operation else f"use {name}"
    yield textwrap.fill(
        f"{{{role}}}  {action}:", _WIDTH, initial_indent=" " * 3, subsequent_indent=" " * 6
    )
    yield from (_octets(*item) for item in [*inputs.items(), (name, entry["value"])])


def text(handshake: Handshake) -> str:
    """A value that both ends have is shown once, by the end that has it first."""
    vector = handshake.vector
    paragraphs = [textwrap.fill(f"{handshake.name}: {vector.comment} See {vector.rule}.", _WIDTH)]
    shown = set()
    for role, entry in handshake.in_order():
        key = (entry["name"], entry["value"])
        if entry["kind"] == "record" or (entry["kind"] != "operation" and key not in shown):
            shown.add(key)
            paragraphs += _paragraphs(role, entry)
    return "\n\n".join(paragraphs) + "\n"


def key_log(handshake: Handshake) -> str:
    return keylog.write({e["name"]: e["value"] for e in reversed(handshake.logs["client"])})


def capture(handshake: Handshake) -> bytes:
    records = [(role, e["value"]) for role, e in handshake.in_order() if e["kind"] == "record"]
    now_ms = handshake.config["now_ms"]
    if not handshake.config.get("quic"):
        return pcapng.write(records, key_log(handshake), now_ms)
    datagrams = [
        (role, own)
        for role, first in records
        for own in handshake.received
        if own.startswith(first)
    ]
    return pcapng.write_all([pcapng.Exchange(datagrams, now_ms, is_udp=True)], key_log(handshake))


def recording(handshake: Handshake) -> str:
    log = handshake.logs["client"]
    view = decrypted(handshake.config, log)
    private = {own["name"] for own in view["known"]}
    known = {
        name: entry["value"]
        for name, entry in numbered(log).items()
        if entry["name"] in private or entry["name"].endswith("traffic_secret")
    }
    content = {"format": 1, **view["config"], "messages": view["messages"], "known": known}
    return json.dumps(to_json(content), indent=1) + "\n"


FORMATS: dict[str, Callable[[Handshake], str | bytes]] = {
    "text": text,
    "pcapng": capture,
    "keylog": key_log,
    "json": recording,
}
