"""The five traces of RFC 8448, every value, in both roles.

Each endpoint is given only what the RFC leaves free: its randomness, and the messages whose
extensions or signatures are the author's. It must produce every record byte for byte.
"""

import json

import pytest

from tlsproof._native import spec

TRACES = [
    "simple-1rtt",
    "resumed-0rtt",
    "hello-retry-request",
    "client-authentication",
    "compatibility-mode",
]
AUTHORS_OWN = {"ClientHello", "EncryptedExtensions", "CertificateRequest"}


@pytest.fixture(scope="module")
def traces(conformance):
    data = json.loads((conformance / "tls13-traces/traces.json").read_text())
    return {
        trace["name"]: [
            (s["actor"], s["step"], {f["name"]: bytes.fromhex(f["hex"]) for f in s["fields"]})
            for s in trace["steps"]
            if s.get("fields")
        ]
        for trace in data["traces"]
    }


def messages_of(steps):
    for actor, step, fields in steps:
        rest = fields["payload"] if step == "send handshake record" else b""
        while rest:
            end = 4 + int.from_bytes(rest[1:4])
            yield actor, rest[:end]
            rest = rest[end:]


def ephemerals_of(steps, role):
    return [
        (f"{role}_ephemeral.{step.split()[3].upper()}", fields["private key"])
        for actor, step, fields in steps
        if actor == role and "private key" in fields
    ]


def free_choices(role, message):
    name = spec.message_name(role, message)
    if name in AUTHORS_OWN or name.endswith("CertificateVerify"):
        yield name, message
    elif name == "ServerHello":
        yield "server_random", spec.decode(name, message)["random"]
    elif name == "HelloRetryRequest":
        cookie = spec.decode("ServerHello", message)["extensions"][1]["extension_data"]
        yield "cookie", spec.decode("Cookie", cookie)["cookie"]
    elif name == "NewSessionTicket":
        ticket = spec.decode(name, message)
        yield "ticket_age_add", ticket["ticket_age_add"].to_bytes(4)
        yield "ticket", ticket["ticket"]


def identities(role, messages):
    sent = {spec.message_name(role, message): message for message in messages}
    if f"{role.title()}Certificate" not in sent:
        return []
    entries = spec.decode("Certificate", sent[f"{role.title()}Certificate"])["certificate_list"]
    code = spec.decode("CertificateVerify", sent[f"{role.title()}CertificateVerify"])["algorithm"]
    scheme = next(name for name, own in spec.SCHEMES.items() if own == code)
    chain = [entry["cert_data"] for entry in entries]
    unused = {"private_key": b"", "credential": None, "signed_share": None}
    return [{"chain": chain, "scheme": scheme, **unused}]


def endpoint(traces, name, role):
    steps = traces[name]
    messages = [message for actor, message in messages_of(steps) if actor == role]
    script = [choice for message in messages for choice in free_choices(role, message)]
    config = {
        "suites": ["TLS_AES_128_GCM_SHA256"],
        "groups": ["X25519"],
        "identities": identities(role, messages),
        "trust_any_certificate": True,
        "server_name": "server",
        "early_data": True,
        "max_early_data": 1024,
        "ticket_lifetime": 30,
    }
    if name == "resumed-0rtt":
        config = play(traces, "simple-1rtt", role).next_config()
    elif name == "hello-retry-request" and role == "server":
        config |= {"groups": ["P-256"], "cookie": True}
    elif name == "client-authentication":
        config["client_auth"] = "required"
    return spec.Endpoint(role, config, b"", script + ephemerals_of(steps, role))


def play(traces, name, role):
    """Runs one endpoint against the records of the other."""
    own, sent, data = endpoint(traces, name, role), b"", b""
    for actor, step, fields in traces[name]:
        if actor != role and "complete record" in fields:
            own.receive(fields["complete record"])
            data += fields["payload"] if "application_data" in step else b""
        elif actor == role:
            sent += fields.get("complete record", b"")
            if "NewSessionTicket" in step:
                own.issue_ticket()
            elif "send application_data" in step:
                own.send(fields["payload"])
            elif "send alert" in step:
                own.close()
    assert own.take_output() == sent
    assert own.take_early_data() + own.take_data() == data
    assert own.connected
    assert own.peer_has_closed
    return own


def expectations(actor, step, fields, role):
    """(value, inputs) for each log entry that a step of the RFC stands for."""
    left = dict(fields)
    if "private key" in left:
        private = left.pop("private key")
        yield left.pop("public key"), {"private": private} if actor == role else {}
    if "IKM" in left:
        yield left.pop("secret"), {"salt": left.pop("salt") or bytes(32), "ikm": left.pop("IKM")}
    if "ClientHello prefix" in left:
        yield left.pop("binder hash"), {"messages": left.pop("ClientHello prefix")}
    if "finished" in left:
        yield left.pop("finished"), {"key": left["expanded"]}
    if "info" in left:
        inputs = {"secret": left.pop("PRK"), "context": left.pop("hash"), "info": left.pop("info")}
        yield left.pop("expanded"), inputs
    if "key info" in left:
        secret = left.pop("PRK")
        for part in ["key", "iv"]:
            yield left.pop(f"{part} expanded"), {"secret": secret, "info": left.pop(f"{part} info")}
    if "complete record" in left:
        yield left.pop("complete record"), {"content": left.pop("payload")}
    if step.startswith("construct"):
        _, message = left.popitem()
        # The resumed trace prints its hello only up to the binders, and checks that part above.
        if len(message) == 4 + int.from_bytes(message[1:4]):
            yield message, {}
    assert not left


@pytest.mark.parametrize("role", ["client", "server"])
@pytest.mark.parametrize("name", TRACES)
def test_every_value(traces, name, role):
    log = play(traces, name, role).log()
    for actor, step, fields in traces[name]:
        if (name, role, step) == (
            "hello-retry-request",
            "server",
            "create an ephemeral x25519 key pair",
        ):
            continue  # The server never uses this share.
        for value, inputs in expectations(actor, step, fields, role):
            found = [
                e for e in log if e["value"] == value and inputs.items() <= e["inputs"].items()
            ]
            assert found, step


@pytest.mark.parametrize("name", TRACES)
def test_follow_confirms_the_trace(traces, name):
    psks = play(traces, "simple-1rtt", "client").next_config()["psks"]
    known = ephemerals_of(traces[name], "client")
    followed = spec.follow(list(messages_of(traces[name])), known, {"psks": psks})
    assert (followed["fault"], followed["complete"], followed["unused"]) == (None, True, [])
    standings = {entry["name"]: entry["standing"] for entry in followed["log"]}
    assert standings["server_finished"] == standings["client_finished"] == "confirmed"
    standings.pop("client_private_key", None)  # The RFC does not give it.
    assert not {"contradicted", "unknown"} & set(standings.values())
