"""What an extended key update adds to a comparison: three messages, and a generation's keys."""

from collections.abc import Callable, Iterator

from tlsproof._native import spec
from tlsproof.conform.terms import NotComparable, parts, subterms, word
from tlsproof.provers.traces import Term, Trace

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
    messages: list[tuple[Term | None, Term]], secrets: list[Term], trace: Trace
) -> list[tuple[Term | None, Term]]:
    """A prover may start more updates than it finishes. The finished one keeps its order."""
    covered = set(subterms(secrets))
    others = [sent for sent in messages if word(sent[1]) not in MESSAGES]
    used = [sent for sent in messages if sent[1] in covered or not sent[1].args]
    used = [sent for sent in used if word(sent[1]) in MESSAGES]
    order = [*_as_sent({message for _, message in used}, trace)]
    # One that only an idle update sent is left out, and so found missing.
    used = [sent for sent in used if sent[1] in order]
    return others + sorted(used, key=lambda sent: order.index(sent[1]))


def _as_sent(used: set[Term], trace: Trace) -> Iterator[Term]:
    """Every update ends with the same term, which counts only from the run that made the request.

    ProVerif names a step after its run. In Tamarin the run's steps hold its ephemeral secret.
    """
    sends = [
        (step, message)
        for step in trace
        for fact in step.conclusions
        if fact.symbol == "Out"
        for part in parts(fact.args[0])
        if part.symbol == "protect"
        for message in parts(part.args[1])
        if message in used
    ]
    requests = [(step, message) for step, message in sends if message.symbol == MESSAGES[0]]
    names = {step.name for step, _ in requests}
    ephemerals = {secret for _, request in requests for secret in request.args[-1].args[-1:]}
    for step, message in sends:
        if message.args or step.name in names or ephemerals & {*subterms(step.premises)}:
            yield message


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
