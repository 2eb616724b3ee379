"""What a chart shows, in its order and still in the trace's terms, so that it can be checked."""

from collections.abc import Iterator
from dataclasses import dataclass

from tlsproof.conform.terms import parts, subterms, word
from tlsproof.explain._means import Means
from tlsproof.provers.traces import Term, Trace

ATTACKER = "Attacker"
_PUBLISHED = ("_public", "_ciphertext", "hybrid", "certificate", "credential", "sentinel")


@dataclass(frozen=True)
class Note:
    """A remark, or else a key that the lane comes to hold."""

    lane: str
    text: str = ""
    key: Term | None = None
    gives: tuple[Term, ...] = ()
    """The secrets that the attacker has from here on."""
    breaks_records: bool = False


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    text: str
    detail: str
    message: Term
    """For application data, its key."""
    is_data: bool = False


Story = list[Note | Arrow]


def is_tamarins(trace: Trace) -> bool:
    return any(action.symbol in ("Start", "Assumed") for step in trace for action in step.actions)


def replay(story: Story, trace: Trace) -> tuple[Means, list[str]]:
    """What the attacker has at the end, and each step that it takes without the means."""
    means = Means(_attackers_names(trace), has_markers=is_tamarins(trace))
    for public in _published(trace):
        means.learn(public)
    faults = []
    for item in story:
        if isinstance(item, Note):
            means.breaks_records |= item.breaks_records
            for secret in item.gives:
                means.learn(secret)
            if item.lane == ATTACKER and item.key and not means.has(item.key):
                faults.append("the attacker knows a key before it has the secrets for it")
        elif item.source == ATTACKER and not means.has(item.message):
            faults.append(f"the attacker sends {item.text} before it has the secrets for it")
        elif not item.is_data:
            means.learn(item.message)
    return means, faults


def _attackers_names(trace: Trace) -> set[Term]:
    """Tamarin's fresh names that first occur in an input."""
    own: set[Term] = set()
    seen: set[Term] = set()
    for step in trace:
        inputs = [fact for fact in step.premises if fact.symbol == "In"]
        own.update(t for t in subterms(inputs) if t.symbol[0] == "~" and t not in seen)
        seen.update(subterms((*step.premises, *step.actions, *step.conclusions)))
    return own


def _published(trace: Trace) -> Iterator[Term]:
    """Public keys, certificates, randoms and requests' contexts that travel outside any message."""
    outputs = (f.args[0] for step in trace for f in step.conclusions if f.symbol == "Out")
    for pieces in map(parts, outputs):
        if pieces and pieces[0].symbol.endswith("_public"):  # A delegated key, with its signature.
            yield from (piece for piece in pieces if piece.symbol == "signature")
        yield from (p for p in pieces if p.symbol.endswith(_PUBLISHED) or _is_nonce(p))


def _is_nonce(term: Term) -> bool:
    return "random" in word(term) or word(term).endswith("_context")
