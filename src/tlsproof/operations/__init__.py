"""The adapter protocol's operations, each as a call on the specification or on the kernels."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from types import ModuleType
from typing import TYPE_CHECKING, Any

from tlsproof._native import kernels, spec
from tlsproof.operations import handshakes, hpke, quic
from tlsproof.operations.fields import Fields, from_json, to_json
from tlsproof.terminal import notice

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry

__all__ = ["OPERATIONS", "PROTOCOL_VERSION", "Fields", "kernels_or_specification"]

PROTOCOL_VERSION = 1
_APPLICATION_SECRETS = ("client_application_traffic_secret", "server_application_traffic_secret")


@dataclass(frozen=True)
class Operation:
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    """What an answer must hold. An operation that returns a dict may give more."""
    call: Callable[..., bytes | tuple[bytes, ...] | dict[str, bytes]]
    """Takes `spec` or `kernels`, then the inputs."""
    has_kernel: bool = True
    log: Callable[..., list[Entry]] | None = None
    """Every step on the way, from the inputs."""

    def arguments(self, request: Mapping[str, Any]) -> list[Any]:
        return [from_json(name, request[name]) for name in self.inputs]

    def run(self, backend: ModuleType, request: Mapping[str, Any]) -> Fields:
        """Raises ValueError if the backend rejects the input."""
        result = self.call(backend if self.has_kernel else spec, *self.arguments(request))
        if not isinstance(result, dict):
            values = result if isinstance(result, tuple) else (result,)
            result = dict(zip(self.outputs, values, strict=True))
        return {name: to_json(value) for name, value in result.items()}


def _function(name: str) -> Callable[..., Any]:
    return lambda backend, *inputs: getattr(backend, name)(*inputs)


def _of_spec(
    inputs: tuple[str, ...],
    outputs: tuple[str, ...],
    call: Callable[..., Any],
    log: Callable[..., list[Entry]] | None = None,
) -> Operation:
    return Operation(inputs, outputs, lambda _, *values: call(*values), False, log)


def _last_of(inputs: tuple[str, ...], output: str, log: Callable[..., list[Entry]]) -> Operation:
    return _of_spec(inputs, (output,), lambda *values: log(*values)[-1]["value"], log)


def _handshake(role: str) -> Operation:
    return _of_spec(
        ("config", "chosen", "events"),
        _APPLICATION_SECRETS,
        partial(handshakes.answer, role),
        lambda *values: handshakes.replay(role, *values).log(),
    )


@lru_cache(maxsize=1)
def _dk(keygen: Callable[[str, bytes], tuple[bytes, bytes]], params: str, seed: bytes) -> bytes:
    """Thousands of ciphertexts in a row are for one key."""
    return keygen(params, seed)[1]


def _open_record(suite: str, secret: bytes, sequence: bytes, record: bytes) -> tuple[bytes, bytes]:
    content_type, content = spec.open_record(suite, secret, int.from_bytes(sequence), record)
    return bytes([content_type]), content


def _import_psk(suite: str, identity: bytes, secret: bytes, *ends: bytes) -> tuple[bytes, bytes]:
    psk = spec.import_psk({"suite": suite, "identity": identity, "secret": secret}, *ends)
    return psk["identity"], psk["secret"]


OPERATIONS = {
    "x25519": Operation(("scalar", "u"), ("shared",), _function("x25519")),
    "mlkem.keygen": Operation(
        ("params", "seed"), ("ek",), lambda b, params, seed: b.mlkem_keygen(params, seed)[0]
    ),
    "mlkem.encaps": Operation(("params", "ek", "m"), ("ct", "shared"), _function("mlkem_encaps")),
    "mlkem.decaps": Operation(
        ("params", "seed", "ct"),
        ("shared",),
        lambda b, params, seed, ct: b.mlkem_decaps(params, _dk(b.mlkem_keygen, params, seed), ct),
    ),
    "mlkem.keygen_expanded": Operation(("params", "seed"), ("ek", "dk"), _function("mlkem_keygen")),
    "mlkem.decaps_expanded": Operation(
        ("params", "dk", "ct"), ("shared",), _function("mlkem_decaps")
    ),
    "x25519mlkem768.client_share": Operation(
        ("seed", "scalar"), ("share",), _function("x25519mlkem768_client_share")
    ),
    "x25519mlkem768.server_share": Operation(
        ("client_share", "m", "scalar"),
        ("share", "shared"),
        _function("x25519mlkem768_server_share"),
    ),
    "x25519mlkem768.client_secret": Operation(
        ("seed", "scalar", "server_share"), ("shared",), _function("x25519mlkem768_client_secret")
    ),
    "hkdf_expand_label": _of_spec(
        ("hash", "secret", "label", "context", "length"), ("out",), spec.hkdf_expand_label
    ),
    "tls13.exporter": _of_spec(
        ("hash", "secret", "label", "context", "length"), ("out",), spec.export
    ),
    "tls13.key_schedule": _of_spec(
        ("hash", "psk", "shared", "parts"),
        _APPLICATION_SECRETS,
        lambda *values: handshakes.derived(spec.tls13_schedule(*values)),
        spec.tls13_schedule,
    ),
    "tls13.transcript_hash": _last_of(("hash", "messages"), "out", handshakes.transcript_log),
    "tls13.binder": _last_of(("hash", "psk", "kind", "messages"), "binder", handshakes.binder_log),
    "tls13.open_record": _of_spec(
        ("suite", "secret", "sequence", "record"), ("content_type", "content"), _open_record
    ),
    "tls13.accept_hello": _of_spec(("groups", "records"), ("group",), handshakes.accept_hello),
    "tls13.import_psk": _of_spec(
        ("suite", "identity", "psk", "client", "server"), ("identity", "psk"), _import_psk
    ),
    "hpke.context": _of_spec(
        ("kem", "kdf", "aead", "shared", "info", "context", "length"), ("exported",), hpke.context
    ),
    "hpke.key_pair": _of_spec(("kem", "ikm"), ("public",), hpke.key_pair),
    "hpke.seal": _of_spec(
        ("kem", "kdf", "aead", "public", "randomness", "info", "aad", "plaintexts"),
        ("enc", "sealed"),
        hpke.seal,
    ),
    "hpke.open": _of_spec(
        ("kem", "kdf", "aead", "private", "enc", "info", "aad", "ciphertexts"),
        ("opened",),
        hpke.open_,
    ),
    "hpke.open_each": _of_spec(
        ("kem", "kdf", "aead", "private", "enc", "info", "aad", "ciphertexts"),
        ("opened", "accepted"),
        hpke.open_each,
    ),
    "handshake.secrets": _of_spec(
        ("config", "messages", "known"), _APPLICATION_SECRETS, handshakes.secrets, handshakes.follow
    ),
    "handshake.client": _handshake("client"),
    "handshake.server": _handshake("server"),
    "quic.client": _handshake("client"),
    "quic.server": _handshake("server"),
    "quic.initial_secrets": _of_spec(
        ("connection_id",),
        ("client_initial_traffic_secret", "server_initial_traffic_secret"),
        lambda id_: handshakes.derived(spec.quic_initial_schedule(id_)),
        spec.quic_initial_schedule,
    ),
    "quic.protect": _of_spec(
        ("suite", "secret", "updates", "header", "number", "payload"), ("packet",), quic.protect
    ),
    "quic.unprotect": _of_spec(
        ("suite", "secret", "updates", "id_length", "expected", "packet"),
        ("header", "number", "payload"),
        quic.unprotect,
    ),
    "quic.retry_tag": _of_spec(
        ("connection_id", "packet"),
        ("tag",),
        lambda id_, packet: spec.quic_with_retry_tag(id_, packet)[len(packet) :],
    ),
    "tls12.hybrid_master_secret": _last_of(
        ("ecdh_secret", "kem_secret", "client_random", "server_random", "client_key_exchange"),
        "master_secret",
        spec.tls12_hybrid_schedule,
    ),
    "handshake.pair": _of_spec(
        ("client", "server", "actions", "connections"), ("group", "resumed"), handshakes.pair
    ),
}


def kernels_or_specification() -> ModuleType:
    if kernels.available():
        return kernels
    notice("notice: the Jasmin kernels do not fit this machine; using the specification instead")
    return spec
