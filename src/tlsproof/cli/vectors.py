from pathlib import Path

import click

from tlsproof.cli import json_option
from tlsproof.errors import Status
from tlsproof.files import write_atomically
from tlsproof.terminal import notice, print_json, say
from tlsproof.vectors.files import shipped_folder
from tlsproof.vectors.generate import DEFAULT_SEED, Disagreement, Generated, generate


@click.group("vectors")
def command() -> None:
    """Write the test vectors, or check that the committed ones are current."""


@command.command("generate")
@click.option("--out", type=click.Path(path_type=Path), default="vectors", show_default=True)
@click.option("--seed", default=DEFAULT_SEED, show_default=True)
@json_option
def generate_command(out: Path, seed: str, as_json: bool) -> Status:
    """Write the vectors. Nothing is written if a kernel and the specification disagree."""
    generated = _generate(seed)
    for name, text in generated.files.items():
        write_atomically(out / name, text)
    _report(generated, f"written to {out}", [], as_json)
    return Status.AS_EXPECTED


@command.command("check")
@json_option
def check_command(as_json: bool) -> Status:
    """Check that the committed vectors are what `generate` writes today."""
    generated = _generate(DEFAULT_SEED)
    folder = shipped_folder()
    stored = {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.json")}
    fresh = {name: text.encode() for name, text in generated.files.items()}
    stale = sorted(name for name in stored | fresh if stored.get(name) != fresh.get(name))
    _report(generated, f"stale: {', '.join(stale)}" if stale else "all current", stale, as_json)
    return Status.DISAGREEMENT if stale else Status.AS_EXPECTED


def _generate(seed: str) -> Generated:
    try:
        return generate(seed)
    except Disagreement as error:
        notice(f"tlsproof: {error}")
        raise click.exceptions.Exit(Status.DISAGREEMENT) from error


def _report(generated: Generated, outcome: str, stale: list[str], as_json: bool) -> None:
    count, from_kernels = generated.vectors, generated.from_kernels
    if as_json:
        print_json({"vectors": count, "from_kernels": from_kernels, "stale": stale})
    else:
        say(f"{count} vectors, {from_kernels} of them emitted by the Jasmin kernels: {outcome}")
