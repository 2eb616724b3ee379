"""Each message symbol of the models, by the specification's encoder."""

from collections.abc import Callable, Sequence
from typing import Any

from tlsproof._native import spec
from tlsproof.conform import _quic, _updates
from tlsproof.conform.algorithms import PSK_MODES
from tlsproof.conform.connection import Offer
from tlsproof.conform.reference import Reference
from tlsproof.conform.terms import NotComparable, is_absent, word
from tlsproof.provers.traces import Term

Extensions = dict[str, bytes]

# The extensions that the models leave out. Their bytes are the specification's, as are legacy
# fields, the order of extensions, a ticket's identity and age, a credential's lifetime, and the
# X.509 around a public key. docs/conform.md lists the same.
_LEFT_OUT = {
    "ClientHello": {
        "server_name",
        "supported_versions",
        "delegated_credential",
        "post_handshake_auth",
        "signed_share",
        "early_certificate",
        "early_auth",
        "cookie",
        # A model has one list of methods. The hello also carries the other kind's.
        "signature_algorithms",
        "psk_key_exchange_modes",
    },
    "ServerHello": {"supported_versions", "early_auth"},
    "HelloRetryRequest": {"supported_versions", "cookie"},
    "CertificateRequest": {"signature_algorithms"},
}
# Draft 09's configuration enters every hash, so its models do not announce it in the hellos.
_LEFT_OUT_OF_DRAFT09 = {"predistributed_key", "early_data"}

_EXTENSION_NAMES = {code: name for name, code in spec.EXTENSIONS.items()}


def structure_of(message_name: str) -> str:
    """The encoder's name for a message of the log."""
    if message_name in spec.STRUCTURES:
        return message_name
    if message_name == "HelloRetryRequest":
        return "ServerHello"
    if message_name.endswith(("Request", "Response", "Finish")) and "KeyUpdate" in message_name:
        return _updates.STRUCTURE
    return message_name.removeprefix("Client").removeprefix("Server")


def _u16(number: int) -> bytes:
    return number.to_bytes(2)


def _codes(table: dict[str, int], names: Sequence[str]) -> bytes:
    return spec.encode("CodeList", {"codes": [table[name] for name in dict.fromkeys(names)]})


class Encoder:
    def __init__(self, reference: Reference, value: Callable[[Term], bytes]) -> None:
        self._reference = reference
        self._algorithms = reference.algorithms
        self._value = value
        self._quic = _quic.Extensions(reference)
        self._table: dict[str, Callable[..., bytes]] = {
            "client_hello": self._client_hello,
            "truncate": lambda hello: self._without_binders(value(hello)),
            "server_hello": self._server_hello,
            "hello_retry_request": self._retry_request,
            "cookie_request": self._retry_request,
            "message_hash": lambda digest: spec.encode("MessageHash", {"hash": value(digest)}),
            "encrypted_extensions": self._encrypted_extensions,
            "certificate_request": self._certificate_request,
            "certificate": self._certificate,
            "delegation": self._delegation,
            "certificate_verify": self._certificate_verify,
            "server_kem_ciphertext": lambda ct: self._ciphertext("CiphertextToServer", ct),
            "client_kem_ciphertext": lambda ct: self._ciphertext("CiphertextToClient", ct),
            "kem_encapsulation": lambda ct: spec.encode(
                "KemEncapsulation", {"certificate_request_context": b"", "encapsulation": value(ct)}
            ),
            "end_of_early_data": lambda: spec.encode("EndOfEarlyData", {}),
            "finished": lambda mac: spec.encode("Finished", {"verify_data": value(mac)}),
            **_updates.encoders(self._share),
        }

    def knows(self, term: Term) -> bool:
        return word(term) in self._table

    def encode(self, term: Term) -> bytes:
        return self._table[word(term)](*term.args)

    def sequence(self, terms: Sequence[Term]) -> list[bytes]:
        """Consecutive messages. A Certificate repeats the context of the request before it."""
        context = b""
        encoded = []
        for term in terms:
            encoded.append(self._value(term))
            if term.symbol == "certificate_request":
                context = self._context(*term.args)
            elif term.symbol == "certificate" and context:
                fields = spec.decode("Certificate", encoded[-1])
                fields["certificate_request_context"] = context
                encoded[-1] = spec.encode("Certificate", fields)
        return encoded

    def content(self, term: Term) -> bytes:
        """By itself, outside a transcript, `certificate` is the leaf and not the message."""
        if term.symbol != "certificate":
            return self._value(term)
        leaf: bytes = self._entries(term.args[1])[0]["cert_data"]
        return leaf

    def psk_identity(self) -> bytes:
        offered = extensions_by_name(self._recorded("ClientHello")["extensions"])["pre_shared_key"]
        identity: bytes = spec.decode("OfferedPsks", offered)["identities"][0]["identity"]
        return identity

    def _recorded(self, name: str, share: bytes = b"") -> dict[str, Any]:
        """Of the two hellos around a retry, the first that has this key share or cookie."""
        sent = [m["value"] for m in self._reference.messages if m["name"] == name]
        first = self._reference.entry(name)["value"]
        return spec.decode(structure_of(name), next((m for m in sent if share in m), first))

    def _message(self, name: str, computed: Extensions, **fields: object) -> bytes:
        """The message with these fields and extensions, and the listed ones that models lack."""
        recorded = self._recorded(name, computed.get("cookie") or computed.get("key_share", b""))
        left_out = _LEFT_OUT.get(name, set())
        if self._reference.protocol == "optls-draft09":
            left_out = left_out | _LEFT_OUT_OF_DRAFT09
        theirs = extensions_by_name(recorded["extensions"])
        kept = {key: theirs[key] for key in theirs if key in left_out or key in computed}
        fields = {**recorded, **fields, "extensions": _listed(kept | computed)}
        return spec.encode(structure_of(name), fields)

    def _client_hello(self, *args: Term) -> bytes:
        offer = Offer.of(Term("client_hello", args))
        methods = self._algorithms.methods(offer.methods)
        shares = [] if is_absent(offer.share) else [self._share(offer.group, offer.share)]
        computed = {
            "supported_groups": _codes(spec.GROUPS, self._algorithms.each(offer.groups)),
            "key_share": spec.encode("KeyShareClientHello", {"client_shares": shares}),
            **self._extension(offer.extension),
        }
        if methods[0] in PSK_MODES:
            modes = {"ke_modes": bytes(map(PSK_MODES.index, methods))}
            computed["psk_key_exchange_modes"] = spec.encode("PskKeyExchangeModes", modes)
        else:
            schemes = methods + self._reference.leaf_schemes
            computed["signature_algorithms"] = _codes(spec.SCHEMES, schemes)
        suites = [spec.SUITES[name] for name in self._algorithms.each(offer.suites)]
        random = self._value(args[0])
        hello = self._message("ClientHello", computed, random=random, cipher_suites=suites)
        # ProVerif writes the hello that a binder covers as one whose binder is absent.
        is_cut = offer.extension.symbol == "pre_shared_key" and is_absent(offer.extension.args[2])
        return self._without_binders(hello) if is_cut else hello

    def _without_binders(self, hello: bytes) -> bytes:
        offered = extensions_by_name(spec.decode("ClientHello", hello)["extensions"])[
            "pre_shared_key"
        ]
        binders = spec.decode("OfferedPsks", offered)["binders"]
        return hello[: -2 - sum(1 + len(entry["binder"]) for entry in binders)]

    def _share(self, group: Term, share: Term) -> dict[str, object]:
        code = spec.GROUPS[self._algorithms.one(group)]
        return {"group": code, "key_exchange": self._value(share)}

    def _server_hello(
        self, random: Term, suite: Term, group: Term, share: Term, more: Term
    ) -> bytes:
        computed = self._extension(more)
        if word(more) == "cert_with_extern_psk":
            # The model's one symbol stands for the selected PSK too.
            computed["pre_shared_key"] = _u16(0)
        if not is_absent(share):
            computed["key_share"] = spec.encode("KeyShareEntry", self._share(group, share))
        code = spec.SUITES[self._algorithms.one(suite)]
        return self._message("ServerHello", computed, random=self._value(random), cipher_suite=code)

    def _retry_request(self, suite: Term, wanted: Term) -> bytes:
        if wanted.symbol == "cookie":
            computed = self._extension(wanted)
        else:
            computed = {"key_share": _u16(spec.GROUPS[self._algorithms.one(wanted)])}
        code = spec.SUITES[self._algorithms.one(suite)]
        return self._message("HelloRetryRequest", computed, cipher_suite=code)

    def _encrypted_extensions(self, extension: Term) -> bytes:
        return self._message("EncryptedExtensions", self._extension(extension))

    def _context(self, context: Term) -> bytes:
        return b"" if is_absent(context) else self._value(context)

    def _certificate_request(self, context: Term) -> bytes:
        return self._message(
            "CertificateRequest", {}, certificate_request_context=self._context(context)
        )

    def _entries(self, key: Term) -> list[dict[str, Any]]:
        """The run's chain whose leaf holds the computed key."""
        for chain in self._reference.chains:
            if self._value(key) in chain[0]:
                return [{"cert_data": der, "extensions": []} for der in chain]
        raise NotComparable(f"no certificate of the run holds the key {key.show(1)}")

    def _certificate(self, _name: Term, key: Term, extension: Term) -> bytes:
        entries = self._entries(key)
        entries[0]["extensions"] = _listed(self._extension(extension))
        fields = {"certificate_request_context": b"", "certificate_list": entries}
        return spec.encode("Certificate", fields)

    def _credential(self, method: Term, key: Term) -> dict[str, object]:
        leaf = self._recorded("ServerCertificate")["certificate_list"][0]
        recorded = extensions_by_name(leaf["extensions"])["delegated_credential"]
        fields: dict[str, Any] = spec.decode("DelegatedCredential", recorded)["cred"]
        envelope = fields["subject_public_key_info"][: -len(self._value(key))]
        return fields | {
            "dc_cert_verify_algorithm": self._scheme(method),
            "subject_public_key_info": envelope + self._value(key),
        }

    def _delegation(self, leaf: Term, method: Term, key: Term, scheme: Term) -> bytes:
        signed = self.content(leaf) + spec.encode("Credential", self._credential(method, key))
        return signed + _u16(self._scheme(scheme))

    def _scheme(self, method: Term) -> int:
        return spec.SCHEMES[self._algorithms.one(method)]

    def _certificate_verify(self, method: Term, proof: Term) -> bytes:
        fields = {"algorithm": self._scheme(method), "signature": self._value(proof)}
        return spec.encode("CertificateVerify", fields)

    def _ciphertext(self, structure: str, ciphertext: Term) -> bytes:
        return spec.encode(structure, {"ciphertext": self._value(ciphertext)})

    def _extension(self, term: Term) -> Extensions:
        value = self._value
        is_authkem = self._reference.protocol == "authkem"
        stored_key = "stored_auth_key" if is_authkem else "predistributed_key"
        match word(term), term.args:
            case "none", ():
                return {}
            case "cookie", (content,):
                return {"cookie": spec.encode("Cookie", {"cookie": value(content)})}
            case "early_data", ():
                return {"early_data": b""}
            case "extended_key_update", ():
                flags = extensions_by_name(self._recorded("ClientHello")["extensions"])["tls_flags"]
                return {"tls_flags": flags}
            case "cert_with_extern_psk", ():
                return {"tls_cert_with_extern_psk": b""}
            case "psk_selected" | "first_psk", ():
                return {"pre_shared_key": _u16(0)}
            case "pair", (selected, _mode_that_the_key_share_shows):
                return self._extension(selected)
            case "psk_offer" | "pre_shared_key", (_, early, binder):
                return self._extension(early) | {"pre_shared_key": self._offered_psk(binder)}
            case "cached_key_offer" | "cached_key", (identifier, ciphertext, *follows):
                offer = {"fingerprint": value(identifier), "ciphertext": value(ciphertext)}
                announced = "early_auth" if is_authkem else "early_certificate"
                flag = {} if all(map(is_absent, follows)) else {announced: b""}
                return {stored_key: spec.encode("StoredKeyOffer", offer)} | flag
            case "cached_key_accepted", (identifier,):
                accepted = {"fingerprint": value(identifier)}
                return {stored_key: spec.encode("StoredKeyAccepted", accepted)}
            case "stored_key_acknowledged", ():
                return {stored_key: b"\x01"}
            case "quic_offer" | "quic_answer" as symbol, (*_, further):
                sent = extensions_by_name(self._recorded(_quic.MESSAGES[symbol])["extensions"])
                return self._extension(further) | self._quic.of(term, sent)
            case "static_share", (key,):
                return self._extension(key)
            case "dh_public", (group, _):
                return {"signed_share": spec.encode("KeyShareEntry", self._share(group, term))}
            case "delegated_credential", (method, key, scheme, signature):
                fields = {
                    "cred": self._credential(method, key),
                    "algorithm": self._scheme(scheme),
                    "signature": value(signature),
                }
                return {"delegated_credential": spec.encode("DelegatedCredential", fields)}
        raise NotComparable(f"the extension {term.show(1)} is not in the table of symbols")

    def _offered_psk(self, binder: Term) -> bytes:
        recorded = extensions_by_name(self._recorded("ClientHello")["extensions"])["pre_shared_key"]
        fields = spec.decode("OfferedPsks", recorded)
        room = bytes(len(fields["binders"][0]["binder"]))
        fields["binders"] = [{"binder": room if is_absent(binder) else self._value(binder)}]
        return spec.encode("OfferedPsks", fields)


def extensions_by_name(extensions: list[dict[str, Any]]) -> Extensions:
    return {_EXTENSION_NAMES[e["extension_type"]]: e["extension_data"] for e in extensions}


def _listed(extensions: Extensions) -> list[dict[str, object]]:
    return [
        {"extension_type": spec.EXTENSIONS[name], "extension_data": data}
        for name, data in extensions.items()
    ]
