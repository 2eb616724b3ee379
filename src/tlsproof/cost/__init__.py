"""What a handshake costs: bytes, round trips and public-key operations."""

from typing import Literal

PACKET = 1460
"""TCP payload in an Ethernet frame."""
WINDOW = 10 * PACKET
"""The initial congestion window of RFC 6928."""

MARKS = {None: "", "packet": "*", "window": "**"}
LEGEND = (
    f"* exceeds one packet ({PACKET} bytes); "
    f"** exceeds the initial congestion window ({WINDOW} bytes)."
)


def exceeds(size: int) -> Literal["packet", "window"] | None:
    return "window" if size > WINDOW else "packet" if size > PACKET else None


def marked(size: int) -> str:
    return f"{size}{MARKS[exceeds(size)]}"
