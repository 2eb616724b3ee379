"""Asks an adapter each vector and compares its answers."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tlsproof.diff.connection import Connection
from tlsproof.operations import PROTOCOL_VERSION, Fields
from tlsproof.vectors.files import Suite, Vector


@dataclass(frozen=True)
class Failure:
    vector: str
    op: str
    diagnosis: str


@dataclass
class Report:
    adapter: str
    passed: int = 0
    skipped: int = 0
    failures: list[Failure] = field(default_factory=list)


def compare(connection: Connection, suites: Iterable[Suite]) -> Report:
    hello = connection.ask("hello", {"protocol": PROTOCOL_VERSION}, "hello")
    if not isinstance(hello.get("ops"), list):
        raise connection.failure("answered hello without a list of ops")
    report = Report(str(hello.get("name", "unnamed")))
    for op, vector in (pair for suite in suites for pair in suite.vectors()):
        reply = connection.ask(op, vector.input, vector.id) if op in hello["ops"] else None
        if reply is None or reply.get("unsupported") is True:
            report.skipped += 1
        elif fault := _fault(connection, vector, reply):
            diagnosis = f"{fault}. {vector.comment} See {vector.rule}."
            report.failures.append(Failure(vector.id, op, diagnosis))
        else:
            report.passed += 1
    return report


def _fault(connection: Connection, vector: Vector, reply: Fields) -> str | None:
    if reply.get("error") is not None:
        alert = reply.get("alert")
        if vector.result == "valid":
            return f"a valid input was rejected: {reply['error']}"
        if alert is not None and vector.alerts and alert not in vector.alerts:
            return f"rejected with alert {alert}, where {vector.alerts} are permitted"
        return None
    if vector.result == "invalid":
        return "an invalid input was accepted"
    for name, expected in vector.output.items():
        try:
            actual = bytes.fromhex(reply[name])
        except (KeyError, TypeError, ValueError) as error:
            raise connection.failure(f"answered {vector.id} without hex in '{name}'") from error
        if actual != bytes.fromhex(expected):
            return f"{name} is {actual.hex()[:64]}, not {expected[:64]}"
    return None
