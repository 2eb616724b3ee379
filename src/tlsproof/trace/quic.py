"""From a QUIC connection's datagrams to its handshake messages.

The specification opens the packets. What is here finds their keys, and notes the connection ids
that the transport parameters must repeat.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from tlsproof._captures.keylog import LABELS, KeyLog
from tlsproof._captures.udp import INITIAL_SUITE, initial_secret
from tlsproof._native import spec
from tlsproof._wire.datagrams import FIRST_ALERT
from tlsproof._wire.hellos import name_of
from tlsproof._wire.records import ROLES
from tlsproof.trace.decrypt import Reader
from tlsproof.trace.recording import Recording

if TYPE_CHECKING:
    from tlsproof._native.spec import Packet

_LEVELS = {
    "early": "0-rtt",
    "handshake": "handshake",
    "authenticated_handshake": "handshake",
    "application": "1-rtt",
}
_SUITES = [suite for suite in spec.SUITES if "CCM_8" not in suite]
_MOST_WAITING = 64
# A frame of an extension that the two ends agreed on.
_NOT_COVERED = "a frame has an unknown type"


class QuicReader(Reader):
    def __init__(self, recording: Recording, log: KeyLog, on_end: Callable[[], None]) -> None:
        super().__init__(recording, log, on_end)
        recording.config = recording.config | {"quic": True}
        self._packets = {role: spec.PacketReader(role) for role in ROLES}
        self._held: list[tuple[str, Packet]] = []
        self._added: set[tuple[str, str]] = set()
        self._keyed_at = 0
        self._retries: dict[bytes, bytes] = {}
        """The token of each Retry, by its id. One counts once the client acts on it."""
        self._unread: Counter[tuple[str, str]] = Counter()
        self._read_levels: set[tuple[str, str]] = set()

    def _id(self, whose: str) -> bytes | None:
        return self.recording.known.get(f"{whose}_connection_id")

    def is_addressed(self, id_: bytes) -> bool:
        return id_ in (self._id("original"), self._id("server"), *self._retries)

    def datagram(self, sender: str, datagram: bytes) -> None:
        for packet in spec.quic_packets(datagram, self._id_length(sender)):
            # Some senders fill a datagram with zeros after its last packet.
            if not self._has_stopped and any(packet["bytes"]):
                self._hear(sender, packet)

    def _id_length(self, sender: str) -> int:
        return len(self._id("server" if sender == "client" else "client") or b"")

    def _hear(self, sender: str, packet: Packet) -> None:
        if packet["level"] == "retry":
            if spec.quic_is_retry_for(self._id("original") or b"", packet["bytes"]):
                self._retries[packet["source"]] = packet["token"]
            return
        if (sender, packet["level"]) == ("client", "initial"):
            if self._id("original") is None:
                self.recording.known["client_connection_id"] = packet["source"]
                self._use_initial_keys("original", packet["destination"])
            elif self._id("retry") is None and (
                self._retries.get(packet["destination"]) == packet["token"]
            ):
                self._use_initial_keys("retry", packet["destination"])
        if not self._open_packet(sender, packet):
            self._held.append((sender, packet))
            if len(self._held) > _MOST_WAITING:
                own, oldest = self._held.pop(0)
                self._unread[own, oldest["level"]] += 1
        while self._add_keys():
            self._held = [own for own in self._held if not self._open_packet(*own)]

    def _use_initial_keys(self, which: str, id_: bytes) -> None:
        self.recording.known[f"{which}_connection_id"] = id_
        for role, reader in self._packets.items():
            reader.add_keys("initial", INITIAL_SUITE, initial_secret(id_, role))

    def _add_keys(self) -> bool:
        """Those that the messages so far call for. Returns whether any message is new."""
        recording = self.recording
        if self._keyed_at == len(recording.messages) or self._has_stopped:
            return False
        self._keyed_at, followed = len(recording.messages), recording.follow()
        derived = {e["name"]: e["value"] for e in followed["log"] if e["standing"] != "unknown"}
        secrets, suite = derived | recording.known, followed["negotiated"]["suite"]
        names = [spec.message_name(*sent) for sent in recording.messages]
        for role in ROLES:
            for stage, level in _LEVELS.items():
                secret = secrets.get(f"{role}_{stage}_traffic_secret")
                is_due = level != "1-rtt" or f"{role.title()}Finished" in names
                suites = _SUITES if level == "0-rtt" else [suite] if suite in _SUITES else []
                if secret and is_due and suites and (role, stage) not in self._added:
                    self._added.add((role, stage))
                    for own in suites:
                        self._packets[role].add_keys(level, own, secret)
        return True

    def _open_packet(self, sender: str, packet: Packet) -> bool:
        if self._has_stopped:
            return True
        try:
            opened = self._packets[sender].read(packet["bytes"], self._id_length(sender))
        except spec.Rejected as error:
            if str(error) == _NOT_COVERED:
                self._stop(gap="the specification does not cover a frame of an unknown type")
            else:
                self._stop(fault=f"a {packet['level']} packet from the {sender}: {error}")
            return True
        if not opened:
            return False
        messages, close = opened
        self._read_levels.add((sender, packet["level"]))
        self.recording.records += 1
        if (sender, packet["level"]) == ("server", "initial"):
            self.recording.known.setdefault("server_connection_id", packet["source"])
        self._unplaced[sender] += messages
        self._place()
        if close and not self._is_harmless(sender, close - FIRST_ALERT):
            name = name_of(spec.QUIC_ERRORS, close) or name_of(spec.ALERTS, close - FIRST_ALERT)
            self._stop(gap=f"the {sender} closed with the error {name or hex(close)}")
        return True

    def end(self) -> None:
        self._unread.update((sender, packet["level"]) for sender, packet in self._held)
        # A server may refuse 0-RTT packets, and then no key log need have their secret.
        unread = [own for own in self._unread if own[1] != "0-rtt"]
        if unread and not self._has_stopped:
            self._explain(*min(unread, key=lambda own: (own[1] == "1-rtt", own[0] == "client")))
        super().end()

    def _explain(self, sender: str, level: str) -> None:
        """QUIC drops a packet that does not decrypt, so that alone is no fault of either end."""
        stages = [stage for stage, own in _LEVELS.items() if own == level]
        if not any(spec.message_name(*m) == "CiphertextToServer" for m in self.recording.messages):
            stages = stages[:1]
        needed = [
            f"{sender}_{own}_traffic_secret" for own in stages if (sender, own) not in self._added
        ]
        lacking = [
            label
            for label, name in LABELS.items()
            if name in needed and name not in self.recording.known
        ]
        what = f"{self._unread[sender, level]} {level} packets from the {sender}"
        if lacking:
            self._stop(
                gap=f"no key log has {' or '.join(lacking)} for this connection{self._advice()}"
            )
        elif needed or self._missing or level == "initial" or (sender, level) in self._read_levels:
            self._stop(gap=f"{what} could not be decrypted")
        else:
            self._stop(
                fault=f"{what} decrypt under none of its keys: they or the key log are wrong"
            )
