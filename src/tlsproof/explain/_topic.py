"""What one family of modes adds to a chart. On any other mode's trace a topic says nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from tlsproof.catalogue.claims import Claim
from tlsproof.explain import wording
from tlsproof.explain._means import Means
from tlsproof.explain._story import Story
from tlsproof.explain.attacker import LanedSteps, StageKeys, accepted_in
from tlsproof.explain.sessions import transfers
from tlsproof.provers.traces import Step, Term

Deed = tuple[str, Term | None]
"""As `Attacker.deeds` gives them."""


class Shares(NamedTuple):
    """The key shares of the two hellos, as one session saw them."""

    client: Term | None
    server: Term | None


class Topic:
    def __init__(self, steps: LanedSteps, keys: StageKeys) -> None:
        self.steps, self.keys = steps, keys

    def notes(self, step: Step) -> Iterator[str]:
        """What an honest session does in this step."""
        yield from ()

    def deeds(self, step: Step) -> list[Deed]:
        """If there are any, they replace those of `Attacker`."""
        return []

    def detail(self, message: Term) -> str:
        return ""

    def violations(self, claim: Claim, story: Story, means: Means) -> Iterator[str] | None:
        """None if the claim is not this topic's to judge."""
        return None

    def actions(self, *symbols: str) -> Iterator[tuple[str | None, Term]]:
        return ((lane, a) for s, lane in self.steps for a in s.actions if a.symbol in symbols)

    def accepted(self, role: str, stage: str = "") -> Iterator[tuple[str, Term]]:
        """Each lane of the role with its keys, or with that of one stage."""
        for step, lane in self.steps:
            if lane and lane.lower().startswith(role):
                yield from ((lane, k) for number, k in accepted_in(step) if stage in ("", number))

    def hellos(self, lane: str) -> dict[str, Term]:
        own = (step for step, taker in self.steps if taker == lane)
        messages = (m for step in own for way in ("In", "Out") for m in transfers(step, way))
        return {m.symbol: m for m in messages if m.symbol.endswith("_hello")}

    def server_name(self, lane: str) -> Term | None:
        actions = (action for step, taker in self.steps if taker == lane for action in step.actions)
        return next((parties[1] for parties in map(wording.parties, actions) if parties), None)

    def shares(self, lane: str) -> Shares:
        found = {symbol: wording.share(hello) for symbol, hello in self.hellos(lane).items()}
        return Shares(found.get("client_hello"), found.get("server_hello"))


def name_of(claim: Claim) -> str:
    """Its id after the mode and the view."""
    return claim.id.removeprefix(f"{claim.mode_id}.{claim.view}.")


def given(story: Story) -> set[Term]:
    """What the attacker's deeds hand over."""
    return {secret for item in story for secret in getattr(item, "gives", ())}
