"""Traces as either prover gives them, in one form.

A term repeats the whole transcript in every key, so it is exponentially larger as a tree than as a
graph. Equal terms are therefore one object, in memory and on disk.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

TUPLE = "pair"


@dataclass(frozen=True, eq=False, slots=True)
class Term:
    symbol: str
    args: tuple["Term", ...] = ()

    def show(self, depth: int = 4) -> str:
        if not self.args:
            return self.symbol
        inner = ", ".join(arg.show(depth - 1) for arg in self.args) if depth else "…"
        return f"{self.symbol}({inner})"

    def __repr__(self) -> str:
        return self.show()


class Terms:
    """Makes each distinct term once, so that `is` compares terms."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, tuple[Term, ...]], Term] = {}

    def make(self, symbol: str, args: Iterable[Term] = ()) -> Term:
        key = (symbol, tuple(args))
        if key not in self._made:
            self._made[key] = Term(*key)
        return self._made[key]


@dataclass(frozen=True)
class Step:
    """A Tamarin rule instance, or one input, output or event of a ProVerif process.

    Facts are terms too: `In(m)` is a premise and `Out(m)` a conclusion.
    """

    name: str
    premises: tuple[Term, ...] = ()
    actions: tuple[Term, ...] = ()
    conclusions: tuple[Term, ...] = ()


Trace = list[Step]


def plain(constant: str) -> str:
    """A constant's spelling, whichever prover wrote it."""
    return constant.strip("'").replace("-", "_")


def declarations(trace: Trace) -> list[str]:
    """Each action, as its name and the constants among its arguments."""

    def words(action: Term) -> Iterator[str]:
        yield action.symbol
        yield from (plain(a.symbol) for a in action.args if not a.args and a.symbol[0] not in "~$")

    return sorted({" ".join(words(action)) for step in trace for action in step.actions})


def pack(traces: dict[str, Trace]) -> dict[str, Any]:
    numbers: dict[Term, int] = {}
    table: list[list[str | int]] = []

    def number(term: Term) -> int:
        if term not in numbers:
            row: list[str | int] = [term.symbol, *map(number, term.args)]
            numbers[term] = len(table)
            table.append(row)
        return numbers[term]

    def step_row(step: Step) -> list[object]:
        groups = (step.premises, step.actions, step.conclusions)
        return [step.name, *([number(fact) for fact in facts] for facts in groups)]

    steps = {lemma: [step_row(step) for step in trace] for lemma, trace in traces.items()}
    return {"terms": table, "traces": steps}


def unpack(packed: dict[str, Any]) -> dict[str, Trace]:
    terms: list[Term] = []
    for symbol, *args in packed["terms"]:
        terms.append(Term(symbol, tuple(terms[arg] for arg in args)))
    return {
        lemma: [
            Step(name, *(tuple(terms[fact] for fact in facts) for facts in groups))
            for name, *groups in steps
        ]
        for lemma, steps in packed["traces"].items()
    }
