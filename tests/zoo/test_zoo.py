"""Faulty implementations: the vectors must catch each, and the diagnosis must name it."""

import hashlib
from functools import cache, reduce
from operator import xor

import pytest
from zoo.lattice import MlKem, Q, decrypt, encrypt, g, h, j, pack, uniform, unpack
from zoo.records import Records
from zoo.schedule import Schedule

from tlsproof._native import spec
from tlsproof._wire.records import records_in
from tlsproof.diff.compare import Adapter, Report, compare
from tlsproof.diff.judge import judge
from tlsproof.operations import OPERATIONS
from tlsproof.operations.fields import from_json, to_json
from tlsproof.operations.handshakes import derived, replay
from tlsproof.vectors import files

pytestmark = pytest.mark.slow


@cache
def vectors():
    return files.select(files.load(files.shipped_folder()))


class InProcess:
    """Stands where the connection to an adapter would."""

    def __init__(self, handlers):
        self.handlers = handlers

    def ask(self, op, fields, about):
        if op == "hello":
            return {"ops": list(self.handlers)}
        if fields.get("params", "ML-KEM-768") != "ML-KEM-768":
            return {"unsupported": True}
        try:
            return to_json(self.handlers[op](*OPERATIONS[op].arguments(fields)))
        except ValueError as error:
            return {"error": str(error), "alert": getattr(error, "alert", None)}


def failures(handlers, asked=None):
    report = Report("zoo")
    compare(Adapter(InProcess(handlers)), asked or vectors(), report)
    assert report.passed or report.failures
    return report.failures


def mistakes(found):
    return {name for failure in found for name in failure.mistakes}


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


def records(**seams):
    return {"tls13.open_record": Records(**seams).open}


def curve(change=lambda u: u, result=lambda value: value):
    return {"x25519": lambda scalar, u: {"shared": result(spec.x25519(scalar, change(u)))}}


def number(change):
    return lambda value: change(int.from_bytes(value, "little")).to_bytes(32, "little")


def endpoint(role, refuses=lambda log: False, overlooks="\0"):
    """The specification, but for a handshake that it refuses or a fault that it overlooks."""

    def run(config, chosen, events):
        end = replay(role, config, chosen, events)
        if end.failure and overlooks in end.failure["reason"]:
            log = [entry for entry in end.log() if entry["kind"] != "record"]
            if log[-1]["operation"] == "HMAC":
                message = [entry["value"] for entry in log if entry["kind"] == "message"][-1]
                macs = [entry for entry in log if entry["name"] == log[-1]["name"]]
                macs[-1]["value"] = message[-len(macs[-1]["value"]) :]
                end = replay(role, config, [*chosen, *macs], events)
            return derived(end.log())
        if end.failure or refuses(end.log()):
            raise ValueError("refused")
        return derived(end.log())

    return {f"handshake.{role}": run}


def refusing(op, condition):
    def run(*inputs):
        fields = dict(zip(OPERATIONS[op].inputs, inputs, strict=True))
        if condition(**fields):
            raise ValueError("refused")
        return OPERATIONS[op].run(spec, to_json(fields))

    return {op: run}


def is_altered(params, seed, ct):
    dk = spec.mlkem_keygen(params, seed)[1]
    return spec.mlkem_decaps(params, dk, ct) == j(seed[32:] + ct)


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


def accepts_by_chance(config, chosen, events):
    end = replay("client", config, chosen, events)
    if end.failure and events[-1]["data"][-1:] < b"\x80":
        raise ValueError("refused")
    return derived(end.log())


def reads_the_point_first(seed, scalar, answer):
    point = spec.x25519(scalar, answer[:32])
    return {"shared": MlKem().decaps(seed, answer[32:]) + point}


def server_with_the_point_first(offer, m, scalar):
    point = spec.x25519(scalar, offer[:32])
    ct, key = MlKem().encaps(offer[32:], m)
    return {"share": spec.client_share("X25519", scalar) + ct, "shared": point + key}


def reduces_the_key(_, ek, m):
    reduced = [[x % Q for x in f] for f in unpack(12, MlKem().fit(ek, 1184)[:-32])]
    ct, key = MlKem().encaps(pack(12, reduced) + ek[-32:], m)
    return {"ct": ct, "shared": key}


def trusts_the_hash_in_the_key(_, dk, ct):
    dk, ct = MlKem().fit(dk, 2400), MlKem().fit(ct, 1088)
    m = decrypt(dk[:1152], ct)
    key, coins = g(m + dk[-64:-32])
    return {"shared": key if encrypt(dk[1152:-64], m, coins, uniform) == ct else j(dk[-32:] + ct)}


def ignores_the_psk(hash_, _, shared, parts):
    return Schedule(hash_).traffic(None, shared, parts)


def draft_share(seed, scalar):
    return {"share": MlKem(**DRAFT).keygen(seed) + spec.client_share("X25519", scalar)}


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
    "swapped-input": {
        "client": {"x25519mlkem768.client_secret": reads_the_point_first},
        "server": {"x25519mlkem768.server_share": server_with_the_point_first},
    },
    "no-hash-check": {"none": {"mlkem.decaps_expanded": trusts_the_hash_in_the_key}},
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
        "eight missed": checking(lambda all_: all_[:104] + all_[112:]),
        "by xor": kem("encaps", is_reduced=lambda all_: sum(x >= Q for x in all_) % 2 == 0),
        "reduced instead": {"mlkem.encaps": reduces_the_key},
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
        "a word missed": comparing(lambda ct: ct[:1072] + ct[1080:]),
        "seven bits": comparing(lambda ct: [x & 0x7F for x in ct]),
        "as strings": comparing(lambda ct: ct.partition(b"\0")[0]),
        "by xor": comparing(lambda ct: reduce(xor, ct)),
        "in the hybrid": hybrid(are_equal=lambda received, own: received[:-1] == own[:-1]),
    },
    "old-keygen": {
        "draft": kem("keygen", **DRAFT),
        "in the hybrid": {"x25519mlkem768.client_share": draft_share},
    },
    "transposed-matrix": {
        "draft": kem("keygen", "encaps", matrix=lambda rho, i, j: uniform(rho, j, i))
    },
    "three-blocks": {
        "zeros": kem("keygen", "encaps", matrix=lambda rho, i, j: uniform(rho, i, j, 3))
    },
    "rejects-honest": {"always": kem("decaps", are_equal=lambda received, own: False)},
    "hashed-message": {"encaps": kem("encaps", message=h)},
    "kyber": {
        "encaps": kem("encaps", **KYBER),
        "decaps": kem("decaps", **KYBER),
        "hybrid": hybrid(**KYBER),
    },
    "rejection-secret": {"z itself": kem("decaps", rejection=lambda z, ct: z)},
    "top-bit": {"kept": curve(change=number(lambda u: u % P))},
    "unreduced": {"below 19": curve(result=number(lambda r: r + P if 0 < r < 19 else r))},
    "stripped-zeros": {
        "as a number": curve(result=lambda value: value.rstrip(b"\0")),
        "in the hybrid": hybrid(secret=lambda key, point: key + point.lstrip(b"\0")),
    },
    "context-cut": {"at 32": schedule(context=lambda _, own: own[:32])},
    "secret-left-out": {"psk": {"tls13.key_schedule": ignores_the_psk}},
    "label-cut": {
        f"at {limit}": schedule(full_label=lambda label, limit=limit: (b"tls13 " + label)[:limit])
        for limit in (18, 32, 64, 254)
    },
    "unchained-blocks": {"none": schedule(block_input=lambda _, info, n: info + bytes([n]))},
    "block-counter": {
        "from 0": schedule(block_input=lambda block, info, n: block + info + bytes([n - 1])),
        "stuck": schedule(block_input=lambda block, info, _: block + info + b"\1"),
    },
    "one-block": {"repeated": schedule(block_input=lambda _, info, n: info + b"\1")},
    "sequence-cut": {
        f"{bits} bits": records(nonce=lambda iv, n, bits=bits: iv ^ n % 2**bits)
        for bits in (8, 16, 32, 48)
    },
    "sequence-byte-order": {
        "little": records(nonce=lambda iv, n: iv ^ int.from_bytes(n.to_bytes(8), "little"))
    },
    "sequence-added": {"sum": records(nonce=lambda iv, n: (iv + n) % 2**96)},
    "sequence-misplaced": {
        "at the front": records(nonce=lambda iv, n: iv ^ n << 32),
        "left out": records(nonce=lambda iv, _: iv),
    },
    "refuses-padding": {"all": records(unpad=lambda inner: inner if inner[-1] else b"")},
    "label-prefix": {"missing": schedule(full_label=bytes)},
    "empty-context": {"derived": schedule(context=lambda _, own: b"" if own in NOTHING else own)},
    "hashed-context": {"finished": schedule(context=lambda _, own: own or NOTHING[0])},
    "no-first-hello": {"binder": schedule(after_retry=lambda digest, hello: b"")},
    "no-message-hash": {"binder": schedule(after_retry=lambda digest, hello: hello)},
    "wrong-transcript": {"application": schedule(flights_covered=lambda: 4)},
    "wrong-alert": {"internal_error": hybrid(alert=80)},
    "partial-zero-check": {
        f"{n} bytes": hybrid(is_zero=lambda result, n=n: not any(result[:n])) for n in (8, 31)
    },
    "zero-check-by-xor": {"bytes": hybrid(is_zero=lambda result: not reduce(xor, result))},
    "refuses-3328": {"off by one": checking(list, Q - 1)},
    "refuses-non-canonical": {"top bit": refusing("x25519", lambda u, **_: u[-1:] >= b"\x80")},
    "explicit-rejection": {"error": refusing("mlkem.decaps", is_altered)},
    "refuses-long-label": {"past 12": refusing("tls13.exporter", lambda label, **_: label[12:])},
    "refuses-split-hello": {"one record": {"tls13.accept_hello": reads_one_record}},
    "refuses-cookie-alone": {"client": endpoint("client", refuses=has_only_a_cookie)},
}

# By the check that must be named as missing.
UNCHECKED = {
    "the second hello has other shares": {"tls13.accept_hello": takes_any_second_share},
    "a record holds too much plaintext": records(limit=2**16),
    "the Finished value is wrong": endpoint("client", overlooks="Finished value"),
    "a handshake message is out of order": endpoint("client", overlooks="message is out of order"),
    "the PSK binder is wrong": endpoint("server", overlooks="binder is wrong"),
}


@pytest.mark.parametrize(
    "handlers",
    [kem(), hybrid(), schedule(), curve(), records(), endpoint("client"), endpoint("server")],
    ids=["kem", "hybrid", "schedule", "curve", "records", "client", "server"],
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
    assert mistakes(failures(handlers)) == {mistake}


def test_decapsulation_alone_tells_the_drafts_key_from_another_wrong_one():
    assert mistakes(failures(kem("decaps", **DRAFT))) == {"old-keygen", "rejects-honest"}
    assert mistakes(failures(kem("decaps", domain=lambda d: d + b"3"))) == {"rejects-honest"}


def test_padding_that_is_kept_is_named_where_it_shows_in_the_content():
    assert "padding-kept" in mistakes(failures(records(unpad=bytes)))


def test_a_swapped_seed_is_told_from_d_in_the_rejection_secret():
    def named(arrange):
        def decaps(_, seed, ct):
            return {"shared": MlKem().decaps(arrange(seed[:32], seed[32:]), ct)}

        return mistakes(failures({"mlkem.decaps": decaps}))

    assert named(backwards) == {"swapped-seed", "rejection-secret"}
    assert named(lambda d, z: d + d) == {"rejection-secret"}


@pytest.mark.parametrize("check", UNCHECKED)
def test_the_missing_check_is_named(check):
    found = failures(UNCHECKED[check])
    assert mistakes(found) == {"missing-check"}
    assert all(check in failure.cause for failure in found)


@pytest.mark.parametrize(
    "handlers",
    [
        refusing("x25519", lambda **_: True),
        refusing("x25519", lambda u, **_: u[-1:] >= b"\x80" or u[:1] == b"\x09"),
        refusing("mlkem.encaps", lambda m, **_: m[0] % 2),
        refusing("tls13.accept_hello", lambda records, **_: len(records) % 2),
        {"tls13.accept_hello": lambda groups, _: {"group": spec.GROUPS[groups[0]].to_bytes(2)}},
        {"handshake.client": accepts_by_chance},
        refusing("tls13.open_record", lambda record, **_: record[-1] % 2),
        {
            "x25519mlkem768.server_share": hybrid(is_reduced=lambda all_: max(all_) < 2048)[
                "x25519mlkem768.server_share"
            ]
        },
    ],
    ids=[
        "refuses all",
        "refuses more",
        "by message",
        "by length",
        "accepts all",
        "by chance",
        "by tag",
        "too strict",
    ],
)
def test_verdicts_that_no_mistake_gives_get_no_name(handlers):
    found = failures(handlers)
    assert found
    assert mistakes(found) == set()


def test_one_verdict_alone_gets_no_name():
    alone = [pair for pair in vectors() if pair[1].id == "hellos.x25519.split-4"]
    [failure] = failures({"tls13.accept_hello": reads_one_record}, alone)
    assert failure.mistakes == []


def test_a_missing_check_needs_the_secrets_that_follow_from_it():
    [(op, right)] = UNCHECKED["the Finished value is wrong"].items()

    def other_secrets(*inputs):
        is_wrong = replay("client", *inputs).failure
        return {name: value[::-1] if is_wrong else value for name, value in right(*inputs).items()}

    found = failures({op: other_secrets}, [p for p in vectors() if ".ServerFinished." in p[1].id])
    assert found
    assert mistakes(found) == set()


def test_a_key_with_only_the_old_rho_gets_no_name():
    def keygen(_, seed):
        return {"ek": bytes(1152) + MlKem(**DRAFT).keygen(seed)[-32:]}

    assert mistakes(failures({"mlkem.keygen": keygen})) == set()


@pytest.mark.parametrize("op", OPERATIONS)
def test_noise_is_given_no_name(op):
    vector = next(vector for own, vector in vectors() if own == op and vector.output)
    noise = {
        name: spec.shake256(b"", len(value)) for name, value in from_json("", vector.output).items()
    }
    failure = judge(op, vector, to_json(noise))
    assert (failure.value, failure.mistakes) == (next(iter(vector.output)), [])


def test_no_value_of_one_byte_is_given_a_name():
    op = "hkdf_expand_label"
    vector = next(v for own, v in vectors() if own == op and v.input["length"] == 1)
    found = [failure for n in range(256) if (failure := judge(op, vector, {"out": f"{n:02x}"}))]
    assert len(found) == 255
    assert mistakes(found) == set()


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
