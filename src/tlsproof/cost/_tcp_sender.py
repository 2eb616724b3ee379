"""What Linux's TCP sends and when: its timers, its search for losses and its window."""

import itertools
import math
from collections.abc import Callable
from enum import Enum, auto

from tlsproof.cost._link import (
    INSTANT_MS,
    KEPT_AFTER_LOSS,
    LONGEST_TIMEOUT_MS,
    REORDERING,
    Connection,
    Timer,
)

_SHORTEST_TIMEOUT_MS = 200
_PROBE_MARGIN_MS = 2


class _RoundTrip:
    """RFC 6298's estimate. Linux lets the margin rise at once, but fall only once a flight."""

    def __init__(self, sample: float) -> None:
        self.smoothed, self._deviation = sample, 2 * sample
        self._margin = self._peak = max(self._deviation, _SHORTEST_TIMEOUT_MS)
        self.timeout = self.smoothed + self._margin

    def add(self, sample: float, *, ends_flight: bool) -> None:
        error = sample - self.smoothed
        self.smoothed += error / 8
        change = abs(error) - self._deviation / 4
        self._deviation += change / 8 if error < 0 < change else change
        self._peak = max(self._peak, self._deviation)
        self._margin = max(self._margin, self._peak)
        if ends_flight:
            self._margin -= (self._margin - self._peak) / 4
            self._peak = _SHORTEST_TIMEOUT_MS
        self.timeout = min(self.smoothed + self._margin, LONGEST_TIMEOUT_MS)


class _State(Enum):
    OPEN = auto()
    RECOVERING = auto()
    TIMED_OUT = auto()


class Sender:
    """Counts in pieces, each the payload of one packet."""

    _rtt: _RoundTrip

    def __init__(self, connection: Connection, send: Callable[[int], None]) -> None:
        self._connection, self._put_on_wire = connection, send
        self._timer = Timer(connection)
        self.is_open = False
        self._state = _State.OPEN
        self._oldest = self._next = self._written = 0
        """The first piece that is not acknowledged, not sent and not written."""
        self._left: list[tuple[float, int]] = []
        """When each piece last left, and as which of all packets."""
        self._numbers = itertools.count()
        self._in_flight: dict[int, None] = {}
        """In the order of leaving."""
        self._lost: set[int] = set()
        self._repeated: set[int] = set()
        self._delivered: set[int] = set()
        self._newest_delivered, self._its_rtt = -1, 0.0
        self._window, self._threshold = float(connection.link.window), math.inf
        self._most_in_flight = self._flight_ends = self._recovery_ends = 0
        self._probed = -1
        """No second probe leaves until something sent after the first is acknowledged."""
        self._window_before = self._delivered_since = self._sent_since = 0
        """At the start of a recovery, and since."""

    @property
    def acknowledged(self) -> int:
        return len(self._delivered)

    def open(self, echoed_at: float, *, repeats: int) -> None:
        self.is_open = True
        self._rtt = _RoundTrip(self._connection.now - echoed_at)
        if repeats > 1:
            self._window = 1

    def extend_to(self, pieces: int) -> None:
        self._written = pieces
        self._send_more()

    def take(self, pieces: list[int]) -> None:
        """These are acknowledged for the first time, selectively or not."""
        if not pieces:
            return
        oldest = self._oldest
        self._deliver(pieces)
        has_advanced = self._oldest > oldest
        if self._state is not _State.OPEN and self._oldest >= self._recovery_ends:
            if self._state is _State.RECOVERING:
                self._window = self._threshold
            self._state = _State.OPEN
        if has_advanced:
            self._restart_timer()
        has_lost = self._find_losses()
        if self._state is _State.RECOVERING:
            self._reduce_window(len(pieces), is_safe=has_advanced and not has_lost)
        else:
            self._grow_window(len(pieces))
        self._send_more()

    def _deliver(self, pieces: list[int]) -> None:
        now, path_rtt = self._connection.now, self._connection.link.rtt_ms
        for piece in pieces:
            self._in_flight.pop(piece, None)
            self._lost.discard(piece)
            self._delivered.add(piece)
            left_at, number = self._left[piece]
            # An answer that comes too soon is to an earlier copy.
            if number > self._newest_delivered and now - left_at >= path_rtt - INSTANT_MS:
                self._newest_delivered, self._its_rtt = number, now - left_at
        while self._oldest in self._delivered:
            self._oldest += 1
        samples = [now - self._left[piece][0] for piece in pieces if piece not in self._repeated]
        ends_flight = self._oldest > self._flight_ends
        if ends_flight:
            self._flight_ends = self._next
        # A timestamp tells which copy of a repeated piece arrived.
        self._rtt.add(max(samples, default=path_rtt), ends_flight=ends_flight)

    def _find_losses(self) -> bool:
        """RACK (RFC 8985): a piece is lost once a later one has arrived, and a grace has passed."""
        is_sure = self._state is not _State.OPEN or self.acknowledged - self._oldest >= REORDERING
        grace = 0 if is_sure else self._connection.link.rtt_ms / 4
        lost = []
        for piece in self._in_flight:
            left_at, number = self._left[piece]
            if number > self._newest_delivered:
                break
            if (wait := left_at + self._its_rtt + grace - self._connection.now) > INSTANT_MS:
                self._timer.set(wait, self._end_grace)
                break
            lost.append(piece)
        self._lose(lost)
        if lost and self._state is _State.OPEN:
            self._lower_threshold()
            self._state, self._recovery_ends = _State.RECOVERING, self._next
            self._window_before, self._delivered_since, self._sent_since = int(self._window), 0, 0
        return bool(lost)

    def _lose(self, pieces: list[int]) -> None:
        self._lost.update(pieces)
        for piece in pieces:
            del self._in_flight[piece]

    def _lower_threshold(self) -> None:
        self._threshold = max(2, int(int(self._window) * KEPT_AFTER_LOSS))

    def _reduce_window(self, delivered: int, *, is_safe: bool) -> None:
        """Proportional rate reduction (RFC 6937): about one packet leaves for each that arrives."""
        self._delivered_since += delivered
        room = self._threshold - len(self._in_flight)
        allowed: float
        if room < 0:
            due = math.ceil(self._threshold * self._delivered_since / self._window_before)
            allowed = due - self._sent_since
        else:
            allowed = min(room, max(self._delivered_since - self._sent_since, delivered) + is_safe)
        self._window = len(self._in_flight) + max(allowed, 0 if self._sent_since else 1)

    def _grow_window(self, delivered: int) -> None:
        """Only a window that is used grows."""
        if self._window < min(self._threshold, 2 * self._most_in_flight):
            self._window = min(self._window + delivered, self._threshold)
        elif self._most_in_flight >= int(self._window):
            self._window += delivered / self._window

    def _send_more(self) -> None:
        first_new = self._next
        while len(self._in_flight) < int(self._window):
            if self._lost:
                self._send(piece := min(self._lost))
                if piece == self._oldest:
                    self._timer.set(self._rtt.timeout, self._time_out)
            elif self._next < self._written:
                self._send(self._next)
            else:
                break
        self._most_in_flight = max(self._most_in_flight, len(self._in_flight))
        if not self._timer.is_set or (self._next > first_new and self._may_probe()):
            self._restart_timer()

    def _send(self, piece: int) -> None:
        leaving = self._connection.now, next(self._numbers)
        if piece == self._next:
            self._left.append(leaving)
            self._next += 1
        else:
            self._left[piece] = leaving
            self._repeated.add(piece)
            self._lost.discard(piece)
            self._in_flight.pop(piece, None)
        self._in_flight[piece] = None
        self._sent_since += 1
        self._put_on_wire(piece)

    def _may_probe(self) -> bool:
        has_gaps = self.acknowledged > self._oldest
        return self._state is _State.OPEN and not has_gaps and self._oldest > self._probed

    def _restart_timer(self) -> None:
        outstanding = self._next - self._oldest
        if not outstanding:
            self._timer.stop()
        elif self._may_probe():
            # The acknowledgement of a lone packet may be delayed.
            margin = _SHORTEST_TIMEOUT_MS if outstanding == 1 else _PROBE_MARGIN_MS
            self._timer.set(min(2 * self._rtt.smoothed + margin, self._rtt.timeout), self._probe)
        else:
            self._timer.set(self._rtt.timeout, self._time_out)

    def _end_grace(self) -> None:
        if self._find_losses():
            self._reduce_window(1, is_safe=False)
        self._send_more()

    def _probe(self) -> None:
        self._send(min(self._next, self._written - 1))
        self._probed = self._next
        self._restart_timer()

    def _time_out(self) -> None:
        if self._state is _State.OPEN:
            self._lower_threshold()
        self._lose([*self._in_flight])
        self._state, self._recovery_ends, self._window = _State.TIMED_OUT, self._next, 1
        self._rtt.timeout = min(2 * self._rtt.timeout, LONGEST_TIMEOUT_MS)
        self._send_more()
