"""Writes records as TCP connections, or datagrams as UDP, in pcapng, with the key log inside."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import dpkt
from dpkt.tcp import TH_ACK, TH_PUSH, TH_SYN

from tlsproof._captures.packets import SECRETS_BLOCK, TLS_KEY_LOG

# Addresses for documentation (RFC 5737).
_ENDS = {"client": (bytes([192, 0, 2, 1]), 49152), "server": (bytes([192, 0, 2, 2]), 443)}
_SEGMENT, _UDP_HEADER = 1400, 8
_CLIENT_PORTS = 16384


@dataclass(frozen=True)
class Exchange:
    sent: Iterable[tuple[str, bytes]]
    """Each sender with its bytes, in order."""
    now_ms: int
    comment: str = ""
    is_udp: bool = False


def _secrets_block(key_log: bytes) -> bytes:
    body = struct.pack("<II", TLS_KEY_LOG, len(key_log)) + key_log + bytes(-len(key_log) % 4)
    length = struct.pack("<I", len(body) + 12)
    return struct.pack("<I", SECRETS_BLOCK) + length + body + length


def _segments(exchange: Exchange) -> Iterator[tuple[str, int, bytes]]:
    if exchange.is_udp:
        yield from ((sender, 0, datagram) for sender, datagram in exchange.sent)
        return
    yield from [("client", TH_SYN, b""), ("server", TH_SYN | TH_ACK, b""), ("client", TH_ACK, b"")]
    for sender, record in exchange.sent:
        for start in range(0, len(record), _SEGMENT):
            yield sender, TH_ACK | TH_PUSH, record[start : start + _SEGMENT]


def _packets(exchange: Exchange, port_offset: int) -> Iterator[bytes]:
    ends = _ENDS | {"client": (_ENDS["client"][0], _ENDS["client"][1] + port_offset)}
    sent = dict.fromkeys(ends, 0)
    for number, (sender, flags, data) in enumerate(_segments(exchange)):
        peer = "server" if sender == "client" else "client"
        (source, sport), (target, dport) = ends[sender], ends[peer]
        tcp = dpkt.tcp.TCP(
            sport=sport, dport=dport, seq=sent[sender], ack=sent[peer], flags=flags, data=data
        )
        ip = dpkt.ip.IP(src=source, dst=target, p=dpkt.ip.IP_PROTO_TCP, data=tcp)
        if exchange.is_udp:
            udp = dpkt.udp.UDP(sport=sport, dport=dport, ulen=_UDP_HEADER + len(data), data=data)
            ip = dpkt.ip.IP(src=source, dst=target, p=dpkt.ip.IP_PROTO_UDP, data=udp)
        high, low = divmod(1000 * (exchange.now_ms + number), 2**32)
        block = dpkt.pcapng.EnhancedPacketBlockLE(
            ts_high=high, ts_low=low, pkt_data=bytes(dpkt.ethernet.Ethernet(data=ip))
        )
        if exchange.comment and not number:
            option = dpkt.pcapng.PcapngOptionLE
            block.opts = [
                option(code=dpkt.pcapng.PCAPNG_OPT_COMMENT, text=exchange.comment),
                option(),
            ]
        yield bytes(block)
        sent[sender] += len(data) + bool(flags & TH_SYN)


def write_all(exchanges: Iterable[Exchange], key_log: str) -> bytes:
    blocks = [
        bytes(dpkt.pcapng.SectionHeaderBlockLE()),
        bytes(dpkt.pcapng.InterfaceDescriptionBlockLE(snaplen=65535)),
        _secrets_block(key_log.encode()),
    ]
    for number, exchange in enumerate(exchanges):
        blocks += _packets(exchange, number % _CLIENT_PORTS)
    return b"".join(blocks)


def write(records: Iterable[tuple[str, bytes]], key_log: str, now_ms: int) -> bytes:
    return write_all([Exchange(records, now_ms)], key_log)
