from pathlib import Path

import click

from tlsproof import catalogue, report
from tlsproof.runner.listing import RECORDED
from tlsproof.terminal import say


@click.command("report")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="An empty folder, or that of an earlier report.",
)
def command(out: Path) -> None:
    """Write a static site from the catalogue and the evidence."""
    tally = report.write(catalogue.load(), out)
    counts = ", ".join(f"{count} {standing}" for standing, count in tally.most_common())
    say(f"{out / 'index.html'}: {tally.total()} claims ({counts}). Verdicts: {RECORDED}.")
