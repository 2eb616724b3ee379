"""A prover's trace as a message chart, in the protocol's own terms."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from tlsproof.catalogue.claims import Claim
from tlsproof.conform.terms import parts, subterms
from tlsproof.explain import _ech, _views, wording
from tlsproof.explain._collisions import Collisions
from tlsproof.explain._connections import without_idle_requests
from tlsproof.explain._focus import Focus, focus_of
from tlsproof.explain._group_psk import GroupPsk
from tlsproof.explain._outcome import DERIVES, GIVES_UP, READS, UPDATE, Ending
from tlsproof.explain._stored_shares import StoredShares, without_idle_reuse
from tlsproof.explain._story import ATTACKER as ATTACKER
from tlsproof.explain._story import Arrow, Note, Story, replay
from tlsproof.explain._updates import Updates
from tlsproof.explain.attacker import BREAKS_RECORDS, Attacker, StageKeys, accepted_in
from tlsproof.explain.lanes import lane_names, namings_in
from tlsproof.explain.sessions import sessions_of, transfers, without_idle_hellos
from tlsproof.provers import BY_NAME
from tlsproof.provers._history import History
from tlsproof.provers.traces import Step, Term, Trace
from tlsproof.runner import _violations

_DATA = "[application data]"
_TOPICS = (Updates, Collisions, StoredShares, GroupPsk)
_MILESTONES = {
    "Complete": "completes",
    "Completes": "completes",
    "Finishes": "completes",
    "Legacy": "completes TLS 1.2",
    "Completes12": "completes TLS 1.2",
    "DropsCertificate": "completes under the PSK alone",
    "GivesUp": GIVES_UP,
    "Reads": READS,
    "LateAuth": "accepts the client's certificate",
    "AcceptsLate": "accepts the client's certificate",
}


@dataclass(frozen=True)
class Event:
    """A message from one lane to another, or a note if both are the same."""

    source: str
    target: str
    text: str
    detail: str = ""


@dataclass(frozen=True)
class Chart:
    lanes: list[str]
    events: list[Event]
    outcome: str = ""
    """The violation that it reaches, if it illustrates a claim."""
    faults: tuple[str, ...] = ()
    """Where it fails to show its attack."""

    @property
    def legend(self) -> str:
        reads = " The attacker also sees what passes it by." if ATTACKER in self.lanes else ""
        has_data = any(event.text == _DATA for event in self.events)
        data = " The models hold only the key of the data in brackets." if has_data else ""
        return f"Braces mark encryption.{data}{reads}"


@dataclass(frozen=True)
class _Transfer:
    direction: str
    lane: str
    message: Term


def chart_of(trace: Trace, stages: Sequence[str]) -> Chart:
    return _drawing(trace, tuple(stages), Focus()).chart


def chart_for(claim: Claim, trace: Trace, stages: Sequence[str], prover: str) -> Chart:
    """With what the claim is about brought out, and checked to reach its violation."""
    drawing = _drawing(trace, tuple(stages), focus_of(claim, stages))
    if claim.property == "executable":
        return drawing.chart
    violated = None
    # The runner cannot read the sessions of ProVerif's traces in format 1.
    if _violations.can_judge(claim) and (claim.format > 1 or prover == "tamarin"):
        violated = _violations.violated_keys(drawing.history(prover), claim)
    judged = (topic.violations(claim, drawing.story, drawing.means) for topic in drawing.topics)
    if (violations := next((each for each in judged if each is not None), None)) is not None:
        outcome = next(violations, "")
    elif claim.kind in _views.KINDS:
        outcome = next(_views.disagreements(drawing.steps, claim.kind), "")
    elif (reached := _ech.outcome(claim.id, trace, drawing.means)) is not None:
        outcome = reached
    else:
        outcome = Ending(drawing.story, drawing.means, drawing.keys, claim, violated).outcome()
    short = () if outcome else ("it does not reach a violation of this very claim",)
    return replace(drawing.chart, outcome=outcome, faults=(*drawing.chart.faults, *short))


def _drawing(trace: Trace, stages: tuple[str, ...], focus: Focus) -> "_Drawing":
    return _cached_drawing(tuple(trace), stages, focus)


@lru_cache(maxsize=256)
def _cached_drawing(steps: tuple[Step, ...], stages: tuple[str, ...], focus: Focus) -> "_Drawing":
    """Many claims share one lemma, and so one trace."""
    return _Drawing([*steps], stages, focus)


class _Drawing:
    def __init__(self, whole: Trace, stages: Sequence[str], focus: Focus) -> None:
        self._whole, self._focus = whole, focus
        self._history: History | None = None
        trace = without_idle_requests(without_idle_hellos(without_idle_reuse(whole)))
        sessions = sessions_of(trace)
        self._lanes = lane_names([session for session in dict.fromkeys(sessions) if session])
        self.steps = [
            (step, self._lanes[session] if session else None)
            for step, session in zip(trace, sessions, strict=True)
        ]
        self.keys = StageKeys(self.steps, stages)
        self.topics = [topic(self.steps, self.keys) for topic in _TOPICS]
        self._attacker = Attacker(self.steps, self.keys, breaks_keys=focus.breaks_keys)
        self._sent = [m for step, lane in self.steps if lane for m in transfers(step, "Out")]
        taken = [m for step, lane in self.steps if lane for m in transfers(step, "In")]
        self._contested = wording.contested([*self._sent, *taken])
        self.story = [*self._with_data([*self._connect([*self._happenings()])])]
        self.means, faults = replay(self.story, whole)
        events = [*self._merge_notes(self.story)]
        roles = {lane: session.role for session, lane in self._lanes.items()}
        order = sorted([*roles, ATTACKER], key=lambda lane: roles.get(lane, "middle"))
        used = {lane for event in events for lane in (event.source, event.target)}
        self.chart = Chart([lane for lane in order if lane in used], events, faults=(*faults,))

    def history(self, prover: str) -> History:
        self._history = self._history or BY_NAME[prover].history(self._whole)
        return self._history

    def _happenings(self) -> Iterator[Note | _Transfer]:
        attacker = self._attacker
        namings = namings_in(self.steps)
        noted: set[tuple[str, tuple[Term, ...]]] = set()
        # A prover may reveal an ephemeral secret before any session has used it.
        waiting: list[tuple[Note, Term | None]] = []
        seen: set[Term] = set()
        last_events = {lane: step for step, lane in self.steps if step.actions}
        sends_data = any(a.symbol == "SendsData" for step, _ in self.steps for a in step.actions)

        def due(*, at_end: bool = False) -> Iterator[Note]:
            for note, secret in [*waiting]:
                if at_end or secret is None or secret in seen:
                    waiting.remove((note, secret))
                    if (note.text, note.gives) not in noted:
                        noted.add((note.text, note.gives))
                        yield note

        for index, (step, lane) in enumerate(self.steps):
            if lane:
                seen.update(subterms(transfers(step, "In")))
                yield from due()
                yield from (_Transfer("In", lane, m) for m in transfers(step, "In"))
                yield from (Note(lane, text) for topic in self.topics for text in topic.notes(step))
                yield from (Note(lane, text) for text in namings.get(index, ()))
                yield from _session_notes(step, lane)
                if self._focus.downgrade and step is last_events.get(lane) and not sends_data:
                    yield from (Note(lane, DERIVES) for a in step.actions if a.symbol == "Derives")
                yield from (_Transfer("Out", lane, m) for m in transfers(step, "Out"))
                seen.update(subterms(transfers(step, "Out")))
            else:
                told = [deed for topic in self.topics for deed in topic.deeds(step)]
                for text, secret in told or attacker.deeds(step):
                    gives, breaks = attacker.handed_over(step), text == BREAKS_RECORDS
                    waiting.append((Note(ATTACKER, text, None, gives, breaks), secret))
            keys = attacker.new_keys(step)
            seen.update(subterms(keys))
            yield from due()
            yield from (Note(ATTACKER, key=key) for key in keys)
            if attacker.follows_update(step):
                waiting.append((Note(ATTACKER, UPDATE), None))
        yield from due(at_end=True)

    def _connect(self, happenings: list[Note | _Transfer]) -> Iterator[Note | Arrow]:
        """A message goes straight to its receiver unless the attacker forges one meanwhile."""
        delivered: set[int] = set()
        received: set[Term] = set()
        for index, item in enumerate(happenings):
            if isinstance(item, Note):
                yield item
            elif index in delivered:
                continue
            elif partner := self._partner(happenings, index, delivered):
                delivered.add(partner[0])
                received.add(item.message)
                ends = (item.lane, partner[1])
                yield self._arrow(*(ends if item.direction == "Out" else ends[::-1]), item.message)
            elif item.direction == "Out":
                yield self._arrow(item.lane, ATTACKER, item.message)
            else:
                origin = "replayed" if item.message in received else self._origin(item.message)
                received.add(item.message)
                yield self._arrow(ATTACKER, item.lane, item.message, origin)

    def _with_data(self, story: Story) -> Story:
        """Data leaves after the flight in which its sender accepts its key."""
        stage, forges = self._focus.data_stage, self._focus.forges_data
        sending = {
            (lane, action.args[-1])
            for step, lane in self.steps
            for action in step.actions
            if action.symbol == "SendsData" and (stage or self._focus.downgrade)
        }
        accepted = [(n.lane, n.key) for n in story if isinstance(n, Note) and n.lane != ATTACKER]
        sending |= {(lane, k) for lane, k in accepted if k and self.keys.stage[k] == stage}
        for lane, key in sorted(sending, key=lambda each: each[0] or ""):
            title = self.keys.title(key) if key in self.keys.stage else "client's application key"
            sender = "Server" if title.startswith("server") else "Client"
            if lane and forges and not lane.startswith(sender):
                story = [
                    *story,
                    Arrow(ATTACKER, lane, _DATA, f"forged; under the {title}", key, True),
                ]
            elif lane and not forges and lane.startswith(sender):
                place = _end_of_flight(story, lane, key)
                arrow = Arrow(lane, ATTACKER, _DATA, f"under the {title}", key, is_data=True)
                story = [*story[:place], arrow, *story[place:]]
        return story

    def _partner(
        self, happenings: list[Note | _Transfer], index: int, delivered: set[int]
    ) -> tuple[int, str] | None:
        """The other end of a transfer. It may come first, if anyone could make the message."""
        first = happenings[index]
        assert isinstance(first, _Transfer)
        for later, item in enumerate(happenings[index + 1 :], start=index + 1):
            if isinstance(item, Note) or later in delivered:
                continue
            if item.message is first.message and item.direction != first.direction:
                return (later, item.lane) if item.lane != first.lane else None
            if item.direction == "In" and item.message not in self._sent:
                break
        return None

    def _origin(self, message: Term) -> str:
        if message in self._sent:
            return "relayed"
        if message.symbol == "certificate":
            return "public"
        if wording.lacks_versions(message):
            return "forged: supported_versions stripped, so that only TLS 1.2 is on offer"
        # A Finished hashes the signature before it, but does not make that genuine.
        bodies = (sent.args[1] for sent in self._sent if sent.symbol == "protect")
        proofs = {
            part for body in bodies for part in parts(body) if part.symbol == "certificate_verify"
        }
        if message.symbol == "protect" and not proofs.isdisjoint(parts(message.args[1])):
            return "a genuine signature, relayed; the rest forged"
        if not self._attacker.certified.isdisjoint(wording.certified_keys(message)):
            has_proof = re.search("Verify|Finished", wording.name(message))
            return f"a genuine certificate, replayed{'; the rest forged' if has_proof else ''}"
        changes = [c for sent in self._sent if (c := wording.changed_fields(message, sent))]
        # A hello with another random is no longer a changed copy.
        changes = sorted((fields for fields in changes if "random" not in fields), key=len)
        return f"forged: changed {', '.join(changes[0])}" if changes else "forged"

    def _arrow(self, source: str, target: str, message: Term, origin: str = "") -> Arrow:
        details = [origin, wording.choices(message, self._contested)]
        details += (topic.detail(message) for topic in self.topics)
        if self._focus.families:
            details.append(wording.families(message))
        if message.symbol == "protect" and message.args[0] in self.keys.stage:
            details.append(f"under the {self.keys.title(message.args[0])}")
        detail = "; ".join(filter(None, details))
        return Arrow(source, target, wording.name(message), detail, message)

    def _merge_notes(self, items: Story) -> Iterator[Event]:
        """Between two messages, each session's notes become one, and the attacker's come last."""
        for are_notes, run in groupby(items, lambda item: isinstance(item, Note)):
            group = list(run)
            if not are_notes:
                arrows = (item for item in group if isinstance(item, Arrow))
                yield from (Event(a.source, a.target, a.text, a.detail) for a in arrows)
                continue
            notes = [item for item in group if isinstance(item, Note)]
            for part in _split_at_deeds(notes):
                lanes = sorted(dict.fromkeys(n.lane for n in part), key=lambda n: n == ATTACKER)
                yield from (self._note(lane, [n for n in part if n.lane == lane]) for lane in lanes)

    def _note(self, lane: str, notes: list[Note]) -> Event:
        texts = [*dict.fromkeys(note.text for note in notes if note.text)]
        if keys := [note.key for note in notes if note.key]:
            if lane == ATTACKER:
                texts.append(f"knows {self.keys.describe(keys)}")
            else:
                ends = [text for text in texts if text in _MILESTONES.values()]
                accepts = f"accepts {wording.stages(self.keys.stage[key] for key in keys)}"
                texts = [*(text for text in texts if text not in ends), accepts, *ends]
        return Event(lane, lane, "; ".join(texts))


def _end_of_flight(story: Story, lane: str, key: Term) -> int:
    """After the lane accepts the key, or else after its last message, and then sends no more."""
    own = [n for n, item in enumerate(story) if isinstance(item, Arrow) and item.source == lane]
    place = story.index(Note(lane, key=key)) if Note(lane, key=key) in story else max(own)
    for later, item in enumerate(story[place + 1 :], start=place + 1):
        if later in own:
            place = later
        elif isinstance(item, Arrow) or item.gives:
            break
    return place + 1


def _split_at_deeds(notes: list[Note]) -> Iterator[list[Note]]:
    """Whether a secret is lost before or after a key is accepted matters, so that order is kept."""
    part: list[Note] = []
    for note in notes:
        if note.lane == ATTACKER and note.text:
            yield from (part, [note])
            part = []
        else:
            part.append(note)
    yield part


def _session_notes(step: Step, lane: str) -> Iterator[Note]:
    yield from (Note(lane, key=key) for _, key in accepted_in(step))
    if any(action.symbol == "Begins" for action in step.actions):
        return  # There `Legacy` names the handshake's exporter, and not TLS 1.2.
    reached = (_MILESTONES[a.symbol] for a in step.actions if a.symbol in _MILESTONES)
    yield from (Note(lane, text) for text in dict.fromkeys(reached))
