"""A lossy link, its clock, and the flights that take turns on it."""

import heapq
import itertools
import random
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from tlsproof.cost._conversation import Flight

Transport = Literal["tcp", "quic"]
Event = Callable[[], None]

PAYLOAD = {"tcp": 1448, "quic": 1150}
_HEADERS = {"tcp": 52, "quic": 78}
_IP_AND_UDP = 28
FIRST_TIMEOUT_MS = 1000
LONGEST_TIMEOUT_MS = 120_000
REORDERING = 3
KEPT_AFTER_LOSS = 0.7
"""Of the congestion window, as in CUBIC."""
INSTANT_MS = 1e-6
"""Times closer than this differ only by rounding."""


@dataclass(frozen=True)
class Link:
    rtt_ms: float
    loss_percent: float = 0
    """Of packets, in each direction."""
    megabits: float = 1000
    window: int = 10
    """The initial congestion window, in packets."""
    transport: Transport = "tcp"

    def cut(self, size: int) -> list[int]:
        """The payloads of the packets that carry so many bytes."""
        most = PAYLOAD[self.transport]
        return [most] * (size // most) + [size % most] * bool(size % most)

    def _payloads(self, flight: Flight) -> list[int]:
        # A real datagram already has the QUIC header that the wire adds.
        real = [size + _IP_AND_UDP - _HEADERS["quic"] for size in flight.datagrams]
        return real or self.cut(flight.size)


class Connection:
    def __init__(self, flights: Sequence[Flight], link: Link, chance: random.Random) -> None:
        self.link, self.chance = link, chance
        self.now = 0.0
        self._flights = deque(flights)
        self._events: list[tuple[float, int, Event]] = []
        self._order = itertools.count()
        self._is_over = False

    def run(self) -> float:
        while not self._is_over:
            self.now, _, event = heapq.heappop(self._events)
            event()
        return self.now

    def after(self, delay: float, event: Event) -> None:
        heapq.heappush(self._events, (self.now + delay, next(self._order), event))

    def go_on(self, write: Callable[[list[int]], None]) -> None:
        """The end that writes so has all that its peer has sent."""
        if self._flights:
            flight = self._flights.popleft()
            self.after(flight.cpu_ms, partial(write, self.link._payloads(flight)))
        else:
            self._is_over = True


class Wire:
    """One direction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._free_at = 0.0

    def gone_at(self, payload: int) -> float:
        """When a packet that is sent now has left, behind those that wait."""
        connection, link = self._connection, self._connection.link
        bits = 8 * (_HEADERS[link.transport] + payload)
        return max(self._free_at, connection.now) + bits / link.megabits / 1000

    def carry(self, payload: int, arrival: Event) -> None:
        connection, link = self._connection, self._connection.link
        self._free_at = self.gone_at(payload)
        if connection.chance.random() * 100 >= link.loss_percent:
            connection.after(self._free_at - connection.now + link.rtt_ms / 2, arrival)


class Timer:
    """Setting it again replaces what it was set for."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._setting = 0
        self.is_set = False

    def set(self, delay: float, event: Event) -> None:
        self._setting += 1
        self.is_set = True
        self._connection.after(max(0, delay), partial(self._ring, self._setting, event))

    def stop(self) -> None:
        self.is_set = False

    def _ring(self, setting: int, event: Event) -> None:
        if self.is_set and setting == self._setting:
            self.is_set = False
            event()
