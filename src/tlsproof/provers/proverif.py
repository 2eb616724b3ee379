"""Running ProVerif. A theory is a TOML file that lists its libraries and runs, beside its model."""

import re
import shlex
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path, PurePosixPath

from tlsproof.provers import _proverif_output, _proverif_plan, _proverif_released
from tlsproof.provers._proverif_history import history
from tlsproof.provers._proverif_model import Model
from tlsproof.provers._proverif_plan import FOLDER, Run
from tlsproof.provers._proverif_runs import Runs
from tlsproof.provers._proverif_source import masked, query_of
from tlsproof.provers.base import Analysis, Execute, Exported, Undecided, switch_name
from tlsproof.tools import PROVERIF

__all__ = [
    "SELF_TEST",
    "TOOL",
    "analyse",
    "arguments",
    "code",
    "export",
    "history",
    "includes",
    "self_test",
]

TOOL = PROVERIF
SELF_TEST = (
    "tiny.pv",
    """free net: channel.
type query_name.
const kept, lost: query_name.
free one, other: bitstring [private].
query attacker(kept) && attacker(one); attacker(lost) && attacker(other).
process out(net, other)
""",
)


def _has_plan(theory: str) -> bool:
    return theory.endswith(".toml")


def includes(file: str, text: str, theory: str) -> list[str]:
    if not _has_plan(theory):
        return _proverif_released.includes(file, text, theory)
    return _proverif_plan.includes(theory, text) if file == theory else []


def code(text: str) -> str:
    return masked(text)


def arguments(flags: Sequence[str], off: Sequence[str]) -> list[str]:
    return [*flags, *(f"{switch_name(defence)} = true" for defence in off)]


def analyse(
    file: Path,
    lemmas: Collection[str],
    flags: Sequence[str],
    off: Sequence[str],
    execute: Execute,
    untraced: Collection[str] = (),
    guards: Mapping[str, Collection[str]] | None = None,
) -> Analysis:
    command = [TOOL.command, *flags]
    if not _has_plan(file.name):
        return _proverif_released.analyse(command, file, lemmas, off, execute)
    root = next(folder for folder in file.parents if folder.match(FOLDER)).parents[1]
    theory = file.relative_to(root).as_posix()
    model = Model(theory, lambda name: (root / name).read_text("utf-8", "replace"), off)
    return Runs(model, command, file.parent, execute, untraced, guards).decide(lemmas)


def export(
    sources: dict[str, str],
    theory: str,
    flags: Sequence[str],
    lemmas: Collection[str] = (),
    guards: Mapping[str, Collection[str]] | None = None,
) -> list[Exported]:
    """One file for each run that has work to do. A query stands for all its cells."""
    if not _has_plan(theory):
        raise Undecided(
            "a model whose runs are in a comment cannot be exported: that comment runs it"
        )
    model = Model(theory, sources.__getitem__)
    guards = guards or {}
    pending = {lemma: lemma in guards for lemma in lemmas}
    stem = "_".join(
        part for part in PurePosixPath(theory).with_suffix("").parts[2:] if part != "modes"
    )
    files = []
    for name, run in model.plan.runs.items():
        taken = [x for x, holds in pending.items() if run.lists(query_of(x), to_prove=holds)]
        if not taken:
            continue
        model.check(name, run)
        proved = {query_of(lemma) for lemma in taken if pending.pop(lemma)}
        checks = {query_of(twin) for lemma in taken for twin in guards.get(lemma, ())}
        checks.update(model.plan.powers_in(run) if proved else ())
        found = {*map(query_of, taken)} - proved
        texts = model.for_reader(run, proved | found | checks)
        path = f"{stem}.{name}.pv"
        command = shlex.join([TOOL.command, *flags, path])
        files.append(
            Exported(path, _heading(name, run, proved, found | checks) + _joined(texts), command)
        )
    return files


def _heading(name: str, run: Run, true: set[str], not_true: set[str]) -> str:
    lines = [f"(* The run {name}."]
    if true:
        lines.append(f"   These must be true: {', '.join(sorted(true))}.")
    if not_true:
        outcome = "must be false, with a trace" if run.finds else "must not be provable"
        lines.append(f"   These {outcome}: {', '.join(sorted(not_true))}.")
    return "\n".join(lines) + " *)\n"


def _joined(texts: dict[str, str]) -> str:
    parts = (
        f"\n(* ======== {f.removeprefix(f'{FOLDER}/')} ======== *)\n\n{t}" for f, t in texts.items()
    )
    return re.sub(r"\n{3,}", "\n\n", "\n".join(parts))


def self_test(execute: Execute, file: Path) -> None:
    output = execute([TOOL.command, f"./{file.name}"])
    results = _proverif_output.read(output, ["kept", "lost"], ()).lemmas
    if [result.outcome for result in results.values()] != ["no-trace", "trace"]:
        raise Undecided("it gives wrong verdicts on a tiny model")
