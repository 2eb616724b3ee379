"""In real stacks the extensions' checks find what docs/extensions.md lists, and nothing else."""

import threading

import pytest
from interop.peers import peer_named
from interop.test_ech import prepare
from interop.test_handshakes import PSK
from probe.harness import verdicts

pytestmark = pytest.mark.slow
WITH_PSK = ["--psk", f"{PSK['identity'].decode()}:{PSK['secret'].hex()}"]
OPENSSL_CLIENT = (
    "s_client -tls1_3 -connect 127.0.0.1:{port} -servername localhost -verify_hostname localhost "
    "-cert client.pem -key client.key -CAfile ca.pem -verify_return_error "
    '-ech_config_list "$(cat ech)"'
)
FAILURES = {
    ("openssl", "server"): "inner-tls12 bare-inner cut-extension other-config other-hpke-suite",
    ("openssl", "client"): "retry-configs",
    ("go", "server"): "bare-inner",
    ("go", "client"): "no-signal cut-configs",
    ("rustls", "client"): "",
    ("wolfssl", "server"): "early-data binder",
    ("wolfssl", "client"): "",
}


def of_a_server(peer):
    if peer.name == "wolfssl":
        peer._start(["server", 0])
        return [peer.expect(r"ACCEPT (\S+)\n"), *WITH_PSK]
    port = peer.serve(options=[*prepare(peer, "client"), "-www"])
    threading.Thread(target=peer.process.stdout.read, daemon=True).start()
    return [f"127.0.0.1:{port}", "--server-name", "localhost", "--only", "ech", "--only", "*.ech*"]


def of_a_client(peer):
    if peer.name == "wolfssl":
        return ["--listen", 0, *WITH_PSK, "--", peer.program, "client", "{port}"]
    arguments = OPENSSL_CLIENT if peer.name == "openssl" else "client 29,23 plain {port} 1"
    script = f'base64 -d ech >ech.configs; exec "$0" {arguments}'
    return ["--listen", 0, "--write-ech", "ech", "--", "sh", "-c", script, peer.program]


@pytest.mark.parametrize(("name", "role"), FAILURES)
def test_no_false_alarm(tlsproof, issuer, tmp_path, name, role):
    with peer_named(name, tmp_path) as peer:
        options = (of_a_server if role == "server" else of_a_client)(peer)
        passed, failed = verdicts(
            tlsproof("probe", "--json", "--issuer", issuer, *options, cwd=tmp_path)
        )
    assert {own.rpartition(".")[2] for own in failed} <= set(FAILURES[name, role].split()), failed
    assert {"cert-with-psk.retry"} <= passed or {"ech.retry", "ech.rejected"} <= passed
