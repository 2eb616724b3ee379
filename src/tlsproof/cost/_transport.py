"""One connection over a lossy link, packet by packet. docs/cost.md says what is simulated."""

import random
from collections.abc import Sequence

from tlsproof.cost import _quic, _tcp
from tlsproof.cost._conversation import Flight
from tlsproof.cost._link import Connection, Link

_OPEN = {"tcp": _tcp.connect, "quic": _quic.connect}


def milliseconds(flights: Sequence[Flight], link: Link, chance: random.Random) -> float:
    """From the first packet until the client has the whole of the last flight."""
    connection = Connection(flights, link, chance)
    _OPEN[link.transport](connection)
    return connection.run()
