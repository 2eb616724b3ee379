"""Messages after the hellos that must be refused, by mode and message."""

from tlsproof._native import spec
from tlsproof.probe.hellos import (
    flip_last_bit,
    with_content,
    with_extension,
    with_fields,
)
from tlsproof.vectors.cases.spoil import (
    ANY,
    DECODE,
    DECRYPT,
    FULL,
    ILLEGAL,
    UNEXPECTED,
    UNSOLICITED,
    Spoil,
    adding,
    changing,
    in_leaf,
    shorter,
)

_FINISHED = spec.encode("Finished", {"verify_data": bytes(32)})
_KEY_UPDATE = spec.encode("KeyUpdate", {"request_update": 0})
_END_OF_EARLY_DATA = spec.encode("EndOfEarlyData", {})
_SKIPPED = Spoil("skipped", "A Finished comes in its place", "4", UNEXPECTED, _FINISHED)
_EMPTY = with_fields(certificate_list=[])
_WRONG_PROOF = Spoil(
    "wrong", "One bit is wrong", "4.4.3", DECRYPT, changing("signature", flip_last_bit)
)
_WRONG_FINISHED = Spoil(
    "wrong", "One bit is wrong", "4.4.4", DECRYPT, changing("verify_data", flip_last_bit)
)


SPOILS: dict[tuple[str, str], list[Spoil]] = {
    (FULL, "EncryptedExtensions"): [
        Spoil("misplaced", "It holds key_share", "4.3.1", ILLEGAL, adding("key_share")),
        Spoil(
            "unsolicited",
            "It accepts early data, and none was offered",
            "4.2",
            UNSOLICITED,
            adding("early_data"),
        ),
        _SKIPPED,
    ],
    (FULL, "ServerCertificate"): [
        Spoil("empty", "It is empty", "4.4.2.4", DECODE, _EMPTY),
        Spoil(
            "junk", "The leaf does not parse", "4.4.2", ANY, in_leaf(with_fields(cert_data=b"junk"))
        ),
        Spoil(
            "forged",
            "The leaf's signature is wrong",
            "4.4.2.4",
            ANY,
            in_leaf(changing("cert_data", flip_last_bit)),
        ),
        Spoil(
            "unsolicited",
            "The leaf has an extension not asked for",
            "4.2",
            UNSOLICITED,
            in_leaf(with_extension(18, b"\0\3\0\1x")),
        ),
        _SKIPPED,
    ],
    (FULL, "ServerCertificateVerify"): [
        Spoil("scheme", "The scheme was not offered", "4.4.3", ANY, with_fields(algorithm=0x0403)),
        _WRONG_PROOF,
        _SKIPPED,
    ],
    (FULL, "ServerFinished"): [
        _WRONG_FINISHED,
        Spoil(
            "short",
            "It is one byte short",
            "4.4.4",
            f"{DECODE} {DECRYPT}",
            changing("verify_data", shorter),
        ),
        Spoil("empty", "It is empty", "4.4.4", f"{DECODE} {DECRYPT}", with_fields(verify_data=b"")),
        Spoil(
            "end-of-early-data",
            "EndOfEarlyData comes in its place",
            "4.5",
            UNEXPECTED,
            _END_OF_EARLY_DATA,
        ),
    ],
    (FULL, "ClientFinished"): [
        _WRONG_FINISHED,
        Spoil("key-update", "A KeyUpdate comes in its place", "4.6.3", UNEXPECTED, _KEY_UPDATE),
    ],
    ("tls13.zero-rtt", "EndOfEarlyData"): [
        Spoil("not-empty", "It has a body", "4.5", DECODE, b"\5\0\0\1\0"),
        _SKIPPED,
    ],
    ("tls13.mutual", "CertificateRequest"): [
        Spoil(
            "no-schemes", "It has no signature_algorithms", "4.3.2", ANY, with_fields(extensions=[])
        ),
    ],
    ("tls13.mutual", "ClientCertificate"): [
        Spoil(
            "empty", "It is empty, and one is required", "4.4.2.4", "certificate_required", _EMPTY
        ),
        _SKIPPED,
    ],
    ("tls13.mutual", "ClientCertificateVerify"): [_WRONG_PROOF, _SKIPPED],
    ("tls13.post-handshake", "ClientCertificate"): [
        Spoil(
            "context",
            "The context is not the request's",
            "4.4.2",
            ANY,
            with_fields(certificate_request_context=b""),
        ),
    ],
    ("tls13.post-handshake", "ClientFinished"): [_WRONG_FINISHED],
    ("tls13.key-update", "ServerKeyUpdate"): [
        Spoil("request", "request_update is 2", "4.6.3", ILLEGAL, with_fields(request_update=2)),
    ],
    ("tls13.ticket", "NewSessionTicket"): [
        Spoil("finished", "A Finished comes after the handshake", "4", UNEXPECTED, _FINISHED),
    ],
    ("tls13.delegated", "ServerCertificate"): [
        Spoil(
            "credential",
            "The delegated credential's signature is wrong",
            "4.4.2",
            ILLEGAL,
            in_leaf(with_content("delegated_credential", flip_last_bit)),
        ),
    ],
    ("tls13.p256", "ServerCertificateVerify"): [_WRONG_PROOF],
    ("tls13.rsa", "ServerCertificateVerify"): [_WRONG_PROOF],
    ("optls.semi-static", "ServerFinished"): [_WRONG_FINISHED],
    ("optls.semi-static", "ClientFinished"): [_WRONG_FINISHED],
    ("optls.signed-nonce", "ServerCertificateVerify"): [_WRONG_PROOF, _SKIPPED],
    ("semistatic.mixed", "ServerCertificateVerify"): [_WRONG_PROOF, _SKIPPED],
    ("semistatic.mutual", "ClientCertificateVerify"): [_WRONG_PROOF],
    ("kemtls.server-auth", "CiphertextToServer"): [
        Spoil(
            "short", "The ciphertext is one byte short", "4", ANY, changing("ciphertext", shorter)
        ),
        _SKIPPED,
    ],
    ("kemtls.server-auth", "ClientFinished"): [_WRONG_FINISHED],
    ("kemtls.server-auth", "ServerFinished"): [_WRONG_FINISHED],
    ("kemtls.authkem", "ServerFinished"): [_WRONG_FINISHED],
}
