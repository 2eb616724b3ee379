"""Captures of certificates with a PSK, extended key update, ECH and QUIC."""

import shutil
import subprocess
from functools import cache

import pytest

from tlsproof._captures import keylog, pcapng
from tlsproof._native import spec
from tlsproof._scenarios.extensions import suite_of
from tlsproof._scenarios.quic_faults import departures
from tlsproof._scenarios.variations import VARIATIONS
from tlsproof._wire import ech_files
from tlsproof._wire.datagrams import datagrams_in
from tlsproof._wire.hellos import flip_last_bit
from tlsproof.errors import CannotTell, Status
from tlsproof.trace.check import check, read
from tlsproof.vectors import export, files

SEED = b"seed"
NAMES = [name for name, own in VARIATIONS.items() if suite_of(own.mode)]


@cache
def recorded(name):
    """What was sent, its key log, and the two configurations."""
    configs = VARIATIONS[name].scenario(SEED)
    done = spec.run(configs, SEED)
    sent = [(own["sender"], own["bytes"]) for own in done["flights"]]
    if "quic" in name:
        sent = [(sender, own) for sender, stream in sent for own in datagrams_in(stream)]
    return sent, key_log_of(done["client"]), configs


def key_log_of(endpoint):
    return keylog.write({entry["name"]: entry["value"] for entry in reversed(endpoint.log())})


def without(key_log, start):
    return "".join(line for line in key_log.splitlines(True) if not line.startswith(start))


@pytest.fixture
def trace(tmp_path):
    def run(name, sent=None, key_log=None, **config):
        honest, keys, configs = recorded(name)
        own = {key: configs["client"][key] for key in ("protocol", "stored_server_chain")}
        exchange = pcapng.Exchange(sent or honest, spec.DEFAULT_NOW_MS, is_udp="quic" in name)
        capture = pcapng.write_all([exchange], keys if key_log is None else key_log)
        (tmp_path / "capture").write_bytes(capture)
        [outcome] = map(check, read(tmp_path / "capture", [], own | config))
        return outcome

    return run


@pytest.mark.parametrize("name", NAMES)
def test_every_variation_passes_with_its_key_log(trace, name):
    outcome = trace(name)
    assert outcome.status == Status.AS_EXPECTED, (outcome.gap, outcome.checks)
    passed = {own.name for own in outcome.checks}
    assert "records" in passed
    assert ("client_finished" in passed) == name.startswith("tls13")


def test_the_ech_key_stands_in_for_the_ech_lines(trace, tlsproof, tmp_path):
    _, keys, configs = recorded("tls13.ech-retry")
    outcome = trace("tls13.ech-retry", key_log=without(keys, "ECH_"))
    assert (outcome.status, "--ech-key" in outcome.gap) == (Status.CANNOT_TELL, True)
    (tmp_path / "ech.pem").write_text(ech_files.key_file(configs["server"]["ech_keys"][0]))
    done = tlsproof("trace", tmp_path / "capture", "--ech-key", tmp_path / "ech.pem")
    assert done.returncode == 0, done.stderr
    assert "ok    client_finished" in done.stdout


def test_a_wrong_ech_secret_is_named(trace):
    _, keys, _ = recorded("tls13.ech")
    secret = keys.splitlines()[0].split()[2]
    outcome = trace("tls13.ech", key_log=keys.replace(secret, secret[::-1]))
    assert outcome.status == Status.DISAGREEMENT
    assert "under the ECH secret given" in outcome.checks[0].detail


def test_an_update_whose_secrets_are_not_logged_is_a_gap(trace):
    name = "tls13.extended-key-update"
    outcome = trace(name, key_log=without(recorded(name)[1], "CLIENT_TRAFFIC_SECRET_2"))
    assert outcome.status == Status.CANNOT_TELL
    assert "CLIENT_TRAFFIC_SECRET_2" in outcome.gap


def test_an_update_under_the_wrong_generations_key_is_wrong(trace):
    name = "tls13.extended-key-update"
    sent, keys, configs = recorded(name)
    log = spec.run(configs, SEED)["client"].log()
    seen = {entry["name"]: entry["value"] for entry in log}
    finish = seen["ClientKeyUpdateFinish"]
    honest = next(e["value"] for e in log if e["inputs"].get("content") == finish)
    secret = seen["client_generation1_traffic_secret"]
    early = spec.seal_record("TLS_AES_128_GCM_SHA256", secret, 0, finish + b"\x16")
    last = next(n for n, (_, own) in enumerate(sent) if honest in own)
    outcome = trace(name, [*sent[:last], ("client", early)], keys)
    assert outcome.status == Status.DISAGREEMENT


WRONG = [own for own in departures() if own.error and own.message and own.sender == "server"]
WRONG += [own for own in departures() if own.name in ("reserved-bit", "handshake-done")]
WRONG += [own for own in departures() if own.error and own.message == "ClientHello"]
# A capture does not show the earlier limits, nor whether a server needs ALPN to name a protocol.
WRONG = [own for own in WRONG if not own.id.endswith(("lower-limit", "Hello.no-protocol"))]


@pytest.mark.parametrize("departure", WRONG, ids=lambda own: own.id)
def test_a_fault_in_quic_is_found(trace, departure):
    done = departure.run(SEED)
    outcome = trace(departure.mode, done.datagrams, key_log_of(done.ends["client"]))
    assert outcome.status == Status.DISAGREEMENT, outcome.gap


def test_quic_packets_may_be_captured_out_of_order_and_twice(trace):
    sent, _, _ = recorded("kemtls.quic")
    assert trace("kemtls.quic", [*sent[:2], *sent[:1:-1], *sent]).status == Status.AS_EXPECTED


@pytest.mark.parametrize("index", range(2, 6))
def test_a_lost_or_damaged_quic_datagram_is_no_pass(trace, index):
    sent, _, _ = recorded("kemtls.quic")
    damaged = (sent[index][0], flip_last_bit(sent[index][1]))
    for instead in ([], [damaged]):
        outcome = trace("kemtls.quic", [*sent[:index], *instead, *sent[index + 1 :]])
        assert outcome.status == Status.CANNOT_TELL


def test_a_quic_secret_that_is_missing_or_wrong_is_named(trace):
    _, keys, _ = recorded("tls13.quic")
    label = "SERVER_HANDSHAKE_TRAFFIC_SECRET"
    assert label in trace("tls13.quic", key_log=without(keys, label)).gap
    secret = next(line for line in keys.splitlines() if line.startswith(label)).split()[2]
    outcome = trace("tls13.quic", key_log=keys.replace(secret, secret[::-1]))
    assert "decrypt under none of its keys" in outcome.checks[-1].detail


@pytest.mark.parametrize("content", ["", "AAAA", "-----BEGIN ECHCONFIG-----\n", "not base64!"])
def test_a_file_without_ech_configurations_is_refused(tmp_path, content):
    (tmp_path / "file").write_text(content)
    with pytest.raises(CannotTell, match="file: "):
        ech_files.read_configs(tmp_path / "file")


@cache
def suites():
    return files.load(
        files.shipped_folder(), ["cert_with_psk", "extended_key_update", "ech", "quic", "combiners"]
    )


@pytest.mark.parametrize("mode", [own["name"] for own in spec.modes() if suite_of(own["name"])])
def test_an_exported_vector_passes(tmp_path, mode):
    handshake = export.find(suites(), mode)
    assert "client_application_traffic_secret" in export.text(handshake)
    (tmp_path / "json").write_text(export.recording(handshake))
    (tmp_path / "capture").write_bytes(export.capture(handshake))
    config = {key: handshake.config[key] for key in ("protocol", "stored_server_chain")}
    for name in ("json", "capture"):
        [outcome] = map(check, read(tmp_path / name, [], config))
        assert outcome.status == Status.AS_EXPECTED, (name, outcome.gap)


@pytest.mark.skipif(not shutil.which("tshark"), reason="tshark is not installed")
def test_tshark_decrypts_our_quic(tmp_path):
    (tmp_path / "capture").write_bytes(export.capture(export.find(suites(), "tls13.quic-zero-rtt")))
    command = ["tshark", "-r", tmp_path / "capture", "-T", "fields", "-e", "quic.dg"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    for data in (b"early data from the client", b"data from the server"):
        assert data.hex() in shown
