"""Running ProVerif, and reading its output.

ProVerif's queries have no names. Ours carry one as a premise that is always true, `attacker(name)`
for a public constant of type `query_name`, so that no result is matched by its position.
"""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from tlsproof.provers import proverif_traces
from tlsproof.provers.base import Analysis, Execute, LemmaResult, Undecided, switch_name
from tlsproof.tools import PROVERIF

TOOL = PROVERIF

_RESULT = re.compile(r"^RESULT (?!\()(.+?) (is true|is false|cannot be proved)\.$", re.MULTILINE)
_EQUIVALENCE = "Observational equivalence"


def includes(text: str) -> list[str]:
    """A model opens with a comment that gives its command line."""
    header = re.search(r"\(\*\s*proverif\s(.*?)\*\)", text, re.DOTALL)
    return re.findall(r"-lib\s+(\S+)", header[1]) if header else []


def code(text: str) -> str:
    return re.sub(r"\(\*.*?\*\)", " ", text, flags=re.DOTALL)


def arguments(flags: Sequence[str], off: Sequence[str]) -> list[str]:
    return [*flags, *(f"{switch_name(defence)} = true" for defence in off)]


def analyse(
    file: Path, lemmas: Collection[str], flags: Sequence[str], off: Sequence[str], execute: Execute
) -> Analysis:
    libraries = includes(_text(file))
    sources = [*(file.parent / library for library in libraries), file]
    for defence in off:
        _switch_off(defence, sources)
    loading = [word for library in libraries for word in ("-lib", library)]
    output = execute([TOOL.command, *loading, *flags, f"./{file.name}"])
    if warning := re.search(r"^Warning.*$", output.stdout + output.stderr, re.MULTILINE):
        raise Undecided(f"it warns: {warning[0]}")
    body, _, summary = output.stdout.rpartition("Verification summary:")
    if not body:
        raise Undecided("its output has no summary")
    analysis = _read_results(body, summary, _query_names(sources), lemmas)
    analysis.proof = summary
    return analysis


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _switch_off(defence: str, sources: list[Path]) -> None:
    switch = re.compile(rf"^(letfun {switch_name(defence)} = )false\.", re.MULTILINE)
    for path in sources:
        text, count = switch.subn(r"\1true.", _text(path))
        if count:
            path.write_text(text, encoding="utf-8")
            return
    raise Undecided(f"it has no line 'letfun {switch_name(defence)} = false.'")


def _query_names(sources: list[Path]) -> set[str]:
    # An option such as [private] would make the premise false, so `.` must follow the type.
    declared = re.findall(
        r"\bconst\s+([\w\s,]+):\s*query_name\s*\.", " ".join(code(_text(p)) for p in sources)
    )
    return set(re.findall(r"\w+", " ".join(declared)))


def _read_results(body: str, summary: str, names: set[str], wanted: Collection[str]) -> Analysis:
    restrictions = re.findall(r"^ - Restriction (.+?) in \w*process \d+\.$", summary, re.MULTILINE)
    if len(restrictions) != summary.count(" - Restriction"):
        raise Undecided("its list of restrictions does not parse")
    analysis = Analysis({}, sorted(set(restrictions)))
    start = 0
    for found in _RESULT.finditer(body):
        statement, status = found.groups()
        name = _name_of(statement, names)
        if name in analysis.lemmas:
            raise Undecided(f"two results are named {name}")
        result = LemmaResult(
            outcome="undecided", statement=statement, helper=f"Lemma {statement}" in summary
        )
        details = body[start : found.start()]
        if status == "is true":
            result.outcome = "no-trace"
        elif status == "is false" and "A trace has been found." in details:
            result.outcome = "trace"
            if name in wanted:
                analysis.traces[name] = proverif_traces.read(details)
        analysis.lemmas[name] = result
        start = found.end()
    return analysis


def _name_of(statement: str, names: set[str]) -> str:
    if statement.startswith(_EQUIVALENCE):
        return "equivalence"
    # As a conclusion, the name would make the query true whatever else it said.
    premise = statement.partition("==>")[0]
    found = [word for word in re.findall(r"attacker(?:_p\d+)?\((\w+)\)", premise) if word in names]
    return found[0] if len(found) == 1 else statement
