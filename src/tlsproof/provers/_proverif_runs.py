"""Decides a theory's lemmas: first the proving runs with their guards, then those for traces."""

import re
import tempfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tlsproof.provers import _proverif_output
from tlsproof.provers._proverif_model import Model
from tlsproof.provers._proverif_output import EQUIVALENCE
from tlsproof.provers._proverif_plan import FOLDER, Run
from tlsproof.provers._proverif_source import query_of
from tlsproof.provers.base import Analysis, Execute, Exhausted, LemmaResult, Undecided


@dataclass
class Runs:
    model: Model
    command: Sequence[str]
    folder: Path
    execute: Execute
    untraced: Collection[str]
    guards: Mapping[str, Collection[str]] | None
    """As `Prover.analyse` describes it."""
    _whole: Analysis = field(default_factory=lambda: Analysis({}, []))
    _derivable: dict[str, list[str]] = field(default_factory=dict)
    _settled: set[str] = field(default_factory=set)
    """No later run has anything to add on these."""
    _doubted: set[str] = field(default_factory=set)
    """A proving run could not prove these."""

    def decide(self, lemmas: Collection[str]) -> Analysis:
        model, runs = self.model, self.model.plan.runs
        wanted = [x for x in sorted(lemmas) if query_of(x) in (*model.queries, EQUIVALENCE)]
        unused = model.own_queries - {*map(query_of, wanted), *model.plan.powers_in(*runs.values())}
        for lemma in (*wanted, *(sorted(unused) if self.guards else ())):
            self._whole.lemmas[lemma] = LemmaResult(outcome="not-run", statement="")
        for name, run in runs.items():
            pending = (x for x in wanted if x not in self._settled | self._doubted)
            self._prove(name, run, [x for x in pending if run.lists(query_of(x), to_prove=True)])
        for name, run in runs.items():
            self._find(name, run, [lemma for lemma in wanted if self._is_sought(lemma, run)])
            if self.guards is None and any(x in self._whole.traces for x in self._doubted):
                break
        for lemma in wanted:
            if not any(
                run.lists(query_of(lemma), to_prove=p)
                for run in runs.values()
                for p in (True, False)
            ):
                self._whole.lemmas[lemma].reason = "no run lists it"
        self._whole.derivable = self._derivable
        return self._whole

    def _is_sought(self, lemma: str, run: Run) -> bool:
        """A twin needs no trace once no lemma that it guards is proved."""
        guarded = [own for own, twins in (self.guards or {}).items() if lemma in twins]
        is_moot = lemma in self.untraced and guarded and self._derivable.keys().isdisjoint(guarded)
        if lemma in self._settled or is_moot:
            return False
        return run.lists(query_of(lemma), to_prove=False) or (
            run.searches and lemma in self._doubted
        )

    def _prove(self, name: str, run: Run, lemmas: list[str]) -> None:
        if not lemmas:
            return
        twins = {lemma: (self.guards or {}).get(lemma, ()) for lemma in lemmas}
        is_guarded = any(lemma in (self.guards or {}) for lemma in lemmas if lemma != EQUIVALENCE)
        powers = self.model.plan.powers_in(run) if is_guarded else []
        if is_guarded and not self.model.plan.powers:
            self._whole.lacks = ["the powers of its attacker"]
        if unknown := [power for power in powers if power not in self.model.queries]:
            raise Undecided(f"no query states the power {unknown[0]}")
        known = {t for own in twins.values() for t in own if query_of(t) in self.model.queries}
        try:
            results = self._run(name, run, [*dict.fromkeys([*lemmas, *sorted(known), *powers])], ())
        except Exhausted as error:
            self._spoil(lemmas, f"the run {name}: {error}")
            return
        proved = {lemma for lemma, result in results.items() if result.outcome == "no-trace"}
        for twin in known & proved:
            self._settle(twin, results[twin])
        for lemma in lemmas:
            result = results[lemma]
            if lemma not in proved:
                self._doubted.add(lemma)
                reason = f"the run {name} cannot prove it, and no run finds a trace"
                self._whole.lemmas[lemma] = _undecided(result, reason)
                continue
            flaws = [
                *(f"the attacker lacks the power {power}" for power in powers if power in proved),
                *([] if result.steps or lemma == EQUIVALENCE else ["its premise is not derivable"]),
                *(f"its twin {twin} is proved too" for twin in twins[lemma] if twin in proved),
            ]
            if flaws:
                flawed = _undecided(result, f"in the run {name}, {' and '.join(flaws)}")
                flawed.lacks_power = not proved.isdisjoint(powers)
                self._settle(lemma, flawed)
            else:
                self._settle(lemma, result)
                self._derivable[lemma] = _premise_actions(result.statement)

    def _find(self, name: str, run: Run, lemmas: list[str]) -> None:
        if self.guards is None and run.searches:
            # One fallen cell is enough, and traces are dear, so try a query's first and last.
            ends = (lemmas, reversed(lemmas))
            lemmas = sorted({x for order in ends for x in {query_of(x): x for x in order}.values()})
        if not lemmas:
            return
        try:
            results = self._run(name, run, lemmas, [x for x in lemmas if x not in self.untraced])
        except Exhausted as error:
            self._spoil(lemmas, f"the run {name}: {error}")
            return
        for lemma, result in results.items():
            result.universal = False
            if result.outcome == "trace":
                self._settle(lemma, result)
            elif self._whole.lemmas[lemma].outcome == "not-run":
                if result.outcome == "undecided":
                    result.reason = f"the run {name} derives it, but rebuilds no trace"
                self._whole.lemmas[lemma] = result

    def _settle(self, lemma: str, result: LemmaResult) -> None:
        self._whole.lemmas[lemma] = result
        self._settled.add(lemma)

    def _spoil(self, lemmas: Collection[str], reason: str) -> None:
        for lemma in lemmas:
            self._settle(lemma, _undecided(self._whole.lemmas[lemma], reason))

    def _run(
        self, name: str, run: Run, lemmas: Sequence[str], traced: Collection[str]
    ) -> dict[str, LemmaResult]:
        self.model.check(name, run)
        asked = {x: self.model.queries[query_of(x)].at(x) for x in lemmas if x != EQUIVALENCE}
        names = {lemma: asked[lemma].name if lemma in asked else lemma for lemma in lemmas}
        texts = self.model.for_runner(run, [*asked.values()], shows_traces=bool(traced))
        with tempfile.TemporaryDirectory(prefix="run-", dir=self.folder) as scratch:
            paths = [Path(scratch, file.removeprefix(f"{FOLDER}/")) for file in texts]
            for path, text in zip(paths, texts.values(), strict=True):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")
            *libraries, model = (str(path.relative_to(self.folder)) for path in paths)
            loading = [word for library in libraries for word in ("-lib", library)]
            try:
                output = self.execute([*self.command, *loading, model])
                part = _proverif_output.read(output, {*names.values()}, [names[x] for x in traced])
            except Exhausted:
                raise
            except Undecided as error:
                cause = str(error).replace(f"{Path(scratch).name}/", "")
                raise Undecided(f"the run {name}: {cause}") from error
        if missing := [lemma for lemma in lemmas if names[lemma] not in part.lemmas]:
            raise Undecided(f"the run {name} gives no result for {missing[0]}")
        self._keep(name, part, names)
        return {lemma: part.lemmas[names[lemma]] for lemma in lemmas}

    def _keep(self, name: str, part: Analysis, names: dict[str, str]) -> None:
        whole = self._whole
        whole.traces |= {
            lemma: part.traces[own] for lemma, own in names.items() if own in part.traces
        }
        whole.restrictions = sorted({*whole.restrictions, *part.restrictions})
        whole.proof += f"\nThe run {name}:{part.proof}"
        for statement, result in part.lemmas.items():
            if result.helper:
                whole.lemmas[f"{statement}, in the run {name}"] = result


def _undecided(result: LemmaResult, reason: str) -> LemmaResult:
    return LemmaResult(outcome="undecided", statement=result.statement, reason=reason)


def _premise_actions(statement: str) -> list[str]:
    """Each event of a premise, as its name and the words that it has for arguments."""
    premise = statement.partition("==>")[0]
    actions = []
    for found in re.finditer(r"\b(?:event|table)\((\w+)", premise):
        rest = premise[found.end() :].partition(" && ")[0].removeprefix("(")
        while (flat := re.sub(r"\w*\([^()]*\)", "", rest)) != rest:
            rest = flat
        actions.append(" ".join([found[1], *re.findall(r"\w+", rest.partition(")")[0])]))
    return actions
