"""Key shares that are stored for reuse, and how the attacker comes by a share's secret."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tlsproof.catalogue.claims import Claim
from tlsproof.conform.terms import subterms
from tlsproof.explain import wording
from tlsproof.explain._means import Means
from tlsproof.explain._story import Note, Story, is_tamarins
from tlsproof.explain._topic import Deed, Topic, given, name_of
from tlsproof.explain.attacker import accepted_in
from tlsproof.explain.sessions import facts_of, transfers
from tlsproof.provers.traces import Step, Term, Trace

_DH, _KEM = "X25519", "ML-KEM"
_GROUPS = {"dh_public": _DH, "kem_public": _KEM, "share_public": _KEM}
_DEEDS = {
    "stolen": "breaks in, and takes the stored {group} key of {owner}",
    "broken": "breaks {group}, and so has the {group} key of {owner}",
    "probed": "recovers the stored {group} key of {owner} with chosen ciphertexts",
}
# How the claim lets the exchange's keys be lost, whose they may be, and their groups.
_LOSSES = {
    "stolen.client-dh": ("stolen", "client", {_DH}),
    "stolen.server-dh": ("stolen", "server", {_DH}),
    "stolen.client-kem": ("stolen", "client", {_KEM}),
    "stolen.client-hybrid": ("stolen", "client", {_DH, _KEM}),
    "broken.dh": ("broken", "", {_DH}),
    "broken.kem": ("broken", "", {_KEM}),
    "broken.hybrid": ("broken", "", {_DH, _KEM}),
    "until-stolen": ("probed", "client", {_KEM}),
}


@dataclass(frozen=True)
class _Loss:
    how: str
    public: Term


def _keys_in(share: Term | None) -> list[Term]:
    halves = () if share is None else share.args if share.symbol == "hybrid" else (share,)
    return [half for half in halves if half.symbol in _GROUPS]


def without_idle_reuse(trace: Trace) -> Trace:
    """ProVerif starts a further session just to see a reused public key. Such a session accepts
    nothing, nobody takes its hello, and a session that does accept a key shows the same one."""
    if is_tamarins(trace):
        return trace
    hellos = [(s.name, m) for s in trace for m in transfers(s, "Out") if wording.share(m)]
    busy = {step.name for step in trace if accepted_in(step)}
    shown = {key for name, m in hellos if name in busy for key in _keys_in(wording.share(m))}
    idle = set()
    for name, hello in hellos:
        if name not in busy and not shown.isdisjoint(_keys_in(wording.share(hello))):
            others = (fact for step in trace if step.name != name for fact in facts_of(step))
            idle |= set() if hello.args[0] in subterms(others) else {name}
    return [step for step in trace if step.name not in idle]


class StoredShares(Topic):
    @cached_property
    def _stored(self) -> set[Term]:
        return {action.args[0] for _, action in self.actions("Stored") if len(action.args) == 1}

    @cached_property
    def _owners(self) -> dict[Term, list[str]]:
        owners: dict[Term, list[str]] = {}
        for step, lane in self.steps:
            for message in transfers(step, "Out") if lane else ():
                for key in _keys_in(wording.share(message)):
                    owners.setdefault(key, []).append(lane or "")
        return owners

    def _loss(self, step: Step) -> _Loss | None:
        """Tamarin's rule has the actions and the output. ProVerif's event is a step earlier."""
        outputs = [fact.args[0] for fact in step.conclusions if fact.symbol == "Out"]
        public = next((key for key in self._owners if key.args[-1] in outputs), None)
        if public is None:
            return None
        events = self.actions("BreaksIn", "Broken")
        said = {a.symbol for a in step.actions}
        said |= {a.symbol for _, a in events if a.args[-1] is public.args[-1]}
        if "Broken" in said or ("Break" in said and self._is_of_this_mode):
            return _Loss("broken", public)
        if public in self._stored:
            return _Loss("stolen" if said else "probed", public)
        return None

    @cached_property
    def _is_of_this_mode(self) -> bool:
        return any(a.args[1].symbol == "'share_reuse'" for _, a in self.actions("Accept"))

    def deeds(self, step: Step) -> list[Deed]:
        if not (loss := self._loss(step)):
            return []
        owner = " and ".join(self._owners[loss.public])
        text = _DEEDS[loss.how].format(group=_GROUPS[loss.public.symbol], owner=owner)
        return [(text, loss.public.args[-1])]

    def detail(self, message: Term) -> str:
        keys = _keys_in(wording.share(message))
        stored = [_GROUPS[key.symbol] for key in keys if key in self._stored]
        said = [f"with a stored {group} key" for group in stored[:1]]
        said += [f"a stored {group} key" for group in stored[1:]]
        if message.symbol == "client_hello" and message.args[-1].symbol == "second_share":
            said.append(f"a second share, in {_DH} alone")
        return " and ".join(said)

    def violations(self, claim: Claim, story: Story, means: Means) -> Iterator[str] | None:
        if not claim.mode_id.endswith(".share-reuse") or name_of(claim) not in _LOSSES:
            return None
        return self._opened(story, means, *_LOSSES[name_of(claim)])

    def _opened(
        self, story: Story, means: Means, how: str, end: str, groups: set[str]
    ) -> Iterator[str]:
        losses = [loss for step, _ in self.steps if (loss := self._loss(step))]
        honest = {wording.share(m) for s, lane in self.steps if lane for m in transfers(s, "Out")}
        for client, key in self.accepted("client", "3"):
            shares = self.shares(client)
            used = {*subterms(filter(None, shares))}
            own = [loss for loss in losses if loss.public in used]
            owners = {lane.lower() for loss in own for lane in self._owners[loss.public]}
            before = given(story[: story.index(Note(client, key=key))])
            if (
                shares.server in honest
                and {(loss.how, _GROUPS[loss.public.symbol]) for loss in own}
                == {(how, group) for group in groups}
                and all(owner.startswith(end) for owner in owners)
                and (how != "stolen" or used.isdisjoint(before))
                and key not in given(story)
                and means.has(key)
            ):
                named = " and ".join(sorted(groups))
                cause = {
                    "stolen": f"from what the {end} stored for {named}, stolen after the handshake",
                    "broken": f"by breaking {named}",
                    "probed": "from the stored key that it probed",
                }[how]
                title = self.keys.title(key)
                yield f"The attacker has the {title} that {client} accepted, {cause}."
