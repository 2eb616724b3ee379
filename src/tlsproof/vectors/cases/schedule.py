"""TLS 1.3's labels, key schedule, transcripts, binders, exporters and record protection."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from tlsproof._native import spec
from tlsproof._scenarios.recording import Recording
from tlsproof._wire.bits import flip
from tlsproof._wire.hellos import with_content
from tlsproof.vectors.cases import hpke
from tlsproof.vectors.cases.case import Case, Source

_HASHES = {"SHA-256": 32, "SHA-384": 48}
_BLOCKS = {"SHA-256": 64, "SHA-384": 128}
_SUITES = {"SHA-256": "TLS_AES_128_GCM_SHA256", "SHA-384": "TLS_AES_256_GCM_SHA384"}
_LONGEST_LABEL = 249
_LARGEST_CONTENT = 2**14


def _label(length: int) -> str:
    return ("EXPORTER-abcdefghijklmnopqrstuvwxyz-" * 8)[:length]


def _expansion(source: Source, op: str, hash_: str, name: str, *sizes: int) -> Case:
    label, context, length = sizes
    name = f"{hash_.lower()}.{name}"
    inputs = {
        "hash": hash_,
        "secret": source.draw(f"{name} secret", _HASHES[hash_]),
        "label": _label(label),
        "context": source.draw(f"{name} context", context),
        "length": length,
    }
    comment = f"A label of {label} bytes, a context of {context} and an output of {length}."
    rule = f"RFC 8446, section {'7.1' if op == 'hkdf_expand_label' else '7.5'}"
    return Case(op, name, comment, rule, "LongLabel" if label > 12 else "EdgeCase", inputs)


def expand_label(source: Source) -> Iterator[Case]:
    for hash_, size in _HASHES.items():
        shapes = {f"random-{n}": (12, size, size) for n in range(source.count)}
        shapes |= {f"label-{n}": (n, size, size) for n in (1, 13, 19, 27, 59, 121, 122, 248, 249)}
        shapes |= {f"context-{n}": (8, n, size) for n in (0, 1, 65, 127, 128, 255)}
        lengths = (1, 12, 16, size - 1, size + 1, 2 * size, 255, 256, 257, 255 * size)
        shapes |= {f"length-{n}": (8, 0, n) for n in lengths}
        # Hashed lengths on both sides of the point where SHA-2's padding takes another block.
        shapes |= {f"padding-{n}": (8, n, size) for n in (36, 37, 45, 92, 93, 109)}
        shapes["longest"] = (_LONGEST_LABEL, 255, size)
        for name, sizes in shapes.items():
            yield _expansion(source, "hkdf_expand_label", hash_, name, *sizes)
        for name, sizes in {
            "label-too-long": (_LONGEST_LABEL + 1, 0, size),
            "context-too-long": (8, 256, size),
            "output-too-long": (8, 0, 255 * size + 1),
        }.items():
            case = _expansion(source, "hkdf_expand_label", hash_, name, *sizes)
            yield replace(case, result="invalid", flag="WrongLength")
        case = _expansion(source, "hkdf_expand_label", hash_, "hash-of-nothing", 7, size, size)
        inputs = case.input | {"label": "derived", "context": spec.hash(hash_, b"")}
        yield replace(case, input=inputs, comment="The context is the hash of nothing.")
        for n in (_BLOCKS[hash_], _BLOCKS[hash_] + 1):
            case = _expansion(source, "hkdf_expand_label", hash_, f"secret-{n}", 8, size, size)
            inputs = case.input | {"secret": source.draw(case.name, n)}
            comment = f"A secret of {n} bytes: HMAC hashes only a key longer than a block."
            # TLS has no secret this long, so its own function may refuse one.
            case = replace(case, result="acceptable", rule="RFC 2104, section 2")
            yield replace(case, input=inputs, comment=comment)


def _schedules(source: Source, hash_: str) -> Iterator[Case]:
    size = _HASHES[hash_]
    secrets = {f"random-{n}": (size, 32) for n in range(source.count)}
    secrets |= {"no-psk": (0, 32), "no-share": (size, 0), "hybrid": (0, 64), "long-psk": (200, 66)}
    for name, (psk, shared) in secrets.items():
        name = f"schedule.{hash_.lower()}.{name}"
        inputs = {
            "hash": hash_,
            "psk": source.draw(f"{name} psk", psk) or None,
            # A leading zero, which TLS 1.2 stripped from a finite-field secret.
            "shared": b"\0" + source.draw(f"{name} shared", shared - 1) if shared else None,
            "parts": [source.draw(f"{name} part {n}", 60 + n) for n in range(4)],
        }
        comment = f"A PSK of {psk} bytes and a shared secret of {shared}."
        yield Case("tls13.key_schedule", name, comment, "RFC 8446, section 7.1", "Random", inputs)


def _hellos(source: Source, hash_: str, mode: str, retry: bool) -> tuple[list[bytes], Recording]:
    scenario = spec.scenario(mode, source.draw(mode, 32))
    suite = _SUITES[hash_]
    for config in (scenario["client"], scenario["server"]):
        config["suites"] = [suite]
        config["psks"] = [psk | {"suite": suite} for psk in config["psks"]]
    scenario["server"]["cookie"] = retry
    recording = Recording(scenario, source.draw(f"{mode} run", 32))
    return [message for _, message in recording.messages()][: 4 if retry else 2], recording


def _transcripts(source: Source, hash_: str, retry: bool) -> Iterator[Case]:
    ending = f"{hash_.lower()}.{'retry' if retry else 'first'}"
    flag, when = ("Retry", "after a retry") if retry else ("Random", "with no retry")
    messages, _ = _hellos(source, hash_, "tls13.server-auth", retry)
    head = (f"transcript.{ending}", f"The hash of the hellos {when}.", "RFC 8446, section 4.4.1")
    yield Case("tls13.transcript_hash", *head, flag, {"hash": hash_, "messages": messages})
    size = _HASHES[hash_]
    blank = with_content("pre_shared_key", lambda offer: offer[:-size] + bytes(size))
    for mode in ("tls13.psk-dhe", "tls13.resumption-dhe"):
        (*earlier, hello, _), recording = _hellos(source, hash_, mode, retry)
        psk = recording.scenario["client"]["psks"][0]
        hello = spec.encode("ClientHello", blank(spec.decode("ClientHello", hello)))
        kind, sent = psk["kind"], [*earlier, hello]
        inputs = {"hash": hash_, "psk": psk["secret"], "kind": kind, "messages": sent}
        name, comment = f"binder.{ending}.{kind}", f"The binder of a PSK ({kind}) {when}."
        yield Case("tls13.binder", name, comment, "RFC 8446, section 4.2.11.2", flag, inputs)


def _imported(source: Source, hash_: str) -> Case:
    inputs = {"suite": _SUITES[hash_], "identity": b"shared key", "psk": source.draw(hash_, 32)}
    head = (f"import.{hash_.lower()}", "A PSK bound to both ends' names.")
    ends = {"client": b"alice", "server": b"bob"}
    return Case(
        "tls13.import_psk", *head, "RFC 9258, section 5.1 and appendix A", "Random", inputs | ends
    )


def cases(source: Source) -> Iterator[Case]:
    for hash_, size in _HASHES.items():
        yield from _schedules(source, hash_)
        yield _imported(source, hash_)
        for retry in (False, True):
            yield from _transcripts(source, hash_, retry)
        for label, context, length in product((8, 30, _LONGEST_LABEL), (0, 300), (size, 100)):
            name = f"exporter-{label}-{context}-{length}"
            yield _expansion(source, "tls13.exporter", hash_, name, label, context, length)
    yield from hpke.exports(source)


def _record(
    source: Source, suite: str, name: str, comment: str, inner: bytes, at: int = 0, like: str = ""
) -> Case:
    """`like` names a valid case whose secret it shares, so that only their records differ."""
    secret = source.draw(f"{suite} {like or name}", 48 if suite.endswith("384") else 32)
    record = spec.seal_record(suite, secret, at, inner)
    inputs = {"suite": suite, "secret": secret, "sequence": at.to_bytes(8), "record": record}
    name = f"{suite.removeprefix('TLS_').lower()}.{name}"
    rule = "RFC 8446, sections 5.2 to 5.4"
    return Case("tls13.open_record", name, comment, rule, "EdgeCase", inputs)


def _refused(case: Case, *alerts: str) -> Case:
    return replace(case, result="invalid", flag="BadRecord", alerts=alerts)


def records(source: Source) -> Iterator[Case]:
    data, full = b"data\x17", b"x" * _LARGEST_CONTENT + b"\x17"
    spoiled = partial(_record, source, like="sequence-0")
    for suite in spec.SUITES:
        for n in (0, 1, 255, 256, 2**16, 2**32, 2**56 + 1):
            yield _record(source, suite, f"sequence-{n}", f"Sequence number {n}.", data, n)
        yield _record(source, suite, "empty", "Application data may be empty.", b"\x17")
        yield _record(source, suite, "padded", "Zeros end the content.", b"\0\0\x17" + bytes(300))
        case = spoiled(suite, "only-padding", "There is no content type.", bytes(9))
        yield _refused(case, "unexpected_message")
        for name, bit in {"body": 40, "tag-start": -128, "tag-end": -1}.items():
            case = spoiled(suite, f"altered-{name}", "One bit is changed.", data)
            altered = case.input | {"record": flip(case.input["record"], bit)}
            yield _refused(replace(case, input=altered), "bad_record_mac")
    suite = _SUITES["SHA-256"]
    yield _record(source, suite, "largest", "The most that a record holds.", full)
    case = _record(source, suite, "overflow", "The content is one byte too long.", b"x" + full)
    yield _refused(case, "record_overflow")
    padded = data.ljust(len(full), b"\0")
    yield _record(source, suite, "largest-padded", "Padding fills the record.", padded)
    case = _record(source, suite, "padding-overflow", "Padding overfills it.", padded + b"\0")
    yield _refused(case, "record_overflow")
    case = _record(source, suite, "sequence-last", "The last sequence number.", data, 2**64 - 1)
    yield replace(case, result="acceptable")
    case = spoiled(suite, "altered-header", "The header is authenticated too.", data)
    altered = case.input | {"record": flip(case.input["record"], 17)}
    yield _refused(replace(case, input=altered))
