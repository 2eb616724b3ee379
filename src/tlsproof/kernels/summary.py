"""The outcomes of `kernels check`, for a person to read."""

from collections import defaultdict

from tlsproof.kernels.outcome import Outcome, Result
from tlsproof.terminal import print_table, say

_CELLS = {Result.PASSED: "ok", Result.FAILED: "FAILED", Result.NOT_RUN: "not run"}


def show(outcomes: list[Outcome]) -> None:
    exports = [o for o in outcomes if o.subject.startswith("tlsproof_")]
    controls = [o for o in outcomes if o.subject.startswith("leaky_")]
    files = [o for o in outcomes if o not in exports and o not in controls]
    _grid("function", exports, _CELLS)
    _grid("deliberate fault", controls, _CELLS | {Result.PASSED: "caught"})
    _grid("file", files, _CELLS)

    reasons: dict[tuple[Result, str], dict[str, None]] = defaultdict(dict)
    for outcome in outcomes:
        if outcome.result is not Result.PASSED:
            reasons[outcome.result, outcome.detail][outcome.check] = None
    for (result, detail), checks in reasons.items():
        say(f"{result.upper()}: {', '.join(checks)}: {detail}")
    counts = (f"{sum(o.result is result for o in outcomes)} {result}" for result in Result)
    say(", ".join(counts))


def _grid(heading: str, outcomes: list[Outcome], words: dict[Result, str]) -> None:
    if not outcomes:
        return
    checks = list(dict.fromkeys(outcome.check for outcome in outcomes))
    cells: dict[str, dict[str, str]] = defaultdict(dict)
    for outcome in outcomes:
        cells[outcome.subject.removeprefix("tlsproof_")][outcome.check] = words[outcome.result]
    rows = ([name, *(row.get(check, "") for check in checks)] for name, row in cells.items())
    print_table([heading, *checks], rows)
    say()
