"""A user's files, as one recording after another."""

from __future__ import annotations

import heapq
import io
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tlsproof._captures import keylog, packets
from tlsproof._captures.keylog import RANDOM_IN_HELLO, KeyLog
from tlsproof._captures.tcp import Reassembly
from tlsproof._captures.udp import Flows
from tlsproof.errors import CannotTell
from tlsproof.files import read_text
from tlsproof.terminal import notice
from tlsproof.trace.decrypt import Reader
from tlsproof.trace.quic import QuicReader
from tlsproof.trace.recording import Recording, from_json

if TYPE_CHECKING:
    from tlsproof._native.spec import Config

SIZE_LIMIT = 32 << 20
"""For a key log and for JSON. A capture may have any size."""
STANDARD_INPUT = Path("-")
# Connections that have ended are kept in order, unless this many wait for an earlier one.
_MOST_WAITING = 200
_MOST_WITHOUT_SECRETS = 1000
_Reader = TypeVar("_Reader", bound=Reader)


@contextmanager
def _on_disk(path: Path) -> Iterator[Path]:
    """A key log may stand at a capture's end, so what comes through a pipe is read twice."""
    if path != STANDARD_INPUT and not (path.is_fifo() or path.is_char_device()):
        yield path
        return
    with ExitStack() as stack:
        try:
            source = (
                sys.stdin.buffer if path == STANDARD_INPUT else stack.enter_context(path.open("rb"))
            )
            copy = stack.enter_context(tempfile.NamedTemporaryFile())
            shutil.copyfileobj(source, copy)
            copy.flush()
        except OSError as error:
            raise CannotTell(f"{path}: {error.strerror}") from error
        yield Path(copy.name)


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedIOBase]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise CannotTell(f"{path}: {error.strerror}") from error
    with file:
        yield packets.decompressed(file)


def _text(path: Path, stored: Path) -> str:
    try:
        return read_text(stored, SIZE_LIMIT)
    except CannotTell as error:
        raise CannotTell(str(error).replace(str(stored), str(path), 1)) from error


def _key_log(paths: Sequence[Path]) -> KeyLog:
    log = KeyLog()
    for path in paths:
        with _on_disk(path) as stored, _opened(stored) as file, packets.damage_named(str(path)):
            if stored.stat().st_size > SIZE_LIMIT:
                raise CannotTell(f"{path}: larger than the limit of {SIZE_LIMIT} bytes")
            text = io.BytesIO(file.read(SIZE_LIMIT))
            log.read(io.TextIOWrapper(text, "utf-8", "replace"), str(path))
    return log


def recordings(
    path: Path, key_logs: Sequence[Path], config: Config, known: Mapping[str, bytes]
) -> Iterator[Recording]:
    """`known` holds values that every connection shares."""
    if [path, *key_logs].count(STANDARD_INPUT) > 1:
        raise CannotTell("only one file can come from standard input")
    log = _key_log(key_logs)
    with _on_disk(path) as stored:
        with _opened(stored) as file, packets.damage_named(str(path)):
            start, is_packed = file.read(4), not isinstance(file, io.BufferedReader)
        if packets.is_capture(start):
            yield from _with_secrets(_connections(str(path), stored, log, config, known))
        elif is_packed:
            raise CannotTell(f"{path}: only a capture may be compressed")
        else:
            yield _from_text(path, _text(path, stored), log, config, known)


def _tell_of_stray_lines(log: KeyLog) -> None:
    for fault in log.stray:
        notice(f"notice: {fault}: passed over")


def _from_text(
    path: Path, text: str, log: KeyLog, config: Config, known: Mapping[str, bytes]
) -> Recording:
    if keylog.is_key_log(text):
        raise CannotTell(f"{path} is a key log: give the capture, and this after --keylog")
    _tell_of_stray_lines(log)
    recording = from_json(text, path, config, log.secrets)
    if recording.messages and (
        spoiled := log.spoiled.get(recording.messages[0][1][RANDOM_IN_HELLO])
    ):
        raise CannotTell(spoiled)
    recording.known |= known
    return recording


def _connections(
    name: str, stored: Path, log: KeyLog, config: Config, known: Mapping[str, bytes]
) -> Iterator[Recording]:
    # Any damage is reported by the second pass, after all that comes before it.
    with _opened(stored) as file, suppress(CannotTell):
        for item in packets.stream(file, name):
            if isinstance(item, str):
                log.read(item.splitlines(keepends=True), f"{name}: its key log")
    _tell_of_stray_lines(log)
    readers: dict[int, Reader] = {}
    ended: list[int] = []
    count = 0

    def listen(kind: type[_Reader], seconds: float) -> _Reader:
        nonlocal count
        number = count = count + 1
        recording = Recording(
            f"{name}: connection {number}", config | {"now_ms": int(1000 * seconds)}, dict(known)
        )
        readers[number] = reader = kind(recording, log, lambda: heapq.heappush(ended, number))
        return reader

    def finished() -> Iterator[Recording]:
        while ended and (ended[0] == next(iter(readers)) or len(ended) > _MOST_WAITING):
            if (recording := readers.pop(heapq.heappop(ended)).recording).messages:
                yield recording

    reassembly = Reassembly(lambda seconds, _: listen(Reader, seconds))
    flows, damage, has_any = Flows(lambda seconds: listen(QuicReader, seconds)), None, False
    with _opened(stored) as file:
        try:
            for item in packets.stream(file, name):
                if not isinstance(item, str):
                    reassembly.add(item)
                    flows.add(item)
                for recording in finished() if ended else ():
                    has_any = True
                    yield recording
        except CannotTell as error:
            damage = error
    reassembly.finish()
    flows.finish()
    for recording in finished():
        has_any = True
        yield recording
    if damage or reassembly.unread_data or not has_any:
        raise damage or CannotTell(f"{name}: {reassembly.unread_data or reassembly.why_none()}")


def _with_secrets(found: Iterator[Recording]) -> Iterator[Recording]:
    """A capture often holds other programs' connections too. If all are such, they are shown."""
    others: list[Recording] = []
    passed_over, has_any = 0, False
    for recording in found:
        if recording.is_in_key_log:
            has_any = True
            yield recording
        else:
            passed_over += 1
            others += [recording] * (len(others) < _MOST_WITHOUT_SECRETS)
    shown = [] if has_any else others
    yield from shown
    if passed_over > len(shown):
        notice(
            f"notice: connections passed over, as no key log has them: {passed_over - len(shown)}"
        )
