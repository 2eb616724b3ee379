"""From frames to the datagrams of each QUIC connection, which is known by its two addresses."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Protocol

import dpkt

from tlsproof._captures.packets import Frame
from tlsproof._captures.tcp import CLIPPED, End, bytes_clipped, ip_packet
from tlsproof._native import spec

_MOST_CONNECTIONS = 4000
INITIAL_SUITE = "TLS_AES_128_GCM_SHA256"


class Listener(Protocol):
    """Hears of one QUIC connection."""

    def is_addressed(self, id_: bytes) -> bool:
        """Whether its client may write to this id."""

    def datagram(self, sender: str, datagram: bytes) -> None: ...
    def gap(self, what: str) -> None: ...
    def end(self) -> None: ...


def initial_secret(id_: bytes, sender: str) -> bytes:
    name = f"{sender}_initial_traffic_secret"
    return next(e["value"] for e in spec.quic_initial_schedule(id_) if e["name"] == name)


def _opens_a_connection(packet: "spec.Packet") -> bool:
    secret = initial_secret(packet["destination"], "client")
    try:
        spec.quic_unprotect(INITIAL_SUITE, secret, packet["bytes"], 0, 0)
    except spec.Rejected:
        return False
    return True


class Flows:
    def __init__(self, listen: Callable[[float], Listener]) -> None:
        """`listen` gets the time of each client's first Initial packet of version 1."""
        self._listen = listen
        self._open: OrderedDict[frozenset[End], tuple[End, Listener]] = OrderedDict()

    def add(self, frame: Frame) -> None:
        ip = ip_packet(frame)
        if not isinstance(udp := getattr(ip, "data", None), dpkt.udp.UDP):
            return
        source, data = (ip.src, udp.sport), bytes(udp.data)
        ends = frozenset([source, (ip.dst, udp.dport)])
        first = next(iter(spec.quic_packets(data, 0)), None)
        if first and first["level"] == "initial":
            known = self._open.get(ends)
            is_known = known and (source != known[0] or known[1].is_addressed(first["destination"]))
            if not is_known and _opens_a_connection(first):
                self._close(ends)
                self._open[ends] = (source, self._listen(frame.seconds))
        if ends not in self._open:
            return
        self._open.move_to_end(ends)
        client, listener = self._open[ends]
        if bytes_clipped(ip):
            listener.gap(CLIPPED)
        listener.datagram("client" if source == client else "server", data)
        if len(self._open) > _MOST_CONNECTIONS:
            idle = next(iter(self._open))
            self._open[idle][1].gap(
                f"more than the limit of {_MOST_CONNECTIONS} QUIC connections: filter the capture"
            )
            self._close(idle)

    def _close(self, ends: frozenset[End]) -> None:
        if known := self._open.pop(ends, None):
            known[1].end()

    def finish(self) -> None:
        for ends in list(self._open):
            self._close(ends)
