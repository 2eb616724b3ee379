"""Turns what the specification finds into checks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from tlsproof._diagnosis.steps import Steps
from tlsproof._diagnosis.wording import describe, difference, inputs_of
from tlsproof._native import spec
from tlsproof.errors import Status
from tlsproof.operations import Fields
from tlsproof.operations.handshakes import numbered
from tlsproof.trace.limits import ECH_ADVICE, beyond_the_specification, has_unopened_ech
from tlsproof.trace.recording import Recording
from tlsproof.trace.sources import SIZE_LIMIT, recordings

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Entry

__all__ = ["SIZE_LIMIT", "Check", "Outcome", "check", "read"]


@dataclass
class Check:
    name: str
    ok: bool
    detail: str = ""
    inputs: Fields = field(default_factory=dict)
    expected: str | None = None
    actual: str | None = None


@dataclass
class Outcome:
    name: str
    checks: list[Check]
    unchecked: list[str]
    """Values that rest on a secret that was not given."""
    unused: list[str]
    gap: str | None
    warnings: list[str] = field(default_factory=list)
    """What a pass does not cover, though one might think so."""

    @property
    def status(self) -> Status:
        if not all(check.ok for check in self.checks):
            return Status.DISAGREEMENT
        return Status.CANNOT_TELL if self.gap else Status.AS_EXPECTED


def read(path: Path, key_logs: Sequence[Path], config: Config) -> list[Recording]:
    return list(recordings(path, key_logs, config, {}))


def _wrong(name: str, entry: Entry, log: list[Entry]) -> Check:
    right, recorded = entry["value"], entry["recorded"] or b""
    detail = f"{name} {difference(right, recorded)}"
    shown = [e["value"] for e in log if e["standing"] in ("confirmed", "assumed")]
    if mistake := Steps(log, shown).mistake(entry, recorded):
        detail = f"{describe(mistake)}: {detail}"
    return Check(name, False, detail, inputs_of(entry), right.hex(), recorded.hex())


def check(recording: Recording) -> Outcome:
    followed = recording.follow()
    log, fault = followed["log"], followed["fault"]
    checks, unchecked = [], []
    for name, entry in numbered(log).items():
        if entry["standing"] == "contradicted":
            checks.append(_wrong(name, entry, log))
        elif entry["standing"] == "confirmed":
            checks.append(Check(name, True))
        elif entry["standing"] in ("unknown", "assumed") and entry["operation"]:
            unchecked.append(name)
        # A signature is logged before it is verified, so a fault may be its own.
        elif entry["kind"] == "authenticator" and "public_key" in entry["inputs"] and not fault:
            checks.append(Check(name, True))
    dialect = recording.config.get("dialect", {})
    messages = [(sender, spec.off_wire(message, dialect)) for sender, message in recording.messages]
    limit = beyond_the_specification(messages, fault) if fault else None
    if fault and not limit:
        last = next((e["name"] for e in reversed(log) if e["kind"] == "message"), "the start")
        if unknown := [
            own[0] for sender, own in messages if spec.message_name(sender, own) == "UnknownMessage"
        ]:
            last = f"a message of type {unknown[0]}"
        checks.append(Check("handshake", False, f"at {last}: {fault['reason']} ({fault['name']})"))
    if recording.fault and not limit:
        checks.append(Check("records", False, recording.fault))
    elif recording.records:
        checks.append(Check("records", True, f"{recording.records} decrypted"))
    gap = limit or recording.gap
    wrong = [own for own in checks if not own.ok]
    # A key log has an accepted connection under the inner random, so one that is found was not.
    if wrong and not recording.is_in_key_log and has_unopened_ech(recording):
        checks, gap = [], f"{wrong[0].name} is wrong for the outer hello; {ECH_ADVICE}"
    if not gap and not followed["complete"]:
        gap = "the recording ends before both Finished messages"
    if not gap and not checks:
        gap = "nothing could be compared: give a secret"
    warnings = [
        f"the {name.partition('_')[0]}'s Finished was not checked, for want of a secret"
        for name in unchecked
        if name in ("client_finished", "server_finished")
    ]
    # Some libraries log the secrets of an ordinary KeyUpdate under the same labels.
    is_extended = followed["negotiated"]["extended_key_update"]
    unused = [name for name in followed["unused"] if is_extended or "generation" not in name]
    return Outcome(recording.name, checks, unchecked, unused, gap, warnings)
