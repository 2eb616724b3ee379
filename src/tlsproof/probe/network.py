"""Addresses, and connections within a time limit."""

import ipaddress
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future

from tlsproof.errors import CannotTell


def split_address(text: str) -> tuple[str, int]:
    host, _, port = text.strip().rpartition(":")
    is_bracketed = host.startswith("[") and host.endswith("]")
    host = host[1:-1] if is_bracketed else host
    is_port = port.isascii() and port.isdigit() and len(port) <= 5 and 0 < int(port) < 1 << 16
    if not host or not is_port or "/" in host or (":" in host and not is_bracketed):
        raise CannotTell(f"{text!r} is not HOST:PORT, such as localhost:4433 or [::1]:4433")
    return host, int(port)


def dns_name(host: str) -> str | None:
    """The host as server_name may carry it. An IP address may not be sent."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        try:
            return host.removesuffix(".").encode("idna").decode()
        except UnicodeError as error:
            raise CannotTell(f"{host!r} is not a host name") from error
    return None


def _resolve(host: str, port: int, timeout: float) -> list[str]:
    """getaddrinfo has no time limit of its own, so a thread that can be abandoned runs it."""
    found: Future[list[str]] = Future()

    def look_up() -> None:
        try:
            entries = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
            found.set_result([str(entry[4][0]) for entry in entries])
        except (OSError, UnicodeError) as error:
            found.set_exception(error)

    threading.Thread(target=look_up, daemon=True).start()
    try:
        return found.result(timeout)
    except (OSError, UnicodeError) as error:
        raise CannotTell(f"cannot resolve {host}: {str(error) or 'timed out'}") from error


def connector(host: str, port: int, timeout: float) -> Callable[[], socket.socket]:
    """Keeps to the first address that answers, so that every check meets the same server."""
    addresses = _resolve(host, port, timeout)

    def connect() -> socket.socket:
        while True:
            try:
                connection = socket.create_connection((addresses[0], port), timeout)
            except OSError as error:
                if len(addresses) == 1:
                    cause = error.strerror or "timed out"
                    raise CannotTell(f"cannot connect to {host} port {port}: {cause}") from error
                del addresses[0]
            else:
                del addresses[1:]
                return connection

    return connect


def listen(address: str, port: int) -> socket.socket:
    try:
        version = ipaddress.ip_address(address).version
    except ValueError as error:
        raise CannotTell(f"{address!r} is not an IP address") from error
    try:
        return socket.create_server(
            (address, port), family=socket.AF_INET6 if version == 6 else socket.AF_INET
        )
    except OSError as error:
        raise CannotTell(f"cannot listen on {address} port {port}: {error.strerror}") from error


def acceptor(listener: socket.socket, wait: float) -> Callable[[], socket.socket]:
    listener.settimeout(wait)

    def accept() -> socket.socket:
        try:
            return listener.accept()[0]
        except TimeoutError as error:
            raise CannotTell(
                f"no client came within {wait:g} s: each check needs a new connection"
            ) from error

    return accept
