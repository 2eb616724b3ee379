import click

from tlsproof import catalogue, conform
from tlsproof.cli import json_option
from tlsproof.errors import Status
from tlsproof.terminal import print_json, print_table, say


@click.command("conform")
@click.argument("modes", nargs=-1, metavar="[MODE]...")
@click.option("--prover", type=click.Choice(catalogue.PROVERS), help="Only this prover's models.")
@json_option
def command(modes: tuple[str, ...], prover: str | None, as_json: bool) -> Status:
    """Compare the models' terms, run with real cryptography, with the specification.

    The terms come from recorded traces, so no prover is needed. A MODE is a name such as
    kemtls.pdk, a prefix of one, or a glob.
    """
    outcomes = list(conform.run(catalogue.load(), modes, [prover] if prover else catalogue.PROVERS))
    if as_json:
        print_json(
            {
                "modes": [outcome.as_json() for outcome in outcomes if outcome.checks],
                "not_compared": [outcome.as_json() for outcome in outcomes if not outcome.checks],
            }
        )
    else:
        _show(outcomes)
    return conform.status(outcomes)


def _show(outcomes: list[conform.Outcome]) -> None:
    cells: dict[str, dict[str, str]] = {}
    for outcome in outcomes:
        cells.setdefault(outcome.mode, {})[outcome.prover] = _cell(outcome)
    provers = list(dict.fromkeys(outcome.prover for outcome in outcomes))
    print_table(["mode", *provers], ([mode, *row.values()] for mode, row in cells.items()))
    say()
    skipped: dict[str, dict[str, None]] = {}
    for outcome in outcomes:
        if outcome.not_compared:
            skipped.setdefault(outcome.not_compared, {})[outcome.mode] = None
    for reason, modes in skipped.items():
        say(f"Not compared ({reason.rstrip('.')}): {', '.join(modes)}")
    for outcome in outcomes:
        for check in outcome.mismatches:
            if check.cause:
                say(f"{outcome.mode}, {outcome.prover}: {check.name}: {check.cause}")
    compared = [outcome for outcome in outcomes if outcome.checks]
    say(
        f"{sum(len(outcome.checks) for outcome in compared)} values compared in {len(compared)} "
        f"traces, {sum(len(outcome.mismatches) for outcome in compared)} mismatched."
    )


def _cell(outcome: conform.Outcome) -> str:
    if not outcome.checks:
        return "not compared"
    if outcome.mismatches:
        return f"{len(outcome.mismatches)} of {len(outcome.checks)} DIFFER"
    return f"{len(outcome.checks)} equal"
