"""Hypothesis strategies aimed at limb, carry and modulus boundaries."""

from hypothesis import strategies as st

from tlsproof._native import spec

_P = 2**255 - 19
_Q = 3329
_SMALL_ORDER = [
    0,
    1,
    _P - 1,
    0x00B8495F16056286FDB1329CEB8D09DA6AC49FF1FAE35616AEB8413B7C7AEBE0,
    0x57119FD0DD4E22D8868E1C58C45C44045BEF839C55B1D0B1248C50A3BC959C5F,
]


def random_bytes(size: int) -> st.SearchStrategy[bytes]:
    """Uniform bytes, and the plain patterns that Hypothesis favours."""
    spread = st.binary(max_size=8).map(lambda seed: spec.shake128(seed, size))
    return spread | st.binary(min_size=size, max_size=size)


def _near(centres: list[int], bits: int) -> st.SearchStrategy[int]:
    return st.builds(lambda c, d: (c + d) % 2**bits, st.sampled_from(centres), st.integers(-40, 40))


def _as_element(number: int) -> bytes:
    return number.to_bytes(32, "little")


_limbs = _near([0, 2**32, 2**60, 2**63], 64) | st.integers(0, 2**64 - 1)

elements = st.one_of(
    random_bytes(32),
    st.lists(_limbs, min_size=4, max_size=4).map(
        lambda limbs: b"".join(limb.to_bytes(8, "little") for limb in limbs)
    ),
    _near([0, _P, 2 * _P, *(2**bit for bit in (64, 128, 192, 254, 255))], 256).map(_as_element),
    st.sampled_from([*_SMALL_ORDER, _P, _P + 1, 2**255]).map(_as_element),
)
"""X25519 scalars and u-coordinates."""


@st.composite
def with_extreme_coefficients(draw: st.DrawFn, key: bytes, count: int) -> bytes:
    """The key, perhaps with one or all of its first `count` coefficients at a boundary."""
    number = int.from_bytes(key, "little")
    value = draw(st.sampled_from([0, 1, _Q // 2, _Q // 2 + 1, _Q - 1, _Q, 4095]))
    one = st.sampled_from([0, count - 1]) | st.integers(0, count - 1)
    for index in draw(st.just([]) | one.map(lambda i: [i]) | st.just(list(range(count)))):
        number = number & ~(0xFFF << 12 * index) | value << 12 * index
    return number.to_bytes(len(key), "little")


@st.composite
def perhaps_damaged(draw: st.DrawFn, data: bytes) -> bytes:
    """The bytes as they are, with one bit flipped, or one byte too short or too long."""
    last = 8 * len(data) - 1
    bit = draw(st.sampled_from([0, last]) | st.integers(0, last))
    flipped = (int.from_bytes(data, "little") ^ 1 << bit).to_bytes(len(data), "little")
    return draw(st.sampled_from([data] * 5 + [flipped] * 3 + [data[:-1], data + b"\0"]))
