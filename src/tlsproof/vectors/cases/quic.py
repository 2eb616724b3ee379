"""QUIC: packet protection, and whole connections as datagrams."""

from collections.abc import Iterator
from dataclasses import replace

from tlsproof._native import spec
from tlsproof._scenarios.extensions import QUIC
from tlsproof._scenarios.quic_faults import departures
from tlsproof._scenarios.quic_run import QuicRun
from tlsproof._scenarios.recording import decrypted
from tlsproof._wire.hellos import flip_last_bit
from tlsproof._wire.records import ROLES
from tlsproof.vectors.cases.case import Case, Source
from tlsproof.vectors.cases.extended import variations_in, whole

_PROTECTION = "RFC 9001, sections 5.3 and 5.4"
_ID_LENGTH = 8
# (name, comment, the number expected, the packet's number, how many of its bytes are sent)
_NUMBERS = [
    ("wraps", "The number's last byte has wrapped", 0x1FE, 0x203, 1),
    ("late", "The packet is from before the last byte wrapped", 0x203, 0x1FE, 1),
    ("half-window", "The number is as far ahead as two bytes can say", 0x10000, 0x18000, 2),
    ("large", "The number needs more than 32 bits", 2**40 + 5, 2**40 + 9, 3),
]


def _packets(source: Source) -> Iterator[Case]:
    def both(
        name: str,
        comment: str,
        suite: str,
        updates: int,
        expected: int,
        number: int,
        size: int,
        length: int,
    ) -> Iterator[Case]:
        secret = source.draw(f"{name} secret", int(suite[-3:]) // 8)
        flags = 0x40 | 4 * (updates % 2) | size - 1
        header = bytes([flags]) + source.draw(f"{name} id", _ID_LENGTH) + number.to_bytes(8)[-size:]
        payload, keys = (
            source.draw(f"{name} payload", length),
            {"suite": suite, "secret": secret, "updates": updates},
        )
        sending = keys | {"header": header, "number": number.to_bytes(8), "payload": payload}
        yield Case("quic.protect", f"protect.{name}", comment, _PROTECTION, "EdgeCase", sending)
        packet = spec.quic_protect(suite, secret, header, number, payload, updates)
        receiving = keys | {
            "id_length": _ID_LENGTH,
            "expected": expected.to_bytes(8),
            "packet": packet,
        }
        yield Case(
            "quic.unprotect", f"unprotect.{name}", comment, _PROTECTION, "EdgeCase", receiving
        )

    for suite in (name for name in spec.SUITES if "CCM_8" not in name):
        name = suite.removeprefix("TLS_").lower().replace("_", "-")
        sent, received = both(name, f"A packet under {suite}.", suite, 0, 7, 7, 4, 40)
        yield from (sent, received)
        packet = received.input["packet"]
        for fault, comment, bad in [
            ("altered-tag-end", "The tag is changed.", flip_last_bit(packet)),
            (
                "altered-id",
                "The connection id is changed.",
                packet[:1] + flip_last_bit(packet[1:2]) + packet[2:],
            ),
            (
                "no-sample",
                "The packet is one byte too short to sample.",
                packet[: 1 + _ID_LENGTH + 19],
            ),
        ]:
            yield replace(
                received,
                name=f"{received.name}.{fault}",
                comment=comment,
                flag="BadRecord",
                result="invalid",
                input=received.input | {"packet": bad},
            )
        yield from both(
            f"{name}.updated",
            "After three key updates, which keep the header key.",
            suite,
            3,
            7,
            7,
            2,
            40,
        )
        yield from both(
            f"{name}.shortest", "The sample reaches the end of the tag.", suite, 0, 0, 0, 1, 3
        )
    for name, comment, expected, number, size in _NUMBERS:
        yield from both(
            name, f"{comment}.", "TLS_AES_128_GCM_SHA256", 0, expected, number, size, 20
        )


def _without_secrets(source: Source) -> Iterator[Case]:
    for length in (0, 8, 20):
        id_, comment = source.draw(f"id {length}", length), f"The connection id has {length} bytes."
        yield Case(
            "quic.initial_secrets",
            f"initial.{length}",
            comment,
            "RFC 9001, section 5.2",
            "Random",
            {"connection_id": id_},
        )
        retry = b"\xf0\0\0\0\1\0\x08" + source.draw(f"retry {length}", 8 + 24)
        request = {"connection_id": id_, "packet": retry}
        yield Case(
            "quic.retry_tag", f"retry.{length}", comment, "RFC 9001, section 5.8", "Random", request
        )


def cases(source: Source) -> Iterator[Case]:
    yield from _without_secrets(source)
    yield from _packets(source)
    for own in variations_in(QUIC):
        seed = source.draw(own.full_name, 32)
        run = QuicRun(own.scenario(seed), seed)
        yield from (whole(QUIC, own, f"quic.{role}", role, run.request(role)) for role in ROLES)
        if not own.name:
            view = decrypted(run.ends["client"].config, run.log("client"))
            yield whole(QUIC, own, "handshake.secrets", "secrets", view)
    for departure in departures():
        role, error = departure.receiver, departure.error
        request = departure.run(source.draw(departure.mode, 32)).request(role)
        head = (f"quic.{role}", departure.id, f"{departure.comment}.", departure.rule)
        case = Case(*head, "Forged" if error else "Tolerance", request, has_steps=False)
        if departure.is_optional:
            case = replace(case, result="acceptable")
        elif error:
            case = replace(case, result="invalid", alerts=(error,))
        yield case
