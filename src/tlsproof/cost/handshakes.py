"""Costs counted from the specification's real handshakes."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof.cost import exceeds, marked
from tlsproof.kernels import bench

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry, Scenario

SEED = b"cost"
HEADINGS = (
    "mode",
    "client's flights",
    "server's flights",
    "round trips",
    "client's operations",
    "server's operations",
    "kernel µs",
)
_HANDSHAKE_TYPES = [bytes([spec.CONTENT_TYPES[t]]) for t in ("handshake", "change_cipher_spec")]
_DATA_TYPE = bytes([spec.CONTENT_TYPES["application_data"]])
_KEM_OPERATIONS = {"keygen": "keygen", "encapsulate": "encaps", "decapsulate": "decaps"}
_CURVE_OPERATIONS = {
    "X25519.keygen": ["x25519.base"],
    "X25519.dh": ["x25519"],
    "DHKEM-X25519.encapsulate": ["x25519.base", "x25519"],
    "DHKEM-X25519.decapsulate": ["x25519"],
}


@dataclass(frozen=True)
class Side:
    flights: list[int]
    """Bytes of handshake records, headers and tags included."""
    round_trips: float
    """From the ClientHello until this end may send data."""
    operations: dict[str, int]

    @property
    def kernel_microseconds(self) -> float:
        times = (count * _nanoseconds(name) for name, count in self.operations.items())
        return round(sum(times) / 1000, 1)

    @property
    def untimed(self) -> list[str]:
        """The operations that no kernel does."""
        return [name for name in self.operations if not _nanoseconds(name)]

    def as_json(self) -> dict[str, object]:
        return {
            "bytes": sum(self.flights),
            "flights": [{"bytes": size, "exceeds": exceeds(size)} for size in self.flights],
            "round_trips": self.round_trips,
            "operations": self.operations,
            "kernel_microseconds": self.kernel_microseconds,
            "untimed": self.untimed,
        }


@dataclass(frozen=True)
class Cost:
    mode: str
    client: Side
    server: Side

    @property
    def total(self) -> int:
        return sum(self.client.flights + self.server.flights)

    def as_json(self) -> dict[str, object]:
        protocol, _, mode = self.mode.partition(".")
        sides = {"client": self.client.as_json(), "server": self.server.as_json()}
        return {"protocol": protocol, "mode": mode, **sides}

    def cells(self) -> list[str]:
        sides = (self.client, self.server)
        return [
            self.mode,
            *(" + ".join(map(marked, side.flights)) for side in sides),
            " / ".join(f"{side.round_trips:g}" for side in sides),
            *(_listed(side.operations) for side in sides),
            " / ".join(f"{s.kernel_microseconds:g}{'+' if s.untimed else ''}" for s in sides),
        ]


def notes() -> list[str]:
    return [
        "Flights are bytes of handshake records or QUIC packets, with a chain of one certificate.",
        "Round trips, before that end may send data, and times read client / server.",
        f"Times add up the kernels' recorded medians on an {bench.recorded().cpu}; "
        "+ marks further operations that no kernel does.",
    ]


def measure(mode: str, scenario: "Scenario | None" = None) -> Cost:
    run = spec.run(scenario or mode, SEED)
    return Cost(mode, _side("client", run["client"].log()), _side("server", run["server"].log()))


def _side(role: str, log: "list[Entry]") -> Side:
    own = f"{role}_record"
    records = [entry for entry in log if entry["kind"] == "record"]
    first_data = next(
        index
        for index, entry in enumerate(records)
        if entry["name"] == own and entry["inputs"]["content_type"] == _DATA_TYPE
    )
    waited_for = sum(sender != own for sender, _ in _flights(records[:first_data]))
    return Side(
        flights=[size for sender, size in _flights(records) if sender == own],
        round_trips=waited_for - (0.5 if role == "server" else 0),
        operations=dict(Counter(entry["name"] for entry in log if entry["kind"] == "operation")),
    )


def _flights(records: "list[Entry]") -> list[tuple[str, int]]:
    handshake = (r for r in records if r["inputs"]["content_type"] in _HANDSHAKE_TYPES)
    runs = groupby(handshake, key=lambda record: record["name"])
    return [(sender, sum(len(record["value"]) for record in run)) for sender, run in runs]


def _listed(operations: dict[str, int]) -> str:
    """By what is done, whatever the algorithm. The JSON has both."""
    done: Counter[str] = Counter()
    for name, count in operations.items():
        done[re.sub(r".*\.|ulate$|_.*", "", name)] += count
    return ", ".join(f"{count} {name}" for name, count in done.items()) or "none"


@cache
def _nanoseconds(operation: str) -> int:
    medians = {row.op: row.timings[0].median for row in bench.recorded().rows}
    if found := re.fullmatch(r"ML-KEM-(\d+)\.(\w+)", operation):
        return medians[f"mlkem{found[1]}.{_KEM_OPERATIONS[found[2]]}"]
    return sum(medians[kernel] for kernel in _CURVE_OPERATIONS.get(operation, []))
