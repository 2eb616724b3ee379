"""A scenario acted out against the specification, as the input that replays the receiver."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._scenarios import collection
from tlsproof._scenarios.actor import Actor
from tlsproof._scenarios.identities import Issuer
from tlsproof._scenarios.recording import Event, replaying
from tlsproof._scenarios.scenario import Scenario, rule_of
from tlsproof._scenarios.variations import VARIATIONS
from tlsproof._wire.records import records_in
from tlsproof.vectors.cases._dead_ends import DEAD_ENDS
from tlsproof.vectors.cases.case import Case, Source
from tlsproof.vectors.files import Result

if TYPE_CHECKING:
    from tlsproof._native.spec import Config

_DATA = b"data after the handshake"
# A retry and mutual KEMTLS each take three.
_MOST_ROUNDS = 5


def _events(own: Scenario, actor: Actor, receiver: spec.Endpoint) -> Iterator[Event]:
    """All that the receiver gets, even after it should have refused.

    One that lacks the check then finishes the handshake, and meets no other fault. Where it
    could not finish, the events end at the fault.
    """
    has_sent = has_updated = False
    for _ in range(_MOST_ROUNDS):
        if own.answers_the_peer and receiver.generation == 0 and not has_updated:
            yield {"event": "start_extended_update"}
            receiver.start_extended_update()
            has_updated = True
        actor.receive(receiver.take_output())
        output = actor.take_output()
        if not has_sent and (actor.endpoint.connected or (own.shows_later and actor.has_finished)):
            own.begin_late(actor)
            actor.do(lambda endpoint: endpoint.send(_DATA))
            output, has_sent = output + actor.take_output(), True
        elif (
            own.target.endswith("KeyUpdateFinish") and actor.endpoint.generation and not has_updated
        ):
            actor.do(lambda endpoint: endpoint.send(_DATA))
            output, has_updated = output + actor.take_output(), True
        pieces = range(0, len(output), own.piece or 1)
        for part in (
            [output[n : n + own.piece] for n in pieces] if own.piece else records_in(output)
        ):
            yield {"event": "receive", "data": part}
            with suppress(spec.Aborted):
                receiver.receive(part)
            failure = receiver.failure
            if failure and (own.ends_the_vector or failure["reason"] in DEAD_ENDS):
                return
        if receiver.failure:
            return


def cases(suite: str, source: Source) -> Iterator[Case]:
    @cache
    def configured(mode: str) -> tuple[bytes, spec.Scenario]:
        seed = source.draw(mode, 32)
        return seed, VARIATIONS[mode].scenario(seed)

    for own in collection.by_suite()[suite]:
        seed, configs = configured(own.mode)
        sending, receiving = configs["client"], configs["server"]
        role = "server" if own.sender == "client" else "client"
        if role == "client":
            sending, receiving = receiving, sending
        group: Config = {"groups": [own.group]} if own.group else {}
        actor = Actor(own.sender, sending | group, seed, own, Issuer(configs, seed))
        receiver = spec.Endpoint(role, receiving | group, seed)
        request = replaying(receiver, role, list(_events(own, actor, receiver)))
        flag = "Tolerance" if own.is_legal else "Forged"
        head = (f"handshake.{role}", own.id, f"{own.target}. {own.comment}.", rule_of(own.section))
        result: Result = "valid" if own.is_legal else "acceptable" if own.is_optional else "invalid"
        yield Case(*head, flag, request, result, tuple(own.alerts.split()), has_steps=False)
