"""What a probe is asked to do, and the settings in which it meets a peer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from tlsproof._scenarios.actor import Event
from tlsproof._scenarios.scenario import no_changes
from tlsproof._scenarios.spoil import FULL
from tlsproof.probe._conversation import Conversation
from tlsproof.probe._judging import Finding
from tlsproof.probe._pki import Pki

if TYPE_CHECKING:
    from tlsproof._native.spec import Config

Reason = Callable[[Conversation], str | None]

# By protocol: the modes whose scenarios fit a plain handshake, a mutual one, and a stored key.
_FAMILY_MODES: dict[str, tuple[tuple[str, ...], ...]] = {
    "tls13": ((), (), ()),
    "hybrid-hash": ((), (), ()),
    "hybrid-chain": ((), (), ()),
    "optls": (("optls.semi-static", "optls.signed-nonce"), (), ()),
    "optls-draft09": (("optls.draft09",), (), ("optls.zero-rtt",)),
    "semistatic-mixed": (("semistatic.mixed", "semistatic.unmixed"), ("semistatic.mutual",), ()),
    "semistatic-unmixed": (("semistatic.unmixed",), ("semistatic.mutual",), ()),
    "kemtls": (("kemtls.server-auth",), ("kemtls.mutual",), ("kemtls.pdk",)),
    "authkem": (("kemtls.authkem",), (), ("kemtls.authkem-psk", "kemtls.authkem-psk-mutual")),
}


def modes_of(protocol: str) -> tuple[tuple[str, ...], ...]:
    plain, mutual, stored = _FAMILY_MODES[protocol]
    return (FULL, *plain), ("tls13.mutual", *mutual), stored


def matches(name: str, pattern: str) -> bool:
    """A pattern is a name, a prefix of one that ends at a dot, or a glob."""
    return fnmatchcase(name, pattern) or name.startswith(f"{pattern.removesuffix('.')}.")


@dataclass(frozen=True)
class Options:
    pki: Pki = field(default_factory=Pki)
    request: bytes | None = None
    """What we send after each handshake."""
    only: Sequence[str] = ()
    on_connection: Callable[[str, Conversation], None] | None = None
    """Gets each finished connection, with its check's name."""
    ech_configs: bytes | None = None
    """A server's ECHConfigList."""

    def wants(self, name: str) -> bool:
        return not self.only or any(matches(name, pattern) for pattern in self.only)


@dataclass(frozen=True)
class Setting:
    """A valid connection. It is a check itself, and the control for the scenarios played in it."""

    name: str
    section: str
    changes: Config | Callable[[], Config] = field(default_factory=no_changes)
    modes: tuple[str, ...] = ()
    group: str = ""
    lacks: Reason = lambda _: None
    """Why a handshake that succeeded did not reach the feature."""
    declines: Reason = lambda _: None
    """Why one that failed is no fault."""
    ticket_from: Config | None = None
    """The changes for an earlier connection, whose ticket this one uses."""
    late: Event | None = None
    """What we do once connected."""
    forces_retry: bool = False
    """We choose a group for which the client's first hello had no share."""
    until: Callable[[Conversation], object] | None = None
    """What `late` sets going has come to its end."""
    judge: Callable[[Conversation], Finding | None] = lambda _: None
    """The verdict, where it is not that of any valid connection."""


def unless(reached: Callable[[Conversation], object], reason: str) -> Reason:
    return lambda talk: None if reached(talk) else reason


def unless_settled(what: str, reason: str) -> Reason:
    return unless(lambda talk: dict(talk.endpoint.negotiated)[what], reason)


def unless_logged(name: str, reason: str) -> Reason:
    return unless(lambda talk: name in talk.logged(), reason)
