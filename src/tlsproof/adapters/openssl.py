"""OpenSSL, through the `cryptography` package.

That package cannot pass the randomness of an encapsulation, so no operation that needs it is
listed. It has no TLS code either: joining the hybrid's halves and the HKDF label is done here.
"""

import importlib
from typing import Any

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.backends.openssl import backend
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

from tlsproof.adapters.serve import Handlers, Unsupported
from tlsproof.operations import Fields

NAME = backend.openssl_version_text()
_HASHES = {"SHA-256": hashes.SHA256(), "SHA-384": hashes.SHA384()}
_X25519_BYTES = 32


def _x25519_key(request: Fields) -> X25519PrivateKey:
    return X25519PrivateKey.from_private_bytes(bytes.fromhex(request["scalar"]))


def _mlkem_key(params: str, seed: str) -> Any:
    try:
        mlkem = importlib.import_module("cryptography.hazmat.primitives.asymmetric.mlkem")
        key_class = getattr(mlkem, f"{params.replace('-', '')}PrivateKey")
        return key_class.from_seed_bytes(bytes.fromhex(seed))
    except (ImportError, AttributeError, UnsupportedAlgorithm) as error:
        raise Unsupported from error


def _x25519(request: Fields) -> Fields:
    peer = X25519PublicKey.from_public_bytes(bytes.fromhex(request["u"]))
    return {"shared": _x25519_key(request).exchange(peer).hex()}


def _keygen(request: Fields) -> Fields:
    key = _mlkem_key(request["params"], request["seed"])
    return {"ek": key.public_key().public_bytes_raw().hex()}


def _decaps(request: Fields) -> Fields:
    key = _mlkem_key(request["params"], request["seed"])
    return {"shared": key.decapsulate(bytes.fromhex(request["ct"])).hex()}


def _client_share(request: Fields) -> Fields:
    ek = _keygen({**request, "params": "ML-KEM-768"})["ek"]
    return {"share": ek + _x25519_key(request).public_key().public_bytes_raw().hex()}


def _client_secret(request: Fields) -> Fields:
    share = bytes.fromhex(request["server_share"])
    ct, u = share[:-_X25519_BYTES].hex(), share[-_X25519_BYTES:].hex()
    halves = _decaps({**request, "params": "ML-KEM-768", "ct": ct}), _x25519({**request, "u": u})
    return {"shared": "".join(half["shared"] for half in halves)}


def _expand_label(request: Fields) -> Fields:
    if request["hash"] not in _HASHES:
        raise Unsupported
    length = request["length"]
    parts = f"tls13 {request['label']}".encode(), bytes.fromhex(request["context"])
    info = int.to_bytes(length, 2) + b"".join(bytes([len(part)]) + part for part in parts)
    expand = HKDFExpand(_HASHES[request["hash"]], length, info)
    return {"out": expand.derive(bytes.fromhex(request["secret"])).hex()}


def handlers() -> Handlers:
    classical = {"x25519": _x25519, "hkdf_expand_label": _expand_label}
    try:
        _mlkem_key("ML-KEM-768", "00" * 64)
    except Unsupported:
        return classical
    return classical | {
        "mlkem.keygen": _keygen,
        "mlkem.decaps": _decaps,
        "x25519mlkem768.client_share": _client_share,
        "x25519mlkem768.client_secret": _client_secret,
    }
