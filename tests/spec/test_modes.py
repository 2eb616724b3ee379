"""Every named mode runs, repeats, and can be followed from a recording."""

import pytest
from spec.wiretap import MODES, SEED, messages, run, scenario, values

from tlsproof._native import spec

every_mode = pytest.mark.parametrize("mode", MODES)


def standings(followed):
    return {entry["name"]: entry["standing"] for entry in followed["log"]}


@every_mode
def test_both_ends_agree_on_every_secret(mode):
    client, server = run(mode)
    assert (client.failure, server.failure) == (None, None)
    assert client.peer_has_closed
    assert server.peer_has_closed
    kinds = ["secret", "key", "transcript_hash", "authenticator", "message"]
    seen = values(client, *kinds)
    seen.pop("server_credential_signature", None)  # The server only passes it on.
    assert seen == values(server, *kinds)
    assert client.export("label", b"context", 40) == server.export("label", b"context", 40)
    assert client.take_data().startswith(b"data from the server")
    assert server.take_data().startswith(b"data from the client")
    assert bool(server.take_early_data()) == client.config["early_data"]
    assert bool(server.negotiated["peer_chain"]) == bool(client.config["identities"])
    assert bool(client.negotiated["psk"]) == bool(client.config["psks"])
    assert client.negotiated["stored_key"] == bool(client.config["stored_server_chain"])
    assert client.negotiated["retried"] == ("retry" in mode or "cookie" in mode)


@every_mode
def test_the_seed_decides_every_byte(mode):
    flights = spec.run(scenario(mode), SEED)["flights"]
    assert spec.run(mode, SEED)["flights"] == flights
    assert spec.run(scenario(mode), b"another")["flights"][0] != flights[0]


@every_mode
def test_the_logged_randomness_is_all_the_randomness(mode):
    client, _ = run(mode)
    script = [(e["name"], e["value"]) for e in client.log() if e["kind"] == "randomness"]
    again = spec.Endpoint("client", client.config, b"another seed", script)
    for sender, message in messages(client):
        if sender == "server" and not again.connected:
            again.receive_message(message)
    assert again.export("label", b"", 32) == client.export("label", b"", 32)


@every_mode
def test_follow_confirms_a_run_from_the_clients_secrets(mode):
    client, _ = run(mode)
    known = [(e["name"], e["value"]) for e in client.log() if e["kind"] == "randomness"]
    known += values(client, "secret").items()
    known += [("client_private_key", own["private_key"]) for own in client.config["identities"]]
    followed = spec.follow(messages(client), known, client.config)
    assert (followed["fault"], followed["complete"]) == (None, True)
    found = standings(followed)
    assert found["client_finished"] == found["exporter_secret"] == "confirmed"
    assert not {"contradicted", "unknown"} & set(found.values())


@every_mode
def test_follow_without_secrets_confirms_nothing(mode):
    client, _ = run(mode)
    config = {key: client.config[key] for key in ["protocol", "stored_server_chain"]}
    # Without these an inner hello, and so the transcript, is hidden.
    known = [
        item for item in values(client).items() if item[0] in ("ech_config", "ech_shared_secret")
    ]
    followed = spec.follow(messages(client), known, config)
    assert (followed["fault"], followed["complete"]) == (None, True)
    found = standings(followed)
    assert (found["server_finished"], found["exporter_secret"]) == ("assumed", "unknown")
    judged = {name for name, own in found.items() if own in ("confirmed", "contradicted")}
    assert judged == ({"ech_payload"} if known else set())


def test_follow_checks_both_finished_messages_from_a_key_log():
    client, _ = run("tls13.mutual")
    known = [item for item in values(client).items() if item[0].endswith("traffic_secret")]
    found = standings(spec.follow(messages(client), known))
    assert found["server_finished"] == found["client_finished"] == "confirmed"
    assert found["handshake_secret"] == "unknown"


def test_follow_takes_the_servers_ephemeral_secret():
    client, server = run("tls13.hybrid")
    name = "server_ephemeral.X25519MLKEM768"
    followed = spec.follow(messages(client), [(name, values(server)[name]), ("typo", b"")])
    assert standings(followed)["client_finished"] == "confirmed"
    assert followed["unused"] == ["typo"]


@pytest.mark.parametrize(
    "mode",
    [
        "tls13.mutual",
        "tls13.zero-rtt",
        "kemtls.mutual",
        "tls13.cert-with-psk",
        "tls13.extended-key-update",
        "tls13.ech-retry",
        "kemtls.quic",
    ],
)
def test_follow_notices_a_change_to_any_message(mode):
    client, _ = run(mode)
    recording, known = messages(client), list(values(client, "randomness", "secret").items())
    for index, (sender, message) in enumerate(recording):
        changed = (sender, message[:-1] + bytes([message[-1] ^ 1])) if message[4:] else None
        spoiled = [*recording[:index], *([changed] if changed else []), *recording[index + 1 :]]
        followed = spec.follow(spoiled, known, client.config)
        assert followed["fault"] or "contradicted" in standings(followed).values(), index


def test_follow_says_when_a_recording_stops_early():
    client, _ = run("tls13.server-auth")
    followed = spec.follow(messages(client)[:-1], [])
    assert (followed["fault"], followed["complete"]) == (None, False)
    assert "ClientFinished" not in standings(followed)


@pytest.mark.parametrize("name", ["handshake_secret", "server_share.X25519", "client_random"])
def test_follow_contradicts_a_wrong_known_value(name):
    client, _ = run("tls13.server-auth")
    known = values(client, "randomness") | {name: bytes(32)}
    assert standings(spec.follow(messages(client), list(known.items())))[name] == "contradicted"


@pytest.mark.parametrize(
    "mode",
    [
        "optls.semi-static",
        "optls.draft09",
        "semistatic.mutual",
        "kemtls.mutual",
        "kemtls.authkem-psk",
    ],
)
def test_every_family_resumes_with_early_data(mode):
    first = spec.run(
        scenario(mode, both={"early_data": True}) | {"actions": ["issue_ticket"]}, SEED
    )
    client, server = run(mode, **{role: first[role].next_config() for role in ["client", "server"]})
    assert client.peer_has_closed
    assert server.negotiated["psk"]["kind"] == "resumption"
    assert server.take_early_data()


def test_the_manuals_example_runs(repository):
    text = (repository / "docs/specification.md").read_text()
    names = {}
    exec(text.split("```python")[1].split("```")[0], names)
    assert names["server"].connected
