"""Protocol words for the provers' terms."""

from tlsproof.conform.terms import is_absent, parts, word
from tlsproof.provers.traces import Term

_NAMES = {
    "server_kem_ciphertext": "CiphertextToServer",
    "client_kem_ciphertext": "CiphertextToClient",
    "server_hello12": "ServerHello (TLS 1.2)",
}
# Keys, shares and configurations travel over the provers' channel too, but are no messages.
_NOT_MESSAGES = ("_public", "_ciphertext", "hybrid", "supports", "hasty", "either", "agreed")
_FIELDS = {
    ("client_hello", 7): ("random", "groups", "suites", "methods", "group", "share", "extension"),
    ("client_hello", 5): ("random", "offer", "group", "share", "extension"),
    ("server_hello", 5): ("random", "suite", "group", "share", "extension"),
    ("hello_retry_request", 2): ("suite", "group"),
}


def messages_in(term: Term) -> list[Term]:
    """The clear messages and protected flights of one input or output."""
    pieces = parts(term)
    if any(piece.symbol == "agreed" for piece in pieces):
        return []  # The attacker is configuring a session.
    return [
        piece
        for piece in pieces
        if piece.symbol in _NAMES or (piece.args and not piece.symbol.endswith(_NOT_MESSAGES))
    ]


def name(message: Term) -> str:
    if message.symbol == "protect":
        return "{" + ", ".join(map(name, parts(message.args[1]))) + "}"
    return _NAMES.get(message.symbol) or word(message).title().replace("_", "")


def parties(action: Term) -> tuple[Term | None, Term] | None:
    """The client and the server that a session takes the connection to be between."""
    match action.symbol, action.args:
        case (("Names" | "Confirm"), (*_, client, server)):
            pass
        case "Completes", (_, _, _, Term(symbol="between", args=(client, server, *_)), _):
            pass
        case "Configured", (Term(symbol="client" | "server"), _, server, _, _):
            return None, server
        case _:
            return None
    return (None if word(client) in ("anyone", "anonymous") else client), server


def algorithm(term: Term) -> str:
    return term.symbol.strip("'$")


def choices(message: Term) -> str:
    """The algorithms that a hello settles on."""
    fields = dict(
        zip(_FIELDS.get((message.symbol, len(message.args)), ()), message.args, strict=False)
    )
    if "share" in fields and is_absent(fields["share"]):
        del fields["group"]
    # Tamarin leaves open what does not matter to the trace.
    named = {f: t for f, t in fields.items() if f in ("group", "suite") and t.symbol[0] != "$"}
    return ", ".join(f"{field} {algorithm(term)}" for field, term in named.items())


def changed_fields(forged: Term, honest: Term) -> list[str]:
    """How one hello differs from another. Empty for other messages."""
    fields = _FIELDS.get((forged.symbol, len(forged.args)))
    if not fields or honest.symbol != forged.symbol:
        return []
    return [f for f, a, b in zip(fields, forged.args, honest.args, strict=True) if a is not b]
