"""The flights from a client's first byte to the first reply: one request, one answer."""

from dataclasses import dataclass
from functools import cache

from tlsproof._native import spec
from tlsproof._wire.datagrams import datagrams_in
from tlsproof.cost.components import Sum
from tlsproof.cost.handshakes import SEED, Cost
from tlsproof.errors import CannotTell

REQUEST, REPLY = bytes(100), bytes(100)
_RECORD = 22
_MOST_FLIGHTS = 16
# Bytes around the public-key parts, rounded from the specification's handshakes.
_HELLO, _SERVER_MESSAGES, _CERTIFICATE, _FINISHED = 120, 220, 150, 58
_scenario = cache(spec.scenario)


@dataclass(frozen=True)
class Flight:
    """The client sends the first. Each later one answers the one before it."""

    size: int
    cpu_ms: float = 0
    datagrams: tuple[int, ...] = ()
    """Their sizes, in a mode that runs in QUIC."""


class Party:
    """An endpoint that asks, or answers, as early as it may."""

    def __init__(self, role: str, mode: str) -> None:
        scenario = _scenario(mode, SEED)
        self._is_client = role == "client"
        config = scenario["client"] if self._is_client else scenario["server"]
        self._endpoint = spec.Endpoint(role, config, SEED + role.encode())
        self._has_spoken = False
        self.heard = b""

    def answer(self, received: bytes) -> bytes:
        endpoint = self._endpoint
        endpoint.receive(received)
        self.heard += endpoint.take_early_data() + endpoint.take_data()
        if not self._has_spoken and endpoint.can_send and (self._is_client or self.heard):
            endpoint.send(REQUEST if self._is_client else REPLY)
            self._has_spoken = True
        return endpoint.take_output()


def of_mode(cost: Cost) -> list[Flight]:
    """Each end's kernel time goes before its first flight that answers something."""
    client, server = Party("client", cost.mode), Party("server", cost.mode)
    cpu_ms = {1: cost.server.kernel_microseconds / 1000, 2: cost.client.kernel_microseconds / 1000}
    in_quic = _scenario(cost.mode, SEED)["client"].get("quic")
    flights: list[Flight] = []
    sent = b""
    for number in range(_MOST_FLIGHTS):
        sent = (server if number % 2 else client).answer(sent)
        if client.heard:
            return flights
        datagrams = tuple(map(len, datagrams_in(sent))) if in_quic else ()
        flights.append(Flight(sum(datagrams) or len(sent), cpu_ms.get(number, 0), datagrams))
    raise CannotTell(f"{cost.mode}: the server never replies to the client's first data")


def of_sum(parts: Sum, *, cached_intermediate: bool) -> list[Flight]:
    is_kemtls = parts.protocol == "kemtls"
    ciphertext = parts.authentication if is_kemtls else 0
    share = parts.with_intermediate - parts.server_flight - ciphertext
    server = parts.server_flight + _SERVER_MESSAGES + 2 * _CERTIFICATE
    if cached_intermediate:
        server -= parts.intermediate_key + parts.intermediate_signature + _CERTIFICATE
    client_ms, server_ms = parts.cpu_ms
    return [
        Flight(share + _HELLO),
        Flight(server, server_ms),
        Flight(ciphertext + _FINISHED + len(REQUEST) + _RECORD, client_ms),
        Flight(_FINISHED * is_kemtls + len(REPLY) + _RECORD),
    ]
