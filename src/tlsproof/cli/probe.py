from __future__ import annotations

import base64
import codecs
import os
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tlsproof import _junit
from tlsproof._native import spec
from tlsproof._signals import termination_interrupts
from tlsproof._wire import ech_files, pem, profiles
from tlsproof.cli import json_option
from tlsproof.errors import CannotTell, Status
from tlsproof.files import read_bytes, write_atomically
from tlsproof.operations.fields import from_hex
from tlsproof.probe import network
from tlsproof.probe._extensions import ECH_CHECKS, WITH_PSK_CHECKS
from tlsproof.probe._launcher import Launcher
from tlsproof.probe._pki import Pki, usual_scheme
from tlsproof.probe._plan import Options
from tlsproof.probe._recorder import Recorder
from tlsproof.probe._report import Report, read_expected
from tlsproof.probe.client import ClientProbe
from tlsproof.probe.server import ServerProbe
from tlsproof.probe.verdicts import Check
from tlsproof.terminal import notice, print_json, print_table, say

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Psk

_FILE = click.Path(dir_okay=False, path_type=Path)
_LONGEST_REQUEST = 16_000
_PUBLIC_NAME = "public.example"


def _seconds(_context: click.Context, _option: click.Parameter, value: float) -> float:
    if not 0 < value <= 3600:
        raise click.BadParameter("must be above 0 and at most 3600")
    return value


@click.command("probe")
@click.argument("words", metavar="[HOST:PORT | -- COMMAND...]", nargs=-1)
@click.option(
    "--listen",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help="Probe a client instead. 0 takes any free port, which is {port} in COMMAND.",
)
@click.option("--bind", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--protocol", type=click.Choice(profiles.PROTOCOLS), help="[default: tls13]")
@click.option("--profile", type=_FILE, help="The peer's own labels and code points.")
@click.option("--server-name", help="The server's DNS name.  [default: HOST, or localhost]")
@click.option("--alpn", multiple=True, help="An application protocol. May be repeated.")
@click.option(
    "--request",
    metavar="TEXT",
    help="What to send after each handshake, with \\r and \\n.  [default: HTTP's]",
)
@click.option("--request-file", type=_FILE, help="The same, from a file.")
@click.option("--cert", type=_FILE, help="Our certificate chain, leaf first.")
@click.option("--key", type=_FILE, help="Its private key.  [default: in the --cert file]")
@click.option("--ca", type=_FILE, help="Check the peer's chain against these certificates.")
@click.option(
    "--issuer",
    type=_FILE,
    help="A test CA that the peer trusts, under which we make our certificates.",
)
@click.option("--issuer-key", type=_FILE, help="Its private key.  [default: in the --issuer file]")
@click.option(
    "--write-ca", type=_FILE, help="With --listen: where to put a CA for the client to trust."
)
@click.option(
    "--write-certs",
    type=click.Path(file_okay=False, path_type=Path),
    help="Only write a CA and both ends' certificates and keys to this folder.",
)
@click.option(
    "--scheme",
    type=click.Choice(list(spec.SCHEMES)),
    metavar="NAME",
    help="The key in certificates that we make.  [default: by --protocol]",
)
@click.option(
    "--psk", metavar="IDENTITY:HEX", help="An external PSK to use with certificates (RFC 8773)."
)
@click.option(
    "--ech-config", type=_FILE, help="The server's ECHConfigList.  [default: what it sends]"
)
@click.option(
    "--write-ech", type=_FILE, help="With --listen: where to put an ECHConfigList, in base64."
)
@click.option(
    "--timeout",
    default=5.0,
    show_default=True,
    callback=_seconds,
    help="Seconds for each of the peer's answers.",
)
@click.option(
    "--wait",
    default=60.0,
    show_default=True,
    callback=_seconds,
    help="Seconds to wait for each client.",
)
@click.option("--strict", is_flag=True, help="Count notes as failures.")
@click.option(
    "--only", multiple=True, metavar="PATTERN", help="Only these checks. May be repeated."
)
@click.option("--expect", type=_FILE, help="The checks that are known to fail.")
@click.option("--junit", type=_FILE, help="Also write JUnit XML to this file.")
@click.option("--keylog", type=_FILE, help="Write every connection's secrets to this file.")
@click.option("--pcap", type=_FILE, help="Write every connection to this pcapng file.")
@json_option
def command(
    words: tuple[str, ...],
    listen: int | None,
    bind: str,
    protocol: str | None,
    profile: Path | None,
    server_name: str | None,
    alpn: tuple[str, ...],
    request: str | None,
    request_file: Path | None,
    cert: Path | None,
    key: Path | None,
    ca: Path | None,
    issuer: Path | None,
    issuer_key: Path | None,
    write_ca: Path | None,
    write_certs: Path | None,
    scheme: str | None,
    psk: str | None,
    ech_config: Path | None,
    write_ech: Path | None,
    timeout: float,
    wait: float,
    strict: bool,
    only: tuple[str, ...],
    expect: Path | None,
    junit: Path | None,
    keylog: Path | None,
    pcap: Path | None,
    as_json: bool,
) -> Status:
    """Run every scenario against your own TLS server or client, as it is.

    This is a test tool: the specification is not for production traffic or production keys.
    """
    _junit.remove_earlier(junit)
    config = profiles.configuration(protocol, profile)
    name = server_name or "localhost"
    pki = Pki(
        server_name=network.dns_name(name) or name,
        scheme=scheme or usual_scheme(config["protocol"]),
    )
    if write_certs:
        if words or listen is not None:
            raise click.UsageError("--write-certs probes nothing: give no address")
        pki.root = Pki.new_root()
        say("\n".join(map(str, pki.write(write_certs))))
        return Status.AS_EXPECTED
    if listen is None and len(words) != 1:
        raise click.UsageError("give either HOST:PORT or --listen PORT")
    if (key and not cert) or (write_ca and (cert or issuer or listen is None)):
        raise click.UsageError(
            "--key needs --cert; --write-ca needs --listen, and no --cert or --issuer"
        )
    if issuer_key and not issuer:
        raise click.UsageError("--issuer-key needs --issuer")
    if (ech_config and listen is not None) or (write_ech and (listen is None or psk)):
        raise click.UsageError(
            "--ech-config is for a server; --write-ech needs --listen, and no --psk"
        )
    if psk is not None:
        config |= {"psks": [_psk(psk)], "cert_with_psk": "optional"}
        only = only or WITH_PSK_CHECKS
    if write_ech:
        config["ech_keys"] = [spec.ech_key(os.urandom(32), _PUBLIC_NAME)]
        only = only or ECH_CHECKS
    if issuer:
        pki.root = pem.read_identity(issuer, issuer_key or issuer)
    elif listen is not None and not cert:
        pki.root, pki.is_checked = Pki.new_root(), bool(write_ca)
    config |= _credentials(pki, "client" if listen is None else "server", cert, key, ca)
    config["alpn"] = _protocols(alpn)
    report, recorder = Report(read_expected(expect) if expect else ()), Recorder()
    options = Options(
        pki,
        _request(request, request_file),
        only,
        recorder.add if keylog or pcap else None,
        ech_files.read_configs(ech_config) if ech_config else None,
    )
    with termination_interrupts(), ExitStack() as stack:
        stack.callback(recorder.write, keylog, pcap)
        if listen is None:
            host, port = network.split_address(words[0])
            config["server_name"] = network.dns_name(server_name or host)
            checks = ServerProbe(
                network.connector(host, port, timeout), config, timeout, strict, options
            ).checks()
        else:
            listener = stack.enter_context(network.listen(bind, listen))
            if write_ca and pki.root:
                write_atomically(write_ca, pem.to_pem("CERTIFICATE", pki.root["chain"]))
            if write_ech:
                published = base64.b64encode(spec.ech_config_list(config["ech_keys"]))
                write_atomically(write_ech, f"{published.decode()}\n")
            accept, advice = network.acceptor(listener, wait), ": connect until the probe ends"
            if words:
                stack.callback((launcher := Launcher(listener, words, wait)).stop)
                accept, advice = launcher.accept, ""
            notice(f"listening on {bind} port {listener.getsockname()[1]}{advice}")
            checks = ClientProbe(accept, config, timeout, strict, options).checks()
        _collect(checks, report)
    if not report.checks:
        raise CannotTell(f"no check of this peer matches {' or '.join(only)}")
    if junit:
        write_atomically(junit, report.junit())
    _show(report, as_json, is_whole=not only)
    return report.status


def _credentials(
    pki: Pki, role: str, cert: Path | None, key: Path | None, ca: Path | None
) -> Config:
    identities = [pem.read_identity(cert, key or cert)] if cert else []
    return {
        "identities": identities or ([pki.first_identity(role)] if pki.root else []),
        "anchors": pem.read_certificates(ca) if ca else [],
        "trust_any_certificate": not ca,
    }


def _psk(text: str) -> Psk:
    identity, _, digits = text.rpartition(":")
    try:
        secret = from_hex("--psk", digits)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    if not (0 < len(os.fsencode(identity)) < 1024 and secret):
        raise click.UsageError(
            "--psk is an identity of under 1024 bytes, a colon, and a key in hex"
        )
    return {"identity": os.fsencode(identity), "secret": secret}


def _protocols(alpn: tuple[str, ...]) -> list[bytes]:
    protocols = [os.fsencode(name) for name in alpn]
    if not all(0 < len(name) < 256 for name in protocols):
        raise click.UsageError("an --alpn name has 1 to 255 bytes")
    return protocols


def _request(text: str | None, path: Path | None) -> bytes | None:
    if text is None:
        request = read_bytes(path, _LONGEST_REQUEST) if path else None
    elif path:
        raise click.UsageError("give --request or --request-file, and not both")
    else:
        try:
            request = codecs.decode(os.fsencode(text), "unicode_escape").encode("latin-1")
        except (UnicodeDecodeError, UnicodeEncodeError) as error:
            raise click.UsageError(f"--request has a bad escape: {error.reason}") from error
    if request is not None and not 0 < len(request) <= _LONGEST_REQUEST:
        raise click.UsageError(f"a request has 1 to {_LONGEST_REQUEST} bytes")
    return request


def _collect(checks: Iterator[Check], report: Report) -> None:
    """Keeps what has finished, even if the peer goes away before the end."""
    try:
        for check in checks:
            report.checks.append(check)
            if check.ok is False:
                notice(f"{check.name}: {report.result(check)}")
    except (CannotTell, KeyboardInterrupt) as error:
        if not report.checks:
            raise
        report.stopped = str(error) or "interrupted"
        notice(f"tlsproof: stopped early: {report.stopped}")


def _show(report: Report, as_json: bool, is_whole: bool) -> None:
    for pattern in report.mended:
        notice(f"tlsproof: {pattern} is expected to fail, and passes")
    for pattern in report.not_run if is_whole and not report.stopped else ():
        notice(f"notice: {pattern} is expected to fail, and was not run")
    if as_json:
        print_json(report.as_json())
    else:
        print_table(["check", "result", "detail"], report.rows())
        say(report.summary())
