"""Attacks from the catalogue, on the specification's own state machines, with real bytes.

Each attacker sees only the wire and the secrets that its attack is given. Each test runs twice:
the attack works, and with the fix on it fails.
"""

import contextlib

import pytest
from spec.wiretap import SEED, converse, endpoints, records, scenario, values

from tlsproof._native import spec

SECRET = b"the data that the attacker is after"
AES, CHACHA = "TLS_AES_128_GCM_SHA256", "TLS_CHACHA20_POLY1305_SHA256"
HASH, ZEROS = "SHA-256", bytes(32)

fixed_or_not = pytest.mark.parametrize("fixed", [False, True], ids=["works", "fixed"])


def key_share(hello, structure):
    extensions = spec.decode(structure, hello)["extensions"]
    [data] = (e["extension_data"] for e in extensions if e["extension_type"] == 51)
    if structure == "ClientHello":
        return spec.decode("KeyShareClientHello", data)["client_shares"][0]
    return spec.decode("KeyShareEntry", data)


def next_stage(secret, ikm):
    return spec.hkdf_extract(HASH, spec.derive_secret(HASH, secret, "derived", b""), ikm)


def handshake_secret(shared):
    return next_stage(spec.hkdf_extract(HASH, ZEROS, ZEROS), shared)


def decrypt(secret, flight):
    return b"".join(spec.open_record(AES, secret, n, r)[1] for n, r in enumerate(flight))


def eavesdrop(client, server, server_scalar):
    """Runs a handshake, and reads the client's data with the server's X25519 secret alone."""
    hello = client.take_output()
    server.receive(hello)
    client.receive(answer := server.take_output())
    client.take_output()
    client.send(SECRET)
    reply, *flight = records(answer)
    shared = spec.x25519(server_scalar(), key_share(hello[5:], "ClientHello")["key_exchange"])
    secret, transcript = handshake_secret(shared), hello[5:] + reply[5:]
    transcript += decrypt(spec.derive_secret(HASH, secret, "s hs traffic", transcript), flight)
    traffic = spec.derive_secret(HASH, next_stage(secret, ZEROS), "c ap traffic", transcript)
    with contextlib.suppress(spec.Rejected):
        return decrypt(traffic, [client.take_output()])


@fixed_or_not
def test_selfie(fixed):
    """Alice's hello to Bob is reflected to her own server, which takes her words for Bob's."""
    configs = scenario("tls13.psk-both-roles")
    [shared] = configs["client"]["psks"]
    to_bob = spec.import_psk(shared, b"alice", b"bob") if fixed else shared
    from_bob = spec.import_psk(shared, b"bob", b"alice") if fixed else shared
    alice_calling = spec.Endpoint("client", configs["client"] | {"psks": [to_bob]}, SEED)
    alice_listening = spec.Endpoint("server", configs["server"] | {"psks": [from_bob]}, SEED)
    converse(alice_calling, alice_listening)
    assert alice_calling.connected != fixed
    if fixed:
        assert alice_listening.failure["name"] == "handshake_failure"
    else:
        alice_calling.send(SECRET)
        converse(alice_calling, alice_listening)
        assert alice_listening.take_data() == SECRET


@fixed_or_not
def test_replay_of_early_data(fixed):
    client, server = endpoints("tls13.zero-rtt", server={"single_use_tickets": fixed})
    client.send(SECRET)
    server.receive(recorded := client.take_output())
    assert server.take_early_data() == SECRET
    again = spec.Endpoint("server", server.next_config(), b"a later connection")
    again.receive(recorded)
    assert again.take_early_data() == (b"" if fixed else SECRET)


@fixed_or_not
def test_key_share_prediction(fixed):
    """A forged hint makes the client send only an X25519 share. Later, X25519 is broken."""
    both = {"groups": ["X25519MLKEM768", "X25519"], "prefer_best_group": fixed}
    client, server = endpoints("tls13.hybrid", both=both, client={"key_shares": ["X25519"]})
    if fixed:
        converse(client, server)
        assert (client.connected, client.negotiated["group"]) == (True, "X25519MLKEM768")
    else:
        assert (
            eavesdrop(client, server, lambda: values(server)["server_ephemeral.X25519"]) == SECRET
        )


@fixed_or_not
def test_leak_of_the_servers_ephemeral_secret(fixed):
    client, server = endpoints("semistatic.mixed" if fixed else "semistatic.unmixed")
    read = eavesdrop(client, server, lambda: values(server)["server_ephemeral.X25519"])
    assert client.connected
    assert read == (None if fixed else SECRET)


@fixed_or_not
def test_kemtls_first_flight_downgrade(fixed):
    """With only the server's public certificate, the attacker picks the suite of the first data."""
    changes = {"both": {"suites": [CHACHA, AES]}, "client": {"wait_for_server_finished": fixed}}
    visitor, server = endpoints("kemtls.server-auth", **changes)
    converse(visitor, server)
    assert visitor.negotiated["suite"] == CHACHA
    public = values(visitor, "message")

    client = spec.Endpoint("client", scenario("kemtls.server-auth", **changes)["client"], b"victim")
    hello = client.take_output()[5:]
    offered = key_share(hello, "ClientHello")
    share, shared = spec.server_share("ML-KEM-768", offered["key_exchange"], b"\x01" * 32)
    fields = spec.decode("ServerHello", public["ServerHello"]) | {"cipher_suite": spec.SUITES[AES]}
    genuine = key_share(public["ServerHello"], "ServerHello")["key_exchange"]
    reply = spec.encode("ServerHello", fields).replace(genuine, share)
    secret = spec.derive_secret(HASH, handshake_secret(shared), "s hs traffic", hello + reply)
    flight = public["EncryptedExtensions"] + public["ServerCertificate"]
    client.receive(b"\x16\x03\x03" + len(reply).to_bytes(2) + reply)
    client.receive(spec.seal_record(AES, secret, 0, flight + b"\x16"))
    client.take_output()

    assert (client.negotiated["suite"], client.connected) == (AES, False)
    if fixed:
        with pytest.raises(spec.Rejected):
            client.send(SECRET)
    else:
        client.send(SECRET)
        traffic = values(client)["client_application_traffic_secret"]
        assert decrypt(traffic, [client.take_output()]) == SECRET
