"""Tells a handshake that the specification cannot follow from one that is wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._wire.hellos import extension

if TYPE_CHECKING:
    from tlsproof._native.spec import Failure
    from tlsproof.trace.recording import Recording

_LONGEST_MESSAGE = 1 << 17
ECH_ADVICE = "if its ECH was accepted, give --ech-key, or a key log with ECH_SECRET and ECH_CONFIG"
_OUR_LIMITS = ("internal_error", "unsupported_certificate")


def _unknown_in(sender: str, message: bytes) -> Iterator[str]:
    name = spec.message_name(sender, message)
    if name.endswith("CompressedCertificate"):
        packed = spec.decode("CompressedCertificate", message)
        if packed["algorithm"] not in spec.COMPRESSIONS.values():
            yield f"the certificate compression {packed['algorithm']}"
        if int.from_bytes(packed["uncompressed_length"]) > _LONGEST_MESSAGE:
            yield f"a certificate that unpacks to more than {_LONGEST_MESSAGE} bytes"
    if name.endswith("CertificateVerify"):
        scheme = spec.decode("CertificateVerify", message)["algorithm"]
        if scheme not in spec.SCHEMES.values():
            yield f"the signature scheme {scheme:#06x}"
    if name in ("ClientHello", "ServerHello", "HelloRetryRequest"):
        hello = spec.decode(f"{sender.title()}Hello", message)
        if extension(hello, "supported_versions") is None:
            yield "TLS 1.2 or older"
        if sender == "server" and hello["cipher_suite"] not in spec.SUITES.values():
            yield f"the cipher suite {hello['cipher_suite']:#06x}"
        share = extension(hello, "key_share") if sender == "server" else None
        if share and int.from_bytes(share[:2]) not in spec.GROUPS.values():
            yield f"the group 0x{share[:2].hex()}"


def has_unopened_ech(recording: Recording) -> bool:
    """The hello may be an outer one that the server did not answer, or may only have GREASE."""
    with suppress(ValueError, IndexError):
        hello = spec.decode("ClientHello", recording.messages[0][1])
        is_offered = extension(hello, "encrypted_client_hello") is not None
        return is_offered and all(e["kind"] != "inner" for e in recording.follow()["log"])
    return False


def beyond_the_specification(messages: Sequence[tuple[str, bytes]], fault: Failure) -> str | None:
    for sender, message in messages:
        with suppress(ValueError):
            if unknown := next(_unknown_in(sender, message), None):
                return f"the specification does not cover {unknown}"
    return fault["reason"] if fault["name"] in _OUR_LIMITS else None
