"""A vector's input as an adapter may expect it, however a user's file spells it."""

import json
from collections.abc import Callable
from typing import Any

from tlsproof._json_file import Place
from tlsproof.operations import OPERATIONS, Fields
from tlsproof.operations.fields import from_json, to_json

Fault = Callable[[Place, str], Exception]

_NUMBERS = ("length", "connections", "updates", "id_length")
_LISTS = (
    *("actions", "chosen", "ciphertexts", "events", "groups"),
    *("known", "messages", "parts", "plaintexts"),
)
_SPELLINGS: dict[type, str] = {str: "quotes", list: "square brackets", dict: "braces"}
_SHOWN = 40
_SETTINGS = (
    *("protocol", "suites", "groups", "schemes", "identities", "anchors", "trust_any_certificate"),
    *("accept_delegated_credentials", "psks", "psk_modes", "early_data", "alpn", "now_ms"),
    *("record_size", "record_padding", "join_messages", "server_name", "key_shares"),
    *("compatibility_mode", "post_handshake_auth", "stored_server_chain", "client_auth"),
    *("wait_for_server_finished", "prefer_best_group", "cookie", "max_early_data"),
    *("ticket_lifetime", "single_use_tickets"),
    *("dialect", "offer_pkcs1_for_certificates", "certificate_compression"),
    *("cert_with_psk", "extended_key_update", "quic", "transport_parameters", "quic_retry"),
    *("ech_configs", "ech_is_retry", "ech_grease", "ech_keys", "hide_stored_key"),
)
# The fields of each inner object, by the name that it stands under. They are not asked of the
# specification, because ci/vector_replay.py must load the vectors before it picks a mutant.
_MEMBERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["config", "client", "server"], _SETTINGS),
    "identities": ("chain", "scheme", "private_key", "credential", "signed_share"),
    "psks": (
        *("kind", "identity", "secret", "suite", "max_early_data", "alpn", "server_name"),
        *("peer_chain", "issued_ms", "lifetime", "age_add", "transport_parameters"),
    ),
    "ech_keys": ("config", "private_key"),
    "events": ("event", "data"),
    "messages": ("sender", "message"),
    **dict.fromkeys(["chosen", "known"], ("name", "value")),
}


def _tidy_value(name: str, value: Any, place: Place, fault: Fault) -> Any:
    if isinstance(value, list):
        return [_tidy_value(name, item, [*place, n], fault) for n, item in enumerate(value)]
    if isinstance(value, dict):
        known = (key for key in value if key in _MEMBERS.get(name, value))
        return {key: _tidy_value(key, value[key], [*place, key], fault) for key in known}
    try:
        return to_json(from_json(name, value))
    except ValueError as error:
        raise fault(place, str(error)) from error


def _kind(op: str, name: str) -> type:
    if name in _LISTS:
        return list
    return dict if name == "config" or op == "handshake.pair" else str


def _tidy_field(op: str, name: str, value: Any, fault: Fault) -> Any:
    place = ["input", name]
    if name in _NUMBERS:
        if isinstance(value, bool) or not isinstance(value, int | float) or value % 1 or value < 0:
            raise fault(place, f"{name} is not a whole number")
        return int(value)
    may_be_null = op == "tls13.key_schedule" and name in ("psk", "shared")
    if not isinstance(value, kind := _kind(op, name)) and not (value is None and may_be_null):
        raise fault(place, of_another_kind(name, value, kind))
    return _tidy_value(name, value, place, fault)


def of_another_kind(name: str, value: Any, kind: type) -> str:
    return f"{name} is {json.dumps(value)[:_SHOWN]}, and must be given in {_SPELLINGS[kind]}"


def tidy_input(op: str, given: Fields, fault: Fault) -> Fields:
    """Without extra fields, and with plain hex."""
    for name in OPERATIONS[op].inputs:
        if name not in given:
            raise fault(["input"], f"the input has no '{name}'")
    return {name: _tidy_field(op, name, given[name], fault) for name in OPERATIONS[op].inputs}
