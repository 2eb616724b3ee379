import os
from types import SimpleNamespace

import pytest

from tlsproof.vectors import generate


@pytest.mark.parametrize("without_kernels", [False, True])
def test_the_committed_vectors_are_current(tlsproof, without_kernels):
    switch = {"TLSPROOF_NO_KERNELS": "1"} if without_kernels else {}
    done = tlsproof("vectors", "check", env=os.environ | switch)
    assert done.returncode == 0, done.stdout
    assert not without_kernels or "using the specification instead" in done.stderr


def test_another_seed_gives_other_inputs():
    first, second = (generate.generate(seed).files["x25519.json"] for seed in "ab")
    assert first.partition("scalar")[2][:60] != second.partition("scalar")[2][:60]


def test_a_kernel_that_disagrees_stops_the_generator(monkeypatch):
    faulty = SimpleNamespace(x25519=lambda scalar, u: bytes(32))
    monkeypatch.setattr(generate, "kernels_or_specification", lambda: faulty)
    with pytest.raises(generate.Disagreement, match="kernel and the specification disagree"):
        generate.generate("any")
