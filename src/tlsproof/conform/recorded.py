"""The trace that a prover recorded for a claim."""

from functools import lru_cache
from pathlib import Path

from tlsproof.catalogue import Catalogue
from tlsproof.catalogue.theories import Theory
from tlsproof.errors import CannotTell
from tlsproof.provers.traces import Trace
from tlsproof.runner import evidence
from tlsproof.runner.jobs import Job, job_without


def recorded_trace(
    catalogue: Catalogue, claim_id: str, prover: str, without: str | None = None
) -> Trace:
    """Raises `CannotTell` unless there is one, and it is about today's model."""
    theory = catalogue.deciders[claim_id].get(prover)
    if theory is None or claim_id not in theory.bindings:
        raise CannotTell(catalogue.open[claim_id].get(prover, "this prover has no model of it"))
    off = job_without(catalogue, theory, without, ()).off if without else ()
    traces = _current_traces(catalogue.root, theory, off)
    binding = theory.bindings[claim_id]
    for lemma in (binding.lemma, *binding.also):
        if lemma in traces:
            return traces[lemma]
    raise CannotTell(f"the evidence has no trace of {binding.lemma}")


@lru_cache(maxsize=8)
def _current_traces(root: Path, theory: Theory, off: tuple[str, ...]) -> dict[str, Trace]:
    job = Job(theory, (), off[0] if off else None, off)
    if reason := evidence.staleness(root, job, evidence.read(root, job)):
        raise CannotTell(f"the evidence is stale: {reason}")
    return evidence.read_traces(root, job)
