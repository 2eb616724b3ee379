"""Exit statuses, and the error that stands for "could not tell"."""

from enum import IntEnum


class Status(IntEnum):
    AS_EXPECTED = 0
    DISAGREEMENT = 1
    CANNOT_TELL = 2


class CannotTell(Exception):
    """Bad input, a missing tool or a crash. The message names the cause."""
