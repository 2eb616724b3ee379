"""The probe's checks of certificates with a PSK, extended key update and ECH."""

import base64

import pytest
from interop.peers import NOW
from probe.harness import connect_until_it_ends, listening, verdicts
from probe.test_probe import IDENTITIES, ROOT, SCHEME, client, probed, server

from tlsproof._native import spec
from tlsproof.probe.link import Link

PSK = {"identity": b"name", "secret": bytes(range(32))}
PSK_OPTION = ["--psk", f"name:{PSK['secret'].hex()}"]
WITH_PSK = {"psks": [PSK], "cert_with_psk": "required"}
UPDATES = ["--only", "*extended-key-update*"]
KEY = spec.ech_key(b"", "public.example")
PUBLIC = spec.issue(b"", "public.example", SCHEME, ROOT, now_ms=NOW)
WITH_ECH = {"ech_keys": [KEY], "identities": [IDENTITIES["server"], PUBLIC]}
ECH = ["--only", "ech", "--only", "*.ech*"]


def passed_in(result):
    passed, failed = verdicts(result)
    assert (result.returncode, failed) == (0, {}), result.stderr
    return passed


def test_a_server_with_a_certificate_and_a_psk(tlsproof, issuer):
    with server(client_auth="required", **WITH_PSK) as address:
        passed = passed_in(
            tlsproof("probe", address, "--json", "--strict", "--issuer", issuer, *PSK_OPTION)
        )
    assert {"cert-with-psk", "cert-with-psk.retry", "cert-with-psk.mutual"} <= passed
    assert "invalid.cert-with-psk.ClientHello.early-data" in passed


def test_a_client_with_a_certificate_and_a_psk(issuer):
    def handle(connection):
        # A new one each time, which has not traded its PSK for a ticket.
        client(**WITH_PSK)(connection)

    passed = passed_in(probed(handle, issuer, "--strict", *PSK_OPTION))
    assert {
        "cert-with-psk.retry",
        "invalid.cert-with-psk.ServerCertificate.unauthenticated",
    } <= passed


def test_extended_key_update(tlsproof, issuer):
    with server(extended_key_update=True) as address:
        passed = passed_in(tlsproof("probe", address, "--json", "--strict", *UPDATES))
    passed |= passed_in(probed(client(extended_key_update=True), issuer, "--strict", *UPDATES))
    for role in ("Client", "Server"):
        assert f"invalid.extended-key-update.{role}KeyUpdateRequest.other-group" in passed
        assert f"invalid.extended-key-update.{role}KeyUpdateFinish.omitted" in passed


def test_a_server_with_ech_needs_no_option(tlsproof):
    with server(**WITH_ECH) as address:
        passed = passed_in(tlsproof("probe", address, "--json", "--strict", *ECH))
    assert {"ech", "ech.retry", "ech.resumption", "ech.rejected", "ech.rejected.retry"} <= passed
    assert {
        "invalid.ech.ClientHello.padding",
        "invalid.ech-retry.ClientHello.first-nonce",
    } <= passed


def test_a_server_that_lacks_its_published_key_fails(tlsproof, tmp_path):
    published = spec.ech_config_list([spec.ech_key(b"other", "public.example")])
    (tmp_path / "configs").write_text(f'"{base64.b64encode(published).decode()}"\r\n')
    with server(**WITH_ECH) as address:
        result = tlsproof("probe", address, "--json", "--ech-config", tmp_path / "configs", *ECH)
    names = ("ech", "ech.retry", "ech.resumption")
    assert verdicts(result)[1] == dict.fromkeys(
        names, "it rejected ECH under its own configuration"
    )


def probed_with_ech(issuer, folder, handle_with):
    with listening("--issuer", issuer, "--strict", "--write-ech", folder / "configs") as (
        process,
        port,
    ):
        configs = base64.b64decode((folder / "configs").read_text())
        return connect_until_it_ends(process, port, handle_with(configs))


def test_a_client_with_ech(issuer, tmp_path):
    passed = passed_in(probed_with_ech(issuer, tmp_path, lambda own: client(ech_configs=own)))
    assert {"ech", "ech.retry", "ech.rejected", "invalid.ech-retry.ServerHello.no-signal"} <= passed
    assert "invalid.ech.rejected.ServerCertificate.inner-name" in passed


def test_a_client_that_trusts_any_rejection_fails(issuer, tmp_path):
    def careless(configs):
        return client(ech_configs=configs, trust_any_certificate=True)

    _, failed = verdicts(probed_with_ech(issuer, tmp_path, careless))
    assert list(failed) == ["invalid.ech.rejected.ServerCertificate.inner-name"]


def test_a_client_that_goes_on_after_a_rejection_fails(issuer, tmp_path):
    def greasing(_):
        def handle(connection):
            link = Link(
                connection, "client", {"ech_grease": True, "trust_any_certificate": True}, 30
            )
            link.shake_hands()
            link.wait(lambda end: end.peer_has_closed)
            link.close()

        return handle

    passed, failed = verdicts(probed_with_ech(issuer, tmp_path, greasing))
    assert "ech" not in passed
    assert "ech_required" in failed["ech.rejected"]


@pytest.mark.parametrize("value", ["", "name", ":00", "name:", "name:0g"])
def test_a_malformed_psk_is_refused(tlsproof, value):
    done = tlsproof("probe", "--listen", "0", "--psk", value)
    assert (done.returncode, "--psk" in done.stderr) == (2, True)
