import sys

import click

from tlsproof._native import spec
from tlsproof.adapters.serve import handlers_of, serve
from tlsproof.operations import kernels_or_specification


@click.command("adapter")
@click.argument("name", type=click.Choice(["spec", "jasmin", "openssl"]))
def command(name: str) -> None:
    """Serve the adapter protocol on standard input and output."""
    if name == "openssl":
        from tlsproof.adapters import openssl

        title, handlers = openssl.NAME, openssl.handlers()
    else:
        backend = spec if name == "spec" else kernels_or_specification()
        title = "tlsproof specification" if backend is spec else "tlsproof Jasmin kernels"
        handlers = handlers_of(backend)
    serve(title, handlers, sys.stdin.buffer, sys.stdout)
