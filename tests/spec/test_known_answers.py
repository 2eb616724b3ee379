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
def test_sha3(packaged_answers, file, count, function):
    [path] = (packaged_answers / "hashes").glob(f"*/{file}.rsp")
    text = path.read_text()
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


def test_tls13_key_schedule(conformance):
    names = {
        "clientEarlyTrafficSecret": "client_early_traffic_secret",
        "earlyExporterMasterSecret": "early_exporter_secret",
        "clientHandshakeTrafficSecret": "client_handshake_traffic_secret",
        "serverHandshakeTrafficSecret": "server_handshake_traffic_secret",
        "clientApplicationTrafficSecret": "client_application_traffic_secret",
        "serverApplicationTrafficSecret": "server_application_traffic_secret",
        "exporterMasterSecret": "exporter_secret",
        "resumptionMasterSecret": "resumption_secret",
    }
    order = ["helloClient", "helloServer", "finishedServer", "finishedClient"]
    for case in acvp(conformance / "tls13-kdf/acvp-kdf.json", 250):
        psk, dhe = (
            unhex(case[n]) if n.upper() in case["runningMode"] else None for n in ["psk", "dhe"]
        )
        parts = [unhex(case[f"{part}Random"]) for part in order]
        log = spec.tls13_schedule(case["hmacAlg"].replace("SHA2", "SHA"), psk, dhe, parts)
        secrets = {entry["name"]: entry["value"] for entry in log}
        for theirs, ours in names.items():
            assert secrets[ours] == unhex(case[theirs])


def name_of(table, code):
    return next(name for name, own in table.items() if own == code)


def test_hpke(conformance):
    cases = load(conformance / "hpke/pq-ml-kem.json")
    assert len(cases) == 6
    for case in cases:
        kem = name_of(spec.HPKE_KEMS, case["kem_id"])
        kdf, aead = (
            name_of(spec.HPKE_KDFS, case["kdf_id"]),
            name_of(spec.HPKE_AEADS, case["aead_id"]),
        )
        private = spec.kem_derive_private(kem, unhex(case["ikmR"]))
        public = spec.kem_public_key(kem, private)
        enc, shared = spec.kem_encapsulate(kem, public, unhex(case["ikmE"]))
        assert spec.kem_decapsulate(kem, private, enc) == shared
        context = spec.HpkeContext(kem, kdf, aead, shared, unhex(case["info"]))
        computed = {"skRm": private, "pkRm": public, "enc": enc, "shared_secret": shared}
        computed |= {n: getattr(context, n) for n in ["key", "base_nonce", "exporter_secret"]}
        assert computed == {name: unhex(case[name]) for name in computed}
        for sequence, sent in enumerate(case["encryptions"]):
            aad, plaintext, ciphertext = (unhex(sent[name]) for name in ["aad", "pt", "ct"])
            assert context.seal(sequence, aad, plaintext) == ciphertext
            assert context.open(sequence, aad, ciphertext) == plaintext
        for export in case["exports"]:
            exported = context.export(unhex(export["exporter_context"]), export["L"])
            assert exported.hex() == export["exported_value"]


def test_xwing(conformance):
    cases = load(conformance / "x-wing/vectors.json")
    assert len(cases) == 3
    for case in cases:
        sk, pk, eseed, ct, ss = (unhex(case[name]) for name in ["sk", "pk", "eseed", "ct", "ss"])
        assert spec.kem_public_key("X-Wing", sk) == pk
        assert spec.kem_encapsulate("X-Wing", pk, eseed) == (ct, ss)
        assert spec.kem_decapsulate("X-Wing", sk, ct) == ss


def test_ed25519(conformance):
    cases = load(conformance / "ed25519/rfc8032.json")
    assert len(cases) == 5
    for case in cases:
        private, message = unhex(case["secret_key"]), unhex(case["message"])
        assert spec.public_key("Ed25519", private).hex() == case["public_key"]
        assert spec.sign("Ed25519", private, message).hex() == case["signature"]
        assert spec.verify("Ed25519", unhex(case["public_key"]), message, unhex(case["signature"]))


def test_mldsa_key_generation(conformance):
    for case in acvp(conformance / "ml-dsa/acvp-keygen-sample.json", 9):
        assert spec.public_key(case["parameterSet"], unhex(case["seed"])) == unhex(case["pk"])


def test_the_master_secret_of_hybrid_tls12(conformance):
    text = (conformance / "tls12-hybrid/s2n-hybrid-prf.kat").read_text()
    cases = [
        dict(re.findall(r"^(\w+) = (\w+)$", part, re.M)) for part in text.split("count = ")[1:]
    ]
    assert len(cases) == 10
    names = ["premaster_classic_secret", "premaster_kem_secret", "client_random", "server_random"]
    for case in cases:
        inputs = [unhex(case[name]) for name in [*names, "client_key_exchange_message"]]
        assert spec.tls12_hybrid_schedule(*inputs)[-1]["value"] == unhex(case["master_secret"])
