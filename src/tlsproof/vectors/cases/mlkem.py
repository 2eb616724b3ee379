"""ML-KEM: the input checks, the comparison in decapsulation, and rare turns of the sampler."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from tlsproof._native import spec
from tlsproof.vectors.cases.case import Case, Source, flip, wrong_lengths

Q = 3329
_THREE_BLOCKS = 3 * 168
_RULES = {
    "keygen": "algorithm 16",
    "keygen_expanded": "algorithm 16",
    "encaps": "section 7.2 and algorithm 17",
    "decaps": "section 7.3 and algorithm 18",
    "decaps_expanded": "section 7.3 and algorithm 18",
}
_INVALID = ("WrongLength", "Modulus", "KeyHash")


@dataclass(frozen=True)
class Shape:
    """FIPS 203, table 2."""

    k: int
    du: int
    dv: int

    def weight(self, bit: int) -> int:
        """Which bit of its coefficient this bit of a ciphertext is."""
        in_u = 256 * self.k * self.du
        return bit % self.du if bit < in_u else (bit - in_u) % self.dv

    def lightest_bit(self, byte: int) -> int:
        """Flipping it leaves the message as it was, so that only the comparison can notice."""
        return min(range(8 * byte, 8 * byte + 8), key=self.weight)


SHAPES = {
    "ML-KEM-512": Shape(2, 10, 4),
    "ML-KEM-768": Shape(3, 10, 4),
    "ML-KEM-1024": Shape(4, 11, 5),
}


def with_coefficient(ek: bytes, index: int, value: int) -> bytes:
    whole = int.from_bytes(ek, "little") & ~(0xFFF << 12 * index) | value << 12 * index
    return whole.to_bytes(len(ek), "little")


def unreduced_keys(shape: Shape, ek: bytes, stride: int) -> Iterator[tuple[str, str, bytes]]:
    edges = [256 * row + column for row in range(shape.k) for column in (0, 255)]
    spoils = [(index, Q) for index in sorted({*edges, *range(0, 256 * shape.k, stride)})]
    spoils += [(index, value) for index in (0, edges[-1]) for value in (Q + 1, 3584, 4095)]
    for index, value in spoils:
        comment = f"Coefficient {index} of the encapsulation key is {value}."
        yield f"modulus-{index}-{value}", comment, with_coefficient(ek, index, value)


def nudged_ciphertexts(shape: Shape, ct: bytes, stride: int) -> Iterator[tuple[str, str, bytes]]:
    """An odd stride meets every byte lane of a word or a vector register."""
    start_of_v = 32 * shape.k * shape.du
    edges = {0, 1, start_of_v - 1, start_of_v, len(ct) - 2, len(ct) - 1}
    for byte in sorted(edges | set(range(0, len(ct), stride))):
        comment = f"Byte {byte} of the ciphertext is changed too little to change the message."
        yield f"altered-byte-{byte}", comment, flip(ct, shape.lightest_bit(byte))
    for place in range(8):
        bit = min(range(place, 8 * shape.du, 8), key=shape.weight)
        comment = f"Only bit {place} of one byte of the ciphertext is changed."
        yield f"altered-bit-{place}", comment, flip(ct, bit)
    comment = "Two changes to the ciphertext cancel if differences are combined by XOR."
    yield "altered-twice", comment, flip(ct, 0, 256 * shape.du)


def _search(source: Source, purpose: str, size: int, fits: Callable[[bytes], bool]) -> bytes:
    return next(filter(fits, (source.draw(f"{purpose} {n}", size) for n in count())))


def _needs_a_fourth_block(rho: bytes, row: int, column: int) -> bool:
    stream = spec.shake128(rho + bytes([column, row]), _THREE_BLOCKS)
    triples = (int.from_bytes(stream[n : n + 3], "little") for n in range(0, len(stream), 3))
    return sum((pair & 0xFFF < Q) + (pair >> 12 < Q) for pair in triples) < 256


class _Cases:
    def __init__(self, params: str, source: Source) -> None:
        self.params, self.source, self.shape = params, source, SHAPES[params]
        self.seed, self.m = source.draw("seed", 64), source.draw("m", 32)
        self.ek, self.dk = spec.mlkem_keygen(params, self.seed)
        self.ct = self.ciphertext(self.m)

    def ciphertext(self, m: bytes) -> bytes:
        return spec.mlkem_encaps(self.params, self.ek, m)[0]

    def case(self, op: str, name: str, comment: str, flag: str, **inputs: bytes) -> Case:
        head = (f"mlkem.{op}", f"{op}.{name}", comment, f"FIPS 203, {_RULES[op]}", flag)
        fields = {"params": self.params, **inputs}
        return Case(*head, fields, "invalid" if flag in _INVALID else "valid")

    def run(self, name: str, comment: str, flag: str, seed: bytes, m: bytes) -> Iterator[Case]:
        ek, dk = spec.mlkem_keygen(self.params, seed)
        ct, _ = spec.mlkem_encaps(self.params, ek, m)
        yield self.case("keygen", name, comment, flag, seed=seed)
        yield self.case("keygen_expanded", name, comment, flag, seed=seed)
        yield self.case("encaps", name, comment, flag, ek=ek, m=m)
        yield self.case("decaps", name, comment, flag, seed=seed, ct=ct)
        yield self.case("decaps_expanded", name, comment, flag, dk=dk, ct=ct)

    def honest(self) -> Iterator[Case]:
        for n in range(self.source.count):
            seed, m = self.source.draw(f"seed-{n}", 64), self.source.draw(f"m-{n}", 32)
            yield from self.run(f"random-{n}", "An honest run.", "Random", seed, m)
        for name, byte in {"zeros": b"\0", "ones": b"\xff"}.items():
            yield from self.run(name, f"All inputs are {name}.", "EdgeCase", byte * 64, byte * 32)
        for index in (0, self.shape.k - 1):
            comment = f"Entry ({index}, {index}) of the matrix needs a fourth block of SHAKE128."
            yield from self.run(f"long-{index}", comment, "EdgeCase", self._unlucky(index), self.m)

    def _unlucky(self, index: int) -> bytes:
        def fits(seed: bytes) -> bool:
            rho = spec.sha3_512(seed[:32] + bytes([self.shape.k]))[:32]
            return _needs_a_fourth_block(rho, index, index)

        return _search(self.source, f"long {index}", 64, fits)

    def keys(self) -> Iterator[Case]:
        largest = ((Q - 1) * 0x1001).to_bytes(3, "little") * (128 * self.shape.k)
        for name, comment, ek in [
            ("zero-key", "Every coefficient is 0.", bytes(len(largest)) + self.ek[-32:]),
            ("largest-key", "Every coefficient is 3328.", largest + self.ek[-32:]),
            ("rho-ones", "The modulus check does not cover rho.", self.ek[:-32] + b"\xff" * 32),
        ]:
            yield self.case("encaps", name, comment, "EdgeCase", ek=ek, m=self.m)
        for name, comment, ek in unreduced_keys(self.shape, self.ek, 17):
            yield self.case("encaps", name, comment, "Modulus", ek=ek, m=self.m)
        for name, how, ek in wrong_lengths(self.ek):
            case = self.case("encaps", name, f"The key {how}.", "WrongLength", ek=ek, m=self.m)
            yield replace(case, unaltered={"ek": self.ek})

    def expanded_keys(self) -> Iterator[Case]:
        def case(name: str, comment: str, flag: str, dk: bytes) -> Case:
            return self.case("decaps_expanded", name, comment, flag, dk=dk, ct=self.ct)

        for name, how, dk in wrong_lengths(self.dk):
            yield case(f"key-{name}", f"The key {how}.", "WrongLength", dk)
        for name, byte in {"rho": -65, "hash-start": -64, "hash-end": -33}.items():
            comment = "The hash in the key is not that of its encapsulation key."
            yield case(f"wrong-{name}", comment, "KeyHash", flip(self.dk, 8 * byte))
        yield case("other-z", "An honest ciphertext does not use z.", "EdgeCase", flip(self.dk, -1))

    def ciphertexts(self) -> Iterator[Case]:
        for op, key, stride in [
            ("decaps", {"seed": self.seed}, 17),
            ("decaps_expanded", {"dk": self.dk}, len(self.ct)),
        ]:
            for name, comment, ct in nudged_ciphertexts(self.shape, self.ct, stride):
                case = self.case(op, name, comment, "ImplicitRejection", **key, ct=ct)
                yield replace(case, unaltered={"ct": self.ct})
            for name, how, ct in wrong_lengths(self.ct):
                case = self.case(op, name, f"The ciphertext {how}.", "WrongLength", **key, ct=ct)
                yield replace(case, unaltered={"ct": self.ct})
        size, flag = len(self.ct), "ImplicitRejection"
        junk = {"zeros": bytes(size), "ones": b"\xff" * size, "noise": self.source.draw("ct", size)}
        for name, ct in junk.items():
            comment = f"The ciphertext is all {name}."
            yield self.case("decaps", f"junk-{name}", comment, flag, seed=self.seed, ct=ct)
        ct = self.ciphertext(_search(self.source, "nul", 32, lambda m: not self.ciphertext(m)[0]))
        altered = flip(ct, self.shape.lightest_bit(size - 1))
        comment = "The ciphertext begins with a zero byte, where a comparison of strings stops."
        case = self.case("decaps", "altered-after-nul", comment, flag, seed=self.seed, ct=altered)
        yield replace(case, unaltered={"ct": ct})


def cases(params: str, source: Source) -> Iterator[Case]:
    own = _Cases(params, source)
    for family in (own.honest, own.keys, own.expanded_keys, own.ciphertexts):
        yield from family()
