"""The settings in which a peer shows a certificate with a PSK, extended key update, or ECH."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._scenarios import encrypted_hellos, extended_updates, with_psk_and_certificate
from tlsproof._scenarios.extensions import CERT_WITH_PSK, DOCUMENTS, EXTENDED_UPDATE
from tlsproof._scenarios.view import Unreachable
from tlsproof._wire import hellos
from tlsproof._wire.ech_files import public_name
from tlsproof.probe._conversation import Conversation
from tlsproof.probe._judging import Finding
from tlsproof.probe._plan import Setting, unless, unless_logged, unless_settled

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, EchKey

Changes = Callable[[], "Config"]
# A peer that is set up for one of these may do nothing else, so they narrow a run.
WITH_PSK_CHECKS = ("full", "cert-with-psk", "*.cert-with-psk.*")
ECH_CHECKS = ("full", "ech", "*.ech.*", "*.ech-retry.*")
_ECH = "encrypted_client_hello"


def with_psk(retry: Changes, mutual: Config) -> Iterator[Setting]:
    mode, rule = with_psk_and_certificate.MODE, DOCUMENTS[CERT_WITH_PSK]
    used = unless_settled("cert_with_psk", "the peer does not use the PSK with a certificate")
    yield Setting("cert-with-psk", rule, {}, (mode,), lacks=used)
    retried = unless_settled("retried", "there was no retry")
    yield Setting(
        "cert-with-psk.retry",
        *(rule, retry, (f"{mode}.retry",)),
        lacks=lambda talk: used(talk) or retried(talk),
    )
    proved = unless_logged("ClientCertificateVerify", "the client shows no certificate")
    yield Setting(
        "cert-with-psk.mutual",
        *(rule, mutual, (f"{mode}.mutual",)),
        lacks=lambda talk: used(talk) or proved(talk),
    )


def _start_update(endpoint: spec.Endpoint) -> None:
    # It may not be negotiated, or the peer may have started one.
    with suppress(spec.Rejected):
        endpoint.start_extended_update()


def extended_update() -> Setting:
    def judge(talk: Conversation) -> Finding | None:
        if talk.endpoint.negotiated["extended_key_update"] and not _has_finished(talk):
            return Finding(False, talk.trouble or "it did not answer the request")
        return None

    return Setting(
        "extended-key-update",
        DOCUMENTS[EXTENDED_UPDATE],
        {"extended_key_update": True},
        (extended_updates.MODE,),
        lacks=unless_settled("extended_key_update", "not supported"),
        late=_start_update,
        until=lambda talk: _has_finished(talk) or talk.endpoint.generation is None,
        judge=judge,
    )


def _has_finished(talk: Conversation) -> bool:
    return any(entry["name"].endswith("KeyUpdateFinish") for entry in talk.actor.log())


def _is_accepted(talk: Conversation) -> bool:
    return talk.endpoint.negotiated["ech"] == "accepted"


def _retry_configs(talk: Conversation) -> bytes | None:
    message = talk.logged().get("EncryptedExtensions")
    return hellos.extension(spec.decode("EncryptedExtensions", message), _ECH) if message else None


def _with_other_keys(configs: bytes) -> bytes:
    """The same configurations, with public keys that the server lacks."""
    every = spec.decode("EchConfigList", configs)["configs"]
    for config in (own for own in every if own["version"] == spec.EXTENSIONS[_ECH]):
        contents = spec.decode("EchConfigContents", config["contents"])
        if kem := hellos.name_of(spec.HPKE_KEMS, contents["kem_id"]):
            public = spec.kem_public_key(kem, spec.kem_derive_private(kem, os.urandom(32)))
            config["contents"] = spec.encode("EchConfigContents", contents | {"public_key": public})
    return spec.encode("EchConfigList", {"configs": every})


def _must_accept(talk: Conversation) -> Finding | None:
    is_rejected = talk.endpoint.negotiated["ech"] == "rejected"
    return Finding(False, "it rejected ECH under its own configuration") if is_rejected else None


def _must_reject(talk: Conversation) -> Finding:
    failure = talk.endpoint.failure
    if not failure or failure["name"] != "ech_required" or failure["by_peer"]:
        return Finding(
            False, f"it did not finish the outer handshake: {talk.trouble or 'accepted'}"
        )
    if not talk.endpoint.negotiated["ech_retry_configs"]:
        return Finding(False, "it rejected ECH without retry configurations")
    return Finding(True, "rejected, with retry configurations")


def ech_of_a_server(
    given: bytes | None, play: Callable[[Setting], Conversation], retry: Config
) -> Iterator[Setting]:
    """Without configurations given, those that the server answers GREASE with are used."""
    grease = Setting("ech.grease", encrypted_hellos.rule("7.1"), {"ech_grease": True})
    yield grease
    found: list[bytes | None] = [given] if given else []

    def offering(change: Callable[[bytes], bytes] = bytes) -> Config:
        if not found:
            found.append(_retry_configs(play(grease)))
        if not found[0]:
            raise Unreachable("the server gives no ECH configuration: give --ech-config")
        try:
            spec.Endpoint("client", {"ech_configs": found[0]}, b"")
        except spec.Rejected as error:
            raise Unreachable(str(error)) from error
        return {"ech_configs": change(found[0])}

    accepting = partial(Setting, section=encrypted_hellos.rule("7.2"), judge=_must_accept)
    yield accepting("ech", changes=offering, modes=(encrypted_hellos.MODE,))
    yield accepting(
        "ech.retry", changes=lambda: offering() | retry, modes=(encrypted_hellos.RETRY,)
    )
    resumed = unless_settled("psk", "the ticket was declined")
    yield accepting("ech.resumption", changes=offering, ticket_from={}, lacks=resumed)
    rejecting = partial(Setting, section=encrypted_hellos.rule("7.1"), judge=_must_reject)
    yield rejecting("ech.rejected", changes=partial(offering, _with_other_keys))
    yield rejecting("ech.rejected.retry", changes=lambda: offering(_with_other_keys) | retry)


def _must_require(talk: Conversation) -> Finding:
    if "ClientCertificateVerify" in talk.logged():
        return Finding(False, "it showed its certificate to a server that rejected ECH")
    if talk.data:
        return Finding(False, "it sent data to a server that rejected ECH")
    if talk.peer_alert != "ech_required":
        return Finding(False, f"it did not end with ech_required: {talk.trouble or 'no alert'}")
    return Finding(True, "sent ech_required")


def ech_of_a_client(
    key: EchKey, retry: Changes, public: Callable[[str], Config]
) -> Iterator[Setting]:
    """`public` gives our certificate for a name. A client may remember the rejection at the end."""
    offered = unless(_is_accepted, "the client does not use our ECH configuration")
    accepting = partial(Setting, section=encrypted_hellos.rule("6.1"), lacks=offered)
    yield accepting("ech", modes=(encrypted_hellos.MODE,))
    yield accepting("ech.retry", changes=retry, modes=(encrypted_hellos.RETRY,), forces_retry=True)
    name = public_name(key["config"])

    def rejecting() -> Config:
        other = spec.ech_key(os.urandom(32), name)
        return public(name) | {"ech_keys": [other], "client_auth": "optional"}

    yield Setting(
        "ech.rejected",
        *(encrypted_hellos.rule("6.1.6"), rejecting, (encrypted_hellos.REJECTED,)),
        judge=_must_require,
    )
