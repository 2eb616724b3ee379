"""What makes the probe fit for CI, and for the other protocols."""

import json
import subprocess
import sys
import time
from xml.etree import ElementTree

import psutil
import pytest
from probe.harness import verdicts
from probe.test_probe import client, instead_of_an_alert, probed, read_on, server
from spec.wiretap import record

from tlsproof._wire import pem, profiles
from tlsproof.errors import CannotTell
from tlsproof.probe._names import planned
from tlsproof.probe._report import read_expected
from tlsproof.vectors import files

WRONG = "invalid.ClientFinished.wrong"
SOME = ["--only", "full", "--only", WRONG]
WRONG_ALERT = instead_of_an_alert("Finished value", record("alert", b"\2\x50"))
REFERENCE_CODE = """format = 1
protocol = "kemtls"
[labels]
client_finished = "client"
server_finished = "server"
[messages]
CiphertextToServer = 0x40
[schemes]
"ML-KEM-768" = 0xfe40
[groups]
X25519 = 0x2f00
"""
CLIENT = """import socket, ssl, sys
context = ssl.create_default_context(cafile=sys.argv[2])
context.verify_flags |= ssl.VERIFY_X509_STRICT
with context.wrap_socket(socket.create_connection(("127.0.0.1", int(sys.argv[1]))),
                         server_hostname="127.0.0.1") as secured:
    secured.sendall(b"hello")
    secured.recv(99)
"""


def test_each_check_has_its_own_name_and_a_vector():
    ids = {vector.id for _, vector in files.select(files.load(files.shipped_folder()))}
    for sender in ("client", "server"):
        checks = list(planned(sender))
        assert len({own.name for own in checks}) == len(checks)
        assert {own.vector for own in checks} <= ids


def test_a_failure_has_its_rule_everywhere_and_may_be_expected(tlsproof, tmp_path):
    junit, expect = tmp_path / "junit.xml", tmp_path / "expect"
    with server(WRONG_ALERT) as address:
        failing = tlsproof("probe", address, "--json", "--junit", junit, *SOME)
        expect.write_text(failing.stdout)
        known = tlsproof("probe", address, "--expect", expect, *SOME)
    [failure] = ElementTree.parse(junit).findall(".//failure")
    assert (failing.returncode, json.loads(failing.stdout)["checks"][1]["rule"]) == (
        1,
        "RFC 8446, section 4.4.4",
    )
    assert "section 4.4.4" in failure.get("message")
    assert (known.returncode, "1 failed as expected" in known.stdout) == (0, True)
    with server() as address:
        mended = tlsproof("probe", address, "--expect", expect, *SOME)
        nothing = tlsproof("probe", address, "--junit", junit, "--only", "mistyped")
    assert (mended.returncode, f"{WRONG} is expected to fail, and passes" in mended.stderr) == (
        1,
        True,
    )
    assert (nothing.returncode, "mistyped" in nothing.stderr, junit.exists()) == (2, True, False)


def test_a_file_of_expected_failures(tmp_path):
    (path := tmp_path / "expect").write_text(
        "\ufeffformat 1\r\n\r\n a.* # why\r\n# b\r\nc", newline=""
    )
    assert read_expected(path) == ["a.*", "c"]
    path.write_text("a\nb c")
    with pytest.raises(CannotTell, match="line 2"):
        read_expected(path)


def test_trace_reads_what_the_probe_recorded(tlsproof, tmp_path):
    capture, keys = tmp_path / "probe.pcapng", tmp_path / "keys"
    with server() as address:
        tlsproof("probe", address, "--pcap", capture, "--keylog", keys, *SOME)
    assert f"# {WRONG}\nCLIENT_HANDSHAKE_TRAFFIC_SECRET " in keys.read_text()
    connections = json.loads(tlsproof("trace", capture, "--keylog", keys, "--json").stdout)[
        "connections"
    ]
    wrong = [[own["name"] for own in one["checks"] if not own["ok"]] for one in connections]
    assert (wrong[0], wrong[-2]) == ([], ["client_finished"])


def test_the_request_is_sent(tlsproof, issuer):
    received = []

    def listens(link):
        link.shake_hands()
        read_on(link, received.append)

    with server(listens) as address:
        tlsproof("probe", address, "--only", "full", "--request", r"EHLO \xff\r\n")
    assert set(received) == {b"EHLO \xff\r\n"}


def test_a_command_is_started_for_each_check_and_verifies_strictly(tlsproof, tmp_path):
    ca, names = tmp_path / "ca.pem", ["full", "invalid.ServerCertificate.expired"]
    only = [f"--only={name}" for name in names]
    command = [sys.executable, "-S", "-c", CLIENT, "{port}", ca]
    result = tlsproof("probe", "--listen", 0, "--write-ca", ca, "--json", *only, "--", *command)
    assert (result.returncode, verdicts(result)) == (0, (set(names), {}))
    crashed = tlsproof("probe", "--listen", 0, "--", sys.executable, "-c", "exit('no route')")
    assert (crashed.returncode, "status 1" in crashed.stderr, "no route" in crashed.stderr) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    "command", [["probe", "--listen", "0"], ["diff", "--suite", "x25519"]], ids=lambda own: own[0]
)
def test_a_terminated_run_leaves_no_child_and_no_earlier_results(tmp_path, command):
    (junit := tmp_path / "junit.xml").write_text("earlier")
    with subprocess.Popen(
        [sys.executable, "-m", "tlsproof", *command, "--junit", junit, "--", "sleep", "99"]
    ) as run:
        while run.poll() is None and not (children := psutil.Process(run.pid).children()):
            time.sleep(0.1)
        time.sleep(0.2)
        run.terminate()
    assert (run.returncode, junit.exists(), children[0].is_running()) == (2, False, False)


def test_a_client_that_hangs_up_when_asked_for_a_certificate_is_skipped(issuer):
    def asks_its_user(link):
        link.wait(lambda endpoint: endpoint.connected, answer=False)
        if "CertificateRequest" in link.logged():
            link.tamper, link.interruption = lambda _: b"", "gone"

    result = probed(client(asks_its_user), issuer, "--only", "client-auth", "--only", "full")
    assert (result.returncode, json.loads(result.stdout)["skipped"][0]["name"]) == (
        0,
        "client-auth",
    )


def own_peer(tlsproof, folder, role, *options):
    """What the specification needs to be this end, with certificates that the probe made."""
    assert tlsproof("probe", "--write-certs", folder, *options).returncode == 0
    (folder / "issuer").write_text(
        (folder / "ca.pem").read_text() + (folder / "ca.key").read_text()
    )
    identity = pem.read_identity(folder / f"{role}.pem", folder / f"{role}.key")
    return {"identities": [identity], "anchors": pem.read_certificates(folder / "ca.pem")}


@pytest.mark.parametrize("role", ["server", "client"])
@pytest.mark.parametrize("protocol", [own for own in profiles.PROTOCOLS if own != "tls13"])
@pytest.mark.slow
def test_the_specification_passes_in_the_other_protocols(tlsproof, tmp_path, protocol, role):
    config = own_peer(tlsproof, tmp_path, role, "--protocol", protocol) | {"protocol": protocol}
    config["identities"][0] |= {"scheme": "DHKEM-X25519"} if protocol == "authkem" else {}
    is_combiner = protocol.startswith("hybrid")
    config |= {"groups": ["X25519MLKEM768"] * is_combiner + ["X25519", "P-256"]}
    options = ["--protocol", protocol, "--strict"]
    if role == "client":
        result = probed(client(**config), tmp_path / "issuer", *options)
    else:
        with server(client_auth="off" if "optls" in protocol else "required", **config) as address:
            result = tlsproof("probe", address, "--json", "--issuer", tmp_path / "issuer", *options)
    passed, failed = verdicts(result)
    assert (result.returncode, failed) == (0, {})
    assert len(passed) >= 150
    own = ("invalid.kemtls", "invalid.optls", "invalid.semistatic")
    assert is_combiner or any(name.startswith(own) for name in passed)


@pytest.mark.parametrize(
    ("group", "said"),
    [("X25519", "does not show hybrid-hash"), ("X25519MLKEM768", "does not decrypt")],
)
def test_plain_tls13_does_not_pass_for_a_combiner(tlsproof, tmp_path, group, said):
    with server(groups=[group], **own_peer(tlsproof, tmp_path, "server")) as address:
        result = tlsproof(
            "probe", address, "--protocol=hybrid-hash", "--issuer", tmp_path / "issuer"
        )
    assert result.returncode != 0
    assert said in result.stdout + result.stderr


def test_a_profile_gives_other_labels_and_code_points(tlsproof, tmp_path):
    (profile := tmp_path / "profile.toml").write_text(REFERENCE_CODE)
    config = own_peer(tlsproof, tmp_path, "server", "--profile", profile) | profiles.configuration(
        None, profile
    )
    capture = tmp_path / "probe.pcapng"
    with server(**config) as address:
        fitted = tlsproof(
            "probe",
            address,
            "--json",
            "--profile",
            profile,
            "--only",
            "resumption",
            "--pcap",
            capture,
            *SOME,
        )
        unfitted = tlsproof("probe", address, "--protocol", "kemtls", *SOME)
    assert verdicts(fitted) == (
        {"full", WRONG, "resumption", "resumption.retry", "resumption.either-mode"},
        {},
    )
    assert unfitted.returncode == 2
    first = json.loads(tlsproof("trace", capture, "--profile", profile, "--json").stdout)[
        "connections"
    ][0]
    assert (first["gap"], all(own["ok"] for own in first["checks"])) == (None, True)


def test_an_unknown_message_type_is_named(tlsproof):
    def sends_another(link):
        link.wait(lambda endpoint: endpoint.can_send, answer=False)
        link.rewrite([("forged.ServerCertificateVerify", b"\x30\0\0\0")])

    with server(sends_another) as address:
        assert (
            "has an unknown type, 48" in verdicts(tlsproof("probe", address, "--json"))[1]["full"]
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "format: Field required"),
        ("format = 1\nlabels = [", "profile.toml: "),
        ('format = 1\n[labels]\nfinish = "x"', "'finish' is not one of"),
        ("format = 1\n[messages]\nFinished = 256", "messages.Finished"),
        ("format = 1\n[messages]\nFinished = 9\nKeyUpdate = 9", "same code point"),
        ('format = 1\nprotocol = "optls"', "--protocol says kemtls"),
    ],
)
def test_a_bad_profile_names_its_fault(tmp_path, text, cause):
    (path := tmp_path / "profile.toml").write_text(text)
    with pytest.raises(CannotTell, match=cause):
        profiles.configuration("kemtls", path)
