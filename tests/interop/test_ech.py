"""Encrypted Client Hello with other implementations. rustls has it only as a client."""

import base64
import socket

import pytest
from interop.peers import NOW, PATIENCE, credentials
from interop.test_handshakes import Session, both_roles

from tlsproof._native import spec
from tlsproof._wire import ech_files
from tlsproof._wire.pem import to_pem
from tlsproof.probe.link import Link

PUBLIC = "public.example"
KEY, OTHER_KEY = (spec.ech_key(seed, PUBLIC, config_id=len(seed)) for seed in (b"key", b"other"))
CONFIGS = spec.ech_config_list([KEY])
RETRY = {"groups": ["P-256"], "key_shares": []}
ROOT = credentials("ECDSA-P-256")[0]
BOTH_NAMES = spec.certify(b"", "localhost", "ECDSA-P-256", ROOT, now_ms=NOW, dns_names=[PUBLIC])


def prepare(peer, role):
    """Gives the peer its key or our configuration, and returns its options."""
    folder = peer.folder
    if role == "server":
        (folder / "ech.configs").write_bytes(CONFIGS)
        return ["-ech_config_list", base64.b64encode(CONFIGS).decode()]
    if peer.name == "rustls":
        pytest.skip("rustls has no ECH server")
    (folder / "server.pem").write_text(to_pem("CERTIFICATE", BOTH_NAMES["chain"]))
    private = spec.to_pkcs8("ECDSA-P-256", BOTH_NAMES["private_key"])
    (folder / "server.key").write_text(to_pem("PRIVATE KEY", [private]))
    (folder / "ech.config").write_bytes(KEY["config"])
    (folder / "ech.key").write_bytes(KEY["private_key"])
    (folder / "ech.pem").write_text(ech_files.key_file(KEY))
    return ["-ech_key", "ech.pem"]


def session(peer, role, options=(), mutual=False, **changes):
    own = {"ech_configs": CONFIGS} if role == "client" else {"ech_keys": [KEY]}
    made = Session(peer, role, mutual=mutual, options=[*prepare(peer, role), *options])
    made.config |= own | changes
    return made


@both_roles
@pytest.mark.parametrize("retry", [False, True])
def test_acceptance_and_resumption(peer, role, retry):
    own = session(peer, role, mutual=True, compatibility_mode=True, **RETRY if retry else {})
    for resumes in (False, True):
        settled = own.talk().negotiated
        assert (settled["ech"], settled["server_name"]) == ("accepted", "localhost")
        assert bool(settled["psk"]) == resumes
        # rustls remembers the group, and so needs no second retry.
        assert settled["retried"] == retry or (resumes and peer.name == "rustls")


def test_a_cookie(peer, request):
    if peer.name != "rustls":
        reason = "its inner hello references a cookie that its outer hello lacks"
        request.applymarker(pytest.mark.xfail(reason=reason))
    assert session(peer, "server", cookie=True).talk().negotiated["ech"] == "accepted"


@both_roles
def test_early_data(openssl, role):
    own = session(openssl, role, ["-early_data"] * (role == "client"), early_data=True)
    own.talk()
    settled = own.talk().negotiated
    assert (settled["ech"], settled["early_data"]) == ("accepted", True)


@pytest.mark.parametrize("retry", [False, True])
def test_a_server_rejects_a_stale_key_and_gives_its_own(peer, retry):
    own = session(peer, "client", **RETRY if retry else {})
    stale = own.config | {"ech_configs": spec.ech_config_list([OTHER_KEY])}
    with socket.create_connection(("127.0.0.1", own.port), PATIENCE) as connection:
        link = Link(connection, "client", stale, PATIENCE)
        link.shake_hands()
        link.flush()
    assert link.endpoint.failure["name"] == "ech_required"
    peer.expect(r"Keying material: \w+\n")
    renewed = link.endpoint.next_config()["ech_configs"]
    assert own.talk(ech_configs=renewed).negotiated["ech"] == "accepted"


@pytest.mark.parametrize("retry", [False, True])
def test_a_client_that_we_reject_requires_ech(peer, retry):
    own = session(
        peer, "server", ech_keys=[OTHER_KEY], identities=[BOTH_NAMES], **RETRY if retry else {}
    )
    with own._socket() as connection:
        link = Link(connection, "server", own.config, PATIENCE)
        link.wait(lambda _: False)
    assert (link.peer_alert, link.endpoint.negotiated["retried"]) == ("ech_required", retry)


def test_a_server_puts_up_with_grease(peer):
    assert Session(peer, "client").talk(ech_grease=True, **RETRY).negotiated["retried"]


def test_we_put_up_with_grease(openssl):
    own = Session(openssl, "server", options=["-ech_grease"], ech_keys=[KEY])
    settled = own.talk(**RETRY).negotiated
    assert (settled["ech"], settled["retried"]) == ("rejected", True)
