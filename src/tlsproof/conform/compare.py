"""Compares one honest trace with the specification's run: messages, keys and what follows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof.conform import _quic, _updates
from tlsproof.conform._ech import EchEvaluator
from tlsproof.conform.connection import ROLES, Connection
from tlsproof.conform.derivations import Check, Derivations
from tlsproof.conform.messages import extensions_by_name, structure_of
from tlsproof.conform.reference import Reference
from tlsproof.conform.symbols import HASH_LENGTH, Evaluator, label
from tlsproof.conform.terms import NotComparable
from tlsproof.provers.traces import Term

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry, Mode

_AUTHENTICATORS = ("hmac", "signature", "sign", "ech_signal")
# The catalogue's name for a stage is the log's, but for these.
_STAGE_NAMES = {"early_traffic_secret": "client_early_traffic_secret"} | {
    f"{role}_{phase}_key": f"{role}_{phase}_traffic_secret"
    for role in ROLES
    for phase in ("handshake", "application")
}


class Comparison:
    def __init__(
        self,
        mode: "Mode",
        stages: list[str],
        connection: Connection,
        modelled: "Mode | None" = None,
    ) -> None:
        self._connection = connection
        self._reference = Reference(mode, connection, modelled)
        evaluator = EchEvaluator if self._reference.values("ech_config") else Evaluator
        self._evaluator = evaluator(self._reference)
        self._derivations = Derivations(self._evaluator)
        self.checks = self._derivations.checks
        self._compare_messages()
        self._compare_stage_keys(stages)
        self._compare_later_keys()

    def _expected_messages(self) -> "list[Entry]":
        """The models send only what some hash covers."""
        unsent = ["KeyUpdate", "NewSessionTicket"]
        if self._reference.protocol == "optls-draft09":
            unsent.append("EndOfEarlyData")
        return [m for m in self._reference.messages if structure_of(m["name"]) not in unsent]

    def _compare_messages(self) -> None:
        sent = self._connection.messages
        ours = self._evaluator.encoder.sequence([message for _, message in sent])
        theirs = self._expected_messages()
        types = bytes(message[0] for message in ours), bytes(m["value"][0] for m in theirs)
        if types[0] != types[1]:
            cause = (
                f"the model sends {', '.join(message.symbol for _, message in sent)}; "
                f"the specification {', '.join(entry['name'] for entry in theirs)}"
            )
            self.checks.append(Check("the order of messages", *types, cause))
            return
        self.checks.append(Check("the order of messages", *types))
        records = [e for e in self._reference.client.log() if e["kind"] == "record"]
        if self._reference.values("initial_secret"):
            records = _quic.as_records(self._reference.client.log())
        for (secret, term), value, entry in zip(sent, ours, theirs, strict=True):
            self._compare_message(term, value, entry)
            # Two messages may be equal, so each is looked for from the last one's record on.
            while entry["value"] not in records[0]["inputs"]["content"]:
                records.pop(0)
            self._compare_protection(secret, records[0], entry["name"])
            if records[0]["inputs"]["content"].endswith(entry["value"]):
                records.pop(0)

    def _compare_message(self, term: Term, value: bytes, entry: "Entry") -> None:
        inside = {
            e["value"]: e
            for e in self._reference.log
            if e["kind"] == "authenticator" and e["value"] in entry["value"]
        }
        repaired = value
        for ours, theirs in zip(_authenticators(term), inside.values(), strict=False):
            self._derivations.compare(ours, theirs)
            repaired = repaired.replace(self._evaluator.value(ours), theirs["value"])
        cause = "" if repaired == entry["value"] else _differing_fields(repaired, entry)
        self.checks.append(Check(entry["name"], value, entry["value"], cause))

    def _compare_protection(self, secret: Term | None, record: "Entry", name: str) -> None:
        """The secret behind the key of the record that carried the message."""
        sources = self._derivations.by_value
        chain = [sources[record["inputs"]["key"]]] if "key" in record["inputs"] else []
        while chain and (len(chain) == 1 or chain[-1]["operation"] == "slice"):
            chain.append(sources[chain[-1]["inputs"]["secret"]])
        ours = self._evaluator.value(secret) if secret else b""
        # Under draft 09 a model may name the whole key block that the key is cut from.
        allowed = [entry["value"] for entry in chain[1:]] or [b""]
        theirs = ours if ours in allowed else allowed[0]
        # Bytes that the run never made come from a wrong derivation, which is named elsewhere.
        is_misplaced = ours != theirs and (ours in sources or not ours or not theirs)
        right = f"under {chain[1]['name']}" if chain else "in the clear"
        cause = f"it should travel {right}" if is_misplaced else ""
        self.checks.append(Check(f"{name}, protecting secret", ours, theirs, cause))

    def _compare_stage_keys(self, stages: list[str]) -> None:
        for number, title in enumerate(stages, start=1):
            name = title.replace(" ", "_")
            entry = self._reference.entry(_STAGE_NAMES.get(name, name))
            for role in ROLES:
                key = self._connection.keys.get((role, f"stage{number}"))
                if key is None:
                    raise NotComparable(f"the trace's {role} accepts no {title}")
                self._derivations.compare(key, entry)

    def _compare_later_keys(self) -> None:
        if self._reference.values("client_updated_traffic_secret"):
            if not self._connection.updates:
                raise NotComparable("the trace updates no traffic secret")
            if not self._connection.exported:
                raise NotComparable("the trace exports no value")
        if self._reference.values("generation1_main_secret"):
            for key, name in _updates.keys(self._connection.generation_secrets):
                self._derivations.compare(key, self._reference.entry(name))
        for current, following in self._connection.updates:
            stages = self._connection.keys
            role = "client" if current is stages.get(("client", "stage3")) else "server"
            entry = self._reference.entry(f"{role}_updated_traffic_secret")
            self._derivations.compare(following, entry)
        for exported in self._connection.exported:
            self._compare_export(exported)

    def _compare_export(self, exported: Term) -> None:
        """The model leaves the label and the context open, so any will do."""
        match exported:
            case Term(args=(Term(args=(_, purpose, _)), _, Term(args=(context,)))):
                self._reference.bind(context, b"context")
                ours = self._evaluator.value(exported)
                theirs = self._reference.client.export(label(purpose), b"context", HASH_LENGTH)
                cause = "" if ours == theirs else f"the model has {exported.show(2)}"
                self.checks.append(Check("an exported value", ours, theirs, cause))
            case _:
                raise NotComparable(f"{exported.show(2)} has no label and context to export with")


def _authenticators(term: Term) -> Iterator[Term]:
    """The message's own signatures and MACs, and not those of the transcript that they cover."""
    if term.symbol in _AUTHENTICATORS:
        yield term
    elif term.symbol != "hash":
        for arg in term.args:
            yield from _authenticators(arg)


def _differing_fields(ours: bytes, entry: "Entry") -> str:
    def fields(message: bytes) -> dict[str, object]:
        decoded = spec.decode(structure_of(entry["name"]), message)
        return {**extensions_by_name(decoded.pop("extensions", [])), **decoded}

    try:
        left, right = fields(ours), fields(entry["value"])
    except spec.Rejected as error:
        return f"it does not decode: {error}"
    return f"wrong {', '.join(n for n in left | right if left.get(n) != right.get(n)) or 'order'}"
