"""Which honest session takes each step of a trace."""

from collections.abc import Iterator
from dataclasses import dataclass

from tlsproof.conform.connection import ROLES, stage_keys
from tlsproof.conform.terms import subterms, word
from tlsproof.explain._connections import assumed_ends, process_ends
from tlsproof.explain.wording import messages_in
from tlsproof.provers.traces import Step, Term, Trace

# ProVerif events whose first argument is the role of the process that raises them.
_OWN_EVENTS = ("Configured", "Holds", "Completes", "Computes", "Derives")
_WAYS = ("In", "Out")
_ROLE_BY_HELLO = {
    ("Out", "client_hello"): "client",
    ("Out", "client_hello12"): "client",
    ("In", "client_hello12"): "server",
    ("In", "server_hello"): "client",
    ("In", "client_hello"): "server",
    ("Out", "server_hello"): "server",
}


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
    started = {
        action.args[0].symbol: Session(word(action.args[-1]), action.args[0].symbol)
        for step in trace
        for action in step.actions
        if action.symbol == "Start"
    }
    started |= {name: Session(role, name) for role, name in assumed_ends(trace)}
    found = [_by_random(step, started) for step in trace] if started else [*_by_process(trace)]
    holders = {
        (session.role, key): session
        for step, session in zip(trace, found, strict=True)
        for *_, key in stage_keys([step])
        if session
    }
    ends = process_ends(trace)
    by_main = {(role, key.args[0]): own for (role, key), own in holders.items() if key.args}
    later: dict[str, Session | None] = {}
    for index, step in enumerate(trace):
        if end := ends.get(step.name):
            mains = [*dict.fromkeys(main for _, main in ends.values())]
            found[index] = by_main.get(end) or Session(end[0], f"assumed {mains.index(end[1])}")
        elif not found[index] and _speaks(step):
            found[index] = later[step.name] = _by_key(step, trace, holders)
        elif not found[index] and any(a.symbol in ("AcceptsLate", "Reads") for a in step.actions):
            found[index] = later.get(step.name)
    return found


def _by_random(step: Step, known: dict[str, Session]) -> Session | None:
    """A Tamarin rule is named after its role or `Either`, and its facts name the session."""
    named = (known[a.symbol] for fact in facts_of(step) for a in fact.args if a.symbol in known)
    rule = step.name.lower()
    return next((each for each in named if rule.startswith((each.role, "either"))), None)


def _by_process(trace: Trace) -> Iterator[Session | None]:
    """ProVerif may give one name to copies of different processes, a client's and a server's."""
    # Without hellos, only a session's later events tell its role.
    has_hellos = any(
        m.symbol == "client_hello" for step in trace for d in _WAYS for m in transfers(step, d)
    )
    later = () if has_hellos else reversed(trace)
    roles = {step.name: role for step in later if (role := _own_role(step))}
    for step in trace:
        if role := _own_role(step):
            roles[step.name] = role
        is_outside = any(action.symbol in ("Compromised", "Lost") for action in step.actions)
        known = step.name in roles and not is_outside and (step.actions or _speaks(step))
        yield Session(roles[step.name], step.name) if known else None


def _speaks(step: Step) -> bool:
    return bool(transfers(step, "In") or transfers(step, "Out"))


def _own_role(step: Step) -> str | None:
    for action in step.actions:
        if action.symbol in _OWN_EVENTS and word(action.args[0]) in ROLES:
            return word(action.args[0])
    hellos = ((d, m.symbol) for d in _WAYS for m in transfers(step, d))
    roles = {_ROLE_BY_HELLO[hello] for hello in hellos if hello in _ROLE_BY_HELLO}
    # A judge is shown both hellos.
    return roles.pop() if len(roles) == 1 else None


def _by_key(step: Step, trace: Trace, holders: dict[tuple[str, Term], Session]) -> Session | None:
    """After the handshake ProVerif goes on in another process, under the session's keys."""
    flights = [m for d in _WAYS for m in transfers(step, d) if m.symbol == "protect"]
    if not flights:
        return None
    sent = (m for other in trace if other.name == step.name for m in transfers(other, "Out"))
    bodies = {message.args[1].symbol for message in sent if message.symbol == "protect"}
    reads = any(a.symbol == "Reads" for s in trace if s.name == step.name for a in s.actions)
    role = "server" if reads or bodies & {"certificate_request", "new_session_ticket"} else "client"
    return holders.get((role, flights[0].args[0]))


def without_idle_hellos(trace: Trace) -> Trace:
    """A prover may start clients that it has no use for. The first is kept if all are such."""
    steps = list(zip(trace, sessions_of(trace), strict=True))
    hellos = [
        (session, message)
        for step, session in steps
        for message in transfers(step, "Out")
        if message.symbol == "client_hello"
    ]
    idle = [hello.args[0] for session, hello in hellos if not _is_used(hello, session, steps)]
    if len(idle) == len(hellos):
        idle = idle[1:]
    return (
        [step for step in trace if set(idle).isdisjoint(subterms(facts_of(step)))]
        if idle
        else trace
    )


def _is_used(hello: Term, sender: Session | None, steps: list[tuple[Step, Session | None]]) -> bool:
    """Whether its fresh values reach another session or a key that the attacker wants, or its
    sender goes on with them after an answer."""
    is_answered = False
    using: list[Term] = []
    for step, session in steps:
        is_answered |= session == sender and bool(transfers(step, "In"))
        if session not in (sender, None) or is_answered or step.name == "attacker":
            using += facts_of(step)
    fresh = {hello.args[0], *(part for part in hello.args[-2:] if part.args)}
    return not fresh.isdisjoint(subterms(using))


def facts_of(step: Step) -> tuple[Term, ...]:
    return (*step.actions, *step.conclusions, *step.premises)


def mentions(outer: Term, inner: Term) -> bool:
    return inner in subterms([outer])
