"""Hellos that must be refused, by mode and message."""

from tlsproof._native import spec
from tlsproof.probe.hellos import (
    flip_last_bit,
    with_client_shares,
    with_content,
    with_extension,
    with_fields,
    with_wrong_binder,
    without_extension,
)
from tlsproof.vectors.cases.spoil import (
    ANY,
    DECODE,
    DECRYPT,
    FULL,
    ILLEGAL,
    MISSING,
    NOTHING_COMMON,
    UNEXPECTED,
    UNSOLICITED,
    Spoil,
    adding,
    changing,
    older,
    setting,
    shorter,
    with_share,
    zero_tail,
)

_P256 = spec.GROUPS["P-256"].to_bytes(2)
_WRONG_BINDER = Spoil("binder", "The binder is wrong", "4.2.11", ANY, with_wrong_binder)

SPOILS: dict[tuple[str, str], list[Spoil]] = {
    (FULL, "ClientHello"): [
        Spoil(
            "compression",
            "It offers compression",
            "4.1.2",
            ILLEGAL,
            with_fields(legacy_compression_methods=b"\0\1"),
        ),
        Spoil(
            "no-suite",
            "No suite is common",
            "4.1.1",
            NOTHING_COMMON,
            with_fields(cipher_suites=[0x1305]),
        ),
        Spoil(
            "no-scheme",
            "No scheme is common",
            "4.1.1",
            ANY,
            setting("signature_algorithms", b"\0\2\6\3"),
        ),
        Spoil(
            "duplicate",
            "An extension comes twice",
            "4.2",
            ANY,
            adding("supported_versions", b"\2\3\4"),
        ),
        Spoil(
            "left-over",
            "A byte is left over in an extension",
            "6",
            DECODE,
            setting("supported_versions", b"\2\3\4\0"),
        ),
        Spoil("cut-short", "It ends after its version", "6", DECODE, b"\1\0\0\2\3\3"),
        Spoil(
            "no-schemes",
            "It has no signature_algorithms",
            "9.2",
            MISSING,
            without_extension("signature_algorithms"),
        ),
        Spoil(
            "no-key-share",
            "It has groups but no key_share",
            "9.2",
            MISSING,
            without_extension("key_share"),
        ),
        Spoil(
            "no-groups",
            "It has a key_share but no groups",
            "9.2",
            f"{MISSING} {ILLEGAL}",
            without_extension("supported_groups"),
        ),
        Spoil(
            "zero-share",
            "The share gives all zeros",
            "7.4.2",
            ANY,
            with_client_shares(changing("key_exchange", zero_tail)),
        ),
    ],
    (FULL, "ServerHello"): [
        Spoil(
            "compression",
            "It picks compression",
            "4.1.3",
            ANY,
            with_fields(legacy_compression_method=1),
        ),
        Spoil(
            "session-id",
            "The session id is not echoed",
            "4.1.3",
            ILLEGAL,
            with_fields(legacy_session_id_echo=b"x"),
        ),
        Spoil(
            "suite", "The suite was not offered", "4.1.3", ILLEGAL, with_fields(cipher_suite=0x1303)
        ),
        Spoil(
            "sentinel",
            "It picks TLS 1.2 with the downgrade sentinel",
            "4.1.3",
            f"{ILLEGAL} protocol_version",
            older(b"DOWNGRD\1".rjust(32)),
        ),
        Spoil(
            "tls12",
            "It picks TLS 1.2, which was not offered",
            "D.1",
            "protocol_version",
            older(bytes(32)),
        ),
        Spoil(
            "version",
            "supported_versions names TLS 1.2",
            "4.2.1",
            ILLEGAL,
            setting("supported_versions", b"\3\3"),
        ),
        Spoil(
            "misplaced",
            "It holds server_name",
            "4.2",
            f"{ILLEGAL} {UNSOLICITED}",
            adding("server_name"),
        ),
        Spoil(
            "unsolicited",
            "It picks a PSK, and none was offered",
            "4.2",
            f"{UNSOLICITED} {ILLEGAL}",
            adding("pre_shared_key", b"\0\0"),
        ),
        Spoil(
            "no-key-share",
            "It has neither a share nor a PSK",
            "4.1.3",
            ANY,
            without_extension("key_share"),
        ),
        Spoil("zero-share", "The share gives all zeros", "7.4.2", ANY, with_share(zero_tail)),
        Spoil("short-share", "The share is one byte short", "4.2.8.2", ANY, with_share(shorter)),
    ],
    ("tls13.hybrid", "ServerHello"): [
        Spoil(
            "zero-share", "The X25519 half gives all zeros", "7.4.2", ILLEGAL, with_share(zero_tail)
        ),
        Spoil("short-share", "The share is one byte short", "4.2.8", ILLEGAL, with_share(shorter)),
    ],
    ("tls13.p256", "ServerHello"): [
        Spoil(
            "off-curve", "The point is not on the curve", "4.2.8.2", ANY, with_share(flip_last_bit)
        ),
    ],
    ("tls13.retry", "HelloRetryRequest"): [
        Spoil("no-change", "It asks for nothing", "4.1.4", ILLEGAL, without_extension("key_share")),
        Spoil(
            "shared-group",
            "The group has a share already",
            "4.2.8",
            ILLEGAL,
            setting("key_share", _P256),
        ),
        Spoil(
            "other-group",
            "The group was not offered",
            "4.2.8",
            ILLEGAL,
            setting("key_share", b"\0\x19"),
        ),
    ],
    ("tls13.retry", "ServerHello"): [
        Spoil(
            "other-group",
            "The group is not that of the retry",
            "4.2.8",
            ILLEGAL,
            with_content("key_share", lambda own: _P256 + own[2:]),
        ),
        Spoil(
            "second-retry",
            "It is a second HelloRetryRequest",
            "4.1.4",
            UNEXPECTED,
            lambda hello: (
                setting("key_share", _P256)(hello)
                | {"random": spec.hash("SHA-256", b"HelloRetryRequest")}
            ),
        ),
    ],
    ("tls13.retry", "ClientHello"): [
        Spoil(
            "no-share",
            "The second hello lacks the share asked for",
            "4.2.8",
            ANY,
            setting("key_share", b"\0\0"),
        ),
    ],
    ("tls13.cookie", "ClientHello"): [
        Spoil(
            "other-cookie",
            "The cookie is changed",
            "4.2.2",
            ANY,
            with_content("cookie", flip_last_bit),
        ),
        Spoil("no-cookie", "The cookie is not echoed", "4.2.2", ANY, without_extension("cookie")),
    ],
    ("tls13.psk-dhe", "ClientHello"): [
        _WRONG_BINDER,
        Spoil(
            "psk-not-last",
            "pre_shared_key is not last",
            "4.2.11",
            f"{ILLEGAL} {DECRYPT}",
            with_extension(0x4A4A, b""),
        ),
        Spoil(
            "no-modes",
            "It has a PSK but no modes",
            "4.2.9",
            ANY,
            without_extension("psk_key_exchange_modes"),
        ),
    ],
    ("tls13.resumption-retry", "ClientHello"): [_WRONG_BINDER],
    ("tls13.psk-dhe", "ServerHello"): [
        Spoil(
            "index",
            "The PSK's index is out of range",
            "4.2.11",
            ILLEGAL,
            setting("pre_shared_key", b"\0\1"),
        ),
        Spoil(
            "no-share", "psk_ke was not offered", "4.2.11", ILLEGAL, without_extension("key_share")
        ),
    ],
    ("kemtls.pdk", "ServerHello"): [
        Spoil(
            "other-key",
            "It accepts another stored key",
            "4.2",
            ANY,
            with_content("predistributed_key", flip_last_bit),
        ),
    ],
}
