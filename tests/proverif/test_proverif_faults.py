"""Faults that once passed a whole mode. Each is planted in a copy, which `prove` must refuse."""

import json

import pytest
from tiny_project import edit, needs_proverif

from tlsproof.copy import copy_mode

pytestmark = needs_proverif
slow = pytest.mark.slow

ATTACKER = "proverif/lib/attacker.pvl"
SCHEDULE = "proverif/tls13/schedule.pvl"
POWERS = "StageKeyReveals | ClientLeaks | ServerLeaks | LongTermReveals | Registrations"


@pytest.fixture
def planted(shipped, tlsproof, tmp_path):
    def prove(claim, *edits):
        copy_mode(shipped, ".".join(claim.split(".")[:2]), ["proverif"], tmp_path)
        for file, old, new in edits:
            edit(tmp_path / "models" / file, old, new)
        assert tlsproof("generate", cwd=tmp_path).returncode == 0
        done = tlsproof("prove", claim, "--json", "--timeout=300", cwd=tmp_path)
        [row] = json.loads(done.stdout)["claims"]
        return done.returncode, row["proverif"]["verdict"], " ".join(row["problems"])

    return prove


@slow
@pytest.mark.parametrize(
    ("claim", "file", "old", "new"),
    [
        pytest.param(
            "tls13.server-auth.both.key-independence",
            SCHEDULE,
            "by_view(v, c_ap_traffic, s_ap_traffic)",
            "c_ap_traffic",
            id="equal-labels",
        ),
        pytest.param(
            "tls13.zero-rtt.both.key-independence",
            SCHEDULE,
            "c_e_traffic, hello)",
            "c_e_traffic, empty)",
            id="early-key-omits-hello",
        ),
        pytest.param(
            "kemtls.server-auth.both.names",
            "proverif/kemtls/schedule.pvl",
            "append(append(before, cert), ciphertext)",
            "append(before, ciphertext)",
            id="certificate-not-in-transcript",
        ),
        pytest.param(
            "tls13.mutual.client.identity-secrecy",
            "proverif/tls13/client.pvl",
            "out(net, (last_early,",
            "out(net, own_cert); out(net, (last_early,",
            id="client-certificate-in-clear",
        ),
        pytest.param(
            "tls13.server-auth.client.secrecy.stage4",
            "proverif/tls13/server.pvl",
            "let keys = application_keys",
            "out(net, main); let keys = application_keys",
            id="main-secret-published",
        ),
        pytest.param(
            "kemtls.pdk-mutual.client.wfs1.stage4",
            "proverif/kemtls/server.pvl",
            "let sf = kem_finished(server, main, to_kc)",
            "out(net, main); let sf = kem_finished(server, main, to_kc)",
            id="main-secret-published-with-a-client-certificate",
        ),
    ],
)
def test_a_broken_protocol_gets_its_attack(planted, claim, file, old, new):
    assert planted(claim, (file, old, new))[:2] == (1, "attack")


@slow
def test_no_attacker_and_no_dh(planted):
    no_dh = (SCHEDULE, "if without_ephemeral_secret then zeros else shared", "zeros")
    status, verdict, _ = planted("tls13.psk-dhe.client.wfs1.stage4", (ATTACKER, POWERS, "0"), no_dh)
    assert (status, verdict) == (2, "unknown")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (" | LongTermReveals |", " |", "lacks the power reveals_long_term"),
        (" | Registrations |", " |", "lacks the power registers_key"),
        ("of_key(k)); out(net, k).\n\nselect", "of_key(k)).\n\nselect", "power reveals_stage_key"),
        ("forall p: part; runs(p);", "", "its premise is not derivable"),
    ],
)
@slow
def test_a_weaker_attacker_proves_nothing(planted, old, new, cause):
    status, verdict, problems = planted(
        "optls.zero-rtt.client.secrecy.stage3", (ATTACKER, old, new)
    )
    assert (status, verdict) == (2, "unknown")
    assert cause in problems


@pytest.mark.parametrize(
    ("old", "new"), [(" | Openings.", "."), ("; out(net, unprotect(k, record)).", ".")]
)
@slow
def test_an_attacker_that_opens_no_record_proves_no_identity_secret(planted, old, new):
    status, verdict, problems = planted(
        "kemtls.pdk-mutual.client.identity-secrecy", (ATTACKER, old, new)
    )
    assert (status, verdict) == (2, "unknown")
    assert "lacks the power opens_identity" in problems


def test_a_lemma_that_asks_for_the_impossible_proves_nothing(planted):
    premise = "attacker(passive) && event(Claims(wfs1, any, v, st, k, c))"
    fault = ("proverif/lib/secrecy.pvl", premise, f"{premise} && event(Contributes(v, none))")
    _, verdict, problems = planted("optls.zero-rtt.client.wfs1.stage3", fault)
    assert verdict == "unknown"
    assert "its premise is not derivable" in problems


@pytest.fixture
def shapes_file(shipped, tmp_path_factory):
    """Where a copy keeps its stage table."""
    root = tmp_path_factory.mktemp("probe")
    copy_mode(shipped, "optls.zero-rtt", ["proverif"], root)
    [path] = [p for p in root.glob("models/claims/*.toml") if '"AHH"' in p.read_text()]
    return str(path.relative_to(root / "models"))


def test_a_false_cell_flipped_to_holds_falls(planted, shapes_file):
    flip = (shapes_file, 'auth = "AAH"', 'auth = "HAH"')
    assert planted("optls.zero-rtt.client.auth.stage1", flip)[:2] == (1, "attack")


def test_a_true_cell_flipped_to_attack_takes_no_other_cells_trace(planted, shapes_file):
    flip = (shapes_file, 'wfs1 = "AHH"', 'wfs1 = "AAH"')
    status, verdict, problems = planted(
        "optls.zero-rtt.server.wfs1.stage2",
        flip,
        (
            "claims/proverif/optls.toml",
            "defences = ",
            'lemmas.server_stage1_hijacked.attack = ["*.wfs1.stage2"]\ndefences = ',
        ),
    )
    assert (status, verdict) == (1, "unknown")
    assert "not one that makes this claim's sentence false" in problems


# A client that has finished speaks only if it asked for one of the two names.
TELLS = "let between(_, =bob, _, _) = who in out(net, none)."
SIGNED = (
    "proverif/tls13/client.pvl",
    "out(net, (last_early, protect(chts, (own_cert, own_cv, cf)))).",
    TELLS,
)
KEM = ("proverif/kemtls/client.pvl", "(to_cf, sf)) then 0.", f"(to_cf, sf)) then {TELLS}")
STORED = ("proverif/ech/stored.pvl", "out(net, protect(chts, cf)).", TELLS)
ONLY_RETRIES = ("proverif/ech/client.pvl", "Awaits(n, pk, enc, own_secret, kept, none, inner)", "0")
ONLY_PSKS = (
    "proverif/ech/psk.pvl",
    "Declined(e, name, peer_random, own_secret, kept, answer, shared, hellos)",
    "0",
)


@pytest.mark.parametrize(
    ("claim", "edits"),
    [
        ("kemtls.pdk-ech-private.client.privacy.name", [STORED]),
        ("kemtls.authkem-psk-ech.client.privacy.name", [STORED]),
        ("kemtls.authkem-psk-ech.client.privacy.without-dummy", [STORED]),
        ("kemtls.authkem-ech.client.privacy.name", [KEM]),
        ("tls13.ech.client.privacy.name", [SIGNED]),
        ("tls13.ech-psk.client.privacy.name", [SIGNED, ONLY_PSKS]),
        ("tls13.ech-retry.client.privacy.name", [SIGNED, ONLY_RETRIES]),
    ],
)
@slow
def test_an_equivalence_falls_when_a_finished_client_tells_the_name(planted, claim, edits):
    status, verdict, problems = planted(claim, *edits)
    assert (status, verdict) == (2, "unknown")
    assert "cannot prove it" in problems


@pytest.mark.parametrize(
    ("part", "power"),
    [
        ("known_names", "knows_inner_name"),
        ("key_thieves", "reveals_ech_key"),
        ("coin_thieves", "reveals_sealing"),
    ],
)
@slow
def test_a_weaker_attacker_of_ech_proves_nothing(planted, part, power):
    weaker = ("proverif/ech/claims.pvl", f"if runs({part}) then", "if false then")
    _, verdict, problems = planted("kemtls.pdk-ech-private.client.ech-confirmed", weaker)
    assert verdict == "unknown"
    assert f"lacks the power {power}" in problems
