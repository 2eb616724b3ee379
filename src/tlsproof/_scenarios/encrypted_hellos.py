"""Faults of Encrypted Client Hello, and unusual hellos that must be accepted."""

from collections.abc import Iterator
from dataclasses import replace

from tlsproof._native import spec
from tlsproof._scenarios.extensions import DOCUMENTS, ECH
from tlsproof._scenarios.identities import SERVER
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.sealing import NAME, in_references, in_sealed, resealed
from tlsproof._scenarios.spoil import (
    ANY,
    DECODE,
    DECRYPT,
    GREASE,
    ILLEGAL,
    MISSING,
    UNSOLICITED,
    WRONG_FINISHED,
    WRONG_PROOF,
    Change,
    adding,
    changing,
    presenting,
    setting,
    shorter,
)
from tlsproof._wire.hellos import (
    Hello,
    flip_last_bit,
    with_content,
    with_extension,
    with_fields,
    without_extension,
)

MODE, RETRY, REJECTED = "tls13.ech", "tls13.ech-retry", "tls13.ech.rejected"
_VERSIONS = spec.EXTENSIONS["supported_versions"]
_WITH_TLS12 = b"\4\3\4\3\3"
_CONFIGS = spec.ech_config_list([spec.ech_key(b"", "public.example")])
_NOT_ECH_REQUIRED = " ".join(
    name for name in spec.ALERTS if name not in ("ech_required", "close_notify")
)
_Row = tuple[str, str, str, str, Change]


def rule(section: str) -> str:
    return f"{DOCUMENTS[ECH]}, section {section}"


def _with_own_versions(versions: bytes, hello: Hello) -> Hello:
    hello = in_references(lambda types: [code for code in types if code != _VERSIONS])(hello)
    return adding("supported_versions", versions)(hello)


def _other_aead(suite: dict[str, int]) -> dict[str, int]:
    return suite | {"aead_id": 3 if suite["aead_id"] == 1 else 1}


def _referring(name: str, comment: str, *more: int) -> _Row:
    change = resealed(in_references(lambda types: [*types, *(more or types[-1:])]))
    return name, comment, "5.1", ILLEGAL, change


_FIRST_HELLOS: list[_Row] = [
    ("padding", "The padding is not zero", "5.1", ILLEGAL, resealed(padding=lambda z: z + b"\1")),
    _referring("missing-reference", "A referenced extension is not in the outer hello", GREASE),
    _referring("repeated-reference", "An outer extension is referenced twice"),
    _referring("ech-reference", "The ECH extension is referenced", spec.EXTENSIONS[NAME]),
    (
        "reordered-references",
        "The references are not in the outer hello's order",
        *("5.1", ILLEGAL, resealed(in_references(lambda types: types[::-1]))),
    ),
    (
        "no-marker",
        "The inner hello has no ECH extension",
        *("7.1", ILLEGAL, resealed(without_extension(NAME))),
    ),
    (
        "inner-tls12",
        "The inner hello offers TLS 1.2 too",
        *("7.1", ILLEGAL, resealed(lambda hello: _with_own_versions(_WITH_TLS12, hello))),
    ),
    ("bare-inner", "An inner hello comes from the network", "7", ILLEGAL, setting(NAME, b"\1")),
    (
        "unknown-kind",
        "The extension is neither outer nor inner",
        *("7", ILLEGAL, with_content(NAME, lambda data: b"\2" + data[1:])),
    ),
    ("cut-extension", "The extension is cut short", "5", DECODE, with_content(NAME, shorter)),
]
_SECOND_HELLOS: list[_Row] = [
    ("no-ech", "The second hello has no ECH extension", "7.1.1", MISSING, without_extension(NAME)),
    (
        "other-config",
        "The second hello names another configuration",
        *("7.1.1", ILLEGAL, resealed(outer=in_sealed(changing("config_id", lambda n: n ^ 1)))),
    ),
    (
        "other-hpke-suite",
        "The second hello names another HPKE suite",
        *("7.1.1", ILLEGAL, resealed(outer=in_sealed(changing("cipher_suite", _other_aead)))),
    ),
    (
        "second-enc",
        "The second hello has an enc",
        *("7.1.1", ILLEGAL, resealed(outer=in_sealed(with_fields(enc=bytes(range(32)))))),
    ),
    (
        "altered-payload",
        "One bit of the second payload is wrong",
        *("7.1.1", DECRYPT, in_sealed(changing("payload", flip_last_bit))),
    ),
    (
        "altered-outer",
        "The second outer hello is changed after it is sealed",
        *("7.1.1", DECRYPT, with_extension(GREASE, b"")),
    ),
    (
        "first-nonce",
        "The second hello is sealed under the first one's nonce",
        *("7.1.1", DECRYPT, resealed(sequence=0)),
    ),
]
_LEGAL_HELLOS: list[tuple[str, str, Change]] = [
    ("unpadded", "The inner hello has no padding", resealed(padding=lambda _: b"")),
    (
        "long-padding",
        "It has 1001 more bytes of padding",
        resealed(padding=lambda z: z + bytes(1001)),
    ),
    ("uncompressed", "The inner hello references nothing", resealed(is_compressed=False)),
    (
        "outer-tls12",
        "Only the outer hello offers TLS 1.2",
        resealed(outer=setting("supported_versions", _WITH_TLS12), is_compressed=False),
    ),
    (
        "outer-unknown",
        "Only the outer hello has an unknown extension",
        resealed(outer=with_extension(GREASE, b"?")),
    ),
]
_SHORT_SIGNAL = "The signal has seven bytes"
_ANSWERS: dict[tuple[str, str], list[_Row]] = {
    (RETRY, "HelloRetryRequest"): [
        ("short-signal", _SHORT_SIGNAL, "6.1.4", DECODE, with_content(NAME, shorter))
    ],
    (f"{RETRY}.grease", "HelloRetryRequest"): [
        ("short-signal", _SHORT_SIGNAL, "6.2.1", DECODE, adding(NAME, bytes(7)))
    ],
    (RETRY, "ServerHello"): [
        (
            "no-signal",
            "The HelloRetryRequest accepted ECH, and this does not",
            *("6.1.5", ILLEGAL, changing("random", flip_last_bit)),
        )
    ],
    (MODE, "EncryptedExtensions"): [
        (
            "retry-configs",
            "It has retry configurations, though ECH was accepted",
            *("5", UNSOLICITED, adding(NAME, _CONFIGS)),
        )
    ],
    **{
        (mode, "EncryptedExtensions"): [
            (
                "cut-configs",
                "The retry configurations are cut short",
                *(section, DECODE, setting(NAME, _CONFIGS[:-1])),
            )
        ]
        for mode, section in ((REJECTED, "6.1.6"), (f"{MODE}.grease", "6.2.1"))
    },
    ("tls13.ech-psk.rejected", "ServerHello"): [
        (
            "dummy-psk",
            "It rejects ECH and selects the outer hello's PSK",
            *("6.1.2", ILLEGAL, adding("pre_shared_key", bytes(2))),
        )
    ],
    ("kemtls.authkem-psk-ech.rejected", "ServerHello"): [
        (
            "dummy-key",
            "It rejects ECH and accepts the outer hello's stored key",
            *("6.1.2", ANY, adding("stored_auth_key", b"\1")),
        )
    ],
    (REJECTED, "ServerCertificate"): [
        (
            "inner-name",
            "It rejects ECH with a certificate for the inner name alone",
            *("6.1.7", _NOT_ECH_REQUIRED, presenting(lambda by: by.leaf(name=SERVER))),
        )
    ],
}


def scenarios() -> Iterator[Scenario]:
    tables = {(MODE, "ClientHello"): _FIRST_HELLOS, (RETRY, "ClientHello"): _SECOND_HELLOS}
    for (mode, target), rows in (tables | _ANSWERS).items():
        for name, comment, section, alerts, change in rows:
            own = Scenario(mode, target, name, comment, rule(section), alerts, change)
            yield replace(own, validates=target == "ServerCertificate")
    for name, comment, change in _LEGAL_HELLOS:
        yield Scenario(MODE, "ClientHello", name, comment, rule("5.1"), ANY, change, is_legal=True)
    # With ech_required here, a client would take configurations that nothing authenticates.
    yield Scenario(REJECTED, "ServerCertificateVerify", **vars(WRONG_PROOF))
    yield Scenario(REJECTED, "ServerFinished", **vars(WRONG_FINISHED))
