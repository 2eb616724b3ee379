"""A QUIC connection between two endpoints, with all that happens to each, so that it replays."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from tlsproof._native import spec
from tlsproof._scenarios.recording import Event, Script, replaying
from tlsproof._scenarios.view import View
from tlsproof._wire.datagrams import datagrams_in
from tlsproof._wire.records import ROLES
from tlsproof.operations.handshakes import perform

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry, Scenario

Network = Callable[["QuicRun", str, list[bytes]], list[bytes]]
"""From a sender's flight, the datagrams that arrive."""

ID_LENGTH = 8
_NUMBER_LENGTH, _TAG, _LEAST_DATAGRAM = 4, 16, 1200
_LEVELS = {"initial": (0, "initial"), "0-rtt": (1, "early"), "handshake": (2, "handshake")}


def peer_of(role: str) -> str:
    return ROLES[role == "client"]


class QuicRun(View):
    """Each end sends data as early as it may. Then come the actions, and both close."""

    def __init__(
        self,
        scenario: Scenario,
        seed: bytes,
        scripts: Mapping[str, Script] | None = None,
        network: Network = lambda _run, _sender, datagrams: datagrams,
    ) -> None:
        self.protocol, self._network = scenario["client"]["protocol"], network
        configs = {"client": scenario["client"], "server": scenario["server"]}
        self.ends = {
            r: spec.Endpoint(r, configs[r], seed, (scripts or {}).get(r, ())) for r in ROLES
        }
        self.events: dict[str, list[Event]] = {role: [] for role in ROLES}
        self.datagrams: list[tuple[str, bytes]] = []
        self.flights = dict.fromkeys(ROLES, 0)
        """How many each end has sent before the one at hand."""
        if self.ends["client"].can_send:
            self._do("client", "send", b"early data from the client")
        self._converse(set(ROLES))
        for action in scenario["actions"]:
            if self._is_connected:
                self._do("client" if action == "update_keys" else "server", action)
                self._converse(set(ROLES) if action == "update_keys" else set())
        if self._is_connected:
            for role in ROLES:
                self._do(role, "close")
            self._converse(set())

    @property
    def _is_connected(self) -> bool:
        return all(end.connected for end in self.ends.values())

    def _do(self, role: str, event: str, data: bytes = b"") -> None:
        if not self.ends[role].failure:
            self.events[role].append({"event": event} | ({"data": data} if data else {}))
            perform(self.ends[role], self.events[role][-1], is_quic=True)

    def _converse(self, owing: set[str]) -> None:
        """The data that these ends owe goes under 1-RTT keys."""
        is_busy = True
        while is_busy:
            is_busy = False
            for role, end in self.ends.items():
                has_keys = f"{role}_application_traffic_secret" in (e["name"] for e in end.log())
                if role in owing and end.can_send and has_keys:
                    owing.remove(role)
                    self._do(role, "send", f"data from the {role}".encode())
                if flight := list(datagrams_in(end.take_output())):
                    for datagram in self._network(self, role, flight):
                        self.datagrams.append((role, datagram))
                        self._do(peer_of(role), "receive", datagram)
                    self.flights[role] += 1
                    is_busy = True

    def log(self, role: str) -> list[Entry]:
        return self.ends[role].log()

    def request(self, role: str) -> dict[str, Any]:
        """That of `quic.client` or `quic.server`."""
        return replaying(self.ends[role], role, self.events[role])

    def packet(self, sender: str, level: str, frames: bytes, reserved: int = 0) -> bytes:
        """One more from this end, under its right keys and with a number that is not yet used."""
        ids = {e["name"]: e["value"] for role in ROLES for e in self.log(role)}
        source, target = (ids[f"{own}_connection_id"] for own in (sender, peer_of(sender)))
        number, low_bits = 100, _NUMBER_LENGTH - 1
        if level == "1-rtt":
            stage, start = "application", bytes([0x40 | reserved << 3 | low_bits]) + target
        else:
            code, stage = _LEVELS[level]
            frames = frames.ljust(_LEAST_DATAGRAM * (level == "initial"), b"\0")
            start = bytes([0xC0 | code << 4 | reserved << 2 | low_bits]) + b"\0\0\0\1"
            start += b"".join(bytes([len(own)]) + own for own in (target, source))
            start += b"\0" * (level == "initial")
            start += spec.quic_varint(_NUMBER_LENGTH + len(frames) + _TAG)
        secret = self.logged(sender, f"{sender}_{stage}_traffic_secret")["value"]
        suite = self.ends["server"].negotiated["suite"] if level != "initial" else None
        header = start + number.to_bytes(_NUMBER_LENGTH)
        return spec.quic_protect(suite or "TLS_AES_128_GCM_SHA256", secret, header, number, frames)
