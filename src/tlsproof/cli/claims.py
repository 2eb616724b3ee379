import click

from tlsproof import catalogue
from tlsproof.cli import json_option
from tlsproof.errors import Status
from tlsproof.runner import listing, results


@click.command("claims")
@click.argument("patterns", nargs=-1, metavar="[PATTERN]...")
@click.option("--all", "every_claim", is_flag=True, help="A line per claim, however many.")
@json_option
def command(patterns: tuple[str, ...], every_claim: bool, as_json: bool) -> Status:
    """List claims with their recorded verdicts.

    A PATTERN is a claim id, a prefix of one, or a glob. Exits 1 on stale or unexpected evidence.
    """
    loaded = catalogue.load()
    found = results.recorded(loaded, loaded.select(patterns))
    listing.show(found, listing.RECORDED, as_json=as_json, every_claim=every_claim)
    return Status.DISAGREEMENT if found.status() else Status.AS_EXPECTED
