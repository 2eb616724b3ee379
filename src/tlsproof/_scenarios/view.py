"""What a scenario may know of a connection, be it recorded or live."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._wire.hellos import Hello, codes_in, extension, shares_in

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Entry
    from tlsproof._scenarios.identities import Issuer


class Unreachable(Exception):
    """This peer cannot be led into the scenario. The message says why."""


def first_outside(taken: Container[int], *candidates: int) -> int:
    for code in candidates:
        if code not in taken:
            return code
    raise Unreachable("the peer offers every value that could be sent")


class View:
    protocol: str
    config: Config
    """That of the end which acts, where one does."""
    is_live = False
    """The peer's configuration is unknown."""

    @property
    def issuer(self) -> Issuer:
        raise NotImplementedError

    def log(self, role: str) -> list[Entry]:
        raise NotImplementedError

    def logged(self, role: str, name: str) -> Entry:
        """The last entry with this name."""
        for entry in reversed(self.log(role)):
            if entry["name"] == name:
                return entry
        raise Unreachable(f"this handshake has no {name}")

    @property
    def offer(self) -> Hello:
        """The first ClientHello."""
        hello = next(e["value"] for e in self.log("client") if e["name"] == "ClientHello")
        return spec.decode("ClientHello", hello)

    @property
    def certificate_request(self) -> Hello:
        last = self.logged("server", "CertificateRequest")["value"]
        return spec.decode("CertificateRequest", last)

    def offers(self, name: str) -> bool:
        return extension(self.offer, name) is not None

    def offered(self, name: str) -> list[int]:
        return codes_in(self.offer, name)

    @property
    def shared_groups(self) -> list[int]:
        return [share["group"] for share in shares_in(self.offer)]

    def lacked(self, code: int, unassigned: int) -> int:
        """A code point that the server lacks. A live one may have any that is assigned."""
        return unassigned if self.is_live else code
