"""An external PSK beside a certificate: its delivery, and answers that leave one of the two out."""

from collections.abc import Iterator
from functools import cached_property

from tlsproof.catalogue.claims import Claim
from tlsproof.conform.terms import is_absent, parts, subterms, word
from tlsproof.explain._means import Means
from tlsproof.explain._story import ATTACKER, Arrow, Story
from tlsproof.explain._topic import Deed, Topic, given, name_of
from tlsproof.provers.traces import Step, Term

_BOTH = "cert_with_extern_psk"


def _has_both(hello: Term) -> bool:
    """Whether it has the extension that asks for the PSK beside a certificate."""
    return any(word(term) == _BOTH for term in subterms(hello.args[-1:]))


def _outputs(step: Step) -> list[Term]:
    return [p for fact in step.conclusions if fact.symbol == "Out" for p in parts(fact.args[0])]


class GroupPsk(Topic):
    @cached_property
    def _is_present(self) -> bool:
        lanes = {lane for _, lane in self.steps if lane}
        return any(_has_both(hello) for lane in lanes for hello in self.hellos(lane).values())

    @cached_property
    def _deliveries(self) -> dict[str, Term]:
        """Each sealed PSK, by the rule or process that sends it."""
        psks = {action.args[0] for _, action in self.actions("Compromise", "Compromised")}
        outputs = ((s.name, out) for s, lane in self.steps if not lane for out in _outputs(s))
        return {name: o for name, o in outputs if o.symbol == "protect" and o.args[1] in psks}

    def notes(self, step: Step) -> Iterator[str]:
        for action in step.actions if self._is_present else ():
            if action.symbol == "Connects":
                _, own, wanted = action.args
                yield f"wanted a server of {'its own' if own is wanted else 'another'} name"

    def deeds(self, step: Step) -> list[Deed]:
        if step.actions and step.name in self._deliveries:
            return [("records the delivery of the PSK under a classical key exchange", None)]
        shares = (share for sealed in self._deliveries.values() for share in sealed.args[0].args)
        if any(share.args and share.args[-1] in _outputs(step) for share in shares):
            return [("breaks the key exchange that delivers the PSK", None)]
        return []

    def detail(self, message: Term) -> str:
        if not message.symbol.endswith("_hello") or not self._is_present:
            return ""
        if _has_both(message):
            return "the PSK beside a certificate"
        return "without the PSK" if is_absent(message.args[-1]) else "the PSK alone"

    def violations(self, claim: Claim, story: Story, means: Means) -> Iterator[str] | None:
        if not claim.mode_id.endswith(".cert-with-psk"):
            return None
        return {
            "member-harvests": self._harvested(story, means, by_outsider=False),
            "psk-provenance": self._harvested(story, means, by_outsider=True),
            "downgrade.plain-certificate": self._without_psk(story, means),
            "reflection": self._reflected(),
            "downgrade.plain-psk": self._without_certificate(story),
        }.get(name_of(claim))

    def _answer(self, client: str) -> Term | None:
        """The ServerHello that a client takes, if it offered the PSK beside a certificate."""
        hellos = self.hellos(client)
        return hellos.get("server_hello") if _has_both(hellos["client_hello"]) else None

    def _read(self, story: Story, means: Means, stage: str) -> Iterator[tuple[str, Term, str]]:
        for client, key in self.accepted("client", stage):
            if (answer := self._answer(client)) and key not in given(story) and means.has(key):
                yield client, answer, f"the {self.keys.title(key)} that {client} accepted"

    def _harvested(self, story: Story, means: Means, *, by_outsider: bool) -> Iterator[str]:
        is_passive = not any(isinstance(a, Arrow) and "forged" in a.detail for a in story)
        psks = {sealed.args[1] for sealed in self._deliveries.values()}
        is_outsider = bool(psks) and psks.isdisjoint(given(story))
        who = "was never given the PSK" if by_outsider else "holds the PSK"
        for _, answer, key in self._read(story, means, "3"):
            if _has_both(answer) and is_passive and is_outsider == by_outsider:
                yield f"The attacker, who {who} and forged nothing, has {key}."

    def _wishes(self) -> Iterator[tuple[str | None, Term, Term]]:
        """Each client's lane, its name, and the name that it wants of its server."""
        for lane, action in self.actions("Connects", "Completes"):
            names = action.args[1:] if action.symbol == "Connects" else action.args[3].args
            yield lane, names[0], names[1]

    def _reflected(self) -> Iterator[str]:
        for client, key in self.accepted("client", "4"):
            answer = self._answer(client)
            names = {
                own for lane, own, wanted in self._wishes() if lane == client and own != wanted
            }
            for server, theirs in self.accepted("server", "4"):
                is_own = theirs is key and self.server_name(server) in names
                if is_own and answer and _has_both(answer):
                    yield (
                        f"{client} and {server} share their application keys and are one node,"
                        f" although {client} wanted another name."
                    )

    def _without_psk(self, story: Story, means: Means) -> Iterator[str]:
        lost = (action.args[0] for _, action in self.actions("Compromise", "Compromised"))
        if all(credential.args for credential in lost):
            for client, answer, key in self._read(story, means, "3"):
                if is_absent(answer.args[-1]):
                    yield f"{client} goes on without its PSK. The attacker lacks it, but has {key}."

    def _without_certificate(self, story: Story) -> Iterator[str]:
        lost = (action.args[0] for _, action in self.actions("Compromise", "Compromised"))
        if any(credential.args for credential in lost):
            return
        for client, _ in self.actions("DropsCertificate"):
            taken = [a for a in story if isinstance(a, Arrow) and a.target == client]
            is_forged = any(a.source == ATTACKER and "forged" in a.detail for a in taken[-1:])
            if client and client.startswith("Client") and self._answer(client) and is_forged:
                yield f"{client} completes with the attacker, who has the PSK and no certificate."
