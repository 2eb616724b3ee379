"""Other implementations as child processes, on loopback. ci/interop-peers.sh installs them.

The Go and rustls programs take `ROLE GROUP-CODES mutual|plain [PORT CONNECTIONS]`, and read
ca.pem, ROLE.pem and ROLE.key. They talk as `openssl s_server` and `s_client` do: a server prints
"ACCEPT address"; each connection prints "Keying material: HEX", sends one line, and prints what
it receives. A client uses ECH if there is an ech.configs, and a Go server if there are ech.config
and ech.key.
"""

import contextlib
import os
import re
import select
import socket
import subprocess
from functools import cache
from pathlib import Path

import pytest

from tlsproof._native import spec
from tlsproof._wire.pem import to_pem
from tlsproof.probe.link import now_ms

TOOLS = Path(__file__).resolve().parents[2] / ".tools"
PROGRAMS = {"openssl": "openssl/bin/openssl", "go": "bin/go-peer", "rustls": "bin/rustls-peer"}
USUAL_GROUPS = ["X25519MLKEM768", "X25519", "P-256"]
PATIENCE = 60
NOW = now_ms()


@cache
def credentials(scheme):
    """An authority, and identities for both roles. The server's chain has an intermediate."""
    signer = "ECDSA-P-256" if scheme.startswith("RSA") else scheme
    root = spec.authority(b"", "root", signer, now_ms=NOW)
    middle = spec.authority(b"", "intermediate", signer, issuer=root, now_ms=NOW)
    server = spec.issue(b"", "localhost", scheme, middle, now_ms=NOW)
    return root, {"server": server, "client": spec.issue(b"", "client", scheme, root, now_ms=NOW)}


def write_credentials(folder, scheme):
    root, identities = credentials(scheme)
    (folder / "ca.pem").write_text(to_pem("CERTIFICATE", root["chain"]))
    for role, identity in identities.items():
        (folder / f"{role}.pem").write_text(to_pem("CERTIFICATE", identity["chain"]))
        key = spec.to_pkcs8(scheme, identity["private_key"])
        (folder / f"{role}.key").write_text(to_pem("PRIVATE KEY", [key]))


class Peer:
    """Starts one implementation's servers and clients, and ends them all afterwards."""

    def __init__(self, name, folder, stack):
        self.name, self.folder, self.stack = name, folder, stack
        self.program = TOOLS / (PROGRAMS | {"wolfssl": "bin/wolfssl-peer"})[name]
        if not self.program.exists():
            pytest.skip(f"no {name} peer: run ci/interop-peers.sh")
        self.use("ECDSA-P-256")

    def use(self, scheme):
        self.scheme = scheme
        write_credentials(self.folder, scheme)

    def config(self, role, **changes):
        """What the specification needs to talk to this peer."""
        root, identities = credentials(self.scheme)
        own = {"identities": [identities[role]], "anchors": root["chain"]}
        return own | {"server_name": "localhost"} | changes

    def _start(self, arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [self.program, *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=self.folder, bufsize=0, **pipes)
        self.stack.enter_context(self.process)
        self.stack.callback(self.process.kill)
        self.output = ""

    def _arguments(self, role, groups, mutual):
        if self.name != "openssl":
            codes = ",".join(str(spec.GROUPS[group]) for group in groups)
            return [role, codes, "mutual" if mutual else "plain"]
        names = ":".join(group.replace("ML-KEM-", "MLKEM") for group in groups)
        files = ["-cert", f"{role}.pem", "-key", f"{role}.key", "-CAfile", "ca.pem"]
        export = ["-keymatexport", "interop", "-keymatexportlen", 32]
        return [f"s_{role}", "-tls1_3", "-groups", names, "-verify_return_error", *files, *export]

    def serve(self, groups=USUAL_GROUPS, mutual=False, options=()):
        arguments = self._arguments("server", groups, mutual)
        if self.name == "openssl":
            arguments += ["-accept", "127.0.0.1:0", "-cert_chain", "server.pem", *options]
            arguments += ["-Verify", 2] if mutual else []
        self._start(arguments)
        return int(self.expect(r"ACCEPT 127\.0\.0\.1:(\d+)\n"))

    def connect(self, port, groups=USUAL_GROUPS, connections=1, options=()):
        """OpenSSL makes one connection, whatever the number."""
        arguments = self._arguments("client", groups, mutual=False)
        if self.name == "openssl":
            names = ["-servername", "localhost", "-verify_hostname", "localhost"]
            self._start([*arguments, "-connect", f"127.0.0.1:{port}", *names, *options])
        else:
            self._start([*arguments, port, connections])

    def type(self, line):
        self.process.stdin.write(line + b"\n")

    def expect(self, pattern):
        """Reads the peer's output up to the pattern, and returns its last group."""
        while not (match := re.search(pattern, self.output)):
            ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
            more = os.read(self.process.stdout.fileno(), 1 << 16) if ready else b""
            assert more, f"{self.name} did not print {pattern!r}:\n{self.output}"
            self.output += more.decode(errors="replace")
        self.output = self.output[: match.start()] + self.output[match.end() :]
        return match.group(match.lastindex or 0)


@contextlib.contextmanager
def peer_named(name, folder):
    with contextlib.ExitStack() as stack:
        yield Peer(name, folder, stack)


def listener():
    server = socket.create_server(("127.0.0.1", 0))
    server.settimeout(PATIENCE)
    return server
