"""Runs a theory's claims on one mutant, until the first of them falls."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from tlsproof.catalogue.theories import Binding, Theory
from tlsproof.errors import Status
from tlsproof.mutate._fault import Fault
from tlsproof.mutate._outcomes import Outcome
from tlsproof.provers import tamarin
from tlsproof.runner import verdicts
from tlsproof.runner._run import Run
from tlsproof.runner.evidence import Record
from tlsproof.runner.jobs import Job
from tlsproof.runner.processes import Limits

# The claims to try first, by a glob over rule.site. A wrong guess costs only time.
_SUSPECTS = (
    ("same-label.*", "*.key-independence"),
    ("*.[sS]ignal-*", "*.ech-confirmed"),
    ("*.accepting_hello-*", "*.ech-confirmed"),
    ("in-clear.OuterHello*", "*.name-secrecy"),
    ("*.ToUpdate-*", "*.one-history"),
    ("*.UpdatedSecret-Next", "*.inherits"),
    ("*.UpdatedSecret-*", "*.heals"),
    ("drop-from-transcript.*-context", "*.key-independence"),
    ("drop-from-transcript.*[cC]ert*", "*.names"),
    ("drop-from-transcript.*Proof-covers", "*.auth.*"),
    ("drop-from-transcript.*[hH]ello*", "*.d1"),
    ("drop-from-transcript.*Offer*", "*.d1"),
    ("skip-check.*-fin", "*.auth.*"),
    ("skip-check.*-proof", "*.auth.*"),
    ("skip-check.*-Valid", "*.auth.*"),
    ("skip-check.*", "*.d2"),
    ("in-clear.From*", "*.identity-secrecy"),
    ("*.*Finished*", "*.auth.*"),
    ("*.*Proof*", "*.auth.*"),
    ("*.*Binder*", "*.auth.*"),
    ("zero-input.*", "*.wfs1.*"),
    ("in-clear.*", "*.wfs1.*"),
)


@dataclass(frozen=True)
class Trial:
    theory: Theory
    bindings: tuple[Binding, ...]
    """Of the claims that hold."""
    sources: dict[str, bytes]
    version: str
    limits: Limits
    stop: threading.Event

    def run(self, fault: Fault) -> tuple[Outcome, str | None, str]:
        """The outcome, the claim that killed it, and the reason."""
        inputs = self.sources | {name: text.encode() for name, text in fault.edits.items()}
        doubts: list[str] = []
        for job in self._jobs(fault):
            record = Run(job, self.version, self.limits, self.stop).on(lambda: inputs)
            for binding in job.bindings:
                fell, doubt = _fate(job, binding, record, fault)
                if fell:
                    return "killed", binding.claim.id, fell
                doubts += [doubt] if doubt else []
        return ("unknown", None, doubts[0]) if doubts else ("survived", None, "")

    def _jobs(self, fault: Fault) -> Iterator[Job]:
        theory = self.theory
        if theory.prover == "tamarin":
            # They would only say that a receiver matches on what it cannot know.
            theory = replace(theory, flags=[*theory.flags, tamarin.NO_DERIVATION_CHECKS])
        if fault.rule == "drop-power":
            cheapest = [b for b in self.bindings if b.claim.kind == "downgrade" and not b.tight]
            yield from [Job(theory, (cheapest[0],))] if cheapest else []
            yield Job(theory, self.bindings)
            return
        name = f"{fault.rule}.{fault.site}"
        glob = next((claims for site, claims in _SUSPECTS if fnmatchcase(name, site)), "")
        first = {b.lemma for b in self.bindings if fnmatchcase(b.claim.id, glob) and not b.also}
        if first:
            bare = theory
            if theory.prover == "tamarin":
                bare = replace(theory, flags=[*theory.flags, tamarin.WITHOUT_HELPERS])
            yield Job(bare, tuple(b for b in self.bindings if b.lemma in first), guarded=False)
        yield Job(theory, tuple(b for b in self.bindings if b.lemma not in first), guarded=False)


def _fate(job: Job, binding: Binding, record: Record, fault: Fault) -> tuple[str, str]:
    """Why the claim fell, or else why it is in doubt."""
    judged = verdicts.judge(job, binding, record)
    if binding.claim.property == "executable":
        return "", "" if judged.verdict == "holds" else judged.reason
    if judged.verdict == "attack":
        return judged.reason, ""
    if fault.rule == "drop-power":
        # A guard that misses the power has done its work, although the claim reads unknown.
        for problem in verdicts.problems(job, binding, record, judged):
            if problem.status == Status.DISAGREEMENT or judged.lacks_power:
                return problem.text.removeprefix(f"{job.name}: "), ""
    return "", judged.reason
