"""Which honest session takes each step of a trace."""

from dataclasses import dataclass

from tlsproof.conform.connection import ROLES, stage_key
from tlsproof.conform.terms import subterms, word
from tlsproof.explain.wording import messages_in
from tlsproof.provers.traces import Step, Term, Trace

# ProVerif events whose first argument is the role of the process that raises them.
_OWN_EVENTS = ("Configured", "Holds", "Completes", "Computes", "Derives")


@dataclass(frozen=True)
class Session:
    role: str
    name: str
    """Tamarin's name for its random, or ProVerif's for its process."""


def transfers(step: Step, direction: str) -> list[Term]:
    """The messages that the step takes ("In") or sends ("Out")."""
    side = step.premises if direction == "In" else step.conclusions
    facts = (fact for fact in side if fact.symbol == direction)
    return [message for fact in facts for message in messages_in(fact.args[0])]


def sessions_of(trace: Trace) -> list[Session | None]:
    """One for each step. None stands for the attacker, the authority or a mere computation."""
    actions = [(step, action) for step in trace for action in step.actions if action.args]
    known = {
        action.args[0].symbol: Session(word(action.args[-1]), action.args[0].symbol)
        for _, action in actions
        if action.symbol == "Start"
    } or {
        step.name: Session(word(action.args[0]), step.name)
        for step, action in actions
        if action.symbol in _OWN_EVENTS and word(action.args[0]) in ROLES
    }
    found = [known.get(step.name) or _by_random(step, known) for step in trace]
    holders = {
        (session.role, accepted[3]): session
        for step, session in zip(trace, found, strict=True)
        for action in step.actions
        if session and (accepted := stage_key(step, action))
    }
    return [
        session or _by_key(step, trace, holders) for step, session in zip(trace, found, strict=True)
    ]


def _by_random(step: Step, known: dict[str, Session]) -> Session | None:
    """A Tamarin rule is named after its role, and its facts name the session."""
    facts = (*step.actions, *step.conclusions, *step.premises)
    named = (known[arg.symbol] for fact in facts for arg in fact.args if arg.symbol in known)
    return next((session for session in named if step.name.lower().startswith(session.role)), None)


def _by_key(step: Step, trace: Trace, holders: dict[tuple[str, Term], Session]) -> Session | None:
    """After the handshake ProVerif goes on in another process, under the session's keys."""
    flights = [m for d in ("In", "Out") for m in transfers(step, d) if m.symbol == "protect"]
    if not flights:
        return None
    sent = (m for other in trace if other.name == step.name for m in transfers(other, "Out"))
    bodies = (message.args[1].symbol for message in sent if message.symbol == "protect")
    role = "server" if "certificate_request" in bodies else "client"
    return holders.get((role, flights[0].args[0]))


def mentions(outer: Term, inner: Term) -> bool:
    return any(term is inner for term in subterms([outer]))
