"""What may count as a proof follows from what a run loads."""

import subprocess

import pytest
from tiny_project import edit, needs_proverif

from tlsproof.provers import proverif
from tlsproof.provers.base import Exhausted, Output, Undecided

pytestmark = needs_proverif

PLAN = """format = 1
powers = ["reveals"]
runs.secrets.proves = ["hidden"]
runs.other.proves = ["fresh"]
runs.leak = { finds = ["twin"], attacker = ["Reveals"] }
runs.network = { searches = true, attacker = [] }
"""
MODEL = """set verboseGoalReachable = false.
free net: channel.
type query_name.
type view.
const client, server: view.
fun seal(bitstring): bitstring.
table keys(bitstring).
event Accept(view, bitstring).
event Reveal(bitstring).
letfun without_sealing = false.
let Reveals = ! get keys(k) in event Reveal(k); out(net, k).
def FullAttacker(Attacker) { let Attacker = Reveals. }
def Cheat() { not attacker(seal(new key)). }
expand FullAttacker(Attacker).
const hidden, twin, fresh, reveals: query_name.
query v: view, k: bitstring;
  attacker(hidden) && event(Accept(v, k)) && attacker(k) ==> event(Reveal(k));
  (* A comment (* that nests *) holds no query; not even. this *)
  attacker(twin) && event(Accept(client, k)) && attacker(k).
query k: view, v: bitstring;
  attacker(fresh) && event(Accept(k, v)) ==> k = client;
  attacker(reveals) && event(Reveal(v)).
process
  Attacker | ! new key: bitstring; event Accept(client, key); insert keys(key);
  out(net, if without_sealing then key else seal(key))
"""
GUARDS = {"hidden(client)": ["twin"], "hidden(server)": [], "fresh": []}


@pytest.fixture
def analyse(tmp_path):
    folder = tmp_path / "models/proverif"
    folder.mkdir(parents=True)
    (folder / "toy.toml").write_text(PLAN)
    (folder / "toy.pv").write_text(MODEL)

    def run(*edits, off=(), hangs_on=None):
        def execute(command):
            if hangs_on and f"query {hangs_on}" in (folder / command[-1]).read_text():
                raise Exhausted("timed out")
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
            return Output(done.stdout, done.stderr)

        for suffix, old, new in edits:
            edit(folder / f"toy.{suffix}", old, new)
        lemmas = [*GUARDS, "twin"]
        return proverif.analyse(folder / "toy.toml", lemmas, [], off, execute, ["twin"], GUARDS)

    return run


def test_each_cell_is_a_query_with_a_premise_of_its_own(analyse):
    analysis = analyse()
    assert {name: result.outcome for name, result in analysis.lemmas.items()} == {
        "hidden(client)": "no-trace",
        "hidden(server)": "undecided",
        "fresh": "no-trace",
        "twin": "trace",
    }
    assert "premise is not derivable" in analysis.lemmas["hidden(server)"].reason
    assert analysis.derivable["hidden(client)"][0].startswith("Accept client")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("attacker = []", "only a part of the attacker"),
        ('given = ["Cheat"]', "only some configurations"),
        ('off = ["sealing"]', "switches a part of the model off"),
        ('hints = ["Cheat"]', "as a hint, but it has 'not'"),
        ('hints = ["Missing"]', "which no library defines"),
        ('hint = ["Cheat"]', "runs.secrets.hint"),
        ('attacker = ["out(net, key) | 0"]', "runs.secrets.attacker"),
    ],
)
def test_a_run_that_weakens_the_model_may_not_prove(analyse, keys, cause):
    with pytest.raises(Undecided, match=cause):
        analyse(("toml", "runs.other", f"runs.secrets.{keys}\nruns.other"))


def test_a_run_for_traces_proves_nothing(analyse):
    result = analyse(("toml", 'proves = ["fresh"]', 'finds = ["fresh"]')).lemmas["fresh"]
    assert (result.outcome, result.universal) == ("no-trace", False)


def test_a_proved_twin_spoils_its_lemma(analyse):
    lemmas = analyse(
        ("pv", "attacker(twin) && event(Accept(client", "attacker(twin) && event(Accept(server")
    ).lemmas
    assert lemmas["twin"].outcome == "no-trace"
    assert "its twin twin is proved too" in lemmas["hidden(client)"].reason


def test_a_theory_without_powers_lacks_a_guard(analyse):
    assert analyse(("toml", '["reveals"]', "[]")).lacks == ["the powers of its attacker"]


def test_a_time_out_names_its_run_and_spoils_no_other(analyse):
    lemmas = analyse(hangs_on="k: view").lemmas
    assert (lemmas["fresh"].outcome, lemmas["fresh"].reason) == (
        "undecided",
        "the run other: timed out",
    )
    assert lemmas["hidden(client)"].outcome == "no-trace"


def test_a_switch_makes_the_claim_fall(analyse):
    assert analyse(off=["sealing"]).lemmas["hidden(client)"].outcome == "trace"


def test_a_mode_may_replace_an_expression_in_every_run(analyse):
    table = 'instead.bare = { replace = "else seal(key)", by = "else key" }\nruns.other'
    assert analyse(("toml", "runs.other", table)).lemmas["hidden(client)"].outcome == "trace"


def test_a_defence_may_be_a_replacement_that_leaves_the_model_alone(analyse):
    table = 'without.hiding = { replace = "else seal(key)", by = "else key" }\nruns.other'
    lemmas = analyse(("toml", "runs.other", table), off=["hiding"]).lemmas
    assert lemmas["hidden(client)"].outcome == "trace"
    with pytest.raises(Undecided, match="occurs 0 times"):
        analyse(("pv", "else seal(key)", "else  seal(key)"), off=["hiding"])
