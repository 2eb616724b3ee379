"""What the attacker can compute from what it has seen.

Tamarin's recorded traces leave out the attacker's deductions, so they are made again here. Only
the listed functions are applied: an unknown one may be private, and the chart then says too little.
"""

from tlsproof.provers.traces import TUPLE, Step, Term

_ONE_WAY = {
    *("hash", "hmac", "extract", "expand_label", "expand_optls", "expand_draft09", "half"),
    *("prf", "hybrid_secret", "negated", "quic_offer", "quic_answer"),
    *("dh_public", "kem_public", "kem_ciphertext", "signing_public", "protect"),
    *("message_hash", "truncate", "finished_content", "signed_content"),
    *("extract_and_export", "imported_identity", "hpke_keys", "ech_signal"),
}
_READABLE = {
    *(TUPLE, "hybrid", "client_hello", "server_hello", "hello_retry_request"),
    *("client_hello12", "server_hello12", "server_key_exchange", "client_key_exchange"),
    *("encrypted_extensions", "certificate_request", "certificate", "certificate_verify"),
    *("finished", "server_kem_ciphertext", "client_kem_ciphertext", "delegated_credential"),
    *("kem_encapsulation", "cookie"),
    *("ech_outer", "ech_inner", "encoded_inner", "ech_config", "signalled", "ech_retry_request"),
}


def _ends_in_its_digest(term: Term) -> bool:
    return term.symbol == TUPLE and term.args[1].symbol in ("finished", "certificate_verify")


class Knowledge:
    def __init__(self, *, has_markers: bool = False) -> None:
        """With the markers of Tamarin's macro `Then`, a Finished stands for all that it covers."""
        self._has_markers = has_markers
        self._known: set[Term] = set()
        self._sealed: list[Term] = []

    def observe(self, step: Step) -> None:
        """It has whatever an honest party sends, and whatever it sends to one."""
        for fact in (*step.premises, *step.actions, *step.conclusions):
            if fact.symbol in ("In", "Out", "K"):
                self._learn(fact.args[0])
        while opened := [flight for flight in self._sealed if self.has(flight.args[0])]:
            for flight in opened:
                self._sealed.remove(flight)
                self._learn(flight.args[1])

    def _learn(self, term: Term) -> None:
        if term not in self._known:
            self._known.add(term)
            if term.symbol == "protect":
                self._sealed.append(term)
            elif term.symbol in _READABLE:
                for arg in term.args:
                    self._learn(arg)

    def has(self, term: Term) -> bool:
        found: dict[Term, bool] = {}

        def can_make(part: Term) -> bool:
            if part not in found:
                is_public = part.symbol in _ONE_WAY or part.symbol in _READABLE
                found[part] = (
                    part in self._known
                    or part.symbol[0] in "'$"
                    or (is_public and all(map(can_make, part.args)))
                    or (self._has_markers and _ends_in_its_digest(part) and can_make(part.args[1]))
                )
            return found[part]

        return can_make(term)
