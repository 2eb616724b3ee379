"""Published headline claims, each beside our own figure."""

from tlsproof._native import spec
from tlsproof.cost import components
from tlsproof.cost.handshakes import SEED, Cost, Side, measure

HEADINGS = ("published claim", "source", "our figure")
_SLIDES = 'Stebila, "Post-quantum TLS"'
_BLOG = 'Cloudflare, "KEMTLS: Post-quantum TLS without signatures"'
_THESIS = 'Kuhnen, "OPTLS Revisited", 5.2'
_AUTHKEM = "draft-celi-wiggers-tls-authkem-05, section 1"
_AWS = 'AWS, "Round 2 Hybrid Post-Quantum TLS Benchmarks"'
_EXPERIMENT = 'Cloudflare, "The TLS Post-Quantum Experiment"'


def comparisons() -> list[tuple[str, str, str]]:
    sums = {row.name: row for row in components.sums()}
    full = {name: row.with_intermediate for name, row in sums.items()}
    cached = sums["SSGG"].without_intermediate, sums["SFGG"].without_intermediate
    signed, kemtls = _signed_like_kemtls(), measure("kemtls.server-auth")
    tls, optls = measure("tls13.server-auth"), measure("optls.semi-static")
    mixed, hybrid = measure("semistatic.mixed"), measure("tls13.hybrid")
    chains = [
        full[name] - sums[name].key_exchange
        for name in ("ERRR", "standard-signed", "standard-kemtls", "falcon-chain")
    ]
    added = {kem: full[f"hybrid-{kem}"] - full["ERRR"] for kem in ("sike", "bike", "hrss")}
    waits = ("tls13.server-auth", "kemtls.server-auth", "kemtls.pdk", "kemtls.mutual")
    needed = _to_save(0.18, [optls.client, optls.server], [tls.client, tls.server])
    return [
        (
            "Size-optimised KEMTLS needs under half the bytes",
            _SLIDES,
            f"{_share(*cached)} with the intermediate cached, "
            f"but {_share(full['SSXG'], full['SFXG'])} when it is sent",
        ),
        (
            "1376 bytes classical, 10036 signed post-quantum, 8344 KEMTLS",
            _BLOG,
            f"{full['ERRR']}, {full['KDDD']} and {full['KKDD']}: KEMTLS saves "
            f"{1 - full['KKDD'] / full['KDDD']:.1%}, and {1 - full['NNFF'] / full['NFFF']:.1%} "
            "with NTRU and Falcon. Whole handshakes with ML-KEM-768 "
            f"and ML-DSA-44: KEMTLS takes {_share(kemtls.total, signed.total)} of signed TLS 1.3",
        ),
        (
            "The client sends data after 1 round trip, or 2 in mutual KEMTLS",
            _SLIDES,
            ", ".join(f"{measure(mode).client.round_trips:g} in {mode}" for mode in waits)
            + f". The KEMTLS server waits {kemtls.server.round_trips:g}, "
            f"and TLS 1.3's {tls.server.round_trips:g}",
        ),
        (
            "KEMTLS saves 90% of the server's cycles; NTRU is 10 times as fast as Falcon signing",
            _SLIDES,
            f"No ratio, as no kernel signs. KEMTLS's server: {_work(kemtls.server)}. "
            f"The signing server: {_work(signed.server)}. It saves 90% if signing takes "
            f"{_to_save(0.9, [kemtls.server], [signed.server])}",
        ),
        (
            "OPTLS takes 18% fewer cycles than TLS 1.3 with Ed25519",
            _THESIS,
            f"No ratio, as no kernel signs. OPTLS's server: {_work(optls.server)}. "
            f"TLS 1.3's: {_work(tls.server)}. Both ends together save 18% if signing and "
            f"verifying take {needed}, the certificate's check aside",
        ),
        (
            "Semi-static DH adds 62 bytes to OPTLS, 40000 cycles at the server and 50000 at the "
            "client",
            _THESIS,
            f"{sum(mixed.server.flights) - sum(optls.server.flights)} bytes, as our "
            "CertificateVerify shares a record. The public-key operations take "
            f"{_added(mixed.server, optls.server)} more at the server and "
            f"{_added(mixed.client, optls.client)} at the client. Each end makes "
            f"{_keyed_hashes(mixed) - _keyed_hashes(optls)} more calls of HKDF or HMAC, "
            "which are not timed",
        ),
        (
            "Authentication and a chain take 1312 bytes with RSA, 9884 with Dilithium, 8424 with "
            "Kyber-768 under Dilithium, and 4564 with Kyber-768 under Falcon",
            _AUTHKEM,
            f"{', '.join(map(str, chains))}. The draft's own parts add up to our last figure",
        ),
        (
            "A hybrid key exchange adds 678 bytes with SIKE, and 5900 with BIKE, to TLS 1.2",
            _AWS,
            f"Their keys and ciphertexts add {added['sike']} and {added['bike']}, and HRSS's "
            f"{added['hrss']}. X25519MLKEM768 adds {hybrid.total - tls.total} bytes to TLS 1.3",
        ),
        (
            "A hybrid with large keys and fast arithmetic beats one with small keys and slow",
            _EXPERIMENT,
            "`cost --rtt` simulates both. X25519MLKEM768 takes the client from "
            f"{tls.client.kernel_microseconds:g} to {hybrid.client.kernel_microseconds:g} µs",
        ),
    ]


def _signed_like_kemtls() -> Cost:
    """TLS 1.3 with ML-DSA, in the group and suite of kemtls.server-auth."""
    scenario = spec.scenario("tls13.post-quantum", SEED)
    other = spec.scenario("kemtls.server-auth", SEED)["client"]
    for config in (scenario["client"], scenario["server"]):
        config["groups"], config["suites"] = other["groups"], other["suites"]
    return measure("tls13.post-quantum", scenario)


def _share(part: int, whole: int) -> str:
    return f"{part} / {whole} = {part / whole:.1%}"


def _to_save(share: float, ours: list[Side], signing: list[Side]) -> str:
    """How long the operations that no kernel does must take, for that share to be saved."""
    new, old = (sum(side.kernel_microseconds for side in sides) for sides in (ours, signing))
    return f"{new / (1 - share) - old:.0f} µs"


def _added(side: Side, other: Side) -> str:
    return f"{side.kernel_microseconds - other.kernel_microseconds:g} µs"


def _keyed_hashes(cost: Cost) -> int:
    """The server's. The client checks each value by computing it too."""
    log = spec.run(cost.mode, SEED)["server"].log()
    return sum(entry["operation"].startswith(("HKDF", "HMAC")) for entry in log)


def _work(side: Side) -> str:
    return " and ".join([f"{side.kernel_microseconds:g} µs", *side.untimed])
