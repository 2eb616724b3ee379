"""The probe against the specification, against planted faults, and on bad input."""

import itertools
import json
import socket
import ssl

import pytest
from interop.peers import credentials, write_credentials
from probe.harness import connect_until_it_ends, finish, listening, serving, verdicts
from spec.wiretap import record

from tlsproof._native import spec
from tlsproof._wire import hellos
from tlsproof.probe.link import Link

SCHEME, HYBRID = "ECDSA-P-256", "X25519MLKEM768"
ROOT, IDENTITIES = credentials(SCHEME)


@pytest.fixture
def files(tmp_path):
    write_credentials(tmp_path, SCHEME)
    return tmp_path


def read_on(link, answer=lambda data: None):
    """Until the peer ends the connection."""

    def has_ended(endpoint):
        if data := endpoint.take_data():
            answer(data)
        return endpoint.peer_has_closed

    link.wait(has_ended)
    link.close()


def server(fault=lambda link: None, **changes):
    """An echo server."""
    config = {"identities": [IDENTITIES["server"]], "anchors": ROOT["chain"], "early_data": True}
    config |= {"prefer_best_group": False, "certificate_compression": ["zlib"]} | changes

    def handle(connection):
        link = Link(connection, "server", config, 30)
        fault(link)
        if link.shake_hands():
            if not config.get("extended_key_update"):
                link.endpoint.issue_ticket()
            if link.endpoint.negotiated["post_handshake_auth"]:
                link.endpoint.request_certificate()
        read_on(link, lambda data: link.endpoint.can_send and link.endpoint.send(data))
        config["psks"] = link.endpoint.next_config()["psks"][:4] + changes.get("psks", [])

    return serving(handle)


def client(fault=lambda link: None, **changes):
    config = {"identities": [IDENTITIES["client"]], "anchors": ROOT["chain"], "early_data": True}
    config |= {"server_name": "localhost", "compatibility_mode": True} | changes

    def handle(connection):
        link = Link(connection, "client", config, 30)
        fault(link)
        if link.shake_hands():
            link.endpoint.send(b"hello")
        read_on(link)
        config["psks"] = link.endpoint.next_config()["psks"][:1]

    return handle


def probed(handle, issuer, *options):
    with listening("--issuer", issuer, *options) as (process, port):
        return connect_until_it_ends(process, port, handle)


def test_the_specification_passes_every_check_as_a_server(tlsproof, issuer):
    with server(client_auth="required", alpn=[b"h2"]) as address:
        result = tlsproof(
            "probe", address, "--json", "--strict", "--issuer", issuer, "--alpn", "h2"
        )
    passed, failed = verdicts(result)
    assert (result.returncode, failed) == (0, {})
    assert len(passed) >= 300
    assert {"client-auth", "early-data", "invalid.binder", f"invalid.zero-point.{HYBRID}"} <= passed
    assert "invalid.post-handshake.ClientFinished.wrong" in passed


def test_the_specification_passes_every_check_as_a_client(issuer):
    own = {"certificate_compression": ["brotli", "zstd"], "accept_delegated_credentials": True}
    result = probed(client(alpn=[b"h2"], post_handshake_auth=True, **own), issuer, "--strict")
    passed, failed = verdicts(result)
    assert (result.returncode, failed) == (0, {})
    assert len(passed) >= 350
    assert {"retry.cookie", "early-data", f"invalid.altered-ciphertext.{HYBRID}"} <= passed


def test_pythons_own_server_passes(tlsproof, files):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(files / "server.pem", files / "server.key")

    def handle(connection):
        with context.wrap_socket(connection, server_side=True) as secured:
            secured.recv(1)
            secured.unwrap()

    with serving(handle) as address:
        result = tlsproof("probe", address, "--only", "invalid.Client*", "--only", "invalid.binder")
    assert result.returncode == 0, result.stderr
    assert "invalid.binder" in result.stdout


def swaps_the_secrets(link):
    if link.wait(lambda endpoint: endpoint.can_send, answer=False):
        secret = link.logged()["shared_secret"]
        link.rewrite([("shared_secret", secret[32:] + secret[:32])])


def swaps_the_secrets_of_a_hybrid(link):
    link.wait(lambda endpoint: endpoint.can_send, answer=False)
    if link.endpoint.negotiated["group"] == HYBRID:
        swaps_the_secrets(link)


def instead_of_an_alert(reason, answer):
    def fault(link):
        def is_due():
            return link.endpoint.failure and reason in link.endpoint.failure["reason"]

        link.tamper = lambda output: answer if output and is_due() else output

    return fault


HONEST_FLIGHT = spec.run("tls13.hybrid", b"")["flights"][1]["bytes"]


@pytest.mark.parametrize(
    ("fault", "check", "detail"),
    [
        (swaps_the_secrets, f"group.{HYBRID}", "puts the X25519 secret first"),
        (instead_of_an_alert("all zero", HONEST_FLIGHT), f"invalid.zero-point.{HYBRID}", "went on"),
        (
            instead_of_an_alert("3329", record("alert", b"\2\x50")),
            f"invalid.coefficient-3329.{HYBRID}",
            "sent internal_error; permitted: illegal_parameter",
        ),
        (
            instead_of_an_alert("other shares", HONEST_FLIGHT),
            "invalid.second-hello-share",
            "went on",
        ),
    ],
    ids=["swapped", "zero point", "wrong alert", "second hello"],
)
def test_a_faulty_server_is_named(tlsproof, fault, check, detail):
    with server(fault) as address:
        result = tlsproof("probe", address, "--json", "--only", check)
    assert result.returncode == 1
    assert detail in verdicts(result)[1][check]


HANDSHAKE_FAILURE = record("alert", b"\2\x28")


@pytest.mark.parametrize(
    ("reason", "answer", "check"),
    [("binder", b"", "invalid.binder"), ("only one of", HANDSHAKE_FAILURE, "strict.no-key-share")],
    ids=["no alert", "a widespread alert"],
)
def test_a_note_is_a_failure_only_when_strict(tlsproof, reason, answer, check):
    with server(instead_of_an_alert(reason, answer)) as address:
        lenient, strict = (
            tlsproof("probe", address, "--json", "--only", check, *own)
            for own in ([], ["--strict"])
        )
    [noted] = json.loads(lenient.stdout)["checks"]
    assert (lenient.returncode, noted["ok"], bool(noted["note"])) == (0, True, True)
    assert (strict.returncode, set(verdicts(strict)[1])) == (1, {check})


def test_an_alert_after_an_answer_is_no_refusal(tlsproof):
    def answers_first(link):
        def tamper(output):
            failure, logged = link.endpoint.failure, link.logged()
            if not (output and failure and "ClientFinished" in logged):
                return output
            keys = link.endpoint.negotiated["suite"], logged["server_application_traffic_secret"]
            inner = [b"answer\x17", bytes([2, failure["alert"], 0x15])]
            tickets = int("NewSessionTicket" in logged)
            return b"".join(spec.seal_record(*keys, *own) for own in enumerate(inner, tickets))

        link.tamper = tamper

    check = "invalid.ClientData.wrong-tag"
    with server(answers_first) as address:
        result = tlsproof("probe", address, "--json", "--only", check)
    assert "sent data, and only then" in verdicts(result)[1][check]


def test_our_own_abort_is_not_the_peers_refusal(tlsproof):
    with server(instead_of_an_alert("binder", record("handshake", b""))) as address:
        result = tlsproof("probe", address, "--json", "--only", "invalid.binder")
    assert verdicts(result)[0] == set()
    assert "it was we who gave up" in result.stdout


def test_a_wrong_answer_when_no_group_is_common_is_one_failure(tlsproof):
    fault = instead_of_an_alert("no group is common", record("alert", b"\2\x0a"))
    with server(fault, groups=["X25519"]) as address:
        result = tlsproof("probe", address, "--json", "--only", "*group*", "--only", "*share.*")
    assert set(verdicts(result)[1]) == {"invalid.ClientHello.no-group"}


def test_what_builds_on_a_failure_is_skipped(tlsproof):
    with server(swaps_the_secrets_of_a_hybrid) as address:
        result = tlsproof("probe", address, "--json", "--only", f"*.{HYBRID}")
    assert set(verdicts(result)[1]) == {f"group.{HYBRID}"}
    assert {own["detail"] for own in json.loads(result.stdout)["skipped"]} == {
        f"group.{HYBRID} failed"
    }


@pytest.mark.parametrize("answer", [b"", HANDSHAKE_FAILURE], ids=["resets", "alerts"])
def test_a_server_that_starts_to_refuse_everything_cannot_be_told(tlsproof, answer):
    count = itertools.count()

    def breaks(link):
        if next(count) >= 10:
            link.wait(lambda endpoint: endpoint.can_send, answer=False)
            link.tamper = lambda _: answer
            link.flush()
            raise ConnectionResetError

    with server(breaks) as address:
        result = tlsproof("probe", address, "--json")
    assert (result.returncode, verdicts(result)) == (2, ({"full"}, {}))
    assert "valid connections now fail" in result.stderr


def test_a_client_that_misses_a_changed_ciphertext_is_caught(issuer):
    def compares_only_part(link):
        link.wait(lambda endpoint: endpoint.connected, answer=False)
        if (link.endpoint.failure or {}).get("name") == "bad_record_mac":
            group, logged = link.endpoint.negotiated["group"], link.logged()
            share = hellos.altered_ciphertext(group).spoil(logged[f"server_share.{group}"])
            secret = spec.client_secret(group, logged[f"client_ephemeral.{group}"], share)
            link.rewrite([("shared_secret", secret)])

    result = probed(client(compares_only_part), issuer, "--only", "invalid.altered-ciphertext")
    assert result.returncode == 1
    assert set(verdicts(result)[1]) == {
        f"invalid.altered-ciphertext.{g}" for g in spec.GROUPS if "KEM" in g
    }


def test_a_client_that_stops_coming_is_no_pass(issuer):
    with listening("--wait", 2, "--issuer", issuer) as (process, port):
        with socket.create_connection(("127.0.0.1", port)) as connection:
            client()(connection)
        result = finish(process)
    assert (result.returncode, verdicts(result)) == (2, ({"full"}, {}))
    assert "no client came" in result.stderr


@pytest.mark.parametrize(
    ("handle", "message"),
    [
        (lambda connection: None, "hung up"),
        (lambda connection: connection.recv(9999) and connection.recv(1), "time limit"),
        (lambda connection: connection.sendall(b"HTTP/1.1 400 \x1b[2J\r\n"), "not be a TLS server"),
        (lambda connection: connection.sendall(record("alert", b"\2\x46")), "not speak TLS 1.3"),
        (
            lambda connection: connection.sendall(200_000 * record("alert", b"\1\x5a")),
            "not be a TLS",
        ),
    ],
    ids=["hangs up", "silent", "http", "old", "endless"],
)
def test_what_is_no_tls13_server_cannot_be_told(tlsproof, handle, message):
    with serving(handle) as address:
        result = tlsproof("probe", address, "--timeout", 1)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_server_that_needs_a_certificate_says_so(tlsproof):
    with server(client_auth="required") as address:
        result = tlsproof("probe", address)
    assert result.returncode == 2
    assert "--cert" in result.stderr


def test_a_closed_port(tlsproof):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        result = tlsproof("probe", f"127.0.0.1:{ours.getsockname()[1]}")
    assert result.returncode == 2
    assert "cannot connect" in result.stderr
