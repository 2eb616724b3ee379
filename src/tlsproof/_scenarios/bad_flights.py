"""Each message after the hellos omitted, repeated, reordered or under the wrong protection."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tlsproof._native import spec
from tlsproof._scenarios.bad_messages import TICKET
from tlsproof._scenarios.bad_records import ALERT, CHANGE_CIPHER_SPEC, DATA, HANDSHAKE, overlong
from tlsproof._scenarios.scenario import Make, Scenario
from tlsproof._scenarios.spoil import (
    ANY,
    DECODE,
    FULL,
    KEY_UPDATE,
    UNEXPECTED,
    Rewrite,
    in_body,
    longer,
    shorter,
)
from tlsproof._wire.bits import flip
from tlsproof._wire.records import plain_record, sender_of

_MUTUAL, _PSK, _KEM = "tls13.mutual", "tls13.psk-dhe", "kemtls.mutual"
_MAC, _OVERFLOW, _LARGEST = "bad_record_mac", "record_overflow", 2**14
_CCS = plain_record(CHANGE_CIPHER_SPEC, b"\1")
_UNKNOWN_MESSAGE = b"\x63\0\0\0"
_HELLO_REQUEST = bytes(4)

# (mode, message, whether the next one is under the same key)
_PLACES = [
    (FULL, "EncryptedExtensions", True),
    (FULL, "ServerCertificate", True),
    (FULL, "ServerCertificateVerify", True),
    (FULL, "ServerFinished", False),
    (FULL, "ClientFinished", False),
    (_MUTUAL, "CertificateRequest", True),
    (_MUTUAL, "ClientCertificate", True),
    (_MUTUAL, "ClientCertificateVerify", True),
    (_PSK, "ServerFinished", False),
    (_PSK, "ClientFinished", False),
    ("tls13.zero-rtt", "EndOfEarlyData", False),
    (_KEM, "CiphertextToServer", False),
]


def _before(other: bytes) -> Rewrite:
    return Rewrite(lambda message, _: other + message)


def _in_order(mode: str, target: str, is_followed: bool) -> Iterator[Scenario]:
    at = partial(Scenario, mode, target)
    if target != "CertificateRequest":
        alerts = UNEXPECTED if is_followed else ANY
        yield at("omitted", "It is left out", "4", alerts, b"", shows_later=not is_followed)
    if is_followed:
        yield at("repeated", "It comes twice", "4", UNEXPECTED, Rewrite(lambda own, _: 2 * own))
        swapped = Rewrite(lambda *_: b"", then=lambda own, following, _: following + own)
        yield at("reordered", "It changes places with the next message", "4", UNEXPECTED, swapped)
    else:
        comment = "It comes twice, under the same key"
        yield at("repeated", comment, "5.1", make=lambda m, seal: seal(m) + seal(m, later=1))
    comment = "A message of no known type comes before it"
    yield at(
        "after-unknown", comment, "4", UNEXPECTED, _before(_UNKNOWN_MESSAGE), ends_the_vector=True
    )
    if target in ("EncryptedExtensions", "ClientCertificate"):
        comment = "A HelloRequest of TLS 1.2 comes before it"
        yield at(
            "after-hello-request",
            comment,
            "4",
            UNEXPECTED,
            _before(_HELLO_REQUEST),
            ends_the_vector=True,
        )


def _protection(mode: str, target: str) -> Iterator[Scenario]:
    sender = sender_of(target)
    peer = "server" if sender == "client" else "client"
    ways: list[tuple[str, str, str, str, Make]] = [
        ("in-clear", "It is not encrypted", "5", ANY, lambda m, _: plain_record(HANDSHAKE, m)),
        ("wrong-tag", "Its tag is wrong", "5.2", _MAC, lambda m, seal: flip(seal(m), -1)),
        (
            "next-number",
            "It has the next record's number",
            "5.3",
            _MAC,
            lambda m, seal: seal(m, later=1),
        ),
        (
            "reflected-key",
            "It is under the receiver's own key",
            "5.2",
            _MAC,
            lambda m, seal: seal(m, under=f"{peer}_handshake_traffic_secret"),
        ),
        ("as-data", "Its record says application data", "5", UNEXPECTED, lambda m, s: s(m, DATA)),
        (
            "after-junk",
            "A record that does not decrypt comes before it",
            "5.2",
            _MAC,
            lambda *_: plain_record(DATA, bytes(32)),
        ),
        (
            "after-empty-data",
            "An empty data record comes before it",
            "5",
            UNEXPECTED,
            lambda _, seal: seal(b"", DATA),
        ),
    ]
    if target.endswith("Finished"):
        secret = f"{sender}_application_traffic_secret"
        comment = "It is under the application key"
        ways += [("application-key", comment, "4.4", _MAC, lambda m, seal: seal(m, under=secret))]
    for name, comment, section, alerts, make in ways:
        if not (target == "EndOfEarlyData" and name.endswith("-data")):
            own = Scenario(mode, target, name, comment, section, alerts, make=make)
            yield replace(own, ends_the_vector=name == "as-data")


def _after_the_handshake(target: str) -> Iterator[Scenario]:
    """No valid data comes before the fault, or the peer might rightly answer it."""
    finished = spec.encode("Finished", {"verify_data": bytes(32)})
    ways: list[tuple[str, str, str, str, Make]] = [
        ("in-clear", "It is not encrypted", "5", ANY, lambda m, _: plain_record(DATA, m * 32)),
        ("wrong-tag", "Its tag is wrong", "5.2", _MAC, lambda m, seal: flip(seal(m), -1)),
        ("wrong-body", "Its first bit is wrong", "5.2", _MAC, lambda m, seal: flip(seal(m), 40)),
        ("lost", "The record before it is lost", "5.3", _MAC, lambda m, seal: seal(m, later=1)),
        ("replayed", "An empty record comes twice", "5.3", _MAC, lambda _, seal: 2 * seal(b"")),
        (
            "handshake-key",
            "It is under the handshake key",
            "5.2",
            _MAC,
            lambda m, seal: seal(m, under=f"{sender_of(target)}_handshake_traffic_secret"),
        ),
        ("no-tag", "It is shorter than a tag", "5.2", ANY, lambda *_: plain_record(DATA, bytes(7))),
        ("empty-ciphertext", "It has no bytes", "5.2", ANY, lambda *_: plain_record(DATA, b"")),
        ("only-padding", "It holds only zeros", "5.4", UNEXPECTED, lambda _, s: s(bytes(8), b"\0")),
        ("type", "The inner type is unknown", "5", UNEXPECTED, lambda _, s: s(b"?", b"\x63")),
        (
            "long-content",
            "It holds 16385 bytes",
            "5.4",
            _OVERFLOW,
            lambda m, seal: seal(m.ljust(_LARGEST + 1, b"\n")),
        ),
        (
            "long-padding",
            "Padding makes it a byte too long",
            "5.4",
            _OVERFLOW,
            lambda m, seal: seal(m, DATA + bytes(_LARGEST + 1 - len(m))),
        ),
        (
            "long-ciphertext",
            "The ciphertext is too long",
            "5.2",
            _OVERFLOW,
            overlong(DATA),
        ),
        (
            "protected-ccs",
            "change_cipher_spec is encrypted",
            "5",
            UNEXPECTED,
            lambda _, seal: seal(b"\1", CHANGE_CIPHER_SPEC),
        ),
        (
            "empty-handshake",
            "A handshake record is empty",
            "5.4",
            UNEXPECTED,
            lambda _, seal: seal(b"", HANDSHAKE),
        ),
        (
            "within-message",
            "It interrupts a handshake message",
            "5.1",
            ANY,
            lambda _, seal: seal(b"\x18\0", HANDSHAKE),
        ),
        (
            "unknown-message",
            "A message of no known type comes before it",
            "4",
            UNEXPECTED,
            lambda _, seal: seal(_UNKNOWN_MESSAGE, HANDSHAKE),
        ),
        (
            "fatal-alert",
            "A fatal alert comes before it",
            "6.2",
            ANY,
            lambda _, seal: seal(b"\2\x28", ALERT),
        ),
    ]
    if target == "ClientData":
        # A client meets these in the place of a ticket.
        ways += [
            (
                "ccs",
                "change_cipher_spec comes after the Finished",
                "5",
                UNEXPECTED,
                lambda *_: _CCS,
            ),
            (
                "finished",
                "A Finished comes after the handshake",
                "4",
                UNEXPECTED,
                lambda _, seal: seal(finished, HANDSHAKE),
            ),
            ("empty-alert", "An alert is empty", "5.4", UNEXPECTED, lambda _, s: s(b"", ALERT)),
            (
                "warning",
                "An error alert has the level of a warning",
                "6",
                ANY,
                lambda _, seal: seal(b"\1\x28", ALERT),
            ),
            (
                "unknown-alert",
                "An unknown alert has the level of a warning",
                "6",
                ANY,
                lambda _, seal: seal(b"\1\xfe", ALERT),
            ),
        ]
    for name, comment, section, alerts, make in ways:
        own = Scenario(FULL, target, name, comment, section, alerts, make=make)
        yield replace(own, ends_the_vector=name in ("unknown-message", "empty-alert"))


def _one_of_a_kind() -> Iterator[Scenario]:
    unproved = Rewrite(lambda *_: b"", then=lambda *_: b"")
    comment = "It is left out with its CertificateVerify"
    yield Scenario(
        FULL, "ServerCertificate", "unauthenticated", comment, "4.4", UNEXPECTED, unproved
    )
    yield Scenario(
        _MUTUAL, "ClientCertificate", "unauthenticated", comment, "4.4.2", UNEXPECTED, unproved
    )
    yield Scenario(FULL, "ServerHello", "omitted", "It is left out", "4", ANY, b"")
    for target in ("ClientHello", "ServerHello"):
        comment = "It comes twice, in two records"
        own = Scenario(FULL, target, "repeated", comment, "4", make=lambda m, seal: 2 * seal(m))
        yield replace(own, ends_the_vector=True)
    for mode, target in [
        (FULL, "ServerCertificate"),
        (_MUTUAL, "CertificateRequest"),
        (_MUTUAL, "ClientCertificate"),
        (_MUTUAL, "ClientCertificateVerify"),
        ("tls13.ticket", "NewSessionTicket"),
        ("tls13.key-update", "ClientKeyUpdate"),
    ]:
        yield Scenario(mode, target, "long", "A byte follows it", "6", DECODE, in_body(longer))
        yield Scenario(
            mode, target, "cut", "Its last byte is missing", "6", DECODE, in_body(shorter)
        )
    at = partial(Scenario, "tls13.key-update", "ClientKeyUpdate")
    yield at(
        "old-key",
        "A record after it is under the old key",
        "4.6.3",
        _MAC,
        make=lambda m, seal: seal(m) + seal(b"x", DATA, 1),
    )
    comment = "Two share a record, across the change of keys"
    yield at(
        "two-in-one",
        comment,
        "5.1",
        UNEXPECTED,
        make=lambda m, seal: seal(2 * m),
        ends_the_vector=True,
    )
    yield at(
        "in-clear", "It is not encrypted", "4.4.4", make=lambda m, _: plain_record(HANDSHAKE, m)
    )
    yield from _around_finished("ClientFinished", KEY_UPDATE)
    yield from _around_finished("ServerFinished", spec.encode("NewSessionTicket", TICKET))


def _around_finished(target: str, late_message: bytes) -> Iterator[Scenario]:
    at = partial(Scenario, FULL, target)
    ways: list[tuple[str, str, Make]] = [
        ("wrong-ccs", "holds 2", lambda *_: plain_record(CHANGE_CIPHER_SPEC, b"\2")),
        ("long-ccs", "has two bytes", lambda *_: plain_record(CHANGE_CIPHER_SPEC, b"\1\1")),
        ("protected-ccs", "is encrypted", lambda _, seal: seal(b"\1", CHANGE_CIPHER_SPEC)),
    ]
    for name, comment, make in ways:
        yield at(name, f"A change_cipher_spec before it {comment}", "5", UNEXPECTED, make=make)
    comment = "A whole message shares its record, across the change of keys"
    yield at(
        "goes-on-whole",
        comment,
        "5.1",
        UNEXPECTED,
        make=lambda m, seal: seal(m + late_message),
        ends_the_vector=True,
    )


def scenarios() -> Iterator[Scenario]:
    for mode, target, is_followed in _PLACES:
        yield from _in_order(mode, target, is_followed)
        if mode != _PSK:
            yield from _protection(mode, target)
    yield from _one_of_a_kind()
    for target in ("ClientData", "ServerData"):
        yield from _after_the_handshake(target)
