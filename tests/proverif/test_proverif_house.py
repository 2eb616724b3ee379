"""The shape of the shipped ProVerif models, and what users do with them."""

import json
import re
import shlex
import statistics
import subprocess
from pathlib import Path

import pytest
from tiny_project import edit, needs_proverif

from tlsproof.copy import copy_mode
from tlsproof.provers._proverif_model import Model
from tlsproof.provers._proverif_source import query_of
from tlsproof.runner import jobs, sources

RELEASE = "76c43f2"


@pytest.fixture(scope="module")
def theories(shipped):
    own = (theory for theory in shipped.theories if theory.prover == "proverif")
    return {theory: sources.texts(sources.read(shipped.root, theory)) for theory in own}


def test_a_theory_reads_few_files_and_every_file_is_read(shipped, theories):
    assert statistics.median(map(len, theories.values())) <= 15
    files = (path for path in (shipped.root / "models/proverif").rglob("*") if path.is_file())
    assert {path.relative_to(shipped.root).as_posix() for path in files} == set().union(
        *theories.values()
    )


def test_every_query_serves_some_claim(theories):
    stated, used = set(), set()
    for theory, texts in theories.items():
        model = Model(theory.file, texts.__getitem__)
        stated.update(model.queries)
        used.update(
            model.plan.powers_in(*model.plan.runs.values()),
            map(query_of, jobs.plain_job(theory, theory.bindings).lemmas()),
        )
    assert stated - used == set()


def test_an_equivalence_runs_the_main_roles_or_says_that_it_does_not(theories):
    for theory, texts in theories.items():
        for binding in (b for b in theory.bindings.values() if b.lemma == "equivalence"):
            own = texts[theory.file.replace(".toml", ".pv")]
            has_main_roles = "in(net" not in own and any("/server.pvl" in file for file in texts)
            says_so = any("separate small model" in text for text in binding.claim.assumptions)
            assert has_main_roles != says_so, binding.claim.id


def run(command, folder):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def verdicts(output):
    found = re.findall(
        r"^RESULT .*?attacker(?:_p1)?\((\w+)\).* (is true|is false|cannot be proved)\.$",
        output,
        re.MULTILINE,
    )
    return dict(found)


@needs_proverif
def test_the_stock_prover_gives_what_an_export_says(tlsproof, tmp_path):
    done = tlsproof("export", "optls.kem-two", "--prover", "proverif", "--out", tmp_path, "--json")
    files = json.loads(done.stdout)["files"]
    assert len(files) > 2
    for file in files:
        heading = (tmp_path / file["path"]).read_text().partition("*)")[0]
        expected = {
            name: {"be true": "is true", "be false": "is false"}.get(outcome, "cannot be proved")
            for outcome, names in re.findall(r"must (\w+ \w+).*: (.*?)\.", heading)
            for name in names.split(", ")
        }
        assert verdicts(run(shlex.split(file["command"]), tmp_path)) == expected


@needs_proverif
def test_the_stock_prover_opens_a_model_as_the_page_says(repository):
    page = (repository / "docs/proverif.md").read_text()
    script = re.search(r"```sh\n(cd models/proverif\n.*?)```", page, re.DOTALL)[1]
    assert verdicts(run(["sh", "-ec", script], repository))["agreement_now"] == "is true"


@needs_proverif
def test_a_released_copy_still_proves_with_notices(tlsproof, repository, tmp_path):
    packed = subprocess.run(
        ["git", "archive", RELEASE, "models"], cwd=repository, capture_output=True, check=False
    )
    if packed.returncode:
        pytest.skip(f"the history does not reach {RELEASE}")
    subprocess.run(["tar", "x"], cwd=tmp_path, input=packed.stdout, check=True)
    done = tlsproof("prove", "optls.kem-one", "--prover", "proverif", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert "a comment says which of its runs count as proofs" in done.stderr


@needs_proverif
@pytest.mark.slow
def test_certificates_on_top_of_a_psk_need_only_the_modes_own_files(shipped, tlsproof, tmp_path):
    """The PSK hellos, joined to the signed flight, make a mode that runs."""
    copy_mode(shipped, "tls13.psk-dhe", ["proverif"], tmp_path)
    model = Path(tmp_path, "models/proverif/tls13/modes/psk_dhe.pv")
    signatures = (
        "expand Certificates(Credentials, present, validate).\n"
        "expand Signatures(prove, check, present, validate).\n"
    )
    edit(model, "expand PskClient", f"{signatures}expand PskClient")
    edit(model, "prove_nothing, check_nothing", "prove, check")
    edit(model, "Observer |", "Observer | Credentials(signing) |")
    claims = [f"tls13.psk-dhe.both.{name}" for name in ("executable", "key-independence")]
    done = tlsproof("prove", *claims, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
