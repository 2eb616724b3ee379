"""From what a prover said to a verdict on a claim. Every doubt ends in `unknown`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from tlsproof.catalogue.claims import Claim
from tlsproof.catalogue.theories import Binding
from tlsproof.errors import Status
from tlsproof.provers.base import LemmaResult, Undecided
from tlsproof.provers.traces import plain
from tlsproof.runner import _violations
from tlsproof.runner.evidence import Record
from tlsproof.runner.jobs import Job

Verdict = Literal["holds", "attack", "unknown"]


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    reason: str = ""
    refuted: bool = False
    """The verdict is unknown, but the prover showed the catalogue to be wrong."""
    lacks_power: bool = False
    """The verdict is unknown, since a power of the attacker is not shown."""


@dataclass(frozen=True)
class Problem:
    status: Status
    text: str


def judge(job: Job, binding: Binding, record: Record) -> Judgement:
    if record.problem:
        return Judgement("unknown", record.problem)
    results = {lemma: record.lemmas.get(lemma) for lemma in (binding.lemma, *binding.also)}
    for lemma, result in results.items():
        if result and result.outcome == "trace":
            return _judge_trace(job, binding, record, lemma)
    for name, helper in record.lemmas.items():
        if helper.helper and (helper.outcome != "no-trace" or not helper.universal):
            return Judgement("unknown", f"the helper lemma {name} is not proved")
    for lemma, result in results.items():
        if result is None:
            return Judgement("unknown", f"the theory has no lemma {lemma}")
        if result.outcome != "no-trace":
            reason = f"the prover did not decide {lemma}{_because(result)}"
            return Judgement("unknown", reason, lacks_power=result.lacks_power)
    return _judge_absence(job, binding, record)


def _judge_trace(job: Job, binding: Binding, record: Record, lemma: str) -> Judgement:
    claim = binding.claim
    standing = claim.expect == "holds" and claim.id not in job.falling
    if standing and any(b.lemma == lemma and b.claim.id in job.falling for b in job.bindings):
        return Judgement("unknown", f"{lemma} falls for the listed claims, and hides the others")
    # A counterexample to a lemma that decides one claim can be about no other.
    deciding = [b for b in job.theory.bindings.values() if lemma in (b.lemma, *b.also)]
    is_its_own = standing and len(deciding) == 1 and claim.property != "executable"
    if not is_its_own and not _shows(record.declarations.get(lemma, []), binding):
        reason = f"{lemma} has a trace, but one without '{binding.premise}'"
        return Judgement("unknown", reason, refuted=standing)
    if claim.property == "executable":
        return Judgement("holds")
    if job.theory.format > 1 and not _is_violated(job, claim, record, lemma):
        reason = f"{lemma} has a trace, but not one that makes this claim's sentence false"
        return Judgement("unknown", reason, refuted=True)
    return Judgement("attack", f"{lemma} has a counterexample")


def _is_violated(job: Job, claim: Claim, record: Record, lemma: str) -> bool:
    if not _violations.can_judge(claim):
        return True
    history = record.readings.history(lemma)
    if _violations.violates(history, claim):
        return True
    # A lemma may ask more than the judge sees. Its counterexample then counts for all its cells.
    bindings = job.theory.bindings.values()
    cells = (b.claim for b in bindings if lemma in (b.lemma, *b.also))
    judged = (cell for cell in cells if _violations.can_judge(cell))
    return claim.expect == "holds" and not any(_violations.violates(history, c) for c in judged)


def _because(result: LemmaResult | None) -> str:
    return f": {result.reason}" if result and result.reason else ""


def _judge_absence(job: Job, binding: Binding, record: Record) -> Judgement:
    claim, lemma = binding.claim, binding.lemma
    if claim.property == "executable":
        return Judgement("attack", "honest peers cannot finish")
    # Ruling out one attack is not a proof that there is none.
    if claim.expect == "attack":
        return Judgement("unknown", f"the expected attack {lemma} does not exist", refuted=True)
    if not all(record.lemmas[name].universal for name in (lemma, *binding.also)):
        return Judgement("unknown", f"{lemma} does not speak of all traces")
    if claim.id in job.falling:
        return Judgement("unknown", f"{lemma} does not fall", refuted=True)
    if unlisted := [name for name in record.restrictions if name not in job.theory.restrictions]:
        return Judgement("unknown", f"the catalogue does not list the restriction {unlisted[0]}")
    if job.theory.format > 1 and record.lacks:
        return Judgement("unknown", f"the model lacks a guard: {record.lacks[0]}")
    try:
        if binding.premise and job.guarded and not _shows(_reached(job, lemma, record), binding):
            reason = f"no witness reaches the premise of {lemma} with '{binding.premise}'"
            return Judgement("unknown", reason)
    except Undecided as error:
        return Judgement("unknown", f"{lemma}: {error}")
    return _judge_powers(job, binding, record)


def _judge_powers(job: Job, binding: Binding, record: Record) -> Judgement:
    """A proof against an attacker who lacks a power proves less than the claim says."""
    if job.guarded and job.defence is None and binding.premise:
        for power in job.theory.powers:
            result = record.lemmas.get(power)
            if result is None or result.outcome != "trace":
                reason = f"{power} does not show the attacker's power{_because(result)}"
                refuted = result is not None and result.outcome == "no-trace"
                return Judgement("unknown", reason, refuted, lacks_power=True)
    return Judgement("holds")


def _reached(job: Job, lemma: str, record: Record) -> list[str]:
    witnesses = job.theory.witnesses
    if record.derivable is not None:
        return record.derivable.get(lemma, [])
    if job.theory.format > 1 and job.theory.prover == "tamarin":
        return record.readings.reached(record.lemmas[lemma].statement, witnesses)
    return [words for witness in witnesses for words in record.declarations.get(witness, [])]


def _shows(declarations: Iterable[str], binding: Binding) -> bool:
    declared = [words.split() for words in declarations]
    return all(_is_among(declared, *words) for words in binding.premise_actions())


def _is_among(declared: list[list[str]], action: str, *wanted: str) -> bool:
    choices = [{plain(choice) for choice in word.split("|")} for word in wanted]
    return any(
        name == action and all(not choice.isdisjoint(constants) for choice in choices)
        for name, *constants in declared
    )


def problems(job: Job, binding: Binding, record: Record, judged: Judgement) -> Iterator[Problem]:
    """All that is not as the catalogue expects: the verdict, then the tightness guard."""
    expected = "attack" if binding.claim.id in job.falling else binding.claim.expect
    if judged.verdict == "unknown":
        status = Status.DISAGREEMENT if judged.refuted else Status.CANNOT_TELL
        yield Problem(status, f"{job.name}: {judged.reason}")
    elif judged.verdict != expected:
        yield Problem(Status.DISAGREEMENT, f"{job.name}: expected {expected}, but {judged.reason}")
    elif job.defence is None:
        for twin in binding.tight:
            outcome = record.lemmas[twin].outcome if twin in record.lemmas else "missing"
            if outcome == "no-trace":
                yield Problem(Status.DISAGREEMENT, f"{job.name}: not tight: {twin} has no trace")
            elif outcome != "trace":
                text = f"the twin {twin} is {outcome}{_because(record.lemmas.get(twin))}"
                yield Problem(Status.CANNOT_TELL, f"{job.name}: {text}")


def theory_problems(job: Job, record: Record) -> Iterator[Problem]:
    if job.defence or record.problem:
        return
    for name in record.false_helpers:
        advice = "mend it, or start the theory with #define WITHOUT_HELPERS"
        yield Problem(Status.DISAGREEMENT, f"{job.name}: the helper {name} is false: {advice}")
    in_use = job.theory.lemmas_in_use()
    for name, result in record.lemmas.items():
        if name not in in_use and not result.helper:
            yield Problem(Status.CANNOT_TELL, f"{job.name}: the lemma {name} is in no claim")
        elif name in job.theory.witnesses and result.outcome in ("no-trace", "undecided"):
            yield Problem(Status.CANNOT_TELL, f"{job.name}: the witness {name} has no trace")
