"""Sets `cost --rtt` beside real TCP. Needs root, iproute2 and /dev/net/tun, and is not part of CI.

Two network namespaces are joined by a delay line that drops packets, and the specification shakes
hands across it. Usage: network_check.py MODE RTT_MS LOSS_PERCENT RUNS [LOG]

LOG gets a line of JSON for each connection: its time, and when each packet left, its headers and
whether it was dropped.
"""

import fcntl
import json
import os
import random
import select
import socket
import statistics
import struct
import subprocess
import sys
import time
from bisect import bisect
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread

from tlsproof.cost import _conversation, _transport, handshakes, network
from tlsproof.cost._conversation import Party

ADDRESSES = {"client": "192.0.2.1", "server": "192.0.2.2"}
PORT, FIRST_CLIENT_PORT, AT_ONCE = 4433, 10_000, 12
TUNSETIFF, IFF_TUN_WITHOUT_HEADER = 0x400454CA, 0x1001
IPV4_WITHOUT_OPTIONS = 0x45
SIMULATED_RUNS = 10_000

Seen = tuple[float, bytes, bool]


def ip(*arguments: str) -> None:
    subprocess.run(["ip", *arguments], check=True)


def talk(connection: socket.socket, party: Party, *, speaks_first: bool) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(party.answer(b""))
    while not (speaks_first and party.heard) and (received := connection.recv(1 << 16)):
        connection.sendall(party.answer(received))


def serve(mode: str, runs: int) -> None:
    def answer(connection: socket.socket, party: Party) -> None:
        with connection, suppress(ConnectionError):
            talk(connection, party, speaks_first=False)

    parties = [Party("server", mode) for _ in range(runs)]
    with socket.create_server((ADDRESSES["server"], PORT)) as listener:
        print(flush=True)
        for party in parties:
            Thread(target=answer, args=(listener.accept()[0], party)).start()


def ask(mode: str, runs: int) -> None:
    def once(number: int, party: Party) -> float:
        time.sleep(random.random() / 2)
        source = ADDRESSES["client"], FIRST_CLIENT_PORT + number
        began = time.monotonic()
        with socket.create_connection((ADDRESSES["server"], PORT), None, source) as connection:
            talk(connection, party, speaks_first=True)
            return (time.monotonic() - began) * 1000

    parties = [Party("client", mode) for _ in range(runs)]
    with ThreadPoolExecutor(AT_ONCE) as executor:
        print(*executor.map(once, range(runs), parties), sep="\n")


def relay(ends: list[int], link: network.Link, client: "subprocess.Popen[bytes]") -> list[Seen]:
    seen: list[Seen] = []
    line: deque[tuple[float, int, bytes]] = deque()
    while client.poll() is None:
        wait = max(0, line[0][0] - time.monotonic()) if line else 0.1
        for end in select.select(ends, [], [], wait)[0]:
            packet = os.read(end, 1 << 16)
            is_lost = random.random() * 100 < link.loss_percent
            seen.append((time.monotonic(), packet, is_lost))
            if not is_lost:
                line.append((time.monotonic() + link.rtt_ms / 2000, sum(ends) - end, packet))
        while line and line[0][0] <= time.monotonic():
            os.write(*line.popleft()[1:])
    return seen


def write_log(path: Path, times: list[float], seen: list[Seen]) -> None:
    packets: list[list[object]] = [[] for _ in times]
    for when, packet, is_lost in seen:
        if packet[0] == IPV4_WITHOUT_OPTIONS and packet[9] == socket.IPPROTO_TCP:
            source, target, seq, ack, words, flags = struct.unpack_from("!HHIIBB", packet, 20)
            start = 20 + (words >> 4) * 4
            packets[max(source, target) - FIRST_CLIENT_PORT].append(
                {
                    "ms": round(when * 1000, 1),
                    "from": "server" if source == PORT else "client",
                    "flags": flags,
                    "seq": seq,
                    "ack": ack,
                    "options": packet[40:start].hex(),
                    "bytes": len(packet) - start,
                    "lost": is_lost,
                }
            )
    lines = (json.dumps({"ms": ms, "packets": its}) for ms, its in zip(times, packets, strict=True))
    path.write_text("\n".join(lines) + "\n")


def measure(mode: str, link: network.Link, runs: int) -> tuple[list[float], list[Seen]]:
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
            # Each connection starts afresh, with Linux's usual congestion control.
            ip("netns", "exec", name, "sysctl", "-q", "net.ipv4.tcp_no_metrics_save=1")
            ip("-n", name, "route", "add", "192.0.2.0/25", "dev", name, "congctl", "cubic")
            script = [sys.executable, __file__, role, mode, str(runs)]
            commands[role] = ["ip", "netns", "exec", name, *script]
        server = stack.enter_context(subprocess.Popen(commands["server"], stdout=subprocess.PIPE))
        stack.callback(server.kill)
        assert server.stdout
        server.stdout.readline()
        times = stack.enter_context(TemporaryFile("w+"))
        client = subprocess.Popen(commands["client"], stdout=times)
        seen = relay(ends, link, client)
        times.seek(0)
        return [*map(float, times)], seen


def compare_distributions(mode: str, link: network.Link, real: list[float]) -> None:
    flights, chance = _conversation.of_mode(handshakes.measure(mode)), random.Random(0)
    ours = sorted(_transport.milliseconds(flights, link, chance) for _ in range(SIMULATED_RUNS))
    for name, times in (("real", real), ("simulated", ours)):
        cuts = statistics.quantiles(times, n=10, method="inclusive")
        print(f"deciles, {name}:", *(f"{cut:.0f}" for cut in cuts))
    print(f"greatest gap: {100 * greatest_gap(real, ours):.1f} points")


def greatest_gap(first: list[float], second: list[float]) -> float:
    """The most by which one's share of finished runs leads the other's, even a tenth later.

    Without that tenth, a step that came a millisecond late would count with its whole height.
    """
    return max(
        bisect(one, time) / len(one) - bisect(other, time * 1.1) / len(other)
        for one, other in ((first, second), (second, first))
        for time in one
    )


def compare(mode: str, link: network.Link, runs: int, log: Path | None = None) -> None:
    times, seen = measure(mode, link, runs)
    if log:
        write_log(log, times, seen)
    times.sort()
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    simulated = network.of_mode(handshakes.measure(mode), link)
    for name, real, ours in (
        ("median", cuts[9], simulated.median_ms),
        ("p95", cuts[18], simulated.p95_ms),
    ):
        print(f"{name}: real {real:.1f} ms, simulated {ours} ms, error {ours / real - 1:+.1%}")
    compare_distributions(mode, link, times)
    low, high = network._median_range(times)
    print(f"with 95% confidence the real median is from {low:.0f} to {high:.0f} ms")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["server", mode, runs]:
            serve(mode, int(runs))
        case ["client", mode, runs]:
            ask(mode, int(runs))
        case [mode, rtt, loss, runs, *log] if len(log) < 2:
            compare(mode, network.Link(float(rtt), float(loss)), int(runs), *map(Path, log))
        case _:
            sys.exit(__doc__)
