"""Captures and key logs as people have them."""

import json
import os
import subprocess
import sys

import pytest
from recorded_handshakes import NOW, as_pcap, frames_of, handshake, wire

from tlsproof._captures import keylog, pcapng, tcp
from tlsproof._native import spec
from tlsproof._wire.pem import to_pem
from tlsproof.errors import CannotTell, Status
from tlsproof.trace.check import check, read
from tlsproof.trace.sources import recordings
from tlsproof.vectors import export

KEYS = export.key_log(handshake())
ENDLESS = """
import sys
from tlsproof import spec
from tlsproof._captures import pcapng
from tlsproof._captures.keylog import write
configs = spec.scenario("tls13.server-auth", b"")
client, server = (spec.Endpoint(role, configs[role], b"") for role in ("client", "server"))
sent = []
while not server.connected:
    for role, sender, receiver in (("client", client, server), ("server", server, client)):
        sent.append((role, sender.take_output()))
        receiver.receive(sent[-1][1])
values = {entry["name"]: entry["value"] for entry in client.log()}
secret, suite = values["server_application_traffic_secret"], client.negotiated["suite"]
def download():
    yield from sent
    for number in range(int(sys.argv[1])):
        yield "server", spec.seal_record(suite, secret, number, bytes(16384) + b"\\x17")
sys.stdout.buffer.write(pcapng.write([], write(values), 0))
sys.stdout.buffer.writelines(pcapng._packets(pcapng.Exchange(download(), 0), 1))
"""


@pytest.fixture
def outcomes(tmp_path):
    def run(content, key_log="", protocol="tls13"):
        (tmp_path / "file").write_bytes(content)
        (tmp_path / "keys").write_bytes(key_log.encode("latin-1"))
        return [
            check(own)
            for own in read(tmp_path / "file", [tmp_path / "keys"], {"protocol": protocol})
        ]

    return run


def statuses(found):
    return [outcome.status for outcome in found]


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("p384-key-exchange", 0),
        ("rsa-pss-sha384", 0),
        ("gnutls-retry-resumption", 0),
        ("after-http-connect", 0),
        ("directions-crossed", 0),
        ("lost-segment", 2),
    ],
)
def test_recorded_captures(conformance, name, status):
    path = conformance.parent / "captures" / f"{name}.pcap"
    if not path.exists():
        pytest.skip(f"there is no {path}")
    found = [check(own) for own in read(path, [path.with_suffix(".keys")], {"protocol": "tls13"})]
    assert set(statuses(found)) == {status}
    assert not status or "gap" in found[0].gap


def test_a_handshake_may_begin_anywhere_in_a_stream(outcomes):
    before = [
        ("server", b"220 ready \x16\3\r\n"),
        ("client", 3000 * b"STARTTLS\r\n"),
        ("server", b"220 go\r\n"),
    ]
    first, *rest = wire()
    joined = ("client", b"PROXY TCP4\r\n" + first[1][:3])
    content = pcapng.write([*before, joined, ("client", first[1][3:]), *rest], KEYS, NOW)
    assert statuses(outcomes(content)) == [Status.AS_EXPECTED]


@pytest.mark.parametrize(
    "name", ["tls13.mutual", "tls13.retry", "tls13.zero-rtt.cookie", "kemtls.mutual"]
)
def test_any_two_segments_may_be_captured_in_the_other_order(outcomes, name):
    own = handshake(name)
    frames = frames_of(own)
    for at in range(3, len(frames) - 1):
        crossed = [*frames[:at], frames[at + 1], frames[at], *frames[at + 2 :]]
        [outcome] = outcomes(as_pcap(crossed), export.key_log(own), own.config["protocol"])
        assert outcome.status == Status.AS_EXPECTED, (at, outcome.gap, outcome.checks[-2:])


def test_no_lost_segment_is_silent_or_blamed_on_a_peer(outcomes):
    frames = frames_of(handshake())
    # Nothing follows the last two, so nothing shows their loss.
    for at in range(4, len(frames) - 2):
        [outcome] = outcomes(as_pcap(frames[:at] + frames[at + 1 :]), KEYS)
        assert (outcome.status, "has a gap" in outcome.gap) == (Status.CANNOT_TELL, True), at


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("EXPORTER_SECRET {} " + 64 * "1", "another EXPORTER_SECRET"),
        ("EXPORTER_SECRET {} z\xff", "not hex"),
        ("EXPORTER_SECRET {} " + 60 * "1", "30 bytes"),
        ("EXPORTER_SECRET {}", "expected a label"),
    ],
)
def test_a_bad_line_spoils_only_its_own_connection(outcomes, line, cause):
    exchanges = [pcapng.Exchange(wire(name), NOW) for name in ("tls13.mutual", "tls13.hybrid")]
    keys = (
        KEYS
        + line.format(KEYS.split()[1])
        + "\nnoise\n"
        + export.key_log(handshake("tls13.hybrid"))
    )
    found = outcomes(pcapng.write_all(exchanges, ""), keys)
    assert statuses(found) == [Status.CANNOT_TELL, Status.AS_EXPECTED]
    assert "keys: line 6: " in found[0].gap
    assert cause in found[0].gap


def test_a_half_written_last_line_spoils_nothing():
    keys = export.key_log(handshake("tls13.server-auth.sha384"))
    *whole, last = keys.splitlines(keepends=True)
    expected = keylog.KeyLog()
    expected.read(whole, "keys")
    for end in range(len(last) - 1):
        log = keylog.KeyLog()
        log.read([*whole, last[:end]], "keys")
        assert log == expected, end


def test_a_finished_that_cannot_be_checked_is_named_and_a_private_key_checks_it(tlsproof, tmp_path):
    own = handshake("kemtls.server-auth")
    logged = {entry["name"]: entry["value"] for entry in own.logs["server"]}
    keys = export.key_log(own).replace("_AUTH_", "_AUTHENTICATED_")
    (tmp_path / "keys").write_text(keys)
    (tmp_path / "capture").write_bytes(pcapng.write(wire("kemtls.server-auth"), "", NOW))
    with (tmp_path / "capture").open("rb") as piped:
        done = tlsproof(
            "trace", "-", "--protocol", "kemtls", "--keylog", tmp_path / "keys", stdin=piped
        )
    assert (done.returncode, "the server's Finished was not checked" in done.stdout) == (0, True)

    content = json.loads(export.recording(own)) | {
        "known": {"shared_secret": logged["shared_secret"].hex()}
    }
    for private, status in ((logged["server_private_key"], 0), (bytes(64), 2)):
        (tmp_path / "key").write_text(to_pem("PRIVATE KEY", [spec.to_pkcs8("ML-KEM-768", private)]))
        done = tlsproof("trace", "-", "--key", tmp_path / "key", input=json.dumps(content))
        assert (done.returncode, "ok    server_finished" in done.stdout) == (status, not status)


@pytest.mark.parametrize(
    "name", ["kemtls.authkem", "kemtls.pdk", "semistatic.mixed", "optls.semi-static"]
)
def test_the_servers_own_secrets_are_enough(outcomes, name):
    own = handshake(name)
    known = {
        e["name"]: e["value"].hex()
        for e in own.logs["server"]
        if e["name"].startswith(("server_private", "server_ephemeral"))
    }
    [outcome] = outcomes(json.dumps(json.loads(export.recording(own)) | {"known": known}).encode())
    assert {"client_finished", "server_finished"} <= {
        step.name for step in outcome.checks if step.ok
    }


def test_an_outside_authkem_handshake_is_a_known_answer(conformance, outcomes):
    content = json.loads((conformance / "authkem/rustls-authkem.json").read_text())
    [outcome] = outcomes(json.dumps(content).encode())
    given = {"shared_secret", "server_hpke_shared_secret"}
    assert outcome.status == Status.AS_EXPECTED
    assert {step.name for step in outcome.checks} >= content["known"].keys() - given | {
        "client_finished",
        "server_finished",
    }
    for name in given:
        wrong = content | {"known": content["known"] | {name: 64 * "0"}}
        assert statuses(outcomes(json.dumps(wrong).encode())) == [Status.DISAGREEMENT]


def _never_closed(count, held_back=0):
    """Connections without a FIN, one after another. The first one's last packets may come last."""
    first, *others = (list(pcapng._packets(pcapng.Exchange(wire(), NOW), n)) for n in range(count))
    cut = len(first) - held_back
    packets = [*first[:cut], *(packet for own in others for packet in own), *first[cut:]]
    return pcapng.write_all([], KEYS) + b"".join(packets)


def test_connections_that_never_close_are_not_all_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(tcp, "_MOST_TLS_CONNECTIONS", 2)
    heard, add = [], tcp.Reassembly.add
    monkeypatch.setattr(tcp.Reassembly, "add", lambda *given: heard.append(add(*given)))
    (tmp_path / "file").write_bytes(_never_closed(6))
    found = [
        (len(heard), check(own).status)
        for own in recordings(tmp_path / "file", [], {"protocol": "tls13"}, {})
    ]
    assert [status for _, status in found] == 6 * [Status.AS_EXPECTED]
    assert found[0][0] < len(heard) / 2


def test_data_after_a_connection_was_closed_as_idle_is_not_silent(outcomes, monkeypatch):
    assert statuses(outcomes(_never_closed(4, held_back=1))) == 4 * [Status.AS_EXPECTED]
    monkeypatch.setattr(tcp, "_MOST_TLS_CONNECTIONS", 2)
    with pytest.raises(CannotTell, match="1 of the longest idle went on unread"):
        outcomes(_never_closed(4, held_back=1))


@pytest.mark.slow
def test_a_large_capture_is_streamed(tmp_path):
    records = 16_000
    with (tmp_path / "large").open("wb") as file:
        subprocess.run([sys.executable, "-c", ENDLESS, str(records)], stdout=file, check=True)
    with subprocess.Popen(
        [sys.executable, "-m", "tlsproof", "trace", tmp_path / "large"],
        stdout=subprocess.PIPE,
        text=True,
    ) as run:
        output = run.stdout.read()
        kilobytes = os.wait4(run.pid, 0)[2].ru_maxrss
    assert f"ok    records: {records + 2} decrypted" in output
    assert kilobytes < 200_000 < (tmp_path / "large").stat().st_size / 1000
