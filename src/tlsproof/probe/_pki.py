"""Certificates for a live peer, made now and under its server's name."""

from __future__ import annotations

import ipaddress
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tlsproof._native import spec
from tlsproof._scenarios.extensions import COMBINER_PROTOCOLS
from tlsproof._scenarios.identities import CLIENT, DAY_MS, NOW, SERVER, USUAL_SCHEME, Issuer
from tlsproof._scenarios.view import Unreachable
from tlsproof._wire.pem import to_pem
from tlsproof.errors import CannotTell
from tlsproof.files import write_atomically
from tlsproof.probe.link import now_ms

if TYPE_CHECKING:
    from tlsproof._native.spec import Identity

USUAL = "ECDSA-P-256"
_KEYS = {"kemtls": "ML-KEM-768", "authkem": "DHKEM-X25519"} | dict.fromkeys(
    ("tls13", *COMBINER_PROTOCOLS), USUAL
)
_NOT_FOR_SIGNING = ("X25519", "P-256", "DHKEM-X25519", "ML-KEM-512", "ML-KEM-768", "ML-KEM-1024")
SIGNATURES = [scheme for scheme in spec.SCHEMES if scheme not in _NOT_FOR_SIGNING]


def usual_scheme(protocol: str) -> str:
    return _KEYS.get(protocol, "X25519")


def _addresses(name: str) -> list[bytes]:
    with suppress(ValueError):
        texts = ("127.0.0.1", "::1") if name == "localhost" else (name,)
        return [ipaddress.ip_address(text).packed for text in texts]
    return []


@dataclass
class Pki:
    root: Identity | None = None
    """An authority whose key we hold, and whose certificates the peer accepts."""
    is_checked: bool = True
    """The peer has an authority to trust, and so has reason to refuse another."""
    server_name: str = "localhost"
    scheme: str = USUAL
    _rsa: dict[tuple[str, bool], Identity] = field(default_factory=dict)

    @staticmethod
    def new_root() -> Identity:
        usages, name = ["certificate_signing"], f"tlsproof probe {os.urandom(4).hex()}"
        return spec.certify(
            os.urandom(32), name, USUAL, None, usages=usages, now_ms=now_ms(), key_identifiers=True
        )

    def identity(self, role: str, scheme: str = "") -> Identity:
        issuer, name = LiveIssuer(self), SERVER if role == "server" else CLIENT
        if not scheme.startswith("RSA"):
            return issuer.leaf(scheme or self.scheme, name)
        # Finding an RSA key is slow, and one serves every hash.
        usages = ["digital_signature"] + ["key_encipherment"] * ("key" not in scheme)
        if (kind := (role, "key" in scheme)) not in self._rsa:
            self._rsa[kind] = issuer.leaf(scheme, name, usages=usages)
        return self._rsa[kind] | {"scheme": scheme}

    def first_identity(self, role: str) -> Identity:
        try:
            return self.identity(role)
        except spec.Rejected as error:
            raise CannotTell(
                f"cannot make a certificate for {self.server_name!r}: {error}"
            ) from error

    def write(self, folder: Path) -> list[Path]:
        assert self.root
        files = {}
        for name, own in {
            "ca": self.root,
            **{r: self.first_identity(r) for r in ("server", "client")},
        }.items():
            files[folder / f"{name}.pem"] = to_pem("CERTIFICATE", own["chain"])
            key = spec.to_pkcs8(own["scheme"], own["private_key"])
            files[folder / f"{name}.key"] = to_pem("PRIVATE KEY", [key])
        if taken := [path for path in files if path.exists()]:
            raise CannotTell(f"{taken[0]} exists: give a folder without these files")
        for path, text in files.items():
            write_atomically(path, text)
            if path.suffix == ".key":
                path.chmod(0o600)
        return list(files)


class LiveIssuer(Issuer):
    """Each has keys of its own, so that nothing a peer has cached can mend a chain."""

    def __init__(self, pki: Pki, accepted: Sequence[int] = ()) -> None:
        self.seed, self.server_name = os.urandom(32), pki.server_name
        self._pki, self._accepted, self._now = pki, accepted, now_ms()
        self.delegated_scheme = pki.scheme
        self.wrong_usage = "key_encipherment" if pki.scheme in SIGNATURES else "digital_signature"

    @property
    def root(self) -> Identity:
        if not self._pki.root:
            raise Unreachable("give --issuer, an authority that the peer trusts")
        return self._pki.root

    @property
    def unoffered(self) -> str:
        for scheme in ("ECDSA-P-384", "ECDSA-P-521", "Ed25519", "ML-DSA-65", USUAL):
            if spec.SCHEMES[scheme] not in self._accepted:
                return scheme
        raise Unreachable("the peer offers every scheme that could be sent")

    def at(self, now: int) -> int:
        return now - NOW + self._now

    def refused(self, scheme: str) -> str:
        if spec.SCHEMES[scheme] in self._accepted:
            raise Unreachable(f"the peer offers {scheme}")
        return scheme

    def offered(self, scheme: str) -> str:
        if spec.SCHEMES[scheme] not in self._accepted:
            raise Unreachable(f"the peer does not offer {scheme}")
        return scheme

    def _certify(
        self, name: str, scheme: str, by: Identity | None, now: int, **more: Any
    ) -> Identity:
        if scheme == USUAL_SCHEME:
            scheme = USUAL if "certificate_signing" in more.get("usages", ()) else self._pki.scheme
        if now > NOW:
            # Some validators allow for a clock that is a day behind.
            now += 30 * DAY_MS
        if name == SERVER:
            name, more["addresses"] = self.server_name, _addresses(self.server_name)
        return super()._certify(name, scheme, by, now, key_identifiers=True, **more)
