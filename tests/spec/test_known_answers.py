"""The primitives against published known answers."""

import json
import re

import pytest

from tlsproof._native import spec

unhex = bytes.fromhex


def load(path):
    return json.loads(path.read_text())


def acvp(path, count):
    cases = [group | case for group in load(path)["testGroups"] for case in group["tests"]]
    assert len(cases) == count
    return cases


def accepts(check, *arguments):
    try:
        check(*arguments)
    except spec.Rejected:
        return False
    return True


@pytest.mark.parametrize(
    ("file", "count", "function"),
    [
        ("SHA3_256ShortMsg", 137, lambda message, _: spec.sha3_256(message)),
        ("SHA3_512ShortMsg", 73, lambda message, _: spec.sha3_512(message)),
        ("SHAKE128ShortMsg", 337, spec.shake128),
        ("SHAKE256ShortMsg", 273, spec.shake256),
        ("SHAKE128VariableOut", 1126, spec.shake128),
        ("SHAKE256VariableOut", 1246, spec.shake256),
    ],
)
def test_sha3(conformance, file, count, function):
    text = (conformance / "sha3" / f"{file}.rsp").read_text()
    cases = re.findall(r"(\w+ = \d+)\nMsg = (\w+)\n(?:MD|Output) = (\w+)", text)
    assert len(cases) == count
    for length, message, output in cases:
        data = b"" if length == "Len = 0" else unhex(message)
        assert function(data, len(output) // 2).hex() == output


def test_hkdf(conformance):
    cases = load(conformance / "hkdf/rfc5869-sha256.json")
    assert len(cases) == 3
    for case in cases:
        prk = spec.hkdf_extract(case["hash"], unhex(case["salt"]), unhex(case["IKM"]))
        assert prk.hex() == case["PRK"]
        okm = spec.hkdf_expand(case["hash"], prk, unhex(case["info"]), case["L"])
        assert okm.hex() == case["OKM"]


def test_x25519_rfc7748(conformance):
    data = load(conformance / "x25519/rfc7748.json")
    for case in data["single"]:
        assert spec.x25519(unhex(case["scalar"]), unhex(case["u"])).hex() == case["output"]
    exchange = {name: unhex(value) for name, value in data["diffie_hellman"].items()}
    for own, peer in [("alice", "bob"), ("bob", "alice")]:
        private = exchange[f"{own}_private"]
        assert spec.x25519(private, (9).to_bytes(32, "little")) == exchange[f"{own}_public"]
        assert spec.x25519(private, exchange[f"{peer}_public"]) == exchange["shared_secret"]


@pytest.mark.parametrize("count", [1, 1000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_x25519_iterated(conformance, count):
    data = load(conformance / "x25519/rfc7748.json")["iterated"]
    k, u = unhex(data["k"]), unhex(data["u"])
    for _ in range(count):
        k, u = spec.x25519(k, u), k
    assert {"iterations": count, "k": k.hex()} in data["results"]


def test_x25519_acvp(conformance):
    for case in acvp(conformance / "x25519/acvp-ssc.json", 25):
        for own, peer in [("privateIut", "publicServer"), ("privateServer", "publicIut")]:
            assert spec.x25519(unhex(case[own]), unhex(case[peer])) == unhex(case["z"])


def test_mlkem_key_generation(conformance):
    for case in acvp(conformance / "ml-kem/acvp-keygen.json", 75):
        keys = spec.mlkem_keygen(case["parameterSet"], unhex(case["d"] + case["z"]))
        assert keys == (unhex(case["ek"]), unhex(case["dk"]))


def test_mlkem_encapsulation_decapsulation_and_key_checks(conformance):
    for case in acvp(conformance / "ml-kem/acvp-encapdecap.json", 195):
        params, ek, dk = case["parameterSet"], unhex(case["ek"]), unhex(case["dk"])
        match case["function"]:
            case "encapsulation":
                sent = spec.mlkem_encaps(params, ek, unhex(case["m"]))
                assert sent == (unhex(case["c"]), unhex(case["k"]))
            case "decapsulation":
                assert spec.mlkem_decaps(params, dk, unhex(case["c"])) == unhex(case["k"])
            case "encapsulationKeyCheck":
                assert accepts(spec.mlkem_check_ek, params, ek) == case["testPassed"]
            case function:
                assert function == "decapsulationKeyCheck"
                assert accepts(spec.mlkem_check_dk, params, dk) == case["testPassed"]
