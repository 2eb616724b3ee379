"""A mode's message chart, read from the specification's log."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof.explain.chart import Chart, Event
from tlsproof.report.schedule import SEED

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry

_LANES = {"client_record": ("Client", "Server"), "server_record": ("Server", "Client")}
_TYPES = {code: name for name, code in spec.CONTENT_TYPES.items()}


def chart_of(mode: str) -> Chart:
    """An arrow for each run of handshake records under one key, with its size."""
    log = spec.run(mode, SEED)["client"].log()
    names = {entry["value"]: entry["name"] for entry in log if entry["kind"] == "message"}
    records = (
        entry
        for entry in log
        if entry["kind"] == "record" and _type(entry) in ("handshake", "change_cipher_spec")
    )
    events = []
    for (sender, kind, key), run in groupby(
        records, key=lambda each: (each["name"], _type(each), each["inputs"].get("key"))
    ):
        own = list(run)
        content = b"".join(record["inputs"]["content"] for record in own)
        text = ", ".join(_messages(content, names)) if kind == "handshake" else "ChangeCipherSpec"
        size = sum(len(record["value"]) for record in own)
        events.append(Event(*_LANES[sender], f"{{{text}}}" if key else text, f"{size} bytes"))
    return Chart(["Client", "Server"], events)


def _type(record: "Entry") -> str:
    return _TYPES.get(record["inputs"]["content_type"][0], "")


def _messages(content: bytes, names: dict[bytes, str]) -> Iterator[str]:
    while content:
        message = next(message for message in names if content.startswith(message))
        name = names[message]
        yield name if name.endswith("Hello") else name.removeprefix("Server").removeprefix("Client")
        content = content.removeprefix(message)
