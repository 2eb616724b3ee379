"""A mode's key schedule, read from the log of the specification's run."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tlsproof._native import spec

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry


@dataclass(frozen=True)
class Node:
    name: str
    made_from: str
    children: list["Node"]


def schedule_of(mode: str) -> list[Node]:
    """A tree for each HKDF-Extract, of what is expanded from it. Record keys are left out."""
    log = spec.run(mode, b"report")["client"].log()
    sources = {entry["value"]: entry for entry in reversed(log) if entry["kind"] != "record"}
    entries = [
        entry
        for entry in reversed(sources.values())
        if entry["operation"] and not entry["name"].endswith(("_traffic_key", "_traffic_iv"))
    ]
    entries.sort(key=log.index)

    def name(value: bytes) -> str:
        return _words(sources[value]["name"]) if value in sources and any(value) else "0"

    def node(entry: "Entry") -> Node:
        inputs = entry["inputs"]
        if "salt" in inputs:
            made_from = f"Extract(salt: {name(inputs['salt'])}; input: {name(inputs['ikm'])})"
        elif "label" in inputs:
            covered = sources.get(inputs["context"]) if inputs["context"] else None
            through = f", through {covered['name'].partition('.')[2]}" if covered else ""
            made_from = f'"{inputs["label"].decode()}"{through}'
        else:
            made_from = "cut from the block"
        children = [node(e) for e in entries if e["inputs"].get("secret") == entry["value"]]
        return Node(_words(entry["name"]), made_from, children)

    return [node(entry) for entry in entries if entry["operation"] == "HKDF-Extract"]


def _words(name: str) -> str:
    return name.replace("_", " ")
