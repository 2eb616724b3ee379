"""ECH configurations and keys in files."""

from __future__ import annotations

import base64
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tlsproof._native import spec
from tlsproof._wire import pem
from tlsproof.errors import CannotTell
from tlsproof.files import read_bytes, read_text

if TYPE_CHECKING:
    from tlsproof._native.spec import EchKey

_LABEL = "ECHCONFIG"


def _is_a_list(content: bytes) -> bool:
    with suppress(spec.Rejected):
        return bool(spec.decode("EchConfigList", content))
    return False


def read_configs(path: Path) -> bytes:
    """An ECHConfigList: as it is, in base64 as DNS tools show it, or in PEM."""
    if _is_a_list(content := read_bytes(path, pem.SIZE_LIMIT)):
        return content
    with suppress(ValueError):
        text = read_text(path, pem.SIZE_LIMIT)
        if "-----BEGIN" in text:
            content = pem.blocks(path, _LABEL)[0][1]
        else:
            content = base64.b64decode("".join(text.split()).strip('"'), validate=True)
    if not _is_a_list(content):
        raise CannotTell(f"{path}: no ECHConfigList, in binary, base64 or PEM")
    return content


def read_keys(path: Path) -> list[EchKey]:
    """From PEM with a private key and an ECHCONFIG block, as `openssl ech` writes it."""
    private, keys = pem.read_private_key(path), []
    for config in spec.decode("EchConfigList", read_configs(path))["configs"]:
        key: EchKey = {"config": spec.encode("EchConfig", config), "private_key": private}
        with suppress(spec.Rejected):
            spec.Endpoint("server", {"ech_keys": [key]}, b"")
            keys.append(key)
    if not keys:
        raise CannotTell(f"{path}: the private key is that of no ECH configuration in it")
    return keys


def key_file(key: EchKey) -> str:
    """For a key of DHKEM with X25519."""
    private = pem.to_pem("PRIVATE KEY", [spec.to_pkcs8("X25519", key["private_key"])])
    return private + pem.to_pem(_LABEL, [spec.ech_config_list([key])])


def public_name(config: bytes) -> str:
    contents = spec.decode("EchConfigContents", spec.decode("EchConfig", config)["contents"])
    return str(contents["public_name"].decode(errors="replace"))
