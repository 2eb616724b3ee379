"""Key logs in the SSLKEYLOGFILE format."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from tlsproof.errors import CannotTell

Secrets = dict[bytes, dict[str, bytes]]
"""By client random, then by the name that the specification's log uses."""

LABELS = {
    "CLIENT_EARLY_TRAFFIC_SECRET": "client_early_traffic_secret",
    "EARLY_EXPORTER_SECRET": "early_exporter_secret",
    "CLIENT_HANDSHAKE_TRAFFIC_SECRET": "client_handshake_traffic_secret",
    "SERVER_HANDSHAKE_TRAFFIC_SECRET": "server_handshake_traffic_secret",
    "CLIENT_TRAFFIC_SECRET_0": "client_application_traffic_secret",
    "SERVER_TRAFFIC_SECRET_0": "server_application_traffic_secret",
    "EXPORTER_SECRET": "exporter_secret",
    # Ours, for the stages that KEMTLS and AuthKEM add.
    "CLIENT_EARLY_HANDSHAKE_TRAFFIC_SECRET": "client_early_handshake_traffic_secret",
    "CLIENT_AUTH_HANDSHAKE_TRAFFIC_SECRET": "client_authenticated_handshake_traffic_secret",
    "SERVER_AUTH_HANDSHAKE_TRAFFIC_SECRET": "server_authenticated_handshake_traffic_secret",
}
# Read, and not written: those of the KEMTLS reference code.
_OTHER_LABELS = {name.upper(): name for name in LABELS.values() if "_authenticated_" in name}
# RFC 9850: these stand under the outer hello's random, and the rest under the answered hello's.
_ECH_LABELS = {"ECH_SECRET": "ech_shared_secret", "ECH_CONFIG": "ech_config"}
_NAMES = LABELS | _OTHER_LABELS | _ECH_LABELS
_GENERATIONS = {
    "CLIENT_TRAFFIC_SECRET": "client_generation{}_traffic_secret",
    "SERVER_TRAFFIC_SECRET": "server_generation{}_traffic_secret",
    "EXPORTER_SECRET": "generation{}_exporter_secret",
}
_NUMBERED = re.compile(r"(\w+)_([1-9]\d{0,5})", re.ASCII)
# A client may log these once for each of its hellos.
_FOR_EACH_HELLO = ("client_early_traffic_secret", "early_exporter_secret")
_MOST_STRAY = 5
_RANDOM_BYTES = 32
# A hash's length or, in draft 09, that of a key and its IV.
_SECRET_BYTES = (32, 48, 28, 44)
RANDOM_IN_HELLO = slice(6, 6 + _RANDOM_BYTES)


def _name_for(label: str) -> str | None:
    numbered = _NUMBERED.fullmatch(label)
    if numbered and numbered[1] in _GENERATIONS:
        return _GENERATIONS[numbered[1]].format(numbered[2])
    return _NAMES.get(label)


def write(values: Mapping[str, bytes]) -> str:
    """From the first value of each name in a log."""
    outer = random = values["client_random"]
    if "ClientHelloInner" in values:
        outer = random = values["ClientHello"][RANDOM_IN_HELLO]
        signal = values.get("ech_confirmation")
        if signal and values.get("ServerHello", b"")[RANDOM_IN_HELLO].endswith(signal):
            random = values["ClientHelloInner"][RANDOM_IN_HELLO]
    labels, number = dict(LABELS), 1
    while _GENERATIONS["EXPORTER_SECRET"].format(number) in values:
        labels |= {f"{label}_{number}": name.format(number) for label, name in _GENERATIONS.items()}
        number += 1
    return "".join(
        f"{label} {(outer if label in _ECH_LABELS else random).hex()} {values[name].hex()}\n"
        for label, name in (_ECH_LABELS | labels).items()
        if name in values
    )


def _is_whole(config: bytes) -> bool:
    return len(config) == 4 + int.from_bytes(config[2:4])


def is_key_log(text: str) -> bool:
    return any(line.partition(" ")[0].upper() in _NAMES for line in text.splitlines())


@dataclass
class KeyLog:
    """A bad line spoils only the connection that it is about."""

    secrets: Secrets = field(default_factory=dict)
    spoiled: dict[bytes, str] = field(default_factory=dict)
    """By client random, what is wrong."""
    stray: list[str] = field(default_factory=list)
    """What is wrong with the first few lines that name no connection."""

    def read(self, lines: Iterable[str], where: str) -> None:
        """The lines have their ends. Those with other labels, as of TLS 1.2, are passed over."""
        for number, line in enumerate(lines, start=1):
            words = line.lstrip("\ufeff").partition("#")[0].split()
            random = b""
            with suppress(ValueError, IndexError):
                random = bytes.fromhex(words[1])
            is_half_written = not line.endswith("\n")
            if not (fault := words and self._add(words, is_half_written)) or is_half_written:
                continue
            if len(random) == _RANDOM_BYTES:
                self.spoiled.setdefault(random, f"{where}: line {number}: {fault}")
            elif len(self.stray) < _MOST_STRAY:
                self.stray.append(f"{where}: line {number}: {fault}")

    def _add(self, words: list[str], may_be_cut: bool) -> str | None:
        if len(words) != 3:
            return "expected a label, a client random and a secret"
        if not (name := _name_for(words[0].upper())):
            return None
        try:
            random, secret = bytes.fromhex(words[1]), bytes.fromhex(words[2])
        except ValueError:
            return "the client random or the secret is not hex"
        if len(random) != _RANDOM_BYTES:
            return f"the client random has {len(random)} bytes, not 32"
        if len(secret) not in _SECRET_BYTES and name not in _ECH_LABELS.values():
            return f"the secret has {len(secret)} bytes, which fits no suite"
        known = self.secrets.setdefault(random, {})
        # The start of a long secret may look like a whole short one.
        is_other_length = known and len(secret) not in map(len, known.values())
        if may_be_cut and is_other_length and not (name == "ech_config" and _is_whole(secret)):
            return None
        if known.setdefault(name, secret) != secret and name not in _FOR_EACH_HELLO:
            return f"another {words[0]} was given for this client random"
        return None


def read(text: str, where: str, secrets: Secrets) -> None:
    """Adds to `secrets`, and refuses any bad line."""
    log = KeyLog(secrets)
    log.read((f"{line}\n" for line in text.splitlines()), where)
    if faults := [*log.stray, *log.spoiled.values()]:
        raise CannotTell(faults[0])
