"""The vector files, laid out as Wycheproof's are."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

from tlsproof.catalogue import patterns
from tlsproof.errors import CannotTell
from tlsproof.files import read_text
from tlsproof.locations import shipped_root
from tlsproof.operations import OPERATIONS, Fields
from tlsproof.operations.fields import from_json

SIZE_LIMIT = 64 << 20
SCHEMA = "schemas/vectors-1.json"
Result = Literal["valid", "invalid", "acceptable"]
Model = TypeVar("Model", bound=BaseModel)


class Step(BaseModel):
    """One value that an end of a handshake draws, computes, sends or receives."""

    kind: str
    name: str
    value: str


class Vector(BaseModel):
    """One request and its answer. An acceptable one may be answered or rejected."""

    tcId: int
    id: str
    comment: str
    rule: str
    flags: list[str] = []
    result: Result
    claims: str | None = None
    """The prefix of the claims about this handshake's mode."""
    input: Fields
    output: dict[str, str] = {}
    alerts: list[int] = []
    """Permitted for a rejection. With none listed, any is."""
    unaltered: dict[str, str] = {}
    """Where the input was altered: the answer of an implementation that misses the change."""
    steps: list[Step] = []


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
    notes: dict[str, str] = {}
    """What each flag means."""
    testGroups: list[Group]

    def vectors(self) -> Iterator[tuple[str, Vector]]:
        return ((group.op, vector) for group in self.testGroups for vector in group.tests)

    def text(self) -> str:
        omitted = {"claims", "unaltered", "steps"}
        tests = {
            g: {
                "tests": {
                    n: {f for f in omitted if not getattr(v, f)} for n, v in enumerate(group.tests)
                }
            }
            for g, group in enumerate(self.testGroups)
        }
        return self.model_dump_json(indent=1, exclude={"testGroups": tests}) + "\n"


def shipped_folder() -> Path:
    return shipped_root() / "vectors"


def load(place: Path, names: Sequence[str] = ()) -> list[Suite]:
    """From a folder, or from one file."""
    found = [place] if place.is_file() else sorted(place.glob("[!.]*.json"))
    paths = {path.stem: path for path in found}
    if not paths:
        raise CannotTell(f"{place} holds no vectors")
    if unknown := [name for name in names if name not in paths]:
        raise patterns.no_such("suite", unknown[0], paths)
    return [_read(path) for name, path in paths.items() if name in names or not names]


def select(suites: Iterable[Suite], wanted: Sequence[str] = ()) -> list[tuple[str, Vector]]:
    """(operation, vector) for each id that is wanted, or that continues a wanted one."""
    pairs = [pair for suite in suites for pair in suite.vectors()]

    def matches(vector: Vector, name: str) -> bool:
        return f"{vector.id}.".startswith(f"{name.removesuffix('.')}.")

    for name in wanted:
        if not any(matches(vector, name) for _, vector in pairs):
            raise patterns.no_such("vector", name, [vector.id for _, vector in pairs])
    return [p for p in pairs if not wanted or any(matches(p[1], name) for name in wanted)]


def parse(model: type[Model], text: str, path: Path) -> Model:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise CannotTell(": ".join(filter(None, [str(path), place, first["msg"]]))) from error


def _read(path: Path) -> Suite:
    suite = parse(Suite, read_text(path, SIZE_LIMIT), path)
    for op, vector in suite.vectors():
        if op not in OPERATIONS:
            raise patterns.no_such("operation", op, OPERATIONS, str(path))
        try:
            OPERATIONS[op].arguments(vector.input)
            for answer in (vector.output, vector.unaltered):
                answer |= {name: from_json(name, value).hex() for name, value in answer.items()}
        except KeyError as error:
            raise CannotTell(f"{path}: {vector.id}: the input has no {error}") from error
        except (ValueError, AttributeError) as error:
            raise CannotTell(f"{path}: {vector.id}: {error}") from error
        if vector.result != "invalid" and not vector.output:
            raise CannotTell(f"{path}: {vector.id}: there is no output to compare")
    return suite
