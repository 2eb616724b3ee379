"""The specification's run of a mode, and the atoms that a model's terms may take from it."""

from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof.conform.algorithms import LEAF_SCHEME as LEAF_SCHEME
from tlsproof.conform.algorithms import PSK_MODES as PSK_MODES
from tlsproof.conform.algorithms import Algorithms as Algorithms
from tlsproof.conform.connection import ROLES, Connection, Offer
from tlsproof.conform.terms import NotComparable, is_absent, word
from tlsproof.provers.traces import Term

if TYPE_CHECKING:
    from tlsproof._native.spec import Entry, Mode, Scenario

SEED = b"conform"

# What each fresh name of the models stands for. The nth distinct one takes the run's nth value.
_ATOMS = {
    "client random": ("client_random",),
    "server random": ("server_random",),
    "client ephemeral": ("client_dh", "client_kem", "x", "decapsulation_key"),
    "server ephemeral": ("server_dh", "server_kem", "y", "share_coins"),
    "long-term key": ("long_term", "long_term_leaf", "static", "delegated", "semi_static"),
    "coins": ("client_coins", "server_coins", "coins", "coins_of"),
    "PSK": ("psk",),
    "request context": ("request_context",),
    "cookie": ("cookie_value",),
    "outer random": ("outer_random",),
    "ECH key": ("ech_key", "ech_private"),
    "ECH coins": ("sealing",),
}
_MEANINGS = {name: meaning for meaning, names in _ATOMS.items() for name in names}
_SCALAR_LENGTH = 32
_IN_EITHER_PSK_MODE = ("tls13.resumption-post-handshake",)


class Reference:
    """The mode as the specification runs it, for a client that makes the trace's offer."""

    def __init__(
        self, mode: "Mode", connection: Connection, modelled: "Mode | None" = None
    ) -> None:
        scenario = spec.scenario(mode["name"], SEED)
        if mode["protocol"] == "authkem":
            # Its models exchange keys by a KEM, and their claims leave out early data.
            for config in (scenario["client"], scenario["server"]):
                config["groups"], config["early_data"] = ["ML-KEM-768"], False
        # The traces make one extended key update, the client's.
        scenario["actions"] = [a for a in scenario["actions"] if a != "server_extended_update"]
        self.protocol = mode["protocol"]
        self.algorithms = Algorithms(mode, scenario, modelled)
        self.leaf_schemes = scenario["client"]["schemes"][1:]
        """Offered for the certificate that signs a delegated credential."""
        usual = _message_names(spec.run(scenario, SEED)["client"].log())
        self._adopt(scenario, connection)
        if mode["name"] in _IN_EITHER_PSK_MODE and not scenario["client"]["key_shares"]:
            scenario["server"]["psk_modes"] = ["psk_ke"]
        run = spec.run(scenario, SEED)
        self.client = run["client"]
        self.log = run["client"].log() + run["server"].log()
        self.messages = [entry for entry in run["client"].log() if entry["kind"] == "message"]
        for failure in (run["client"].failure, run["server"].failure):
            if failure and not failure["by_peer"]:
                raise NotComparable(f"the specification refuses the offer: {failure['reason']}")
        if _message_names(self.messages) != usual:
            raise NotComparable("the trace's offer leads to another handshake than this mode's")
        ends = (scenario["server"], scenario["client"])
        self.chains = [identity["chain"] for end in ends for identity in end["identities"]]
        self._unused = self._atoms(scenario)
        self._bound: dict[Term, bytes] = {}

    def _adopt(self, scenario: "Scenario", connection: Connection) -> None:
        client, names = scenario["client"], self.algorithms
        offer = Offer.of(connection.messages[0][1])
        client["groups"] = names.each(offer.groups)
        client["suites"] = names.each(offer.suites)
        client["key_shares"] = [] if is_absent(offer.share) else [names.one(offer.group)]
        methods = names.methods(offer.methods)
        if client["psks"]:
            client["psk_modes"] = ["psk_ke" if m == "psk_ke" else "psk_dhe_ke" for m in methods]
        else:
            client["schemes"] = list(dict.fromkeys(methods + self.leaf_schemes))
        # A prover may let one party play both ends.
        certificates = sum(term.symbol == "certificate" for term in connection.terms())
        if certificates == 1 and client["identities"] and not client["psks"]:
            client["identities"] = scenario["server"]["identities"]

    def _atoms(self, scenario: "Scenario") -> dict[str, list[bytes]]:
        atoms = {
            "client random": self.values("client_random"),
            "server random": self.values("server_random"),
            "long-term key": _delegating_keys(scenario)
            + self.values("server_private_key", "server_static_share_key", "client_private_key"),
            "coins": self.values("server_auth_randomness", "client_auth_randomness"),
            "PSK": self.values("psk"),
            "request context": self.values("request_context"),
            "cookie": self._cookies(),
            "outer random": self.values("client_outer_random"),
            "ECH key": self.values("ech_private_key"),
            "ECH coins": self.values("ech_randomness"),
        }
        if any(psk["kind"] == "imported" for psk in scenario["client"]["psks"]):
            # The run sees only the import. The seed gives the external PSK again.
            atoms["PSK"] = [spec.scenario("tls13.psk-dhe", SEED)["client"]["psks"][0]["secret"]]
        for role in ROLES:
            for entry in self.log:
                name, _, group = entry["name"].partition(".")
                if name == f"{role}_ephemeral":
                    # The hybrid's secret is ML-KEM's followed by X25519's.
                    cut = -_SCALAR_LENGTH if group == "X25519MLKEM768" else 0
                    halves = (entry["value"][:cut], entry["value"][cut:])
                    atoms.setdefault(f"{role} ephemeral", []).extend(filter(None, halves))
                elif name.startswith(f"{role}_generation1_") and name.endswith("_private"):
                    atoms[f"{role} ephemeral"].append(entry["value"])
        return atoms

    def _cookies(self) -> list[bytes]:
        return [
            spec.decode("Cookie", extension["extension_data"])["cookie"]
            for message in self.messages
            if message["name"] == "HelloRetryRequest"
            for extension in spec.decode("ServerHello", message["value"])["extensions"]
            if extension["extension_type"] == spec.EXTENSIONS["cookie"]
        ]

    def values(self, *names: str) -> list[bytes]:
        found = (entry["value"] for name in names for entry in self.log if entry["name"] == name)
        return list(dict.fromkeys(found))

    def entry(self, name: str) -> "Entry":
        if found := next((entry for entry in self.log if entry["name"] == name), None):
            return found
        raise NotComparable(f"the specification's run has no {name}")

    def atom(self, term: Term) -> bytes:
        if term not in self._bound:
            unused = self._unused.get(_MEANINGS.get(word(term), ""))
            if not unused:
                raise NotComparable(f"the name {term.symbol} is unbound")
            self._bound[term] = unused.pop(0)
        return self._bound[term]

    def signature(self, scheme: str, key: bytes, text: bytes) -> bytes:
        """Only RSA-PSS draws coins, and no model names them."""
        return spec.sign(scheme, key, text, *self.values("server_signature_seed"))

    def bind(self, term: Term, value: bytes) -> None:
        self._bound[term] = value


def _message_names(log: "list[Entry]") -> list[str]:
    return [entry["name"] for entry in log if entry["kind"] == "message"]


def _delegating_keys(scenario: "Scenario") -> list[bytes]:
    """A connection never sees the key that signed its credential, but the seed gives it again."""
    if not any(identity["credential"] for identity in scenario["server"]["identities"]):
        return []
    issuer = spec.authority(SEED, "any", LEAF_SCHEME)
    name = scenario["client"]["server_name"] or ""
    return [spec.issue(SEED, name, LEAF_SCHEME, issuer, may_delegate=True)["private_key"]]
