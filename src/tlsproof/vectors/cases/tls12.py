"""The master secret of hybrid TLS 1.2."""

from collections.abc import Iterator

from tlsproof.vectors.cases.case import Case, Source

_OP, _RULE = "tls12.hybrid_master_secret", "s2n-tls 1.3.0, with the PRF of RFC 5246, section 5"
_BLOCK = 128


def cases(source: Source) -> Iterator[Case]:
    def case(name: str, comment: str, flag: str, ecdh: int, kem: int, ciphertext: int) -> Case:
        point, sent = source.draw(f"{name} point", 2 * ecdh + 1), source.draw(name, ciphertext)
        sizes = {"ecdh_secret": ecdh, "kem_secret": kem, "client_random": 32, "server_random": 32}
        request = {field: source.draw(f"{name} {field}", size) for field, size in sizes.items()}
        request["client_key_exchange"] = bytes([len(point)]) + point + ciphertext.to_bytes(2) + sent
        return Case(_OP, name, comment, _RULE, flag, request)

    for number in range(source.count):
        yield case(f"random-{number}", "Random inputs.", "Random", 48, 32, 768)
    yield case("short-kem-secret", "The KEM's secret has 16 bytes.", "EdgeCase", 32, 16, 346)
    for size in (_BLOCK, _BLOCK + 1):
        comment = f"The premaster secret has {size} bytes, and HMAC hashes a key above {_BLOCK}."
        yield case(f"premaster-{size}", comment, "EdgeCase", 66, size - 66, 768)
    for field in ("ecdh_secret", "kem_secret"):
        own = case(
            f"zero-first.{field}",
            f"{field} begins with zeros, which stay.",
            "EdgeCase",
            48,
            32,
            768,
        )
        own.input[field] = bytes(2) + own.input[field][2:]
        yield own
