"""Compares every export with the specification."""

import tempfile
from collections.abc import Callable
from functools import partial

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from tlsproof._native import kernels, spec
from tlsproof.kernels.inputs import (
    elements,
    perhaps_damaged,
    random_bytes,
    with_extreme_coefficients,
)
from tlsproof.kernels.outcome import Outcome, judged, not_run
from tlsproof.kernels.sources import Sources

CASES = 200
_CHECK = "spec"
_BASE_POINT = (9).to_bytes(32, "little")
_SHAKE128_RATE = 168

Comparison = Callable[[st.DataObject], None]


class _Differs(Exception):
    pass


def check(sources: Sources) -> list[Outcome]:
    if not kernels.available():
        return not_run([_CHECK], sources.exports(), "the kernels do not run here")
    # Hypothesis would otherwise leave its caches in the current folder.
    with tempfile.TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)
        try:
            return [judged(_CHECK, name, difference(name)) for name in sources.exports()]
        finally:
            set_hypothesis_home_dir(None)


def difference(export: str, cases: int = CASES) -> str | None:
    """An input on which the export and the specification differ, if the search finds one."""
    if export not in _COMPARISONS:
        return "nothing compares this function with the specification"

    @settings(
        max_examples=cases,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def search(data: st.DataObject) -> None:
        _COMPARISONS[export](data)

    try:
        search()
    except _Differs as found:
        return str(found)
    return None


def _require_equal(ours: object, specified: object, *arguments: str | bytes) -> None:
    if ours != specified:
        shown = ", ".join(a if isinstance(a, str) else a.hex() for a in arguments)
        raise _Differs(f"differs from the specification on {shown}")


def _agree(function: str, *arguments: str | bytes) -> None:
    """Both give the same answer, or both reject."""

    def answer(module: object) -> object:
        try:
            return getattr(module, function)(*arguments)
        except ValueError:
            return None

    _require_equal(answer(kernels), answer(spec), *arguments)


def _x25519(data: st.DataObject) -> None:
    _agree("x25519", data.draw(elements), data.draw(elements))


def _x25519_base(data: st.DataObject) -> None:
    scalar = data.draw(elements)
    _require_equal(kernels.x25519_base(scalar), spec.x25519(scalar, _BASE_POINT), scalar)


def _keccak(ways: int, data: st.DataObject) -> None:
    """Through SHAKE128, whose third block depends on every bit of two whole states."""
    messages = [data.draw(random_bytes(_SHAKE128_RATE - 1)) for _ in range(ways)]
    states = [message + b"\x9f" + bytes(32) for message in messages]
    for _ in range(3):
        states = kernels.keccak_x4(states) if ways == 4 else [kernels.keccak(states[0])]
    for message, state in zip(messages, states, strict=True):
        expected = spec.shake128(message, 3 * _SHAKE128_RATE)[-_SHAKE128_RATE:]
        _require_equal(state[:_SHAKE128_RATE], expected, message)


def _keygen(params: str, data: st.DataObject) -> None:
    _agree("mlkem_keygen", params, data.draw(random_bytes(64)))


def _coefficients(ek: bytes) -> int:
    return (len(ek) - 32) * 8 // 12


def _encaps(params: str, data: st.DataObject) -> None:
    ek, _ = spec.mlkem_keygen(params, data.draw(random_bytes(64)))
    ek = data.draw(with_extreme_coefficients(ek, _coefficients(ek)).flatmap(perhaps_damaged))
    _agree("mlkem_encaps", params, ek, data.draw(random_bytes(32)))


def _decaps(params: str, data: st.DataObject) -> None:
    ek, dk = spec.mlkem_keygen(params, data.draw(random_bytes(64)))
    ct, _ = spec.mlkem_encaps(params, ek, data.draw(random_bytes(32)))
    _agree("mlkem_decaps", params, dk, data.draw(perhaps_damaged(ct)))
    dk = data.draw(with_extreme_coefficients(dk, _coefficients(ek)).flatmap(perhaps_damaged))
    _agree("mlkem_decaps", params, dk, data.draw(st.sampled_from([ct, b"\xff" * len(ct)])))


def _client_share(data: st.DataObject) -> None:
    _agree("x25519mlkem768_client_share", data.draw(random_bytes(64)), data.draw(elements))


def _server_share(data: st.DataObject) -> None:
    ek, _ = spec.mlkem_keygen("ML-KEM-768", data.draw(random_bytes(64)))
    share = data.draw(with_extreme_coefficients(ek, _coefficients(ek))) + data.draw(elements)
    m, scalar = data.draw(random_bytes(32)), data.draw(elements)
    _agree("x25519mlkem768_server_share", data.draw(perhaps_damaged(share)), m, scalar)


def _client_secret(data: st.DataObject) -> None:
    seed = data.draw(random_bytes(64))
    ek, _ = spec.mlkem_keygen("ML-KEM-768", seed)
    ct, _ = spec.mlkem_encaps("ML-KEM-768", ek, data.draw(random_bytes(32)))
    share = data.draw(perhaps_damaged(ct + data.draw(elements)))
    _agree("x25519mlkem768_client_secret", seed, data.draw(elements), share)


_COMPARISONS: dict[str, Comparison] = {
    "tlsproof_x25519": _x25519,
    "tlsproof_x25519_base": _x25519_base,
    "tlsproof_keccak": partial(_keccak, 1),
    "tlsproof_keccak_x4": partial(_keccak, 4),
    **{
        f"tlsproof_mlkem{bits}__{step}": partial(compare, f"ML-KEM-{bits}")
        for bits in (512, 768, 1024)
        for step, compare in (("keygen", _keygen), ("encaps", _encaps), ("decaps", _decaps))
    },
    "tlsproof_x25519mlkem768__client_share": _client_share,
    "tlsproof_x25519mlkem768__server_share": _server_share,
    "tlsproof_x25519mlkem768__client_secret": _client_secret,
}
