"""Judges one answer, and says where it first goes wrong and why."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from tlsproof._diagnosis import mistakes
from tlsproof._diagnosis.mistakes import MISTAKES, Answer
from tlsproof._diagnosis.steps import Steps, log_of_expansion
from tlsproof._diagnosis.wording import describe, difference, inputs_of
from tlsproof._native import spec
from tlsproof._wire.datagrams import FIRST_ALERT
from tlsproof._wire.hellos import name_of
from tlsproof.operations import OPERATIONS, Fields
from tlsproof.operations.fields import from_json, to_json
from tlsproof.operations.handshakes import numbered
from tlsproof.vectors.files import Vector

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry

_ERROR_LIMIT = 300
_ALERT_NAMES = {code: name for name, code in spec.ALERTS.items()}


class Malformed(Exception):
    """The reply breaks the adapter protocol."""


@dataclass
class Failure:
    vector: str
    op: str
    rule: str
    inputs: Fields
    """Those of the step that went wrong, or else those of the vector."""
    diagnosis: str = ""
    cause: str = ""
    """The same for failures that probably share one."""
    mistakes: list[str] = field(default_factory=list)
    value: str | None = None
    expected: str | None = None
    actual: str | None = None
    replay: str = ""
    kind: Literal["value", "refused", "accepted", "alert"] = "value"
    """A wrong value, a valid input refused, an invalid one accepted, or a wrong alert."""
    answer: dict[str, str] = field(default_factory=dict)
    """What the adapter gave for an invalid input that it accepted."""


def judge(op: str, vector: Vector, reply: Fields) -> Failure | None:
    is_rejected = _is_rejection(op, reply)
    actual = _values(op, vector, reply, is_rejected)
    failure = Failure(vector.id, op, vector.rule, vector.input)
    wrong = [n for n, right in vector.output.items() if n in actual and actual[n].hex() != right]
    # An adapter that gives up may show what it had computed: the first wrong value says more.
    # An operation of one step has nothing to show but an unfilled buffer.
    if wrong and (not is_rejected or (OPERATIONS[op].log and any(actual.values()))):
        _explain_value(failure, vector, actual, wrong[0])
    elif is_rejected:
        if not _explain_rejection(failure, vector, reply):
            return None
    elif vector.result == "invalid":
        failure.cause = f"{op} accepts an invalid input ({', '.join(vector.flags)})"
        failure.diagnosis = "an invalid input was accepted"
        failure.kind, failure.answer = "accepted", to_json(actual)
        failure.mistakes = mistakes.reproduce(op, vector, actual)
    else:
        return None
    if failure.mistakes and failure.kind != "alert":
        name_mistakes(failure, failure.mistakes)
    failure.diagnosis += f". The vector: {vector.comment} See {vector.rule}."
    return failure


def _is_rejection(op: str, reply: Fields) -> bool:
    """Beside a whole answer, an empty error is how many languages write that there is none."""
    error, is_whole = reply.get("error"), all(reply.get(name) for name in OPERATIONS[op].outputs)
    return bool(error) or (error is not None and not is_whole)


def name_mistakes(failure: Failure, names: list[str], detail: str = "") -> None:
    failure.cause = "; ".join(map(describe, names)) + detail
    failure.diagnosis = f"{failure.cause}: {failure.diagnosis}"
    failure.mistakes = [name.partition(" in ")[0] for name in names]


def _values(op: str, vector: Vector, reply: Fields, is_rejected: bool) -> Answer:
    required = OPERATIONS[op].outputs
    is_strict = not is_rejected and bool(vector.output) and vector.result != "invalid"
    values = {}
    for name in dict.fromkeys([*vector.output, *required]):
        if reply.get(name) is None and not (is_strict and name in required):
            continue
        try:
            values[name] = bytes.fromhex(reply[name])
        except (KeyError, TypeError, ValueError) as error:
            if is_strict:
                raise Malformed(f"answered {vector.id} without hex in '{name}'") from error
    return values


def _explain_rejection(failure: Failure, vector: Vector, reply: Fields) -> bool:
    alert, flags = reply.get("alert"), ", ".join(vector.flags)
    if alert is not None and type(alert) is not int:
        raise Malformed(f"answered {vector.id} with an alert that is not a number")
    if vector.result == "valid":
        failure.cause = f"{failure.op} refuses a valid input ({flags})"
        failure.kind = "refused"
        said = " ".join(str(reply["error"])[:_ERROR_LIMIT].split("\n"))
        failure.diagnosis = f'a valid input was rejected with "{said}"'
    elif alert is not None and vector.alerts and alert not in vector.alerts:
        named = _quic_error if failure.op.startswith("quic.") else _alert
        permitted = " or ".join(map(named, vector.alerts))
        failure.cause = f"{MISTAKES['wrong-alert']}: {named(alert)} in place of {permitted}"
        failure.kind, failure.diagnosis, failure.mistakes = "alert", failure.cause, ["wrong-alert"]
    return bool(failure.cause)


def _alert(code: int) -> str:
    return f"{_ALERT_NAMES.get(code, 'alert')} ({code})"


def _quic_error(code: int) -> str:
    name = name_of(spec.QUIC_ERRORS, code) or _ALERT_NAMES.get(code - FIRST_ALERT, "error")
    return f"{name} ({code})"


def _log(op: str, vector: Vector) -> list[Entry]:
    operation = OPERATIONS[op]
    # A user's own vector may be one that the specification cannot run.
    with suppress(ValueError, TypeError, LookupError):
        if operation.log:
            return operation.log(*operation.arguments(vector.input))
        if "label" in operation.inputs:
            given = dict(zip(operation.inputs, operation.arguments(vector.input), strict=True))
            return log_of_expansion(op, given, bytes.fromhex(vector.output["out"]))
    return []


def _explain_value(failure: Failure, vector: Vector, actual: Answer, name: str) -> None:
    right, got = bytes.fromhex(vector.output[name]), actual[name]
    failure.value, failure.expected, failure.actual = name, right.hex(), got.hex()
    failure.cause = f"{failure.op} gives a wrong {name}, by no known mistake"
    failure.diagnosis = f"{name} {difference(right, got)}"
    log = _log(failure.op, vector)
    entry = log[-1] if log and len(vector.output) == 1 else numbered(log).get(name)
    if entry is None:
        failure.mistakes = mistakes.reproduce(failure.op, vector, actual)
        return
    if len(vector.output) > 1:
        failure.inputs = inputs_of(entry)
    shown = [v for n, v in from_json("", vector.output).items() if actual.get(n) == v]
    if mistake := Steps(log, shown, vector.input.get("hash")).mistake(entry, got):
        failure.mistakes = [mistake]
