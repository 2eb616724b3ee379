"""Answers each case, and lets it through only if the kernel and the specification agree."""

import json
from dataclasses import dataclass
from types import ModuleType

from tlsproof._native import spec
from tlsproof.operations import OPERATIONS, Fields, kernels_or_specification
from tlsproof.vectors.cases import SUITES, Case
from tlsproof.vectors.files import SCHEMA, Group, Suite, Vector

DEFAULT_SEED = "tlsproof"


class Disagreement(Exception):
    pass


@dataclass
class Generated:
    files: dict[str, str]
    vectors: int = 0
    from_kernels: int = 0


def generate(seed: str) -> Generated:
    fast = kernels_or_specification()
    generated = Generated({SCHEMA: json.dumps(Suite.model_json_schema(), indent=1) + "\n"})
    for name in SUITES:
        suite = _suite(name, seed, fast)
        generated.files[f"{name}.json"] = suite.model_dump_json(indent=1) + "\n"
        generated.vectors += suite.numberOfTests
        if fast is not spec:
            generated.from_kernels += sum(OPERATIONS[op].has_kernel for op, _ in suite.vectors())
    return generated


def _suite(name: str, seed: str, fast: ModuleType) -> Suite:
    def draw(purpose: str, size: int) -> bytes:
        return spec.shake256(json.dumps([seed, name, purpose]).encode(), size)

    cases = list(SUITES[name](draw))
    groups: dict[str, Group] = {}
    for number, case in enumerate(cases, start=1):
        group = groups.setdefault(case.op, Group(op=case.op, tests=[]))
        group.tests.append(_vector(f"{name}.{case.name}", number, case, fast))
    return Suite(
        format=1, algorithm=name, seed=seed, numberOfTests=len(cases), testGroups=[*groups.values()]
    )


def _vector(vector_id: str, number: int, case: Case, fast: ModuleType) -> Vector:
    request = {name: v.hex() if isinstance(v, bytes) else v for name, v in case.input.items()}
    operation = OPERATIONS[case.op]

    def answer(backend: ModuleType) -> Fields | None:
        try:
            return operation.run(backend, request)
        except ValueError:
            return None

    output = answer(fast if operation.has_kernel else spec)
    if output != answer(spec):
        raise Disagreement(f"{vector_id}: the kernel and the specification disagree")
    if (output is None) != (case.result == "invalid"):
        raise Disagreement(f"{vector_id}: the specification does not find it {case.result}")
    return Vector(
        tcId=number,
        id=vector_id,
        comment=case.comment,
        rule=case.rule,
        result=case.result,
        input=request,
        output=output or {},
        alerts=list(case.alerts),
    )
