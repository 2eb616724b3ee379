"""A prover's trace as a message chart, in the protocol's own terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tlsproof.conform.connection import ROLES, stage_key
from tlsproof.conform.terms import word
from tlsproof.explain import wording
from tlsproof.explain.sessions import Session, mentions, sessions_of, transfers
from tlsproof.provers.traces import Step, Term, Trace

ATTACKER = "Attacker"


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


@dataclass(frozen=True)
class _Transfer:
    direction: str
    lane: str
    message: Term


def chart_of(trace: Trace, stages: Sequence[str]) -> Chart:
    return _Drawing(trace, stages).chart()


class _Drawing:
    def __init__(self, trace: Trace, stages: Sequence[str]) -> None:
        sessions = sessions_of(trace)
        self._lanes = _lane_names([session for session in dict.fromkeys(sessions) if session])
        self._steps = [
            (step, self._lanes[session] if session else None)
            for step, session in zip(trace, sessions, strict=True)
        ]
        titles = {f"stage{number}": title for number, title in enumerate(stages, start=1)}
        self._keys: dict[Term, str] = {}
        self._holders: dict[Term, list[str]] = {}
        for step, lane in self._steps:
            for action in step.actions:
                if lane and (accepted := stage_key(step, action)):
                    _, _, stage, key = accepted
                    self._keys.setdefault(key, titles.get(stage, stage))
                    self._holders.setdefault(key, []).append(lane)
        self._named: set[tuple[str, str]] = set()
        self._letters: dict[Term, str] = {}
        self._sent = [
            (lane, message)
            for step, lane in self._steps
            if lane
            for message in transfers(step, "Out")
        ]

    def chart(self) -> Chart:
        events = _merge_acceptances(list(self._connect(list(self._happenings()))))
        roles = {lane: session.role for session, lane in self._lanes.items()}
        order = sorted([*roles, ATTACKER], key=lambda lane: roles.get(lane, "middle"))
        used = {lane for event in events for lane in (event.source, event.target)}
        return Chart([lane for lane in order if lane in used], events)

    def _happenings(self) -> Iterator[Event | _Transfer]:
        noted: set[str] = set()
        for step, lane in self._steps:
            if lane:
                yield from (_Transfer("In", lane, m) for m in transfers(step, "In"))
                notes = [*self._naming(step, lane), *_session_notes(step)]
                yield from (Event(lane, lane, text) for text in notes)
                yield from (_Transfer("Out", lane, m) for m in transfers(step, "Out"))
                continue
            for action in step.actions:
                if (text := self._attacker_note(step, action)) and text not in noted:
                    noted.add(text)
                    yield Event(ATTACKER, ATTACKER, text)

    def _naming(self, step: Step, lane: str) -> Iterator[str]:
        """Says who the session takes each end to be, once for each."""
        for parties in filter(None, map(wording.parties, step.actions)):
            for role, party in zip(ROLES, parties, strict=True):
                if party and (lane, role) not in self._named:
                    self._named.add((lane, role))
                    letter = self._letters.setdefault(party, chr(ord("A") + len(self._letters)))
                    own = lane.lower().startswith(role)
                    yield f"is {letter}" if own else f"takes the {role} for {letter}"

    def _connect(self, happenings: list[Event | _Transfer]) -> Iterator[Event]:
        """A message goes straight to its receiver unless the attacker forges one meanwhile."""
        delivered: set[int] = set()
        received: set[Term] = set()
        for index, item in enumerate(happenings):
            if isinstance(item, Event):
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

    def _partner(
        self, happenings: list[Event | _Transfer], index: int, delivered: set[int]
    ) -> tuple[int, str] | None:
        """The other end of a transfer. It may come first, if anyone could make the message."""
        first = happenings[index]
        assert isinstance(first, _Transfer)
        honest = {message for _, message in self._sent}
        for later, item in enumerate(happenings[index + 1 :], start=index + 1):
            if isinstance(item, Event) or later in delivered:
                continue
            if item.message is first.message and item.direction != first.direction:
                return (later, item.lane) if item.lane != first.lane else None
            if item.direction == "In" and item.message not in honest:
                break
        return None

    def _origin(self, message: Term) -> str:
        if any(message is honest for _, honest in self._sent):
            return "relayed"
        changes = [c for _, sent in self._sent if (c := wording.changed_fields(message, sent))]
        changes.sort(key=len)
        return f"forged, with another {', '.join(changes[0])}" if changes else "forged"

    def _arrow(self, source: str, target: str, message: Term, origin: str = "") -> Event:
        details = [origin, wording.choices(message)]
        if message.symbol == "protect" and message.args[0] in self._keys:
            details.append(f"under the {self._keys[message.args[0]]}")
        return Event(source, target, wording.name(message), "; ".join(filter(None, details)))

    def _attacker_note(self, step: Step, action: Term) -> str | None:
        match action.symbol, action.args:
            case (("Compromise" | "Compromised"), (credential,)):
                return _compromise(step, credential)
            case "Break", (algorithm,):
                what = "a key share" if step.name == "Break_Group" else "a long-term key"
                return f"breaks {what} of the algorithm '{wording.algorithm(algorithm)}'"
            case "RevealEphemeral", (public,):
                owners = (lane for lane, message in self._sent if mentions(message, public))
                return f"obtains an ephemeral secret of {next(owners, 'a session')}"
            case "Lost", (kind, _) if word(kind).endswith("_ephemeral"):
                return f"obtains or breaks a {word(kind).replace('_', ' ')} secret"
            case (("RevealKey" | "DerivedLost" | "Lost"), (*kind, key)):
                if action.symbol != "Lost" or kind:
                    return f"is given {self._key_name(key)}"
            case "K", (key,) if key in self._keys:
                return f"knows {self._key_name(key)}"
        return None

    def _key_name(self, key: Term) -> str:
        if key not in self._keys:
            return "a derived key"
        return f"the {self._keys[key]} of {' and '.join(sorted(self._holders[key]))}"


def _lane_names(sessions: list[Session]) -> dict[Session, str]:
    names = {}
    for session in sessions:
        alike = [other for other in sessions if other.role == session.role]
        number = f" {alike.index(session) + 1}" if len(alike) > 1 else ""
        names[session] = session.role.title() + number
    return names


def _compromise(step: Step, credential: Term) -> str | None:
    if any(action.symbol == "Break" for action in step.actions):
        return None
    if not credential.args:
        return "obtains the PSK"
    if step.name == "Register_Attacker_Key":
        return "gets a certificate for a key of its choice"
    if any(action.symbol == "SigningOracle" for action in step.actions):
        return "has a certificate's key sign for it"
    return "gains the use of a certified key"


_ACCEPTS = "accepts stage "


def _session_notes(step: Step) -> Iterator[str]:
    for action in step.actions:
        if accepted := stage_key(step, action):
            yield _ACCEPTS + accepted[2].removeprefix("stage")
        elif action.symbol in ("Complete", "Completes"):
            yield "completes"
        elif action.symbol in ("LateAuth", "AcceptsLate"):
            yield "accepts the client's certificate"


def _merge_acceptances(events: list[Event]) -> list[Event]:
    merged: list[Event] = []
    for event in events:
        last = merged[-1] if merged else None
        if last and last.source == last.target == event.source == event.target != ATTACKER:
            both = last.text[-1].isdigit() and event.text.startswith(_ACCEPTS)
            joint = f", {event.text.removeprefix(_ACCEPTS)}" if both else f"; {event.text}"
            merged[-1] = Event(event.source, event.source, last.text + joint)
        else:
            merged.append(event)
    return merged
