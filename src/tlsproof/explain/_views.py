"""The violations of claims on what QUIC's ends believe of their connection."""

from collections.abc import Iterator
from itertools import combinations

from tlsproof.explain.attacker import LanedSteps
from tlsproof.provers.traces import TUPLE, Term

KINDS = ("transport", "first-data-transport", "replay-id")
_FIELDS = (
    "the original destination id",
    "the Retry packet",
    "the client's id",
    "the server's id",
    "the application protocol",
    "the client's parameters",
    "the server's parameters",
)


def _fields(view: Term) -> list[Term]:
    return (
        [view.args[0], *_fields(view.args[1])] if view.symbol == TUPLE else [*view.args] or [view]
    )


def disagreements(steps: LanedSteps, kind: str) -> Iterator[str]:
    """Between two servers for a replay, and otherwise between a client and a server."""
    views = {
        lane: _fields(action.args[-1])
        for step, lane in steps
        for action in step.actions
        if lane and action.symbol in ("Transport", "Transports")
    }
    for one, other in combinations(sorted(views), 2):
        are_servers = one.startswith("Server")
        if other.startswith("Server") and are_servers == (kind == "replay-id"):
            pairs = zip(_FIELDS, views[one], views[other], strict=True)
            if differing := [name for name, ours, theirs in pairs if ours is not theirs]:
                yield f"{one} and {other} disagree on {', '.join(differing)}."
