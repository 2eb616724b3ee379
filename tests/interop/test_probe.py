"""The probe raises no false alarm on real libraries."""

import threading

from probe.harness import finish, listening, verdicts

COMMON = {"full", "retry", "split-hello", "invalid.zero-point.X25519"}


def test_servers(peer, tlsproof):
    port = peer.serve()
    threading.Thread(target=peer.process.stdout.read, daemon=True).start()
    result = tlsproof("probe", f"127.0.0.1:{port}", "--json")
    passed, failed = verdicts(result)
    assert (result.returncode, failed) == (0, {})
    assert COMMON | {"resumption", "invalid.binder"} <= passed


def test_clients(peer):
    with listening("--write-ca", peer.folder / "ca.pem") as (process, port):
        peer.connect(port, connections=100)
        while peer.name == "openssl" and process.poll() is None:
            peer.process.stdout.read()
            peer.connect(port)
        result = finish(process)
    passed, failed = verdicts(result)
    assert result.returncode == bool(failed)
    # OpenSSL 4.0.1 refuses a bad hybrid share, but not with the alert that the draft names.
    for name, detail in failed.items():
        assert (peer.name, name.rpartition(".")[2]) == ("openssl", "X25519MLKEM768")
        assert detail.startswith("sent internal_error")
    assert COMMON | {"retry.cookie", "client-auth", "invalid.finished"} <= passed
