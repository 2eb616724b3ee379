"""Runs the provers' own terms with real cryptography, and compares them with the specification."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from tlsproof._native import spec
from tlsproof.catalogue import Catalogue, patterns
from tlsproof.conform.compare import Comparison
from tlsproof.conform.connection import honest_connection
from tlsproof.conform.derivations import Check
from tlsproof.conform.recorded import recorded_trace
from tlsproof.conform.terms import NotComparable
from tlsproof.errors import CannotTell, Status
from tlsproof.provers.traces import Trace

NOT_SPECIFIED = "the specification does not run this mode"


@dataclass(frozen=True)
class Outcome:
    mode: str
    """As `protocol.mode`."""
    prover: str
    checks: list[Check] = field(default_factory=list)
    not_compared: str | None = None
    is_due: bool = True
    """False where there is nothing to compare: no specification, or a model declared open."""

    @property
    def mismatches(self) -> list[Check]:
        return [check for check in self.checks if not check.ok]

    def as_json(self) -> dict[str, object]:
        protocol, _, mode = self.mode.partition(".")
        return {
            "protocol": protocol,
            "mode": mode,
            "prover": self.prover,
            "compared": len(self.checks),
            "mismatched": len(self.mismatches),
            "not_compared": self.not_compared,
            "values": [check.name for check in self.checks],
            "mismatches": [
                {
                    "value": check.name,
                    "cause": check.cause or None,
                    "model": check.model.hex(),
                    "specification": check.specification.hex(),
                }
                for check in self.mismatches
            ],
        }


def compare_trace(catalogue: Catalogue, mode: str, trace: Trace) -> list[Check]:
    """Raises `NotComparable` rather than pass over anything."""
    [specified] = (known for known in spec.modes() if known["name"] == mode)
    return Comparison(specified, catalogue.modes[mode].stages, honest_connection(trace)).checks


def run(catalogue: Catalogue, wanted: Sequence[str], provers: Sequence[str]) -> Iterator[Outcome]:
    specified = {mode["name"] for mode in spec.modes()}
    for mode in select_modes(wanted or ["*"], catalogue.modes):
        for prover in provers:
            if mode not in specified:
                yield Outcome(mode, prover, not_compared=NOT_SPECIFIED, is_due=False)
                continue
            claim = f"{mode}.both.executable"
            if reason := catalogue.open[claim].get(prover):
                yield Outcome(mode, prover, not_compared=f"open: {reason}", is_due=False)
                continue
            try:
                trace = recorded_trace(catalogue, claim, prover)
                yield Outcome(mode, prover, compare_trace(catalogue, mode, trace))
            except (CannotTell, NotComparable) as error:
                yield Outcome(mode, prover, not_compared=str(error))


def select_modes(wanted: Sequence[str], known: Collection[str]) -> list[str]:
    for pattern in wanted:
        if not patterns.matching(pattern, known):
            raise patterns.no_such("mode", pattern, known)
    return patterns.select(wanted, known)


def status(outcomes: Sequence[Outcome]) -> Status:
    if any(outcome.mismatches for outcome in outcomes):
        return Status.DISAGREEMENT
    due = [outcome for outcome in outcomes if outcome.is_due]
    complete = due and all(outcome.checks for outcome in due)
    return Status.AS_EXPECTED if complete else Status.CANNOT_TELL
