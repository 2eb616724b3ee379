"""What the attacker does in a trace besides sending messages, and which keys it comes to know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from tlsproof.conform.connection import UPDATES, stage_keys
from tlsproof.conform.terms import parts, subterms, word
from tlsproof.explain import wording
from tlsproof.explain._story import is_tamarins
from tlsproof.explain.sessions import mentions, transfers
from tlsproof.provers._knowledge import Knowledge
from tlsproof.provers.traces import Step, Term

LanedSteps = Sequence[tuple[Step, str | None]]
"""Each step, with the lane of the honest session that takes it."""

_SHARES = ("dh_public", "share_public", "share_ciphertext")
BREAKS_RECORDS = "reads or forges a record without its key"
VERDICTS = {
    "Convinced": "convinces a judge that the server answered this hello",
    "JudgeSaysCertificate": "sees from the length that this client has a certificate",
    "JudgeSaysNone": "sees from the length that this client has none",
}


class StageKeys:
    """The keys that sessions accept, and their names."""

    def __init__(self, steps: LanedSteps, titles: Sequence[str]) -> None:
        self._titles = {str(number): title for number, title in enumerate(titles, start=1)}
        self.stage: dict[Term, str] = {}
        self._holders: dict[Term, set[str]] = defaultdict(set)
        for step, lane in steps:
            for stage, key in accepted_in(step):
                if lane:
                    self.stage.setdefault(key, stage)
                    self._holders[key].add(lane)

    def title(self, key: Term) -> str:
        return self._titles.get(self.stage[key], f"stage {self.stage[key]} key")

    def describe(self, keys: Sequence[Term]) -> str:
        by_holders: dict[str, list[Term]] = defaultdict(list)
        for key in keys:
            by_holders[" and ".join(sorted(self._holders[key]))].append(key)
        return ", and ".join(
            f"the {self.title(own[0])} of {holders}"
            if len(own) == 1
            else f"the keys of {holders} at {wording.stages(self.stage[key] for key in own)}"
            for holders, own in by_holders.items()
        )


def accepted_in(step: Step) -> list[tuple[str, Term]]:
    """Each stage's number and key."""
    return [(stage.removeprefix("stage"), key) for _, _, stage, key in stage_keys([step])]


class Attacker:
    """Give it each step in turn."""

    def __init__(self, steps: LanedSteps, keys: StageKeys, *, breaks_keys: bool = False) -> None:
        self._keys = keys
        self._breaks_keys = breaks_keys
        self._steps = [step for step, _ in steps]
        self._is_tamarins = is_tamarins(self._steps)
        actions = (action for step in self._steps for action in step.actions)
        self.certified = {a for f in actions if f.symbol in ("Certified", "Issued") for a in f.args}
        """Among them, the honest parties' long-term public keys."""
        self._traffic = [
            (lane, direction, message)
            for step, lane in steps
            for direction in ("In", "Out")
            for message in transfers(step, direction)
            if lane
        ]
        self._knowledge = Knowledge(has_markers=self._is_tamarins)
        self._awaited: list[Term] = []
        self._updated: list[Term] = []
        self._given: set[Term] = set()
        self._handed: set[Term] = set()

    def new_keys(self, step: Step) -> list[Term]:
        """The accepted keys that it can compute from this step on, and was not simply given."""
        self._knowledge.observe(step)
        self._awaited += (key for _, key in accepted_in(step) if key in self._keys.stage)
        awaited = [key for key in dict.fromkeys(self._awaited) if key not in self._given]
        known = [key for key in awaited if self._knowledge.has(key)]
        self._given.update(known)
        return known

    def follows_update(self, step: Step) -> bool:
        """Whether it can by now compute an updated traffic secret that it was not given."""
        self._updated += (a.args[-1] for a in step.actions if a.symbol in UPDATES)
        return any(key not in self._given and self._knowledge.has(key) for key in self._updated)

    def deeds(self, step: Step) -> Iterator[tuple[str, Term | None]]:
        """Each note, with the secret that it is about if a session has yet to use that."""
        handed = self.handed_over(step)
        for action in step.actions:
            match action.symbol, action.args:
                case (("Compromise" | "Compromised"), (credential,)):
                    yield self._compromise(step, credential), None
                case "EchLost", (public,):
                    is_key = public.symbol.endswith("_public")
                    yield f"obtains {'the ECH key' if is_key else 'the coins of a seal'}", None
                case "NameKnown", _:
                    yield "guesses the inner name", None
                case "BreakRecords", ():
                    yield BREAKS_RECORDS, None
                case "Lost", _ if any(other.symbol == "RevealStatic" for other in step.actions):
                    yield "obtains the server's static key", None
                case "Lost", (*kind, lost) if not kind or word(kind[0]).endswith("_ephemeral"):
                    is_broken = any(other.symbol == "Break" for other in step.actions)
                    secret = handed[0] if len(handed) == 1 else lost
                    yield self._ephemeral(lost, secret, is_broken=is_broken), secret
                case (("RevealKey" | "DerivedLost" | "Lost"), (*_, key)):
                    self._given.add(key)
                    is_accepted = key in self._keys.stage
                    what = self._keys.describe([key]) if is_accepted else "a derived key"
                    yield f"is given {what}", None
                case symbol, _ if symbol in VERDICTS:
                    yield VERDICTS[symbol], None
        for fact in step.conclusions:
            if fact.symbol == "Out" and not step.actions:
                yield from self._unannounced(fact.args[0])

    def handed_over(self, step: Step) -> tuple[Term, ...]:
        """What a deed gives. ProVerif's output is a step of its own, after the event."""
        later = self._steps[next(n for n, each in enumerate(self._steps) if each is step) :]
        giving = [step] if self._is_tamarins else (s for s in later if s.name == step.name)
        outputs = (f.args[0] for each in giving for f in each.conclusions if f.symbol == "Out")
        return tuple(islice(outputs, None if self._is_tamarins else 1))

    def _unannounced(self, output: Term) -> Iterator[tuple[str, Term | None]]:
        """ProVerif's broken groups and signing oracle hand over their results with no event."""
        if not output.args:
            self._handed.add(output)
            for key in self.certified - self._given:
                if key.args[-1:] == (output,):
                    yield f"breaks {self._whose(key)} long-term key", None
            sent = (message for _, way, message in self._traffic if way == "Out")
            for share in subterms(m for m in sent if m.symbol not in ("protect", "finished")):
                if (
                    share.symbol in _SHARES
                    and share.args[-1] is output
                    and share not in self._given
                ):
                    yield self._ephemeral(share, output, is_broken=True), output
        elif output.symbol == "sign" and not self._handed.isdisjoint(subterms([output.args[1]])):
            yield "has a certificate's key sign for it", None

    def _ephemeral(self, public: Term, secret: Term, *, is_broken: bool) -> str:
        self._given.add(public)
        sent = (lane for lane, way, m in self._traffic if way == "Out" and mentions(m, secret))
        owner = next(sent, "a session")
        if is_broken:
            return f"breaks the key share of {owner}"
        if public.symbol == "proof_of":
            return f"obtains the ephemeral secret with which {owner} encapsulates"
        return f"obtains an ephemeral secret of {owner}"

    def _compromise(self, step: Step, credential: Term) -> str:
        actions = {action.symbol for action in step.actions}
        if not credential.args:
            return "obtains the PSK"
        if "SigningOracle" in actions:
            return "has a certificate's key sign for it"
        key = credential.args[-1]
        handed = self.handed_over(step)
        self._given.update(each for each in self.certified if each.args[-1:] == handed)
        if not handed:
            if key in self.certified:
                return f"gets a certificate of its own for {self._whose(key)} public key"
            return "gets a certificate for a key of its choice"
        is_broken = "Break" in actions or (self._breaks_keys and "BreakMethod" in actions)
        return f"{'breaks' if is_broken else 'obtains'} {self._whose(key)} long-term key"

    def _whose(self, key: Term) -> str:
        """A key is that of the end whose Certificate holds it, or the server's if it is cached."""
        for lane, direction, message in self._traffic:
            for piece in parts(message.args[1]) if message.symbol == "protect" else [message]:
                if piece.symbol == "certificate" and key in piece.args:
                    by_client = lane.startswith("Client") == (direction == "Out")
                    return "the client's" if by_client else "the server's"
                if piece.symbol == "client_hello" and mentions(piece, key):
                    return "the server's"
        is_cached = any(mentions(accepted, key) for accepted in self._keys.stage)
        return "the server's" if is_cached else "a"
