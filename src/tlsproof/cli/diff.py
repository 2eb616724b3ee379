from dataclasses import asdict
from pathlib import Path

import click

from tlsproof.cli import json_option
from tlsproof.diff.compare import compare
from tlsproof.diff.connection import connect
from tlsproof.errors import CannotTell, Status
from tlsproof.terminal import print_json, say
from tlsproof.vectors import files


@click.command("diff")
@click.argument("adapter", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--suite", "suites", multiple=True, metavar="NAME", help="Only this file of vectors.")
@click.option("--vectors", "folder", type=click.Path(path_type=Path), help="A folder of vectors.")
@click.option("--timeout", default=10.0, show_default=True, help="Seconds for each answer.")
@json_option
def command(
    adapter: tuple[str, ...],
    suites: tuple[str, ...],
    folder: Path | None,
    timeout: float,
    as_json: bool,
) -> Status:
    """Diff an implementation against the vectors. COMMAND starts its adapter."""
    loaded = files.load(folder or files.shipped_folder(), suites)
    with connect(adapter, timeout) as connection:
        report = compare(connection, loaded)
    failed = len(report.failures)
    if as_json:
        print_json({**asdict(report), "failed": failed})
    else:
        for failure in report.failures:
            say(f"{failure.vector}: {failure.diagnosis}")
        say(f"{report.adapter}: {report.passed} passed, {failed} failed, {report.skipped} skipped")
    if not report.passed and not failed:
        raise CannotTell("nothing was compared: the adapter supports none of these vectors")
    return Status.DISAGREEMENT if failed else Status.AS_EXPECTED
