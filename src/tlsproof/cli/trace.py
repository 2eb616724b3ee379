import json
import textwrap
import time
from dataclasses import asdict
from pathlib import Path

import click

from tlsproof._wire import ech_files, pem, profiles
from tlsproof.cli import json_option
from tlsproof.diff.output import value_lines
from tlsproof.errors import Status
from tlsproof.terminal import notice, say
from tlsproof.trace.check import Outcome, check
from tlsproof.trace.sources import recordings

_PATH = click.Path(path_type=Path, allow_dash=True)


@click.command("trace")
@click.argument("file", type=_PATH)
@click.option("--keylog", "key_logs", type=_PATH, multiple=True, help="An SSLKEYLOGFILE.")
@click.option("--protocol", type=click.Choice(profiles.PROTOCOLS), help="[default: tls13]")
@click.option("--profile", type=_PATH, help="The peers' own labels and code points.")
@click.option("--key", type=_PATH, help="The server's static DH or KEM private key.")
@click.option("--cert", type=_PATH, help="The server's chain, where the client had it stored.")
@click.option("--ech-key", type=_PATH, help="The server's ECH key and configuration, as PEM.")
@json_option
def command(
    file: Path,
    key_logs: tuple[Path, ...],
    protocol: str | None,
    profile: Path | None,
    key: Path | None,
    cert: Path | None,
    ech_key: Path | None,
    as_json: bool,
) -> Status:
    """Check a recorded handshake: our JSON, or a pcap or pcapng file with a key log.

    A FILE of - is standard input.
    """
    config = profiles.configuration(protocol, profile)
    config["now_ms"] = int(1000 * time.time())
    if cert:
        config["stored_server_chain"] = pem.read_certificates(cert)
    if ech_key:
        config["ech_keys"] = ech_files.read_keys(ech_key)
    known = {"server_private_key": pem.read_private_key(key)} if key else {}
    statuses: set[Status] = set()
    try:
        for outcome in map(check, recordings(file, key_logs, config, known)):
            if as_json:
                # One connection at a time, since there may be more than fit in memory.
                print("," if statuses else '{\n  "connections": [')
                print(textwrap.indent(json.dumps(asdict(outcome), indent=2), "    "), end="")
            else:
                _print(outcome)
            statuses.add(outcome.status)
            _tell(outcome)
    finally:
        if as_json and statuses:
            print("\n  ]\n}")
    return Status.DISAGREEMENT if Status.DISAGREEMENT in statuses else max(statuses)


def _tell(outcome: Outcome) -> None:
    for warning in outcome.warnings:
        notice(f"notice: {outcome.name}: {warning}")
    if outcome.unused:
        notice(f"notice: {outcome.name}: no step reached is named {', '.join(outcome.unused)}")
    if outcome.gap:
        notice(f"tlsproof: {outcome.name}: {outcome.gap}")


def _print(outcome: Outcome) -> None:
    for own in outcome.checks:
        say(f"{'ok   ' if own.ok else 'WRONG'} {own.name}{own.detail and f': {own.detail}'}")
        for line in value_lines(own.inputs, own.expected, own.actual):
            say(f"        {line}")
    for warning in outcome.warnings:
        say(f"?     {warning}")
    wrong = sum(not own.ok for own in outcome.checks)
    say(
        f"{outcome.name}: {len(outcome.checks) - wrong} right, {wrong} wrong, "
        f"{len(outcome.unchecked)} not checked for want of a secret"
    )
