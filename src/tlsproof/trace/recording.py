"""A recorded handshake: decrypted messages, and whatever secrets are known."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from tlsproof._captures.keylog import RANDOM_IN_HELLO, Secrets
from tlsproof._json_file import JsonFile
from tlsproof._native import spec
from tlsproof._wire.profiles import PROTOCOLS
from tlsproof.errors import CannotTell
from tlsproof.operations.fields import from_hex

if TYPE_CHECKING:
    from tlsproof._native.spec import Config, Followed

__all__ = ["MOST_MESSAGES", "PROTOCOLS", "Hex", "Recording", "from_json"]

MOST_MESSAGES = 1000


@dataclass
class Recording:
    name: str
    config: Config
    known: dict[str, bytes]
    messages: list[tuple[str, bytes]] = field(default_factory=list)
    records: int = 0
    """How many were decrypted."""
    fault: str | None = None
    """What is wrong below the handshake messages."""
    gap: str | None = None
    """Why the rest could not be read."""
    is_in_key_log: bool = False

    def randoms(self) -> list[bytes]:
        """The hello's and any inner one's. A key log may have the connection under either."""
        hello = self.messages[0][1]
        if "ech_shared_secret" not in self.known and not self.config.get("ech_keys"):
            return [hello[RANDOM_IN_HELLO]]
        log = replace(self, messages=self.messages[:1]).follow()["log"]
        inner = [entry["value"] for entry in log if entry["name"] == "ClientHelloInner"]
        return [own[RANDOM_IN_HELLO] for own in (hello, *inner)]

    def follow(self) -> Followed:
        if len(self.messages) > MOST_MESSAGES:
            raise CannotTell(f"{self.name}: more than the limit of {MOST_MESSAGES} messages")
        known = [(name.partition("#")[0], value) for name, value in self.known.items()]
        try:
            return spec.follow(self.messages, known, self.config)
        except ValueError as error:
            raise CannotTell(f"{self.name}: {error}") from error


def _from_hex(text: Any) -> bytes:
    if not isinstance(text, str):
        raise ValueError("expected hex in a string")
    return from_hex("it", text)


def _as_a_name(text: Any) -> Any:
    return text.strip().lower() if isinstance(text, str) else text


Hex = Annotated[bytes, BeforeValidator(_from_hex)]
_NAME = BeforeValidator(_as_a_name)


class _Message(BaseModel):
    sender: Annotated[Literal["client", "server"], _NAME]
    message: Hex


class _Psk(BaseModel):
    kind: Annotated[Literal["external", "imported", "resumption"], _NAME]
    identity: Hex
    secret: Hex


class _File(BaseModel):
    format: Literal[1]
    protocol: Annotated[str | None, _NAME] = None
    messages: list[_Message]
    known: dict[str, Hex] = {}
    psks: list[_Psk] = []
    stored_server_chain: list[Hex] = []
    ech_configs: Hex | None = None
    now_ms: int | None = Field(None, ge=0, lt=2**63)


def from_json(text: str, path: Path, config: Config, secrets: Secrets | None = None) -> Recording:
    """What the file says takes the place of what `config` does."""
    source = JsonFile(path, text)
    file = source.parse(_File)
    if file.protocol not in (None, *PROTOCOLS):
        raise source.fault(["protocol"], f"the protocol must be one of {', '.join(PROTOCOLS)}")
    settings: Any = file.model_dump(
        exclude={"format", "messages", "known"}, exclude_none=True, exclude_unset=True
    )
    for number, sent in enumerate(file.messages):
        try:
            spec.decode("Handshake", sent.message)
        except ValueError as error:
            cause = f"messages.{number}: not one handshake message with its header: {error}"
            raise source.fault(["messages", number, "message"], cause) from error
    messages: list[tuple[str, bytes]] = [(sent.sender, sent.message) for sent in file.messages]
    logged = secrets.get(messages[0][1][RANDOM_IN_HELLO], {}) if secrets and messages else {}
    recording = Recording(str(path), config | settings, logged | file.known, messages)
    for inner in recording.randoms()[1:] if secrets and messages else ():
        logged = (secrets or {}).get(inner, {}) | logged
    for name, secret in logged.items():
        if file.known.get(name, secret) != secret:
            raise source.fault(["known", name], f"the key log has another {name}")
    return replace(recording, known=logged | file.known, is_in_key_log=bool(logged))
