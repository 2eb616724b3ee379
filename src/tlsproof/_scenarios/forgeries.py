"""Shares, certificates and proofs that are well formed, and wrong in one respect."""

from collections.abc import Callable, Iterator
from functools import partial

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from tlsproof._native import spec
from tlsproof._scenarios.identities import CLIENT, DAY_MS, NOW, SERVER, Issuer
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.spoil import (
    ANY,
    DECODE,
    DECRYPT,
    FULL,
    HYBRID_DRAFT,
    ILLEGAL,
    KEM_DRAFT,
    NOTHING_COMMON,
    UNSOLICITED,
    Rewrite,
    changed,
    changing,
    in_leaf,
    presenting,
    setting,
    shorter,
    signed_as_the_peer,
    with_share,
)
from tlsproof._scenarios.view import View
from tlsproof._wire import hellos
from tlsproof._wire.hellos import Hello, flip_last_bit, with_extension, with_fields

_MUTUAL, _PATH = "tls13.mutual", "RFC 5280, section 6.1"
_COMPRESSION = "RFC 8879, section 4"
_UNASSIGNED_GROUP = b"\x01\xf0"


def _server_share(bad: hellos.BadShare) -> Rewrite:
    """The flight goes on under the keys that a careless client would derive."""

    def secret(run: View) -> list[tuple[str, bytes]]:
        honest = run.logged("server", "shared_secret")["value"]
        return [("shared_secret", bad.careless_secret(honest))]

    return Rewrite(partial(changed, with_share(bad.spoil)), values=secret)


def _shares(group: str) -> Iterator[Scenario]:
    section = "4.2.8.2" if "KEM" not in group else KEM_DRAFT if "ML-KEM" in group else HYBRID_DRAFT
    for sender, target in (("client", "ClientHello"), ("server", "ServerHello")):
        for bad in hellos.bad_shares(group, sender):
            change = hellos.with_bad_share(bad) if sender == "client" else _server_share(bad)
            comment = f"The key share is bad: {bad.name.replace('-', ' ')}"
            rule = "7.4.2" if (group, bad.name) == ("X25519", "zero-point") else section
            alerts = " ".join(bad.permitted)
            yield Scenario(FULL, target, bad.name, comment, rule, alerts, change, group=group)
    if "KEM" in group:
        bad, comment = (
            hellos.altered_ciphertext(group),
            "The ciphertext is changed, so the keys differ",
        )
        head = (FULL, "ServerHello", bad.name, comment, "FIPS 203, section 6.3")
        yield Scenario(*head, ANY, _server_share(bad), shows_later=True, group=group)


def _chains(mode: str, target: str, name: str, other_role: str) -> Iterator[Scenario]:
    def at(
        case: str, comment: str, rule: str, make: Callable[[Issuer], "spec.Identity"]
    ) -> Scenario:
        return Scenario(mode, target, case, comment, rule, ANY, presenting(make), validates=True)

    yield at(
        "expired",
        "The leaf has expired",
        _PATH,
        lambda by: by.leaf(name=name, now=NOW - 400 * DAY_MS),
    )
    yield at("self-signed", "The leaf is its own issuer", _PATH, lambda by: by.self_signed(name))
    yield at(
        "impostor",
        "The issuer has the trusted name and another key",
        _PATH,
        lambda by: by.leaf(name=name, by=by.impostor()),
    )
    yield at(
        "key-usage",
        "The key may not be used in this way",
        "4.4.2.2",
        lambda by: by.leaf(name=name, usages=[by.wrong_usage]),
    )
    yield at(
        "purpose",
        f"The extended key usage is for a {other_role} alone",
        "RFC 5280, section 4.2.1.12",
        lambda by: by.leaf(name=name, usages=[other_role]),
    )
    if name == SERVER:
        yield at(
            "unknown-ca", "The issuer is not trusted", _PATH, lambda by: by.leaf(by=by.stranger())
        )
        for case, comment, pattern in [
            ("other-name", "The leaf is for another name", "other.invalid"),
            ("longer-name", "The leaf's name only begins with the server's", "{}.invalid"),
            ("name-suffix", "The leaf's name only ends with the server's", "x{}"),
        ]:
            yield at(case, comment, "RFC 9525, section 6.3", partial(_named, pattern))
        return
    yield at(
        "not-yet-valid",
        "The leaf is not yet valid",
        _PATH,
        lambda by: by.leaf(name=name, now=NOW + 2 * DAY_MS),
    )
    yield at(
        "issued-by-a-leaf",
        "The issuer is no authority",
        _PATH,
        lambda by: by.leaf(name=name, by=by.leaf()),
    )
    forged = in_leaf(changing("cert_data", flip_last_bit))
    yield Scenario(
        mode, target, "forged", "The leaf's signature is wrong", _PATH, ANY, forged, validates=True
    )
    for case, comment, section, alerts, edit in [
        ("junk", "The leaf does not parse", "4.4.2", ANY, in_leaf(with_fields(cert_data=b"junk"))),
        (
            "context",
            "It has a context",
            "4.4.2",
            ANY,
            with_fields(certificate_request_context=b"x"),
        ),
        (
            "unsolicited",
            "The leaf has an extension not asked for",
            "4.4.2",
            UNSOLICITED,
            in_leaf(with_extension(0x4A4B, b"")),
        ),
    ]:
        yield Scenario(mode, target, case, comment, section, alerts, edit)


def _named(pattern: str, by: Issuer) -> "spec.Identity":
    return by.leaf(name=pattern.format(by.server_name))


def _signed_by_a_stranger(role: str) -> Rewrite:
    def rewrite(message: bytes, run: View) -> bytes:
        content = run.logged(role, f"{role}_signature")["inputs"]["content"]
        fields = spec.decode("CertificateVerify", message)
        scheme = hellos.name_of(spec.SCHEMES, fields["algorithm"])
        key = spec.certify(content, "stranger", scheme, None)["private_key"]
        return spec.encode(
            "CertificateVerify", fields | {"signature": spec.sign(scheme, key, content)}
        )

    return Rewrite(rewrite)


def _pkcs1(role: str, code: int, digest: hashes.HashAlgorithm) -> Rewrite:
    """The specification cannot make these signatures, as TLS 1.3 forbids them here."""

    def rewrite(_: bytes, run: View) -> bytes:
        inputs = run.logged(role, f"{role}_signature")["inputs"]
        key = serialization.load_der_private_key(
            inputs["private"], None, unsafe_skip_rsa_key_validation=True
        )
        assert isinstance(key, rsa.RSAPrivateKey)
        signature = key.sign(inputs["content"], padding.PKCS1v15(), digest)
        return spec.encode("CertificateVerify", {"algorithm": code, "signature": signature})

    return Rewrite(rewrite)


def _proofs() -> Iterator[Scenario]:
    for role, mode, with_rsa in (
        ("server", FULL, "tls13.rsa"),
        ("client", _MUTUAL, f"{_MUTUAL}.rsa"),
    ):
        target = f"{role.title()}CertificateVerify"
        other_key = _signed_by_a_stranger(role)
        yield Scenario(mode, target, "other-key", "Another key signs", "4.4.3", DECRYPT, other_key)
        for name, code, digest in (
            ("sha256", 0x0401, hashes.SHA256()),
            ("sha1", 0x0201, hashes.SHA1()),
        ):
            comment = f"It is a right RSASSA-PKCS1-v1_5 signature with {digest.name.upper()}"
            yield Scenario(
                with_rsa, target, f"pkcs1-{name}", comment, "4.4.3", ANY, _pkcs1(role, code, digest)
            )
    at = partial(Scenario, _MUTUAL, "ClientCertificateVerify")
    comment = "It is signed with the server's context string"
    yield at("as-server", comment, "4.4.3", DECRYPT, signed_as_the_peer("client"))
    yield at("empty", "The signature is empty", "4.4.3", ANY, with_fields(signature=b""))
    at = partial(Scenario, FULL, "ClientFinished")
    either = f"{DECODE} {DECRYPT}"
    yield at("short", "It is one byte short", "4.4.4", either, changing("verify_data", shorter))
    yield at("empty", "It is empty", "4.4.4", either, with_fields(verify_data=b""))
    reflected = Rewrite(lambda _, run: run.logged("client", "ServerFinished")["value"])
    yield at("reflected", "It is the server's own", "4.4.4", DECRYPT, reflected)
    for target in ("ClientFinished", "ServerFinished"):
        middle = changing("verify_data", lambda mac: flip_last_bit(mac[:17]) + mac[17:])
        yield Scenario(
            FULL, target, "wrong-middle", "A bit in its middle is wrong", "4.4.4", DECRYPT, middle
        )


def _compressed(mode: str, target: str) -> Iterator[Scenario]:
    def length(change: int) -> hellos.Edit:
        return changing(
            "uncompressed_length", lambda old: (int.from_bytes(old) + change).to_bytes(3)
        )

    at = partial(Scenario, mode, target)
    yield at(
        "short-length",
        "It unpacks to more than it says",
        _COMPRESSION,
        "bad_certificate",
        length(-1),
    )
    yield at(
        "long-length", "It unpacks to less than it says", _COMPRESSION, "bad_certificate", length(1)
    )
    yield at(
        "huge",
        "It claims to unpack to 16 MiB",
        "RFC 8879, section 5",
        ANY,
        with_fields(uncompressed_length=b"\xff\xff\xff"),
    )
    cut = changing("compressed_certificate_message", lambda packed: packed[: len(packed) // 2])
    yield at("cut", "Half of the stream is missing", _COMPRESSION, "bad_certificate", cut)
    yield at(
        "algorithm",
        "The algorithm was not offered",
        _COMPRESSION,
        ANY,
        with_fields(algorithm=0x4000),
        ends_the_vector=True,
    )


def _only_an_unknown_group(hello: Hello) -> Hello:
    hello = setting("supported_groups", b"\0\2" + _UNASSIGNED_GROUP)(hello)
    return hellos.with_client_shares(with_fields(group=int.from_bytes(_UNASSIGNED_GROUP)))(hello)


def _hellos() -> Iterator[Scenario]:
    at = partial(Scenario, FULL, "ClientHello")
    yield at("no-group", "No group is common", "4.1.1", NOTHING_COMMON, _only_an_unknown_group)
    yield at(
        "no-compression",
        "It has no compression method",
        "4.1.2",
        f"{DECODE} {ILLEGAL}",
        _without_methods,
    )
    for name, width in (
        ("supported_groups", 2),
        ("signature_algorithms", 2),
        ("supported_versions", 1),
    ):
        short = name.replace("_", "-")
        yield at(
            f"empty-{short}", f"{name} is an empty list", "6", DECODE, setting(name, bytes(width))
        )
        odd = hellos.with_content(name, partial(_with_an_odd_byte, width))
        yield at(f"odd-{short}", f"{name} has an odd length", "6", DECODE, odd)


def _with_an_odd_byte(width: int, data: bytes) -> bytes:
    return (len(data) - width + 1).to_bytes(width) + data[width:] + b"\0"


@Rewrite
def _without_methods(message: bytes, _: View) -> bytes:
    body, hello = message[4:], spec.decode("ClientHello", message)
    at = hellos.after_suites(hello)
    return spec.encode(
        "Handshake", {"msg_type": message[0], "body": body[:at] + b"\0" + body[at + 2 :]}
    )


def scenarios() -> Iterator[Scenario]:
    yield from _hellos()
    for group in spec.GROUPS:
        yield from _shares(group)
    yield from _chains(FULL, "ServerCertificate", SERVER, "client")
    yield from _chains(_MUTUAL, "ClientCertificate", CLIENT, "server")
    yield from _proofs()
    yield from _compressed(f"{FULL}.zlib", "ServerCompressedCertificate")
    yield from _compressed(f"{_MUTUAL}.zlib", "ClientCompressedCertificate")
