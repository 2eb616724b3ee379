"""TLS 1.3's ClientHellos that must be refused."""

from collections.abc import Callable

from tlsproof._native import spec
from tlsproof._scenarios.spoil import (
    ANY,
    DECODE,
    DECRYPT,
    FULL,
    GREASE,
    HYBRID_DRAFT,
    ILLEGAL,
    KEM_DRAFT,
    MISSING,
    NOTHING_COMMON,
    SKIPPED,
    UNEXPECTED,
    Rewrite,
    Spoil,
    Table,
    adding,
    aware,
    changing,
    flip_first_bit,
    hash_for,
    in_body,
    in_hello,
    longer,
    rebound,
    setting,
    shorter,
    with_binder,
    zero_tail,
)
from tlsproof._scenarios.view import Unreachable, View, first_outside
from tlsproof._wire.bits import Q, with_coefficient
from tlsproof._wire.hellos import (
    Edit,
    Hello,
    after_session_id,
    after_suites,
    flip_last_bit,
    with_client_shares,
    with_content,
    with_extension,
    with_fields,
    with_wrong_binder,
    without_extension,
)

_WRONG_BINDER = Spoil("binder", "The binder is wrong", "4.2.11", ANY, with_wrong_binder)
_VERSION = "protocol_version"


def _with_an_extension_after_the_psk(message: bytes, run: View) -> bytes:
    """The binder is right for the hello up to its identities."""
    edit = with_extension(GREASE, b"")
    hello = spec.encode("ClientHello", edit(spec.decode("ClientHello", message)))
    key = run.logged("client", "binder_finished_key")["value"]
    return with_binder(hello[: len(message)], key) + hello[len(message) :]


def _with_suites(vector: bytes) -> Rewrite:
    return in_hello(
        lambda body, own: body[: after_session_id(own)] + vector + body[after_suites(own) :]
    )


def _with_a_long_session_id(body: bytes, hello: Hello) -> bytes:
    end = after_session_id(hello)
    return body[: end - 1 - len(hello["legacy_session_id"])] + b"\x21" + bytes(33) + body[end:]


def _with_an_empty_share(run: View) -> Edit:
    return setting("key_share", b"\0\4" + run.shared_groups[0].to_bytes(2) + b"\0\0")


def _with_another_share(run: View) -> Edit:
    def other(asked: Hello) -> Hello:
        for group in ("P-256", "X25519"):
            code = spec.GROUPS[group]
            if code != asked["group"] and code in run.offered("supported_groups"):
                return {"group": code, "key_exchange": spec.client_share(group, bytes(range(32)))}
        raise Unreachable("the server has no second group")

    return with_client_shares(other)


def _share(change: Callable[[bytes], bytes]) -> Edit:
    return with_client_shares(changing("key_exchange", change))


def _kem_shares(rule: str) -> list[Spoil]:
    return [
        Spoil("short-share", "The share is one byte short", rule, ILLEGAL, _share(shorter)),
        Spoil("long-share", "The share is one byte too long", rule, ILLEGAL, _share(longer)),
        Spoil(
            "modulus",
            "The key's last coefficient is 3329",
            rule,
            ILLEGAL,
            _share(lambda ek: with_coefficient(ek, 767, Q)),
        ),
    ]


def _in_psks(edit: Edit) -> Edit:
    return with_content(
        "pre_shared_key",
        lambda data: spec.encode("OfferedPsks", edit(spec.decode("OfferedPsks", data))),
    )


def _under_the_other_label(hello: bytes, run: View) -> bytes:
    inputs = run.logged("client", "binder_key")["inputs"]
    early, label = (
        inputs["secret"],
        "ext binder" if inputs["label"] == b"res binder" else "res binder",
    )
    base = spec.derive_secret(hash_for(early), early, label, b"")
    return with_binder(
        hello, spec.hkdf_expand_label(hash_for(early), base, "finished", b"", len(base))
    )


def _without_the_first_hello(hello: bytes, run: View) -> bytes:
    return with_binder(hello, run.logged("client", "binder_finished_key")["value"])


SPOILS: Table = {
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
            aware(lambda run: with_fields(cipher_suites=[run.lacked(0x1305, 0x13FE)])),
        ),
        Spoil(
            "no-scheme",
            "No scheme is common",
            "4.1.1",
            ANY,
            aware(
                lambda run: setting(
                    "signature_algorithms", b"\0\2" + run.lacked(0x0603, 0x7000).to_bytes(2)
                )
            ),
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
            with_content("supported_versions", longer),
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
        Spoil(
            "only-compression",
            "Its one compression method is not null",
            "4.1.2",
            ILLEGAL,
            with_fields(legacy_compression_methods=b"\1"),
        ),
        Spoil(
            "ssl3", "legacy_version is SSL 3.0", "D.5", _VERSION, with_fields(legacy_version=0x0300)
        ),
        Spoil(
            "tls12",
            "supported_versions has only TLS 1.2",
            "4.2.1",
            _VERSION,
            setting("supported_versions", b"\2\3\3"),
            live_alerts=ANY,
        ),
        Spoil(
            "no-versions",
            "It has no supported_versions",
            "D.2",
            _VERSION,
            without_extension("supported_versions"),
            live_alerts=ANY,
        ),
        Spoil(
            "no-extensions",
            "It ends before its extensions, as one of TLS 1.2 may",
            "D.2",
            _VERSION,
            in_hello(lambda body, hello: body[: after_suites(hello) + 2]),
            live_alerts=ANY,
        ),
        Spoil(
            "long-session-id",
            "The session id has 33 bytes",
            "6",
            DECODE,
            in_hello(_with_a_long_session_id),
        ),
        Spoil("no-suites", "The list of suites is empty", "6", DECODE, _with_suites(b"\0\0")),
        Spoil(
            "odd-suites",
            "The list of suites has 3 bytes",
            "6",
            DECODE,
            _with_suites(b"\0\3\x13\1\0"),
        ),
        Spoil("trailing-byte", "A byte follows the extensions", "6", DECODE, in_body(longer)),
        Spoil("cut-extension", "The extensions run past its end", "6", DECODE, in_body(shorter)),
        Spoil("empty-share", "A share is empty", "6", DECODE, aware(_with_an_empty_share)),
        Spoil("short-share", "The share is one byte short", "4.2.8.2", ANY, _share(shorter)),
        Spoil("long-share", "The share is one byte too long", "4.2.8.2", ANY, _share(longer)),
        Spoil(
            "unknown-type",
            "A message of no known type comes in its place",
            "4",
            UNEXPECTED,
            b"\x63\0\0\0",
        ),
        SKIPPED,
    ],
    ("tls13.retry", "ClientHello"): [
        Spoil(
            "no-share",
            "The second hello lacks the share asked for",
            "4.2.8",
            ANY,
            setting("key_share", b"\0\0"),
        ),
        Spoil(
            "old-share",
            "The second hello has a share for the group that was refused",
            "4.2.8",
            ANY,
            aware(_with_another_share),
        ),
        Spoil(
            "other-suite",
            "The second hello drops the suite of the retry",
            "4.1.4",
            ANY,
            changing("cipher_suites", lambda own: [first_outside(own, 0x1302, 0x1301)]),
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
            Rewrite(_with_an_extension_after_the_psk),
        ),
        Spoil(
            "no-modes",
            "It has a PSK but no modes",
            "4.2.9",
            ANY,
            rebound(without_extension("psk_key_exchange_modes")),
        ),
        Spoil(
            "binder-start",
            "The binder's first bit is wrong",
            "4.2.11",
            ANY,
            _in_psks(
                changing("binders", lambda all_: [changing("binder", flip_first_bit)(all_[0])])
            ),
        ),
        Spoil(
            "binder-long",
            "The binder has a byte more",
            "4.2.11",
            ANY,
            _in_psks(changing("binders", lambda all_: [changing("binder", longer)(all_[0])])),
        ),
        Spoil(
            "binder-label",
            "The binder is made as for a ticket",
            "7.1",
            ANY,
            Rewrite(_under_the_other_label),
        ),
        Spoil(
            "no-key-share",
            "It has groups but no key_share",
            "9.2",
            MISSING,
            rebound(without_extension("key_share")),
        ),
        Spoil(
            "other-mode",
            "Only psk_ke is offered, which the server lacks",
            "4.2.9",
            ANY,
            rebound(setting("psk_key_exchange_modes", b"\1\0")),
        ),
    ],
    ("tls13.resumption-retry", "ClientHello"): [
        _WRONG_BINDER,
        Spoil(
            "binder-alone",
            "The binder covers the second hello alone",
            "4.2.11.2",
            ANY,
            Rewrite(_without_the_first_hello),
        ),
    ],
    ("tls13.server-auth.alpn", "ClientHello"): [
        Spoil(
            "nothing-common",
            "No application protocol is common",
            "RFC 7301, section 3.2",
            "no_application_protocol",
            setting("application_layer_protocol_negotiation", b"\0\3\2h3"),
        )
    ],
    ("tls13.p256", "ClientHello"): [
        Spoil("off-curve", "The point is not on the curve", "4.2.8.2", ANY, _share(flip_last_bit)),
        Spoil("infinity", "The point is at infinity", "4.2.8.2", ANY, _share(lambda _: b"\0")),
        Spoil(
            "compressed",
            "The point is compressed",
            "4.2.8.2",
            ANY,
            _share(lambda point: bytes([2 + point[-1] % 2]) + point[1:33]),
        ),
    ],
    ("tls13.kem", "ClientHello"): [*_kem_shares(KEM_DRAFT)],
    ("tls13.hybrid", "ClientHello"): [
        *_kem_shares(HYBRID_DRAFT),
        Spoil(
            "zero-share",
            "The X25519 half gives all zeros",
            HYBRID_DRAFT,
            ILLEGAL,
            _share(zero_tail),
        ),
    ],
    ("tls13.psk-dhe.second", "ClientHello"): [
        Spoil(
            "no-binder",
            "The known PSK has no binder",
            "4.2.11",
            ANY,
            _in_psks(changing("binders", lambda all_: all_[:1])),
        )
    ],
    ("tls13.key-update", "ClientKeyUpdate"): [
        Spoil(
            "renegotiation",
            "A ClientHello comes after the handshake",
            "4.1.2",
            UNEXPECTED,
            Rewrite(lambda _, run: run.logged("client", "ClientHello")["value"]),
        )
    ],
}
