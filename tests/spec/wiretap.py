"""Helpers for tests that stand between two endpoints."""

import contextlib
from functools import cache

from tlsproof._native import spec

MODES = [mode["name"] for mode in spec.modes()]
SEED = b"seed"
CLIENT_MESSAGES = ("Client", "EndOfEarlyData", "CiphertextToServer")


@cache
def _scenario(mode):
    return spec.scenario(mode, SEED)


def scenario(mode, client=(), server=(), both=()):
    """A mode's scenario, with some settings changed."""
    base = _scenario(mode)
    return {
        "client": base["client"] | dict(both) | dict(client),
        "server": base["server"] | dict(both) | dict(server),
        "actions": base["actions"],
    }


def run(mode, **changes):
    done = spec.run(scenario(mode, **changes), SEED)
    return done["client"], done["server"]


def endpoints(mode, **changes):
    configs = scenario(mode, **changes)
    return tuple(spec.Endpoint(role, configs[role], SEED) for role in ["client", "server"])


def converse(client, server):
    """Passes bytes both ways until neither end has any."""
    busy = True
    while busy:
        busy = False
        for sender, receiver in [(client, server), (server, client)]:
            if output := sender.take_output():
                busy = True
                with contextlib.suppress(spec.Aborted):
                    receiver.receive(output)


def values(endpoint, *kinds):
    return {e["name"]: e["value"] for e in endpoint.log() if not kinds or e["kind"] in kinds}


def messages(endpoint):
    """(sender, message) for each handshake message in the endpoint's log."""
    return [
        ("client" if e["name"].startswith(CLIENT_MESSAGES) else "server", e["value"])
        for e in endpoint.log()
        if e["kind"] == "message"
    ]


def record(content_type, content):
    return bytes([spec.CONTENT_TYPES[content_type], 3, 3]) + len(content).to_bytes(2) + content


def records(stream):
    while stream:
        end = 5 + int.from_bytes(stream[3:5])
        yield stream[:end]
        stream = stream[end:]
