import json
import os
from types import SimpleNamespace

import jsonschema
import pytest

from tlsproof._native import kernels, spec
from tlsproof.errors import CannotTell
from tlsproof.vectors import files, generate
from tlsproof.vectors.pytest import parametrize

FOLDER = files.shipped_folder()


@pytest.mark.parametrize("without_kernels", [False, True])
def test_the_committed_vectors_are_current(tlsproof, without_kernels):
    switch = {"TLSPROOF_NO_KERNELS": "1"} if without_kernels else {}
    done = tlsproof("vectors", "check", env=os.environ | switch)
    assert done.returncode == 0, done.stdout
    assert not without_kernels or "using the specification instead" in done.stderr


def test_they_fit_their_schema_and_size_and_cover_every_mode():
    validator = jsonschema.Draft202012Validator(json.loads((FOLDER / files.SCHEMA).read_text()))
    for name in ["x25519", "semistatic", "invalid_handshakes"]:
        validator.validate(json.loads((FOLDER / f"{name}.json").read_text()))
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.json")) <= 23_000_000
    vectors = [vector for _, vector in files.select(files.load(FOLDER))]
    by_id = {vector.id: vector for vector in vectors}
    assert len(by_id) == len(vectors)
    assert all(by_id[f"{m['name']}.{r}"].steps for m in spec.modes() for r in ["client", "server"])
    assert by_id["kemtls.mutual.client"].claims == "kemtls.mutual."
    assert by_id["tls13.rsa.client"].claims == "tls13.server-auth."


def test_a_seed_and_a_count_give_fresh_vectors():
    def scalars(seed, count):
        text = generate.generate(seed, count, ["x25519"]).files["x25519.json"]
        tests = json.loads(text)["testGroups"][0]["tests"]
        return {test["input"]["scalar"] for test in tests if test["flags"] == ["Random"]}

    assert scalars("a", 2) < scalars("a", 20)
    assert len(scalars("a", 20) | scalars("b", 20)) == 40


@pytest.mark.skipif(not kernels.available(), reason="the kernels do not run here")
@pytest.mark.parametrize(
    ("suite", "function"),
    [("x25519", "x25519"), ("semistatic", "x25519"), ("kemtls", "mlkem_decaps")],
)
def test_a_kernel_that_disagrees_stops_the_generator(monkeypatch, suite, function):
    faulty = SimpleNamespace(**vars(kernels) | {function: lambda *_: bytes(32)})
    monkeypatch.setattr(generate, "kernels_or_specification", lambda: faulty)
    with pytest.raises(generate.Disagreement, match="kernel and the specification disagree"):
        generate.generate("any", names=[suite])


@parametrize("tls13.exporter", "key_schedule", result="valid")
def test_the_vectors_as_parameters(vector):
    assert spec.export(**vector.input) == vector.output["out"]


def test_a_file_as_people_write_it(tmp_path):
    [suite] = files.load(FOLDER, ["x25519"])
    content = json.loads(suite.text()) | {"extra": 1}
    output = content["testGroups"][0]["tests"][0]["output"]
    output["shared"] = output["shared"].upper()
    path = tmp_path / "own.json"
    path.write_text("\ufeff\n" + json.dumps(content, indent=1), newline="\r\n")
    assert files.load(path) == [suite]


def test_loading_drops_no_field_of_ours():
    for suite in files.load(FOLDER):
        stored = (FOLDER / f"{suite.algorithm}.json").read_text()
        assert json.loads(suite.text()) == json.loads(stored)


def test_extra_fields_deep_inside_an_input_change_nothing(tmp_path):
    [suite] = files.load(FOLDER, ["odd_handshakes"])
    content = json.loads(suite.text())
    own = content["testGroups"][-1]["tests"][0]["input"]
    for part in (own["config"], *own["config"]["identities"], *own["chosen"], *own["events"]):
        part |= {"note": "mine", "tries": 3}
    (tmp_path / "own.json").write_text(json.dumps(content))
    assert files.load(tmp_path) == [suite]


@pytest.fixture
def edited(tmp_path):
    """Loads one vector after a change to its file's text, which has a line for each field."""
    [suite] = files.load(FOLDER, ["hkdf_expand_label"])
    del suite.testGroups[0].tests[1:]

    def load(old, new):
        assert old in suite.text()
        (tmp_path / "own.json").write_text(suite.text().replace(old, new, 1))
        return files.load(tmp_path / "own.json")[0]

    return suite, load


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"length": 32', '"length": 32.0'),
        ('"secret": "', '"note": "mine", "secret": "0X'),
        ('"out": "', '"note": "mine", "out": " '),
        ('"out": "', '"tries": 5, "by": {"tool": null}, "out": "'),
    ],
)
def test_other_spellings_reach_the_adapter_as_ours(edited, old, new):
    suite, load = edited
    assert load(old, new).text() == suite.text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"out": "', '"out": "x', "random-0: out is not hex: it holds 'x'"),
        ('"secret": "', '"secret": "a', "secret is not hex: it has an odd number"),
        ('"secret": "', '"secret": 7, "was": "', "secret is 7, and must be given in quotes"),
        ('"secret": "', '"secret": ["aa"], "was": "', "secret is .*, and must be given in quotes"),
        ('"out": "', '"out": 77, "was": "', "out is 77, and must be given in quotes"),
        ('"output": {', '"output": {"outt": "00"}, "was": {', "no output to compare: expected out"),
        ('"length": 32', '"length": 32.5', "length is not a whole number"),
        ('"length": 32', '"length": 32, "length": 48', "length is given twice"),
        ('"result": "valid"', '"result": "good"', "result: Input should be 'valid'"),
        ('"op": "hkdf_expand_label"', '"op": "hkdf"', "operation"),
    ],
)
def test_a_fault_in_a_file_is_given_with_its_line(edited, old, new, cause):
    suite, load = edited
    line = suite.text().partition(old)[0].count("\n") + 1
    with pytest.raises(CannotTell, match=rf"own\.json: line {line}: .*{cause}"):
        load(old, new)


def test_the_specification_refuses_what_the_extensions_only_advise_against():
    suites = files.load(FOLDER, ["cert_with_psk", "quic"])
    optional = [pair for pair in files.select(suites) if pair[1].result == "acceptable"]
    assert len(optional) == 7
    assert not any(vector.output for _, vector in optional)
