"""Runs the provers' own terms with real cryptography, and compares them with the specification."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tlsproof._native import spec
from tlsproof.catalogue import Catalogue, patterns
from tlsproof.conform.compare import Comparison
from tlsproof.conform.connection import honest_connection
from tlsproof.conform.derivations import Check
from tlsproof.conform.terms import NotComparable
from tlsproof.errors import CannotTell, Status
from tlsproof.provers.traces import Trace
from tlsproof.conform.recorded import recorded_trace

NOT_SPECIFIED = "the specification does not run this mode"


@dataclass(frozen=True)
class Outcome:
    mode: str
    """As `protocol.mode`."""
    prover: str
    checks: list[Check] = field(default_factory=list)
    not_compared: str | None = None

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
    for mode in _select(catalogue, wanted):
        for prover in provers:
            if mode not in specified:
                yield Outcome(mode, prover, not_compared=NOT_SPECIFIED)
                continue
            try:
                trace = recorded_trace(catalogue, f"{mode}.both.executable", prover)
                yield Outcome(mode, prover, compare_trace(catalogue, mode, trace))
            except (CannotTell, NotComparable) as error:
                yield Outcome(mode, prover, not_compared=str(error))


def _select(catalogue: Catalogue, wanted: Sequence[str]) -> list[str]:
    chosen = set() if wanted else set(catalogue.modes)
    for pattern in wanted:
        found = patterns.matching(pattern, catalogue.modes)
        if not found:
            raise patterns.no_such("mode", pattern, catalogue.modes)
        chosen.update(found)
    return [mode for mode in catalogue.modes if mode in chosen]


def status(outcomes: Sequence[Outcome]) -> Status:
    if any(outcome.mismatches for outcome in outcomes):
        return Status.DISAGREEMENT
    due = [outcome for outcome in outcomes if outcome.not_compared != NOT_SPECIFIED]
    complete = due and all(outcome.checks for outcome in due)
    return Status.AS_EXPECTED if complete else Status.CANNOT_TELL
