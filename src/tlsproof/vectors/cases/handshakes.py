"""Whole connections: every mode from both ends, and variations that must succeed too."""

from collections.abc import Iterator

from tlsproof._scenarios.extensions import suite_of
from tlsproof._scenarios.recording import Recording
from tlsproof._scenarios.variations import VARIATIONS, Variation
from tlsproof._wire.records import ROLES
from tlsproof.vectors.cases.case import Case, Source

__all__ = ["RULES", "Variation", "cases"]

RULES = {
    "tls13": "RFC 8446, sections 2, 4 and 7",
    "optls": "Kuhnen, OPTLS Revisited, section 4.1.1",
    "optls-draft09": "draft-ietf-tls-tls13-09, section 7",
    "semistatic-mixed": "draft-rescorla-tls13-semistatic-dh-00",
    "semistatic-unmixed": "draft-ietf-tls-semistatic-dh-01",
    "kemtls": "ePrint 2020/534 and 2021/779, in the wire profile of docs/specification.md",
    "authkem": "draft-celi-wiggers-tls-authkem and draft-wiggers-tls-authkem-psk",
}


def cases(family: str, source: Source) -> Iterator[Case]:
    for own in VARIATIONS.values():
        if not own.mode.startswith(f"{family}.") or suite_of(own.mode):
            continue
        name = own.full_name.removeprefix(f"{family}.")
        seed = source.draw(name, 32)
        recording = Recording(own.scenario(seed), seed)
        rule = RULES[recording.scenario["client"]["protocol"]]
        flag = "Retry" if recording.ends["client"].negotiated["retried"] else own.flag
        for role in ROLES:
            head = (f"handshake.{role}", f"{name}.{role}", f"{own.comment}.", rule, flag)
            yield Case(*head, recording.request(role), mode=own.mode)
        if not own.name:
            head = ("handshake.secrets", f"{name}.secrets", f"{own.comment}.", rule, "Handshake")
            yield Case(*head, recording.decrypted(), mode=own.mode)
