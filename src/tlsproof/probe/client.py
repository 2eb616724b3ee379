"""The checks of a client, which must connect once for each."""

from __future__ import annotations

import socket
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.spoil import FULL
from tlsproof._scenarios.view import Unreachable
from tlsproof._wire import hellos
from tlsproof.errors import CannotTell
from tlsproof.probe import _extensions
from tlsproof.probe._conversation import Conversation
from tlsproof.probe._engine import Probe
from tlsproof.probe._pki import SIGNATURES, LiveIssuer
from tlsproof.probe._plan import Options, Setting, modes_of, unless, unless_settled

if TYPE_CHECKING:
    from tlsproof._native.spec import Config

# From the values of an honest flight, those to send in their place.
Spoil = Callable[[dict[str, bytes]], dict[str, bytes]]

Then = Callable[[spec.Endpoint], None]

_CERTIFICATE_ALERTS = ("unknown_ca", "bad_certificate", "certificate_unknown")
_ALPN = "application_layer_protocol_negotiation"
_UNUSED = unless_settled("psk", "no ticket of ours is offered")


class ClientProbe(Probe):
    role = "server"
    default_request = b"HTTP/1.0 200 OK\r\nContent-Length: 3\r\n\r\nok\n"

    def __init__(
        self,
        accept: Callable[[], socket.socket],
        config: Config,
        timeout: float,
        strict: bool,
        options: Options | None = None,
    ):
        usual: Config = {
            "prefer_best_group": False,
            "suites": list(spec.SUITES),
            "offer_pkcs1_for_certificates": True,
        }
        super().__init__(accept, usual | config, timeout, strict, options)

    def _require_a_start(self, first: Conversation) -> None:
        if first.peer_alert in _CERTIFICATE_ALERTS:
            raise CannotTell(f"{first.trouble}: have the client trust --write-ca, or give --cert")
        if "ServerHello" not in first.logged():
            raise CannotTell(f"the first handshake did not start: {first.trouble}")
        if first.trouble and not first.endpoint.failure:
            raise CannotTell(f"{first.trouble}: the client may not trust our certificate")

    def _settle(self, first: Conversation) -> None:
        self._accepted_schemes = first.actor.offered("signature_algorithms")
        self._config |= {"groups": [first.endpoint.negotiated["group"] or ""]}

    def _settings(self, first: Conversation) -> Iterator[Setting]:
        """Tickets come last, since a client that has one offers it ever after."""
        yield Setting("split-hello", "5.1", {"record_size": 60})
        yield Setting("padded-records", "5.4", {"record_padding": 100})
        yield from self._algorithms(first)
        retry = partial(self._retrying, first)
        retry_modes = ("tls13.retry", "tls13.retry.two-suites")
        yield Setting("retry", "4.1.4", retry, retry_modes, forces_retry=True)
        yield Setting("retry.cookie", "4.2.2", {"cookie": True})
        alpn = partial(self._with_alpn, first)
        yield Setting("alpn", "RFC 7301, section 3.2", alpn, (f"{FULL}.alpn",))
        yield from self._certificates(first)
        if not self._protocol.startswith("optls"):
            yield from self._client_authentication(first)
        if stored := modes_of(self._protocol)[2]:
            yield Setting(
                "stored-key", "", {}, stored, lacks=unless_settled("stored_key", "not offered")
            )
        if self._protocol != "optls-draft09":
            update = partial(spec.Endpoint.update_keys, request_update=True)
            yield Setting("key-update", "4.6.3", {}, ("tls13.key-update",), late=update)
        if first.actor.offers("tls_flags") and self._protocol == "tls13":
            yield _extensions.extended_update()
        if "cert_with_psk" in self._config:
            yield from _extensions.with_psk(retry, {"client_auth": "optional"})
        if keys := self._config.get("ech_keys"):
            yield from _extensions.ech_of_a_client(keys[0], retry, self._holding_for)
        yield from self._resumption(first)
        yield Setting("ticket", "4.6.1", {}, ("tls13.ticket",), late=spec.Endpoint.issue_ticket)

    def _holding_for(self, name: str) -> Config:
        return {"identities": [LiveIssuer(self._options.pki).leaf(name=name)]}

    def _groups(self, first: Conversation) -> list[str]:
        offered = [
            g for g, code in spec.GROUPS.items() if code in first.actor.offered("supported_groups")
        ]
        scheme = self._config["identities"][0]["scheme"]
        # A static key is of use only in its own group.
        return [scheme] if scheme in ("X25519", "P-256") else offered

    def _algorithms(self, first: Conversation) -> Iterator[Setting]:
        for group in self._groups(first):
            yield Setting(f"group.{group}", "4.2.8", {"groups": [group]}, group=group)
        for suite, code in spec.SUITES.items():
            if code in first.actor.offer["cipher_suites"]:
                yield Setting(f"suite.{suite}", "4.1.1", {"suites": [suite]})

    def _retrying(self, first: Conversation) -> Config:
        unshared = [
            g for g in self._groups(first) if spec.GROUPS[g] not in first.actor.shared_groups
        ]
        if not unshared:
            raise Unreachable("every group has a share")
        return {"groups": [min(unshared, key=lambda group: group not in ("X25519", "P-256"))]}

    def _with_alpn(self, first: Conversation) -> Config:
        if self._config.get("alpn"):
            return {}
        if not (data := hellos.extension(first.actor.offer, _ALPN)):
            raise Unreachable("not offered")
        names = [own["name"] for own in spec.decode("ProtocolNameList", data)["protocol_name_list"]]
        return {"alpn": [b"http/1.1" if b"http/1.1" in names else names[0]]}

    def _certificates(self, first: Conversation) -> Iterator[Setting]:
        def holding(make: Callable[[LiveIssuer], spec.Identity]) -> Config:
            return {"identities": [make(LiveIssuer(self._options.pki))]}

        below = partial(holding, lambda by: by.leaf(by=by.intermediate()))
        yield Setting("intermediate", "4.4.2", below, (f"{FULL}.intermediate",))
        for scheme in SIGNATURES if self._protocol == "tls13" else ():
            if spec.SCHEMES[scheme] in self._accepted_schemes:
                own = partial(self._holding, scheme)
                yield Setting(
                    f"scheme.{scheme}", "4.4.3", own, ("tls13.rsa",) * (scheme == "RSA-PSS")
                )
        if first.actor.offers("delegated_credential") and self._protocol == "tls13":
            delegated = partial(holding, lambda by: by.credential())
            yield Setting("delegated", "RFC 9345, section 4.1.1", delegated, ("tls13.delegated",))
        data = hellos.extension(first.actor.offer, "compress_certificate")
        offered = spec.decode("CompressionAlgorithms", data)["algorithms"] if data else []
        for number, name in enumerate(
            n for n, code in spec.COMPRESSIONS.items() if code in offered
        ):
            modes = (f"{FULL}.zlib",) * (number == 0)
            yield Setting(
                f"compression.{name}", "RFC 8879", {"certificate_compression": [name]}, modes
            )

    def _client_authentication(self, first: Conversation) -> Iterator[Setting]:
        # A browser hangs up, to let its user choose a certificate.
        declines = unless(
            lambda talk: talk.endpoint.failure, "the client hangs up when it is asked"
        )
        asking = partial(Setting, changes={"client_auth": "optional"}, declines=declines)
        yield asking(
            "client-auth", "4.4.2", lacks=unless_settled("peer_chain", "no certificate was sent")
        )
        yield asking("certificate-request", "4.3.2", modes=modes_of(self._protocol)[1])
        if first.endpoint.negotiated["post_handshake_auth"]:
            yield Setting(
                "post-handshake-auth",
                "4.6.2",
                {"client_auth": "optional"},
                late=spec.Endpoint.request_certificate,
                declines=declines,
            )

    def _resumption(self, first: Conversation) -> Iterator[Setting]:
        early: Config = {"early_data": True}
        accepted = unless_settled("early_data", "not offered")
        yield Setting(
            "early-data", "4.2.10", early, ("tls13.zero-rtt",), lacks=accepted, ticket_from=early
        )
        offered = unless(lambda talk: talk.actor.offers("early_data"), "not offered")
        yield Setting("early-data.refused", "4.2.10", lacks=offered, ticket_from=early)
        resuming = partial(Setting, lacks=_UNUSED, ticket_from={})
        yield resuming("resumption", "2.2", {}, ("tls13.psk-dhe", "tls13.psk-dhe.two-suites"))
        retry: Config = {"cookie": True}
        with suppress(Unreachable):
            retry = self._retrying(first)
        yield resuming("resumption.retry", "4.2.11.2", retry)

    def _adapted(self, own: Scenario) -> Scenario:
        if own.validates and not self._options.pki.is_checked:
            raise Unreachable("the client has no authority to trust: give --write-ca")
        return own
