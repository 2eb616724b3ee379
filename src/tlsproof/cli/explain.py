from dataclasses import asdict

import click

from tlsproof import catalogue, explain
from tlsproof.cli import json_option
from tlsproof.errors import Status
from tlsproof.explain import text
from tlsproof.runner.listing import RECORDED
from tlsproof.terminal import print_json, say


@click.command("explain")
@click.argument("claim_id", metavar="ID")
@click.option("--prover", type=click.Choice(catalogue.PROVERS), help="Chart this prover's trace.")
@click.option("--without", metavar="DEFENCE", help="Chart the attack that this defence stops.")
@json_option
def command(claim_id: str, prover: str | None, without: str | None, as_json: bool) -> Status:
    """Show a claim, its assumptions, its recorded verdicts, and any attack as a message chart.

    Exits 1 on stale or unexpected evidence.
    """
    loaded = catalogue.load()
    dossier = explain.dossier(loaded, claim_id)
    claim = dossier.claim
    if without and claim_id not in loaded.defence(without).breaks:
        raise click.UsageError(f"{claim_id} is not listed to fall without {without}")
    drawn = explain.recorded_chart(loaded, dossier, prover, without)
    if as_json:
        print_json(
            {
                "id": claim.id,
                "sentence": claim.sentence,
                "expect": claim.expect,
                "standing": dossier.standing,
                "origin": RECORDED,
                "source": claim.source.model_dump(),
                "assumptions": dossier.assumptions,
                "omits": claim.omits,
                "verdicts": [asdict(verdict) for verdict in dossier.verdicts],
                "problems": dossier.problems,
                "chart": drawn and {"prover": drawn[0], "without": without, **asdict(drawn[1])},
            }
        )
    else:
        say(text.render(loaded, dossier, drawn, without))
    return Status.DISAGREEMENT if dossier.problems else Status.AS_EXPECTED
