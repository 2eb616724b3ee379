"""Plays each setting, and then each scenario that it admits, on a connection of its own."""

from __future__ import annotations

import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._scenarios.actor import Actor
from tlsproof._scenarios.extensions import COMBINER_PROTOCOLS
from tlsproof._scenarios.identities import CLIENT, SERVER
from tlsproof._scenarios.scenario import Scenario, rule_of
from tlsproof._scenarios.spoil import FULL
from tlsproof._scenarios.view import Unreachable
from tlsproof._wire.records import plain_record
from tlsproof.errors import CannotTell
from tlsproof.probe import _bent, _habits, _judging
from tlsproof.probe._conversation import Conversation
from tlsproof.probe._judging import SILENT, Finding
from tlsproof.probe._names import Planned, planned
from tlsproof.probe._pki import SIGNATURES, LiveIssuer
from tlsproof.probe._plan import Options, Setting, modes_of
from tlsproof.probe.link import now_ms
from tlsproof.probe.verdicts import Check, completed

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Psk

# How long a peer has to react: this many times as long as its first answer took, and at least
# these seconds. A verdict that rests on the wait is confirmed with a longer one.
_PATIENCE_FACTOR, _LEAST_PATIENCE, _SECOND_WAIT = 8, 0.3, 4
_MOST_UNCONFIRMED = 25
_PLAIN = Setting("full", "2")


def _went_without_a_retry(talk: Conversation) -> bool:
    logged = talk.logged()
    return "ServerHello" in logged and "HelloRetryRequest" not in logged


class Probe:
    role: str
    default_request: bytes

    def __init__(
        self,
        open_: Callable[[], socket.socket],
        config: Config,
        timeout: float,
        strict: bool,
        options: Options | None,
    ):
        self._open, self._config, self._timeout, self._strict = open_, config, timeout, strict
        self._options = options or Options()
        request = self._options.request
        self._request = self.default_request if request is None else request
        self._protocol = config.get("protocol", "tls13")
        self._patience, self._habits = timeout, _habits.Habits()
        self._accepted_schemes: list[int] = []
        self._planned = list(planned(self.role, self._protocol))
        self._results: dict[str, Check] = {}
        self._playing = self._last_sent = _PLAIN.name

    def _require_a_start(self, first: Conversation) -> None:
        raise NotImplementedError

    def _settle(self, first: Conversation) -> None:
        """Narrows the configuration to what this peer is known to take."""
        raise NotImplementedError

    def _settings(self, first: Conversation) -> Iterator[Setting]:
        raise NotImplementedError

    def _holding(self, scheme: str) -> Config:
        return {"identities": [self._options.pki.identity(self.role, scheme)]}

    def _adapted(self, own: Scenario) -> Scenario:
        """Raises Unreachable if its verdict would mean nothing for this peer."""
        return own

    def _reconsidered(self, own: Scenario, finding: Finding) -> Finding:
        return finding

    def checks(self) -> Iterator[Check]:
        first = self._play(_PLAIN)
        self._require_a_start(first)
        full = replace(completed("full", first), rule=rule_of(_PLAIN.section))
        if self._options.wants("full") or not full.ok:
            yield full
        if not full.ok:
            return
        self._require_the_protocol(first)
        self._patience = min(
            self._timeout, max(_LEAST_PATIENCE, _PATIENCE_FACTOR * first.first_answer)
        )
        self._settle(first)
        self._learn_habits()
        plain = replace(_PLAIN, modes=modes_of(self._protocol)[0])
        try:
            yield from self._confirmed(self._all(plain, first))
        except CannotTell as error:
            raise CannotTell(f"{error} (the last case sent was {self._last_sent})") from error

    def _all(self, plain: Setting, first: Conversation) -> Iterator[Check]:
        yield from self._scenarios(plain, first)
        for setting in self._settings(first):
            yield from self._in_setting(setting)

    def _require_the_protocol(self, first: Conversation) -> None:
        if self._protocol in COMBINER_PROTOCOLS:
            # Only a hybrid group uses the combiner.
            if "MLKEM" not in (group := first.endpoint.negotiated["group"] or "none"):
                raise CannotTell(f"the group is {group}, so this does not show {self._protocol}")
            return
        identities = self._config.get("identities") if self.role == "server" else None
        scheme = identities[0]["scheme"] if identities else first.endpoint.negotiated["peer_scheme"]
        if scheme in SIGNATURES and not self._protocol.startswith(("tls13", "optls")):
            raise CannotTell(f"the server's key is {scheme}, so this is not {self._protocol}")

    def _learn_habits(self) -> None:
        with self._talking(_PLAIN) as valid:
            if not valid.shake_hands():
                raise CannotTell(f"a second valid handshake failed: {valid.trouble}")
            habits = _habits.observed(valid, self._request, self._patience)
        # What it sends without a valid Finished of ours shows nothing.
        finished, junk = f"{self.role.title()}Finished", plain_record(b"\x17", bytes(40))
        unfinished = Scenario(FULL, finished, "", "", "", make=lambda own, _: junk + own)
        with self._talking(_PLAIN, unfinished) as abandoned:
            abandoned.wait(lambda _: abandoned.actor.has_finished)
            abandoned.stop_writing(self._patience)
        self._habits = replace(habits, signs=habits.signs - abandoned.signs)

    def _confirmed(self, checks: Iterator[Check]) -> Iterator[Check]:
        """A refusal or a failure counts only once a valid connection has succeeded after it."""
        waiting: list[Check] = []
        for check in checks:
            waiting.append(check)
            is_odd = check.ok is False or (check.note and self.role == "client")
            if is_odd or len(waiting) == _MOST_UNCONFIRMED:
                self._control()
                yield from waiting
                waiting = []
        if waiting:
            self._control()
        yield from waiting

    def _control(self) -> None:
        self._playing = "control"
        for _ in range(2):
            finding = _judging.of_legal(self._play(_PLAIN), self._habits, is_late=False)
            if finding.ok:
                return
        raise CannotTell(f"valid connections now fail: {finding.detail}")

    def _admitted(self, setting: Setting) -> list[Planned]:
        return [
            own
            for own in self._planned
            if self._options.wants(own.name)
            and own.scenario.group == setting.group
            and (own.scenario.mode in setting.modes or setting.group)
        ]

    def _in_setting(self, setting: Setting) -> Iterator[Check]:
        admitted, is_wanted = self._admitted(setting), self._options.wants(setting.name)
        if not admitted and not is_wanted:
            return
        self._playing, talk = setting.name, None
        try:
            talk, check = self._valid(setting)
        except Unreachable as reason:
            check = Check(setting.name, None, str(reason))
        if check.ok is None and admitted and not self._options.only:
            check, admitted = (
                replace(check, detail=f"{check.detail} ({len(admitted)} checks need it)"),
                [],
            )
        if is_wanted or check.ok is False:
            yield replace(check, rule=rule_of(setting.section))
        if talk and check.ok:
            yield from self._scenarios(setting, talk)
            return
        why = f"{setting.name} failed" if check.ok is False else check.detail
        yield from (self._check(own, Finding(None, why)) for own in admitted)

    def _valid(self, setting: Setting) -> tuple[Conversation, Check]:
        is_late = bool(setting.late)
        if is_late and not self._habits.stays:
            raise Unreachable("the peer does not read after the handshake")
        for _ in range(2):
            talk = self._play(setting)
            if verdict := setting.judge(talk):
                return talk, Check(setting.name, verdict.ok, verdict.detail)
            finding = _judging.of_legal(talk, self._habits, is_late)
            if not finding.is_doubtful:
                break
        if not finding.ok and (reason := setting.declines(talk)):
            raise Unreachable(reason)
        if not finding.ok and not talk.trouble:
            return talk, Check(setting.name, finding.ok, finding.detail)
        heard = talk.actor.heard()
        owes_update = setting.name == "key-update" and self._habits.answers and finding.ok
        if owes_update and f"{talk.peer.title()}KeyUpdate" not in heard:
            return talk, Check(setting.name, False, "answered without the KeyUpdate asked for")
        return talk, completed(setting.name, talk, setting.lacks(talk))

    def _scenarios(self, setting: Setting, control: Conversation) -> Iterator[Check]:
        sent = control.logged()
        for own in self._admitted(setting):
            if own.scenario.target in sent or own.scenario.target in ("ClientData", "ServerData"):
                self._playing = own.name
                try:
                    finding = self._finding(setting, self._adapted(own.scenario))
                except Unreachable as reason:
                    finding = Finding(None, str(reason))
                check = self._check(own, self._reconsidered(own.scenario, finding))
                self._results[own.scenario.id] = check
                yield check

    def _finding(self, setting: Setting, own: Scenario) -> Finding:
        if own.is_late and not self._habits.stays:
            raise Unreachable("the peer does not read after the handshake")
        if (simpler := self._results.get(own.needs)) and (simpler.note or simpler.ok is False):
            raise Unreachable(f"{simpler.name} failed")
        for patience in (self._patience, min(self._timeout, _SECOND_WAIT * self._patience)):
            talk = self._play(setting, own, patience)
            if talk.actor.heard_before is None:
                finding = Finding(
                    None, f"it was not reached: {talk.trouble or 'not sent'}", "", True
                )
            elif own.is_legal:
                finding = _judging.of_legal(talk, self._habits, own.is_late)
            else:
                finding = _judging.of_invalid(talk, own, self._habits)
            if not finding.is_doubtful:
                break
        is_about_the_key = (
            self.role == "server" or own.target != "ClientHello" or "binder" in own.name
        )
        is_known = self.role == "server" or "ServerHello" in talk.logged()
        if (
            setting.ticket_from is not None
            and is_about_the_key
            and is_known
            and not talk.endpoint.negotiated["psk"]
        ):
            raise Unreachable("the ticket was not used this time")
        return finding

    def _check(self, own: Planned, finding: Finding) -> Check:
        rule = rule_of(own.scenario.section) or "the protocol's own document"
        check = Check(own.name, finding.ok, finding.detail, rule, own.scenario.comment, own.vector)
        excuse = (
            "an alert is a SHOULD"
            if finding.outcome == SILENT
            else _bent.excuse(own.name, finding.outcome)
        )
        return replace(check, ok=True, note=excuse) if excuse and not self._strict else check

    @contextmanager
    def _talking(self, setting: Setting, own: Scenario | None = None) -> Iterator[Conversation]:
        config, pki = self._config.copy(), self._options.pki
        issuer = LiveIssuer(pki, self._accepted_schemes)
        if own and pki.root and pki.scheme not in SIGNATURES:
            # A scenario's certificate then has the key that our endpoint uses.
            config["identities"] = [issuer.leaf(name=SERVER if self.role == "server" else CLIENT)]
        config |= setting.changes() if callable(setting.changes) else setting.changes
        if setting.ticket_from is not None:
            config["psks"] = self._tickets(setting.ticket_from)
        with self._open() as connection:
            actor = Actor(self.role, config | {"now_ms": now_ms()}, os.urandom(32), own, issuer)
            talk = Conversation(connection, actor, self._timeout, own.piece if own else 0)
            try:
                yield talk
            finally:
                if own and actor.heard_before is not None:
                    self._last_sent = self._playing
                if self._options.on_connection:
                    self._options.on_connection(self._playing, talk)

    def _tickets(self, changes: Config) -> list[Psk]:
        """A fresh one each time, since a server may take each only once."""
        issue = spec.Endpoint.issue_ticket if self.role == "server" else None
        earlier = self._play(Setting("", "", changes, late=issue))
        tickets = earlier.endpoint.next_config()["psks"][:1]
        if not tickets:
            raise Unreachable("the server issues no ticket")
        # A client counts a ticket's age from its arrival, and not from the connection's start.
        return [ticket | {"issued_ms": now_ms()} for ticket in tickets]

    def _play(
        self, setting: Setting, own: Scenario | None = None, patience: float = 0
    ) -> Conversation:
        talk = self._play_once(setting, own, patience)
        if setting.forces_retry and _went_without_a_retry(talk):
            # A client may remember our last group. A plain connection has it take the first again.
            self._play(_PLAIN)
            talk = self._play_once(setting, own, patience)
            if _went_without_a_retry(talk):
                raise Unreachable("the client now has a share for the group, so there was no retry")
        return talk

    def _play_once(self, setting: Setting, own: Scenario | None, patience: float) -> Conversation:
        with self._talking(setting, own) as talk:
            if talk.endpoint.can_send:
                # An empty line, which means nothing to HTTP and to most other protocols.
                limit = min(
                    [psk["max_early_data"] for psk in talk.actor.config.get("psks", [])], default=2
                )
                talk.send(b"\r\n"[:limit])
            if own and not own.is_legal:
                self._play_invalid(talk, setting, own, patience)
            elif talk.shake_hands():
                self._our_turn(talk, setting)
                talk.send(self._request)
                if self._habits.answers:
                    talk.expect(lambda: talk.data, self._timeout)
                talk.end(self._timeout if self._habits.signs else min(self._patience, 1))
        return talk

    def _our_turn(self, talk: Conversation, setting: Setting) -> None:
        if self._habits.greets:
            talk.expect(lambda: talk.data, self._timeout)
        if talk.actor.config.get("post_handshake_auth"):
            talk.expect(lambda: talk.actor.was_asked_late, self._patience)
        if setting.late and talk.endpoint.connected:
            talk.do(setting.late)
            if until := setting.until:
                talk.expect(lambda: until(talk), talk.after_deviation or self._timeout)

    def _play_invalid(
        self, talk: Conversation, setting: Setting, own: Scenario, patience: float
    ) -> None:
        """Our goodbye would end any connection, so the peer first has its time to end this one."""
        talk.after_deviation = patience
        talk.wait(lambda end: end.connected or (own.shows_later and talk.actor.has_finished))
        if talk.has_ended or talk.interruption:
            return
        if own.is_late:
            self._our_turn(talk, setting)
        request = self._request or b"\n"
        if own.target in ("ClientData", "ServerData"):
            talk.send(request[:1])
            request = request[1:]
        if self._habits.answers or own.shows_later:
            talk.send(request)
            talk.has_asked = True
        telling = _judging.telling_signs(own, self._habits)
        talk.outlasted = not talk.expect(lambda: telling & talk.signs, patience)
        talk.end(patience)
