"""From frames to the TLS records of each TCP connection, as they come and in bounded memory."""

import re
from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Protocol

import dpkt
from dpkt.tcp import TH_ACK, TH_FIN, TH_RST, TH_SYN

from tlsproof._captures.packets import Frame
from tlsproof._wire.records import RECORD_HEADER

CLIPPED = "the capture kept only the start of some packets: capture again with -s 0"
# Where the IP packet begins, for the link types with a fixed header: loopback, raw and Linux's.
_LINK_HEADERS = {0: 4, 108: 4, 12: 0, 101: 0, 228: 0, 229: 0, 113: 16, 276: 20}
_ETHERNET = 1
_SEQUENCES = 2**32
# What may wait for a missing segment, in one stream and in all, before that counts as lost.
_MOST_AHEAD, _MOST_AHEAD_IN_ALL = 16 << 20, 48 << 20
_SEGMENT_OVERHEAD = 150
# Many connections end without a FIN from each side. Beyond these, the longest idle one is closed.
_MOST_PLAIN_CONNECTIONS, _MOST_TLS_CONNECTIONS = 20_000, 4000
# A record's header, then the start of a hello: its type, a length below 65536 and a version.
_HELLOS = {
    "client": re.compile(
        rb"\x16\x03[\x00-\x04](?:\x00[\x01-\x05]\x01|[\x00-\x40].\x01\x00..\x03)", re.S
    ),
    "server": re.compile(rb"\x16\x03[\x00-\x04][\x00-\x40].\x02|\x15\x03[\x00-\x04]\x00\x02", re.S),
}
_LONGEST_MATCH, _MOST_EARLY = 10, 8192

End = tuple[bytes, int]


class Listener(Protocol):
    """Hears of one TLS connection."""

    def record(self, sender: str, record: bytes) -> None: ...
    def gap(self, what: str) -> None: ...
    def end(self) -> None: ...


def _distance(start: int, end: int) -> int:
    return (end - start + _SEQUENCES // 2) % _SEQUENCES - _SEQUENCES // 2


@dataclass
class Stream:
    """One direction, put in order. Places count from its first byte."""

    first: int
    taken: int = 0
    furthest: int = 0
    """How far it is known to go, from any segment of either end."""
    ahead: dict[int, bytes] = field(default_factory=dict)
    held: int = 0
    unread: bytearray = field(default_factory=bytearray)
    is_in_step: bool = False
    """`unread` begins with a record."""
    is_lost: bool = False
    has_ended: bool = False

    def place(self, sequence: int) -> int:
        return self.taken + _distance(self.first + self.taken, sequence)

    def add(self, place: int, data: bytes) -> None:
        if place > self.taken:
            if len(data) > len(earlier := self.ahead.get(place, b"")):
                self.held += len(data) - len(earlier) + _SEGMENT_OVERHEAD * (not earlier)
                self.ahead[place] = data
            return
        self._take(place, data)
        for start in sorted(self.ahead) if data else ():
            if start > self.taken:
                break
            self.held -= len(self.ahead[start]) + _SEGMENT_OVERHEAD
            self._take(start, self.ahead.pop(start))

    def _take(self, place: int, data: bytes) -> None:
        fresh = data[self.taken - place :]
        self.unread += fresh
        self.taken += len(fresh)

    def seek(self, hello: re.Pattern[bytes]) -> bool:
        """Passes over whatever comes before TLS, such as a proxy's CONNECT or STARTTLS."""
        found = hello.search(self.unread)
        start = found.start() if found else max(0, len(self.unread) - _LONGEST_MATCH)
        self.is_in_step = bool(found)
        del self.unread[:start]
        return self.is_in_step

    def records(self) -> Iterator[bytes]:
        while len(self.unread) >= (
            end := RECORD_HEADER + int.from_bytes(self.unread[3:RECORD_HEADER])
        ):
            yield bytes(self.unread[:end])
            del self.unread[:end]

    def skip_the_gap(self) -> None:
        self.unread.clear()
        self.taken = min(self.ahead)
        self.held -= len(self.ahead[self.taken]) + _SEGMENT_OVERHEAD
        self.add(self.taken, self.ahead.pop(self.taken))


@dataclass
class _Connection:
    seconds: float
    streams: dict[End, Stream] = field(default_factory=dict)
    client: End | None = None
    listener: Listener | None = None
    is_clipped: bool = False
    has_data: bool = False

    def role(self, source: End) -> str:
        return "client" if source == self.client else "server"


@lru_cache(maxsize=1)
def ip_packet(frame: Frame) -> Any:
    """Each frame is offered to the readers of TCP and of UDP in turn."""
    try:
        if frame.link == _ETHERNET:
            return dpkt.ethernet.Ethernet(frame.data).data
        raw = frame.data[_LINK_HEADERS[frame.link] :]
        return dpkt.ip6.IP6(raw) if raw[0] >> 4 == 6 else dpkt.ip.IP(raw)
    except (dpkt.Error, LookupError, ValueError):
        return None


def bytes_clipped(packet: Any) -> int:
    declared = packet.len if isinstance(packet, dpkt.ip.IP) else packet.__hdr_len__ + packet.plen
    return int(max(0, declared - len(packet)))


class Reassembly:
    def __init__(self, listen: Callable[[float, End], Listener]) -> None:
        """`listen` gets the time and the client of each connection that comes to a ClientHello."""
        self._listen = listen
        self._plain: OrderedDict[frozenset[End], _Connection] = OrderedDict()
        self._tls: OrderedDict[frozenset[End], _Connection] = OrderedDict()
        self._closed_as_idle: set[int] = set()
        """The hashes of their ends, which take less room."""
        self._cut_short = 0
        self._held = 0
        self._unread_link: int | None = None
        self._is_clipped = False

    def add(self, frame: Frame) -> None:
        if frame.link != _ETHERNET and frame.link not in _LINK_HEADERS:
            self._unread_link = frame.link
        packet = ip_packet(frame)
        if not isinstance(tcp := getattr(packet, "data", None), dpkt.tcp.TCP):
            return
        source, target = (packet.src, tcp.sport), (packet.dst, tcp.dport)
        ends, data = frozenset([source, target]), bytes(tcp.data)
        opens = tcp.flags & (TH_SYN | TH_ACK) == TH_SYN
        connection = self._connection(ends, frame, opens)
        if tcp.flags & TH_RST:
            return
        if (opens or data) and hash(ends) in self._closed_as_idle:
            self._closed_as_idle.remove(hash(ends))
            self._cut_short += not opens
        sequence = tcp.seq + bool(tcp.flags & TH_SYN)
        stream = connection.streams.get(source) or connection.streams.setdefault(
            source, Stream(sequence)
        )
        place, clipped = stream.place(sequence), bytes_clipped(packet)
        connection.is_clipped |= bool(clipped)
        self._is_clipped |= bool(clipped)
        connection.has_data |= bool(data)
        stream.has_ended |= bool(tcp.flags & TH_FIN)
        if data or clipped or tcp.flags & TH_FIN:
            stream.furthest = max(stream.furthest, place + len(data) + clipped)
        if (other := connection.streams.get(target)) and tcp.flags & TH_ACK:
            # A FIN takes a number too.
            other.furthest = max(other.furthest, other.place(tcp.ack) - 1)
        if data and not stream.is_lost:
            self._feed(ends, connection, source, place, data)
        if len(connection.streams) == 2 and all(
            own.has_ended and own.taken >= own.furthest for own in connection.streams.values()
        ):
            self._close(ends)
        if len(self._tls) > _MOST_TLS_CONNECTIONS:
            idle = next(iter(self._tls))
            self._closed_as_idle.add(hash(idle))
            self._close(idle)

    def _connection(self, ends: frozenset[End], frame: Frame, opens: bool) -> _Connection:
        known = self._tls.get(ends) or self._plain.get(ends)
        if known and not (opens and known.has_data):
            (self._plain if ends in self._plain else self._tls).move_to_end(ends)
            return known
        self._close(ends)
        if len(self._plain) >= _MOST_PLAIN_CONNECTIONS:
            self._close(next(iter(self._plain)))
        return self._plain.setdefault(ends, _Connection(frame.seconds))

    def _feed(
        self, ends: frozenset[End], connection: _Connection, source: End, place: int, data: bytes
    ) -> None:
        stream = connection.streams[source]
        self._held -= stream.held
        stream.add(place, data)
        if stream.held > _MOST_AHEAD or (
            stream.held and self._held + stream.held > _MOST_AHEAD_IN_ALL
        ):
            self._give_up(connection, source)
        self._held += stream.held
        self._deliver(ends, connection, source)

    def _deliver(self, ends: frozenset[End], connection: _Connection, source: End) -> None:
        stream = connection.streams[source]
        if not connection.listener:
            # A server's answer may be captured before the hello is.
            is_answer = _HELLOS["server"].match(stream.unread) and len(stream.unread) < _MOST_EARLY
            if is_answer or not stream.seek(_HELLOS["client"]):
                return
            connection.client = source
            connection.listener = self._listen(connection.seconds, source)
            if ends in self._plain:
                self._tls[ends] = self._plain.pop(ends)
        for end, own in connection.streams.items():
            if own.unread and not own.is_lost and (own.is_in_step or own.seek(_HELLOS["server"])):
                for record in own.records():
                    connection.listener.record(connection.role(end), record)

    def _give_up(self, connection: _Connection, source: End) -> None:
        stream = connection.streams[source]
        if not connection.listener:
            stream.skip_the_gap()
            return
        size = min(stream.ahead, default=stream.furthest) - stream.taken
        where = f"{size} bytes from the {connection.role(source)}, after its first {stream.taken}"
        connection.listener.gap(
            CLIPPED if connection.is_clipped else f"the capture has a gap: it lacks {where}"
        )
        stream.ahead, stream.held, stream.is_lost = {}, 0, True

    def _close(self, ends: frozenset[End]) -> None:
        if not (connection := self._tls.pop(ends, None) or self._plain.pop(ends, None)):
            return
        for source, stream in connection.streams.items():
            self._held -= stream.held
            while stream.ahead and not connection.listener:
                stream.skip_the_gap()
                self._deliver(ends, connection, source)
        if not (listener := connection.listener):
            return
        for source, stream in connection.streams.items():
            if not stream.is_lost and stream.furthest > stream.taken:
                self._give_up(connection, source)
            elif (
                not stream.is_lost and stream.is_in_step and stream.unread and not stream.has_ended
            ):
                listener.gap(f"the capture ends within a record of the {connection.role(source)}")
        listener.end()

    def finish(self) -> None:
        for ends in [*self._tls, *self._plain]:
            self._close(ends)

    @property
    def unread_data(self) -> str | None:
        if not self._cut_short:
            return None
        return (
            f"more than the limit of {_MOST_TLS_CONNECTIONS} TLS connections were open at once, "
            f"and {self._cut_short} of the longest idle went on unread: filter the capture"
        )

    @property
    def unread_link(self) -> str | None:
        return (
            None if self._unread_link is None else f"link type {self._unread_link} is not supported"
        )

    def why_none(self) -> str:
        return self.unread_link or (
            CLIPPED
            if self._is_clipped
            else "no TCP connection in it has a whole ClientHello record, nor any QUIC one"
        )
