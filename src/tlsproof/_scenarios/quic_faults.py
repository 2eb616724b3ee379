"""What a QUIC endpoint must refuse, and what it must only drop or put up with."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._scenarios.quic_run import ID_LENGTH, Network, QuicRun, peer_of
from tlsproof._scenarios.spoil import KEY_UPDATE, REQUEST, Change, changed, setting
from tlsproof._scenarios.variations import VARIATIONS
from tlsproof._wire.hellos import Edit, flip_last_bit, with_content, with_fields, without_extension
from tlsproof._wire.records import sender_of

if TYPE_CHECKING:
    from tlsproof._native.spec import Parameter

MODE, RETRY, EARLY = "tls13.quic", "tls13.quic.retry-packet", "tls13.quic-zero-rtt"
_PARAMETERS, _ALPN = "quic_transport_parameters", "application_layer_protocol_negotiation"
_ORIGINAL_ID, _RESET_TOKEN, _LARGEST_PAYLOAD, _SOURCE_ID, _RETRY_ID = 0x00, 0x02, 0x03, 0x0F, 0x10
_LARGEST_DATAGRAM = 0x20
_BAD_PARAMETER, _VIOLATION = "TRANSPORT_PARAMETER_ERROR", "PROTOCOL_VIOLATION"
_BAD_FRAME = "FRAME_ENCODING_ERROR"
_PING = b"\1"


@dataclass(frozen=True)
class Departure:
    mode: str
    name: str
    comment: str
    rule: str
    error: str
    """An alert or one of QUIC's errors. With none, the connection must succeed."""
    sender: str
    message: str = ""
    change: Change | None = None
    network: Network = lambda _run, _sender, datagrams: datagrams
    is_optional: bool = False
    """Refusing it is only advised."""

    @property
    def id(self) -> str:
        return f"{self.mode}.{self.message or self.sender}.{self.name}"

    @property
    def receiver(self) -> str:
        return peer_of(self.sender)

    def run(self, seed: bytes) -> QuicRun:
        scenario, script = VARIATIONS[self.mode].scenario(seed), []
        if self.change is not None:
            honest = QuicRun(scenario, seed)
            message = honest.logged(self.sender, self.message)["value"]
            script = [(f"forged.{self.message}", changed(self.change, message, honest))]
        return QuicRun(scenario, seed, {self.sender: script}, self.network)


def _in_parameters(change: Callable[[list[Parameter]], list[Parameter]]) -> Edit:
    return with_content(
        _PARAMETERS,
        lambda data: spec.encode_transport_parameters(
            change(spec.decode_transport_parameters(data))
        ),
    )


def _parameter(id_: int, value: bytes | None) -> Edit:
    """Sets it, or with no value removes it."""
    own: list[Parameter] = [] if value is None else [{"id": id_, "value": value}]
    return _in_parameters(lambda given: [p for p in given if p["id"] != id_] + own)


def _messages() -> Iterator[Departure]:
    def row(
        target: str,
        name: str,
        comment: str,
        rule: str,
        error: str,
        change: Change,
        mode: str = MODE,
    ) -> Departure:
        is_optional = name in ("parameter-twice", "session-id", "lower-limit")
        head = (mode, name, comment, rule, error, sender_of(target), target, change)
        return Departure(*head, is_optional=is_optional)

    ids, values, other = "RFC 9000, section 7.3", "RFC 9000, section 18.2", bytes(ID_LENGTH)
    for target in ("ClientHello", "EncryptedExtensions"):
        for name, comment, rule, error, change in [
            (
                "no-parameters",
                "It has no transport parameters",
                "RFC 9001, section 8.2",
                "missing_extension",
                without_extension(_PARAMETERS),
            ),
            (
                "no-protocol",
                "It has no application protocol",
                "RFC 9001, section 8.1",
                "no_application_protocol",
                without_extension(_ALPN),
            ),
            (
                "other-source-id",
                "initial_source_connection_id is not the packet's",
                ids,
                _BAD_PARAMETER,
                _parameter(_SOURCE_ID, other),
            ),
            (
                "no-source-id",
                "initial_source_connection_id is absent",
                ids,
                _BAD_PARAMETER,
                _parameter(_SOURCE_ID, None),
            ),
            (
                "small-payload",
                "max_udp_payload_size is 1199",
                values,
                _BAD_PARAMETER,
                _parameter(_LARGEST_PAYLOAD, spec.quic_varint(1199)),
            ),
            (
                "cut-parameter",
                "The last parameter is cut short",
                values,
                _BAD_PARAMETER,
                with_content(_PARAMETERS, lambda data: data[:-1]),
            ),
            (
                "parameter-twice",
                "A parameter appears twice",
                "RFC 9000, section 7.4",
                _BAD_PARAMETER,
                _in_parameters(lambda given: [*given, given[-1]]),
            ),
            (
                "unknown-parameter",
                "A parameter is unknown",
                "RFC 9000, section 7.4.2",
                "",
                _parameter(31 * 7 + 27, b"?"),
            ),
        ]:
            yield row(target, name, comment, rule, error, change)
    yield row(
        "ClientHello",
        "reset-token",
        "It has a parameter that is for servers",
        values,
        _BAD_PARAMETER,
        _parameter(_RESET_TOKEN, bytes(16)),
    )
    yield row(
        "ClientHello",
        "session-id",
        "It asks for compatibility mode",
        "RFC 9001, section 8.4",
        _VIOLATION,
        with_fields(legacy_session_id=bytes(32)),
    )
    for mode, name, comment, change in [
        (
            MODE,
            "other-original-id",
            "original_destination_connection_id is not the client's choice",
            _parameter(_ORIGINAL_ID, other),
        ),
        (
            MODE,
            "no-original-id",
            "original_destination_connection_id is absent",
            _parameter(_ORIGINAL_ID, None),
        ),
        (MODE, "retry-id", "It names a Retry that did not happen", _parameter(_RETRY_ID, other)),
        (RETRY, "no-retry-id", "It does not name the Retry", _parameter(_RETRY_ID, None)),
        (RETRY, "other-retry-id", "It names another Retry", _parameter(_RETRY_ID, other)),
    ]:
        yield row("EncryptedExtensions", name, comment, ids, _BAD_PARAMETER, change, mode)
    yield row(
        "EncryptedExtensions",
        "lower-limit",
        "It accepts 0-RTT and lowers a limit",
        "RFC 9221, section 3",
        _VIOLATION,
        _parameter(_LARGEST_DATAGRAM, spec.quic_varint(100)),
        EARLY,
    )
    tickets: list[tuple[str, str, str, str, Change]] = [
        (
            "early-size",
            "Its early_data is a size",
            "4.6.1",
            _VIOLATION,
            setting("early_data", (16384).to_bytes(4)),
        ),
        ("tls-key-update", "A KeyUpdate comes in its place", "6", "unexpected_message", KEY_UPDATE),
        (
            "late-request",
            "A CertificateRequest comes in its place",
            "4.4",
            _VIOLATION,
            spec.encode("CertificateRequest", REQUEST),
        ),
    ]
    for name, comment, section, error, late in tickets:
        yield row(
            "NewSessionTicket",
            name,
            comment,
            f"RFC 9001, section {section}",
            error,
            late,
            f"{MODE}.ticket",
        )


def _in_flight(
    sender: str, number: int, change: Callable[[QuicRun, list[bytes]], list[bytes]]
) -> Network:
    def network(run: QuicRun, own: str, datagrams: list[bytes]) -> list[bytes]:
        is_due = (own, run.flights[own]) == (sender, number)
        return change(run, datagrams) if is_due else datagrams

    return network


def _crypto(offset: int, data: bytes) -> bytes:
    return b"\6" + spec.quic_varint(offset) + spec.quic_varint(len(data)) + data


def _packets() -> Iterator[Departure]:
    def row(
        sender: str,
        flight: int,
        level: str,
        frames: bytes,
        head: tuple[str, str, str, str],
        reserved: int = 0,
    ) -> Departure:
        def change(run: QuicRun, datagrams: list[bytes]) -> list[bytes]:
            packet = run.packet(sender, level, frames, reserved)
            return (
                [packet, *datagrams]
                if level in ("handshake", "initial") and sender == "client"
                else [*datagrams, packet]
            )

        mode = EARLY if level == "0-rtt" else MODE
        return Departure(mode, *head, sender, network=_in_flight(sender, flight, change))

    frames, keys = "RFC 9000, section 12.4", "RFC 9001, section 4.1.3"
    for sender in ("client", "server"):
        yield row(
            sender,
            1,
            "1-rtt",
            _PING,
            ("reserved-bit", "A reserved bit is set", "RFC 9000, section 17.3.1", _VIOLATION),
            1,
        )
        yield row(
            sender, 1, "1-rtt", b"", ("no-frames", "A packet has no frames", frames, _VIOLATION)
        )
        yield row(
            sender,
            1,
            "1-rtt",
            b"\x3f\0",
            ("unknown-frame", "A frame's type is unknown", frames, _BAD_FRAME),
        )
        yield row(
            sender,
            1,
            "1-rtt",
            _crypto(0, b"ab")[:-1],
            ("cut-frame", "A CRYPTO frame is cut short", frames, _BAD_FRAME),
        )
    yield row(
        "client",
        1,
        "1-rtt",
        b"\x1e",
        (
            "handshake-done",
            "The client sends HANDSHAKE_DONE",
            "RFC 9000, section 19.20",
            _VIOLATION,
        ),
    )
    yield row(
        "client",
        1,
        "handshake",
        b"\x31\1x",
        ("data-in-handshake", "A Handshake packet holds data", frames, _VIOLATION),
    )
    yield row(
        "client",
        0,
        "0-rtt",
        _crypto(0, b"\5\0\0\0"),
        (
            "crypto-in-0-rtt",
            "A 0-RTT packet holds EndOfEarlyData",
            "RFC 9001, section 8.3",
            _VIOLATION,
        ),
    )
    yield row(
        "client",
        1,
        "initial",
        _crypto(5000, b"x"),
        ("late-initial-data", "Initial CRYPTO data goes on after the hello", keys, _VIOLATION),
    )


def _forged_retry(run: QuicRun, datagrams: list[bytes]) -> list[bytes]:
    ids = {entry["name"]: entry["value"] for entry in run.log("client")}
    untagged = b"\xf0\0\0\0\1\x08" + ids["client_connection_id"] + b"\x08attacker" + b"token"
    return [
        flip_last_bit(spec.quic_with_retry_tag(ids["original_connection_id"], untagged)),
        *datagrams,
    ]


def _one_each(datagrams: list[bytes]) -> list[bytes]:
    return [p["bytes"] for datagram in datagrams for p in spec.quic_packets(datagram, ID_LENGTH)]


def _dropped() -> Iterator[Departure]:
    changes: list[tuple[str, int, str, str, str, Callable[[QuicRun, list[bytes]], list[bytes]]]] = [
        (
            "server",
            0,
            "wrong-retry-tag",
            "A Retry with a wrong tag comes first",
            "RFC 9000, section 17.2.5.2",
            _forged_retry,
        ),
        (
            "server",
            0,
            "reversed",
            "The packets arrive last first",
            "RFC 9001, section 5.7",
            lambda _, sent: _one_each(sent)[::-1],
        ),
        (
            "client",
            1,
            "reversed",
            "The 1-RTT packet arrives before the Finished",
            "RFC 9001, section 5.7",
            lambda _, sent: _one_each(sent)[::-1],
        ),
        (
            "client",
            1,
            "duplicated",
            "Each datagram arrives twice",
            "RFC 9000, section 12.3",
            lambda _, sent: 2 * sent,
        ),
        (
            "client",
            0,
            "damaged",
            "A damaged copy of the first datagram comes first",
            "RFC 9001, section 5.5",
            lambda _, sent: [flip_last_bit(sent[0]), *sent],
        ),
        (
            "client",
            1,
            "late-initial-close",
            "An Initial packet closes after its keys are gone",
            "RFC 9001, section 4.9.1",
            lambda run, sent: [*sent, run.packet("client", "initial", b"\x1c\x0a\0\0")],
        ),
    ]
    for sender, flight, name, comment, rule, change in changes:
        yield Departure(
            MODE, name, comment, rule, "", sender, network=_in_flight(sender, flight, change)
        )


def departures() -> Iterator[Departure]:
    yield from _messages()
    yield from _packets()
    yield from _dropped()
