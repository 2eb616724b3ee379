"""The manual speaks of the catalogue as it is."""

import fnmatch
import json
import re
import subprocess
import sys

import pytest

from tlsproof._native import spec
from tlsproof.catalogue import patterns
from tlsproof.explain import _manual, _words
from tlsproof.kernels import proofs
from tlsproof.vectors import files, sweeps


@pytest.fixture(scope="module")
def pages(repository):
    paths = [repository / "README.md", *(repository / "docs").rglob("*.md")]
    return {path: path.read_text(encoding="utf-8") for path in paths}


def test_every_link_leads_to_a_file_and_a_heading(pages):
    def anchors(path):
        headings = re.findall(r"^#+ (.+)", pages[path], re.MULTILINE)
        return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}

    for path, text in pages.items():
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / name).resolve() if name else path
            assert target.exists(), (path.name, name)
            assert not anchor or anchor in anchors(target), (path.name, name, anchor)


def test_every_claim_named_exists(pages, shipped):
    known = [*shipped.claims, *(mode["name"] for mode in spec.modes())]
    modes = "|".join(map(re.escape, shipped.modes))
    named = {
        id_
        for path, text in pages.items()
        for id_ in re.findall(rf"(?:{modes})\.(?:client|server|both)[\w.-]*\w", text)
        if path.name not in ("tutorial.md", "adding-a-mode.md")
    }
    assert named
    assert [id_ for id_ in named if not patterns.matching(id_, known)] == []


def test_every_mode_is_on_its_protocols_page(pages, shipped, repository):
    def is_named(protocol, mode):
        return f"`{mode}`" in pages[repository / f"docs/protocols/{protocol}.md"]

    assert [mode for mode in shipped.modes if not is_named(*mode.split("."))] == []


def test_every_attack_is_listed_with_one_of_its_claims(pages, shipped, repository):
    rows = dict(
        re.findall(r"^\| ([AX]\d+) (.+)", pages[repository / "docs/attacks.md"], re.MULTILINE)
    )
    assert rows.keys() == shipped.attacks.keys()
    for name, attack in shipped.attacks.items():
        assert any(f"`{claim}`" in rows[name] for claim in attack.claims), name
        assert not attack.defence or f"`{attack.defence}`" in rows[name], name


def test_the_derived_vectors_are_as_many_as_said_and_have_the_ids_shown(pages, repository):
    section = pages[repository / "docs/vectors.md"].partition("## Derived vectors")[2]
    _, swept = sweeps.select(files.load(files.shipped_folder()))
    derived = {id_ for sweep in swept for id_ in sweep.cases}
    shown = set(re.findall(r"`(mlkem\d+\.\S+)`", section))
    assert shown
    assert shown <= derived
    assert f"{len(derived)} more vectors" in section


def test_the_figures_and_the_generated_pages_are_current(repository):
    script = [sys.executable, "ci/manual.py", "--check"]
    done = subprocess.run(script, cwd=repository, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_readme_counts_the_vectors_and_the_kernels(pages, repository):
    readme = " ".join(pages[repository / "README.md"].split())
    stored = (json.loads(path.read_text()) for path in (repository / "vectors").glob("*.json"))
    count = sum(file.get("numberOfTests", 0) for file in stored)
    assert f"the {count} stored" in readme
    proved = [f for f in proofs.recorded().functions if f.safe == f.correct == "proved"]
    assert f"all {len(proved)} kernels" in readme


def test_no_label_stands_bare(pages):
    bare = {
        (path.name, label)
        for path, text in pages.items()
        for label in re.findall(r"(?<![.\w])(?:A\d\d?|X2\d|D[12])\b", text)
        if path.name != "attacks.md"
    }
    assert bare == set()


def test_every_source_is_in_the_bibliography_and_every_kind_in_the_glossary(shipped):
    claims = shipped.claims.values()
    assert {claim.source.document for claim in claims if not _manual.work_of(claim)} == set()
    assert {claim.kind for claim in claims if _words.is_cell(claim)} <= _manual.glossary().keys()


def test_the_manual_speaks_of_claims_that_exist(shipped):
    answers = [answer for each in _manual.questions() for answer in each.answers]
    assert [a for a in answers if shipped.claims[a.claim].expect != a.expect] == []
    for work in _manual.bibliography().values():
        own = [c.id for c in shipped.claims.values() if c.source.document == work.document]
        globs = [glob for each in work.agrees for glob in each.claims]
        assert [glob for glob in globs if not fnmatch.filter(own, glob)] == []
