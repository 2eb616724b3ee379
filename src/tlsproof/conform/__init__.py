"""Runs the provers' own terms with real cryptography, and compares them with the specification."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from tlsproof._native import spec
from tlsproof.catalogue import Catalogue, patterns
from tlsproof.conform import _tls12, coverage
from tlsproof.conform.compare import Comparison
from tlsproof.conform.connection import honest_connection
from tlsproof.conform.derivations import Check
from tlsproof.conform.recorded import recorded_trace
from tlsproof.conform.terms import NotComparable
from tlsproof.errors import CannotTell, Status
from tlsproof.provers.traces import Trace

NOT_SPECIFIED = "the specification does not run this mode"
NOT_MODELLED = "the catalogue has no model of it"


@dataclass(frozen=True)
class Outcome:
    mode: str
    """As `protocol.mode`."""
    prover: str
    checks: list[Check] = field(default_factory=list)
    not_compared: str | None = None
    is_due: bool = True
    """False where there is nothing to compare: no specification, no model, or an open one."""
    model: str | None = None
    """The mode of the catalogue whose trace was used."""

    @property
    def mismatches(self) -> list[Check]:
        return [check for check in self.checks if not check.ok]

    def as_json(self) -> dict[str, object]:
        protocol, _, mode = self.mode.partition(".")
        return {
            "protocol": protocol,
            "mode": mode,
            "prover": self.prover,
            "model": self.model,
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
    if mode == _tls12.MODE:
        return _tls12.compare(trace)
    specified = {known["name"]: known for known in spec.modes()}
    model = coverage.modelled_as(catalogue, mode) or mode
    other = None if model == mode else specified[model]
    stages = catalogue.modes[model].stages
    return Comparison(specified[mode], stages, honest_connection(trace), other).checks


def run(catalogue: Catalogue, wanted: Sequence[str], provers: Sequence[str]) -> Iterator[Outcome]:
    """An outcome for every mode of the specification or the catalogue, compared or not."""
    for mode in select_modes(wanted or ["*"], coverage.all_modes(catalogue)):
        yield from (_outcome(catalogue, mode, prover) for prover in provers)


def _outcome(catalogue: Catalogue, mode: str, prover: str) -> Outcome:
    model = coverage.modelled_as(catalogue, mode)
    claim = f"{model}.both.executable"
    if mode != _tls12.MODE and all(known["name"] != mode for known in spec.modes()):
        excuse = NOT_SPECIFIED
    elif model is None:
        excuse = NOT_MODELLED
    elif prover in catalogue.open[claim]:
        excuse = f"open: {catalogue.open[claim][prover]}"
    elif claim in catalogue.claims and prover not in catalogue.deciders[claim]:
        excuse = NOT_MODELLED
    else:
        try:
            trace = recorded_trace(catalogue, claim, prover)
            return Outcome(mode, prover, compare_trace(catalogue, mode, trace), model=model)
        except (CannotTell, NotComparable) as error:
            return Outcome(mode, prover, not_compared=str(error), model=model)
    return Outcome(mode, prover, not_compared=excuse, is_due=False, model=model)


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
