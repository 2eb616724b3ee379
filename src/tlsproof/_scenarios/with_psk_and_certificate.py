"""Faults of a handshake with certificates and an external PSK."""

from collections.abc import Iterator
from dataclasses import replace

from tlsproof._native import spec
from tlsproof._scenarios.extensions import CERT_WITH_PSK, DOCUMENTS
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.spoil import (
    ANY,
    DECODE,
    ILLEGAL,
    UNEXPECTED,
    UNSOLICITED,
    WRONG_PROOF,
    Change,
    Rewrite,
    adding,
    hash_for,
    in_leaf,
    setting,
)
from tlsproof._scenarios.view import View
from tlsproof._wire.hellos import (
    Edit,
    Hello,
    extension,
    with_content,
    with_wrong_binder,
    without_extension,
)

MODE = "tls13.cert-with-psk"
_NAME, _RULE = "tls_cert_with_extern_psk", DOCUMENTS[CERT_WITH_PSK]


def _with_first_binder(hello: Hello, binder: bytes) -> Hello:
    def change(data: bytes) -> bytes:
        psks = spec.decode("OfferedPsks", data)
        psks["binders"][0] = {"binder": binder}
        return spec.encode("OfferedPsks", psks)

    return with_content("pre_shared_key", change)(hello)


def _truncated(hello: Hello) -> bytes:
    psks = spec.decode("OfferedPsks", extension(hello, "pre_shared_key") or b"")
    length = 2 + sum(1 + len(entry["binder"]) for entry in psks["binders"])
    return spec.encode("ClientHello", hello)[:-length]


def _bound_again(edit: Edit) -> Rewrite:
    """Edits either hello, keeps its PSKs last, and makes the first binder right for it."""

    def rewrite(message: bytes, run: View) -> bytes:
        honest = spec.decode("ClientHello", message)
        hello, last = edit(honest), spec.EXTENSIONS["pre_shared_key"]
        hello["extensions"] = sorted(hello["extensions"], key=lambda e: e["extension_type"] == last)
        covered = run.logged("client", "transcript_hash.TruncatedClientHello")["inputs"]["messages"]
        key = run.logged("client", "binder_finished_key")["value"]
        text = covered.removesuffix(_truncated(honest)) + _truncated(hello)
        binder = spec.hmac(hash_for(key), key, spec.hash(hash_for(key), text))
        return spec.encode("ClientHello", _with_first_binder(hello, binder))

    return Rewrite(rewrite)


def _with_the_ticket(message: bytes, run: View) -> bytes:
    ticket = next(psk for psk in run.config["psks"] if psk["kind"] == "resumption")

    def change(data: bytes) -> bytes:
        psks = spec.decode("OfferedPsks", data)
        psks["identities"].append({"identity": ticket["identity"], "obfuscated_ticket_age": 0})
        psks["binders"].append({"binder": bytes(32)})
        return spec.encode("OfferedPsks", psks)

    return _bound_again(with_content("pre_shared_key", change)).of(message, run)


def _hellos() -> Iterator[Scenario]:
    refused: list[tuple[str, str, str, Change]] = [
        ("early-data", "It has early_data too", ILLEGAL, _bound_again(adding("early_data"))),
        ("binder", "The binder is wrong", ILLEGAL, with_wrong_binder),
        ("content", "The extension is not empty", DECODE, _bound_again(setting(_NAME, b"\0"))),
    ]
    for name, comment, alerts, change in refused:
        yield Scenario(MODE, "ClientHello", name, comment, _RULE, alerts, change)
    # These rules bind only the client.
    optional: list[tuple[str, str, Change]] = [
        ("no-psk", "It has no pre_shared_key", without_extension("pre_shared_key")),
        ("no-dhe", "It has only psk_ke", _bound_again(setting("psk_key_exchange_modes", b"\1\0"))),
    ]
    for name, comment, change in optional:
        yield Scenario(MODE, "ClientHello", name, comment, _RULE, ANY, change, is_optional=True)
    comment, change = "It lists a resumption PSK too", Rewrite(_with_the_ticket)
    yield Scenario(f"{MODE}.ticket-held", "ClientHello", "ticket", comment, _RULE, ILLEGAL, change)
    comment, change = "The second hello drops the extension", _bound_again(without_extension(_NAME))
    yield Scenario(
        f"{MODE}.retry", "ClientHello", "dropped", comment, _RULE, ANY, change, is_optional=True
    )


def _answers() -> Iterator[Scenario]:
    def hello(name: str, comment: str) -> Scenario:
        return Scenario(MODE, "ServerHello", name, comment, _RULE)

    for name, lacking in (("no-psk", "pre_shared_key"), ("no-share", "key_share")):
        own = hello(name, f"It has the extension and no {lacking}")
        yield replace(own, change=without_extension(lacking), ends_the_vector=True)
    own = hello("content", "The extension is not empty")
    yield replace(own, alerts=DECODE, change=setting(_NAME, b"\0"))
    own = hello("unsolicited", "It has the extension, which was not offered")
    yield replace(
        own,
        mode=f"{MODE}.unoffered",
        alerts=UNSOLICITED,
        change=adding(_NAME),
        ends_the_vector=True,
    )
    own = hello("psk-alone", "The client insists on the extension, and gets a plain PSK handshake")
    yield replace(own, settings={"cert_with_psk": "off"})
    own = hello("certificate-alone", "The client insists on the extension, and the PSK is not used")
    yield replace(own, settings={"cert_with_psk": "off", "psks": []})


def scenarios() -> Iterator[Scenario]:
    yield from _hellos()
    yield from _answers()
    for mode, target, change in [
        (f"{MODE}.retry", "HelloRetryRequest", adding(_NAME)),
        (MODE, "EncryptedExtensions", adding(_NAME)),
        (f"{MODE}.mutual", "CertificateRequest", adding(_NAME)),
        (MODE, "ServerCertificate", in_leaf(adding(_NAME))),
    ]:
        comment = "It has the extension, which is for the two hellos alone"
        yield Scenario(mode, target, "misplaced", comment, _RULE, ILLEGAL, change)
    nothing = Rewrite(lambda *_: b"", lambda *_: b"")
    for mode, role in ((MODE, "Server"), (f"{MODE}.mutual", "Client")):
        comment = "The PSK alone is to authenticate: the certificate and its proof are left out"
        yield Scenario(
            mode, f"{role}Certificate", "unauthenticated", comment, _RULE, UNEXPECTED, nothing
        )
        yield Scenario(mode, f"{role}CertificateVerify", **vars(WRONG_PROOF))
