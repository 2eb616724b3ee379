"""From a connection's records to its handshake messages, with the secrets of a key log.

The specification's record layer does the reading. What is here finds the key that is due.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from tlsproof._captures.capture import Connection
from tlsproof._captures.keylog import LABELS, RANDOM_IN_HELLO, KeyLog, Secrets
from tlsproof._native import spec
from tlsproof._wire.hellos import extension, name_of
from tlsproof._wire.records import ROLES
from tlsproof.trace.limits import ECH_ADVICE, has_unopened_ech
from tlsproof.trace.recording import MOST_MESSAGES, Recording

if TYPE_CHECKING:
    from tlsproof._native.spec import Config

_TYPES = spec.CONTENT_TYPES
_UNDER_OTHER_KEYS = ("a record does not decrypt", "a protected record comes before any keys")
_NOT_DUE = "the client sends a message that is not due"
# Records of early data that may be passed over unread.
_MOST_SKIPPED = 100
# Records that may wait for the other direction, which was captured late.
_MOST_WAITING = 64
_HARMLESS_ALERTS = (spec.ALERTS["close_notify"], spec.ALERTS["user_canceled"])


class Reader:
    """Hears one connection's records, and fills its recording."""

    def __init__(
        self, recording: Recording, log: KeyLog, on_end: Callable[[], None] = lambda: None
    ) -> None:
        self.recording, self._log, self._on_end = recording, log, on_end
        protocol, dialect = recording.config["protocol"], recording.config.get("dialect")
        self._readers = {role: spec.RecordReader(protocol, dialect) for role in ROLES}
        self._used: dict[str, list[bytes]] = {role: [] for role in ROLES}
        self._waiting: dict[str, deque[tuple[int, bytes]]] = {role: deque() for role in ROLES}
        self._unplaced: dict[str, deque[bytes]] = {role: deque() for role in ROLES}
        self._count = self._skipped = 0
        self._may_skip = self._has_stopped = False
        self._tried: dict[str, tuple[int, int, int]] = {}
        self._missing: str | None = None

    def record(self, sender: str, record: bytes) -> None:
        self._count += 1
        if not self._has_stopped:
            self._waiting[sender].append((self._count, record))
            self._advance(is_last_try=len(self._waiting[sender]) > _MOST_WAITING)

    def gap(self, what: str) -> None:
        self._missing = self._missing or what

    def end(self) -> None:
        self._advance(is_last_try=True)
        recording = self.recording
        if not (self._missing or recording.fault or recording.gap):
            recording.messages += ((own, sent) for own in ROLES for sent in self._unplaced[own])
            del recording.messages[MOST_MESSAGES:]
        recording.gap = self._missing or recording.gap
        self._on_end()

    def _advance(self, is_last_try: bool) -> None:
        has_moved = True
        while has_moved and not self._has_stopped:
            has_moved = False
            for sender, waiting in self._waiting.items():
                while waiting and not self._has_stopped and self._read(sender, *waiting[0]):
                    waiting.popleft()
                    has_moved = True
        stuck = [(own[0][0], sender) for sender, own in self._waiting.items() if own]
        if stuck and is_last_try and not self._has_stopped:
            self._unreadable(*min(stuck))
        if self._has_stopped:
            self._waiting = {role: deque() for role in ROLES}

    def _stop(self, fault: str | None = None, gap: str | None = None) -> None:
        self.recording.fault, self.recording.gap, self._has_stopped = fault, gap, True

    def _read(self, sender: str, number: int, record: bytes) -> bool:
        """Whether the record is dealt with. If not, a later message may bring its key."""
        state = (number, len(self._waiting[sender]), len(self.recording.messages))
        if self._tried.get(sender) == state:
            return False
        self._tried[sender] = state
        try:
            opened = self._open(sender, record)
        except spec.Rejected as error:
            self._stop(fault=f"record {number}, from the {sender}: {error}")
            return True
        if not opened:
            return self._skips(sender)
        kind, contents = opened
        self.recording.records += record[0] == _TYPES["application_data"]
        if kind == _TYPES["handshake"] and not self._has_the_old_key(sender, contents):
            self._stop(
                fault=f"record {number}, from the {sender}: an ExtendedKeyUpdate is under a new key"
            )
        elif kind == _TYPES["handshake"]:
            self._unplaced[sender] += contents
            self._place()
        elif kind == _TYPES["alert"] and not self._is_harmless(sender, code := contents[0][-1]):
            self._stop(gap=f"the {sender} sent the alert {name_of(spec.ALERTS, code) or code}")
        return True

    def _generation(self, sender: str) -> int:
        """The extended key update whose key this sender must now write with."""
        last = (f"{sender.title()}KeyUpdateResponse", f"{sender.title()}KeyUpdateFinish")
        own = [m for role, m in self.recording.messages if role == sender]
        return sum(spec.message_name(sender, m) in last for m in [*own, *self._unplaced[sender]])

    def _has_the_old_key(self, sender: str, messages: list[bytes]) -> bool:
        if not any(message[0] == spec.MESSAGES["ExtendedKeyUpdate"] for message in messages):
            return True
        name = f"{sender}_generation{self._generation(sender) + 1}_traffic_secret"
        return self.recording.known.get(name) not in self._used[sender]

    def _is_harmless(self, sender: str, alert: int) -> bool:
        if (sender, alert) != (
            "client",
            spec.ALERTS["ech_required"],
        ) or not self.recording.messages:
            return alert in _HARMLESS_ALERTS
        followed = self.recording.follow()
        return followed["complete"] and followed["negotiated"]["ech"] != "accepted"

    def _open(self, sender: str, record: bytes) -> tuple[int, list[bytes]] | None:
        if sender == "client" and record[0] == _TYPES["handshake"] and self._awaits_second_hello():
            config = self.recording.config
            self._readers[sender] = spec.RecordReader(config["protocol"], config.get("dialect"))
        for secret, reader in self._candidates(sender):
            try:
                opened = reader.read(record)
            except spec.Rejected as error:
                if str(error) not in _UNDER_OTHER_KEYS:
                    raise
                continue
            self._readers[sender] = reader
            self._used[sender] += [secret] if secret else []
            return opened
        return None

    def _awaits_second_hello(self) -> bool:
        names = [spec.message_name(*sent) for sent in self.recording.messages]
        may_be_retried = "HelloRetryRequest" in names or "ServerHello" not in names
        return bool(self._used["client"]) and may_be_retried and names.count("ClientHello") == 1

    def _candidates(self, sender: str) -> Iterator[tuple[bytes, spec.RecordReader]]:
        """The key in use, then each that the log or the specification has for this sender."""
        current = self._readers[sender]
        yield b"", current
        if not self.recording.messages or self._unplaced[sender] or not self.recording.known:
            return
        followed = self.recording.follow()
        values = [(e["name"], e["value"]) for e in followed["log"] if e["standing"] != "unknown"]
        suite = followed["negotiated"]["suite"]
        for name, secret in dict.fromkeys([*self.recording.known.items(), *values]):
            is_fresh = name.startswith(sender) and secret not in self._used[sender]
            if is_fresh and name.endswith("traffic_secret"):
                for own in [suite] if suite and "early" not in name else spec.SUITES:
                    with suppress(spec.Rejected):
                        yield secret, current.with_keys(own, secret)

    def _place(self) -> None:
        """A client's message that was captured before the server's that it answers waits for it."""
        recording = self.recording
        while self._unplaced["server"] or self._unplaced["client"]:
            if len(recording.messages) >= MOST_MESSAGES:
                self._unplaced = {role: deque() for role in ROLES}
                self._stop(gap=f"more than the limit of {MOST_MESSAGES} messages")
                return
            senders = (own for own in ROLES if self._unplaced[own] and self._is_due(own))
            if not (sender := next(senders, None)):
                return
            recording.messages.append((sender, self._unplaced[sender].popleft()))
            if len(recording.messages) == 1:
                self._begin(recording.messages[0][1])

    def _is_due(self, sender: str) -> bool:
        """A message that is wrong wherever it goes is placed when the connection ends."""
        messages = self.recording.messages
        if not messages or sender == "server":
            return bool(messages) == (sender == "server")
        trial = replace(self.recording, messages=[*messages, (sender, self._unplaced[sender][0])])
        fault = trial.follow()["fault"]
        return not fault or fault["reason"] != _NOT_DUE

    def _begin(self, hello: bytes) -> None:
        recording, log = self.recording, self._log
        recording.known |= log.secrets.get(hello[RANDOM_IN_HELLO], {})
        for random in recording.randoms():
            recording.known = log.secrets.get(random, {}) | recording.known
            recording.is_in_key_log |= random in log.secrets or random in log.spoiled
            if spoiled := log.spoiled.get(random):
                recording.known = {}
                self._stop(gap=spoiled)
                break
        with suppress(ValueError):
            offer = spec.decode("ClientHello", hello)
            self._may_skip = any(
                extension(offer, name) is not None
                for name in ("early_data", "early_auth", "early_certificate")
            )

    def _skips(self, sender: str) -> bool:
        """Early data under a key that no log has is passed over, if the server refused it too."""
        if (
            sender != "client"
            or not self._may_skip
            or self._used[sender]
            or self._skipped >= _MOST_SKIPPED
        ):
            return False
        names = [spec.message_name(*sent) for sent in self.recording.messages]
        has_more = len(self._waiting[sender]) > 1
        is_refused = "HelloRetryRequest" in names or (
            "EncryptedExtensions" in names
            and not self.recording.follow()["negotiated"]["early_data"]
        )
        self._skipped += has_more and is_refused
        return has_more and is_refused

    def _advice(self) -> str:
        is_sealed = not self.recording.is_in_key_log and has_unopened_ech(self.recording)
        return f"; {ECH_ADVICE}" if is_sealed else ""

    def _unreadable(self, number: int, sender: str) -> None:
        recording = self.recording
        needed = [f"{sender}_{phase}_traffic_secret" for phase in ("handshake", "application")]
        followed = recording.follow() if recording.messages else None
        if sender == "client" and self._may_skip and not self._used[sender]:
            needed.append("client_early_traffic_secret")
        if any(spec.message_name(*sent) == "CiphertextToServer" for sent in recording.messages):
            needed.append(f"{sender}_authenticated_handshake_traffic_secret")
        at_hand = (
            {e["name"] for e in followed["log"] if e["standing"] != "unknown"}
            if followed
            else set()
        )
        lacking = [
            label
            for label, name in LABELS.items()
            if name in needed and name not in at_hand | set(recording.known)
        ]
        generation = self._generation(sender)
        name = f"{sender}_generation{generation}_traffic_secret"
        if generation and name not in at_hand | set(recording.known):
            lacking.append(f"{sender.upper()}_TRAFFIC_SECRET_{generation}")
        if lacking:
            self._stop(
                gap=f"no key log has {' or '.join(lacking)} for this connection{self._advice()}"
            )
        elif self._unplaced[sender] or self._missing:
            # Its key may follow from a message that is out of place or lost.
            self._stop()
        else:
            self._stop(
                fault=f"record {number}, from the {sender}, decrypts under none of its keys: "
                "the record or the key log is wrong"
            )


def decrypt(name: str, connection: Connection, secrets: Secrets, config: Config) -> Recording:
    recording = Recording(name, config | {"now_ms": int(1000 * connection.seconds)}, {})
    reader = Reader(recording, KeyLog(secrets))
    for sender, record in connection.records:
        reader.record(sender, record)
    for gap in connection.gaps:
        reader.gap(gap)
    reader.end()
    return reader.recording
