"""Which scenarios are run live, and what their checks are called."""

from collections.abc import Iterator
from dataclasses import dataclass

from tlsproof._scenarios import collection
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.spoil import FULL

# The first release had these under shorter names.
_RELEASED = {
    "invalid.psk-dhe.ClientHello.binder": "invalid.binder",
    "invalid.retry.ClientHello.old-share": "invalid.second-hello-share",
    "invalid.ClientHello.compression": "invalid.compression",
    "invalid.ServerCertificateVerify.wrong": "invalid.signature",
    "invalid.ServerFinished.wrong": "invalid.finished",
    "invalid.psk-dhe.ClientHello.psk-not-last": "strict.psk-not-last",
    "invalid.ClientHello.left-over": "strict.bytes-left-over",
    "invalid.ClientHello.no-schemes": "strict.no-signature-algorithms",
    "invalid.ClientHello.no-key-share": "strict.no-key-share",
    "invalid.ServerHello.session-id": "strict.session-id",
    "invalid.ServerHello.suite": "strict.suite",
    "invalid.ServerHello.unknown-extension": "strict.unsolicited-extension",
}
# Each of these has a successor that is run in every group, or at every message.
_SUCCEEDED = {
    f"{FULL}.{target}.{name}"
    for target, names in {
        "ClientHello": ("zero-share", "short-share", "long-share"),
        "ServerHello": ("zero-share", "short-share", "long-share"),
        "EncryptedExtensions": ("clear", "tag"),
    }.items()
    for name in names
}
_VECTORS_ONLY = {
    # A server whose configuration has the other mode too is right to go on.
    "tls13.psk-dhe.ClientHello.other-mode",
    # `openssl s_server` refuses this and then exits, which would end the probe.
    "tls13.zero-rtt.EndOfEarlyData.repeated",
    # A client need not insist on the extension.
    "tls13.cert-with-psk.ServerHello.psk-alone",
    "tls13.cert-with-psk.ServerHello.certificate-alone",
}


@dataclass(frozen=True)
class Planned:
    name: str
    scenario: Scenario
    vector: str


def _name(own: Scenario) -> str:
    if own.group:
        return f"invalid.{own.name}.{own.group}"
    place = own.id.removeprefix(f"{FULL}.").removeprefix("tls13.")
    name = f"{'legal' if own.is_legal else 'invalid'}.{place}"
    return _RELEASED.get(name, name)


def _fits(own: Scenario, protocol: str) -> bool:
    """Some faults of TLS 1.3 are none in another protocol, or cannot be sent in it."""
    unfit = ["cannot-sign"] * (protocol != "tls13")
    if protocol.startswith("optls"):
        unfit += ["later-version", "unauthenticated"]
    if protocol in ("kemtls", "authkem") and own.target.endswith("Certificate"):
        # No message follows it in its flight.
        unfit += ["omitted", "reordered", "unauthenticated"]
    return own.name not in unfit


def planned(sender: str, protocol: str = "tls13") -> Iterator[Planned]:
    for suite, scenarios in collection.by_suite().items():
        for own in scenarios:
            is_run = own.id not in _SUCCEEDED | _VECTORS_ONLY and not own.is_optional
            is_run &= not own.answers_the_peer
            if own.sender == sender and is_run and _fits(own, protocol):
                vector = collection.vector_name(own) if suite == collection.INVALID else own.id
                yield Planned(_name(own), own, f"{suite}.{vector}")
