"""The time from a handshake's first packet to its first reply, by a seeded simulation."""

import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tlsproof.cost import _conversation, _transport
from tlsproof.cost._conversation import Flight
from tlsproof.cost._link import Link, Transport
from tlsproof.cost.components import Sum
from tlsproof.cost.handshakes import Cost
from tlsproof.errors import CannotTell

__all__ = ["HEADINGS", "MOST_BYTES", "Link", "Timing", "of_mode", "of_sum"]

HEADINGS = ("handshake", "bytes", "packets", "median ms", "95th percentile ms", "over")
MOST_BYTES = 1 << 20
_MOST_RUNS, _FEWEST_RUNS, _PACKET_BUDGET = 1000, 200, 50_000
# A median between two steps of the distribution needs more runs than one on a step.
_MOST_BATCHES, _SETTLED = 10, 1.1


@dataclass(frozen=True)
class Timing:
    mode: str
    bytes: int
    packets: int
    runs: int
    median_ms: float
    p95_ms: float
    transport: Transport = "tcp"

    def cells(self) -> list[str]:
        figures = (self.bytes, self.packets, self.median_ms, self.p95_ms)
        return [self.mode, *map(str, figures), self.transport.upper()]


def of_mode(cost: Cost, link: Link, seed: int = 0) -> Timing:
    """A mode in QUIC runs over QUIC, whatever the link's transport."""
    flights = _conversation.of_mode(cost)
    if flights[0].datagrams:
        link = replace(link, transport="quic")
    return _simulate(cost.mode, flights, link, seed)


def of_sum(parts: Sum, link: Link, seed: int = 0, *, cached_intermediate: bool = False) -> Timing:
    flights = _conversation.of_sum(parts, cached_intermediate=cached_intermediate)
    return _simulate(parts.name, flights, link, seed)


def _simulate(name: str, flights: Sequence[Flight], link: Link, seed: int) -> Timing:
    size = sum(flight.size for flight in flights)
    if size > MOST_BYTES:
        raise CannotTell(f"{name}: {size} bytes are more than the simulation's {MOST_BYTES}")
    packets = sum(len(link._payloads(flight)) for flight in flights)
    runs = min(_MOST_RUNS, max(_FEWEST_RUNS, _PACKET_BUDGET // packets)) if link.loss_percent else 2
    chance = random.Random(seed)
    times: list[float] = []
    for _ in range(_MOST_BATCHES):
        times += (_transport.milliseconds(flights, link, chance) for _ in range(runs))
        low, high = _median_range(times)
        if high <= low * _SETTLED:
            break
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    median, p95 = round(cuts[9], 1), round(cuts[18], 1)
    return Timing(name, size, packets, len(times), median, p95, link.transport)


def _median_range(times: Sequence[float]) -> tuple[float, float]:
    """With 95% confidence: the count below the true median deviates by half the root of all."""
    count, ordered = len(times), sorted(times)
    reach = min(round(count**0.5), (count - 1) // 2)
    return ordered[count // 2 - reach], ordered[count // 2 + reach]
