"""The shape of the Tamarin models, and what is made from them without a prover."""

import json
import re
import shlex
import statistics
import subprocess

import pytest
from tiny_project import edit, needs_tamarin

from tlsproof import catalogue, generate
from tlsproof.conform.recorded import recorded_trace
from tlsproof.copy import copy_mode
from tlsproof.mutate import _tamarin_rules
from tlsproof.provers import _tamarin_source, tamarin
from tlsproof.runner import sources


@pytest.fixture(scope="module")
def theories(shipped):
    own = (theory for theory in shipped.theories if theory.prover == "tamarin")
    return {theory: sources.texts(sources.read(shipped.root, theory)) for theory in own}


def test_the_median_theory_reads_at_most_15_files(theories):
    assert statistics.median(map(len, theories.values())) <= 15


def test_only_a_theory_includes_files(theories):
    for theory, texts in theories.items():
        assert [f for f, text in texts.items() if tamarin.includes(f, text, "")] == [theory.file]


def test_no_role_spells_out_a_derivation(theories):
    roles = {f: t for texts in theories.values() for f, t in texts.items()}
    roles = {f: t for f, t in roles.items() if f.endswith(("/client.spthy", "/server.spthy"))}
    assert len(roles) >= 12
    for file, text in roles.items():
        assert not re.search(r"\b(Derive|extract|Mac|protect)\(", text), file


def test_every_generated_file_is_current(shipped):
    assert generate.outdated(shipped) == {}


def test_a_changed_table_is_noticed_and_regenerated(shipped, tlsproof, tmp_path):
    copy_mode(shipped, "tls13.server-auth", ["tamarin"], tmp_path)
    edit(tmp_path / "models/claims/shapes.toml", 'fs = "AAHHHH"', 'fs = "AAAHHH"')
    done = tlsproof("generate", "--check", cwd=tmp_path)
    assert (done.returncode, "server.certificate.spthy" in done.stdout) == (1, True)
    assert tlsproof("generate", cwd=tmp_path).returncode == 0
    table = (tmp_path / "models/tamarin/lib/tables/server.certificate.spthy").read_text()
    assert "ClientLevel3() = 'wfs2'" in table


def test_every_rule_makes_mutants_that_differ_from_the_model(shipped, theories):
    [theory] = shipped.theories_of("kemtls.mutual", ["tamarin"])
    faults = _tamarin_rules.faults(theories[theory], theory)
    assert len({fault.rule for fault in faults}) == 6
    assert len({(fault.rule, fault.site) for fault in faults}) == len(faults)
    for fault in faults:
        assert all(theories[theory][file] != text for file, text in fault.edits.items())


@pytest.mark.parametrize(
    ("condition", "is_read"),
    [("A", True), ("not A", False), ("A & B", False), ("B | A", True), ("not (A & B)", True)],
)
def test_conditions_are_read_as_tamarin_reads_them(condition, is_read):
    text = f"#define A\n#ifdef {condition}\nyes\n#else\nno\n#endif\n"
    read = [n.text for n in _tamarin_source.lines({"t": text}, "t") if n.state == "read"]
    assert read == ["yes" if is_read else "no"]


def test_an_export_keeps_comments_and_switches_and_needs_no_other_file(tlsproof, tmp_path):
    done = tlsproof("export", "kemtls.mutual", "--prover=tamarin", "--out", tmp_path, "--json")
    [file] = json.loads(done.stdout)["files"]
    text = (tmp_path / file["path"]).read_text()
    assert "// Only the server's Finished tells the client" in text
    assert "#ifdef not WITHOUT_OFFER_CHECK" in text
    assert "#include" not in text
    assert "rule Client_Stay_Anonymous" not in text
    assert text.count("rule Client_Finish") == 1


@needs_tamarin
@pytest.mark.parametrize(
    ("mode", "switch"),
    [("semistatic.mixed", ["-DWITHOUT_STATIC_SECRET_MIXING"]), ("tls13.psk-imported", [])],
)
def test_an_export_is_the_same_theory(shipped, tlsproof, tmp_path, mode, switch):
    def parsed(file):
        command = ["tamarin-prover", "--parse-only", *switch, str(file)]
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        # Tamarin begins with a list of the macros that it had met by the last #include.
        return re.sub(rb"functions: .*?snd/1", b"", printed, count=1, flags=re.DOTALL)

    tlsproof("export", mode, "--prover=tamarin", "--out", tmp_path)
    [theory] = shipped.theories_of(mode, ["tamarin"])
    assert parsed(*tmp_path.iterdir()) == parsed(shipped.root / theory.file)


@needs_tamarin
@pytest.mark.slow
def test_the_printed_command_proves_the_export(tlsproof, tmp_path):
    done = tlsproof("export", "optls.kem-one", "--prover=tamarin", "--out", tmp_path)
    proved = subprocess.run(
        shlex.split(done.stdout), cwd=tmp_path, capture_output=True, text=True, check=True
    )
    summary = proved.stdout.rpartition("summary of summaries")[2]
    assert summary.count("verified") == summary.count("steps)") > 15


def test_a_copy_is_added_to_and_keeps_the_users_edits(shipped, tmp_path):
    copy_mode(shipped, "tls13.server-auth", ["tamarin"], tmp_path)
    edit(tmp_path / "models/tamarin/lib/primitives.spthy", "'derived'", "'mine'")
    copy_mode(shipped, "kemtls.server-auth", ["tamarin"], tmp_path)
    copy_mode(shipped, "tls13.mutual", ["tamarin"], tmp_path)
    both = catalogue.load(tmp_path)
    assert both.modes.keys() == {"tls13.server-auth", "tls13.mutual", "kemtls.server-auth"}
    assert both.claims == {id_: shipped.claims[id_] for id_ in both.claims}
    assert both.defences["offer-check"].breaks == [
        id_ for id_ in both.claims if id_ in shipped.defences["offer-check"].breaks
    ]
    assert "'mine'" in (tmp_path / "models/tamarin/lib/primitives.spthy").read_text()
    assert "* -text" in (tmp_path / "models/.gitattributes").read_text()


def test_both_roles_declare_the_hellos_that_key_independence_compares(shipped, theories):
    """The lemma names `Greeted` only in its conclusion, where no guard asks that it occurs."""
    claims = (c.id for c in shipped.claims.values() if c.id.endswith(".both.executable"))
    greeted = {}
    for claim in claims:
        theory = shipped.deciders[claim].get("tamarin")
        if theory and re.search(r"(?m)^ *Greeted\(", "".join(_roles(theories[theory]))):
            actions = (a for s in recorded_trace(shipped, claim, "tamarin") for a in s.actions)
            greeted[claim] = {a.args[1].symbol for a in actions if a.symbol == "Greeted"}
    assert len(greeted) > 30
    assert [c for c, roles in greeted.items() if roles != {"'client'", "'server'"}] == []


def _roles(texts):
    return [text for file, text in texts.items() if "/lib/" not in file]
