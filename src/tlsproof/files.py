"""Reading users' files within a limit, and writing ours so that none is ever half there."""

import os
from pathlib import Path

from tlsproof.errors import CannotTell


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise CannotTell(f"{path}: {error.strerror}") from error
    if len(content) > limit:
        raise CannotTell(f"{path}: larger than the limit of {limit} bytes")
    return content


def read_text(path: Path, limit: int) -> str:
    """The file as UTF-8, without a byte-order mark and with Unix line ends."""
    content = read_bytes(path, limit)
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise CannotTell(f"{path}: line {line}: not UTF-8 text") from error


def write_atomically(path: Path, content: bytes | str) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(content.encode() if isinstance(content, str) else content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise CannotTell(f"cannot write {path}: {error.strerror}") from error
