"""Extended key update, beside a schedule written out from the draft with other code."""

import hashlib
import hmac

import pytest
from cryptography.hazmat.primitives.asymmetric import x25519
from spec.wiretap import SEED, converse, endpoints, messages, run, scenario, values

from tlsproof._native import spec
from tlsproof._scenarios.variations import VARIATIONS

MODE = "tls13.extended-key-update"


def expand(secret, label, context):
    label = b"tls13 " + label
    info = b"\0\x20" + bytes([len(label)]) + label + bytes([len(context)]) + context
    return hmac.digest(secret, info + b"\1", "sha256")


def digest(data):
    return hashlib.sha256(data).digest()


def connected(mode=MODE, seed=SEED, **changes):
    configs = scenario(mode, **changes)
    client, server = (spec.Endpoint(role, configs[role], seed) for role in ["client", "server"])
    converse(client, server)
    return client, server


def late_messages(endpoint):
    names = [entry["name"] for entry in endpoint.log() if entry["kind"] == "message"]
    return names[names.index("ClientFinished") + 1 :]


def test_two_generations_are_the_drafts():
    client, server = run(MODE)
    seen, sent = values(server) | values(client), [message for _, message in messages(client)]
    main, chained = seen["main_secret"], digest(b"".join(sent[:7]))
    first = expand(main, b"exporter eku", digest(b"".join(sent[:6])))
    assert seen["generation0_exporter_secret"] == first
    for number, initiator in [(1, "client"), (2, "server")]:
        request, response, finish = sent[4 + 3 * number :][:3]
        assert (request[:5], response[:5], finish) == (b'"\0\0%\0', b'"\0\0%\1', b'"\0\0\1\2')
        private = seen[f"{initiator}_generation{number}_request_private"]
        shared = x25519.X25519PrivateKey.from_private_bytes(private).exchange(
            x25519.X25519PublicKey.from_public_bytes(response[-32:])
        )
        chained = digest(chained + request + response)
        main = hmac.digest(expand(main, b"derived", digest(b"")), shared, "sha256")
        for role in ["client", "server"]:
            secret = expand(main, role[0].encode() + b" ap traffic", chained)
            assert seen[f"{role}_generation{number}_traffic_secret"] == secret
        exported = spec.export("SHA-256", expand(main, b"exp master", chained), "label", b"", 32)
        assert client.export_generation(number, "label", b"", 32) == exported
    exports = {server.export_generation(number, "label", b"", 32) for number in range(3)}
    assert len(exports | {server.export("label", b"", 32)}) == 4


def test_all_three_messages_travel_under_the_old_keys():
    client, _ = run(MODE)
    seen = values(client)
    records = [e["inputs"] for e in client.log() if e["kind"] == "record"]
    keys = [record["key"] for record in records if record["content"][:1] == b'"']
    stems = ["client_application", "server_application", "client_application"]
    stems += ["server_generation1", "client_generation1", "server_generation1"]
    assert keys == [seen[f"{stem}_traffic_key"] for stem in stems]


def test_of_two_crossing_requests_the_higher_share_is_answered():
    winners = set()
    for seed in range(6):
        client, server = ends = connected(seed=bytes([seed]))
        for end in ends:
            end.start_extended_update()
        converse(client, server)
        seen = values(client)
        winner = max(["Client", "Server"], key=lambda role: seen[f"{role}KeyUpdateRequest"])
        assert late_messages(client)[-1] == f"{winner}KeyUpdateFinish"
        assert client.generation == server.generation == 1
        assert len({end.export_generation(1, "label", b"", 32) for end in ends}) == 1
        winners.add(winner)
    assert len(winners) == 2


def authenticating():
    configs = VARIATIONS[f"{MODE}.post-handshake"].scenario(SEED)
    return connected(client=configs["client"], server=configs["server"])


def test_later_authentication_covers_the_generations_hash():
    client, server = authenticating()
    client.start_extended_update()
    converse(client, server)
    server.request_certificate()
    converse(client, server)
    seen = values(server)
    names = ["CertificateRequest", "ClientCertificate", "ClientCertificateVerify"]
    covered = seen["generation1_transcript_hash"] + b"".join(seen[name] for name in names)
    key = expand(seen["client_generation1_traffic_secret"], b"finished", b"")
    assert seen["ClientFinished"][4:] == hmac.digest(key, digest(covered), "sha256")
    assert server.negotiated["peer_chain"]


def test_a_request_that_crosses_authentication_waits_for_it():
    client, server = authenticating()
    client.start_extended_update()
    server.request_certificate()
    converse(client, server)
    assert late_messages(server)[-3:] == [
        *("ClientFinished", "ServerKeyUpdateResponse", "ClientKeyUpdateFinish")
    ]
    assert client.generation == server.generation == 1
    assert server.negotiated["peer_chain"]
    for end in (client, server):
        followed = spec.follow(messages(end), list(values(client, "randomness").items()))
        assert followed["fault"] is None
        assert all(entry["standing"] != "contradicted" for entry in followed["log"])


def test_a_server_may_not_ask_for_a_certificate_within_its_update():
    client, server = authenticating()
    asking = server.copy()
    asking.request_certificate()
    server.start_extended_update()
    with pytest.raises(spec.Rejected, match="in progress"):
        server.request_certificate()
    client.receive(server.take_output())
    with pytest.raises(spec.Aborted, match="within its own extended key update"):
        client.receive_message(values(asking)["CertificateRequest"])


def test_what_an_end_may_not_do_is_refused_harmlessly():
    client, server = connected()
    client.start_extended_update()
    for call, reason in [
        (client.start_extended_update, "in progress"),
        (lambda: server.update_keys(False), "replaces KeyUpdate"),
        (server.issue_ticket, "no tickets"),
        (lambda: client.export_generation(1, "label", b"", 32), "no such generation"),
        (endpoints(MODE)[0].start_extended_update, "not complete"),
        (connected("tls13.server-auth")[0].start_extended_update, "not negotiated"),
    ]:
        with pytest.raises(spec.Rejected, match=reason):
            call()
    converse(client, server)
    assert client.generation == server.generation == 1


@pytest.mark.parametrize("role", ["client", "server"])
def test_an_end_with_the_flag_uses_no_ticket(role):
    client, server = run("tls13.resumption-dhe", **{role: {"extended_key_update": True}})
    assert (client.failure, server.negotiated["psk"]) == (None, None)


def test_a_client_with_the_flag_keeps_no_ticket():
    client, _ = run("tls13.ticket", client={"extended_key_update": True})
    assert "NewSessionTicket" in values(client)
    assert client.next_config()["psks"] == []


def test_without_a_group_it_is_not_negotiated():
    client, server = run("tls13.psk", both={"extended_key_update": True})
    assert (client.failure, client.generation, server.generation) == (None, None, None)
