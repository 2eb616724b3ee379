"""QUIC's loss recovery, and its limit on a server that has not heard its client twice."""

import itertools
import math
from collections import deque

from tlsproof.cost._link import (
    FIRST_TIMEOUT_MS,
    INSTANT_MS,
    KEPT_AFTER_LOSS,
    LONGEST_TIMEOUT_MS,
    PAYLOAD,
    REORDERING,
    Connection,
    Timer,
    Wire,
)

_AMPLIFICATION = 3
_GRANULARITY_MS = 1


def connect(connection: Connection) -> None:
    client, server = _End(connection), _End(connection)
    client.peer, server.peer = server, client
    server.is_limited = True
    connection.go_on(client.write)


class _End:
    peer: "_End"

    def __init__(self, connection: Connection) -> None:
        self._connection, self._link = connection, connection.link
        self._wire, self._timer = Wire(connection), Timer(connection)
        self._knows_rtt = False
        self.is_limited = False
        """A server may send little until a packet shows that its client hears it."""
        self._sizes: list[int] = []
        """Of each piece of its stream."""
        self._waiting: deque[int] = deque()
        self._in_flight: dict[int, tuple[int, float]] = {}
        """By packet number, the piece and when it left."""
        self._acknowledged: set[int] = set()
        self._sent = self._acks_read = self._timeouts = 0
        self._newest_acknowledged = self._recovery_ends = -1
        self._window, self._threshold = float(self._link.window), math.inf
        self._arrived: list[tuple[int, int]] = []
        """The peer's packet numbers and pieces, as they came. An acknowledgement is a length."""
        self._held: set[int] = set()

    def write(self, sizes: list[int]) -> None:
        # The client pads its first datagrams.
        if not self._sizes and not self.is_limited:
            sizes = [PAYLOAD["quic"]] * len(sizes)
        self._waiting += range(len(self._sizes), len(self._sizes) + len(sizes))
        self._sizes += sizes
        self._send_more()

    def _send_more(self) -> None:
        while self._waiting and len(self._in_flight) < int(self._window) and self._may_send():
            if (piece := self._waiting.popleft()) not in self._acknowledged:
                self._send(piece)
        self._set_timer()

    def _may_send(self) -> bool:
        return not self.is_limited or self._sent < _AMPLIFICATION * len(self._arrived)

    def _send(self, piece: int | None) -> None:
        number, acks = self._sent, len(self._arrived)
        size = 0 if piece is None else self._sizes[piece]
        if piece is not None:
            self._in_flight[number] = piece, self._wire.gone_at(size)
            self._sent += 1
        self._wire.carry(size, lambda: self.peer.receive(number, piece, acks))

    def receive(self, number: int, piece: int | None, acks: int) -> None:
        self.is_limited &= not acks
        self._take_acknowledgements(acks)
        if piece is not None:
            self._arrived.append((number, piece))
            self._send(None)
            if piece not in self._held:
                self._held.add(piece)
                if len(self._held) == len(self.peer._sizes):
                    self._connection.go_on(self.write)
        self._send_more()

    def _take_acknowledgements(self, acks: int) -> None:
        for number, piece in self.peer._arrived[self._acks_read : acks]:
            self._acknowledged.add(piece)
            self._newest_acknowledged = max(self._newest_acknowledged, number)
            self._knows_rtt, self._timeouts = True, 0
            if self._in_flight.pop(number, None) and number > self._recovery_ends:
                self._window += 1 if self._window < self._threshold else 1 / self._window
        self._acks_read = max(self._acks_read, acks)
        self._find_losses()

    def _overtaken(self) -> list[int]:
        return [*itertools.takewhile(lambda n: n < self._newest_acknowledged, self._in_flight)]

    def _lost_at(self, number: int) -> float:
        return self._in_flight[number][1] + self._link.rtt_ms * 1.125

    def _find_losses(self) -> None:
        for number in self._overtaken():
            is_late = self._lost_at(number) <= self._connection.now + INSTANT_MS
            if is_late or self._newest_acknowledged - number >= REORDERING:
                self._waiting.appendleft(self._in_flight.pop(number)[0])
                if number > self._recovery_ends:
                    self._window = self._threshold = max(2, self._window * KEPT_AFTER_LOSS)
                    self._recovery_ends = self._sent - 1

    def _set_timer(self) -> None:
        now = self._connection.now
        if overtaken := self._overtaken():
            self._timer.set(self._lost_at(overtaken[0]) - now, self._expire)
        elif self._in_flight and self._may_send():
            # From its own last packet, or the peer's probes would put it off for ever.
            _, left_at = self._in_flight[max(self._in_flight)]
            self._timer.set(left_at + self._probe_timeout() - now, self._expire)
        elif self._must_unblock():
            self._timer.set(self._probe_timeout(), self._expire)
        else:
            self._timer.stop()

    def _probe_timeout(self) -> float:
        first = max(3 * self._link.rtt_ms, _GRANULARITY_MS) if self._knows_rtt else FIRST_TIMEOUT_MS
        # A real end's measured round trip includes its peer's queue, which probes would fill.
        queued = self.peer._wire.gone_at(0) - self._connection.now
        return queued + min(first * 2.0 ** min(self._timeouts, 20), LONGEST_TIMEOUT_MS)

    def _must_unblock(self) -> bool:
        """A client goes on probing while its server may be unable to send."""
        return self.peer.is_limited and bool(self._sizes)

    def _expire(self) -> None:
        if self._overtaken():
            self._find_losses()
        else:
            self._timeouts += 1
            self._send(next((piece for piece, _ in self._in_flight.values()), 0))
        self._send_more()
