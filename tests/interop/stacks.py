"""Real TLS stacks as servers that require a client certificate, and as clients, on loopback.

Each command runs in a folder that `probe --write-certs` has filled. A client either connects again
and again, or is started by the probe for each connection.
"""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
from interop.peers import PATIENCE, TOOLS
from probe.harness import finish, listening

PEERS = Path(__file__).with_name("peers")
ISSUER = ["--issuer", "ca.pem", "--issuer-key", "ca.key"]
GROUPS = "4588,29,23,24"
NSS = """
mkdir -p .pki/nssdb && certutil -N -d sql:.pki/nssdb --empty-password
certutil -A -d sql:.pki/nssdb -n ca -t CT,, -i ca.pem
for role in server client; do
    openssl pkcs12 -export -in $role.pem -inkey $role.key -name $role -passout pass: -out own.p12
    pk12util -d sql:.pki/nssdb -i own.p12 -W ''
done
"""
NGINX = """cat > nginx.conf <<END
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {
        listen 127.0.0.1:{port} ssl; ssl_protocols TLSv1.2 TLSv1.3; ssl_early_data on;
        ssl_certificate server.pem; ssl_certificate_key server.key;
        ssl_client_certificate ca.pem; ssl_verify_client on; return 200;
    }
}
END
exec nginx -e stderr -p "$PWD" -c nginx.conf"""
# A local page asks the probe again as each answer ends.
CHROMIUM = """cat > page.html <<END
<script>(async () => { for (;;) await fetch("https://localhost:{port}/",
    {mode: "no-cors", cache: "no-store", signal: AbortSignal.timeout(3000)})
    .then(r => r.text()).catch(() => {}) })()</script>
END
HOME=$PWD exec chromium --headless --disable-gpu --disable-quic --no-first-run --no-proxy-server \\
    --disable-background-networking --disable-component-update --disable-sync \\
    --host-resolver-rules='MAP localhost 127.0.0.1, MAP * ~NOTFOUND' --remote-debugging-port=0 \\
    $([ "$(id -u)" = 0 ] && echo --no-sandbox) --user-data-dir=profile "file://$PWD/page.html"
"""


@dataclass(frozen=True)
class Stack:
    program: str
    server: str = ""
    client: str = ""
    loops: bool = True
    prepare: str = ""


def _openssl(program):
    files = "-CAfile ca.pem -verify_return_error"
    return Stack(
        program,
        f"{program} s_server -accept 127.0.0.1:{{port}} -cert server.pem -key server.key {files} "
        "-Verify 3 -early_data",
        f"exec {program} s_client -connect 127.0.0.1:{{port}} -cert client.pem -key client.key "
        f"{files} -servername localhost -verify_hostname localhost -no-CApath -no-CAstore "
        "-sess_out new $([ -s new ] && mv new old && echo -sess_in old -early_data ca.pem)",
        loops=False,
    )


def _both(program, command, **more):
    return Stack(program, f"{command} server {{port}}", f"{command} client {{port}}", **more)


def _ours(name):
    program = str(TOOLS / "bin" / name)
    return Stack(
        program,
        f"{program} server {GROUPS} mutual {{port}}",
        f"{program} client {GROUPS} - {{port}} 9999",
    )


_JAVA = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
STACKS = {
    "openssl": _openssl(str(TOOLS / "openssl/bin/openssl")),
    "openssl-system": _openssl("openssl"),
    "go": _ours("go-peer"),
    "rustls": _ours("rustls-peer"),
    "gnutls": Stack(
        "gnutls-serv",
        "gnutls-serv --echo --port {port} --x509certfile server.pem --x509keyfile server.key "
        "--x509cafile ca.pem --require-client-cert --verify-client-cert --earlydata",
        "exec gnutls-cli --port {port} --x509certfile client.pem --x509keyfile client.key "
        "--x509cafile ca.pem --sni-hostname localhost --verify-hostname localhost 127.0.0.1",
        loops=False,
    ),
    "nss": Stack(
        "selfserv",
        "selfserv -d sql:.pki/nssdb -e server -p {port} -V tls1.2:tls1.3 -rr -u -D",
        # While its input is open, it outlasts every goodbye, and the probe waits each time.
        "exec tstclnt -d sql:.pki/nssdb -h 127.0.0.1 -a localhost -p {port} "
        "-V tls1.2:tls1.3 -n client </dev/null",
        loops=False,
        prepare=NSS,
    ),
    "wolfssl": _both("cc", "./peer", prepare=f"cc -O1 -o peer {PEERS}/wolfssl.c -lwolfssl"),
    "jsse": _both("java", f"{_JAVA} {PEERS}/Jsse.java"),
    "node": _both("node", f"node {PEERS}/node.js"),
    "python": _both(sys.executable, f"{sys.executable} {PEERS}/python_ssl.py"),
    # From this version on, a default context verifies certificates strictly.
    "python3.13": _both("python3.13", f"python3.13 {PEERS}/python_ssl.py"),
    "tlslite-ng": _both(sys.executable, f"{sys.executable} {PEERS.parents[1]}/probe/lite_peer.py"),
    "nginx": Stack("nginx", server=NGINX),
    "curl": Stack(
        "curl",
        client="exec curl -sS --noproxy '*' --cacert ca.pem --capath . --cert client.pem "
        "--key client.key --resolve localhost:{port}:127.0.0.1 https://localhost:{port}/",
        loops=False,
    ),
    "chromium": Stack("chromium", client=CHROMIUM, prepare=NSS),
}


@contextlib.contextmanager
def _running(script, port, folder):
    with (folder / "output").open("wb") as output:
        command = ["sh", "-c", script.replace("{port}", str(port))]
        streams = {"stdin": subprocess.PIPE, "stdout": output, "stderr": output}
        with subprocess.Popen(command, cwd=folder, start_new_session=True, **streams) as process:
            try:
                yield process
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def _await_server(process, port, folder):
    deadline = time.monotonic() + PATIENCE
    while True:
        with (
            contextlib.suppress(ConnectionRefusedError),
            socket.create_connection(("127.0.0.1", port)),
        ):
            return
        assert process.poll() is None and time.monotonic() < deadline, (
            folder / "output"
        ).read_text()
        time.sleep(0.1)


def probe(name, role, folder, *options):
    """The JSON of a whole probe, with its exit status under `status`."""
    stack, tlsproof = STACKS[name], [sys.executable, "-m", "tlsproof", "probe"]
    if not shutil.which(stack.program):
        pytest.skip(f"{stack.program} is not installed")
    subprocess.run([*tlsproof, "--write-certs", folder], check=True, capture_output=True)
    if subprocess.run(["sh", "-ec", stack.prepare], cwd=folder, capture_output=True).returncode:
        pytest.skip(f"the tools or headers of {name} are not installed")
    if role == "server":
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        with _running(stack.server, port, folder) as process:
            _await_server(process, port, folder)
            own = [f"127.0.0.1:{port}", "--server-name", "localhost", "--ca", "ca.pem", "--json"]
            command = [*tlsproof, *own, *ISSUER, *options]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    elif stack.loops:
        with (
            listening(*ISSUER, *options, cwd=folder) as (process, port),
            _running(stack.client, port, folder),
        ):
            done = finish(process)
    else:
        command = [
            *tlsproof,
            "--listen",
            "0",
            "--json",
            *ISSUER,
            *options,
            "--",
            "sh",
            "-c",
            stack.client,
        ]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.stdout, done.stderr
    return json.loads(done.stdout) | {"status": done.returncode}
