"""TCP as Linux runs it: how a connection opens, and when an end acknowledges."""

from dataclasses import dataclass
from functools import partial

from tlsproof.cost._link import FIRST_TIMEOUT_MS, LONGEST_TIMEOUT_MS, Connection, Timer, Wire
from tlsproof.cost._tcp_sender import Sender

_LINEAR_SYN_TIMEOUTS = 4
_DELAYED_ACK_MS = 40


def connect(connection: Connection) -> None:
    client, server = _End(connection), _End(connection)
    client.peer, server.peer = server, client
    _Opening(connection, client, server).send_syn()


@dataclass
class _Opening:
    connection: Connection
    client: "_End"
    server: "_End"
    syns: int = 0
    answers: int = 0
    answer_timeouts: int = 0
    echoed_at: float | None = None
    """When the first SYN to arrive had left. Every answer echoes that one's timestamp."""

    def __post_init__(self) -> None:
        self._syn_timer, self._answer_timer = Timer(self.connection), Timer(self.connection)

    def send_syn(self) -> None:
        self.client.wire.carry(0, partial(self._take_syn, self.connection.now))
        self._syn_timer.set(_backed_off(self.syns - _LINEAR_SYN_TIMEOUTS), self.send_syn)
        self.syns += 1

    def _take_syn(self, left_at: float) -> None:
        if self.echoed_at is None:
            self.echoed_at = left_at
        if not self.client.sender.is_open:
            self._answer(self.echoed_at)

    def _answer(self, echoed_at: float) -> None:
        self.server.wire.carry(0, partial(self._take_answer, echoed_at, self.connection.now))
        self.answers += 1
        # A repeated SYN that is due at the same moment comes first, and is answered once.
        timeout = _backed_off(self.answer_timeouts) + 1
        self._answer_timer.set(timeout, partial(self._answer_again, echoed_at))

    def _answer_again(self, echoed_at: float) -> None:
        self.answer_timeouts += 1
        self._answer(echoed_at)

    def _take_answer(self, echoed_at: float, left_at: float) -> None:
        if self.client.sender.is_open:
            return
        self._syn_timer.stop()
        self._answer_timer.stop()
        # An echo of the very first SYN shows that the repeats were needless.
        self.client.sender.open(echoed_at, repeats=self.syns - 1 if echoed_at else 0)
        repeats = self.answers - 1 if self.answer_timeouts else 0
        self.server.open = partial(self.server.sender.open, left_at, repeats=repeats)
        self.client.send()
        self.connection.go_on(self.client.write)


def _backed_off(timeouts: int) -> float:
    return min(FIRST_TIMEOUT_MS * 2.0 ** min(max(0, timeouts), 20), LONGEST_TIMEOUT_MS)


class _End:
    peer: "_End"
    open: partial[None]
    """What a server does with the first packet that answers its own."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.wire = Wire(connection)
        self.sender = Sender(connection, self.send)
        self._sizes: list[int] = []
        """Of each piece of its stream."""
        self._arrived: list[int] = []
        """The peer's pieces, as they first came. An acknowledgement is a length."""
        self._held: set[int] = set()
        self._next = 0
        self._ack_timer = Timer(connection)
        self._delays_acks = False

    def write(self, sizes: list[int]) -> None:
        # An end that answers data hopes that its next answer will carry the acknowledgement.
        self._delays_acks = bool(self._arrived)
        self._sizes += sizes
        self.sender.extend_to(len(self._sizes))

    def send(self, piece: int | None = None) -> None:
        self._ack_timer.stop()
        size = 0 if piece is None else self._sizes[piece]
        self.wire.carry(size, partial(self.peer.receive, piece, len(self._arrived)))

    def receive(self, piece: int | None, acks: int) -> None:
        if not self.sender.is_open:
            self.open()
        self.sender.take(self.peer._arrived[self.sender.acknowledged : acks])
        if piece in self._held:
            self._acknowledge_from_now_on()
        elif piece is not None:
            self._take(piece)

    def _take(self, piece: int) -> None:
        is_in_order = piece == self._next == len(self._held)
        self._arrived.append(piece)
        self._held.add(piece)
        while self._next in self._held:
            self._next += 1
        if is_in_order and self._delays_acks and not self._ack_timer.is_set:
            self._ack_timer.set(_DELAYED_ACK_MS, self._acknowledge_from_now_on)
        else:
            self.send()
        if len(self._held) == len(self.peer._sizes):
            self._connection.go_on(self.write)

    def _acknowledge_from_now_on(self) -> None:
        self._delays_acks = False
        self.send()
