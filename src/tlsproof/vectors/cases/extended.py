"""Whole connections, right and wrong, of the extensions that have a suite to themselves."""

from collections.abc import Iterator
from dataclasses import replace

from tlsproof._scenarios.extensions import DOCUMENTS, suite_of
from tlsproof._scenarios.recording import Recording
from tlsproof._scenarios.variations import VARIATIONS, Variation
from tlsproof._wire.records import ROLES
from tlsproof.vectors.cases import acted
from tlsproof.vectors.cases.case import Case, Source


def variations_in(suite: str) -> list[Variation]:
    return [own for own in VARIATIONS.values() if suite_of(own.mode) == suite]


def whole(suite: str, own: Variation, op: str, end: str, request: dict[str, object]) -> Case:
    """Its id begins with its mode. Only a plain mode lists its steps."""
    name = f"{own.full_name}.{end}"
    case = Case(op, name, f"{own.comment}.", DOCUMENTS[suite], own.flag, request, mode=own.mode)
    return replace(case, id=name, has_steps=not own.name)


def cases(suite: str, source: Source) -> Iterator[Case]:
    yield from valid(suite, source)
    yield from acted.cases(suite, source)


def valid(suite: str, source: Source) -> Iterator[Case]:
    for own in variations_in(suite):
        seed = source.draw(own.full_name, 32)
        run = Recording(own.scenario(seed), seed)
        client, server = (whole(suite, own, f"handshake.{r}", r, run.request(r)) for r in ROLES)
        if run.ends["client"].negotiated["ech"] == "rejected":
            # The client ends a right handshake with an alert. The server's vector stops before it.
            client = replace(client, result="invalid", alerts=("ech_required",))
            events = server.input["events"]
            last = max(n for n, event in enumerate(events) if event["event"] == "receive")
            server = replace(server, input=server.input | {"events": events[:last]})
        yield from (client, server)
        if not own.name:
            yield whole(suite, own, "handshake.secrets", "secrets", run.decrypted())
