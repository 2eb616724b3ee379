"""KEMs that bind nothing in a chart, and the violations that their collisions give."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from tlsproof.catalogue.claims import Claim
from tlsproof.conform.terms import word
from tlsproof.explain import wording
from tlsproof.explain._means import Means
from tlsproof.explain._story import Story
from tlsproof.explain._topic import Topic, name_of
from tlsproof.provers.traces import Step, Term

_COLLISIONS = {
    "honest": "opens the ciphertext to another exchange's secret: a collision under its honest key",
    "leaked": "opens the ciphertext to another exchange's secret: a collision under its leaked key",
    "made": "encapsulates, and gets the secret that the attacker built into the key",
}
_MADE = {
    "rebound": "a new ciphertext for a secret that the attacker knows",
    "crafted": "a KEM key of the attacker's making",
}
# The keys under which the claim lets secrets collide, and what it says cannot differ.
_BARE = {
    "bare-secret.honest-key": ("honest", "KEM keys"),
    "bare-secret.honest-ciphertext": ("honest", "ciphertexts"),
    "bare-secret.leaked-key": ("leaked", "KEM keys"),
    "bare-secret.leaked-ciphertext": ("leaked", "ciphertexts"),
    "bare-secret.made-key": ("made", "KEM keys and ciphertexts"),
}


def _weakness(collides: Term) -> str:
    return word(collides.args[0]).removesuffix("_keys")


class Collisions(Topic):
    @cached_property
    def _computations(self) -> list[Step]:
        """Tamarin computes a share's secret in a rule of no session, just before its use."""
        unlaned = (step for step, lane in self.steps if not lane)
        return [step for step in unlaned if any(a.symbol == "Collides" for a in step.actions)]

    def notes(self, step: Step) -> Iterator[str]:
        feeding = (each for each in self._computations if {*each.conclusions} & {*step.premises})
        for action in (action for each in (*feeding, step) for action in each.actions):
            if action.symbol == "Collides":
                yield _COLLISIONS[_weakness(action)]
            elif action.symbol == "Rejects" and len(action.args) == 1:
                yield "cannot open the ciphertext, and goes on with an unrelated secret"

    def detail(self, message: Term) -> str:
        share = wording.share(message)
        return _MADE.get(share.symbol, "") if share else ""

    def violations(self, claim: Claim, story: Story, means: Means) -> Iterator[str] | None:
        if not claim.mode_id.endswith("unbound-kem"):
            return None
        name = name_of(claim)
        if name in _BARE:
            return self._one_secret(*_BARE[name])
        return {
            "bare-secret": self._two_names(),
            "implicit-rejection": self._unopened(),
            "key-independence": self._one_key(),
        }.get(name)

    def _pairs(self, stage: str) -> Iterator[tuple[tuple[str, Term], tuple[str, Term]]]:
        return product(self.accepted("client", stage), self.accepted("server", stage))

    def _differing(self, client: str, server: str) -> str:
        both = zip(
            ("KEM keys", "ciphertexts"), self.shares(client), self.shares(server), strict=True
        )
        return " and ".join(what for what, ours, theirs in both if ours is not theirs)

    def _one_secret(self, weakness: str, differing: str) -> Iterator[str]:
        if {_weakness(action) for _, action in self.actions("Collides")} != {weakness}:
            return
        for (client, ours), (server, theirs) in self._pairs("1"):
            if ours.args[0] is theirs.args[0] and self._differing(client, server) == differing:
                yield f"{client} and {server} have one handshake secret from different {differing}."

    def _one_key(self) -> Iterator[str]:
        for (client, ours), (server, theirs) in reversed([*self._pairs("")]):
            if ours is theirs and (differing := self._differing(client, server)):
                title = self.keys.title(ours)
                yield f"{client} and {server} accept one {title} from different {differing}."

    def _two_names(self) -> Iterator[str]:
        for (client, ours), (server, theirs) in self._pairs("3"):
            names = {self.server_name(client), self.server_name(server)} - {None}
            if ours.args[0] is theirs.args[0] and len(names) > 1:
                yield (
                    f"{client} and {server} have one authenticated handshake secret, but"
                    f" {client} believes that its server has another name."
                )

    def _unopened(self) -> Iterator[str]:
        for client, _ in self.accepted("client", "1"):
            key, ciphertext = self.shares(client)
            if ciphertext and ciphertext.args[:1] != (key,):
                yield f"{client} derives handshake keys from a ciphertext that is not for its key."
