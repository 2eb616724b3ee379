from pathlib import Path

import click

from tlsproof import cost
from tlsproof._native import spec
from tlsproof.cli import json_option
from tlsproof.conform import select_modes
from tlsproof.cost import components, handshakes, published
from tlsproof.terminal import print_json, print_table, say


@click.command("cost")
@click.argument("modes", nargs=-1, metavar="[MODE]...")
@click.option(
    "--sizes",
    type=click.Path(path_type=Path),
    help="Add up the handshakes in this TOML file of algorithm sizes.",
)
@json_option
def command(modes: tuple[str, ...], sizes: Path | None, as_json: bool) -> None:
    """Count bytes, round trips and public-key operations for each mode.

    With no argument, also add up component sizes and set our figures beside published claims.
    A MODE is a name such as kemtls.pdk, a prefix of one, or a glob.
    """
    everything = not modes and not sizes
    known = [mode["name"] for mode in spec.modes()]
    chosen = known if everything else select_modes(modes, known)
    costs = [handshakes.measure(mode) for mode in chosen]
    sums = components.sums(sizes or components.SHIPPED) if sizes or everything else []
    claims = published.comparisons() if everything else []
    if as_json:
        print_json(
            {
                "modes": [each.as_json() for each in costs],
                "sums": [each.as_json() for each in sums],
                "published": [{"claim": c, "source": s, "ours": o} for c, s, o in claims],
            }
        )
        return
    if costs:
        print_table(handshakes.HEADINGS, (each.cells() for each in costs))
        say("\n".join(["", *handshakes.notes(), ""]))
    if sums:
        print_table(components.HEADINGS, (each.cells() for each in sums))
        say()
    say(cost.LEGEND)
    for claim, source, ours in claims:
        say(f"\n{claim} ({source}).\n  Ours: {ours}.")
