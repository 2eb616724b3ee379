"""Checks that each invalid vector is refused for its stated reason, and for no other.

It builds the specification with a switch that waives checks by their reasons. vector_reasons.toml
says which reason each vector is for. With that waived, the vector must be accepted. Where the
specification cannot go on, the fault must lie in a connection's last record, or else in one field.
"""

import os
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import chain
from pathlib import Path

from tlsproof._native import spec
from tlsproof._wire.records import records_in
from tlsproof.operations import OPERATIONS, Fields
from tlsproof.vectors import files
from tlsproof.vectors.cases._dead_ends import DEAD_ENDS

ROOT = Path(__file__).resolve().parents[1]
TABLE = Path(__file__).with_suffix(".toml")
# Without this check the specification would read one message as another, as no library does.
NEVER_WAIVED = "a handshake message is out of order"
GOES_ON = "it goes on after the record at which it is refused"
NO_ONE_FIELD = "no change of one field makes it valid"

Pair = tuple[str, files.Vector]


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


def _refusal(op: str, request: Fields, waived: list[str]) -> str | None:
    os.environ["TLSPROOF_WAIVE"] = "\n".join(waived)
    try:
        OPERATIONS[op].run(spec, request)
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
        if (reason := _refusal(op, vector.input, reasons)) is None:
            return Refusals(reasons, True)
        if reason in reasons:
            break
        reasons.append(reason)
    return Refusals(reasons, False)


def objection(id_: str, met: Refusals, faults: list[Fault]) -> str | None:
    if not met.reasons:
        return "it is accepted"
    first, *later = met.reasons
    stated = [fault for fault in faults if fault.reason == first and fault.covers(id_)]
    if not stated:
        return f'it is refused as "{first}", which is not listed for it'
    if others := [reason for reason in later if not any(reason in own.then for own in stated)]:
        return f'after "{first}" it has a second fault: "{others[0]}"'
    if not met.is_accepted and met.reasons[-1] not in DEAD_ENDS:
        return f'"{met.reasons[-1]}" cannot be waived, and is not among the dead ends'
    return None


def _before_last_record(op: str, request: Fields) -> Fields:
    """Under QUIC, before the last datagram. An event may hold several of TLS's records."""
    *events, last = request["events"]
    if last["event"] == "receive" and not op.startswith("quic."):
        *earlier, _ = records_in(bytes.fromhex(last["data"]))
        events.append(last | {"data": b"".join(earlier).hex()})
    return request | {"events": events}


def _borrowings(request: Fields, other: Fields) -> Iterator[Fields]:
    """The request with one field of the other. Each setting of a configuration is a field."""
    for name, value in other.items():
        own = request.get(name)
        if isinstance(own, dict):
            yield from (request | {name: inner} for inner in _borrowings(own, value))
        elif own != value:
            yield request | {name: value}


def _has_one_faulty_field(op: str, request: Fields, valid: list[Pair]) -> bool:
    """It is accepted once a single field gains a zero byte, or is taken from some valid vector."""
    padded = [request | {name: own + "00"} for name, own in request.items() if isinstance(own, str)]
    mended = [list(_borrowings(request, vector.input)) for own, vector in valid if own == op]
    attempts = chain(padded, *sorted(mended, key=len))
    return any(_refusal(op, attempt, []) is None for attempt in attempts)


def dead_end_objection(op: str, request: Fields, valid: list[Pair]) -> str | None:
    if "events" in request:
        return None if _refusal(op, _before_last_record(op, request), []) is None else GOES_ON
    return None if _has_one_faulty_field(op, request, valid) else NO_ONE_FIELD


def _unnoticed_plants(invalid: list[Pair], valid: list[Pair], faults: list[Fault]) -> list[str]:
    """Gives vectors a second fault, for each rule in turn, and names those that pass."""

    def ending(end: str) -> Pair:
        return next(pair for pair in invalid if pair[1].id.endswith(end))

    op, zero = ending(".zero-enc")
    planted = zero.model_copy(update={"input": zero.input | {"ciphertexts": ["00" * 16]}})
    noticed = {
        "a wrong tag": "second fault" in (objection(zero.id, refusals(op, planted), faults) or "")
    }
    op, point = ending(".ServerHello.point-off-curve.P-256")
    *before, last = point.input["events"]
    junk = "1703030011" + "00" * 17
    for what, events in {
        "a later event": [last, last | {"data": junk}],
        "a later record in the same event": [last | {"data": last["data"] + junk}],
        "an earlier record": [last | {"data": junk}, last],
    }.items():
        request = point.input | {"events": before + events}
        noticed[what] = dead_end_objection(op, request, valid) == GOES_ON
    op, short = ending("mlkem768.decaps.short")
    request = short.input | {"seed": short.input["seed"][2:]}
    noticed["a second short field"] = dead_end_objection(op, request, valid) == NO_ONE_FIELD
    return [what for what, is_noticed in noticed.items() if not is_noticed]


def _outcome(vector: files.Vector, met: Refusals) -> str:
    if not met.is_accepted:
        place = "their last record" if "events" in vector.input else "one field"
        return f"stop at a dead end in {place}"
    if len(met.reasons) == 1:
        return "are accepted without their one check"
    return "are accepted without it and those that follow from it"


def check(folder: Path) -> int:
    faults = [Fault(**fault) for fault in tomllib.loads(TABLE.read_text())["faults"]]
    pairs = files.select(files.load(folder))
    vectors = [pair for pair in pairs if pair[1].result == "invalid"]
    valid = [pair for pair in pairs if pair[1].result == "valid"]
    if unnoticed := _unnoticed_plants(vectors, valid, faults):
        print(f"A second fault that was planted is not noticed: {', '.join(unnoticed)}.")
        return 1
    counts: Counter[str] = Counter()
    objections = []
    for op, vector in vectors:
        met = refusals(op, vector)
        why = objection(vector.id, met, faults)
        if not why and not met.is_accepted:
            why = dead_end_objection(op, vector.input, valid)
        if why:
            objections.append(f"{vector.id}: {why}")
        else:
            counts[_outcome(vector, met)] += 1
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
