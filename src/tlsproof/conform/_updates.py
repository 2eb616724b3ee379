"""What an extended key update adds to a comparison: three messages, and a generation's keys."""

from collections.abc import Callable, Iterator

from tlsproof._native import spec
from tlsproof.conform.terms import NotComparable, subterms, word
from tlsproof.provers.traces import Term

MESSAGES = ("key_update_request", "key_update_response", "key_update_finish")
"""In the order of their subtypes."""
STRUCTURE = "ExtendedKeyUpdate"
# The log's name for each key, by its label and whether an update made it.
_KEYS = {
    ("exporter eku", False): "generation0_exporter_secret",
    ("c ap traffic", True): "client_generation1_traffic_secret",
    ("s ap traffic", True): "server_generation1_traffic_secret",
    ("exp master", True): "generation1_exporter_secret",
}


def encoders(share: Callable[[Term, Term], dict[str, object]]) -> dict[str, Callable[..., bytes]]:
    def encoder(subtype: int) -> Callable[..., bytes]:
        return lambda *entry: spec.encode(
            STRUCTURE, {"eku_type": subtype, "key_share": [share(*entry)] if entry else []}
        )

    return {name: encoder(subtype) for subtype, name in enumerate(MESSAGES)}


def agreed(secrets: list[Term]) -> list[Term]:
    """Of the keys that an update makes, only those that both ends declare."""
    return [secret for secret in secrets if secrets.count(secret) > 1 or not _is_updated(secret)]


def without_idle_updates(
    messages: list[tuple[Term | None, Term]], secrets: list[Term]
) -> list[tuple[Term | None, Term]]:
    """A prover may start more updates than it finishes, and send in their order or another."""
    covered = set(subterms(secrets))
    others = [sent for sent in messages if word(sent[1]) not in MESSAGES]
    used = [sent for sent in messages if sent[1] in covered or not sent[1].args]
    return others + [sent for name in MESSAGES for sent in used if word(sent[1]) == name]


def keys(secrets: list[Term]) -> Iterator[tuple[Term, str]]:
    """Each key of the first update, and the first exporter secret, with the log's name for it."""
    found = {
        (word(secret.args[1]).replace("_", " "), _is_updated(secret)): secret
        for secret in secrets
        if secret.symbol == "expand_label"
    }
    for kind, name in _KEYS.items():
        if kind not in found:
            raise NotComparable(f"the trace derives no {name}")
        yield found[kind], name


def _is_updated(secret: Term) -> bool:
    return any(term.symbol in MESSAGES for term in subterms([secret]))
