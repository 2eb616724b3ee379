import click

from tlsproof import catalogue
from tlsproof.cli import json_option
from tlsproof.terminal import print_json, say


@click.command("defences")
@json_option
def command(as_json: bool) -> None:
    """List the defences that `prove --without` can switch off."""
    defences = catalogue.load().defences
    if as_json:
        print_json({"defences": [{"name": n, **d.model_dump()} for n, d in defences.items()]})
        return
    for name, defence in defences.items():
        say(f"{name}: {defence.sentence}")
        if defence.together:
            say(f"  goes together with {', '.join(defence.together)}")
        for claim_id in defence.breaks:
            say(f"  breaks {claim_id}")
