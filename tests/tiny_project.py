"""A one-claim project in both provers, small enough to break in one way at a time."""

import shutil

import pytest

needs_tamarin = pytest.mark.skipif(not shutil.which("tamarin-prover"), reason="no tamarin-prover")
needs_proverif = pytest.mark.skipif(not shutil.which("proverif"), reason="no proverif")

CLAIM = "toy.send.client.secrecy.stage1"
STATEMENTS = "models/claims/toy.toml"
TAMARIN_BINDINGS = "models/claims/tamarin/toy.toml"
PROVERIF_BINDINGS = "models/claims/proverif/toy.toml"
THEORY = "models/tamarin/toy.spthy"
INCLUDE = "models/tamarin/lib/rules.splib"
PROCESS = "models/proverif/toy.pv"
LIBRARY = "models/proverif/lib/toy.pvl"

_BINDINGS = """format = 1
[[theories]]
file = "toy.%s"
protocol = "toy"
modes = ["send"]
defences = ["sealing"]
lemmas.runs = { holds = ["*.executable"] }
lemmas.hidden = { holds = ["*.secrecy.*"], premise = "Accept {view} {stage}", tight = ["twin"] }
"""

FILES = {
    STATEMENTS: """format = 1
protocol = "toy"
[kinds.secrecy]
property = "secrecy"
sentence = "The {view}'s {key} stays secret unless it is revealed."
[modes.send]
title = "one sealed message"
source = { document = "none", revision = "0", section = "1" }
stages = ["key"]
table.client.secrecy = "H"
claims."both.executable" = { property = "executable", expect = "holds", sentence = "It runs." }
[defences.sealing]
sentence = "The key is sent sealed."
breaks = ["toy.send.client.secrecy"]
""",
    TAMARIN_BINDINGS: _BINDINGS % "spthy",
    PROVERIF_BINDINGS: _BINDINGS % "pv",
    THEORY: """theory Toy begin
#include "lib/rules.splib"
lemma runs: exists-trace "Ex v s k #i. Accept(v, s, k)@i"
lemma hidden: "All v s k #i #j. Accept(v, s, k)@i & K(k)@j ==> Ex #r. Reveal(k)@r"
lemma twin: "All v s k #i #j. Accept(v, s, k)@i & K(k)@j ==> F"
end
""",
    INCLUDE: """functions: seal/1
#ifdef WITHOUT_SEALING
rule Client: [Fr(~k)] --[Accept('client', 'stage1', ~k)]-> [Out(~k), Held(~k)]
#else
rule Client: [Fr(~k)] --[Accept('client', 'stage1', ~k)]-> [Out(seal(~k)), Held(~k)]
#endif
rule Reveal: [Held(k)] --[Reveal(k)]-> [Out(k)]
""",
    LIBRARY: """free net: channel.
type query_name.
const client, stage1: bitstring.
fun seal(bitstring): bitstring.
event Accept(bitstring, bitstring, bitstring).
event Reveal(bitstring).
letfun without_sealing = false.
""",
    PROCESS: """(* proverif -lib lib/toy.pvl toy.pv *)
const runs, hidden, twin: query_name.
query k: bitstring;
  attacker(runs) && event(Accept(client, stage1, k));
  attacker(hidden) && event(Accept(client, stage1, k)) && attacker(k) ==> event(Reveal(k));
  attacker(twin) && event(Accept(client, stage1, k)) && attacker(k).
process
  ! new key: bitstring;
  event Accept(client, stage1, key);
  out(net, if without_sealing then key else seal(key));
  event Reveal(key); out(net, key)
""",
}


def create(root):
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def add_slow_theory(root):
    """A second mode, whose lemma Tamarin unfolds for ever because it has no induction."""
    (root / "models/tamarin/slow.spthy").write_text("""theory Slow begin
rule Start: [Fr(~k)] --[Start(~k)]-> [Held(~k)]
rule Again: [Held(k)] --[Again(k)]-> [Held(k)]
lemma runs: exists-trace "Ex k #i. Again(k)@i & not(Ex #j. Start(k)@j)"
end
""")
    with (root / STATEMENTS).open("a") as file:
        file.write("""[modes.slow]
title = "a loop"
source = { document = "none", revision = "0", section = "2" }
claims."both.executable" = { property = "executable", expect = "holds", sentence = "It runs." }
""")
    with (root / TAMARIN_BINDINGS).open("a") as file:
        file.write("""[[theories]]
file = "slow.spthy"
protocol = "toy"
modes = ["slow"]
lemmas.runs = { holds = ["*.executable"] }
""")
