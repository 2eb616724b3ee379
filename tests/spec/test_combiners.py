"""The two other combiners of a hybrid group, against the draft's diagrams written out again."""

import hmac

import pytest
from spec.wiretap import run, values

from tlsproof._native import spec

ZEROS = bytes(32)
# Where the DH and the KEM secret lie in a group's shared secret.
HALVES = {
    "X25519MLKEM768": (slice(32, 64), slice(0, 32)),
    "SecP256r1MLKEM768": (slice(0, 32), slice(32, 64)),
    "SecP384r1MLKEM1024": (slice(0, 48), slice(48, 80)),
}


def extract(salt, ikm):
    return hmac.digest(salt, ikm, "sha256")


def derived(secret):
    return spec.hkdf_expand_label("SHA-256", secret, "derived", spec.hash("SHA-256", b""), 32)


def secrets(mode, group):
    ends = run(mode, both={"groups": [group]})
    assert [end.failure for end in ends] == [None, None]
    client, server = map(values, ends)
    assert client["handshake_secret"] == server["handshake_secret"]
    return derived(extract(ZEROS, ZEROS)), client["shared_secret"], client["handshake_secret"]


@pytest.mark.parametrize("group", HALVES)
def test_both_secrets_are_hashed_together(group):
    salt, shared, handshake = secrets("tls13.hybrid-hash", group)
    assert handshake == extract(salt, extract(ZEROS, shared))


@pytest.mark.parametrize("group", HALVES)
def test_each_secret_has_a_stage_and_dh_comes_first(group):
    salt, shared, handshake = secrets("tls13.hybrid-chain", group)
    dh, kem = (shared[half] for half in HALVES[group])
    assert handshake == extract(derived(extract(salt, dh)), kem)


@pytest.mark.parametrize("mode", ["tls13.hybrid-hash", "tls13.hybrid-chain"])
@pytest.mark.parametrize("group", ["X25519", "ML-KEM-768"])
def test_a_group_with_one_secret_keeps_the_usual_schedule(mode, group):
    salt, shared, handshake = secrets(mode, group)
    assert handshake == extract(salt, shared)


@pytest.mark.parametrize("other", ["tls13", "hybrid-chain"])
def test_ends_with_different_combiners_do_not_connect(other):
    client, _ = run("tls13.hybrid-hash", server={"protocol": other})
    assert client.failure["alert"] == spec.ALERTS["bad_record_mac"]
