"""What the attacker can make from what a chart has shown it so far.

Unlike `Knowledge`, this takes nothing on the trace's word: a message that the attacker sends is
not thereby known. So it can tell that a chart uses a secret before the attacker has it.
"""

import re

from tlsproof.conform.terms import parts, word
from tlsproof.provers.traces import TUPLE, Term

PRIVATE = (
    "dh_secret",
    "shared_secret",
    "kem_shared",
    "kem_secret",
    "share_secret",
    "signature",
    "coins_of",
)
"""The functions that nobody can apply to their public arguments alone."""
_HIDING = re.compile(
    r"hash|hmac|prf|extract|expand|half|combine|ech_signal"
    r"|.*_(secret|keys|public)$|(kem|share|hpke)_ciphertext"
)
_DIGESTS = ("finished", "certificate_verify")


def _is_secret(name: Term) -> bool:
    """Whether a name may be an honest party's. ProVerif calls the attacker's own `a`."""
    is_fresh = re.search(r"^[~@]|^[^'$].*_\d+$|^(alice|bob|carol)_key$", name.symbol)
    return bool(is_fresh) and word(name) not in ("a", "attackers_key")


class Means:
    def __init__(self, own: set[Term], *, has_markers: bool) -> None:
        """`own` are the names that the attacker drew. For the markers, see `Knowledge`."""
        self._known = set(own)
        self._made: set[Term] = set()
        self._sealed: list[Term] = []
        self._has_markers = has_markers
        self.breaks_records = False

    def learn(self, term: Term) -> None:
        self._take_apart(term)
        while opened := [f for f in self._sealed if self.breaks_records or self.has(f.args[0])]:
            for flight in opened:
                self._sealed.remove(flight)
                self._take_apart(flight.args[1])

    def _take_apart(self, term: Term) -> None:
        if term in self._known:
            return
        self._known.add(term)
        if term.symbol == "protect":
            self._sealed.append(term)
        elif not (_HIDING.match(term.symbol) or term.symbol in (*PRIVATE, "sign")):
            for arg in term.args:
                self._take_apart(arg)

    def has(self, term: Term) -> bool:
        lacking: set[Term] = set()

        def can_make(part: Term) -> bool:
            if part not in self._known and part not in self._made and part not in lacking:
                is_made = any(all(map(can_make, way)) for way in self._ways(part))
                (self._made if is_made else lacking).add(part)
            return part not in lacking

        return can_make(term)

    def _ways(self, term: Term) -> list[tuple[Term, ...]]:
        """Each set of values from which the term follows."""
        match term.symbol, term.args:
            case _, ():
                return [] if _is_secret(term) else [()]
            case "protect", (key, body):
                return [(*parts(body), *(() if self.breaks_records else (key,)))]
            case "signature", (public, content):
                return [(*public.args[-1:], content)] if public.args else []
            case (("kem_shared" | "share_secret" | "hpke_secret"), (public, coins)):
                return [(public, coins), *((secret,) for secret in public.args[-1:])]
            case symbol, (*_, one, other) if symbol in PRIVATE:
                if any(word(share).startswith("small") for share in (one, other)):
                    return [()]
                return [(a.args[-1], b) for a, b in ((one, other), (other, one)) if a.args]
            case symbol, _ if symbol in PRIVATE:
                return []
            case symbol, (_, last) if symbol == TUPLE and self._has_markers:
                return [term.args, *([(last,)] if last.symbol in _DIGESTS else [])]
        return [term.args]
