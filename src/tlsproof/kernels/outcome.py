"""What one check found about one function or file."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Result(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_RUN = "not run"


@dataclass(frozen=True)
class Outcome:
    check: str
    subject: str
    result: Result
    detail: str = ""


def judged(check: str, subject: str, fault: str | None) -> Outcome:
    return Outcome(check, subject, Result.FAILED if fault else Result.PASSED, fault or "")


def control(check: str, leaky: str, caught: bool) -> Outcome:
    """A deliberately faulty kernel passes by being caught."""
    return judged(check, leaky, None if caught else "this deliberate fault was not caught")


def not_run(checks: Iterable[str], subjects: list[str], why: str) -> list[Outcome]:
    return [Outcome(check, name, Result.NOT_RUN, why) for check in checks for name in subjects]
