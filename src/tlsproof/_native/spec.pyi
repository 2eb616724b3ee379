"""The executable specification. docs/specification.md is its manual.

Values are plain: a structure is a dict, and a member of a closed set is its name. An unknown name
or key raises a ValueError that lists the known ones. The TypedDicts exist in this stub alone, so
import them under `typing.TYPE_CHECKING`.

`hash` is "SHA-256", "SHA-384" or "SHA-512". `params` is "ML-KEM-512", "ML-KEM-768" or
"ML-KEM-1024". `protocol` is "tls13", "optls", "optls-draft09", "semistatic-mixed",
"semistatic-unmixed", "kemtls", "authkem", "hybrid-hash" or "hybrid-chain". A role is "client" or
"server".
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

class Rejected(ValueError):
    """The specification refuses this input."""

    alert: int

class Aborted(Rejected):
    """The connection has ended with an alert. `Endpoint.failure` has the details."""

# Code points by name.
ALERTS: dict[str, int]
CONTENT_TYPES: dict[str, int]
EXTENSIONS: dict[str, int]
GROUPS: dict[str, int]
SCHEMES: dict[str, int]
SUITES: dict[str, int]
HPKE_KEMS: dict[str, int]
HPKE_KDFS: dict[str, int]
HPKE_AEADS: dict[str, int]
COMPRESSIONS: dict[str, int]
QUIC_ERRORS: dict[str, int]
MESSAGES: dict[str, int]

STRUCTURES: list[str]
DEFAULT_NOW_MS: int

# Connections

class Identity(TypedDict):
    chain: list[bytes]
    scheme: str
    private_key: bytes
    credential: bytes | None
    signed_share: bytes | None

class Psk(TypedDict, total=False):
    kind: Literal["external", "imported", "resumption"]
    identity: bytes
    secret: bytes
    suite: str
    max_early_data: int
    alpn: bytes | None
    server_name: str | None
    peer_chain: list[bytes]
    issued_ms: int
    lifetime: int
    age_add: int
    transport_parameters: bytes

class EchKey(TypedDict):
    config: bytes
    private_key: bytes

class Relabel(TypedDict):
    label: str
    text: str

class Recode(TypedDict):
    registry: Literal["version", "message", "extension", "scheme", "group"]
    ours: int
    theirs: int

class Dialect(TypedDict, total=False):
    """Where another implementation's labels and code points differ from ours."""

    prefix: str | None
    labels: list[Relabel]
    codes: list[Recode]

class Config(TypedDict, total=False):
    """spec/hacspec/src/config.rs explains each field, and gives its default."""

    protocol: str
    suites: list[str]
    groups: list[str]
    schemes: list[str]
    identities: list[Identity]
    anchors: list[bytes]
    trust_any_certificate: bool
    accept_delegated_credentials: bool
    psks: list[Psk]
    psk_modes: list[Literal["psk_ke", "psk_dhe_ke"]]
    early_data: bool
    alpn: list[bytes]
    now_ms: int
    record_size: int
    record_padding: int
    join_messages: bool
    server_name: str | None
    key_shares: list[str] | None
    compatibility_mode: bool
    post_handshake_auth: bool
    stored_server_chain: list[bytes]
    wait_for_server_finished: bool
    client_auth: Literal["off", "optional", "required"]
    prefer_best_group: bool
    cookie: bool
    max_early_data: int
    ticket_lifetime: int
    single_use_tickets: bool
    # These are left out of a result while they have their defaults.
    dialect: Dialect
    offer_pkcs1_for_certificates: bool
    certificate_compression: list[str]
    cert_with_psk: Literal["off", "optional", "required"]
    extended_key_update: bool
    ech_configs: bytes | None
    ech_is_retry: bool
    ech_grease: bool
    ech_keys: list[EchKey]
    hide_stored_key: bool
    quic: bool
    quic_retry: bool
    transport_parameters: bytes

class Entry(TypedDict):
    """One value in a log. `operation` made it from `inputs`, if it is not empty."""

    kind: Literal[
        "randomness",
        "private_key",
        "public",
        "secret",
        "key",
        "transcript_hash",
        "authenticator",
        "message",
        "inner",
        "record",
        "operation",
    ]
    name: str
    value: bytes
    operation: str
    inputs: dict[str, bytes]
    standing: Literal["computed", "confirmed", "contradicted", "assumed", "unknown"]
    recorded: bytes | None

class Negotiated(TypedDict):
    suite: str | None
    group: str | None
    retried: bool
    psk: Psk | None
    stored_key: bool
    early_data: bool
    alpn: bytes | None
    server_name: str | None
    peer_chain: list[bytes]
    peer_scheme: str | None
    post_handshake_auth: bool
    cert_with_psk: bool
    extended_key_update: bool
    ech: Literal["accepted", "rejected"] | None
    ech_retry_configs: bytes | None
    peer_transport_parameters: bytes | None

class Failure(TypedDict):
    alert: int
    name: str
    reason: str
    by_peer: bool
    quic_error: NotRequired[int]
    """Under QUIC, the code of the CONNECTION_CLOSE. If it is no alert, ignore `alert`."""

class Endpoint:
    """One end of one connection. A call whose time has not come raises Rejected, harmlessly."""

    def __init__(
        self, role: str, config: Config, seed: bytes, script: Sequence[tuple[str, bytes]] = ()
    ) -> None:
        """Each value in the script takes the place of the next log entry with its name.

        One named `forged.MESSAGE` holds any bytes, or none. They enter the wire and the transcript
        in the place of that message, and the endpoint goes on as though they were it.
        """

    def receive(self, data: bytes) -> None:
        """Takes the peer's bytes, cut anywhere. After Aborted, the output holds any alert.

        Under QUIC these bytes and the output are datagrams, each behind its length in two bytes.
        """

    def receive_message(self, message: bytes) -> None:
        """Takes one decrypted handshake message, past the record layer."""

    def send(self, data: bytes) -> None: ...
    def update_keys(self, request_update: bool) -> None: ...
    def start_extended_update(self) -> None: ...
    def issue_ticket(self) -> None: ...
    def request_certificate(self) -> None: ...
    def close(self) -> None: ...
    def export(self, label: str, context: bytes, length: int) -> bytes: ...
    def export_early(self, label: str, context: bytes, length: int) -> bytes: ...
    def export_generation(self, generation: int, label: str, context: bytes, length: int) -> bytes:
        """The exporter of extended key update. Even its generation 0 differs from `export`."""

    def take_output(self) -> bytes: ...
    def take_data(self) -> bytes: ...
    def take_early_data(self) -> bytes: ...
    def next_config(self) -> Config:
        """The configuration with this connection's tickets added, and a spent one gone.

        After a rejection of ECH it has the server's configurations, or none if none can be used.
        """

    def log(self, start: int = 0) -> list[Entry]: ...
    def copy(self) -> Endpoint: ...
    @property
    def config(self) -> Config: ...
    @property
    def generation(self) -> int | None:
        """How many extended key updates it has derived, if it is connected and has them."""

    @property
    def can_send(self) -> bool: ...
    @property
    def connected(self) -> bool: ...
    @property
    def peer_has_closed(self) -> bool: ...
    @property
    def failure(self) -> Failure | None: ...
    @property
    def negotiated(self) -> Negotiated: ...
    @property
    def transcript(self) -> bytes: ...

class Mode(TypedDict):
    name: str
    summary: str
    protocol: str
    group: str
    scheme: str

class Scenario(TypedDict):
    client: Config
    server: Config
    actions: list[
        Literal[
            "issue_ticket",
            "request_certificate",
            "update_keys",
            "client_extended_update",
            "server_extended_update",
            "crossing_extended_updates",
        ]
    ]

class Flight(TypedDict):
    sender: str
    bytes: bytes

class Run(TypedDict):
    client: Endpoint
    server: Endpoint
    flights: list[Flight]

class Followed(TypedDict):
    log: list[Entry]
    fault: Failure | None
    complete: bool
    negotiated: Negotiated
    unused: list[str]

def modes() -> list[Mode]: ...
def scenario(mode: str, seed: bytes) -> Scenario:
    """A mode's two configurations, with certificates, keys and tickets made from the seed."""

def run(what: str | Scenario, seed: bytes) -> Run:
    """A whole connection: each end sends data as early as it may, then the actions, then close.

    A failed handshake raises nothing: see each endpoint's `failure`.
    """

def follow(
    messages: Sequence[tuple[str, bytes]],
    known: Sequence[tuple[str, bytes]],
    config: Config | None = None,
) -> Followed:
    """Checks a recording, as (sender, decrypted message), as far as the known values allow.

    It is right if `fault` is None and no entry's standing is "contradicted". `known` uses the
    log's names. Of `config`, only protocol, dialect, psks, stored_server_chain, ech_configs,
    ech_keys, quic, now_ms and anchors count.
    """

# Identities. The same seed gives the same bytes.

def authority(
    seed: bytes, name: str, scheme: str, *, issuer: Identity | None = None, now_ms: int = ...
) -> Identity:
    """A root, whose `chain` serves as `anchors`, or with an issuer an intermediate."""

def issue(
    seed: bytes,
    name: str,
    scheme: str,
    issuer: Identity,
    *,
    may_delegate: bool = False,
    now_ms: int = ...,
) -> Identity: ...
def certify(
    seed: bytes,
    name: str,
    scheme: str,
    issuer: Identity | None,
    *,
    usages: Sequence[str] = (),
    now_ms: int = ...,
    key_identifiers: bool = False,
    dns_names: Sequence[str] = (),
    addresses: Sequence[bytes] = (),
) -> Identity:
    """Any certificate, valid from a day before `now_ms` for a year. With no issuer it signs itself.

    A usage is "digital_signature", "key_agreement", "key_encipherment" or "certificate_signing"
    (by default, what the scheme needs), or "delegation", "server" or "client".
    """

def sign_again(certificate: bytes, issuer: Identity) -> bytes:
    """An edited certificate, with its issuer's signature made right."""

def delegate(
    seed: bytes, identity: Identity, holder: str, scheme: str, expiry_ms: int
) -> Identity: ...
def identity_from_pkcs8(chain: Sequence[bytes], pkcs8: bytes) -> Identity: ...
def from_pkcs8(pkcs8: bytes) -> bytes: ...
def to_pkcs8(scheme: str, private_key: bytes) -> bytes: ...
def public_key(scheme: str, private_key: bytes) -> bytes: ...
def sign(scheme: str, private_key: bytes, message: bytes, seed: bytes = b"") -> bytes: ...
def verify(scheme: str, public_key: bytes, message: bytes, signature: bytes) -> bool: ...
def signed_content(context: str, content: bytes) -> bytes:
    """64 spaces, the context, a zero byte and the content."""

def import_psk(psk: Psk, client: bytes, server: bytes) -> Psk:
    """RFC 9258, with both ends' names as the context."""

def ech_key(
    seed: bytes, public_name: str, kem: str = "DHKEM-X25519", config_id: int = 1
) -> EchKey: ...
def ech_config_list(keys: Sequence[EchKey]) -> bytes:
    """What a client's `ech_configs` takes."""

# The wire

def encode(structure: str, fields: Mapping[str, Any]) -> bytes:
    """`structure` is one of STRUCTURES, as in spec/hacspec/src/wire. A message has its header."""

def decode(structure: str, data: bytes) -> dict[str, Any]: ...
def message_name(sender: str, message: bytes) -> str:
    """What the log calls this message."""

def seal_record(
    suite: str,
    secret: bytes,
    sequence: int,
    inner: bytes,
    protocol: str = "tls13",
    dialect: Dialect | None = None,
) -> bytes:
    """A whole record from a traffic secret. `inner` is the content, its type and any zeros."""

def open_record(
    suite: str, secret: bytes, sequence: int, record: bytes, protocol: str = "tls13"
) -> tuple[int, bytes]:
    """(content type, content)."""

class RecordReader:
    """One direction of a recorded connection, through the specification's record layer."""

    def __init__(self, protocol: str, dialect: Dialect | None = None) -> None: ...
    def with_keys(self, suite: str, secret: bytes) -> RecordReader:
        """A copy that goes on under this traffic secret, from its first record."""

    def read(self, record: bytes) -> tuple[int, list[bytes]]:
        """The content type, and the content or else the handshake messages that are now whole.

        A record that does not decrypt changes nothing.
        """

    @property
    def is_within_message(self) -> bool: ...

def off_wire(message: bytes, dialect: Dialect) -> bytes:
    """A dialect's message, in our code points."""

# QUIC

class Packet(TypedDict):
    level: Literal["initial", "0-rtt", "handshake", "retry", "1-rtt"]
    destination: bytes
    source: bytes
    token: bytes
    bytes: bytes

class Parameter(TypedDict):
    id: int
    value: bytes

def quic_initial_schedule(connection_id: bytes) -> list[Entry]: ...
def quic_protect(
    suite: str, secret: bytes, header: bytes, number: int, payload: bytes, updates: int = 0
) -> bytes:
    """A whole packet, after so many key updates. The header ends with the number's last bytes."""

def quic_unprotect(
    suite: str, secret: bytes, packet: bytes, id_length: int, expected: int, updates: int = 0
) -> tuple[bytes, int, bytes]:
    """(header, number, payload). `expected` is one above the largest number so far."""

def quic_packets(datagram: bytes, id_length: int) -> list[Packet]:
    """Up to the first that is malformed or not of version 1. `id_length` is a short header's."""

def quic_with_retry_tag(original_id: bytes, untagged: bytes) -> bytes: ...
def quic_is_retry_for(original_id: bytes, packet: bytes) -> bool: ...
def quic_varint(number: int) -> bytes: ...
def encode_transport_parameters(parameters: Sequence[Parameter]) -> bytes: ...
def decode_transport_parameters(data: bytes) -> list[Parameter]: ...

class PacketReader:
    """One direction of a recorded QUIC connection. It follows key updates by itself."""

    def __init__(self, sender: str) -> None: ...
    def add_keys(self, level: str, suite: str, secret: bytes) -> None: ...
    def read(self, packet: bytes, id_length: int) -> tuple[list[bytes], int | None] | None:
        """The handshake messages that are now whole, and the code of any CONNECTION_CLOSE.

        A packet that no key opens gives None, and changes nothing.
        """

    @property
    def is_within_message(self) -> bool: ...

# Key schedules

def tls12_prf(hash: str, secret: bytes, label: str, seed: bytes, length: int) -> bytes: ...
def tls12_hybrid_schedule(
    ecdh_secret: bytes,
    kem_secret: bytes,
    client_random: bytes,
    server_random: bytes,
    client_key_exchange: bytes,
) -> list[Entry]:
    """`premaster_secret`, and then `master_secret`."""

def labels(protocol: str) -> dict[str, str]:
    """Each label's text, by what it is for."""

def hkdf_expand_label(
    hash: str, secret: bytes, label: str, context: bytes, length: int, protocol: str = "tls13"
) -> bytes:
    """`label` comes without its prefix, which is "tls13 " or under OPTLS "optls "."""

def hkdf_expand_label_09(
    hash: str, secret: bytes, label: str, context: bytes, length: int
) -> bytes: ...
def derive_secret(
    hash: str, secret: bytes, label: str, messages: bytes, protocol: str = "tls13"
) -> bytes: ...
def export(hash: str, secret: bytes, label: str, context: bytes, length: int) -> bytes:
    """TLS-Exporter, from an exporter secret."""

def tls13_schedule(
    hash: str, psk: bytes | None, shared: bytes | None, parts: Sequence[bytes]
) -> list[Entry]:
    """The four parts end with ClientHello, ServerHello, and the server's and client's Finished."""

# Groups, KEMs and HPKE

def client_share(group: str, private: bytes) -> bytes: ...
def server_share(group: str, client_share: bytes, private: bytes) -> tuple[bytes, bytes]:
    """(server share, shared secret)."""

def client_secret(group: str, private: bytes, server_share: bytes) -> bytes: ...
def kem_derive_private(kem: str, ikm: bytes) -> bytes: ...
def kem_public_key(kem: str, private: bytes) -> bytes: ...
def kem_encapsulate(kem: str, public: bytes, randomness: bytes) -> tuple[bytes, bytes]:
    """(ciphertext, shared secret)."""

def kem_decapsulate(kem: str, private: bytes, ciphertext: bytes) -> bytes: ...

class HpkeContext:
    """The base mode's key schedule, from the KEM's shared secret."""

    def __init__(
        self, kem: str, kdf: str, aead: str, shared_secret: bytes, info: bytes
    ) -> None: ...
    @property
    def key(self) -> bytes: ...
    @property
    def base_nonce(self) -> bytes: ...
    @property
    def exporter_secret(self) -> bytes: ...
    def seal(self, sequence: int, aad: bytes, plaintext: bytes) -> bytes: ...
    def open(self, sequence: int, aad: bytes, ciphertext: bytes) -> bytes: ...
    def export(self, context: bytes, length: int) -> bytes: ...

# Primitives

def hash(hash: str, message: bytes) -> bytes: ...
def sha3_256(message: bytes) -> bytes: ...
def sha3_512(message: bytes) -> bytes: ...
def shake128(message: bytes, length: int) -> bytes: ...
def shake256(message: bytes, length: int) -> bytes: ...
def hmac(hash: str, key: bytes, message: bytes) -> bytes: ...
def hkdf_extract(hash: str, salt: bytes, ikm: bytes) -> bytes: ...
def hkdf_expand(hash: str, prk: bytes, info: bytes, length: int) -> bytes: ...
def x25519(scalar: bytes, u: bytes) -> bytes:
    """The bare function of RFC 7748: an all-zero result is returned."""

def mlkem_keygen(params: str, seed: bytes) -> tuple[bytes, bytes]:
    """(ek, dk) from the 64 bytes d ‖ z."""

def mlkem_check_ek(params: str, ek: bytes) -> None: ...
def mlkem_check_dk(params: str, dk: bytes) -> None: ...
def mlkem_encaps(params: str, ek: bytes, m: bytes) -> tuple[bytes, bytes]:
    """(ciphertext, shared secret), after the key check."""

def mlkem_decaps(params: str, dk: bytes, ct: bytes) -> bytes:
    """The shared secret, after the key check. `dk` is the expanded key."""

def x25519mlkem768_client_share(seed: bytes, scalar: bytes) -> bytes: ...
def x25519mlkem768_server_share(
    client_share: bytes, m: bytes, scalar: bytes
) -> tuple[bytes, bytes]:
    """(server share, shared secret)."""

def x25519mlkem768_client_secret(seed: bytes, scalar: bytes, server_share: bytes) -> bytes: ...

# The steps inside ML-KEM (FIPS 203, section 4). A polynomial is a list of 256 numbers.

def mlkem_encode(d: int, vector: Sequence[list[int]]) -> bytes: ...
def mlkem_decode(d: int, data: bytes) -> list[list[int]]: ...
def mlkem_compress(d: int, f: list[int]) -> list[int]: ...
def mlkem_decompress(d: int, f: list[int]) -> list[int]: ...
def mlkem_ntt(f: list[int]) -> list[int]: ...
def mlkem_inverse_ntt(f: list[int]) -> list[int]: ...
def mlkem_add(f: list[int], g: list[int]) -> list[int]: ...
def mlkem_subtract(f: list[int], g: list[int]) -> list[int]: ...
def mlkem_dot(u: Sequence[list[int]], v: Sequence[list[int]]) -> list[int]:
    """The sum of the products, in the NTT domain."""

def mlkem_sample_ntt(rho: bytes, j: int, i: int) -> list[int]:
    """The matrix's entry in row i and column j."""

def mlkem_sample_noise(eta: int, seed: bytes, n: int) -> list[int]: ...
