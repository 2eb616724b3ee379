from dataclasses import asdict

import click

from tlsproof.cli import json_option
from tlsproof.errors import Status
from tlsproof.kernels import bench, constant_time, equivalence, machine_code, sources, summary
from tlsproof.kernels.outcome import Result
from tlsproof.locations import shipped_root
from tlsproof.terminal import notice, print_json, print_table, say

_PARTS = {
    "sources": sources.check,
    "constant-time": constant_time.check,
    "machine-code": machine_code.check,
    "equivalence": equivalence.check,
}


def _sources() -> sources.Sources:
    return sources.Sources(shipped_root() / "jasmin")


@click.group()
def command() -> None:
    """Check, compile and time the Jasmin kernels."""


@command.command()
@click.option("--only", multiple=True, type=click.Choice(list(_PARTS)), help="Run just this part.")
@click.option("--strict", is_flag=True, help="Exit 2 if a check could not be run.")
@json_option
def check(only: tuple[str, ...], strict: bool, as_json: bool) -> Status:
    """Check constant time, the machine code, and equality with the specification.

    A check whose tool is missing is shown as not run.
    """
    outcomes = []
    for part in dict.fromkeys(only or _PARTS):
        notice(f"checking: {part}")
        outcomes += _PARTS[part](_sources())
    if as_json:
        print_json({"checks": [asdict(outcome) for outcome in outcomes]})
    else:
        summary.show(outcomes)
    results = {outcome.result for outcome in outcomes}
    if Result.FAILED in results:
        return Status.DISAGREEMENT
    if Result.PASSED not in results or (strict and Result.NOT_RUN in results):
        return Status.CANNOT_TELL
    return Status.AS_EXPECTED


@command.command("compile")
def compile_assembly() -> None:
    """Rewrite jasmin/asm from the sources, with jasminc."""
    sources.compile_all(_sources())
    say("wrote jasmin/asm: run `make` to build it into the package")


@command.command("bench")
@click.option("--record", is_flag=True, help="Store the results and refresh the docs' table.")
@json_option
def time_kernels(record: bool, as_json: bool) -> None:
    """Time the kernels beside AWS-LC, libcrux and graviola."""
    results = bench.measure(_sources())
    if record:
        bench.record(results, _sources())
    if as_json:
        print_json(results.model_dump())
    else:
        print_table(*results.table())
        say("\n".join(["", *results.notes()]))
