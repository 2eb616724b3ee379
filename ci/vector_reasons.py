"""Checks that each invalid vector is refused for its stated reason, and for no other.

It builds the specification with a switch that waives checks by their reasons. vector_reasons.toml
says which reason each vector is for. With that waived, the vector must be accepted.
"""

import os
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections import Counter
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path

from tlsproof._native import spec
from tlsproof.operations import OPERATIONS
from tlsproof.vectors import files

ROOT = Path(__file__).resolve().parents[1]
TABLE = Path(__file__).with_suffix(".toml")
# Without this check the specification would read one message as another, as no library does.
NEVER_WAIVED = "a handshake message is out of order"


@dataclass(frozen=True)
class Fault:
    reason: str
    vectors: str
    """Globs, each for some whole parts of an id."""
    then: list[str] = field(default_factory=list)
    """The later checks that the same fault cannot but fail."""

    def covers(self, id_: str) -> bool:
        return any(fnmatchcase(f".{id_}.", f"*.{glob}.*") for glob in self.vectors.split())


@dataclass(frozen=True)
class Refusals:
    reasons: list[str]
    """Each is met once those before it are waived."""
    is_accepted: bool
    """With all of them waived."""


def _refusal(op: str, vector: files.Vector, waived: list[str]) -> str | None:
    os.environ["TLSPROOF_WAIVE"] = "\n".join(waived)
    try:
        OPERATIONS[op].run(spec, vector.input)
    except ValueError as error:
        return str(error).partition(": ")[2] if isinstance(error, spec.Aborted) else str(error)
    except BaseException as error:
        # The code after a waived check may rely on it. PyO3 does not export this class.
        if not waived or type(error).__name__ != "PanicException":
            raise
        return waived[-1]
    return None


def refusals(op: str, vector: files.Vector) -> Refusals:
    reasons: list[str] = []
    while NEVER_WAIVED not in reasons:
        if (reason := _refusal(op, vector, reasons)) is None:
            return Refusals(reasons, True)
        if reason in reasons:
            break
        reasons.append(reason)
    return Refusals(reasons, False)


def objection(id_: str, met: Refusals, faults: list[Fault], dead_ends: list[str]) -> str | None:
    if not met.reasons:
        return "it is accepted"
    first, *later = met.reasons
    stated = [fault for fault in faults if fault.reason == first and fault.covers(id_)]
    if not stated:
        return f'it is refused as "{first}", which is not listed for it'
    if others := [reason for reason in later if not any(reason in own.then for own in stated)]:
        return f'after "{first}" it has a second fault: "{others[0]}"'
    if not met.is_accepted and met.reasons[-1] not in dead_ends:
        return f'"{met.reasons[-1]}" cannot be waived, and is not among the dead ends'
    return None


def _doubly_faulty(vectors: list[tuple[str, files.Vector]]) -> tuple[str, files.Vector]:
    """An all-zero `enc`, and a wrong tag too."""
    [(op, vector)] = [pair for pair in vectors if pair[1].id.endswith(".zero-enc")]
    return op, vector.model_copy(update={"input": vector.input | {"ciphertexts": ["00" * 16]}})


def check(folder: Path) -> int:
    table = tomllib.loads(TABLE.read_text())
    faults, dead_ends = [Fault(**fault) for fault in table["faults"]], table["dead_ends"]
    vectors = [pair for pair in files.select(files.load(folder)) if pair[1].result == "invalid"]
    op, planted = _doubly_faulty(vectors)
    if "second fault" not in (
        objection(planted.id, refusals(op, planted), faults, dead_ends) or ""
    ):
        print("A vector that was given a second fault is not noticed.")
        return 1
    counts: Counter[str] = Counter()
    objections = []
    for op, vector in vectors:
        met = refusals(op, vector)
        if why := objection(vector.id, met, faults, dead_ends):
            objections.append(f"{vector.id}: {why}")
        elif not met.is_accepted:
            counts["stop at a dead end"] += 1
        elif len(met.reasons) == 1:
            counts["are accepted without their one check"] += 1
        else:
            counts["are accepted without it and those that follow from it"] += 1
    objections += [
        f'{glob}: it is listed for "{fault.reason}", but names no invalid vector'
        for fault in faults
        for glob in fault.vectors.split()
        if not any(replace(fault, vectors=glob).covers(vector.id) for _, vector in vectors)
    ]
    outcomes = ", ".join(f"{count} {what}" for what, count in counts.most_common())
    print(*objections, f"Of {len(vectors)} invalid vectors, {outcomes}.", sep="\n")
    if objections:
        print(f"Mend the vectors, or state their faults in {TABLE.relative_to(ROOT)}.")
    return int(bool(objections))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        build = ["build", "--quiet", "--release", "--locked", "--features", "waivers"]
        maturin = Path(sys.executable).with_name("maturin")
        # With the interpreter that `make` names, Cargo keeps PyO3 as it is built.
        build += ["--interpreter", str(maturin.with_name("python")), "--out", folder]
        subprocess.run([maturin, *build], cwd=ROOT, check=True)
        [wheel] = Path(folder).glob("*.whl")
        zipfile.ZipFile(wheel).extractall(folder)
        environment = os.environ | {"PYTHONPATH": folder, "RUST_BACKTRACE": "0"}
        command = [sys.executable, __file__, "--built"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    # Standard error has the expected panics, and matters only if nothing was reported.
    print(done.stdout or done.stderr, end="")
    return done.returncode


if __name__ == "__main__":
    sys.exit(check(ROOT / "vectors") if "--built" in sys.argv else main())
