"""The vector files, laid out as Wycheproof's are."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tlsproof.catalogue.patterns import no_such
from tlsproof.errors import CannotTell
from tlsproof.files import read_text
from tlsproof.locations import shipped_root
from tlsproof.operations import Fields

SIZE_LIMIT = 32 << 20
SCHEMA = "schemas/vectors-1.json"
Result = Literal["valid", "invalid", "acceptable"]


class Vector(BaseModel):
    """One request and its answer. An acceptable one may be answered or rejected."""

    tcId: int
    id: str
    comment: str
    rule: str
    flags: list[str] = []
    result: Result
    input: Fields
    output: Fields = {}
    alerts: list[int] = []


class Group(BaseModel):
    """Vectors for one adapter operation."""

    op: str
    tests: list[Vector]


class Suite(BaseModel):
    """One file of vectors."""

    format: Literal[1]
    algorithm: str
    seed: str
    numberOfTests: int
    testGroups: list[Group]

    def vectors(self) -> Iterator[tuple[str, Vector]]:
        return ((group.op, vector) for group in self.testGroups for vector in group.tests)


def shipped_folder() -> Path:
    return shipped_root() / "vectors"


def load(folder: Path, names: Sequence[str] = ()) -> list[Suite]:
    paths = {path.stem: path for path in sorted(folder.glob("*.json"))}
    if not paths:
        raise CannotTell(f"{folder} holds no vectors")
    if unknown := [name for name in names if name not in paths]:
        raise no_such("suite", unknown[0], paths)
    return [_read(path) for name, path in paths.items() if name in names or not names]


def _read(path: Path) -> Suite:
    try:
        return Suite.model_validate_json(read_text(path, SIZE_LIMIT))
    except ValidationError as error:
        first = error.errors()[0]
        raise CannotTell(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
