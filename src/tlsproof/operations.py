"""The adapter protocol's operations, each as a call on the specification or on the kernels."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from tlsproof._native import kernels, spec
from tlsproof.terminal import notice

PROTOCOL_VERSION = 1
Fields = dict[str, Any]
"""As in JSON: bytes are hex."""

_NOT_BYTES = ("params", "hash", "label", "length")


@dataclass(frozen=True)
class Operation:
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    call: Callable[..., bytes | tuple[bytes, ...]]
    """Takes `spec` or `kernels`, then the inputs."""
    has_kernel: bool = True

    def run(self, backend: ModuleType, request: Mapping[str, Any]) -> Fields:
        """Raises ValueError if the backend rejects the input."""
        inputs = [request[n] if n in _NOT_BYTES else bytes.fromhex(request[n]) for n in self.inputs]
        result = self.call(backend, *inputs)
        values = result if isinstance(result, tuple) else (result,)
        return {name: value.hex() for name, value in zip(self.outputs, values, strict=True)}


def _function(name: str) -> Callable[..., Any]:
    return lambda backend, *inputs: getattr(backend, name)(*inputs)


OPERATIONS = {
    "x25519": Operation(("scalar", "u"), ("shared",), _function("x25519")),
    "mlkem.keygen": Operation(
        ("params", "seed"), ("ek",), lambda b, params, seed: b.mlkem_keygen(params, seed)[0]
    ),
    "mlkem.encaps": Operation(("params", "ek", "m"), ("ct", "shared"), _function("mlkem_encaps")),
    "mlkem.decaps": Operation(
        ("params", "seed", "ct"),
        ("shared",),
        lambda b, params, seed, ct: b.mlkem_decaps(params, b.mlkem_keygen(params, seed)[1], ct),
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
    "hkdf_expand_label": Operation(
        ("hash", "secret", "label", "context", "length"),
        ("out",),
        _function("hkdf_expand_label"),
        has_kernel=False,
    ),
}


def kernels_or_specification() -> ModuleType:
    if kernels.available():
        return kernels
    notice("notice: the Jasmin kernels do not fit this machine; using the specification instead")
    return spec
