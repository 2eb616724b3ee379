"""Handshake messages that must be refused. Sections are those of RFC 8446.

An alert is listed only where a document names one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tlsproof._native import spec
from tlsproof.probe.hellos import (
    Edit,
    flip_last_bit,
    with_client_shares,
    with_content,
    with_extension,
    with_fields,
    with_wrong_binder,
    without_extension,
)


@dataclass(frozen=True)
class Spoil:
    name: str
    comment: str
    section: str
    alerts: str
    change: Edit | bytes
    """An edit of the message's fields, or another message."""


def _set(extension: str, data: bytes) -> Edit:
    return with_content(extension, lambda _: data)


def _add(extension: str, data: bytes = b"") -> Edit:
    return with_extension(spec.EXTENSIONS[extension], data)


def _field(name: str, change: Callable[[Any], Any]) -> Edit:
    return lambda fields: fields | {name: change(fields[name])}


def _leaf(edit: Edit) -> Edit:
    return _field("certificate_list", lambda entries: [edit(entries[0]), *entries[1:]])


def _older(random: bytes) -> Edit:
    return lambda hello: without_extension("supported_versions")(hello) | {"random": random}


def _shorter(value: bytes) -> bytes:
    return value[:-1]


def _zero_tail(value: bytes) -> bytes:
    return value[:-32] + bytes(32)


def _resized(change: Callable[[bytes], bytes]) -> Edit:
    def entry(data: bytes) -> bytes:
        edit = _field("key_exchange", change)
        return spec.encode("KeyShareEntry", edit(spec.decode("KeyShareEntry", data)))

    return with_content("key_share", entry)


ANY, ILLEGAL, UNEXPECTED = "", "illegal_parameter", "unexpected_message"
DECODE, DECRYPT = "decode_error", "decrypt_error"
MISSING, UNSOLICITED = "missing_extension", "unsupported_extension"
_NOTHING_COMMON = "handshake_failure insufficient_security"
_P256 = spec.GROUPS["P-256"].to_bytes(2)
_FINISHED = spec.encode("Finished", {"verify_data": bytes(32)})
_KEY_UPDATE = spec.encode("KeyUpdate", {"request_update": 0})
_END_OF_EARLY_DATA = spec.encode("EndOfEarlyData", {})
_SKIPPED = Spoil("skipped", "A Finished comes in its place", "4", UNEXPECTED, _FINISHED)
_EMPTY = with_fields(certificate_list=[])
_WRONG_PROOF = Spoil(
    "wrong", "One bit is wrong", "4.4.3", DECRYPT, _field("signature", flip_last_bit)
)
_WRONG_FINISHED = Spoil(
    "wrong", "One bit is wrong", "4.4.4", DECRYPT, _field("verify_data", flip_last_bit)
)
_WRONG_BINDER = Spoil("binder", "The binder is wrong", "4.2.11", ANY, with_wrong_binder)
_FULL = "tls13.server-auth"

SPOILS: dict[tuple[str, str], list[Spoil]] = {
    (_FULL, "ClientHello"): [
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
            _NOTHING_COMMON,
            with_fields(cipher_suites=[0x1305]),
        ),
        Spoil(
            "no-scheme",
            "No scheme is common",
            "4.1.1",
            ANY,
            _set("signature_algorithms", b"\0\2\6\3"),
        ),
        Spoil(
            "duplicate",
            "An extension comes twice",
            "4.2",
            ANY,
            _add("supported_versions", b"\2\3\4"),
        ),
        Spoil(
            "left-over",
            "A byte is left over in an extension",
            "6",
            DECODE,
            _set("supported_versions", b"\2\3\4\0"),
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
            with_client_shares(_field("key_exchange", _zero_tail)),
        ),
    ],
    (_FULL, "ServerHello"): [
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
            _older(b"DOWNGRD\1".rjust(32)),
        ),
        Spoil(
            "tls12",
            "It picks TLS 1.2, which was not offered",
            "D.1",
            "protocol_version",
            _older(bytes(32)),
        ),
        Spoil(
            "version",
            "supported_versions names TLS 1.2",
            "4.2.1",
            ILLEGAL,
            _set("supported_versions", b"\3\3"),
        ),
        Spoil(
            "misplaced",
            "It holds server_name",
            "4.2",
            f"{ILLEGAL} {UNSOLICITED}",
            _add("server_name"),
        ),
        Spoil(
            "unsolicited",
            "It picks a PSK, and none was offered",
            "4.2",
            f"{UNSOLICITED} {ILLEGAL}",
            _add("pre_shared_key", b"\0\0"),
        ),
        Spoil(
            "no-key-share",
            "It has neither a share nor a PSK",
            "4.1.3",
            ANY,
            without_extension("key_share"),
        ),
        Spoil("zero-share", "The share gives all zeros", "7.4.2", ANY, _resized(_zero_tail)),
        Spoil("short-share", "The share is one byte short", "4.2.8.2", ANY, _resized(_shorter)),
    ],
    (_FULL, "EncryptedExtensions"): [
        Spoil("misplaced", "It holds key_share", "4.3.1", ILLEGAL, _add("key_share")),
        Spoil(
            "unsolicited",
            "It accepts early data, and none was offered",
            "4.2",
            UNSOLICITED,
            _add("early_data"),
        ),
        _SKIPPED,
    ],
    (_FULL, "ServerCertificate"): [
        Spoil("empty", "It is empty", "4.4.2.4", DECODE, _EMPTY),
        Spoil(
            "junk", "The leaf does not parse", "4.4.2", ANY, _leaf(with_fields(cert_data=b"junk"))
        ),
        Spoil(
            "forged",
            "The leaf's signature is wrong",
            "4.4.2.4",
            ANY,
            _leaf(_field("cert_data", flip_last_bit)),
        ),
        Spoil(
            "unsolicited",
            "The leaf has an extension not asked for",
            "4.2",
            UNSOLICITED,
            _leaf(with_extension(18, b"\0\3\0\1x")),
        ),
        _SKIPPED,
    ],
    (_FULL, "ServerCertificateVerify"): [
        Spoil("scheme", "The scheme was not offered", "4.4.3", ANY, with_fields(algorithm=0x0403)),
        _WRONG_PROOF,
        _SKIPPED,
    ],
    (_FULL, "ServerFinished"): [
        _WRONG_FINISHED,
        Spoil(
            "short",
            "It is one byte short",
            "4.4.4",
            f"{DECODE} {DECRYPT}",
            _field("verify_data", _shorter),
        ),
        Spoil("empty", "It is empty", "4.4.4", f"{DECODE} {DECRYPT}", with_fields(verify_data=b"")),
        Spoil(
            "end-of-early-data",
            "EndOfEarlyData comes in its place",
            "4.5",
            UNEXPECTED,
            _END_OF_EARLY_DATA,
        ),
    ],
    (_FULL, "ClientFinished"): [
        _WRONG_FINISHED,
        Spoil("key-update", "A KeyUpdate comes in its place", "4.6.3", UNEXPECTED, _KEY_UPDATE),
    ],
    ("tls13.hybrid", "ServerHello"): [
        Spoil(
            "zero-share", "The X25519 half gives all zeros", "7.4.2", ILLEGAL, _resized(_zero_tail)
        ),
        Spoil("short-share", "The share is one byte short", "4.2.8", ILLEGAL, _resized(_shorter)),
    ],
    ("tls13.p256", "ServerHello"): [
        Spoil(
            "off-curve", "The point is not on the curve", "4.2.8.2", ANY, _resized(flip_last_bit)
        ),
    ],
    ("tls13.retry", "HelloRetryRequest"): [
        Spoil("no-change", "It asks for nothing", "4.1.4", ILLEGAL, without_extension("key_share")),
        Spoil(
            "shared-group",
            "The group has a share already",
            "4.2.8",
            ILLEGAL,
            _set("key_share", _P256),
        ),
        Spoil(
            "other-group",
            "The group was not offered",
            "4.2.8",
            ILLEGAL,
            _set("key_share", b"\0\x19"),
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
                _set("key_share", _P256)(hello)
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
            _set("key_share", b"\0\0"),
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
            _set("pre_shared_key", b"\0\1"),
        ),
        Spoil(
            "no-share", "psk_ke was not offered", "4.2.11", ILLEGAL, without_extension("key_share")
        ),
    ],
    ("tls13.zero-rtt", "EndOfEarlyData"): [
        Spoil("not-empty", "It has a body", "4.5", DECODE, b"\5\0\0\1\0"),
        _SKIPPED,
    ],
    ("tls13.mutual", "CertificateRequest"): [
        Spoil(
            "no-schemes", "It has no signature_algorithms", "4.3.2", ANY, with_fields(extensions=[])
        ),
    ],
    ("tls13.mutual", "ClientCertificate"): [
        Spoil(
            "empty", "It is empty, and one is required", "4.4.2.4", "certificate_required", _EMPTY
        ),
        _SKIPPED,
    ],
    ("tls13.mutual", "ClientCertificateVerify"): [_WRONG_PROOF, _SKIPPED],
    ("tls13.post-handshake", "ClientCertificate"): [
        Spoil(
            "context",
            "The context is not the request's",
            "4.4.2",
            ANY,
            with_fields(certificate_request_context=b""),
        ),
    ],
    ("tls13.post-handshake", "ClientFinished"): [_WRONG_FINISHED],
    ("tls13.key-update", "ServerKeyUpdate"): [
        Spoil("request", "request_update is 2", "4.6.3", ILLEGAL, with_fields(request_update=2)),
    ],
    ("tls13.ticket", "NewSessionTicket"): [
        Spoil("finished", "A Finished comes after the handshake", "4", UNEXPECTED, _FINISHED),
    ],
    ("tls13.delegated", "ServerCertificate"): [
        Spoil(
            "credential",
            "The delegated credential's signature is wrong",
            "4.4.2",
            ILLEGAL,
            _leaf(with_content("delegated_credential", flip_last_bit)),
        ),
    ],
    ("tls13.p256", "ServerCertificateVerify"): [_WRONG_PROOF],
    ("tls13.rsa", "ServerCertificateVerify"): [_WRONG_PROOF],
    ("optls.semi-static", "ServerFinished"): [_WRONG_FINISHED],
    ("optls.semi-static", "ClientFinished"): [_WRONG_FINISHED],
    ("optls.signed-nonce", "ServerCertificateVerify"): [_WRONG_PROOF, _SKIPPED],
    ("semistatic.mixed", "ServerCertificateVerify"): [_WRONG_PROOF, _SKIPPED],
    ("semistatic.mutual", "ClientCertificateVerify"): [_WRONG_PROOF],
    ("kemtls.server-auth", "CiphertextToServer"): [
        Spoil(
            "short", "The ciphertext is one byte short", "4", ANY, _field("ciphertext", _shorter)
        ),
        _SKIPPED,
    ],
    ("kemtls.server-auth", "ClientFinished"): [_WRONG_FINISHED],
    ("kemtls.server-auth", "ServerFinished"): [_WRONG_FINISHED],
    ("kemtls.pdk", "ServerHello"): [
        Spoil(
            "other-key",
            "It accepts another stored key",
            "4.2",
            ANY,
            with_content("predistributed_key", flip_last_bit),
        ),
    ],
    ("kemtls.authkem", "ServerFinished"): [_WRONG_FINISHED],
}
