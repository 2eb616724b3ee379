import math
from pathlib import Path

import click
import psutil

from tlsproof import catalogue
from tlsproof.cli import json_option
from tlsproof.errors import Status
from tlsproof.runner import listing, proving
from tlsproof.runner.pool import Pool
from tlsproof.runner.processes import Limits

_POSITIVE = click.FloatRange(min=0, min_open=True)


@click.command("prove")
@click.argument("patterns", nargs=-1, metavar="[PATTERN]...")
@click.option("--prover", type=click.Choice(catalogue.PROVERS), help="Run only this prover.")
@click.option("--without", metavar="DEFENCE", help="Switch a defence off and see what falls.")
@click.option("--record", is_flag=True, help="Write the evidence of each theory concerned.")
@click.option("--stale", is_flag=True, help="Run only what has no current evidence.")
@click.option("-j", "--jobs", type=click.IntRange(min=1), help="Provers at a time [one a core].")
@click.option("--timeout", type=_POSITIVE, default=1200, show_default=True, help="Seconds a run.")
@click.option("--memory", type=_POSITIVE, default=4, show_default=True, help="GB a run.")
@click.option("--total-memory", type=_POSITIVE, help="GB for all runs [what is available].")
@click.option("--budget", type=_POSITIVE, default=math.inf, help="Seconds for all runs.")
@click.option(
    "--first",
    multiple=True,
    type=click.Path(path_type=Path, resolve_path=True),
    help="Start with the theories that read this file.",
)
@click.option("--all", "every_claim", is_flag=True, help="A line per claim, however many.")
@json_option
def command(
    patterns: tuple[str, ...],
    prover: str | None,
    without: str | None,
    record: bool,
    stale: bool,
    jobs: int | None,
    timeout: float,
    memory: float,
    total_memory: float | None,
    budget: float,
    first: tuple[Path, ...],
    every_claim: bool,
    as_json: bool,
) -> Status:
    """Run the provers now, on the claims and their guards.

    A PATTERN is a claim id, a prefix of one, or a glob.
    """
    if without is not None and (record or stale):
        raise click.UsageError("--without goes with neither --record nor --stale")
    loaded = catalogue.load()
    total = total_memory or psutil.virtual_memory().available / 2**30
    memory = min(memory, total)
    workers = min(jobs or psutil.cpu_count() or 1, int(total / memory))
    limits = Limits(timeout, round(memory * 1024))
    pool = Pool(loaded.root, workers, limits, record, budget, frozenset(first))
    provers = [prover] if prover else catalogue.PROVERS
    found = proving.prove(loaded, patterns, provers, pool, without, stale)
    origin = f"run now, without {without}" if without else "run now"
    listing.show(found, origin, as_json=as_json, every_claim=every_claim)
    return found.status()
