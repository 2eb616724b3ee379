import json
import random

import pytest

from tlsproof.cost import _transport, components, handshakes, network
from tlsproof.cost._conversation import Flight
from tlsproof.cost.network import Link

FAST = {"rtt_ms": 100, "megabits": 1e6}


@pytest.mark.parametrize(
    ("mode", "transport", "round_trips"),
    [
        ("tls13.server-auth", "tcp", 3),
        ("tls13.server-auth", "quic", 2),
        ("tls13.zero-rtt", "tcp", 2),
        ("tls13.retry", "tcp", 4),
        ("kemtls.server-auth", "tcp", 3),
        ("kemtls.mutual", "tcp", 4),
        ("tls13.post-quantum", "quic", 3),
    ],
)
def test_without_loss_the_time_is_the_round_trips(mode, transport, round_trips):
    timing = network.of_mode(handshakes.measure(mode), Link(**FAST, transport=transport))
    assert timing.median_ms == timing.p95_ms == pytest.approx(100 * round_trips, abs=1)


class Losing(random.Random):
    """Loses the packets with these numbers, counted over both directions."""

    def __init__(self, *numbers):
        self.numbers, self.count = numbers, -1

    def random(self):
        self.count += 1
        assert self.count < 1000, "the connection does not end"
        return 0 if self.count in self.numbers else 0.99


def time_of(sizes, chance, **link):
    flights = [Flight(size) for size in sizes]
    return round(_transport.milliseconds(flights, Link(**FAST | link, loss_percent=1), chance))


def test_a_flight_past_the_window_waits_a_round_trip():
    assert [time_of([1, n * 1448], Losing(), window=4) for n in (4, 5, 12, 13)] == [
        200,
        300,
        300,
        400,
    ]


def test_bandwidth_and_cpu_time_add_up():
    link = Link(0, megabits=1)
    flights = [Flight(1448), Flight(1448, cpu_ms=7)]
    opening = 3 * 52 * 8 / 1000
    assert _transport.milliseconds(flights, link, Losing()) == pytest.approx(opening + 12 + 7 + 12)


# Without loss: SYN 0, its answer 1, an ACK 2, the hello 3-4, ACKs 5-6, the server's flight 7-12,
# ACKs 13-18, the request 19 and the reply 20.
@pytest.mark.parametrize(
    ("lost", "expected"),
    [
        pytest.param((), 150, id="nothing"),
        pytest.param((0,), 1150, id="a SYN"),
        pytest.param((0, 1), 2200, id="two SYNs leave a window of one"),
        pytest.param((0, 1, 2), 3200, id="the first waits for a SYN do not double"),
        pytest.param((1, 6), 3250, id="a lost answer to the SYN inflates the round trip"),
        pytest.param((9,), 200, id="three later packets show a loss at once"),
        pytest.param((11,), 213, id="one later packet shows it after a grace"),
        pytest.param((10, 11), 263, id="a recovery repeats one packet for each that arrives"),
        pytest.param((9, 18), 450, id="a lost repeat waits for the time-out"),
        pytest.param((12,), 450, id="a lone packet is probed late"),
        pytest.param((12, 17), 302, id="two outstanding packets are probed after two round trips"),
        pytest.param((12, 18), 700, id="a lost probe waits for the time-out"),
        pytest.param((12, 18, 19), 1200, id="time-outs double"),
        pytest.param((19,), 400, id="the request"),
    ],
)
def test_tcp_recovers_as_linux_does(lost, expected):
    assert time_of([1682, 8102, 196, 122], Losing(*lost), rtt_ms=50) == expected


@pytest.mark.parametrize("transport", ["tcp", "quic"])
@pytest.mark.parametrize("sizes", [[146, 533, 180, 122], [1682, 8102, 196, 122]])
def test_no_single_loss_costs_more_than_the_first_time_out(transport, sizes):
    link, lossless = {"rtt_ms": 50, "transport": transport}, Losing()
    shortest = time_of(sizes, lossless, **link)
    times = [time_of(sizes, Losing(number), **link) for number in range(lossless.count + 1)]
    assert shortest < max(times) <= shortest + 1000


@pytest.mark.parametrize("transport", ["tcp", "quic"])
def test_a_mode_in_quic_sends_its_own_datagrams_over_quic(transport):
    timing = network.of_mode(handshakes.measure("tls13.quic"), Link(**FAST, transport=transport))
    assert (timing.transport, timing.packets) == ("quic", 6)
    assert timing.median_ms == pytest.approx(200, abs=1)


def test_an_answer_carries_the_acknowledgement_once_the_ends_take_turns():
    chance = Losing()
    time_of([1, 1, 1, 1, 1, 1], chance)
    opening, flights, first_acknowledgements = 3, 6, 2
    assert chance.count + 1 == opening + flights + first_acknowledgements


def test_a_median_between_two_steps_gets_more_runs():
    cost = handshakes.measure("tls13.post-quantum")
    assert network.of_mode(cost, Link(50, 1)).runs == 1000
    assert network.of_mode(cost, Link(50, 10)).runs > 2000


@pytest.mark.parametrize("transport", ["tcp", "quic"])
def test_every_connection_ends_and_larger_ones_suffer_more(transport):
    small, large = (s for s in components.sums() if s.name in ("ERRR", "KDDD"))
    link = Link(50, 30, transport=transport)
    assert 150 < network.of_sum(small, link).median_ms < network.of_sum(large, link).median_ms


@pytest.mark.parametrize(("rtt_ms", "megabits"), [(1, 1), (0, 1), (1, 0.1), (10, 0.01)])
def test_quics_probes_do_not_fill_a_slow_link(rtt_ms, megabits):
    cost = handshakes.measure("tls13.post-quantum")
    tcp, quic = (
        network.of_mode(cost, Link(rtt_ms, megabits=megabits, transport=transport)).median_ms
        for transport in ("tcp", "quic")
    )
    assert quic < 1.1 * tcp


def test_the_command_is_repeatable_by_its_seed(tlsproof):
    def run(seed):
        done = tlsproof(
            "cost", "kemtls.mutual", "--rtt=30", "--loss=20", "--json", f"--seed={seed}"
        )
        [row] = json.loads(done.stdout)["network"]
        return row["mode"], row["median_ms"], row["p95_ms"]

    assert run(1) == run(1) != run(2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--loss=1"], "need --rtt"),
        (["--rtt=nan"], "not a number"),
        (["--rtt=1", "--loss=99"], "99"),
    ],
)
def test_bad_options_are_named(tlsproof, options, cause):
    done = tlsproof("cost", *options)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_a_users_sizes_and_times(tlsproof, tmp_path):
    file = tmp_path / "mine.toml"
    text = """format = 2
[handshakes]
mine = ["Kyber", "Kyber", "Falcon", "Falcon"]
[cpu_ms]
%s = [40, 2]
"""
    file.write_text(text % "mine")
    [row] = json.loads(tlsproof("cost", "--sizes", file, "--rtt=10", "--json").stdout)["network"]
    assert row["median_ms"] == pytest.approx(72, abs=0.2)
    file.write_text(text % "mien")
    assert "line 5: no handshake matches 'mien'" in tlsproof("cost", "--sizes", file).stderr
