"""QUIC handshakes with aioquic, packet for packet and in memory."""

import io
import os

import pytest
from aioquic.quic import events
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet import encode_quic_retry
from aioquic.tls import CipherSuite
from interop.peers import NOW, credentials, write_credentials

from tlsproof._captures import pcapng
from tlsproof._native import spec
from tlsproof._wire.datagrams import datagrams_in, framed
from tlsproof.errors import Status
from tlsproof.trace.check import check, read

both_roles = pytest.mark.parametrize("role", ["client", "server"])
ADDRESS, SCHEME = ("192.0.2.1", 443), "ECDSA-P-256"


class Pair:
    """The specification in one role, and aioquic in the other. Both keep their tickets."""

    def __init__(self, role, folder, suite="TLS_AES_128_GCM_SHA256", **changes):
        write_credentials(folder, SCHEME)
        root, identities = credentials(SCHEME)
        self.role, self.tickets, self.key_log, self.now = role, [], io.StringIO(), 0.0
        self.config = {"identities": [identities[role]], "anchors": root["chain"], "now_ms": NOW}
        self.config |= {"quic": True, "alpn": [b"test"], "server_name": "localhost"}
        self.config |= {"early_data": True, "groups": ["X25519"], "suites": [suite]} | changes
        self.theirs = QuicConfiguration(
            is_client=role == "server",
            alpn_protocols=["test"],
            cipher_suites=[CipherSuite(spec.SUITES[suite])],
            max_datagram_frame_size=2000,
            secrets_log_file=self.key_log,
            server_name="localhost",
            cafile=str(folder / "ca.pem"),
        )
        peer = "client" if role == "server" else "server"
        self.theirs.load_cert_chain(folder / f"{peer}.pem", folder / f"{peer}.key")

    def connect(self, retry=False):
        self.sent, self.heard, self.peer, self.retry = [], [], None, retry
        self.ours = spec.Endpoint(self.role, self.config | {"quic_retry": retry}, os.urandom(32))
        if self.role == "server":
            self.theirs.session_ticket = self.tickets[-1] if self.tickets else None
            self.peer = QuicConnection(
                configuration=self.theirs, session_ticket_handler=self.tickets.append
            )
            self.peer.connect(ADDRESS, self.now)
            if self.tickets:
                self.peer.send_datagram_frame(b"early")
        elif self.ours.can_send:
            self.ours.send(b"early")
        self.converse()
        assert (self.ours.failure, self.ours.connected) == (None, True), self.heard
        return next(event for event in self.heard if isinstance(event, events.HandshakeCompleted))

    def _accept(self, datagram):
        """What aioquic's own server does before it has a connection."""
        first = spec.quic_packets(datagram, 8)[0]
        if self.retry and not first["token"]:
            if first["level"] == "initial":
                self.original = first["destination"]
                retry = encode_quic_retry(1, b"retry id", first["source"], self.original, b"token")
                self._to_ours(retry)
            return
        self.peer = QuicConnection(
            configuration=self.theirs,
            original_destination_connection_id=self.original
            if self.retry
            else first["destination"],
            retry_source_connection_id=b"retry id" if self.retry else None,
            session_ticket_fetcher=lambda name: next(t for t in self.tickets if t.ticket == name),
            session_ticket_handler=self.tickets.append,
        )

    def _to_ours(self, datagram):
        self.sent.append(("client" if self.role == "server" else "server", datagram))
        self.ours.receive(framed(datagram))

    def converse(self):
        for _ in range(6):
            self.now += 0.03
            for datagram in datagrams_in(self.ours.take_output()):
                self.sent.append((self.role, datagram))
                if not self.peer:
                    self._accept(datagram)
                if self.peer:
                    self.peer.receive_datagram(datagram, ADDRESS, self.now)
            if self.peer:
                self.heard += iter(self.peer.next_event, None)
                for datagram, _ in self.peer.datagrams_to_send(self.now + 0.005):
                    self._to_ours(datagram)

    def data(self):
        heard, self.heard = self.heard, []
        return b"".join(e.data for e in heard if isinstance(e, events.DatagramFrameReceived))

    def exchange(self):
        self.ours.send(b"ours")
        self.peer.send_datagram_frame(b"theirs")
        self.converse()
        assert (self.data(), self.ours.take_data()) == (b"ours", b"theirs")

    def traced(self, folder):
        """`trace` on all that was sent, with aioquic's key log."""
        exchange = pcapng.Exchange(self.sent, NOW, is_udp=True)
        (folder / "capture").write_bytes(pcapng.write_all([exchange], self.key_log.getvalue()))
        [outcome] = map(check, read(folder / "capture", [], {"protocol": "tls13"}))
        assert outcome.status == Status.AS_EXPECTED, (outcome.gap, outcome.checks)
        return {own.name for own in outcome.checks}


@both_roles
@pytest.mark.parametrize("suite", list(spec.SUITES)[:3])
def test_handshake_data_and_a_key_update_from_each_end(tmp_path, role, suite):
    pair = Pair(role, tmp_path, suite)
    assert pair.connect().alpn_protocol == "test"
    pair.exchange()
    for update in (lambda: pair.ours.update_keys(False), pair.peer.request_key_update):
        update()
        pair.exchange()
    names = [entry["name"] for entry in pair.ours.log()]
    assert names.count("client_updated_traffic_secret") == 2
    pair.peer.send_stream_data(pair.peer.get_next_available_stream_id(), b"")
    pair.peer.close()
    pair.converse()
    assert pair.ours.peer_has_closed
    assert {"client_finished", "server_finished", "server_signature"} <= pair.traced(tmp_path)


@both_roles
@pytest.mark.parametrize("retry", [False, True])
def test_zero_rtt(tmp_path, role, retry):
    pair = Pair(role, tmp_path)
    pair.connect(retry)
    if role == "server":
        pair.ours.issue_ticket()
        pair.converse()
    pair.config["psks"] = pair.ours.next_config()["psks"]
    assert pair.connect(retry).early_data_accepted
    assert pair.ours.negotiated["early_data"]
    # After a Retry aioquic does not send a DATAGRAM frame again.
    early = b"" if retry and role == "server" else b"early"
    assert pair.data() + pair.ours.take_early_data() == early
    pair.exchange()
    assert "client_finished" in pair.traced(tmp_path)


def test_a_client_certificate(tmp_path):
    pair = Pair("server", tmp_path, client_auth="required")
    pair.connect()
    assert pair.ours.negotiated["peer_chain"]
