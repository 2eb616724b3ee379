"""The checks of a server: each makes its own connections, one after another."""

from __future__ import annotations

import socket
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._scenarios.extensions import COMBINER_PROTOCOLS
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.spoil import FULL, Rewrite
from tlsproof._scenarios.view import Unreachable
from tlsproof._wire import hellos
from tlsproof.errors import CannotTell
from tlsproof.probe import _extensions
from tlsproof.probe._bent import ACCEPTED
from tlsproof.probe._conversation import Conversation
from tlsproof.probe._engine import Probe
from tlsproof.probe._judging import Finding
from tlsproof.probe._pki import SIGNATURES
from tlsproof.probe._plan import Options, Setting, modes_of, unless, unless_logged, unless_settled
from tlsproof.probe.verdicts import NOTHING_IN_COMMON

if TYPE_CHECKING:
    from tlsproof._native.spec import Config

# Refusals of a plain handshake that point to the options given, and not to a fault.
_ADVICE = {
    "protocol_version": "it may not speak TLS 1.3",
    "certificate_required": "give --cert and --key",
    "unknown_ca": "it does not trust --cert",
    "unrecognized_name": "give --server-name",
    "no_application_protocol": "give --alpn",
    **dict.fromkeys(NOTHING_IN_COMMON, "it may need --server-name, or algorithms that we lack"),
}
_NO_CERTIFICATE = "tls13.mutual.ClientCertificate.empty"
_DECLINED = unless_settled("psk", "the ticket was declined")


class ServerProbe(Probe):
    role = "client"
    default_request = b"GET / HTTP/1.0\r\n\r\n"

    def __init__(
        self,
        connect: Callable[[], socket.socket],
        config: Config,
        timeout: float,
        strict: bool,
        options: Options | None = None,
    ):
        is_combiner = config.get("protocol") in COMBINER_PROTOCOLS
        usual: Config = {
            "compatibility_mode": True,
            "key_shares": ["X25519MLKEM768" if is_combiner else "X25519"],
            "suites": list(spec.SUITES),
            "offer_pkcs1_for_certificates": True,
            "accept_delegated_credentials": config.get("protocol", "tls13") != "tls13",
        }
        super().__init__(connect, usual | config, timeout, strict, options)
        self._requires_certificate: bool | None = None
        self._groups: list[str] = []

    def _require_a_start(self, first: Conversation) -> None:
        failure, has_answered = first.endpoint.failure, first.endpoint.negotiated["suite"]
        alert = failure["name"] if failure else ""
        if first.peer_alert in _ADVICE or alert == "protocol_version":
            advice = _ADVICE[first.peer_alert or alert]
            raise CannotTell(f"the first handshake failed: {first.trouble}: {advice}")
        logged = first.logged()
        if first.trouble and "CertificateRequest" in logged and not self._config.get("identities"):
            raise CannotTell(f"the first handshake failed: {first.trouble}: give --cert and --key")
        is_not_tls = alert in ("unexpected_message", "record_overflow") and not has_answered
        if first.trouble and (not failure or (is_not_tls and not first.peer_alert)):
            raise CannotTell(f"this may not be a TLS server: {first.trouble}")

    def _settle(self, first: Conversation) -> None:
        settled = first.endpoint.negotiated
        self._group, self._suite = settled["group"] or "", settled["suite"] or ""
        self._config |= {"groups": [self._group], "suites": [self._suite], "key_shares": None}
        if request := first.logged().get("CertificateRequest"):
            fields = spec.decode("CertificateRequest", request)
            self._accepted_schemes = hellos.codes_in(fields, "signature_algorithms")

    def _settings(self, first: Conversation) -> Iterator[Setting]:
        yield Setting("split-hello", "5.1", {"record_size": 60})
        yield Setting("padded-records", "5.4", {"record_padding": 100})
        yield Setting("no-session-id", "4.1.2", {"compatibility_mode": False})
        yield from self._algorithms(first)
        second = [group for group in ("P-256", "X25519") if group != self._group][:1]
        retry: Config = {"key_shares": [], "groups": [self._group, *second]}
        yield Setting("retry", "4.1.4", retry, ("tls13.retry",))
        yield Setting(
            "retry.cookie",
            "4.2.2",
            retry,
            ("tls13.cookie",),
            lacks=unless(_has_a_cookie, "the server sends no cookie"),
        )
        if self._protocol != "optls-draft09":
            update = partial(spec.Endpoint.update_keys, request_update=True)
            yield Setting("key-update", "4.6.3", {}, ("tls13.key-update",), late=update)
        yield Setting(
            "alpn",
            "RFC 7301, section 3.2",
            {},
            (f"{FULL}.alpn",),
            lacks=unless_settled("alpn", "none is agreed: give --alpn"),
        )
        yield from self._client_authentication(first)
        yield from self._resumption()
        if self._protocol == "tls13":
            yield _extensions.extended_update()
        if "cert_with_psk" in self._config:
            yield from _extensions.with_psk(lambda: retry, {})
        if not self._protocol.startswith("optls"):
            yield from _extensions.ech_of_a_server(self._options.ech_configs, self._play, retry)
        if stored := modes_of(self._protocol)[2]:
            chain: Config = {"stored_server_chain": first.endpoint.negotiated["peer_chain"]}
            yield Setting(
                "stored-key",
                "",
                chain,
                stored,
                lacks=unless_settled("stored_key", "the stored key was declined"),
            )

    def _algorithms(self, first: Conversation) -> Iterator[Setting]:
        for suite in spec.SUITES:
            declines = partial(self._lacks, {"suites": [suite, self._suite]})
            yield Setting(f"suite.{suite}", "4.1.1", {"suites": [suite]}, declines=declines)
        has_static_key = self._protocol.startswith(("optls", "semistatic"))
        for group in spec.GROUPS:
            if not (has_static_key and "KEM" in group):
                declines = partial(self._lacks, {"groups": [group, self._group]})
                yield Setting(
                    f"group.{group}", "4.2.8", {"groups": [group]}, group=group, declines=declines
                )
        for scheme in SIGNATURES if self._protocol == "tls13" else ():
            unsigned = unless_logged("ServerCertificateVerify", "not supported")
            yield Setting(f"scheme.{scheme}", "4.4.3", {"schemes": [scheme]}, declines=unsigned)
        for name in spec.COMPRESSIONS:
            lacks = unless_logged("ServerCompressedCertificate", "not supported")
            changes: Config = {"certificate_compression": [name]}
            yield Setting(f"compression.{name}", "RFC 8879", changes, lacks=lacks)

    def _lacks(self, with_a_fallback: Config, talk: Conversation) -> str | None:
        """How it refuses when nothing is common is one check, and not one for each algorithm."""
        if "ServerHello" in talk.logged() and talk.endpoint.negotiated["group"]:
            return None
        return None if self._play(Setting("", "", with_a_fallback)).trouble else "not supported"

    def _client_authentication(self, first: Conversation) -> Iterator[Setting]:
        logged = first.logged()
        lacking = "no certificate of ours fits: give --cert and --key, or --issuer"
        if "CertificateRequest" not in logged:
            lacking = "the server asks for no certificate"
        has_proved = unless(lambda talk: "client_private_key" in talk.logged(), lacking)
        yield Setting("client-auth", "4.4.2", {}, modes_of(self._protocol)[1], lacks=has_proved)

        def declines(talk: Conversation) -> str | None:
            # After the handshake only a signature proves a key. Without one we send no certificate.
            has_signed = self._protocol == "tls13" and "client_private_key" in talk.logged()
            if has_signed or "certificate_required" not in str(talk.trouble):
                return None
            return "the server requires a certificate after the handshake, and none of ours fits"

        late: Config = {"post_handshake_auth": True}
        yield Setting(
            "post-handshake-auth",
            "4.6.2",
            late,
            ("tls13.post-handshake",),
            lacks=unless(
                lambda talk: talk.actor.was_asked_late,
                "the server does not ask after the handshake",
            ),
            declines=declines,
        )
        if "CertificateRequest" not in logged or self._protocol != "tls13":
            return
        for scheme in SIGNATURES:
            if spec.SCHEMES[scheme] in self._accepted_schemes:
                modes = ("tls13.mutual.rsa",) * (scheme == "RSA-PSS")
                yield Setting(
                    f"client-auth.{scheme}", "4.4.3", partial(self._holding, scheme), modes
                )
        packing: Config = {"certificate_compression": list(spec.COMPRESSIONS)}
        lacks = unless_logged("ClientCompressedCertificate", "not supported")
        yield Setting(
            "client-auth.compression", "RFC 8879", packing, ("tls13.mutual.zlib",), lacks=lacks
        )

    def _resumption(self) -> Iterator[Setting]:
        resuming = partial(Setting, ticket_from={}, lacks=_DECLINED)
        yield resuming("resumption", "2.2", {}, ("tls13.psk-dhe",))
        yield resuming(
            "resumption.retry", "4.2.11.2", {"key_shares": []}, ("tls13.resumption-retry",)
        )
        either: Config = {"psk_modes": ["psk_ke", "psk_dhe_ke"]}
        yield resuming("resumption.either-mode", "4.2.9", either)
        alone: Config = {"psk_modes": ["psk_ke"]}
        yield resuming(
            "resumption.psk-alone",
            "4.2.9",
            alone,
            ticket_from=either,
            declines=unless_settled("psk", "not supported"),
        )
        early: Config = {"early_data": True}
        accepted = unless_settled("early_data", "not accepted")
        yield resuming("early-data", "4.2.10", early, ("tls13.zero-rtt",), lacks=accepted)
        offered = unless(lambda talk: talk.actor.offers("early_data"), "the ticket allows none")
        yield resuming("early-data.retry", "4.2.10", early | {"key_shares": []}, lacks=offered)

    def _adapted(self, own: Scenario) -> Scenario:
        if own.id == _NO_CERTIFICATE:
            return replace(
                own,
                change=Rewrite(lambda empty, _: empty),
                settings={"identities": []},
                validates=True,
            )
        if own.validates and not self._needs_a_certificate():
            raise Unreachable("a server that does without a certificate may ignore a bad one")
        return own

    def _needs_a_certificate(self) -> bool:
        if self._requires_certificate is None:
            own = next(own.scenario for own in self._planned if own.scenario.id == _NO_CERTIFICATE)
            self._reconsidered(own, self._finding(Setting("", ""), self._adapted(own)))
        return bool(self._requires_certificate)

    def _reconsidered(self, own: Scenario, finding: Finding) -> Finding:
        if own.id != _NO_CERTIFICATE:
            return finding
        self._requires_certificate = finding.ok is not None and finding.outcome != ACCEPTED
        return (
            Finding(None, "the server requires no certificate")
            if finding.outcome == ACCEPTED
            else finding
        )


def _has_a_cookie(talk: Conversation) -> bool:
    retry = talk.logged().get("HelloRetryRequest")
    return bool(retry and hellos.extension(spec.decode("ServerHello", retry), "cookie"))
