"""What the runner needs of a prover."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

from pydantic import BaseModel

from tlsproof.provers._history import History
from tlsproof.provers.traces import Trace
from tlsproof.tools import Tool


class Undecided(Exception):
    """Nothing that this run printed can be relied on. The message says why."""


class Exhausted(Undecided):
    """One command passed its time or memory limit. Others of the same job may still be run."""


class LemmaResult(BaseModel):
    outcome: Literal["trace", "no-trace", "undecided", "not-run"]
    """Whether a trace exists: a counterexample, or the witness of an exists-trace lemma."""
    statement: str
    universal: bool = True
    helper: bool = False
    steps: int | None = None
    reason: str = ""
    """Why it is undecided, where that is known."""
    lacks_power: bool = False
    """The run that proved it did not show each power of the attacker."""


@dataclass
class Analysis:
    lemmas: dict[str, LemmaResult]
    """Every lemma of the theory, whether or not it was asked for."""
    restrictions: list[str]
    traces: dict[str, Trace] = field(default_factory=dict)
    proof: str = ""
    false_helpers: list[str] = field(default_factory=list)
    """These had counterexamples, so the results are from a second run without any helper."""
    lacks: list[str] = field(default_factory=list)
    """The guards that a model in an earlier format does not have."""
    derivable: dict[str, list[str]] | None = None
    """By lemma, the actions that the very run which proved it shows to be derivable."""


@dataclass(frozen=True)
class Exported:
    """A file that needs nothing beside it, and the command that checks it in its folder."""

    path: str
    text: str
    command: str


@dataclass(frozen=True)
class Output:
    stdout: str
    stderr: str


Execute = Callable[[Sequence[str]], Output]
"""Runs a command in the theory's folder, within the limits. Raises `Undecided` if it fails."""


class Prover(Protocol):
    TOOL: Tool
    SELF_TEST: tuple[str, str]
    """The name and text of a tiny model."""

    def includes(self, file: str, text: str, theory: str) -> list[str]:
        """The paths of the files that one of a theory's source files names."""

    def code(self, text: str) -> str:
        """A source file without its comments."""

    def arguments(self, flags: Sequence[str], off: Sequence[str]) -> list[str]:
        """The flags that bear on a verdict, for the evidence."""

    def analyse(
        self,
        file: Path,
        lemmas: Collection[str],
        flags: Sequence[str],
        off: Sequence[str],
        execute: Execute,
        untraced: Collection[str] = (),
        guards: Mapping[str, Collection[str]] | None = None,
    ) -> Analysis:
        """Decides at least `lemmas` and all helpers, on a scratch copy of the theory.

        Of the `untraced` ones among them, the caller needs only the outcome. `guards` has the
        twins of each lemma that is to hold. Without it, the caller asks only whether any falls.
        """

    def history(self, trace: Trace) -> History:
        """What a trace says of its sessions."""

    def export(
        self,
        sources: dict[str, str],
        theory: str,
        flags: Sequence[str],
        lemmas: Collection[str] = (),
        guards: Mapping[str, Collection[str]] | None = None,
    ) -> list[Exported]:
        """A theory as self-contained files. `sources` has its files by path from the root."""

    def self_test(self, execute: Execute, file: Path) -> None:
        """Raises `Undecided` unless the prover decides `SELF_TEST` rightly."""


def switch_name(defence: str) -> str:
    return "without_" + defence.replace("-", "_")
