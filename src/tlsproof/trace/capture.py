"""From a pcap or pcapng file to the TLS records of each TCP connection."""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import dpkt

from tlsproof.errors import CannotTell
from tlsproof.operations.handshakes import RECORD_HEADER, record_length

SECRETS_BLOCK, TLS_KEY_LOG = 10, 0x544C534B
_PCAPNG = b"\n\r\r\n"
_PCAP = [bytes.fromhex(magic) for magic in ("a1b2c3d4", "a1b23c4d")]
# Where the IP packet begins, for the link types with a fixed header: loopback, raw and Linux's.
_LINK_HEADERS = {0: 4, 108: 4, 12: 0, 101: 0, 228: 0, 229: 0, 113: 16, 276: 20}
_ETHERNET = 1
_SEQUENCES = 2**32
# Past this many segments a gap is a lost packet, and waiting for it would take quadratic time.
_MOST_AHEAD = 256

End = tuple[bytes, int]


@dataclass
class _Stream:
    """One direction, put in order."""

    next: int
    early: dict[int, bytes] = field(default_factory=dict)
    unread: bytes = b""

    def add(self, sequence: int, data: bytes) -> Iterator[bytes]:
        if len(data) > len(self.early.get(sequence, b"")):
            self.early[sequence] = data
        while (start := next(filter(self._is_due, self.early), None)) is not None:
            fresh = self.early.pop(start)[(self.next - start) % _SEQUENCES :]
            self.unread += fresh
            self.next = (self.next + len(fresh)) % _SEQUENCES
        while len(self.unread) >= (end := record_length(self.unread)):
            yield self.unread[:end]
            self.unread = self.unread[end:]

    def _is_due(self, start: int) -> bool:
        return (self.next - start) % _SEQUENCES < _SEQUENCES // 2


@dataclass
class Connection:
    seconds: float
    client: End | None = None
    records: list[tuple[str, bytes]] = field(default_factory=list)
    streams: dict[End, _Stream] = field(default_factory=dict)

    def add(self, source: End, tcp: Any) -> None:
        sequence = (tcp.seq + bool(tcp.flags & dpkt.tcp.TH_SYN)) % _SEQUENCES
        stream = self.streams.setdefault(source, _Stream(sequence))
        if len(stream.early) < _MOST_AHEAD and (self.is_tls or not self.records):
            for record in stream.add(sequence, bytes(tcp.data)):
                self.client = self.client or source
                self.records.append(("client" if source == self.client else "server", record))

    @property
    def is_tls(self) -> bool:
        first = self.records[0][1] if self.records else b""
        return first[:2] == b"\x16\3" and first[RECORD_HEADER:][:1] == b"\1"


def is_capture(content: bytes) -> bool:
    return content[:4] in (_PCAPNG, *_PCAP, *(magic[::-1] for magic in _PCAP))


def embedded_key_logs(content: bytes) -> Iterator[str]:
    order = "<" if content[8:12] == b"\x4d\x3c\x2b\x1a" else ">"
    start = 0
    while content.startswith(_PCAPNG) and start + 16 <= len(content):
        kind, length, form, size = struct.unpack_from(f"{order}IIII", content, start)
        if (kind, form) == (SECRETS_BLOCK, TLS_KEY_LOG):
            yield content[start + 16 : start + 16 + size].decode(errors="replace")
        start += max(length, 12)


def _segment(link: int, frame: bytes) -> tuple[End, End, Any] | None:
    try:
        if link == _ETHERNET:
            packet = dpkt.ethernet.Ethernet(frame).data
        else:
            raw = frame[_LINK_HEADERS[link] :]
            packet = dpkt.ip6.IP6(raw) if raw[0] >> 4 == 6 else dpkt.ip.IP(raw)
    except (dpkt.Error, IndexError):
        return None
    tcp = getattr(packet, "data", None)
    if not isinstance(tcp, dpkt.tcp.TCP):
        return None
    return (packet.src, tcp.sport), (packet.dst, tcp.dport), tcp


def connections(content: bytes, where: str) -> list[Connection]:
    found: list[Connection] = []
    current: dict[frozenset[End], Connection] = {}
    try:
        reader = dpkt.pcap.UniversalReader(io.BytesIO(content))
        if (link := reader.datalink()) not in (_ETHERNET, *_LINK_HEADERS):
            raise CannotTell(f"{where}: link type {link} is not supported")
        for seconds, frame in reader:
            if not (segment := _segment(link, frame)):
                continue
            source, target, tcp = segment
            ends = frozenset([source, target])
            opens = tcp.flags & (dpkt.tcp.TH_SYN | dpkt.tcp.TH_ACK) == dpkt.tcp.TH_SYN
            if ends not in current or (opens and current[ends].records):
                current[ends] = Connection(float(seconds))
                found.append(current[ends])
            current[ends].add(source, tcp)
    except (dpkt.Error, ValueError, struct.error) as error:
        raise CannotTell(f"{where}: the capture is damaged or cut short") from error
    return [connection for connection in found if connection.is_tls]
