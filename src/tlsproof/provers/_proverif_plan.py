"""A theory's TOML file: its libraries, and its runs. docs/proverif.md describes the format."""

import posixpath
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from tlsproof.provers.base import Undecided

FOLDER = "models/proverif"
# A macro or a process, perhaps with constants for arguments. Never code.
_Part = Annotated[str, Field(pattern=r"^\w+(\(\w+(, ?\w+)*\))?$")]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Run(_Strict):
    proves: list[str] = []
    finds: list[str] = []
    searches: bool = False
    records: Literal["open", "sealed", "watched", "relayed"] | None = None
    hints: list[_Part] = []
    attacker: list[_Part] | None = None
    given: list[_Part] = []
    off: list[str] = []
    drops_redundant: bool = False
    powers: list[str] = []

    def lists(self, query: str, *, to_prove: bool) -> bool:
        return any(fnmatchcase(query, glob) for glob in (self.proves if to_prove else self.finds))


class Replacement(_Strict):
    replace: str = Field(min_length=1)
    by: str


class _Layer(_Strict):
    powers: list[str] | None = None
    runs: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], Run] = {}


class _Shared(_Layer):
    format: Literal[1]
    families: dict[str, _Layer] = {}


class _Own(_Layer):
    format: Literal[1]
    libraries: list[str] = []
    shared: str | None = None
    family: str | None = None
    without: dict[str, Replacement] = {}
    instead: dict[str, Replacement] = {}


@dataclass(frozen=True)
class Plan:
    files: list[str]
    """The libraries in order, then the model, by path from the root."""
    runs: dict[str, Run]
    powers: list[str]
    without: dict[str, Replacement]
    instead: dict[str, Replacement]
    """What this mode changes in the libraries, in every run."""

    def powers_in(self, *runs: Run) -> list[str]:
        return [*self.powers, *(power for run in runs for power in run.powers)]


_File = TypeVar("_File", bound=_Layer)


def _parsed(file: str, text: str, schema: type[_File]) -> _File:
    try:
        return schema.model_validate(tomllib.loads(text.removeprefix("\ufeff")))
    except tomllib.TOMLDecodeError as error:
        raise Undecided(f"{file}: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise Undecided(f"{file}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error


def _rooted(name: str) -> str:
    path = posixpath.normpath(posixpath.join(FOLDER, name))
    if not path.startswith(f"{FOLDER}/"):
        raise Undecided(f"it includes {name}, which lies outside {FOLDER}/")
    return path


def _files(theory: str, own: _Own) -> list[str]:
    return [*map(_rooted, own.libraries), f"{theory.removesuffix('.toml')}.pv"]


def includes(theory: str, text: str) -> list[str]:
    own = _parsed(theory, text, _Own)
    return [*_files(theory, own), *([_rooted(own.shared)] if own.shared else [])]


def read(theory: str, text_of: Callable[[str], str]) -> Plan:
    """The mode's own runs come first. Its keys override its family's, and those the shared ones."""
    own = _parsed(theory, text_of(theory), _Own)
    layers: list[_Layer] = [own]
    families: dict[str, _Layer] = {}
    if own.shared:
        shared = _parsed(_rooted(own.shared), text_of(_rooted(own.shared)), _Shared)
        layers, families = [shared, own], shared.families
    if own.family is not None:
        if own.family not in families:
            raise Undecided(f"{theory}: there is no family '{own.family}'")
        layers.insert(1, families[own.family])
    keys: dict[str, dict[str, Any]] = {}
    for layer in layers:
        keys = {name: {} for name in layer.runs if name not in keys} | keys
        for name, run in layer.runs.items():
            keys[name] |= run.model_dump(exclude_unset=True)
    runs = {name: Run(**values) for name, values in keys.items()}
    for name, run in runs.items():
        if not (run.proves or run.finds or run.searches):
            raise Undecided(f"{theory}: the run {name} has none of proves, finds and searches")
    powers = next((each.powers for each in reversed(layers) if each.powers is not None), [])
    return Plan(_files(theory, own), runs, powers, own.without, own.instead)
