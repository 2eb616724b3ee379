import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from tlsproof import cost
from tlsproof._native import spec
from tlsproof.cli import json_option
from tlsproof.conform import select_modes
from tlsproof.cost import components, handshakes, network, published
from tlsproof.errors import CannotTell
from tlsproof.terminal import print_json, print_table, say

_FIELDS = {"loss": "loss_percent", "bandwidth": "megabits"}


class _Number(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        return self.fail("it is not a number", param, ctx) if math.isnan(number) else number


def _specified(patterns: tuple[str, ...], known: list[str]) -> list[str]:
    try:
        return select_modes(patterns, known)
    except CannotTell as error:
        raise CannotTell(f"{error}. Only a mode that the specification runs has a cost") from error


@click.command("cost")
@click.argument("modes", nargs=-1, metavar="[MODE]...")
@click.option(
    "--sizes",
    type=click.Path(path_type=Path),
    help="Add up the handshakes in this TOML file of algorithm sizes.",
)
@click.option("--rtt", type=_Number(0, 60_000), metavar="MS", help="Simulate this round trip.")
@click.option("--loss", type=_Number(0, 50), metavar="PERCENT", help="Packets lost each way [0].")
@click.option("--bandwidth", type=_Number(0.001, 1e6), metavar="MBIT", help="A second [1000].")
@click.option("--window", type=click.IntRange(1, 1000), help="Initial window, in packets [10].")
@click.option(
    "--transport", type=click.Choice(["tcp", "quic"]), help="[tcp, but for modes in QUIC]"
)
@click.option("--cached-intermediate", is_flag=True, help="Leave it out of the sums' flights.")
@click.option("--seed", type=int, default=0, help="For the simulation.")
@json_option
def command(
    modes: tuple[str, ...],
    sizes: Path | None,
    rtt: float | None,
    cached_intermediate: bool,
    seed: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Count bytes, round trips and public-key operations for each mode.

    With no argument, also add up component sizes and set our figures beside published claims.
    A MODE is a name such as kemtls.pdk, a prefix of one, or a glob.
    With --rtt, simulate the time from the first packet to the first reply.
    """
    given = {_FIELDS.get(name, name): value for name, value in options.items() if value is not None}
    if rtt is None and (given or cached_intermediate):
        raise click.UsageError("the options of the simulation need --rtt")
    everything = not modes and not sizes
    known = [mode["name"] for mode in spec.modes()]
    chosen = known if everything else _specified(modes, known)
    costs = [handshakes.measure(mode) for mode in chosen]
    sums = components.sums(sizes or components.SHIPPED) if sizes or everything else []
    claims = published.comparisons() if everything else []
    timings: list[network.Timing] = []
    if rtt is not None:
        link = network.Link(rtt, **given)
        timings += (network.of_mode(each, link, seed) for each in costs)
        timings += (
            network.of_sum(each, link, seed, cached_intermediate=cached_intermediate)
            for each in sums
        )
    if as_json:
        print_json(
            {
                "modes": [each.as_json() for each in costs],
                "sums": [each.as_json() for each in sums],
                "published": [{"claim": c, "source": s, "ours": o} for c, s, o in claims],
                "network": [asdict(timing) for timing in timings],
            }
        )
        return
    if timings:
        print_table(network.HEADINGS, (timing.cells() for timing in timings))
        say("\nSimulated, from the first packet until the reply to a request has arrived.")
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
