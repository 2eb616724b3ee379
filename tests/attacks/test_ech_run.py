"""What ECH with a stored key shows on the wire, with real bytes. No model has lengths or order."""

import contextlib

import pytest
from spec.wiretap import SEED, endpoints, records

from tlsproof._native import spec
from tlsproof._scenarios.variations import VARIATIONS

STORED = "kemtls.authkem-psk-ech"


def payload_length(mode):
    client, _ = endpoints(mode)
    [payload] = (entry["value"] for entry in client.log() if entry["name"] == "ech_payload")
    return len(payload)


@pytest.mark.parametrize(
    ("mode", "is_shown"),
    [("kemtls.pdk-ech", True), ("kemtls.pdk-ech-private", False), (STORED, False)],
)
def test_an_eavesdropper_finds_the_certificates_hash_only_in_the_echo(mode, is_shown):
    client, server = endpoints(mode)
    hello = client.take_output()
    server.receive(hello)
    fingerprint = spec.hash("SHA-256", client.config["stored_server_chain"][0])
    assert server.negotiated["ech"] == "accepted"
    assert (fingerprint in hello, fingerprint in server.take_output()) == (False, is_shown)


def test_the_advised_padding_does_not_hide_an_offer():
    assert payload_length(STORED) > payload_length("kemtls.authkem-ech")


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_rejecting_server_skips_an_early_certificate_only_if_the_outer_hello_says_so(
    is_announced,
):
    configs = VARIATIONS[f"{STORED}.mutual-rejected"].scenario(SEED)
    client, server = (spec.Endpoint(role, configs[role], SEED) for role in ("client", "server"))
    first, *early = records(client.take_output())
    fields = spec.decode("ClientHello", first[5:])
    unsent = [] if is_announced else [spec.EXTENSIONS["early_auth"]]
    fields["extensions"] = [e for e in fields["extensions"] if e["extension_type"] not in unsent]
    hello = spec.encode("ClientHello", fields)
    with contextlib.suppress(spec.Aborted):
        server.receive(first[:3] + len(hello).to_bytes(2) + hello + b"".join(early))
    assert early
    assert (server.failure and server.failure["alert"]) == (None if is_announced else 20)
