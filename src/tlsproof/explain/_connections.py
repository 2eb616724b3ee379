"""Whose step it is after the handshake, where extended key updates go on in ProVerif processes of
their own, and on connections that are assumed and so have no hello."""

from collections.abc import Iterator

from tlsproof.conform.terms import subterms, word
from tlsproof.provers.traces import Step, Term, Trace

_PEER = {"client": "server", "server": "client"}
_SENDERS = {"c_ap_traffic": "client", "s_ap_traffic": "server"}


def assumed_ends(trace: Trace) -> Iterator[tuple[str, str]]:
    """The role and name of each session that Tamarin starts without a handshake."""
    for step in trace:
        if any(action.symbol == "Assumed" for action in step.actions):
            yield from ((word(end.args[1]), end.args[0].symbol) for end in step.conclusions)


def process_ends(trace: Trace) -> dict[str, tuple[str, Term]]:
    """For each of ProVerif's processes that works on a generation, its role and the first main
    secret of its connection."""
    connections = _connections(trace)
    if not connections:
        return {}
    processes: dict[str, list[Step]] = {}
    for step in trace:
        processes.setdefault(step.name, []).append(step)
    ends = {}
    for name, steps in processes.items():
        if role := next((role for step in steps for role in _roles(step)), None):
            facts = (f for step in steps for f in (*step.actions, *step.conclusions))
            marks = (connections[term] for term in subterms(facts) if term in connections)
            # Assumed connections have one first transcript, so a signature on it fits any of them.
            ends[name] = role, next(marks, next(iter(connections.values())))
    return ends


def _connections(trace: Trace) -> dict[Term, Term]:
    """The first main secret, by each main secret and transcript hash of its connection."""
    actions = [action for step in trace for action in step.actions]
    firsts = [a.args[0] for a in actions if a.symbol == "Assumes"]
    firsts += [a.args[1] for a in actions if a.symbol == "Begins" and len(a.args) == 5]
    found = {main: main for main in firsts}
    for action in actions if found else ():
        match action.symbol, action.args:
            case "Holds", (_, _, Term(args=(main, _, covered)), *_) if main in found:
                found[covered] = main
            case "Enters", (_, Term(args=(_, _, main, salt, chained, _))):
                found[main] = found[chained] = found[salt.args[0]]
    return found


def _roles(step: Step) -> Iterator[str]:
    for action in step.actions:
        match action.symbol, action.args:
            case (("Requests" | "Enters"), (role, _)) | ("Vouches", (_, role, _, _, _)):
                yield word(role)
            case "Verifies", (_, prover, *_):
                yield _PEER[word(prover)]
            case "Refuses", _:
                yield "server"
    for fact in step.conclusions:
        match fact.args:
            case (Term("protect", (Term(args=(_, label, _)), Term("key_update_response"))),):
                yield _SENDERS[label.symbol]


def without_idle_requests(trace: Trace) -> Trace:
    """A prover may start updates that nobody answers or builds on."""
    idle = set()
    for step in trace:
        for fact in step.conclusions:
            match fact.args:
                case (Term("protect", (_, Term("key_update_request", (_, share)))),):
                    idle.add(share)
    if not idle:
        return trace
    inputs = (fact for step in trace for fact in step.premises if fact.symbol == "In")
    entries = (a for step in trace for a in step.actions if a.symbol in ("Enters", "Generation"))
    idle -= {*subterms([*inputs, *entries])}
    return [step for step in trace if idle.isdisjoint(subterms(step.conclusions))]
