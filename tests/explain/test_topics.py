"""The charts of extended key updates, stored shares, KEM collisions and group PSKs."""

import re

import pytest

from tlsproof import catalogue
from tlsproof.conform.recorded import recorded_trace
from tlsproof.explain.chart import chart_for

UPDATE = "tls13.extended-key-update"
BARE = "tls13.unbound-kem.both.bare-secret"
REUSE = "tls13.share-reuse.client"
PSK = "tls13.cert-with-psk.client"


def drawn(shipped, claim_id, trace, prover):
    claim = shipped.claims[claim_id]
    return chart_for(claim, trace, shipped.modes[claim.mode_id].stages, prover)


@pytest.mark.parametrize("prover", catalogue.PROVERS)
@pytest.mark.parametrize(
    ("claim", "without", "in_order"),
    [
        (
            f"{UPDATE}.client.warned",
            None,
            ["whole state of generation 0", "forged", "enters generation 1", "notices nothing"],
        ),
        (f"{UPDATE}.server.refusal", None, ["Certificate, Finished} forged", "no client has"]),
        (f"{UPDATE}.both.heals", "no-resumption", ["binder of a ticket", "older ticket"]),
        (f"{UPDATE}.both.one-history", "chained-transcript", ["different earlier transcripts"]),
        (f"{BARE}.leaked-ciphertext", None, ["a new ciphertext", "leaked key", "ciphertexts"]),
        (f"{BARE}.made-key", None, ["attacker's making", "KEM keys and ciphertexts"]),
        (f"{REUSE}.stolen.client-kem", None, ["a stored ML-KEM key", "completes", "breaks in"]),
        (f"{REUSE}.until-stolen", "chosen-ciphertext-security", ["with chosen ciphertexts"]),
        (f"{PSK}.psk-provenance", None, ["that delivers the PSK", "never given"]),
        (f"{PSK}.reflection", "name-check", ["are one node", "wanted another name"]),
        (f"{PSK}.downgrade.plain-certificate", None, ["without the PSK", "the rest forged"]),
    ],
)
def test_a_chart_tells_its_attack(shipped, prover, claim, without, in_order):
    chart = drawn(shipped, claim, recorded_trace(shipped, claim, prover, without), prover)
    said = " ".join([*(f"{event.text} {event.detail}" for event in chart.events), chart.outcome])
    assert re.search(".*".join(map(re.escape, in_order)), said)
    assert chart.faults == ()


@pytest.mark.parametrize("prover", catalogue.PROVERS)
@pytest.mark.parametrize(
    ("claim", "other"),
    [
        (f"{UPDATE}.both.heals", f"{UPDATE}.client.active-attacker"),
        (f"{UPDATE}.both.heals", f"{UPDATE}.client.old-exporter"),
        (f"{UPDATE}.client.active-attacker", f"{UPDATE}.client.old-exporter"),
        (f"{UPDATE}.client.old-exporter", f"{UPDATE}.client.active-attacker"),
        (f"{UPDATE}.server.refusal", f"{UPDATE}.client.warned"),
        (f"{UPDATE}.both.one-history", f"{UPDATE}.both.executable"),
        (f"{UPDATE}.both.reauthentication", f"{UPDATE}.client.warned"),
        (f"{BARE}.honest-key", f"{BARE}.leaked-key"),
        (f"{BARE}.honest-key", f"{BARE}.honest-ciphertext"),
        ("tls13.unbound-kem.client.implicit-rejection", "tls13.unbound-kem.both.executable"),
        ("tls13.unbound-kem.both.key-independence", f"{BARE}.honest-key"),
        ("kemtls.unbound-kem.both.bare-secret", "kemtls.unbound-kem.both.executable"),
        (f"{REUSE}.stolen.client-dh", f"{REUSE}.stolen.server-dh"),
        (f"{REUSE}.stolen.client-kem", f"{REUSE}.broken.kem"),
        (f"{REUSE}.broken.hybrid", f"{REUSE}.broken.dh"),
        (f"{PSK}.member-harvests", f"{PSK}.psk-provenance"),
        (f"{PSK}.reflection", f"{PSK}.psk-provenance"),
        (f"{PSK}.downgrade.plain-psk", f"{PSK}.downgrade.plain-certificate"),
        (f"{PSK}.downgrade.plain-certificate", f"{PSK}.member-harvests"),
    ],
)
def test_another_claims_trace_is_no_violation(shipped, prover, claim, other):
    chart = drawn(shipped, claim, recorded_trace(shipped, other, prover), prover)
    assert chart.outcome == ""
    assert chart.faults


def test_a_forged_signature_is_not_called_genuine(shipped):
    claim = f"{PSK}.downgrade.plain-certificate"
    chart = drawn(shipped, claim, recorded_trace(shipped, claim, "proverif"), "proverif")
    assert not any("genuine signature" in event.detail for event in chart.events)
