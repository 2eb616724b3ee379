"""The inputs of the vectors. Their answers are computed, never written here."""

from collections.abc import Callable, Iterator
from functools import partial

from tlsproof._scenarios import collection, extensions
from tlsproof.vectors.cases import (
    acted,
    extended,
    faults,
    handshakes,
    hellos,
    hpke,
    hybrid,
    lasting,
    mlkem,
    observers,
    pairs,
    quic,
    schedule,
    tls12,
    tolerance,
    x25519,
)
from tlsproof.vectors.cases.case import Case, Source

SUITES: dict[str, Callable[[Source], Iterator[Case]]] = {
    "x25519": x25519.cases,
    "mlkem512": partial(mlkem.cases, "ML-KEM-512"),
    "mlkem768": partial(mlkem.cases, "ML-KEM-768"),
    "mlkem1024": partial(mlkem.cases, "ML-KEM-1024"),
    "x25519mlkem768": hybrid.cases,
    "hkdf_expand_label": schedule.expand_label,
    "key_schedule": schedule.cases,
    "hpke": hpke.cases,
    "records": schedule.records,
    "hellos": hellos.cases,
    **{p: partial(handshakes.cases, p) for p in ("tls13", "optls", "semistatic", "kemtls")},
    "pairs": pairs.cases,
    "observed_handshakes": observers.valid,
    "odd_handshakes": tolerance.cases,
    "invalid_handshakes": faults.cases,
    **{name: partial(acted.cases, name) for name in (collection.FORGED, collection.UNUSUAL)},
    "long_state": lasting.cases,
    **{
        name: partial(extended.cases, name)
        for name in (extensions.CERT_WITH_PSK, extensions.EXTENDED_UPDATE, extensions.ECH)
    },
    extensions.QUIC: quic.cases,
    "tls12_hybrid": tls12.cases,
    extensions.COMBINERS: partial(extended.valid, extensions.COMBINERS),
}

# A suite's families that have a case for each place, of which only a sample is stored.
SWEEPS: dict[str, Callable[[Source], list[Iterator[Case]]]] = {
    **{f"mlkem{n}": partial(mlkem.sweeps, f"ML-KEM-{n}") for n in (512, 768, 1024)},
    "x25519mlkem768": hybrid.sweeps,
}
