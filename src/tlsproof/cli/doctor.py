import shutil

import click

from tlsproof import tools
from tlsproof._native import kernels
from tlsproof.cli import json_option
from tlsproof.locations import models_root
from tlsproof.terminal import print_json, print_table, say


@click.command("doctor")
@json_option
def command(as_json: bool) -> None:
    """Show what is installed, and how to get the rest."""
    found = {tool: tools.version(tool) for tool in tools.ALL}
    if as_json:
        listed = [
            {
                "name": tool.command,
                "version": version,
                "wanted": tool.wanted,
                "path": shutil.which(tool.command),
                "how_to_get": tool.how_to_get,
            }
            for tool, version in found.items()
        ]
        print_json({"tools": listed, "kernels": kernels.available(), "root": str(models_root())})
        return
    print_table(
        ["tool", "found", "checked with", "for"],
        ([t.command, found[t] or "missing", t.wanted or "any", t.purpose] for t in found),
    )
    say()
    for tool in (tool for tool, version in found.items() if version is None):
        say(f"{tool.command}: {tool.how_to_get}")
    say(f"Models: {models_root() / 'models'}")
    if kernels.available():
        say("Kernels: the Jasmin assembly runs on this machine.")
    else:
        say("Kernels: the assembly does not fit this machine, so the specification is used.")
