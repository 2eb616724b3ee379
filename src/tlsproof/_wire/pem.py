"""Certificates and keys in files."""

from __future__ import annotations

import base64
import re
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization

from tlsproof._native import spec
from tlsproof.errors import CannotTell
from tlsproof.files import read_bytes

if TYPE_CHECKING:
    from tlsproof._native.spec import Identity

SIZE_LIMIT = 4 << 20
_BEGIN = re.compile(r"-----BEGIN ([A-Z0-9 ]{1,40})-----")
_DER_SEQUENCE = b"\x30"


def to_pem(label: str, blocks: Iterable[bytes]) -> str:
    bodies = (textwrap.fill(base64.b64encode(der).decode(), 64) for der in blocks)
    return "".join(f"-----BEGIN {label}-----\n{body}\n-----END {label}-----\n" for body in bodies)


def blocks(path: Path, kind: str) -> list[tuple[str, bytes]]:
    """(Where it is, its DER) for each block whose label ends with `kind`, or for a file of DER."""
    content = read_bytes(path, SIZE_LIMIT)
    is_utf16 = content[:2] in (b"\xff\xfe", b"\xfe\xff")
    before, *parts = _BEGIN.split(content.decode("utf-16" if is_utf16 else "utf-8", "replace"))
    if not parts and content.startswith(_DER_SEQUENCE):
        return [(str(path), content)]
    found, line = [], 1
    for label, rest in zip(parts[::2], parts[1::2], strict=True):
        line, before = line + before.count("\n"), rest
        body, end, _ = rest.partition(f"-----END {label}-----")
        place = f"{path}: line {line}"
        if not label.endswith(kind):
            continue
        if "ENCRYPTED" in label or ",ENCRYPTED" in body:
            raise CannotTell(f"{place}: the key is encrypted: give a test key without a password")
        if not end:
            raise CannotTell(f"{place}: a {label} block has no END line")
        try:
            found.append((place, base64.b64decode("".join(body.split()), validate=True)))
        except ValueError as error:
            raise CannotTell(f"{place}: a {label} block is not base64") from error
    if not found:
        raise CannotTell(f"{path}: no {kind.lower()} in PEM or DER")
    return found


def read_certificates(path: Path) -> list[bytes]:
    certificates = blocks(path, "CERTIFICATE")
    for number, (place, der) in enumerate(certificates, 1):
        try:
            x509.load_der_x509_certificate(der)
        except (ValueError, x509.InvalidVersion) as error:
            raise CannotTell(f"{place}: certificate {number} does not parse") from error
    return [der for _, der in certificates]


def _pkcs8(key: Path) -> tuple[str, bytes]:
    place, der = blocks(key, "PRIVATE KEY")[0]
    with suppress(spec.Rejected):
        spec.from_pkcs8(der)
        return place, der
    try:
        # The older forms, of PKCS #1 and SEC 1.
        return place, serialization.load_der_private_key(der, None).private_bytes(
            serialization.Encoding.DER,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
    except (ValueError, TypeError, UnsupportedAlgorithm):
        return place, der


def read_private_key(key: Path) -> bytes:
    place, pkcs8 = _pkcs8(key)
    try:
        return spec.from_pkcs8(pkcs8)
    except spec.Rejected as error:
        raise CannotTell(f"{place}: {error}") from error


def read_identity(certificate: Path, key: Path) -> Identity:
    chain, (place, pkcs8) = read_certificates(certificate), _pkcs8(key)
    try:
        return spec.identity_from_pkcs8(chain, pkcs8)
    except spec.Rejected as error:
        raise CannotTell(f"{place}: {error}") from error
