"""Faulty implementations: the vectors must catch each, and the diagnosis must name it."""

import hashlib
from functools import cache, reduce
from operator import xor

import pytest
from zoo.lattice import MlKem, Q, h, j
from zoo.schedule import Schedule

from tlsproof._native import spec
from tlsproof.diff.judge import judge
from tlsproof.operations import OPERATIONS
from tlsproof.operations.fields import from_json, to_json
from tlsproof.operations.handshakes import derived, records_in, replay
from tlsproof.vectors import files


@cache
def vectors():
    return files.select(files.load(files.shipped_folder()))


def failures(handlers):
    found, asked = [], 0
    for op, vector in vectors():
        if op in handlers and vector.input.get("params", "ML-KEM-768") == "ML-KEM-768":
            try:
                reply = to_json(handlers[op](*OPERATIONS[op].arguments(vector.input)))
            except ValueError as error:
                reply = {"error": str(error), "alert": getattr(error, "alert", None)}
            asked += 1
            found += filter(None, [judge(op, vector, reply)])
    assert asked
    return found


def kem(*ops, **seams):
    own = MlKem(**seams)
    handlers = {
        "keygen": lambda _, seed: {"ek": own.keygen(seed)},
        "encaps": lambda _, ek, m: dict(zip(["ct", "shared"], own.encaps(ek, m), strict=True)),
        "decaps": lambda _, seed, ct: {"shared": own.decaps(seed, ct)},
    }
    return {f"mlkem.{op}": handlers[op] for op in ops or handlers}


def comparing(part):
    return kem("decaps", are_equal=lambda received, own: part(received) == part(own))


def checking(part, bound=Q):
    return kem("encaps", is_reduced=lambda coefficients: max(part(coefficients)) < bound)


def hybrid(share=bytes.__add__, secret=bytes.__add__, is_zero=None, alert=47, **seams):
    own = MlKem(**seams)

    def dh(scalar, u):
        result = spec.x25519(scalar, own.fit(u, 32))
        if is_zero(result) if is_zero else not any(result):
            raise ValueError("all zero")
        return result

    def server(offer, m, scalar):
        point = dh(scalar, offer[1184:])
        ct, key = own.encaps(offer[:1184], m)
        return {
            "share": share(ct, spec.client_share("X25519", scalar)),
            "shared": secret(key, point),
        }

    def client(seed, scalar, answer):
        return {"shared": secret(own.decaps(seed, answer[:1088]), dh(scalar, answer[1088:]))}

    def with_alert(handler):
        def run(*inputs):
            try:
                return handler(*inputs)
            except ValueError as error:
                error.alert = alert
                raise

        return run

    return {
        "x25519mlkem768.server_share": with_alert(server),
        "x25519mlkem768.client_secret": with_alert(client),
    }


def schedule(**seams):
    def on(method):
        return lambda hash_, *inputs: method(Schedule(hash_, **seams), *inputs)

    return {
        "hkdf_expand_label": on(lambda own, *inputs: {"out": own.expand(*inputs)}),
        "tls13.exporter": on(lambda own, *inputs: {"out": own.export(*inputs)}),
        "tls13.binder": on(lambda own, *inputs: {"binder": own.binder(*inputs)}),
        "tls13.transcript_hash": on(lambda own, sent: {"out": own.hash(own.joined(sent))}),
        "tls13.key_schedule": on(Schedule.traffic),
    }


def curve(change=lambda u: u, result=lambda value: value):
    return {"x25519": lambda scalar, u: {"shared": result(spec.x25519(scalar, change(u)))}}


def number(change):
    return lambda value: change(int.from_bytes(value, "little")).to_bytes(32, "little")


def endpoint(role, refuses=lambda log: False, overlooks="\0"):
    """The specification, but for a handshake that it refuses or a fault that it overlooks."""

    def run(*inputs):
        end = replay(role, *inputs)
        if end.failure and overlooks in end.failure["reason"]:
            return derived(end.log())
        if end.failure or refuses(end.log()):
            raise ValueError("refused")
        return derived(end.log())

    return {f"handshake.{role}": run}


def has_only_a_cookie(log):
    retries = [e["value"] for e in log if e["name"] == "HelloRetryRequest"]
    kinds = {
        e["extension_type"] for r in retries for e in spec.decode("ServerHello", r)["extensions"]
    }
    return retries and spec.EXTENSIONS["key_share"] not in kinds


def reads_one_record(groups, records):
    first = next(records_in(records))[5:]
    if len(first) != 4 + int.from_bytes(first[1:4]):
        raise ValueError("the hello is cut short")
    return {"group": OPERATIONS["tls13.accept_hello"].call(spec, groups, records)}


def takes_any_second_share(groups, records):
    try:
        return {"group": OPERATIONS["tls13.accept_hello"].call(spec, groups, records)}
    except ValueError as error:
        if "other shares" not in str(error):
            raise
        return {"group": spec.GROUPS[groups[0]].to_bytes(2)}


def backwards(first, second):
    return second + first


P = 2**255 - 19
NOTHING = (hashlib.sha256().digest(), hashlib.sha384().digest())
DRAFT = {"domain": bytes}
KYBER = DRAFT | {
    "message": h,
    "finish": lambda key, ct: j(key + h(ct)),
    "rejection": lambda z, ct: j(z + h(ct)),
}

# By the name of the mistake that must be reproduced.
NAMED = {
    "swapped-share": {"share": hybrid(share=backwards)},
    "swapped-secret": {"secret": hybrid(secret=backwards)},
    "half-secret": {"x25519 alone": hybrid(secret=lambda key, point: point)},
    "no-zero-check": {"in the hybrid": hybrid(is_zero=lambda _: False)},
    "no-length-check": {
        "share cut": hybrid(fit=lambda value, length: value.ljust(length)[:length]),
        "ciphertext cut": kem("decaps", fit=lambda value, length: value.ljust(length)[:length]),
    },
    "no-modulus-check": {
        "none": checking(lambda _: [0]),
        "off by one": checking(list, Q + 1),
        "first polynomial": checking(lambda all_: all_[:256]),
        "all but the last": checking(lambda all_: all_[:-1]),
        "even ones": checking(lambda all_: all_[::2]),
        "a lane missed": checking(lambda all_: [x for n, x in enumerate(all_) if n % 32 != 21]),
        "in the hybrid": hybrid(is_reduced=lambda _: True),
    },
    "partial-comparison": {
        "none": comparing(lambda ct: b""),
        "u alone": comparing(lambda ct: ct[:960]),
        "v alone": comparing(lambda ct: ct[960:]),
        "all but the last byte": comparing(lambda ct: ct[:-1]),
        "all but the first byte": comparing(lambda ct: ct[1:]),
        "a block missed": comparing(lambda ct: ct[:512] + ct[544:]),
        "a lane missed": comparing(lambda ct: [x for n, x in enumerate(ct) if n % 32 != 27]),
        "seven bits": comparing(lambda ct: [x & 0x7F for x in ct]),
        "as strings": comparing(lambda ct: ct.partition(b"\0")[0]),
        "by xor": comparing(lambda ct: reduce(xor, ct)),
        "in the hybrid": hybrid(are_equal=lambda received, own: received[:-1] == own[:-1]),
    },
    "old-keygen": {"draft": kem("keygen", **DRAFT)},
    "rejects-honest": {"draft": kem("decaps", **DRAFT)},
    "kyber": {
        "encaps": kem("encaps", **KYBER),
        "decaps": kem("decaps", **KYBER),
        "hybrid": hybrid(**KYBER),
    },
    "rejection-secret": {"z itself": kem("decaps", rejection=lambda z, ct: z)},
    "top-bit": {"kept": curve(change=number(lambda u: u % P))},
    "unreduced": {"below 19": curve(result=number(lambda r: r + P if 0 < r < 19 else r))},
    "label-cut": {
        f"at {limit}": schedule(full_label=lambda label, limit=limit: (b"tls13 " + label)[:limit])
        for limit in (18, 32, 64, 254)
    },
    "label-prefix": {"missing": schedule(full_label=bytes)},
    "empty-context": {"derived": schedule(context=lambda _, own: b"" if own in NOTHING else own)},
    "hashed-context": {"finished": schedule(context=lambda _, own: own or NOTHING[0])},
    "no-first-hello": {"binder": schedule(after_retry=lambda digest, hello: b"")},
    "no-message-hash": {"binder": schedule(after_retry=lambda digest, hello: hello)},
    "wrong-transcript": {"application": schedule(flights_covered=lambda: 4)},
}

# By words that the diagnosis must hold. These give no bytes to reproduce.
DESCRIBED = {
    "internal_error (80) in place of illegal_parameter": hybrid(alert=80),
    "begins with 8 zero bytes": hybrid(is_zero=lambda result: not any(result[:8])),
    "fourth block": kem("keygen", blocks=3),
    "Every coefficient is 3328": checking(list, Q - 1),
    "arrives in two records": {"tls13.accept_hello": reads_one_record},
    "a share for another group": {"tls13.accept_hello": takes_any_second_share},
    "cookie": endpoint("client", refuses=has_only_a_cookie),
    "ServerFinished. One bit is wrong": endpoint("client", overlooks="Finished value"),
    "ServerCertificateVerify. A Finished comes": endpoint("client", overlooks="out of order"),
    "The binder is wrong": endpoint("server", overlooks="binder"),
}


@pytest.mark.parametrize(
    "handlers",
    [kem(), hybrid(), schedule(), curve(), endpoint("client"), endpoint("server")],
    ids=["kem", "hybrid", "schedule", "curve", "client", "server"],
)
def test_without_its_fault_an_animal_passes(handlers):
    assert failures(handlers) == []


@pytest.mark.parametrize(
    ("mistake", "handlers"),
    [
        pytest.param(m, own, id=f"{m}: {name}")
        for m, kind in NAMED.items()
        for name, own in kind.items()
    ],
)
def test_the_mistake_is_reproduced(mistake, handlers):
    named = {name for failure in failures(handlers) for name in failure.mistakes}
    assert named == {mistake}


@pytest.mark.parametrize("words", DESCRIBED)
def test_the_fault_is_described_and_no_mistake_is_guessed(words):
    found = failures(DESCRIBED[words])
    assert any(words in failure.diagnosis for failure in found)
    assert not any(failure.mistakes for failure in found)


@pytest.mark.parametrize("op", OPERATIONS)
def test_noise_is_given_no_name(op):
    vector = next(vector for own, vector in vectors() if own == op and vector.output)
    noise = {
        name: spec.shake256(b"", len(value)) for name, value in from_json("", vector.output).items()
    }
    failure = judge(op, vector, to_json(noise))
    assert (failure.value, failure.mistakes) == (next(iter(vector.output)), [])


def test_a_handshake_that_gives_up_is_diagnosed_from_what_it_shows():
    [(op, vector)] = [pair for pair in vectors() if pair[1].id == "tls13.hybrid.client"]
    config, chosen, events = OPERATIONS[op].arguments(vector.input)
    secret = bytes.fromhex(vector.output["shared_secret"])
    fault = {"name": "shared_secret", "value": secret[32:] + secret[:32]}
    end = replay("client", config, [*chosen, fault], events)
    shown = {n: v.hex() for n, v in derived(end.log()).items() if n.endswith("traffic_secret")}
    failure = judge(op, vector, {"error": end.failure["reason"], **shown})
    assert failure.mistakes == ["swapped-secret"]
    assert (failure.value, failure.inputs["label"]) == (
        "client_handshake_traffic_secret",
        "c hs traffic",
    )
