"""Answers each case, and lets it through only if the kernels and the specification agree."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from types import ModuleType

from tlsproof import catalogue
from tlsproof._native import spec
from tlsproof._wire.datagrams import FIRST_ALERT
from tlsproof.catalogue.patterns import no_such
from tlsproof.conform.coverage import modelled_as
from tlsproof.locations import shipped_root
from tlsproof.operations import OPERATIONS, Fields, kernels_or_specification
from tlsproof.operations.fields import to_json
from tlsproof.vectors import cross_check
from tlsproof.vectors.cases import SUITES
from tlsproof.vectors.cases.case import FLAGS, Case, Source
from tlsproof.vectors.files import SCHEMA, Group, Step, Suite, Vector

DEFAULT_SEED = "tlsproof"
DEFAULT_COUNT = 8
_INTERNAL_ERROR = 0x01


class Disagreement(Exception):
    pass


@dataclass
class Generated:
    files: dict[str, str] = field(default_factory=dict)
    vectors: int = 0
    from_kernels: int = 0
    cross_checked: int = 0
    """Values inside handshakes that the kernels recomputed."""


def generate(
    seed: str, count: int = DEFAULT_COUNT, names: Sequence[str] = (), is_exhaustive: bool = False
) -> Generated:
    if unknown := [name for name in names if name not in SUITES]:
        raise no_such("suite", unknown[0], SUITES)
    fast = kernels_or_specification()
    claims = catalogue.load(shipped_root())
    generated = Generated({SCHEMA: json.dumps(Suite.model_json_schema(), indent=1) + "\n"})
    for name in names or SUITES:
        vectors = []
        for case in SUITES[name](Source(seed, name, count, is_exhaustive)):
            vector = answered(case.id or f"{name}.{case.name}", case, fast)
            modelled = modelled_as(claims, case.mode) if case.mode else None
            vector.claims = f"{modelled}." if modelled else None
            if "events" in case.input or ("known" in case.input and vector.output):
                generated.cross_checked += _add_steps(vector, case, fast)
            generated.from_kernels += fast is not spec and OPERATIONS[case.op].has_kernel
            vectors.append((case.op, vector))
        generated.files[f"{name}.json"] = suite_of(name, seed, vectors).text()
        generated.vectors += len(vectors)
    return generated


def suite_of(name: str, seed: str, vectors: Iterable[tuple[str, Vector]]) -> Suite:
    groups: dict[str, Group] = {}
    for op, vector in vectors:
        groups.setdefault(op, Group(op=op, tests=[])).tests.append(vector)
    tests = [vector for group in groups.values() for vector in group.tests]
    for number, vector in enumerate(tests, start=1):
        vector.tcId = number
    return Suite(
        format=1,
        algorithm=name,
        seed=seed,
        numberOfTests=len(tests),
        notes={flag: FLAGS[flag] for vector in tests for flag in vector.flags},
        testGroups=list(groups.values()),
    )


def _codes(op: str, error: str) -> list[int]:
    """QUIC allows a generic code in the place of any (RFC 9000, section 11; RFC 9001, 4.8)."""
    if not op.startswith("quic."):
        return [spec.ALERTS[error]]
    generic = {_INTERNAL_ERROR, spec.QUIC_ERRORS["PROTOCOL_VIOLATION"]}
    if error in spec.QUIC_ERRORS:
        return sorted(generic | {spec.QUIC_ERRORS[error]})
    return sorted(
        generic | {FIRST_ALERT + spec.ALERTS[own] for own in (error, "handshake_failure")}
    )


def answered(vector_id: str, case: Case, fast: ModuleType) -> Vector:
    operation, request = OPERATIONS[case.op], to_json(case.input)
    alerts = [code for name in case.alerts for code in _codes(case.op, name)]

    def answer(backend: ModuleType, fields: Fields) -> Fields | None:
        try:
            return operation.run(backend, fields)
        except ValueError as error:
            if backend is spec and case.result == "valid":
                raise Disagreement(f"{vector_id}: the specification refuses it: {error}") from error
            if backend is spec and alerts and getattr(error, "alert", None) not in alerts:
                raise Disagreement(
                    f"{vector_id}: the specification's alert is not permitted"
                ) from error
            return None

    def confirmed(fields: Fields) -> Fields | None:
        output = answer(fast if operation.has_kernel else spec, fields)
        if operation.has_kernel and output != answer(spec, fields):
            raise Disagreement(f"{vector_id}: the kernel and the specification disagree")
        return output

    output = confirmed(request)
    if output is not None and case.result == "invalid":
        raise Disagreement(f"{vector_id}: the specification accepts it")
    unaltered = confirmed(request | to_json(case.unaltered)) if case.unaltered else None
    return Vector(
        tcId=0,
        id=vector_id,
        comment=case.comment,
        rule=case.rule,
        flags=[case.flag],
        result=case.result,
        input=request,
        output=output or {},
        alerts=alerts,
        unaltered=unaltered or {},
    )


def _add_steps(vector: Vector, case: Case, fast: ModuleType) -> int:
    """Returns how many values the kernels confirmed."""
    operation = OPERATIONS[case.op]
    assert operation.log
    log = operation.log(*operation.arguments(vector.input))
    if case.result == "valid" and case.has_steps and "events" in case.input:
        vector.steps = [
            Step(kind=entry["kind"], name=entry["name"], value=entry["value"].hex())
            for entry in log
            if entry["kind"] != "operation"
        ]
    if fast is spec:
        return 0
    compared = list(cross_check.comparisons(fast, case.input["config"], log))
    if wrong := [name for name, agrees in compared if not agrees]:
        raise Disagreement(f"{vector.id}: {wrong[0]}: the kernel and the specification disagree")
    return len(compared)
