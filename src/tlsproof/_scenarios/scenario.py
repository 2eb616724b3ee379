"""One way to leave the plain path. It yields a vector, and a check of a live peer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tlsproof._scenarios.spoil import ANY, Change
from tlsproof._wire.records import EXTENDED_UPDATES, sender_of

if TYPE_CHECKING:
    from tlsproof._native.spec import Config
    from tlsproof._scenarios.actor import Actor

Make = Callable[[bytes, Callable[..., bytes]], bytes]
"""Records, from the honest content and a way to protect content in its place."""

_SECOND_HELLO = (
    "tls13.retry",
    "tls13.cookie",
    "tls13.resumption-retry",
    "tls13.cert-with-psk.retry",
    "tls13.ech-retry",
)
_LATE = ("NewSessionTicket", "KeyUpdate", "ClientData", "ServerData", *EXTENDED_UPDATES)


def no_changes() -> Config:
    return {}


def rule_of(section: str) -> str:
    is_number = section[:1].isdigit() or section[1:2] == "."
    return f"RFC 8446, section {section}" if is_number else section


@dataclass(frozen=True)
class Scenario:
    mode: str
    """A mode or one of its variations."""
    target: str
    """The message, or `ClientData` or `ServerData` for the first record of application data."""
    name: str
    comment: str
    section: str
    alerts: str = ANY
    change: Change | None = None
    make: Make | None = None
    settings: Config = field(default_factory=no_changes)
    """Changes to the sender's configuration."""
    piece: int = 0
    """The stream arrives in pieces of this many bytes."""
    is_legal: bool = False
    """The peer must accept it."""
    is_optional: bool = False
    """The peer may accept it or refuse it."""
    shows_later: bool = False
    ends_the_vector: bool = False
    """A receiver that takes it may be out of step, and refuse what follows for that."""
    validates: bool = False
    """Only the validation of a certificate's path, name or usage can refuse it."""
    group: str = ""
    """The key exchange, where it matters."""
    needs: str = ""
    """A simpler scenario, by its id, without which this one shows nothing new."""
    live_alerts: str | None = None
    """In place of `alerts` for a peer whose configuration is unknown."""

    @property
    def sender(self) -> str:
        return sender_of(self.target)

    @property
    def id(self) -> str:
        return ".".join(filter(None, [self.mode, self.target, self.name, self.group]))

    @property
    def is_late(self) -> bool:
        """It comes after the handshake."""
        return self.target.endswith(_LATE) or self.mode == "tls13.post-handshake"

    @property
    def follows_finished(self) -> bool:
        """A right Finished comes first, on which the peer may act before it meets the fault."""
        return self.target.endswith("Finished") and self.name.startswith(("repeated", "goes-on"))

    @property
    def earlier(self) -> int:
        """How many messages with the target's name go before it."""
        return self.target == "ClientHello" and self.mode in _SECOND_HELLO

    def begin_late(self, actor: Actor) -> None:
        """Has a connected actor send the target, where it would not by itself."""
        if self.target == "NewSessionTicket":
            actor.do(lambda endpoint: endpoint.issue_ticket())
        elif self.target.endswith("KeyUpdate"):
            actor.do(lambda endpoint: endpoint.update_keys(request_update=True))
        elif self.target.endswith(EXTENDED_UPDATES) and not self.answers_the_peer:
            actor.do(lambda endpoint: endpoint.start_extended_update())

    @property
    def answers_the_peer(self) -> bool:
        """The peer must first start an extended key update, which a live one cannot be made to."""
        return self.target.endswith("KeyUpdateResponse")

    def is_at(self, message: str, sent_before: list[str]) -> bool:
        if message != self.target:
            return False
        if self.mode == "tls13.post-handshake":
            return "ClientFinished" in sent_before
        # A bad hello is bad again after a retry, since a server may check only the second.
        earlier = sent_before.count(message)
        is_again = message == "ClientHello" and not self.is_legal and earlier > self.earlier
        return earlier == self.earlier or is_again
