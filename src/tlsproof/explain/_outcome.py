"""The violation that a chart reaches, read from what it shows."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tlsproof.catalogue.claims import Claim
from tlsproof.explain._means import Means
from tlsproof.explain._story import ATTACKER, Arrow, Note, Story
from tlsproof.explain.attacker import VERDICTS, StageKeys
from tlsproof.provers.traces import Term

_SECRECY = ("secrecy", "forward-secrecy", "hybrid", "post-compromise")
DERIVES = "derives its application keys"
GIVES_UP, READS = "gives up", "reads a 1-RTT packet"
UPDATE = "knows the traffic secret that follows a KeyUpdate"


@dataclass(frozen=True)
class Ending:
    story: Story
    means: Means
    keys: StageKeys
    claim: Claim
    violated: Collection[Term] | None
    """For a cell of a table, the keys of which the runner finds its sentence false."""

    def outcome(self) -> str:
        """A sentence, or nothing if the chart stops short of a violation."""
        property_ = self.claim.property
        special = {
            "auth-status": self._unacknowledged,
            "contributive": self._fixed_secret,
            "early-forgery": self._forged_data,
            "initial-packets": lambda: self._misled(GIVES_UP, "on a packet of the attacker's"),
            "reads-authenticated": lambda: self._misled(READS, "that the attacker wrote"),
            "one-exchange": self._reexchanged,
            "key-uniqueness": self._reencapsulated,
            "late-auth": self._unasked,
            "relayed-signature": self._unasked,
        }
        if self.claim.kind in special:
            found = [*special[self.claim.kind]()]
        elif property_ in _SECRECY or self.claim.id.endswith(".hybrid-only"):
            found = [*self._noted([UPDATE]), *self._leaks()]
        elif property_ == "downgrade":
            found = [*self._steered()]
        elif property_ in ("deniability", "privacy"):
            found = [*self._noted(VERDICTS.values()), *self._leaks()]
        else:
            found = [*self._repeated(), *self._misnamed(), *self._alone()]
        return next(iter(found), "")

    def _notes(self) -> list[Note]:
        return [item for item in self.story if isinstance(item, Note)]

    def _arrows(self) -> list[Arrow]:
        return [item for item in self.story if isinstance(item, Arrow)]

    def _is_viewer(self, lane: str) -> bool:
        return lane != ATTACKER and self.claim.view in ("both", _role(lane))

    def _accepted(self) -> Iterator[tuple[int, str, Term]]:
        """The keys that the claim is about, the latest first, with their places and lanes."""
        for place, note in reversed([*enumerate(self._notes())]):
            is_meant = self.violated is None or note.key in self.violated
            if note.key and is_meant and self._is_viewer(note.lane):
                yield place, note.lane, note.key

    def _noted(self, texts: Collection[str]) -> Iterator[str]:
        return (f"The attacker {note.text}." for note in self._notes() if note.text in texts)

    def _leaks(self) -> Iterator[str]:
        given = {secret for note in self._notes() for secret in note.gives}
        noted = {note.key for note in self._notes() if note.lane == ATTACKER}

        def interest(key: Term) -> tuple[bool, bool]:
            return key not in noted, "application" not in self.keys.title(key)

        for _, lane, key in sorted(self._accepted(), key=lambda each: interest(each[2])):
            if key not in given and self.means.has(key):
                yield f"The attacker has the {self.keys.title(key)} that {lane} accepted."

    def _forged_data(self) -> Iterator[str]:
        forged = (a for a in self._arrows() if a.is_data and a.source == ATTACKER)
        return (f"{arrow.target} accepts data that the attacker wrote." for arrow in forged)

    def _misled(self, deed: str, how: str) -> Iterator[str]:
        targets = {a.target for a in self._arrows() if a.source == ATTACKER}
        misled = (n.lane for n in self._notes() if n.text == deed and n.lane in targets)
        return (f"{lane} {deed} {how}." for lane in misled)

    def _reexchanged(self) -> Iterator[str]:
        if any(a.text == "ClientKeyExchange" and "forged" in a.detail for a in self._arrows()):
            for _, lane, key in self._accepted():
                for peer in (n.lane for n in self._notes() if n.key is key):
                    if peer not in (lane, ATTACKER):
                        yield f"{lane} and {peer} derive one master secret from different messages."

    def _repeated(self) -> Iterator[str]:
        for _, lane, key in self._accepted():
            for note in self._notes():
                if note.key is key and note.lane != lane and _role(note.lane) == _role(lane):
                    yield f"{note.lane} and {lane} accept the same {self.keys.title(key)}."

    def _misnamed(self) -> Iterator[str]:
        said = [(note.lane, note.text) for note in self._notes() if note.text]
        for _, lane, key in self._accepted():
            own = {text[-1] for who, text in said if who == lane and text.startswith("is ")}
            for peer in (n.lane for n in self._notes() if n.key is key and n.lane != lane):
                names = {text[-1] for who, text in said if who == peer and text.startswith("is ")}
                shared = f"{lane} and {peer} share the {self.keys.title(key)}"
                if own & names:
                    yield f"{shared}, and are one node."
                for who, text in said:
                    truth = {lane: names, peer: own}.get(who)
                    if truth and text.startswith("takes") and text[-1] not in truth:
                        other = peer if who == lane else lane
                        if _role(other) in text:
                            yield f"{shared}, but {who} {text}, and it is {min(truth)}."

    def _alone(self) -> Iterator[str]:
        for place, lane, key in self._accepted():
            peers = (n for n in self._notes()[:place] if n.lane not in (lane, ATTACKER))
            if not any(note.key is key for note in peers):
                peer = "server" if _role(lane) == "client" else "client"
                yield f"{lane} accepts the {self.keys.title(key)}, which no {peer} has by then."

    def _unasked(self) -> Iterator[str]:
        """A certificate that a server accepts from a client on another connection."""
        for arrow in self._arrows():
            is_late = any(
                note.lane == arrow.target and note.text.endswith("client's certificate")
                for note in self._notes()
            )
            if is_late and arrow.source == ATTACKER and "CertificateVerify" in arrow.text:
                yield f"{arrow.target} accepts a client's certificate that the attacker sent."

    def _steered(self) -> Iterator[str]:
        details = " ".join(arrow.detail for arrow in self._arrows())
        if not re.search("forged|share in", details) and len(self._lanes()) < 3:
            return
        for item in reversed(self.story):
            if isinstance(item, Arrow):
                lane, deed = item.source, "sends data" if item.is_data else ""
            elif item.key and "application" in self.keys.title(item.key):
                lane, deed = item.lane, DERIVES
            else:
                lane, deed = (
                    item.lane,
                    item.text if re.match("completes|derives", item.text) else "",
                )
            if deed and self._is_viewer(lane):
                yield f"{lane} {deed} under a choice that the claim rules out."

    def _lanes(self) -> set[str]:
        return {note.lane for note in self._notes()} - {ATTACKER}

    def _unacknowledged(self) -> Iterator[str]:
        done = [note.lane for note in self._notes() if note.text == "completes"]
        if set(map(_role, done)) == {"client"}:
            yield f"{done[0]} completes, and no server has accepted its certificate."

    def _fixed_secret(self) -> Iterator[str]:
        lanes = sorted({a.target for a in self._arrows() if "small order" in a.detail})
        if len(lanes) > 1:
            yield f"{' and '.join(lanes)} compute the same Diffie-Hellman secret."

    def _reencapsulated(self) -> Iterator[str]:
        if any("changed share" in arrow.detail for arrow in self._arrows()):
            for _, lane, key in self._accepted():
                for peer in (n.lane for n in self._notes() if n.key is key):
                    if peer not in (lane, ATTACKER):
                        yield f"{lane} and {peer} accept one key from different key shares."


def _role(lane: str) -> str:
    return lane.split()[0].lower()
