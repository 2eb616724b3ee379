"""Protocol words for the provers' terms."""

from collections.abc import Collection, Iterable

from tlsproof.conform.terms import is_absent, parts, word
from tlsproof.provers.traces import Term

_NAMES = {
    "server_kem_ciphertext": "CiphertextToServer",
    "client_kem_ciphertext": "CiphertextToClient",
    "client_hello12": "ClientHello (TLS 1.2)",
    "server_hello12": "ServerHello (TLS 1.2)",
    "cookie_request": "HelloRetryRequest",
    "ech_retry_request": "HelloRetryRequest",
    "sign": "CertificateVerify",
}
# The small models of TLS 1.2 and of OPTLS's KEM variants send these outside any message.
_LOOSE = {
    "dh_public": "ClientKeyExchange",
    "kem_ciphertext": "Ciphertext",
    "hmac": "MAC",
    "signature": "ServerKeyExchange",
}
_FAMILIES = {"signing_public": "signed TLS 1.3", "dh_public": "semi-static DH"} | {
    "kem_public": "KEMTLS"
}
# As models/proverif/kemtls/modes/migration.pv assigns them.
_METHODS = {"first_method": "kem_public", "second_method": "signing_public"} | {
    "static_dh_method": "dh_public"
}
_NO_VERSIONS = ("tls12_only", "no supported_versions")
# Keys, shares and configurations travel over the provers' channel too, but are no messages.
_NOT_MESSAGES = (
    "_public",
    "_ciphertext",
    "hybrid",
    "supports",
    "hasty",
    "either",
    "agreed",
    "sentinel",
)
_FIELDS = {
    ("client_hello", 7): ("random", "groups", "suites", "methods", "group", "share", "extension"),
    ("client_hello", 5): ("random", "offer", "group", "share", "extension"),
    ("server_hello", 5): ("random", "suite", "group", "share", "extension"),
    ("client_hello12", 2): ("random", "suites"),
    ("server_hello12", 2): ("random", "suite"),
    ("hello_retry_request", 2): ("suite", "group"),
    ("cookie_request", 2): ("suite", "cookie"),
}


def messages_in(term: Term) -> list[Term]:
    """The clear messages and protected flights of one input or output."""
    pieces = parts(term)
    if any(piece.symbol == "agreed" for piece in pieces):
        return []  # The attacker is configuring a session.
    messages = [
        piece
        for piece in pieces
        if piece.symbol in _NAMES or (piece.args and not piece.symbol.endswith(_NOT_MESSAGES))
    ]
    if messages and word(pieces[0]) == "server_random":
        # Tamarin's TLS 1.2: the random stands for its hello, and the signature for what it signs.
        return [pieces[0], *messages]
    if any(message.symbol.startswith("client_hello") for message in messages):
        return messages  # A share beside a hello is published early, and sent later.
    if messages or term.symbol == "kem_ciphertext":
        return [piece for piece in pieces if piece in messages or piece.symbol in _LOOSE]
    return []


def name(message: Term) -> str:
    if message.symbol == "protect":
        return "{" + ", ".join(map(name, parts(message.args[1]))) + "}"
    if word(message) == "server_random":
        return _NAMES["server_hello12"]
    if message.symbol == "sized":
        return name(message.args[1])
    return (_NAMES | _LOOSE).get(message.symbol) or word(message).title().replace("_", "")


def parties(action: Term) -> tuple[Term | None, Term] | None:
    """The client and the server that a session takes the connection to be between."""
    match action.symbol, action.args:
        case (("Names" | "Confirm"), (*_, client, server)):
            pass
        case "Named", (_, _, whose, party) if word(whose) == "server":
            return None, party
        case "Master", (_, _, _, party, _) | (_, _, Term(args=(_, _, _, party, *_))):
            return None, party
        case "Completes", (_, _, _, Term(symbol="between", args=(client, server, *_)), _):
            pass
        case "Configured", (Term(symbol="client" | "server"), _, server, _, _):
            return None, server
        case _:
            return None
    return (None if word(client) in ("anyone", "anonymous") else client), server


def algorithm(term: Term) -> str:
    return term.symbol.strip("'$")


def stages(numbers: Iterable[str]) -> str:
    """As "stage 3", "stages 1, 2" or "stages 1-5, 7"."""
    runs: list[list[str]] = []
    for number in sorted(set(numbers), key=lambda text: (len(text), text)):
        if runs and number.isdigit() and runs[-1][-1] == str(int(number) - 1):
            runs[-1].append(number)
        else:
            runs.append([number])
    listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)
    return f"stage {listed}" if [len(run) for run in runs] == [1] else f"stages {listed}"


def _fields(message: Term) -> dict[str, Term]:
    """A hello's fields by name, or the group of a key share that travels outside one."""
    if message.symbol in ("dh_public", "server_key_exchange"):
        return {"group": message.args[0]}
    if message.symbol == "signature":
        shares = (part for part in parts(message.args[1]) if part.symbol == "dh_public")
        return next(({"group": share.args[0]} for share in shares), {})
    names = _FIELDS.get((message.symbol, len(message.args)), ())
    fields = dict(zip(names, message.args, strict=False))
    if offer := fields.get("offer"):
        fields |= zip(("groups", "suites"), offer.args, strict=False)
    if "share" in fields and is_absent(fields["share"]):
        del fields["group"]
    return fields


def share(message: Term) -> Term | None:
    """A hello's key share."""
    return _fields(message).get("share") if message.symbol.endswith("_hello") else None


def contested(messages: Iterable[Term]) -> set[str]:
    """The kinds of algorithm whose choice matters to a trace with these messages."""
    hellos = list(map(_fields, messages))
    return {kind for kind in ("group", "suite") if _is_contested(hellos, kind)}


def _is_contested(hellos: list[dict[str, Term]], kind: str) -> bool:
    """ProVerif takes the first preference where the choice does not matter. Tamarin leaves it
    open, names one algorithm throughout, or reuses a suite's name for a group."""
    chosen = [fields[kind] for fields in hellos if kind in fields]
    offered = [
        term for fields in hellos if f"{kind}s" in fields for term in fields[f"{kind}s"].args
    ]
    named = {word(term) for term in (*chosen, *offered) if term.symbol.startswith("'")}
    if kind == "group":
        named = {name for name in named if not name.endswith("_suite")}
    return len(named) > 1 or any(term.symbol.startswith(("second_", "ecdhe_")) for term in chosen)


def choices(message: Term, kinds: Collection[str] = ("group", "suite")) -> str:
    """The algorithms of these kinds that a hello offers and settles on."""
    fields = _fields(message)
    said = []
    for kind in sorted(kinds):
        offered = dict.fromkeys(fields[f"{kind}s"].args if f"{kind}s" in fields else ())
        if named := [algorithm(term) for term in offered if _has_name(term)]:
            said.append(f"offers {', '.join(named)}")
        if kind in fields and _has_name(fields[kind]) and len(offered) != 1:
            said.append(f"{'share in' if offered else kind} {algorithm(fields[kind])}")
    if "share" in fields and word(fields["share"]).startswith("small"):
        said.append("a share of small order")
    if message.symbol == "sized":
        said.append(f"a {word(message.args[0])} record")
    return "; ".join(said)


def families(message: Term) -> str:
    """Those that a hello offers, or the one that a certificate's key belongs to."""
    if offer := _fields(message).get("offer"):
        keys = dict.fromkeys(_METHODS.get(word(method), "") for method in offer.args[-1].args)
        return "offers " + ", then ".join(_FAMILIES[key] for key in keys if key)
    keys = dict.fromkeys(key.symbol for key in certified_keys(message))
    return ", ".join(f"the family is {_FAMILIES[key]}" for key in keys if key in _FAMILIES)


def certified_keys(message: Term) -> list[Term]:
    pieces = parts(message.args[1]) if message.symbol == "protect" else [message]
    certificates = (piece for piece in pieces if piece.symbol == "certificate")
    return [arg for each in certificates for arg in each.args if arg.symbol.endswith("_public")]


def lacks_versions(message: Term) -> bool:
    return message.symbol == "client_hello" and word(message.args[-1]) in _NO_VERSIONS


def _has_name(choice: Term) -> bool:
    return choice.symbol[0] != "$" and word(choice) != "a"


def changed_fields(forged: Term, honest: Term) -> list[str]:
    """How one hello differs from another. Empty for other messages."""
    fields = _FIELDS.get((forged.symbol, len(forged.args)))
    if not fields or honest.symbol != forged.symbol:
        return []
    return [f for f, a, b in zip(fields, forged.args, honest.args, strict=True) if a is not b]
