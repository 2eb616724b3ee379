"""The seal and the signals of ECH are computed, so a fault in either shows."""

from dataclasses import replace
from functools import cache

import pytest

from tlsproof import catalogue, conform
from tlsproof.conform.recorded import recorded_trace
from tlsproof.provers.traces import Terms

MODE = "kemtls.pdk-ech-private"


def renamed(trace, names):
    terms = Terms()

    @cache
    def anew(term):
        return terms.make(names.get(term.symbol, term.symbol), map(anew, term.args))

    sides = ("premises", "actions", "conclusions")
    return [replace(s, **{n: tuple(map(anew, getattr(s, n))) for n in sides}) for s in trace]


@pytest.mark.parametrize("prover", catalogue.PROVERS)
@pytest.mark.parametrize(
    ("names", "first_wrong"),
    [
        ({}, None),
        ({"'first'": "'second'", "first_payload": "second_payload"}, "ClientHello"),
        (
            {"'ech accept confirmation'": "'finished'", "ech_accept_confirmation": "finished_"},
            "ech_confirmation",
        ),
    ],
    ids=["right", "sequence", "label"],
)
def test_a_wrong_seal_or_signal_is_named(shipped, prover, names, first_wrong):
    trace = renamed(recorded_trace(shipped, f"{MODE}.both.executable", prover), names)
    checks = conform.compare_trace(shipped, MODE, trace)
    assert "ech_confirmation" in {check.name for check in checks}
    assert next((check.name for check in checks if not check.ok), None) == first_wrong
