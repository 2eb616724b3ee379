"""Reading either prover's terms."""

import re
from collections.abc import Iterable, Iterator

from tlsproof.provers.traces import TUPLE, Term

_CONCATENATIONS = (TUPLE, "cat")
_ABSENT = ("none", "no_share")


class NotComparable(Exception):
    """The trace cannot be set beside the specification. The message says why."""


def word(term: Term) -> str:
    """A symbol without its quotes, its sort, or the number that tells its instances apart."""
    return re.sub(r"^(@\d+_|[~$])|[_.]\d+$", "", term.symbol).strip("'")


def is_absent(term: Term) -> bool:
    return word(term) in _ABSENT


def parts(term: Term) -> list[Term]:
    """The pieces of a concatenation, in order, without the absent ones."""
    if term.symbol in _CONCATENATIONS:
        return [part for arg in term.args for part in parts(arg)]
    return [] if is_absent(term) else [term]


def subterms(roots: Iterable[Term]) -> Iterator[Term]:
    """Each distinct subterm once, outermost and leftmost first."""
    seen: set[Term] = set()
    pending = list(roots)[::-1]
    while pending:
        term = pending.pop()
        if term not in seen:
            seen.add(term)
            yield term
            pending += reversed(term.args)
