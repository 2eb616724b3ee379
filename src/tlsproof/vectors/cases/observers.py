"""Decrypted handshakes as an observer has them: with other secrets known, or with a fault."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tlsproof._scenarios.recording import Recording
from tlsproof._scenarios.spoil import DECRYPT, FULL, UNEXPECTED
from tlsproof._scenarios.variations import VARIATIONS
from tlsproof._wire.hellos import flip_last_bit
from tlsproof.vectors.cases.case import Case, Source

_OP = "handshake.secrets"


def _run(source: Source, mode: str) -> Recording:
    seed = source.draw(f"observed {mode}", 32)
    return Recording(VARIATIONS[mode].scenario(seed), seed)


def valid(source: Source) -> Iterator[Case]:
    for mode, role, name in [
        ("tls13.hybrid", "server", "server_ephemeral.X25519MLKEM768"),
        ("tls13.resumption", "client", "early_secret"),
        ("tls13.mutual", "client", "handshake_secret"),
    ]:
        run = _run(source, mode)
        view, known = run.decrypted(), [{"name": name, "value": run.logged(role, name)["value"]}]
        inputs = view | {"config": view["config"] | {"psks": []}, "known": known}
        head = (f"{mode}.from-{name.partition('.')[0]}".replace("_", "-"), f"Only {name} is known.")
        yield Case(_OP, *head, "RFC 8446, section 7.1", "Handshake", inputs)


def invalid(source: Source) -> Iterator[Case]:
    run = _run(source, FULL)
    view = run.decrypted()
    hello, *server, finished = view["messages"]

    def case(name: str, comment: str, section: str, alerts: str, messages: list[Any]) -> Case:
        head = (_OP, f"observed.{name}", comment, f"RFC 8446, section {section}", "BadMessage")
        honest = Case(*head, view | {"messages": messages})
        return replace(honest, result="invalid", alerts=tuple(alerts.split()))

    def flipped(sent: dict[str, Any]) -> dict[str, Any]:
        return sent | {"message": flip_last_bit(sent["message"])}

    *start, verify, last = server
    forged = [hello, *start, flipped(verify)]
    for sender in ("server", "client"):
        message = run.finished_after(sender, [sent["message"] for sent in forged])
        forged.append({"sender": sender, "message": message})
    yield case("signature", "The signature is wrong.", "4.4.3", DECRYPT, forged)
    yield case(
        "finished",
        "The client's Finished is wrong.",
        "4.4.4",
        "",
        [hello, *server, flipped(finished)],
    )
    yield case("no-hello", "The server speaks first.", "4", UNEXPECTED, [*server, finished])
    yield case(
        "early-finished",
        "The client finishes first.",
        "4",
        UNEXPECTED,
        [hello, *start, finished, verify, last],
    )
