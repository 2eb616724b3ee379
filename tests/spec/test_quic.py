"""QUIC: the known answers of RFC 9001, and the rules that no vector's answer shows."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from interop.peers import TOOLS
from spec.wiretap import SEED, converse, endpoints, run, scenario, values

from tlsproof._native import spec
from tlsproof._scenarios.quic_run import QuicRun
from tlsproof._scenarios.variations import VARIATIONS
from tlsproof._wire.datagrams import datagrams_in, framed

MODE, AES = "tls13.quic", "TLS_AES_128_GCM_SHA256"


@pytest.fixture(scope="module")
def published():
    """The hex strings of a test file of quic-go, by the name of their field. Version 1 is first."""
    folder = TOOLS / "quic-go/internal/handshake"
    if not folder.is_dir():
        pytest.skip("no conformance data of RFC 9001: run ci/interop-peers.sh")

    def read(file, name):
        pattern = rf'\b{name}\s*:=?\s*(?:protocol\.\w+\()?splitHexString\(t, "(?:0x)?([0-9a-f ]+)"'
        found = re.findall(pattern, (folder / f"{file}_test.go").read_text())
        return [bytes.fromhex(digits) for digits in found]

    return read


def initial_values(published):
    id_ = published("initial_aead", "connID")[0]
    return {entry["name"]: entry["value"] for entry in spec.quic_initial_schedule(id_)}


@pytest.mark.parametrize(("role", "index"), [("client", 0), ("server", 2)])
def test_the_initial_keys_and_packets_of_appendix_a(published, role, index):
    own = {
        part: initial_values(published)[f"{role}_initial_traffic_{part}"]
        for part in ("secret", "key", "iv")
    }
    assert own["secret"] == published("initial_aead", f"expected{role.title()}Secret")[0]
    names = ("expectedKey", "expectedIV", "header", "data", "expectedPacket")
    key, iv, header, frames, packet = (published("initial_aead", name)[index] for name in names)
    assert (own["key"], own["iv"]) == (key, iv)
    number, frames = header[-1], frames.ljust(len(packet) - len(header) - 16, b"\0")
    assert spec.quic_protect(AES, own["secret"], header, number, frames) == packet
    assert spec.quic_unprotect(AES, own["secret"], packet, 0, 0) == (header, number, frames)
    reader = spec.PacketReader(role)
    reader.add_keys("initial", AES, own["secret"])
    [hello], _ = reader.read(packet, 0)
    assert spec.message_name(role, hello) == f"{role.title()}Hello"


def test_the_retry_of_appendix_a(published):
    id_, packet = published("retry", "connID")[0], published("retry", "data")[0]
    assert spec.quic_with_retry_tag(id_, packet[:-16]) == packet
    assert spec.quic_is_retry_for(id_, packet)
    assert not spec.quic_is_retry_for(id_[::-1], packet)


def test_the_chacha20_packet_of_appendix_a(published):
    names = ("secret", "header", "plaintext", "expectedPacket")
    secret, header, frames, packet = (published("updatable_aead", name)[0] for name in names)
    suite, number = "TLS_CHACHA20_POLY1305_SHA256", 654360564
    assert spec.quic_protect(suite, secret, header, number, frames) == packet
    assert spec.quic_unprotect(suite, secret, packet, 0, number - 9) == (header, number, frames)


@pytest.mark.parametrize("name", [name for name in VARIATIONS if "quic" in name])
def test_datagrams_have_their_sizes_and_both_ends_agree(name):
    done = QuicRun(VARIATIONS[name].scenario(SEED), SEED)
    client, server = done.ends.values()
    assert client.export("label", b"", 32) == server.export("label", b"", 32)
    assert server.take_data().startswith(b"data from the client")
    assert bool(server.take_early_data()) == ("zero-rtt" in name and "refused" not in name)
    assert "EndOfEarlyData" not in values(client)
    for sender, datagram in done.datagrams:
        is_first = (sender, spec.quic_packets(datagram, 8)[0]["level"]) == ("client", "initial")
        assert len(datagram) == 1200 if is_first else len(datagram) <= 1200


def packets_of(endpoint):
    return [p for own in datagrams_in(endpoint.take_output()) for p in spec.quic_packets(own, 8)]


def test_a_server_reads_no_data_before_the_clients_finished():
    client, server = endpoints("tls13.quic-mutual")
    server.receive(client.take_output())
    client.receive(server.take_output())
    client.send(b"data")
    *handshake, data = packets_of(client)
    server.receive(framed(data["bytes"]))
    assert server.take_data() == b""
    for packet in handshake:
        server.receive(framed(packet["bytes"]))
    assert server.take_data() == b"data"


def test_a_kemtls_server_can_send_nothing_before_the_clients_finished():
    for mode, can_send in ((MODE, True), ("kemtls.quic", False)):
        client, server = endpoints(mode)
        server.receive(client.take_output())
        assert server.can_send == can_send


def test_a_retry_that_an_attacker_injects_ends_the_handshake():
    """It can make the tag, but not the server's transport parameters."""
    client, server = endpoints(MODE)
    client.take_output()
    ids = values(client)
    retry = b"\xf0\0\0\0\1\x08" + ids["client_connection_id"] + b"\x08attacker" + b"token"
    client.receive(framed(spec.quic_with_retry_tag(ids["original_connection_id"], retry)))
    converse(client, server)
    assert client.failure["name"] == server.failure["name"] == "TRANSPORT_PARAMETER_ERROR"


def test_a_key_update_waits_for_confirmation_and_for_the_last_ones_ack():
    client, server = endpoints(MODE)
    server.receive(client.take_output())
    client.receive(server.take_output())
    with pytest.raises(spec.Rejected, match="not confirmed"):
        client.update_keys(False)
    converse(client, server)
    client.send(b"old ")
    late = client.take_output()
    client.update_keys(False)
    with pytest.raises(spec.Rejected, match="not acknowledged"):
        client.update_keys(False)
    client.send(b"new ")
    converse(client, server)
    server.receive(late + late)
    assert server.take_data() == b"new old "
    client.update_keys(False)
    seen = values(server)
    updated = spec.hkdf_expand_label(
        "SHA-256", seen["server_application_traffic_secret"], "quic ku", b"", 32
    )
    assert seen["server_updated_traffic_secret"] == updated


def test_an_alert_is_its_error_code_at_both_ends():
    for end in run(MODE, client={"anchors": []}):
        assert (end.failure["name"], end.failure["quic_error"]) == ("unknown_ca", 0x130)


def test_transport_parameters_are_refused_over_records():
    _, server = endpoints("tls13.server-auth")
    with pytest.raises(spec.Aborted, match="unsupported_extension"):
        server.receive_message(values(endpoints(MODE)[0])["ClientHello"])


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"alpn": []}, "application protocol"),
        ({"suites": ["TLS_AES_128_CCM_8_SHA256"]}, "CCM-8"),
        ({"protocol": "optls"}, "carries only"),
        ({"transport_parameters": b"\1"}, "malformed"),
    ],
)
def test_a_configuration_that_quic_cannot_carry_is_refused(changes, reason):
    with pytest.raises(spec.Rejected, match=reason):
        spec.Endpoint("client", scenario(MODE)["client"] | changes, SEED)


@given(
    st.randoms(use_true_random=False), st.sampled_from([MODE, "kemtls.quic", "kemtls.quic.mutual"])
)
def test_each_flight_may_arrive_in_any_order_and_twice(random, name):
    def shuffling(_run, _sender, datagrams):
        return random.sample(2 * datagrams, 2 * len(datagrams))

    client, server = QuicRun(VARIATIONS[name].scenario(SEED), SEED, network=shuffling).ends.values()
    assert (client.take_data(), server.take_data()) == (
        b"data from the server",
        b"data from the client",
    )
