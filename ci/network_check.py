"""Sets `cost --rtt` beside real TCP. Needs root, iproute2 and /dev/net/tun, and is not part of CI.

Two network namespaces are joined by a delay line that drops packets, and the specification shakes
hands across it. Usage: network_check.py MODE RTT_MS LOSS_PERCENT RUNS
"""

import fcntl
import os
import random
import select
import socket
import statistics
import struct
import subprocess
import sys
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Thread

from tlsproof.cost import handshakes, network
from tlsproof.cost._conversation import Party

ADDRESSES = {"client": "192.0.2.1", "server": "192.0.2.2"}
PORT, AT_ONCE = 4433, 4
TUNSETIFF, IFF_TUN_WITHOUT_HEADER = 0x400454CA, 0x1001


def ip(*arguments: str) -> None:
    subprocess.run(["ip", *arguments], check=True)


def talk(connection: socket.socket, party: Party, *, speaks_first: bool) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(party.answer(b""))
    while not (speaks_first and party.heard) and (received := connection.recv(1 << 16)):
        connection.sendall(party.answer(received))


def serve(mode: str) -> None:
    def answer(connection: socket.socket, party: Party) -> None:
        with connection, suppress(ConnectionError):
            talk(connection, party, speaks_first=False)

    with socket.create_server((ADDRESSES["server"], PORT)) as listener:
        print(flush=True)
        while True:
            party = Party("server", mode)
            Thread(target=answer, args=(listener.accept()[0], party), daemon=True).start()


def ask(mode: str, runs: int) -> None:
    def once(party: Party) -> float:
        time.sleep(random.random() / 5)
        began = time.monotonic()
        with socket.create_connection((ADDRESSES["server"], PORT)) as connection:
            talk(connection, party, speaks_first=True)
            return (time.monotonic() - began) * 1000

    parties = [Party("client", mode) for _ in range(runs)]
    with ThreadPoolExecutor(AT_ONCE) as executor:
        print(*executor.map(once, parties))


def relay(ends: list[int], link: network.Link, client: "subprocess.Popen[str]") -> None:
    line: deque[tuple[float, int, bytes]] = deque()
    while client.poll() is None:
        wait = max(0, line[0][0] - time.monotonic()) if line else 0.1
        for end in select.select(ends, [], [], wait)[0]:
            packet = os.read(end, 1 << 16)
            if random.random() * 100 >= link.loss_percent:
                line.append((time.monotonic() + link.rtt_ms / 2000, sum(ends) - end, packet))
        while line and line[0][0] <= time.monotonic():
            os.write(*line.popleft()[1:])


def measure(mode: str, link: network.Link, runs: int) -> list[float]:
    with ExitStack() as stack:
        ends, commands = [], {}
        for role, address in ADDRESSES.items():
            name = f"tp{os.getpid()}{role[0]}"
            ip("netns", "add", name)
            stack.callback(ip, "netns", "delete", name)
            ends.append(os.open("/dev/net/tun", os.O_RDWR))
            stack.callback(os.close, ends[-1])
            fcntl.ioctl(
                ends[-1], TUNSETIFF, struct.pack("16sH", name.encode(), IFF_TUN_WITHOUT_HEADER)
            )
            ip("link", "set", name, "netns", name)
            ip("-n", name, "address", "add", f"{address}/24", "dev", name)
            ip("-n", name, "link", "set", name, "up")
            # Each connection starts afresh, with a congestion control that does not pace.
            settings = ["net.ipv4.tcp_no_metrics_save=1", "net.ipv4.tcp_congestion_control=reno"]
            ip("netns", "exec", name, "sysctl", "-q", *settings)
            commands[role] = ["ip", "netns", "exec", name, sys.executable, __file__, role, mode]
        server = stack.enter_context(subprocess.Popen(commands["server"], stdout=subprocess.PIPE))
        stack.callback(server.kill)
        assert server.stdout
        server.stdout.readline()
        client = subprocess.Popen(
            [*commands["client"], str(runs)], stdout=subprocess.PIPE, text=True
        )
        relay(ends, link, client)
        return [*map(float, client.communicate()[0].split())]


def compare(mode: str, link: network.Link, runs: int) -> None:
    times = sorted(measure(mode, link, runs))
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    simulated = network.of_mode(handshakes.measure(mode), link)
    for name, real, ours in (
        ("median", cuts[9], simulated.median_ms),
        ("p95", cuts[18], simulated.p95_ms),
    ):
        print(f"{name}: real {real:.1f} ms, simulated {ours} ms, error {ours / real - 1:+.1%}")
    # The number of runs below the true median is binomial, with a deviation of half the root.
    reach = min(round(runs**0.5), (runs - 1) // 2)
    low, high = times[runs // 2 - reach], times[runs // 2 + reach]
    print(f"with 95% confidence the real median is from {low:.0f} to {high:.0f} ms")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["server", mode]:
            serve(mode)
        case ["client", mode, runs]:
            ask(mode, int(runs))
        case [mode, rtt, loss, runs]:
            compare(mode, network.Link(float(rtt), float(loss)), int(runs))
        case _:
            sys.exit(__doc__)
