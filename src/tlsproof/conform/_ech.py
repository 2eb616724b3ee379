"""The symbols of Encrypted Client Hello: both hellos, the seal between them, and the signals.

The run gives what the models leave out: the configuration around its key, the configuration's id
and HPKE's algorithms, the dummy offer, which extensions are compressed, and the padding's length.
"""

from collections.abc import Callable
from typing import Any

from tlsproof._native import spec
from tlsproof.conform.messages import Encoder, Extensions, extensions_by_name
from tlsproof.conform.reference import Reference
from tlsproof.conform.symbols import Evaluator, label
from tlsproof.conform.terms import NotComparable, word
from tlsproof.provers.traces import Term

_KEM, _KDF, _AEAD = "DHKEM-X25519", "HKDF-SHA256", "AES-128-GCM"
_SIGNAL_LENGTH = 8
_ECH = "encrypted_client_hello"
_INNER_MARK = b"\x01"
_OFFERS = ("pre_shared_key", "predistributed_key", "stored_auth_key")
_NONE = Term("none")


class _Encoder(Encoder):
    def __init__(self, reference: Reference, value: Callable[[Term], bytes]) -> None:
        super().__init__(reference, value)
        self._table["ech_retry_request"] = self._accepting_request
        self._pending: list[tuple[bool, Extensions]] = []
        """For each hello that is being encoded, whether it is an inner one, and what ECH adds."""

    def _client_hello(self, *args: Term) -> bytes:
        *fields, extension = args
        if extension.symbol == "ech_inner":
            self._pending.append((True, {_ECH: _INNER_MARK}))
            offer = extension.args[1]
        elif extension.symbol == "ech_outer":
            self._pending.append((False, self._outer_extensions(fields[-1], *extension.args[1:])))
            offer = _NONE
        else:
            raise NotComparable(f"a hello with {extension.show(1)} is neither inner nor outer")
        try:
            return super()._client_hello(*fields, offer)
        finally:
            self._pending.pop()

    def _outer_extensions(self, share: Term, enc: Term, shown: Term, payload: Term) -> Extensions:
        recorded = super()._recorded("ClientHello", self._value(share))
        theirs = extensions_by_name(recorded["extensions"])
        fields = spec.decode("EchOuter", theirs[_ECH])
        is_blank = word(payload) == "zeros"
        sealed = bytes(len(fields["payload"])) if is_blank else self._value(payload)
        fields |= {"enc": self._value(enc), "payload": sealed}
        if word(shown) == "dummy_offer":
            offers = {name: theirs[name] for name in _OFFERS if name in theirs}
        else:
            offers = self._extension(shown)
        return {_ECH: spec.encode("EchOuter", fields), **offers}

    def _recorded(self, name: str, share: bytes = b"") -> dict[str, Any]:
        if name == "ClientHello" and self._pending and self._pending[-1][0]:
            inner = self._reference.values("ClientHelloInner")
            return spec.decode(name, next((hello for hello in inner if share in hello), inner[0]))
        return super()._recorded(name, share)

    def _message(self, name: str, computed: Extensions, **fields: object) -> bytes:
        added = self._pending[-1][1] if name == "ClientHello" else {}
        return super()._message(name, computed | added, **fields)

    def _accepting_request(self, suite: Term, group: Term, signal: Term) -> bytes:
        computed = {
            "key_share": spec.GROUPS[self._algorithms.one(group)].to_bytes(2),
            _ECH: self._value(signal)[:_SIGNAL_LENGTH],
        }
        code = spec.SUITES[self._algorithms.one(suite)]
        return self._message("HelloRetryRequest", computed, cipher_suite=code)

    def _extension(self, term: Term) -> Extensions:
        if word(term) == "cached_key_used":
            return {"predistributed_key": b""}
        return super()._extension(term)


class EchEvaluator(Evaluator):
    def __init__(self, reference: Reference) -> None:
        super().__init__(reference)
        self.encoder = _Encoder(reference, self.value)

    def _functions(self) -> dict[str, Callable[..., bytes]]:
        value = self.value

        def encapsulate(key: Term, coins: Term) -> tuple[bytes, bytes]:
            return spec.kem_encapsulate(_KEM, value(key), value(coins))

        return super()._functions() | {
            "hpke_public": lambda key: spec.kem_public_key(_KEM, value(key)),
            "hpke_ciphertext": lambda key, coins: encapsulate(key, coins)[0],
            "hpke_secret": lambda key, coins: encapsulate(key, coins)[1],
            "ech_config": self._config,
            "protect": self._seal,
            "ech_signal": lambda secret, name, context: spec.hkdf_expand_label(
                self._hash, value(secret), label(name), value(context), _SIGNAL_LENGTH, "tls13"
            ),
            "signalled": lambda random, signal: (
                value(random)[:-_SIGNAL_LENGTH] + value(signal)[:_SIGNAL_LENGTH]
            ),
        }

    def _config(self, _public_name: Term, key: Term) -> bytes:
        config = spec.decode("EchConfig", self.reference.entry("ech_config")["value"])
        contents = spec.decode("EchConfigContents", config["contents"])
        contents["public_key"] = self.value(key)
        config["contents"] = spec.encode("EchConfigContents", contents)
        return spec.encode("EchConfig", config)

    def _seal(self, keys: Term, encoded: Term) -> bytes:
        shared, config, place, outer = keys.args
        sequence = ("first", "second").index(word(place).removesuffix("_payload"))
        info = b"tls ech\0" + self.value(config)
        context = spec.HpkeContext(_KEM, _KDF, _AEAD, self.value(shared), info)
        recorded = self.reference.values("EncodedClientHelloInner")
        # Compressed, the two hellos around a retry may be equal.
        plaintext = _compressed(self.value(_rebuilt(encoded, outer)), recorded[-sequence])
        return context.seal(sequence, self.value(outer)[4:], plaintext)


def _rebuilt(encoded: Term, outer: Term) -> Term:
    """The inner hello. Tamarin's seal holds its suites, and ProVerif's all three lists."""
    random, listed, name, offer = encoded.args
    _, *lists, group, share, _ = outer.args
    own = [lists[0], listed, lists[2]] if len(lists) == 3 else [listed]
    return Term("client_hello", (random, *own, group, share, Term("ech_inner", (name, offer))))


def _compressed(inner: bytes, recorded: bytes) -> bytes:
    """With the references and the length of the run's encoding."""
    end = 2 + 32
    for width in (1, 2, 1, 2):  # the session id, suites, compression methods and extensions
        end += width + int.from_bytes(recorded[end : end + width])
    template = spec.decode("ClientHello", b"\x01" + end.to_bytes(3) + recorded[:end])
    fields = spec.decode("ClientHello", inner)
    own = {extension["extension_type"]: extension for extension in fields["extensions"]}
    extensions = [own.get(each["extension_type"], each) for each in template["extensions"]]
    fields |= {"legacy_session_id": b"", "extensions": extensions}
    return spec.encode("ClientHello", fields)[4:].ljust(len(recorded), b"\0")
