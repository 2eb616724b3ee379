"""A run of the specification, as the input that replays it from either end."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from tlsproof._native import spec
from tlsproof._scenarios.identities import Issuer
from tlsproof._scenarios.spoil import hash_for
from tlsproof._scenarios.view import View
from tlsproof._wire.records import (
    EXTENDED_UPDATES,
    RECORD_HEADER,
    plain_record,
    records_in,
    sender_of,
)

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Entry, Flight, Run, Scenario

Event = dict[str, Any]
Script = Sequence[tuple[str, bytes]]

# Correct implementations differ in these, so a replay takes them as given.
_FREE_MESSAGES = ("Hello", "Request", "Extensions", "Certificate", "Verify", "Ticket")
_FOLLOWED = ("protocol", "stored_server_chain", "now_ms", "ech_configs")
_PSK_FIELDS = ("kind", "identity", "secret")
_PRIVATE = ("client_ephemeral", "client_private_key", "server_auth_randomness", "ech_randomness")
_OF_AN_UPDATE = ("_request_private", "_response_private")
_HANDSHAKE = bytes([spec.CONTENT_TYPES["handshake"]])


def scenario_of(mode: str, seed: bytes, client: Any = (), server: Any = ()) -> Scenario:
    scenario = spec.scenario(mode, seed)
    scenario["client"].update(client)
    scenario["server"].update(server)
    return scenario


def decrypted(config: Config, log: list[Entry]) -> dict[str, Any]:
    """A client's view of the messages, and the least from which it derives every secret."""
    psks = [{k: v for k, v in psk.items() if k in _PSK_FIELDS} for psk in config["psks"]]
    return {
        "config": {k: v for k, v in config.items() if k in _FOLLOWED} | {"psks": psks},
        "messages": [
            {"sender": sender_of(e["name"]), "message": e["value"]}
            for e in log
            if e["kind"] == "message"
        ],
        "known": [
            {"name": e["name"], "value": e["value"]}
            for e in log
            if e["name"].startswith(_PRIVATE)
            or e["name"].endswith((*_OF_AN_UPDATE, "_connection_id"))
        ],
    }


def _scripted(scenario: Scenario, seed: bytes, server_script: Script) -> Run:
    """The handshake alone, with a server that sends the script's messages in place of its own."""
    client = spec.Endpoint("client", scenario["client"], seed)
    server = spec.Endpoint("server", scenario["server"], seed, server_script)
    flights: list[Flight] = []
    while not server.connected:
        for role, sender, receiver in (("client", client, server), ("server", server, client)):
            flights.append({"sender": role, "bytes": sender.take_output()})
            receiver.receive(flights[-1]["bytes"])
    return {"client": client, "server": server, "flights": flights}


def replaying(end: spec.Endpoint, role: str, events: list[Event]) -> dict[str, Any]:
    """The request of `handshake.client` or `handshake.server`."""
    chosen = [
        {"name": e["name"], "value": e["value"]}
        for e in end.log()
        if e["kind"] == "randomness"
        or (e["kind"] == "inner" and role == "client")
        or (
            e["kind"] == "message"
            and sender_of(e["name"]) == role
            and e["name"].endswith(_FREE_MESSAGES)
            and not e["name"].endswith(EXTENDED_UPDATES)
        )
    ]
    return {"config": end.config, "chosen": chosen, "events": events}


class Recording(View):
    def __init__(self, scenario: Scenario, seed: bytes, server_script: Script = ()) -> None:
        run = (
            _scripted(scenario, seed, server_script) if server_script else spec.run(scenario, seed)
        )
        self.scenario, self.seed, self.protocol = scenario, seed, scenario["client"]["protocol"]
        self.ends = {"client": run["client"], "server": run["server"]}
        self._flights = run["flights"]
        self._logs = {role: end.log() for role, end in self.ends.items()}

    def messages(self, role: str = "client") -> list[tuple[str, bytes]]:
        """(name, message), as this end saw them."""
        return [(e["name"], e["value"]) for e in self._logs[role] if e["kind"] == "message"]

    @property
    def issuer(self) -> Issuer:
        return Issuer(self.scenario, self.seed)

    def log(self, role: str) -> list[Entry]:
        return self._logs[role]

    def request(self, role: str, events: list[Event] | None = None) -> dict[str, Any]:
        return replaying(
            self.ends[role], role, list(self.events(role)) if events is None else events
        )

    def decrypted(self) -> dict[str, Any]:
        """The request of `handshake.secrets`."""
        return decrypted(self.ends["client"].config, self._logs["client"])

    def events(self, role: str) -> Iterator[Event]:
        if self.ends[role].negotiated["extended_key_update"]:
            # Flights do not show which of two crossing requests this end knew of first.
            for entry in (e for e in self._logs[role] if e["kind"] == "record"):
                if entry["name"] != f"{role}_record":
                    yield {"event": "receive", "data": entry["value"]}
                elif action := self._action(role, entry["value"]):
                    yield action
            return
        for flight in self._flights:
            for record in records_in(flight["bytes"]):
                if flight["sender"] != role:
                    yield {"event": "receive", "data": record}
                elif action := self._action(role, record):
                    yield action

    def _entry(self, sender: str, record: bytes) -> Entry:
        return next(e for e in self._logs[sender] if e["value"] == record)

    def _action(self, role: str, record: bytes) -> Event | None:
        """What the application did to make this end send the record, if anything."""
        inputs = self._entry(role, record)["inputs"]
        kind, content = inputs["content_type"][0], inputs["content"]
        if kind == spec.CONTENT_TYPES["application_data"]:
            return {"event": "send", "data": content}
        if kind == spec.CONTENT_TYPES["alert"]:
            return {"event": "close"} if content[1] == spec.ALERTS["close_notify"] else None
        name = next((name for name, sent in self.messages(role) if sent == content), "")
        if name == "CertificateRequest":
            is_late = spec.decode(name, content)["certificate_request_context"]
            return {"event": "request_certificate"} if is_late else None
        if name.endswith("KeyUpdateRequest"):
            return {"event": "start_extended_update"}
        action = {"NewSessionTicket": "issue_ticket", "ClientKeyUpdate": "update_keys"}.get(name)
        return {"event": action} if action else None

    def finished_after(self, sender: str, messages: Sequence[bytes]) -> bytes:
        """The sender's last Finished, had these been the messages before it."""
        key = self.logged(sender, f"{sender}_finished")["inputs"]["key"]
        name = hash_for(key)
        covered = spec.hash(name, b"".join(messages))
        return spec.encode("Finished", {"verify_data": spec.hmac(name, key, covered)})

    def cut_at(self, name: str) -> tuple[str, bytes, list[Event], Callable[..., bytes]]:
        """The receiver of the last such message, the message, the events before it, and a way to
        make another record in its place, or `later` under the same key. Each message must have a
        record of its own.
        """
        sender = sender_of(name)
        receiver = "server" if sender == "client" else "client"
        message = dict(self.messages(sender))[name]
        log = self._logs[sender]
        entry = [e for e in log if e["kind"] == "record" and e["inputs"]["content"] == message][-1]
        events = list(self.events(receiver))
        before = events[: events.index({"event": "receive", "data": entry["value"]})]

        def record(content: bytes, content_type: bytes = _HANDSHAKE, later: int = 0) -> bytes:
            if (key := entry["inputs"].get("key")) is None:
                return plain_record(content_type, content)
            secret = next(e for e in log if e["value"] == key)["inputs"]["secret"]
            under_key = [e for e in log if e["kind"] == "record" and e["inputs"].get("key") == key]
            end = self.ends[sender]
            suite, protocol = end.negotiated["suite"] or "", end.config["protocol"]
            inner = content + content_type
            return spec.seal_record(suite, secret, under_key.index(entry) + later, inner, protocol)

        assert record(message)[RECORD_HEADER:] == entry["value"][RECORD_HEADER:]
        return receiver, message, before, record
