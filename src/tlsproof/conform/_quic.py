"""What QUIC adds to a comparison: two extensions, and packets in place of records."""

from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof.conform.reference import Reference
from tlsproof.conform.terms import is_absent
from tlsproof.provers.traces import Term

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry, Parameter

MESSAGES = {"quic_offer": "ClientHello", "quic_answer": "EncryptedExtensions"}
_ALPN, _PARAMETERS = "application_layer_protocol_negotiation", "quic_transport_parameters"
# The ids among each symbol's arguments: the parameter that repeats it, and the log's name for it.
_IDS = {
    "quic_offer": [(0x0F, "client_connection_id")],
    "quic_answer": [
        (0x00, "original_connection_id"),
        (0x10, "retry_connection_id"),
        (0x0F, "server_connection_id"),
    ],
}
_ID_CODES = {code for ids in _IDS.values() for code, _ in ids}


class Extensions:
    """The ids are those of the run's packets. The other parameters and their order are given."""

    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._ids: dict[Term, bytes] = {}

    def of(self, term: Term, recorded: dict[str, bytes]) -> dict[str, bytes]:
        _protocol, *ids, _others, _further = term.args
        repeated = {
            code: self._ids.setdefault(name, self._reference.entry(logged)["value"])
            for (code, logged), name in zip(_IDS[term.symbol], ids, strict=True)
            if not is_absent(name)
        }
        given = {
            own["id"]: own["value"]
            for own in spec.decode_transport_parameters(recorded[_PARAMETERS])
            if own["id"] in repeated or own["id"] not in _ID_CODES
        }
        listed: list[Parameter] = [{"id": i, "value": v} for i, v in (given | repeated).items()]
        return {_ALPN: recorded[_ALPN], _PARAMETERS: spec.encode_transport_parameters(listed)}


def as_records(log: "list[Entry]") -> "list[Entry]":
    """One record for each key's CRYPTO data. Initial keys are public, so theirs is in the clear."""
    public = {e["value"] for e in log if e["name"].endswith("_initial_traffic_key")}
    joined: dict[bytes, Entry] = {}
    for packet in (entry for entry in log if entry["kind"] == "record"):
        key = packet["inputs"]["key"]
        inputs = {"content": b""} | ({} if key in public else {"key": key})
        record = joined.setdefault(key, packet | {"inputs": inputs})
        record["inputs"]["content"] += packet["inputs"]["content"]
    return list(joined.values())
