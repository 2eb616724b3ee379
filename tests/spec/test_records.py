"""The record layer's checks (RFC 9846 §5) and limits."""

import pytest
from spec.wiretap import converse, endpoints, record, records, values

from tlsproof._native import spec

SUITE = "TLS_AES_128_GCM_SHA256"
KEY_UPDATE = spec.encode("KeyUpdate", {"request_update": 0})


def alert_for(endpoint, data):
    with pytest.raises(spec.Aborted):
        endpoint.receive(data)
    return endpoint.failure["name"]


def connected(mode="tls13.server-auth"):
    client, server = endpoints(mode)
    converse(client, server)
    return client, server


def sealed(sender, inner, secret="client_application_traffic_secret"):
    return spec.seal_record(SUITE, values(sender)[secret], 0, inner)


@pytest.mark.parametrize(
    ("data", "alert"),
    [
        (b"GET / HTTP/1.1\r\n", "unexpected_message"),
        (record("change_cipher_spec", b"\1"), "unexpected_message"),
        (record("application_data", bytes(20)), "unexpected_message"),
        (record("handshake", b""), "unexpected_message"),
        (record("handshake", b"\1") + record("alert", b"\1\0"), "unexpected_message"),
        (record("alert", b"\2"), "decode_error"),
        (b"\x16\3\3" + (2**14 + 1).to_bytes(2), "record_overflow"),
        (b"\x17\3\3" + (2**14 + 257).to_bytes(2), "record_overflow"),
        (record("handshake", b"\1" + (2**17 + 1).to_bytes(3)), "illegal_parameter"),
    ],
)
def test_a_bad_first_record_fails_without_waiting_for_more(data, alert):
    _, server = endpoints("tls13.server-auth")
    assert alert_for(server, data) == alert
    assert server.take_output() == record("alert", bytes([2, spec.ALERTS[alert]]))


@pytest.mark.parametrize(
    ("inner", "alert"),
    [
        (bytes(10), "unexpected_message"),
        (b"\x16", "unexpected_message"),
        (b"\x15", "unexpected_message"),
        (b"\1\x14", "unexpected_message"),
        (b"x\x63", "unexpected_message"),
        (KEY_UPDATE + KEY_UPDATE + b"\x16", "unexpected_message"),
        (b"x\x17" + bytes(2**14), "record_overflow"),
    ],
    ids=["padding", "no message", "no alert", "ccs", "type", "past a key change", "overflow"],
)
def test_a_bad_protected_record(inner, alert):
    client, server = connected()
    assert alert_for(server, sealed(client, inner)) == alert
    assert alert_for(client, server.take_output()) == alert
    assert client.failure["by_peer"]


@pytest.mark.parametrize("data", [record("change_cipher_spec", b"\1"), record("alert", b"\1\0")])
def test_nothing_is_in_the_clear_after_the_handshake(data):
    assert alert_for(connected()[1], data) == "unexpected_message"


def test_change_cipher_spec_is_dropped_during_the_handshake_only_if_it_says_1():
    client, server = endpoints("tls13.server-auth")
    assert alert_for(client.copy(), record("change_cipher_spec", b"\2")) == "unexpected_message"
    client.receive(record("change_cipher_spec", b"\1"))
    converse(client, server)
    assert client.connected


def test_a_hello_must_end_its_record():
    client, server = endpoints("tls13.server-auth")
    assert (
        alert_for(server, record("handshake", client.take_output()[5:] + b"\x14"))
        == "unexpected_message"
    )


def test_data_under_handshake_keys_is_refused():
    client, server = endpoints("tls13.server-auth")
    server.receive(client.take_output())
    data = sealed(server, b"x\x17", "client_handshake_traffic_secret")
    assert alert_for(server, data) == "unexpected_message"


def test_a_replayed_record_does_not_decrypt():
    client, server = connected()
    client.send(b"once")
    assert alert_for(server, 2 * client.take_output()) == "bad_record_mac"
    assert server.take_data() == b"once"


def test_long_data_is_split_at_the_limit():
    client, server = connected()
    client.send(bytes(2**14 + 1))
    output = client.take_output()
    assert [len(whole) - 22 for whole in records(output)] == [2**14, 1]
    server.receive(output)
    assert server.take_data() == bytes(2**14 + 1)


def test_user_canceled_is_ignored_and_nothing_is_read_after_close_notify():
    client, server = connected()
    server.copy().receive(sealed(client, b"\1\x5a\x15"))
    client.close()
    server.receive(client.take_output() + b"junk after the end")
    assert server.peer_has_closed
    server.update_keys(request_update=True)
    client.receive(server.take_output())
    assert client.take_output() == b""
    with pytest.raises(spec.Rejected):
        client.send(b"late")


@pytest.mark.parametrize("server_accepts", [True, False])
def test_early_data_is_limited_whether_accepted_or_skipped(server_accepts):
    changes = {"early_data": server_accepts}
    client, server = endpoints("tls13.zero-rtt", server=changes)
    with pytest.raises(spec.Rejected):
        client.send(bytes(2**14 + 1))
    client.send(bytes(2**14))
    server.receive(client.take_output())
    extra = spec.seal_record(SUITE, values(client)["client_early_traffic_secret"], 1, b"x\x17")
    assert alert_for(server, extra) == "unexpected_message"
