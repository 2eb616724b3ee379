"""An endpoint of the specification on a socket, within limits of time and size."""

from __future__ import annotations

import contextlib
import os
import socket
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from tlsproof._native import spec

if TYPE_CHECKING:
    from tlsproof._native.spec import Config

BYTE_LIMIT = 1 << 20


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Link:
    """One connection. It ends with a failure of its endpoint, or with an `interruption`."""

    def __init__(self, connection: socket.socket, role: str, config: Config, timeout: float):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket = connection
        self._deadline = time.monotonic() + timeout
        self._arguments = (role, config | {"now_ms": now_ms()}, os.urandom(32))
        self._sent = 0
        self._received = b""
        self.endpoint = spec.Endpoint(*self._arguments)
        self.interruption: str | None = None
        self.hung_up = False
        # Changes what goes on the wire, behind the endpoint's back.
        self.tamper: Callable[[bytes], bytes] = bytes

    def wait(self, done: Callable[[spec.Endpoint], object], *, answer: bool = True) -> bool:
        """Talks until `done`, or until the connection ends. Without `answer`, holds the reply."""
        while not done(self.endpoint) and not self.endpoint.failure and not self.interruption:
            self.flush()
            self._read()
        if answer:
            self.flush()
        return bool(done(self.endpoint))

    def shake_hands(self) -> bool:
        return self.wait(lambda endpoint: endpoint.connected)

    def close(self) -> None:
        """Says goodbye and waits for the peer's, which brings any tickets or late alert too."""
        if self.endpoint.connected:
            self.endpoint.close()
            self.wait(lambda endpoint: endpoint.peer_has_closed)

    def flush(self) -> None:
        output = self.endpoint.take_output()
        self._sent += len(output)
        self._write(self.tamper(output))

    def rerun(self, script: list[tuple[str, bytes]]) -> spec.Endpoint:
        """What the endpoint would be now, had it used the script's values."""
        endpoint = spec.Endpoint(*self._arguments, script)
        with contextlib.suppress(spec.Aborted):
            endpoint.receive(self._received)
        return endpoint

    def rewrite(self, script: list[tuple[str, bytes]]) -> None:
        """Goes on with the script's values, which must change nothing that has been sent."""
        self.endpoint = self.rerun(script)
        output = self.endpoint.take_output()
        self._write(output[self._sent :])
        self._sent = len(output)

    def _write(self, data: bytes) -> None:
        # A peer that has hung up may have sent its alert first: the next read finds out.
        with contextlib.suppress(OSError):
            self._socket.settimeout(max(self._deadline - time.monotonic(), 0))
            self._socket.sendall(data)

    def _read(self) -> None:
        try:
            if (left := self._deadline - time.monotonic()) <= 0:
                raise TimeoutError
            self._socket.settimeout(left)
            data = self._socket.recv(1 << 16)
        except TimeoutError:
            self.interruption = "no answer within the time limit"
            return
        except OSError:
            data = b""
        self._received += data
        if not data:
            self.hung_up = True
            self.interruption = "the peer hung up without an alert"
        elif len(self._received) > BYTE_LIMIT:
            self.interruption = f"the peer sent more than {BYTE_LIMIT} bytes"
        else:
            with contextlib.suppress(spec.Aborted):
                self.endpoint.receive(data)

    def logged(self) -> dict[str, bytes]:
        """The last value of each name in the endpoint's log."""
        return {entry["name"]: entry["value"] for entry in self.endpoint.log()}

    @property
    def peer_alert(self) -> str | None:
        failure = self.endpoint.failure
        return failure["name"] if failure and failure["by_peer"] else None

    @property
    def trouble(self) -> str | None:
        """Why the handshake did not succeed, or None if it did."""
        if failure := self.endpoint.failure:
            if failure["by_peer"]:
                return f"the peer sent {failure['name']} ({failure['alert']})"
            return f"{failure['reason']} (we sent {failure['name']})"
        return None if self.endpoint.connected else self.interruption
