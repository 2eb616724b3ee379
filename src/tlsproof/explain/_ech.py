"""The violations that a chart of Encrypted Client Hello can reach."""

from collections.abc import Callable

from tlsproof.conform.terms import word
from tlsproof.explain._means import Means
from tlsproof.provers.traces import Term, Trace


def outcome(claim_id: str, trace: Trace, means: Means) -> str | None:
    """None for a claim of another kind, and nothing if the trace stops short of a violation."""
    kind = claim_id.rpartition(".")[2]
    if kind not in _ENDINGS:
        return None
    return _ENDINGS[kind]([action for step in trace for action in step.actions], means)


def _last(actions: list[Term], *symbols: str) -> set[Term]:
    """The last argument of each action with one of these names."""
    return {action.args[-1] for action in actions if action.symbol in symbols}


def _named(actions: list[Term], means: Means) -> str:
    given = _last(actions, "NameKnown")
    known = {
        action.args[1] is action.args[0]
        for action in actions
        if action.symbol == "Hidden" and action.args[0] not in given and means.has(action.args[1])
    }
    what = "the inner name" if True in known else "the hash of the inner name's certificate"
    return f"The attacker has {what}." if known else ""


def _unconfirmed(actions: list[Term], _: Means) -> str:
    def accepted(role: str) -> set[Term]:
        decided = (a for a in actions if a.symbol == "Decides" and len(a.args) == 4)
        return {a.args[3] for a in decided if [*map(word, a.args[1:3])] == [role, "accepted"]}

    seen = accepted("client") | _last(actions, "SeesAcceptance")
    signalled = accepted("server") | _last(actions, "SignalsAcceptance")
    text = "Client sees ECH accepted in a ServerHello that no server made."
    return text if seen - signalled else ""


def _tampered(actions: list[Term], _: Means) -> str:
    foreign = _last(actions, "Opens") - _last(actions, "Sealed", "Seals")
    return "Server rebuilds an inner hello that no client made." if foreign else ""


def _probed(actions: list[Term], _: Means) -> str:
    foreign = _last(actions, "ChecksBinder") - _last(actions, "OffersPsk")
    return "Server checks the binder of a PSK that no client offered." if foreign else ""


def _stripped(actions: list[Term], _: Means) -> str:
    """The public name and its advice come last in Tamarin's actions, and first in ProVerif's."""
    given = {part for a in actions if a.symbol == "Advises" for part in (a.args, a.args[-2:])}
    heeded = (action.args for action in actions if action.symbol == "Heeds")
    is_forged = any(given.isdisjoint((args[:3], args[-2:])) for args in heeded)
    return "Client is told of a rejection of ECH that no server made." if is_forged else ""


def _stripped_early(actions: list[Term], _: Means) -> str:
    """A rejected client is ready to send data, and no server has given any advice."""
    verdicts = {word(action.args[1]) for action in actions if action.symbol == "Decides"}
    is_ready = "ech_rejected" in verdicts and _last(actions, "SendsData")
    is_ready = is_ready or _last(actions, "Reads")
    is_forged = is_ready and not _last(actions, "Advises")
    return "Client is told of a rejection of ECH that no server made." if is_forged else ""


_ENDINGS: dict[str, Callable[[list[Term], Means], str]] = {
    "name-secrecy": _named,
    "ech-key-stolen-later": _named,
    "ech-confirmed": _unconfirmed,
    "ech-intact": _tampered,
    "own-ticket": _probed,
    "ech-stripped": _stripped,
    "ech-before-finished": _stripped_early,
}
