"""HPKE's base mode: the export that AuthKEM uses, key derivation, and encryption."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product
from typing import Any

from tlsproof._native import spec
from tlsproof._wire.bits import flip
from tlsproof.vectors.cases import mlkem, x25519
from tlsproof.vectors.cases.case import Case, Source, wrong_lengths

_DHKEM, _XWING = "DHKEM-X25519", "X-Wing"
_CIPHERS = [aead for aead in spec.HPKE_AEADS if aead != "Export-only"]
_PLAINTEXTS = [b"the first message", b"", b"the third has the sequence number 2"]


def exports(source: Source) -> Iterator[Case]:
    for kdf, (kem, aead) in product(spec.HPKE_KDFS, zip(spec.HPKE_KEMS, cycle(spec.HPKE_AEADS))):
        name = f"hpke.{kem}.{kdf}".lower()
        suite = {"kem": kem, "kdf": kdf, "aead": aead, "shared": source.draw(name, 32)}
        inputs = suite | {
            "info": b"tls13 auth-kem",
            "context": b"server authentication",
            "length": 48,
        }
        rule = "RFC 9180, sections 5.1 and 5.3" if "HKDF" in kdf else "draft-ietf-hpke-pq"
        yield Case("hpke.context", name, "An export, as AuthKEM makes it.", rule, "Random", inputs)


class _Cases:
    def __init__(self, source: Source, kem: str, kdf: str, aead: str) -> None:
        self.kem, self.ikm = kem, source.draw(f"{kem} ikm", 64)
        private = spec.kem_derive_private(kem, self.ikm)
        public = spec.kem_public_key(kem, private)
        randomness = source.draw(f"{kem} randomness", 64 if kem == _XWING else 32)
        enc, shared = spec.kem_encapsulate(kem, public, randomness)
        info, aad = source.draw("info", 20), source.draw("aad", 7)
        context = spec.HpkeContext(kem, kdf, aead, shared, info)
        sealed = [context.seal(n, aad, text) for n, text in enumerate(_PLAINTEXTS)]
        common = {"kem": kem, "kdf": kdf, "aead": aead, "info": info, "aad": aad}
        self.honest: dict[str, dict[str, Any]] = {
            "key_pair": {"kem": kem, "ikm": self.ikm},
            "seal": common
            | {"public": public, "randomness": randomness, "plaintexts": _PLAINTEXTS},
            "open": common | {"private": private, "enc": enc, "ciphertexts": sealed},
        }

    def case(
        self, op: str, name: str, comment: str, flag: str, section: str, **changes: Any
    ) -> Case:
        rule = f"RFC 9180, section {section}" + (
            "" if self.kem == _DHKEM else "; draft-ietf-hpke-pq"
        )
        head = (f"hpke.{op}", f"{op}.{self.kem.lower()}.{name}", comment, rule, flag)
        return Case(*head, self.honest[op] | changes, "invalid" if changes else "valid")

    @staticmethod
    def _sealed_under_zero(
        given: dict[str, Any], plaintexts: Sequence[bytes] = _PLAINTEXTS
    ) -> list[bytes]:
        """What a receiver with no zero check opens. This is ExtractAndExpand of RFC 9180, 4.1."""
        label = b"HPKE-v1KEM" + spec.HPKE_KEMS[_DHKEM].to_bytes(2)
        prk = spec.hkdf_extract("SHA-256", b"", label + b"eae_prk" + bytes(32))
        ends = given["enc"] + spec.kem_public_key(_DHKEM, given["private"])
        shared = spec.hkdf_expand("SHA-256", prk, b"\0\x20" + label + b"shared_secret" + ends, 32)
        context = spec.HpkeContext(_DHKEM, given["kdf"], given["aead"], shared, given["info"])
        return [context.seal(n, given["aad"], text) for n, text in enumerate(plaintexts)]

    def _sealed_for(self, enc: bytes) -> list[bytes]:
        """What a receiver opens that has padded a short `enc` to this one."""
        given = self.honest["open"]
        shared = spec.kem_decapsulate(self.kem, given["private"], enc)
        context = spec.HpkeContext(self.kem, given["kdf"], given["aead"], shared, given["info"])
        return [context.seal(n, given["aad"], text) for n, text in enumerate(_PLAINTEXTS)]

    def zero_enc(self) -> Case:
        given = {
            "kdf": "HKDF-SHA256",
            "aead": "AES-128-GCM",
            "private": 32 * b"\1",
            "enc": bytes(32),
            "info": b"",
            "aad": b"",
        }
        sealed = self._sealed_under_zero(given, [b""])
        comment = "enc is all zeros, and the tag is right for the zero secret."
        return self.case(
            "open", "zero-enc", comment, "ZeroSecret", "7.1.4", **given, ciphertexts=sealed
        )

    def all(self) -> Iterator[Case]:
        yield self.case("key_pair", "random", "DeriveKeyPair.", "Random", "7.1.3")
        for op, field in (("seal", "public"), ("open", "enc")):
            yield self.case(op, "random", "Three messages under one context.", "Random", "5.2")
            for name, how, value in wrong_lengths(self.honest[op][field])[:2]:
                wrong: dict[str, Any] = {field: value}
                if (op, name) == ("open", "short"):
                    wrong["ciphertexts"] = self._sealed_for(value + b"\0")
                yield self.case(op, name, f"{field} {how}.", "WrongLength", "7.1.1", **wrong)
            if self.kem == _DHKEM:
                zero: dict[str, Any] = {field: x25519.encoded(1)}
                if op == "open":
                    zero["ciphertexts"] = self._sealed_under_zero(self.honest[op] | zero)
                yield self.case(
                    op, "zero", "X25519 gives all zeros.", "ZeroSecret", "7.1.4", **zero
                )
        if self.kem != _DHKEM:
            public = mlkem.with_coefficient(self.honest["seal"]["public"], 0, mlkem.Q)
            comment = "A coefficient of the key is 3329."
            yield self.case("seal", "modulus", comment, "Modulus", "7.1.4", public=public)
        first, second, third = self.honest["open"]["ciphertexts"]
        for name, comment, field, other in [
            ("tag", "A tag is wrong.", "ciphertexts", [first, second, flip(third, -1)]),
            ("order", "A message is left out.", "ciphertexts", [first, third]),
            ("aad", "The associated data is another.", "aad", b""),
            ("enc", "One bit of enc is changed.", "enc", flip(self.honest["open"]["enc"], 0)),
        ]:
            yield self.case("open", name, comment, "BadMessage", "5.2", **{field: other})


def cases(source: Source) -> Iterator[Case]:
    kdfs = [kdf for kdf in spec.HPKE_KDFS if kdf != "TurboSHAKE256"]
    for suite in zip(spec.HPKE_KEMS, cycle(kdfs), cycle(_CIPHERS)):
        yield from _Cases(source, *suite).all()
    yield _Cases(source, _DHKEM, kdfs[0], _CIPHERS[0]).zero_enc()
