"""What Encrypted Client Hello hides, and what a rejection leads to. The vectors have its faults."""

import hashlib

import pytest
from spec.wiretap import SEED, messages, run, scenario, values

from tlsproof._native import spec
from tlsproof._scenarios.variations import VARIATIONS
from tlsproof._wire.hellos import extension

MODE, PUBLIC = "tls13.ech", "public.example"


def ran(name):
    done = spec.run(VARIATIONS[name].scenario(SEED), SEED)
    return done["client"], done["server"], b"".join(own["bytes"] for own in done["flights"])


def configs_with(**changes):
    [config] = spec.decode("EchConfigList", scenario(MODE)["client"]["ech_configs"])["configs"]
    contents = spec.decode("EchConfigContents", config["contents"]) | changes
    config["contents"] = spec.encode("EchConfigContents", contents)
    return spec.encode("EchConfigList", {"configs": [config]})


@pytest.mark.parametrize(
    "name", [MODE, "tls13.ech-retry", "tls13.ech-psk", "tls13.ech.alpn", "tls13.ech.rejected"]
)
def test_the_wire_shows_only_the_public_name(name):
    client, _, wire = ran(name)
    assert PUBLIC.encode() in wire
    inner_random = values(client)["client_random"]
    assert not any(
        own in wire for own in (b"server.example", b"external psk", b"\2h2", inner_random)
    )


@pytest.mark.parametrize(
    ("mode", "is_named"),
    [
        ("kemtls.pdk-ech", True),
        ("kemtls.pdk-ech-private", False),
        ("kemtls.authkem-psk-ech", False),
    ],
)
def test_only_the_released_stored_key_profile_names_the_server(mode, is_named):
    client, _, wire = ran(mode)
    fingerprint = hashlib.sha256(client.config["stored_server_chain"][0]).digest()
    assert client.negotiated["stored_key"]
    assert fingerprint not in values(client)["ClientHello"]
    assert (fingerprint in wire) == is_named


def test_names_up_to_the_longest_give_hellos_of_one_length():
    def length(name):
        config = scenario(MODE)["client"] | {"server_name": name}
        return len(spec.Endpoint("client", config, SEED).take_output())

    assert len({length(name) for name in (None, "a", "a" * 40, "a" * 64)}) == 1
    assert length("a" * 100) > length("a")


def test_a_large_share_is_sent_once():
    client, _ = run(MODE, both={"groups": ["X25519MLKEM768"]})
    assert len(values(client)["EncodedClientHelloInner"]) < 300


@pytest.mark.parametrize("name", ["tls13.ech.mutual-rejected", "kemtls.authkem-ech.rejected"])
def test_a_rejected_client_shows_and_sends_nothing(name):
    client, server, _ = ran(name)
    assert server.failure["name"] == "ech_required"
    assert (server.take_data(), server.negotiated["peer_chain"], client.can_send) == (
        b"",
        [],
        False,
    )
    assert client.negotiated["server_name"] == PUBLIC


def test_retry_configurations_are_used_once():
    client, server, _ = ran("tls13.ech.rejected")
    again = client.next_config()
    accepted, _ = run(MODE, client=again, server=server.config)
    assert accepted.negotiated["ech"] == "accepted"
    assert "ech_is_retry" not in accepted.next_config()
    rejected, _ = run(MODE, client=again, server={"ech_keys": [spec.ech_key(b"third", PUBLIC)]})
    assert rejected.negotiated["ech_retry_configs"]
    assert rejected.next_config()["ech_configs"] == again["ech_configs"]


def test_only_the_public_name_can_turn_ech_off():
    client, _, _ = ran("tls13.ech.unsupported")
    assert "ech_configs" not in client.next_config()
    inner_only = scenario(MODE)["server"]["identities"][:1]
    for keys in ([], [spec.ech_key(b"forged", PUBLIC)]):
        client, _ = run(MODE, server={"ech_keys": keys, "identities": inner_only})
        assert client.failure["name"] == "bad_certificate"
        assert client.negotiated["ech_retry_configs"] is None
        assert client.next_config()["ech_configs"] == client.config["ech_configs"]


def test_a_changed_outer_hello_is_answered_as_itself():
    client, server = (spec.Endpoint(r, scenario(MODE)[r], SEED) for r in ("client", "server"))
    server.receive(client.take_output().replace(PUBLIC.encode(), b"PUBLIC.example"))
    assert (server.negotiated["ech"], server.negotiated["server_name"]) == (
        "rejected",
        "PUBLIC.example",
    )


def test_grease_keeps_no_configurations():
    client, _, _ = ran("tls13.ech.grease")
    answer = spec.decode("EncryptedExtensions", values(client)["EncryptedExtensions"])
    assert extension(answer, "encrypted_client_hello")
    assert (client.failure, client.negotiated["ech_retry_configs"]) == (None, None)


@pytest.mark.parametrize(
    "changes",
    [
        {"kem_id": 0x4A4A},
        {"cipher_suites": [{"kdf_id": 1, "aead_id": 0xFFFF}]},
        {"extensions": [{"extension_type": 0x8A8A, "extension_data": b""}]},
        *({"public_name": n} for n in (b"192.0.2.1", b"a.0x7F", b"a..b", b"a.b.", b"a_b", b"-a")),
    ],
)
def test_a_configuration_that_must_be_passed_over_is(changes):
    optional = [{"extension_type": 0x0A0A, "extension_data": b""}]
    assert spec.Endpoint("client", {"ech_configs": configs_with(extensions=optional)}, SEED)
    with pytest.raises(spec.Rejected, match="no ECH configuration can be used"):
        spec.Endpoint("client", {"ech_configs": configs_with(**changes)}, SEED)


@pytest.mark.parametrize(
    "name", [MODE, "tls13.ech-retry", "tls13.ech.zero-rtt", "tls13.ech-retry.rejected"]
)
def test_follow_opens_the_inner_hello_with_the_servers_key(name):
    client, server, _ = ran(name)
    config = {"ech_keys": scenario(MODE)["server"]["ech_keys"], "psks": client.config["psks"]}
    known = [item for item in values(client).items() if item[0].startswith("client_ephemeral")]
    followed = spec.follow(messages(client), known, config)
    assert (followed["fault"], followed["complete"]) == (None, True)
    assert followed["negotiated"]["ech"] == server.negotiated["ech"]
    found = {entry["name"]: entry["standing"] for entry in followed["log"]}
    assert found["client_finished"] == "confirmed"
    assert "contradicted" not in found.values()


def test_ech_works_inside_quic():
    configs = scenario(MODE, both={"quic": True, "alpn": [b"h3"]})
    done = spec.run(configs, SEED)
    assert done["client"].negotiated["ech"] == "accepted"
    assert done["server"].take_data()
