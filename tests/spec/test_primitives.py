"""What no published answer covers: other implementations as oracles, and the edges."""

import hashlib
import hmac

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from hypothesis import given
from hypothesis import strategies as st

from tlsproof._native import spec

HASHES = {"SHA-256": "sha256", "SHA-384": "sha384", "SHA-512": "sha512"}
P = 2**255 - 19
SEED, M, SCALAR = bytes(range(64)), bytes(range(32)), bytes(range(1, 33))


@pytest.mark.parametrize("name", HASHES)
def test_sha2_and_hmac_at_every_length_around_the_blocks(name):
    for length in range(300):
        data = hashlib.shake_128(b"data").digest(length)
        assert spec.hash(name, data) == hashlib.new(HASHES[name], data).digest()
        assert spec.hmac(name, data, b"text") == hmac.digest(data, b"text", HASHES[name])


@given(
    st.binary(min_size=32, max_size=32),
    st.integers(2, 2**256 - 1) | st.integers(P - 20, P + 40) | st.integers(2**256 - 40, 2**256 - 1),
)
def test_x25519_agrees_with_openssl(scalar, number):
    u = number.to_bytes(32, "little")
    try:
        peer = X25519PublicKey.from_public_bytes(u)
        expected = X25519PrivateKey.from_private_bytes(scalar).exchange(peer)
    except ValueError:
        expected = bytes(32)
    assert spec.x25519(scalar, u) == expected


@pytest.mark.parametrize("params", ["ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"])
def test_the_modulus_check_stops_at_3329(params):
    ek, _ = spec.mlkem_keygen(params, SEED)

    def with_last_coefficient(value):
        low = int.from_bytes(ek[-35:-32], "little") % 4096
        return ek[:-35] + (low + 4096 * value).to_bytes(3, "little") + ek[-32:]

    spec.mlkem_encaps(params, with_last_coefficient(3328), M)
    with pytest.raises(spec.Rejected, match="3329"):
        spec.mlkem_encaps(params, with_last_coefficient(3329), M)


def test_the_hybrid_puts_mlkem_first():
    ek, _ = spec.mlkem_keygen("ML-KEM-768", SEED)
    ct, kem_secret = spec.mlkem_encaps("ML-KEM-768", ek, M)
    base = (9).to_bytes(32, "little")
    share = spec.x25519mlkem768_client_share(SEED, SCALAR)
    assert share == ek + spec.x25519(SCALAR, base)
    answer, shared = spec.x25519mlkem768_server_share(share, M, M)
    assert answer == ct + spec.x25519(M, base)
    assert shared == kem_secret + spec.x25519(M, share[-32:])
    assert spec.x25519mlkem768_client_secret(SEED, SCALAR, answer) == shared


@pytest.mark.parametrize(
    "spoil", [lambda s: s[:-1], lambda s: s + b"\0", lambda s: b"", lambda s: s[:-32] + bytes(32)]
)
def test_the_hybrid_rejects_wrong_lengths_and_a_zero_point(spoil):
    share = spec.x25519mlkem768_client_share(SEED, SCALAR)
    answer, _ = spec.x25519mlkem768_server_share(share, M, M)
    with pytest.raises(spec.Rejected):
        spec.x25519mlkem768_server_share(spoil(share), M, M)
    with pytest.raises(spec.Rejected):
        spec.x25519mlkem768_client_secret(SEED, SCALAR, spoil(answer))


def test_expand_label_stops_at_the_limits_of_its_fields():
    assert len(spec.hkdf_expand_label("SHA-256", M, "a" * 249, bytes(255), 8160)) == 8160
    for label, context, length in [("a" * 250, 0, 1), ("", 0, 1), ("a", 256, 1), ("a", 0, 8161)]:
        with pytest.raises(spec.Rejected):
            spec.hkdf_expand_label("SHA-256", M, label, bytes(context), length)
