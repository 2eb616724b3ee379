import json
import shutil

import pytest
from tiny_project import edit, needs_tamarin

from tlsproof import mutate
from tlsproof.copy import copy_mode

MODE = "optls.kem-one"
MUTANT = f"{MODE}.tamarin.zero-input.SessionKey-main"


def test_the_recorded_mutants_are_current_and_none_is_unexplained(shipped):
    mutants = mutate.recorded(shipped, [], ["tamarin", "proverif"])
    assert mutate.status(mutants) == 0
    assert sum(mutant.prover == "tamarin" for mutant in mutants) >= 150
    assert sum(mutant.prover == "proverif" for mutant in mutants) >= 30
    assert len({mutant.id for mutant in mutants}) == len(mutants)
    assert all(m.by in shipped.claims for m in mutants if m.outcome == "killed")


@pytest.fixture
def copied(shipped, tmp_path):
    copy_mode(shipped, "kemtls.server-auth", ["tamarin"], tmp_path)
    shutil.copytree(shipped.root / "models/mutants", tmp_path / "models/mutants")
    return tmp_path


def test_a_survivor_without_a_reason_fails(shipped, tlsproof, copied):
    done = tlsproof("mutate", "--recorded", cwd=copied)
    assert (done.returncode, "survived (unexplained)" in done.stdout) == (1, True)
    shutil.copytree(shipped.root / "models/claims/survivors", copied / "models/claims/survivors")
    assert tlsproof("mutate", "--recorded", cwd=copied).returncode == 0
    edit(copied / "models/tamarin/kemtls/schedule.spthy", "// The secrets.", "// Secrets.")
    done = tlsproof("mutate", "--recorded", cwd=copied)
    assert (done.returncode, "stale" in done.stdout) == (1, True)


@needs_tamarin
@pytest.mark.slow
def test_it_runs_on_a_users_copy_unless_a_claim_is_false_already(shipped, tlsproof, tmp_path):
    copy_mode(shipped, MODE, ["tamarin"], tmp_path)
    done = tlsproof("mutate", MUTANT, "--json", cwd=tmp_path)
    [mutant] = json.loads(done.stdout)["mutants"]
    assert (done.returncode, mutant["outcome"]) == (0, "killed")
    assert shipped.claims[mutant["by"]].expect == "holds"
    edit(
        tmp_path / "models/tamarin/optls/kem/server.spthy",
        "Out(<to_client, S",
        "Out(<main, to_client, S",
    )
    done = tlsproof("mutate", MUTANT, cwd=tmp_path)
    assert (done.returncode, "does not hold as it is" in done.stderr) == (2, True)
