"""A fault in one byte or one coefficient, wherever it is."""

import json
import shlex
import sys
from functools import cache

import pytest
from zoo.lattice import Q, h, j
from zoo.test_zoo import InProcess, comparing, failures, hybrid, mistakes

from tlsproof._native import spec
from tlsproof.diff.compare import Adapter, Report, compare
from tlsproof.diff.judge import judge
from tlsproof.operations.fields import from_json
from tlsproof.vectors import files, sweeps
from tlsproof.vectors.lattice import SHAPES
from tlsproof.vectors.pytest import parametrize

SETS = {f"mlkem{n}": f"ML-KEM-{n}" for n in (512, 768, 1024)} | {"x25519mlkem768": "ML-KEM-768"}
encapsulate, keygen = cache(spec.mlkem_encaps), cache(spec.mlkem_keygen)


@cache
def load(name):
    return files.load(files.shipped_folder(), [name])


@cache
def everything(name):
    stored, swept = sweeps.select(load(name))
    return [*stored, *(pair for sweep in swept for pair in sweep.vectors())]


@cache
def reencrypted(params, dk, ct):
    """What decapsulation compares the ciphertext with, and the secret if it finds them equal."""
    shape = SHAPES[params]
    u = spec.mlkem_decode(shape.du, ct[: shape.start_of_v])
    u = [spec.mlkem_ntt(spec.mlkem_decompress(shape.du, f)) for f in u]
    v = spec.mlkem_decompress(shape.dv, *spec.mlkem_decode(shape.dv, ct[shape.start_of_v :]))
    mask = spec.mlkem_inverse_ntt(spec.mlkem_dot(spec.mlkem_decode(12, dk[: 384 * shape.k]), u))
    m = spec.mlkem_encode(1, [spec.mlkem_compress(1, spec.mlkem_subtract(v, mask))])
    return encapsulate(params, dk[384 * shape.k : -64], m)


@pytest.mark.parametrize("name", SETS)
def test_each_byte_is_the_only_one_that_some_comparison_finds_wrong(name):
    params, met = SETS[name], {}
    for op, vector in everything(name):
        if ".altered-byte-" in vector.id:
            given = from_json("", vector.input)
            ct = given.get("ct") or given["server_share"][:-32]
            dk = given.get("dk") or keygen(params, given["seed"])[1]
            own, secret = reencrypted(params, dk, ct)
            difference = int.from_bytes(ct, "little") ^ int.from_bytes(own, "little")
            assert difference.bit_count() == 1
            met.setdefault(op, []).append((difference.bit_length() - 1) // 8)
            assert vector.output["shared"].startswith(j(dk[-32:] + ct).hex())
            answer = {"shared": secret.hex() + vector.output["shared"][64:]}
            assert judge(op, vector, answer).mistakes == ["partial-comparison"]
    assert len(met) == (1 if name == "x25519mlkem768" else 2)
    assert all(sorted(places) == list(range(SHAPES[params].ct_length)) for places in met.values())


@pytest.mark.parametrize("name", SETS)
def test_each_coefficient_is_the_only_unreduced_one_of_some_key(name):
    size, met = 256 * SHAPES[SETS[name]].k, []
    for _, vector in everything(name):
        if vector.id.endswith(f"-{Q}"):
            key = bytes.fromhex(vector.input.get("ek") or vector.input["client_share"])
            words = (
                int.from_bytes(key[at : at + 3], "little") for at in range(0, size * 3 // 2, 3)
            )
            coefficients = [half for word in words for half in (word & 0xFFF, word >> 12)]
            [place] = (n for n, value in enumerate(coefficients) if value >= Q)
            met.append(place)
            assert vector.result == "invalid"
    assert sorted(met) == list(range(size))


def test_derived_vectors_are_those_that_exhaustive_stores(tlsproof, tmp_path):
    def by_id(pairs):
        return {vector.id: (op, vector.model_dump(exclude={"tcId"})) for op, vector in pairs}

    tlsproof("vectors", "generate", "--exhaustive", "--suite", "x25519mlkem768", "--out", tmp_path)
    stored, left = sweeps.select(files.load(tmp_path))
    assert by_id(stored) == by_id(everything("x25519mlkem768"))
    assert left == []


def test_each_byte_of_the_hash_in_an_expanded_key_is_the_only_wrong_one_in_some_key():
    met = []
    for _, vector in everything("mlkem512"):
        if ".wrong-hash-" in vector.id:
            dk = bytes.fromhex(vector.input["dk"])
            met.append([n for n, byte in enumerate(h(dk[768:-64])) if dk[n - 64] != byte])
    assert sorted(met) == [[n] for n in range(32)]


def test_a_fault_in_one_place_inside_the_hybrid():
    pairs = everything("x25519mlkem768")
    pairs = [pair for pair in pairs if "-byte-50" in pair[1].id or "modulus-10" in pair[1].id]
    handlers = hybrid(
        are_equal=lambda received, own: received[:500] + received[501:] == own[:500] + own[501:],
        is_reduced=lambda all_: max(all_[:100] + all_[101:]) < Q,
    )
    assert {
        failure.vector.split(".")[-1]: failure.mistakes for failure in failures(handlers, pairs)
    } == {
        "altered-byte-500": ["partial-comparison"],
        "modulus-100-3329": ["no-modulus-check"],
    }


def test_nothing_is_derived_from_a_sample_that_was_edited():
    suite = load("mlkem512")[0].model_copy(deep=True)
    before = {sweep.op for sweep in sweeps.sweeps_of(suite)}
    next(v for _, v in suite.vectors() if ".modulus-17-" in v.id).input["m"] = "00" * 32
    assert before - {sweep.op for sweep in sweeps.sweeps_of(suite)} == {"mlkem.encaps"}


def test_a_sweep_ends_early_at_a_fault_in_every_place():
    report = Report("zoo")
    _, swept = sweeps.select(load("mlkem768"))
    compare(Adapter(InProcess(comparing(lambda _: b""))), [], report, swept)
    assert (len(report.failures), mistakes(report.failures)) == (32, {"partial-comparison"})


def test_derived_vectors_as_parameters():
    ids = parametrize("mlkem.encaps", "mlkem512", result="invalid", derived=True).kwargs["ids"]
    assert {f"mlkem512.encaps.modulus-{n}-{Q}" for n in range(512)} <= set(ids)


SKIPS_ONE = """
import sys
from tlsproof.adapters.serve import handlers_of, serve
from tlsproof.operations import kernels_or_specification
from tlsproof.vectors.lattice import SHAPES
right = handlers_of(kernels_or_specification())

def encaps(request):
    ek = bytes.fromhex(request["ek"])
    if int.from_bytes(ek, "little") >> 12 * 100 & 0xFFF < 3329:
        return right["mlkem.encaps"](request)
    ct, shared = SHAPES[request["params"]].encapsulation(ek, bytes.fromhex(request["m"]))
    return {"ct": ct.hex(), "shared": shared.hex()}

serve("skips one", {"mlkem.encaps": encaps}, sys.stdin.buffer, sys.stdout)
"""


def test_a_plain_diff_names_a_fault_between_the_samples_and_replays_it(tlsproof):
    adapter = ["--", sys.executable, "-c", SKIPS_ONE]
    report = json.loads(tlsproof("diff", "--json", *adapter).stdout)
    assert {failure["vector"]: failure["mistakes"] for failure in report["failures"]} == {
        f"mlkem{n}.encaps.modulus-100-3329": ["no-modulus-check"] for n in (512, 768, 1024)
    }
    assert report["derived_passed"] > 0
    again = tlsproof(*shlex.split(report["failures"][0]["replay"])[1:])
    assert "the modulus check is missing" in again.stdout
    assert again.stdout.endswith("0 passed, 1 failed, 0 skipped\n")
    assert tlsproof("diff", "--stored-only", "--suite", "mlkem512", *adapter).returncode == 0
