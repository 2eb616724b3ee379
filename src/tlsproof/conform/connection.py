"""Finds, in a prover's trace, the one connection that two honest sessions finish."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from tlsproof.conform import _updates
from tlsproof.conform.terms import NotComparable, parts, subterms, word
from tlsproof.provers.traces import Step, Term, Trace

ROLES = ("client", "server")
UPDATES = ("Updated", "Updates")
_RETRY_REQUESTS = ("hello_retry_request", "cookie_request", "ech_retry_request")
_CLEAR_MESSAGES = ("client_hello", "server_hello", *_RETRY_REQUESTS)
_SECRET_AT = {"Secret": 0, "Guards": 2, "Begins": 2}
HALVES = ("half", "client_keys", "server_keys")


@dataclass(frozen=True)
class Offer:
    """What a ClientHello lists, best first, and the group of its share."""

    groups: tuple[Term, ...]
    suites: tuple[Term, ...]
    methods: tuple[Term, ...]
    group: Term
    share: Term
    extension: Term

    @classmethod
    def of(cls, hello: Term) -> "Offer":
        _, *lists, group, share, extension = hello.args
        groups, suites, methods = lists if len(lists) == 3 else lists[0].args
        return cls(groups.args, suites.args, methods.args, group, share, extension)


@dataclass(frozen=True)
class Connection:
    keys: dict[tuple[str, str], Term]
    """By role and stage."""
    messages: list[tuple[Term | None, Term]]
    """In the order sent, each after the secret that protects it."""
    updates: list[tuple[Term, Term]]
    """A traffic secret, and the one that follows it."""
    exported: list[Term]
    generation_secrets: list[Term] = field(default_factory=list)
    """Those of an extended key update, and of the generation before it."""

    def terms(self) -> Iterator[Term]:
        return subterms([*(message for _, message in self.messages), *self.keys.values()])


def honest_connection(trace: Trace) -> Connection:
    """A prover may run more sessions than it needs, so the others are left aside."""
    keys = _agreeing_sessions(trace)
    held = set(keys.values())
    covered = set(subterms(held))
    sent = (
        part
        for step in trace
        for fact in step.conclusions
        if fact.symbol == "Out"
        for part in parts(fact.args[0])
    )
    messages: list[tuple[Term | None, Term]] = []
    for part in dict.fromkeys(sent):
        if part.symbol in _CLEAR_MESSAGES and (part in covered or _seals(part, covered)):
            messages.append((None, part))
        elif part.symbol == "protect" and _is_held(part.args[0], held):
            messages += ((part.args[0], message) for message in parts(part.args[1]))
    # Anyone can make up a retry request, so a trace may show the server's own too late.
    requests = [sent for sent in messages if sent[1].symbol in _RETRY_REQUESTS]
    others = [sent for sent in messages if sent not in requests]
    messages = others[:1] + requests + others[1:]
    if not messages or messages[0][1].symbol != "client_hello":
        raise NotComparable("the trace does not begin with a ClientHello that its keys cover")
    updates = _derived(trace, UPDATES, held)
    exports = _derived(trace, ("Exported", "Exports"), held)
    actions = (action for step in trace for action in step.actions)
    secrets = _updates.agreed(
        [a.args[_SECRET_AT[a.symbol]] for a in actions if a.symbol in _SECRET_AT]
    )
    messages = _updates.without_idle_updates(messages, secrets, trace)
    return Connection(keys, messages, updates, [value for _, value in exports], secrets)


def _seals(hello: Term, covered: set[Term]) -> bool:
    """Whether this is an outer hello, with the random and the key share of a covered inner one."""
    match hello.args:
        case (*_, share, Term("ech_outer", (*_, Term("protect", (_, Term(args=(random, *_))))))):
            return {random, share} <= covered
    return False


def _is_held(secret: Term, held: set[Term]) -> bool:
    return secret in held or (secret.symbol in HALVES and secret.args[-1] in held)


def _derived(trace: Trace, names: tuple[str, str], held: set[Term]) -> list[tuple[Term, Term]]:
    actions = (action for step in trace for action in step.actions if action.symbol in names)
    return list(dict.fromkeys((a.args[-2], a.args[-1]) for a in actions if a.args[-2] in held))


def _agreeing_sessions(trace: Trace) -> dict[tuple[str, str], Term]:
    keys: dict[tuple[str, str], dict[str, Term]] = defaultdict(dict)
    finished: dict[str, list[dict[str, Term]]] = defaultdict(list)
    for step in trace:
        for action in step.actions:
            if found := stage_key(step, action):
                session, role, stage, key = found
                keys[session, role][stage] = key
            elif action.symbol == "Complete":
                role = word(action.args[2])
                finished[role].append(keys[action.args[0].symbol, role])
            elif action.symbol == "Completes":
                role = word(action.args[0])
                finished[role].append(keys[step.name, role])
    for client in finished["client"]:
        for server in finished["server"]:
            if sum(server.get(stage) is key for stage, key in client.items()) > len(client) / 2:
                views = zip(ROLES, (client, server), strict=True)
                return {(role, stage): key for role, own in views for stage, key in own.items()}
    raise NotComparable("the trace has no client and server that finish on one transcript")


def stage_keys(trace: Trace) -> Iterator[tuple[str, str, str, Term]]:
    """What `stage_key` gives for each action that accepts one."""
    return filter(None, (stage_key(step, action) for step in trace for action in step.actions))


def stage_key(step: Step, action: Term) -> tuple[str, str, str, Term] | None:
    """The session, role, stage and key, if the action accepts one."""
    match action.symbol, action.args:
        case "Accept", (session, _, role, stage, _, key):
            return session.symbol, word(role), word(stage), key
        case "Holds", (role, stage, key, *_):
            return step.name, word(role), word(stage), key
    return None
