"""Certificates together with an external PSK, against wolfSSL."""

import socket

import pytest
from interop.peers import PATIENCE, listener, peer_named
from interop.test_handshakes import PSK, both_roles

from tlsproof.probe.link import Link


@pytest.fixture
def wolfssl(tmp_path):
    with peer_named("wolfssl", tmp_path) as started:
        yield started


def linked(wolfssl, role, **changes):
    if role == "client":
        wolfssl._start(["server", 0])
        address = ("127.0.0.1", int(wolfssl.expect(r"ACCEPT 127\.0\.0\.1:(\d+)\n")))
        connection = socket.create_connection(address, PATIENCE)
    else:
        server = wolfssl.stack.enter_context(listener())
        wolfssl._start(["client", server.getsockname()[1]])
        connection = server.accept()[0]
    config = wolfssl.config(role, psks=[PSK], cert_with_psk="required", groups=["P-256"]) | changes
    return Link(wolfssl.stack.enter_context(connection), role, config, PATIENCE)


@both_roles
@pytest.mark.parametrize("mutual", [False, True])
@pytest.mark.parametrize("retry", [False, True])
def test_handshake(wolfssl, monkeypatch, role, mutual, retry):
    if role == "client" and not mutual:
        monkeypatch.setenv("NO_CLIENT_CERTIFICATE", "1")
    changes = {"key_shares": [], "cookie": True} if retry else {}
    link = linked(wolfssl, role, client_auth="required" if mutual else "off", **changes)
    assert link.shake_hands(), link.trouble
    if role == "client":
        link.endpoint.send(b"hello\n")
    received = bytearray()
    link.wait(lambda own: received.extend(own.take_data()) or received)
    assert received == b"hello\n", link.trouble
    settled = link.endpoint.negotiated
    assert (settled["cert_with_psk"], settled["retried"]) == (True, retry)
    assert ("ClientCertificateVerify" in link.logged()) == mutual


@both_roles
def test_another_psk_fails(wolfssl, role):
    link = linked(wolfssl, role, psks=[PSK | {"secret": bytes(32)}])
    assert not link.shake_hands()
    assert "ServerHello" not in link.logged()
