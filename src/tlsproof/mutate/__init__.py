"""The fifth guard: faults made by rule must each make a claim fall, or have a stated reason."""

import hashlib
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from tlsproof.catalogue import Catalogue, patterns
from tlsproof.catalogue.theories import Binding, Theory
from tlsproof.errors import CannotTell, Status
from tlsproof.mutate import _outcomes, _proverif_rules, _tamarin_rules
from tlsproof.mutate._fault import Fault
from tlsproof.mutate._outcomes import Mutant, Recording
from tlsproof.mutate._trial import Trial
from tlsproof.provers import BY_NAME
from tlsproof.provers.base import Undecided
from tlsproof.runner import evidence, jobs, sources, verdicts
from tlsproof.runner._run import Run
from tlsproof.runner.pool import Pool, stopped_by_signals
from tlsproof.runner.processes import Limits
from tlsproof.terminal import notice

__all__ = ["Mutant", "recorded", "run", "status"]

_RULES: dict[str, Callable[[dict[str, str], Theory], list[Fault]]] = {
    "tamarin": _tamarin_rules.faults,
    "proverif": _proverif_rules.faults,
}


def run(
    catalogue: Catalogue,
    wanted: Sequence[str],
    provers: Sequence[str],
    pool: Pool,
    sample: int | None = None,
) -> list[Mutant]:
    """A pattern names modes or claims, and so their theories, or else mutants."""
    stop = threading.Event()
    mutants: list[Mutant] = []
    with stopped_by_signals(stop):
        for theory in (t for t in catalogue.theories if t.prover in provers):
            if _holding(catalogue, theory) and _may_concern(theory, wanted):
                faults = _faults(catalogue, theory)
                chosen = _sampled([i for i in faults if _is_wanted(theory, i, wanted)], sample)
                mutants += _mutate(catalogue, theory, {i: faults[i] for i in chosen}, pool, stop)
    if not mutants:
        raise CannotTell(f"no rule makes a mutant that matches {' '.join(wanted) or 'a claim'}")
    return _outcomes.with_reasons(catalogue.root, mutants)


def recorded(catalogue: Catalogue, wanted: Sequence[str], provers: Sequence[str]) -> list[Mutant]:
    mutants: list[Mutant] = []
    for theory in catalogue.theories:
        path = _outcomes.path_of(catalogue.root, theory)
        if theory.prover in provers and path.exists():
            recording = _outcomes.read(path)
            stale = not _is_current(catalogue, theory, recording)
            chosen = (m for m in recording.mutants if _is_wanted(theory, m.id, wanted))
            mutants += (mutant.model_copy(update={"stale": stale}) for mutant in chosen)
    return _outcomes.with_reasons(catalogue.root, mutants)


def status(mutants: Sequence[Mutant]) -> Status:
    unexplained = {mutant.outcome for mutant in mutants if not mutant.explained}
    if "survived" in unexplained or any(mutant.stale for mutant in mutants):
        return Status.DISAGREEMENT
    return Status.CANNOT_TELL if "unknown" in unexplained or not mutants else Status.AS_EXPECTED


def _faults(catalogue: Catalogue, theory: Theory) -> dict[str, Fault]:
    try:
        made = _RULES[theory.prover](sources.texts(_read(catalogue, theory)), theory)
    except Undecided as error:
        raise CannotTell(f"{theory.file}: {error}") from error
    # A mode's further theories have the same sites as its main one.
    where = "" if _main_modes(theory) else f".in-{PurePosixPath(theory.file).stem}"
    return {f"{_mode(theory)}.{theory.prover}.{f.rule}.{f.site}{where}": f for f in made}


def _sampled(ids: list[str], size: int | None) -> list[str]:
    """By the hash of the id, so that nobody picks them and a larger sample contains a smaller."""
    drawn = sorted(ids, key=lambda id_: hashlib.sha256(id_.encode()).digest())[:size]
    return [id_ for id_ in ids if id_ in drawn]


def _mutate(
    catalogue: Catalogue,
    theory: Theory,
    faults: dict[str, Fault],
    pool: Pool,
    stop: threading.Event,
) -> list[Mutant]:
    if not faults:
        return []
    inputs, mode = _read(catalogue, theory), _mode(theory)
    version = BY_NAME[theory.prover].TOOL.require()
    trial = Trial(theory, _holding(catalogue, theory), inputs, version, pool.limits, stop)
    _require_sound_start(catalogue, trial)

    def decide(id_: str) -> Mutant:
        fault, began = faults[id_], time.monotonic()
        outcome, by, reason = trial.run(fault)
        notice(f"{id_}: {outcome}{f' by {by}' if by else ''} ({time.monotonic() - began:.0f} s)")
        return Mutant(
            id=id_,
            mode=mode,
            prover=theory.prover,
            rule=fault.rule,
            description=fault.description,
            outcome=outcome,
            by=by,
            reason=reason,
        )

    started = time.monotonic()
    with ThreadPoolExecutor(pool.workers) as executor:
        mutants = [*executor.map(decide, faults)]
    if stop.is_set():
        raise CannotTell("interrupted")
    if pool.record:
        _record(catalogue, trial, mutants, time.monotonic() - started)
    return mutants


def _require_sound_start(catalogue: Catalogue, trial: Trial) -> None:
    """A claim that is false already would kill every mutant."""
    theory = trial.theory
    job = jobs.Job(theory, trial.bindings)
    try:
        record = evidence.read_current(catalogue.root, job)
    except CannotTell:
        record = None
    if record is None or not all(evidence.covers(record, b) for b in trial.bindings):
        notice(f"{job.name} has no current evidence, so it is proved first")
        record = Run(job, trial.version, Limits(), trial.stop).on(lambda: trial.sources)
    for binding in trial.bindings:
        judged = verdicts.judge(job, binding, record)
        if judged.verdict != "holds":
            raise CannotTell(f"{binding.claim.id} does not hold as it is: {judged.reason}")


def _record(catalogue: Catalogue, trial: Trial, mutants: list[Mutant], seconds: float) -> None:
    """A run of some of a theory's mutants keeps the others' outcomes, if they are current."""
    path = _outcomes.path_of(catalogue.root, trial.theory)
    earlier = _outcomes.read(path) if path.exists() else None
    if earlier and _is_current(catalogue, trial.theory, earlier):
        merged = {mutant.id: mutant for mutant in [*earlier.mutants, *mutants]}
        seconds += earlier.seconds if len(merged) > len(mutants) else 0
        mutants = [*merged.values()]
    recording = Recording(
        version=trial.version,
        inputs=sources.digests(trial.sources),
        claims=_digest(trial.bindings),
        seconds=round(seconds),
        mutants=mutants,
    )
    _outcomes.write(path, recording)


def _is_current(catalogue: Catalogue, theory: Theory, recording: Recording) -> bool:
    inputs = sources.digests(_read(catalogue, theory))
    return (recording.inputs, recording.claims) == (inputs, _digest(_holding(catalogue, theory)))


def _read(catalogue: Catalogue, theory: Theory) -> dict[str, bytes]:
    try:
        return sources.read(catalogue.root, theory)
    except Undecided as error:
        raise CannotTell(f"{theory.file}: {error}") from error


def _holding(catalogue: Catalogue, theory: Theory) -> tuple[Binding, ...]:
    bindings = (theory.bindings[id_] for id_ in jobs.decidable(catalogue, theory))
    return tuple(binding for binding in bindings if binding.claim.expect == "holds")


def _digest(bindings: Sequence[Binding]) -> str:
    return hashlib.sha256(
        " ".join(sorted(map(evidence.claim_digest, bindings))).encode()
    ).hexdigest()


def _main_modes(theory: Theory) -> list[str]:
    claims = (binding.claim for binding in theory.bindings.values())
    return [claim.mode_id for claim in claims if claim.property == "executable"]


def _mode(theory: Theory) -> str:
    return next(iter(_main_modes(theory)), next(iter(theory.bindings.values())).claim.mode_id)


def _names_theory(theory: Theory, pattern: str) -> bool:
    """A whole mode's name does not stand for the longer names that begin with it."""
    modes = {binding.claim.mode_id for binding in theory.bindings.values()}
    is_mode = pattern.count(".") == 1 and not {*pattern} & {*"*?["}
    return pattern in modes if is_mode else bool(patterns.matching(pattern, theory.bindings))


def _may_concern(theory: Theory, wanted: Sequence[str]) -> bool:
    own = f"{_mode(theory)}.{theory.prover}"
    return not wanted or any(
        _names_theory(theory, pattern) or pattern.startswith("*") or pattern.startswith(own)
        for pattern in wanted
    )


def _is_wanted(theory: Theory, id_: str, wanted: Sequence[str]) -> bool:
    return not wanted or any(
        _names_theory(theory, p) or fnmatchcase(id_, p) or id_.startswith(f"{p}.") for p in wanted
    )
