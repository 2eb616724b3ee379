"""What a conversation shows about the scenario that was played in it."""

from dataclasses import dataclass

from tlsproof._scenarios.scenario import Scenario
from tlsproof.probe._bent import ACCEPTED, REFUSED
from tlsproof.probe._channel import NO_ANSWER
from tlsproof.probe._conversation import DATA, GOODBYE, TICKET, Conversation
from tlsproof.probe._habits import Habits

SILENT = "silent"
_IN_CLEAR = "a handshake message is not encrypted"


@dataclass(frozen=True)
class Finding:
    ok: bool | None
    detail: str
    outcome: str = ""
    """For a departure: an alert's name, ACCEPTED, REFUSED or SILENT."""
    is_doubtful: bool = False
    """It rests on something that did not come, which a slow peer or a race might explain."""


def of_legal(talk: Conversation, habits: Habits, is_late: bool) -> Finding:
    if trouble := talk.trouble:
        return Finding(False, trouble, REFUSED, is_doubtful=not talk.endpoint.failure)
    proof = habits.proof(is_late)
    if proof and proof not in talk.signs:
        if is_late and talk.was_reset and not habits.lingers:
            return Finding(None, "it reset the connection, which may have lost its answer")
        return Finding(
            False, f"the connection ended without the {proof} that it has otherwise", REFUSED, True
        )
    return Finding(True, "accepted")


def _heard_since(talk: Conversation) -> list[str]:
    return talk.actor.heard()[len(talk.actor.heard_before or ()) :]


def telling_signs(own: Scenario, habits: Habits) -> set[str]:
    """Those that show the fault to have been taken."""
    if own.is_late or own.follows_finished:
        return {DATA} if habits.answers else set()
    # An application may judge a certificate after its library has finished and sent tickets.
    excluded = {TICKET, GOODBYE} if own.validates else {GOODBYE} if habits.stays else set()
    return set(habits.signs) - excluded


def _may_answer_before_the_fault(talk: Conversation, own: Scenario) -> bool:
    """Valid data of ours may have come first."""
    has_early_data = bool(talk.endpoint.negotiated["early_data"])
    return has_early_data or own.name == "replayed" or own.mode == "tls13.post-handshake"


def _of_an_alert(own: Scenario, alert: str, expected: str, permitted: list[str]) -> Finding:
    is_of_a_record = alert == "bad_record_mac" and alert not in permitted
    if is_of_a_record and own.change is not None and not own.shows_later:
        return Finding(False, f"took the message, and then sent {alert}; {expected}", ACCEPTED)
    if permitted and alert not in permitted:
        return Finding(False, f"sent {alert}; {expected}", alert)
    return Finding(True, f"sent {alert}")


def of_invalid(talk: Conversation, own: Scenario, habits: Habits) -> Finding:
    permitted = (own.alerts if own.live_alerts is None else own.live_alerts).split()
    expected = f"permitted: {' or '.join(permitted) or 'any abort'}"
    alert, failure, since = talk.peer_alert, talk.endpoint.failure, _heard_since(talk)
    telling = telling_signs(own, habits)
    if alert and alert != GOODBYE:
        if DATA in telling & talk.signs and not _may_answer_before_the_fault(talk, own):
            return Finding(False, f"sent data, and only then {alert}; {expected}", ACCEPTED)
        return _of_an_alert(own, alert, expected, permitted)
    if failure and not alert:
        has_other_keys = failure["name"] == "bad_record_mac"
        if own.shows_later and has_other_keys and own.name.startswith("altered"):
            return Finding(True, "derived other keys")
        if failure["reason"] == _IN_CLEAR:
            return Finding(False, f"went on with the handshake, in clear; {expected}", ACCEPTED)
        if has_other_keys or since:
            how = f"a {since[0]}" if since else "keys of its own"
            return Finding(False, f"went on with the handshake, with {how}; {expected}", ACCEPTED)
    has_finished = f"{talk.peer.title()}Finished" in talk.actor.heard()
    finished_since = f"{talk.peer.title()}Finished" in since
    if shown := sorted(telling & talk.signs):
        what = "went on" if own.is_late else "finished the handshake"
        return Finding(False, f"{what}, and sent {shown[0]}; {expected}", ACCEPTED)
    if finished_since and own.change is not None and not own.validates:
        return Finding(False, f"finished the handshake; {expected}", ACCEPTED)
    if talk.outlasted or talk.interruption == NO_ANSWER:
        what = "finished the handshake" if finished_since else "did not abort"
        return Finding(False, f"{what}; {expected}", ACCEPTED, is_doubtful=True)
    if not (alert or talk.hung_up or talk.endpoint.peer_has_closed):
        why = talk.trouble or talk.interruption
        return Finding(None, f"it sent no alert, and it was we who gave up: {why}")
    would_stay = habits.lingers if talk.has_asked else habits.stays
    if has_finished and not telling and not would_stay:
        return Finding(None, "it ends valid connections in the same way: give --request")
    if own.make and "alert" in own.comment and not permitted:
        return Finding(True, "ended the connection")
    return Finding(False, "hung up without an alert", SILENT)
