"""conform on the recorded traces. test_planted.py changes the models themselves."""

import json

import pytest
import recorded_project
from recorded_project import MODE, SCHEDULE, append, inside

from tlsproof import catalogue, conform
from tlsproof._native import spec
from tlsproof.conform.recorded import recorded_trace
from tlsproof.conform.terms import NotComparable, subterms, word
from tlsproof.provers.traces import Step, Terms


def rewritten(shipped, change, mode=MODE, prover="tamarin"):
    """The mode's checks, once `change(make, symbol, args)` has replaced some terms."""
    terms, done = Terms(), {}

    def rewrite(term):
        if term not in done:
            args = [rewrite(arg) for arg in term.args]
            done[term] = change(terms.make, term.symbol, args) or terms.make(term.symbol, args)
        return done[term]

    trace = [
        Step(s.name, *(tuple(map(rewrite, f)) for f in (s.premises, s.actions, s.conclusions)))
        for s in recorded_trace(shipped, f"{mode}.both.executable", prover)
    ]
    return conform.compare_trace(shipped, mode, trace)


def wrong_label(make, symbol, args):
    return symbol == "'s ahs traffic'" and make("'s hs traffic'")


def swapped_extract(make, symbol, args):
    return symbol == "extract" and args[1].symbol == "kem_secret" and make(symbol, args[::-1])


def short_transcript(make, symbol, args):
    if symbol == "expand_label" and args[1].symbol == "'s ap traffic'":
        before, _last = args[2].args[0].args
        return make(symbol, [*args[:2], make("hash", [before])])


def missing_derived(make, symbol, args):
    return symbol == "expand_label" and args[1].symbol == "'derived'" and args[0]


def other_prefix(make, symbol, args):
    if symbol == "expand_label" and args[1].symbol == "'s ap traffic'":
        return make("expand_optls", args)


def wrong_record_key(make, symbol, args):
    if symbol == "protect" and args[0].args[1].symbol == "'s ahs traffic'":
        secret, _, context = args[0].args
        other = make("expand_label", [secret, make("'c ahs traffic'"), context])
        return make(symbol, [other, args[1]])


def extra_extension(make, symbol, args):
    return symbol == "encrypted_extensions" and make(symbol, [make("'early_data'")])


def unsent_message(make, symbol, args):
    if symbol == "protect" and args[1].symbol == "pair":
        return make(symbol, [args[0], args[1].args[1]])


@pytest.mark.parametrize(
    ("change", "value", "cause"),
    [
        (wrong_label, "server_authenticated_handshake_traffic_secret", "wrong label"),
        (swapped_extract, "authenticated_handshake_secret", "swapped extract arguments"),
        (short_transcript, "transcript_hash.ServerFinished", "it lacks ServerFinished"),
        (missing_derived, "derived_early_secret", "missing step"),
        (other_prefix, "server_application_traffic_secret", "not the specification's function"),
        (wrong_record_key, "ServerFinished, protecting secret", "under server_authenticated"),
        (extra_extension, "EncryptedExtensions", "wrong early_data"),
        (unsent_message, "the order of messages", "the model sends"),
    ],
)
def test_the_first_cause_names_the_fault(shipped, change, value, cause):
    first = next(check for check in rewritten(shipped, change) if check.cause)
    assert (first.name, first.ok) == (value, False)
    assert cause in first.cause


def unchained_update(make, symbol, args):
    if symbol == "pair" and args[1].symbol == "key_update_request":
        return args[1]


def test_an_update_that_drops_the_earlier_transcript_is_caught(shipped):
    checks = rewritten(shipped, unchained_update, "tls13.extended-key-update")
    assert next(check.name for check in checks if not check.ok) == "generation1_transcript_hash"


def sends(step, name):
    outputs = [fact for fact in step.conclusions if fact.symbol == "Out"]
    return any(word(term) == name for term in subterms(outputs))


@pytest.mark.parametrize("prover", catalogue.PROVERS)
@pytest.mark.parametrize(
    ("early", "before"),
    [("key_update_finish", "key_update_response"), ("key_update_response", "key_update_request")],
)
def test_an_update_out_of_order_is_caught(shipped, prover, early, before):
    mode = "tls13.extended-key-update"
    trace = recorded_trace(shipped, f"{mode}.both.executable", prover)
    assert all(check.ok for check in conform.compare_trace(shipped, mode, trace))
    first = next(n for n, step in enumerate(trace) if sends(step, before))
    moved = sorted(trace[first:], key=lambda step: not sends(step, early))
    checks = conform.compare_trace(shipped, mode, [*trace[:first], *moved])
    assert next(check.name for check in checks if not check.ok).startswith(
        ("ClientKeyUpdate", "ServerKeyUpdate")
    )


def swapped_halves(make, symbol, args):
    return symbol == "hybrid_secret" and make(symbol, args[::-1])


def unhashed(make, symbol, args):
    is_combiner = symbol == "extract" and word(args[0]) == "zeros"
    return is_combiner and args[1].symbol == "hybrid_secret" and args[1]


def is_second_stage(symbol, args):
    return symbol == "extract" and args[1].symbol.startswith(("kem_", "share_"))


def kem_stage_first(make, symbol, args):
    if is_second_stage(symbol, args):
        first_stage, *rest = args[0].args
        salt, from_dh = first_stage.args
        return make(symbol, [make("expand_label", [make(symbol, [salt, args[1]]), *rest]), from_dh])


def nothing_between_stages(make, symbol, args):
    return is_second_stage(symbol, args) and make(symbol, [args[0].args[0], args[1]])


@pytest.mark.parametrize("prover", catalogue.PROVERS)
@pytest.mark.parametrize(
    ("mode", "change", "value"),
    [
        ("tls13.hybrid-hash", unhashed, "combined_secret"),
        ("tls13.hybrid-hash", swapped_halves, "shared_secret"),
        ("tls13.hybrid-chain", kem_stage_first, "dh_half"),
        ("tls13.hybrid-chain", nothing_between_stages, "derived_dh_stage_secret"),
    ],
)
def test_a_fault_in_a_combiner_is_caught(shipped, prover, mode, change, value):
    assert all(check.ok for check in rewritten(shipped, lambda *_: None, mode, prover))
    checks = rewritten(shipped, change, mode, prover)
    assert next(check.name for check in checks if check.cause) == value


def no_parameters(make, symbol, args):
    return symbol == "quic_answer" and args[-1]


def one_id_for_both(make, symbol, args):
    return symbol == "quic_answer" and make(symbol, [*args[:3], args[1], *args[4:]])


def hashed_end_of_early_data(make, symbol, args):
    if symbol == "expand_label" and args[1].symbol == "'res master'":
        longer = make("pair", [args[2].args[0], make("'end_of_early_data'")])
        return make(symbol, [*args[:2], make("hash", [longer])])


def unseeded(make, symbol, args):
    return symbol == "client_key_exchange" and make("'none'")


def plain_label(make, symbol, args):
    return symbol == "'hybrid master secret'" and make("'master secret'")


@pytest.mark.parametrize(
    ("mode", "change", "cause"),
    [
        ("tls13.quic", no_parameters, "quic_transport_parameters"),
        ("kemtls.quic", one_id_for_both, "wrong quic_transport_parameters"),
        ("tls13.quic-zero-rtt", hashed_end_of_early_data, "wrong transcript"),
        ("tls12.hybrid", swapped_halves, "wrong secret"),
        ("tls12.hybrid", unseeded, "wrong seed"),
        ("tls12.hybrid", plain_label, "wrong label"),
    ],
)
def test_a_fault_of_quic_or_hybrid_tls12_is_named(shipped, mode, change, cause):
    assert all(check.ok for check in rewritten(shipped, lambda *_: None, mode))
    assert cause in next(check.cause for check in rewritten(shipped, change, mode) if check.cause)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [("~client_coins", "~dice", "~dice is unbound"), ("hmac", "kmac", "kmac is not in the table")],
)
def test_what_the_table_lacks_is_an_error(shipped, old, new, reason):
    with pytest.raises(NotComparable, match=reason):
        rewritten(shipped, lambda make, symbol, args: symbol == old and make(new, args))


def test_a_trace_that_nobody_finishes_is_not_compared(shipped):
    with pytest.raises(NotComparable, match="finish"):
        rewritten(shipped, lambda make, symbol, args: symbol == "Complete" and make("Other", args))


def test_the_command_compares_every_stage_key_and_finished(tlsproof, tmp_path):
    done = tlsproof(
        "conform", "--json", "--prover=tamarin", **inside(recorded_project.create(tmp_path))
    )
    [mode] = json.loads(done.stdout)["modes"]
    assert (done.returncode, mode["protocol"], mode["mismatched"]) == (0, "kemtls", 0)
    assert {
        "client_handshake_traffic_secret",
        "server_authenticated_handshake_traffic_secret",
        "server_application_traffic_secret",
        "main_secret",
        "client_finished",
        "server_finished, MACed input",
    } <= set(mode["values"])


def test_stale_evidence_never_passes(tlsproof, tmp_path):
    append(recorded_project.create(tmp_path) / SCHEDULE, "\n")
    done = tlsproof("conform", "--prover=tamarin", **inside(tmp_path))
    assert done.returncode == 2
    assert "stale" in done.stdout
    assert "equal" not in done.stdout


@pytest.mark.parametrize(
    ("mode", "said"), [("optls.kem-one", "does not run"), ("kemtls.pkd", "kemtls.pdk")]
)
def test_comparing_nothing_is_no_success(tlsproof, mode, said):
    done = tlsproof("conform", mode)
    assert done.returncode == 2
    assert said in done.stdout + done.stderr


def test_every_mode_of_the_specification_is_compared_in_both_provers(tlsproof):
    done = tlsproof("conform")
    assert done.returncode == 0
    compared = int(done.stdout.partition(" compared in tamarin and proverif")[0].split()[-1])
    modes = {"tls12.hybrid", *(mode["name"] for mode in spec.modes())}
    assert compared == len(modes)
    assert "tls13.p256 (as tls13.server-auth)" in done.stdout


def test_a_mode_that_the_specification_lacks_is_listed(tlsproof):
    done = tlsproof("conform", "tls13.versions", "tls13.p256")
    assert done.returncode == 0
    assert "does not run this mode): tls13.versions" in done.stdout


@pytest.mark.parametrize("prover", catalogue.PROVERS)
def test_a_model_is_evaluated_with_the_modes_own_algorithms(shipped, prover):
    [outcome] = conform.run(shipped, ["tls13.post-quantum"], [prover])
    lengths = {check.name: len(check.model) for check in outcome.checks}
    assert (lengths["main_secret"], lengths["server_signature"]) == (48, 2420)
    assert outcome.mismatches == []


def test_a_trace_with_no_update_does_not_pass_for_key_update(shipped):
    trace = recorded_trace(shipped, "tls13.server-auth.both.executable", "proverif")
    with pytest.raises(NotComparable, match="updates no traffic secret"):
        conform.compare_trace(shipped, "tls13.key-update", trace)


def test_no_current_trace_differs_or_is_passed_over(shipped):
    """`claims` is what fails on missing or stale evidence."""
    outcomes = [o for o in conform.run(shipped, [], catalogue.PROVERS) if o.is_due]
    assert any(outcome.checks for outcome in outcomes)
    assert [(o.mode, o.prover) for o in outcomes if o.mismatches] == []
    assert [o for o in outcomes if o.not_compared and "evidence" not in o.not_compared] == []
