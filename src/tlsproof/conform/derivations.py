"""Walks a model's term beside the specification's derivation, and names where they part."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tlsproof.conform.symbols import Evaluator, label
from tlsproof.conform.terms import parts
from tlsproof.provers.traces import Term

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry

_EXPANSION = ("secret", "label", "context")
# For each symbol, the log's names for its arguments.
_INPUTS: dict[str, tuple[str, ...]] = {
    "extract": ("salt", "ikm"),
    "expand_label": _EXPANSION,
    "expand_optls": _EXPANSION,
    "expand_draft09": _EXPANSION,
    "ech_signal": _EXPANSION,
    "hmac": ("key", "text"),
    "hash": ("messages",),
    "signature": ("", "content"),
    "sign": ("", "content"),
    "half": ("", "secret"),
    "client_keys": ("secret",),
    "server_keys": ("secret",),
}
_COVERED = {"text": "MACed input", "content": "signed input"}


@dataclass(frozen=True)
class Check:
    name: str
    model: bytes
    specification: bytes
    cause: str = ""
    """Empty if the values are equal, or differ only because an earlier one does."""

    @property
    def ok(self) -> bool:
        return self.model == self.specification


class Derivations:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._value = evaluator.value
        self._hash_length = evaluator.hash_length
        log = evaluator.reference.log
        self.by_value = {e["value"]: e for e in reversed(log) if e["operation"]}
        self._messages = [e for e in log if e["kind"] == "message"]
        self._seen: set[tuple[Term, bytes]] = set()
        self.checks: list[Check] = []
        """Each value after those that it is made from."""

    def compare(self, term: Term, entry: "Entry") -> None:
        if (term, entry["value"]) not in self._seen:
            self._seen.add((term, entry["value"]))
            cause = self._compare_inputs(term, entry)
            check = Check(entry["name"], self._value(term), entry["value"])
            self.checks.append(check if check.ok else replace(check, cause=cause))

    def _compare_inputs(self, term: Term, entry: "Entry") -> str:
        theirs = entry["inputs"]
        ours = dict(zip(_INPUTS.get(term.symbol, ()), term.args, strict=False))
        ours.pop("", None)
        if "label" in theirs and "label" not in ours:
            self._descend(term, theirs["secret"])
            return f"missing step: nothing is expanded under the label '{theirs['label'].decode()}'"
        if not ours or not ours.keys() <= theirs.keys():
            return f"the model has {term.show(1)}, the specification {entry['operation']}"
        if "salt" in ours and theirs["salt"] != theirs["ikm"]:
            swapped = (self._value(ours["ikm"]), self._value(ours["salt"]))
            if swapped == (theirs["salt"], theirs["ikm"]):
                return "swapped extract arguments: the salt and the keying material change places"
        causes = [self._compare_input(entry, name, part) for name, part in ours.items()]
        if all(cause is None for cause in causes):
            return f"the inputs are right, but {term.symbol} is not the specification's function"
        return next(filter(None, causes), "")

    def _compare_input(self, entry: "Entry", name: str, term: Term) -> str | None:
        """None if it is right, and an empty string if the cause lies further back."""
        expected = entry["inputs"][name]
        if name == "label":
            ours, theirs = label(term), expected.decode()
            return None if ours == theirs else f"wrong label: '{ours}' in place of '{theirs}'"
        if name == "messages":
            return self._compare_transcript(term, expected)
        explained = self._descend(term, expected)
        if name in _COVERED:
            self.checks.append(
                Check(f"{entry['name']}, {_COVERED[name]}", self._value(term), expected)
            )
        if self._value(term) == expected:
            return None
        return "" if explained else f"wrong {name}: {term.show(1)}"

    def _descend(self, term: Term, expected: bytes) -> bool:
        """Compares the term with whatever made these bytes. False if nothing did."""
        if source := self.by_value.get(expected):
            self.compare(term, source)
            return True
        # A signed or MACed text is a fixed prefix and a hash.
        cut = -self._hash_length
        prefix, digest = expected[:cut], expected[cut:]
        if prefix and term.args and self._value(term)[:cut] == prefix:
            return self._descend(term.args[-1], digest)
        return False

    def _compare_transcript(self, term: Term, expected: bytes) -> str | None:
        pieces, length = parts(term), self._hash_length
        if len(expected) == 2 * length and [p.symbol for p in pieces] == ["hash", "hash"]:
            # Draft 09 hashes the transcript's hash with the configuration's.
            explained = self._descend(pieces[0], expected[:length])
            if self._value(term) == expected:
                return None
            same_rest = self._value(term)[length:] == expected[length:]
            return "" if explained and same_rest else "wrong configuration hash"
        if self._value(term) == expected:
            return None
        ours, theirs = _split(self._value(term)), _split(expected)
        our_types, their_types = ([message[0] for message in side] for side in (ours, theirs))
        if our_types == their_types:
            return ""
        if our_types == their_types[: len(ours)]:
            lacking = ", ".join(map(self._name, theirs[len(ours) :]))
            return f"short transcript: it lacks {lacking}"
        return f"wrong transcript: it should be {', '.join(map(self._name, theirs))}"

    def _name(self, message: bytes) -> str:
        named = (entry["name"] for entry in self._messages if entry["value"] == message)
        return next(named, f"a message of type {message[0]}")


def _split(transcript: bytes) -> list[bytes]:
    messages = []
    while transcript:
        end = 4 + int.from_bytes(transcript[1:4])
        messages.append(transcript[:end])
        transcript = transcript[end:]
    return messages
