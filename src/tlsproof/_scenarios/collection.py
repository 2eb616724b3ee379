"""All scenarios, by the suite of vectors that holds them."""

from collections.abc import Iterator
from functools import cache

from tlsproof._scenarios import (
    bad_certificates,
    bad_flights,
    bad_hellos,
    bad_messages,
    bad_records,
    bad_without_signatures,
    encrypted_hellos,
    extended_updates,
    extensions,
    forgeries,
    unusual_flights,
    unusual_hellos,
    with_psk_and_certificate,
)
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.spoil import FULL

INVALID, FORGED, UNUSUAL = "invalid_handshakes", "forged_handshakes", "unusual_handshakes"


def _from_tables() -> Iterator[Scenario]:
    for table in (bad_hellos, bad_messages, bad_certificates, bad_without_signatures):
        for (mode, target), spoils in table.SPOILS.items():
            yield from (Scenario(mode, target, **vars(spoil)) for spoil in spoils)
    for (mode, target), records in bad_records.RECORDS.items():
        yield from (Scenario(mode, target, **vars(bad)) for bad in records)


@cache
def by_suite() -> dict[str, list[Scenario]]:
    return {
        INVALID: list(_from_tables()),
        FORGED: [*forgeries.scenarios(), *bad_flights.scenarios()],
        UNUSUAL: [*unusual_hellos.scenarios(), *unusual_flights.scenarios()],
        extensions.CERT_WITH_PSK: list(with_psk_and_certificate.scenarios()),
        extensions.EXTENDED_UPDATE: list(extended_updates.scenarios()),
        extensions.ECH: list(encrypted_hellos.scenarios()),
    }


def vector_name(own: Scenario) -> str:
    """Its id within the suite of invalid handshakes. In the other suites it is `own.id`."""
    return f"record.{own.id.removeprefix(f'{FULL}.')}" if own.make else own.id
