"""Either prover's actions on the generations of extended key updates, in one form.

A generation is the keys of the handshake, or of one update.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tlsproof.conform.terms import word
from tlsproof.provers.traces import Step, Term, plain

_SECRETS = {
    "c_ap_traffic": "client traffic secret",
    "s_ap_traffic": "server traffic secret",
    "exp_master": "exporter secret",
    "exporter_eku": "exporter secret for updates",
    "derived": "salt",
    "resumption": "PSK of a ticket",
}


@dataclass(frozen=True)
class Update:
    """One end's entry into a new generation."""

    own: Term
    other: Term
    """The key share that it received."""
    main: Term
    earlier: Term
    """The main secret of the generation before."""
    chained: Term | None
    """The new transcript hash. Tamarin names none where it takes a ticket instead."""


@dataclass(frozen=True)
class Proof:
    """A signature after the handshake, as its maker or its verifier understands it."""

    how: str
    prover: str
    name: Term
    generation: Term
    """A transcript hash or an exporter secret."""
    context: Term

    @property
    def title(self) -> str:
        return "an exported authenticator" if self.how == "exported" else "a CertificateVerify"


def update_in(step: Step) -> Update | None:
    chained = next((a.args[-1] for a in step.actions if a.symbol == "Entered"), None)
    for action in step.actions:
        match action.symbol, action.args:
            case "Generation", (_, _, own, other, main, salt):
                return Update(own, other, main, salt.args[0], chained)
            case "Enters", (_, Term("update_of") as update):
                return _unpacked(update)
    return None


def _unpacked(update: Term) -> Update:
    own, other, main, salt, chained, _ = update.args
    return Update(own, other, main, salt.args[0], chained)


def proof_in(action: Term) -> Proof | None:
    match action.symbol, action.args:
        case (
            ("Vouches", (how, prover, name, generation, context))
            | ("Verifies", (how, prover, name, generation, context, _))
            | ("Verifies", (_, _, how, prover, name, _, generation, context))
        ):
            return Proof(word(how), word(prover), name, generation, context)
    return None


def guarded_in(step: Step) -> Iterator[tuple[Update, Term]]:
    """Each secret that opens the connection after an update, with that update."""
    for action in step.actions:
        if action.symbol == "Guards":
            yield _unpacked(action.args[1]), action.args[2]
        elif action.symbol == "Secret" and (update := update_in(step)):
            yield update, action.args[0]


def secret_title(key: Term) -> str:
    """Empty for what is no secret of a generation."""
    if key.symbol != "expand_label":
        return ""
    return _SECRETS.get(plain(key.args[1].symbol).replace(" ", "_").rstrip("_"), "")
