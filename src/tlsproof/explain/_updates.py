"""Extended key updates in a chart, and the violations of the claims on them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from tlsproof.catalogue.claims import Claim
from tlsproof.conform.terms import parts, subterms
from tlsproof.explain._generations import Update, guarded_in, proof_in, secret_title, update_in
from tlsproof.explain._means import Means
from tlsproof.explain._story import ATTACKER, Arrow, Story
from tlsproof.explain._topic import Deed, Topic, given, name_of
from tlsproof.explain.sessions import facts_of, transfers
from tlsproof.provers.traces import Step, Term

_STATE_REVEALS = ("RevealState", "StateLost")
_TICKET = "PSK of a ticket"


class Updates(Topic):
    @cached_property
    def _updates(self) -> list[tuple[str, Update]]:
        return [(lane, u) for step, lane in self.steps if lane and (u := update_in(step))]

    @cached_property
    def _names(self) -> dict[Term, str]:
        """By main secret and transcript hash. Letters tell apart the updates of one depth."""
        depths: dict[Term, int] = {}
        for _, update in self._updates:
            depths[update.main] = depths.get(update.earlier, 0) + 1
        made = [*dict.fromkeys((u.main, u.chained) for _, u in self._updates)]
        names = {}
        for main, chained in made:
            alike = [each for each in made if depths[each[0]] == depths[main]]
            letter = chr(ord("a") + alike.index((main, chained))) if len(alike) > 1 else ""
            names[main] = names[chained or main] = f"generation {depths[main]}{letter}"
        return names

    @cached_property
    def _is_present(self) -> bool:
        return any(self.actions("Assumed", "Assumes", "Begins"))

    def _name(self, mark: Term) -> str:
        """Of the generation with this main secret, transcript hash or key."""
        marks = mark.args[::-1] if mark.symbol == "expand_label" else (mark,)
        return next((self._names[each] for each in marks if each in self._names), "generation 0")

    @cached_property
    def _requests(self) -> dict[Term, Term]:
        """The share of its request, by the share of each request or honest response."""
        found = {}
        taken: dict[str | None, Term] = {}
        for step, lane in self.steps:
            for way in ("In", "Out"):
                for body in (m.args[1] for m in transfers(step, way) if m.symbol == "protect"):
                    if body.symbol == "key_update_request":
                        found[body.args[1]] = body.args[1]
                        taken |= {lane: body.args[1]} if way == "In" else {}
                    elif body.symbol == "key_update_response" and way == "Out":
                        found[body.args[1]] = taken[lane]
        return found

    def _request(self, share: Term) -> str:
        """Requests have numbers where there are several."""
        requests = [*dict.fromkeys(self._requests.values())]
        is_numbered = len(requests) > 1 and share in self._requests
        return f"request {requests.index(self._requests[share]) + 1}" if is_numbered else ""

    def notes(self, step: Step) -> Iterator[str]:
        if not self._is_present:
            return
        lane = next(lane for each, lane in self.steps if each is step)
        first = next(s for s, taker in self.steps if taker == lane)
        if step is first and lane and not self.hellos(lane):
            yield "is connected, in generation 0"
        if any(secret_title(secret) == _TICKET for _, secret in guarded_in(step)):
            yield "lets the holder of a ticket take the connection up again"
        elif update := update_in(step):
            request = self._request(update.own) or self._request(update.other)
            name = self._name(update.chained or update.main)
            yield f"enters {name} by {request}" if request else f"enters {name}"
        for action in step.actions:
            if proof := proof_in(action):
                verb = "signs" if action.symbol == "Vouches" else "accepts"
                under = self._name(proof.generation)
                yield f"{verb} {proof.title} as the {proof.prover}'s answer in {under}"
            elif action.symbol in ("Refused", "Refuses"):
                yield f"takes it that the client declines in {self._name(action.args[-1])}"

    def deeds(self, step: Step) -> list[Deed]:
        for action in step.actions if self._is_present else ():
            if action.symbol in _STATE_REVEALS:
                return [(f"obtains the whole state of {self._name(action.args[0])}", None)]
        for action in step.actions if self._is_present else ():
            if action.symbol in ("RevealKey", "Lost") and (key := self._key(action.args[-1])):
                return [(f"is given {key}", None)]
        return []

    def detail(self, message: Term) -> str:
        if not self._is_present:
            return ""
        if message.symbol == "hmac":
            return "the binder of a ticket"
        if message.symbol != "protect":
            return ""
        key, body = self._key(message.args[0]), message.args[1]
        request = self._request(body.args[-1]) if body.args else ""
        to = "to " if body.symbol == "key_update_response" else ""
        return "; ".join(filter(None, [request and to + request, key and f"under {key}"]))

    def _key(self, key: Term) -> str:
        """Empty for a key that has its name from a stage."""
        title = "" if key in self.keys.stage else secret_title(key)
        return title and f"the {title} of {self._name(key)}"

    def violations(self, claim: Claim, story: Story, means: Means) -> Iterator[str] | None:
        if not claim.mode_id.endswith(".extended-key-update"):
            return None
        handed = {piece for secret in given(story) for piece in parts(secret)}
        return {
            "heals": self._unhealed(handed, means),
            "active-attacker": (f"{said}." for _, _, said in self._followed(handed, means)),
            "warned": self._unwarned(handed, means),
            "old-exporter": self._old_exporter(handed, means),
            "refusal": self._forged_refusal(story),
            "one-history": self._two_histories(),
            "reauthentication": self._misplaced_proof(),
        }.get(name_of(claim))

    def _is_undisturbed(self, update: Update) -> bool:
        return any(action.args[-1] is update.other for _, action in self.actions("Share", "Made"))

    def _secrets(self, update: Update, handed: set[Term], means: Means) -> Iterator[Term]:
        """Those of the update that the attacker works out, with no loss that excuses it."""
        lost = {action.args[-1] for _, action in self.actions("Lost")}
        if update.main in handed or not lost.isdisjoint((update.own, update.other)):
            return
        secrets = [*self._wanted(update)]
        for step, _ in self.steps:
            secrets += (secret for guarded, secret in guarded_in(step) if guarded == update)
        for secret in sorted(secrets, key=secret_title):
            if secret not in handed and means.has(secret):
                yield secret

    def _wanted(self, update: Update) -> Iterator[Term]:
        """ProVerif ends a trace at its goal, which may come before the events that name a key."""
        goals = (action.args[0] for _, action in self.actions("K"))
        return (key for key in goals if key.args[::2] == (update.main, update.chained))

    def _unhealed(self, handed: set[Term], means: Means) -> Iterator[str]:
        for lane, update in self._updates:
            for key in self._secrets(update, handed, means) if self._is_undisturbed(update) else ():
                share = "an update with an honest share"
                if secret_title(key) == _TICKET:
                    yield f"After {share}, {lane} lets the attacker back in with an older ticket."
                else:
                    yield f"{lane} has made {share}, and the attacker still has {self._key(key)}."

    def _followed(self, handed: set[Term], means: Means) -> Iterator[tuple[str, Update, str]]:
        for lane, update in self._updates:
            is_taken = update.earlier in handed and not self._is_undisturbed(update)
            if lane.startswith("Client") and is_taken:
                for key in self._secrets(update, handed, means):
                    if secret_title(key) == "client traffic secret":
                        how = f"{lane} has made its update with the attacker"
                        yield lane, update, f"{how}, who has {self._key(key)}"

    def _unwarned(self, handed: set[Term], means: Means) -> Iterator[str]:
        for lane, update, said in self._followed(handed, means):
            for signer, action in self.actions("Vouches"):
                proof = proof_in(action)
                if proof and (signer, proof.how, proof.generation) == (
                    lane,
                    "late",
                    update.chained,
                ):
                    yield f"{said}. It answers a CertificateRequest there, and notices nothing."

    def _old_exporter(self, handed: set[Term], means: Means) -> Iterator[str]:
        terms = [*subterms(fact for step, _ in self.steps for fact in facts_of(step))]
        for lane, update in self._updates:
            is_first = update.earlier in handed and update.earlier not in self._names
            if lane.startswith("Client") and is_first and self._is_undisturbed(update):
                for key in (term for term in terms if secret_title(term) == "exporter secret"):
                    if key.args[0] is update.earlier and key not in handed and means.has(key):
                        yield (
                            f"{lane} has made an update with an honest share, and the attacker"
                            " still has the handshake's exporter secret."
                        )

    def _forged_refusal(self, story: Story) -> Iterator[str]:
        forged = {a.message for a in story if isinstance(a, Arrow) and a.source == ATTACKER}
        for lane, action in self.actions("Refused", "Refuses"):
            entered = {who for who, update in self._updates if update.chained is action.args[-1]}
            taken = [m for step, who in self.steps if who == lane for m in transfers(step, "In")]
            if entered == {lane} and taken[-1] in forged:
                where = self._name(action.args[-1])
                yield f"{lane} takes a forged empty Certificate in {where}, which no client has."

    def _two_histories(self) -> Iterator[str]:
        for (one, ours), (other, theirs) in combinations(self.actions("Keyed"), 2):
            if ours.args[-1] is theirs.args[-1] and ours.args[-2] is not theirs.args[-2]:
                is_earlier = ours.args[-2].args[0] is not theirs.args[-2].args[0]
                what = "earlier transcripts" if is_earlier else "update messages"
                yield f"{one} and {other} derive one client traffic secret from different {what}."

    def _misplaced_proof(self) -> Iterator[str]:
        made = {proof_in(action): lane for lane, action in self.actions("Vouches")}
        stolen = {action.args[0] for _, action in self.actions("Compromise", "Compromised")}
        for lane, action in self.actions("Verifies"):
            taken = proof_in(action)
            if not taken or taken in made or not stolen.isdisjoint(action.args):
                continue
            for proof, signer in made.items():
                if proof and (proof.name, proof.context) == (taken.name, taken.context):
                    role = f" as the {proof.prover}" if proof.prover != taken.prover else ""
                    is_other = proof.generation is not taken.generation
                    where = " under another generation's keys" if is_other else ""
                    yield (
                        f"{lane} accepts {taken.title} as the {taken.prover}'s answer,"
                        f" but {signer} signed it{role}{where}."
                    )
