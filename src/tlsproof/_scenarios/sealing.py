"""Changes inside an outer ClientHello, which is then sealed again so that only they are wrong."""

from collections.abc import Callable

from tlsproof._native import spec
from tlsproof._scenarios.spoil import Rewrite, setting
from tlsproof._scenarios.view import View
from tlsproof._wire.hellos import Edit, Hello, extension, name_of, with_content

NAME, REFERENCES = "encrypted_client_hello", "ech_outer_extensions"
_MESSAGE_HEADER, _TAG = 4, 16
# The version, the random and an empty session id.
_BEFORE_SUITES = 35


def _body(hello: Hello) -> bytes:
    return spec.encode("ClientHello", hello)[_MESSAGE_HEADER:]


def _hello_and_padding(encoded: bytes) -> tuple[Hello, bytes]:
    end = _BEFORE_SUITES
    for width in (2, 1, 2):
        end += width + int.from_bytes(encoded[end : end + width])
    fields = {"msg_type": spec.MESSAGES["ClientHello"], "body": encoded[:end]}
    return spec.decode("ClientHello", spec.encode("Handshake", fields)), encoded[end:]


def _context(run: View, suite: dict[str, int]) -> spec.HpkeContext:
    config = run.logged("client", "ech_config")["value"]
    contents = spec.decode("EchConfigContents", spec.decode("EchConfig", config)["contents"])
    return spec.HpkeContext(
        name_of(spec.HPKE_KEMS, contents["kem_id"]),
        name_of(spec.HPKE_KDFS, suite["kdf_id"]),
        name_of(spec.HPKE_AEADS, suite["aead_id"]),
        run.logged("client", "ech_shared_secret")["value"],
        run.logged("client", "ech_key")["inputs"]["info"],
    )


def in_sealed(edit: Edit) -> Edit:
    """Of the fields of the outer hello's extension. It is not sealed again."""
    return with_content(
        NAME, lambda data: spec.encode("EchOuter", edit(spec.decode("EchOuter", data)))
    )


def in_references(change: Callable[[list[int]], list[int]]) -> Edit:
    def edit(data: bytes) -> bytes:
        types = change(spec.decode("OuterExtensions", data)["types"])
        return spec.encode("OuterExtensions", {"types": types})

    return with_content(REFERENCES, edit)


def resealed(
    inner: Edit = dict,
    outer: Edit = dict,
    padding: Callable[[bytes], bytes] = bytes,
    *,
    is_compressed: bool = True,
    sequence: int | None = None,
) -> Rewrite:
    """`inner` edits the hello as it is encoded, with its references to the outer one."""

    def rewrite(message: bytes, run: View) -> bytes:
        honest = spec.decode("ClientHello", message)
        suite = spec.decode("EchOuter", extension(honest, NAME) or b"")["cipher_suite"]
        hello, zeros = _hello_and_padding(run.logged("client", "EncodedClientHelloInner")["value"])
        if not is_compressed:
            whole = spec.decode("ClientHello", run.logged("client", "ClientHelloInner")["value"])
            hello = whole | {"legacy_session_id": b""}
        encoded = _body(inner(hello)) + padding(zeros)
        envelope = outer(honest)
        fields = spec.decode("EchOuter", extension(envelope, NAME) or b"")

        def holding(payload: bytes) -> Hello:
            return setting(NAME, spec.encode("EchOuter", fields | {"payload": payload}))(envelope)

        earlier = sum(entry["name"] == "ech_payload" for entry in run.log("client")) - 1
        aad = _body(holding(bytes(len(encoded) + _TAG)))
        payload = _context(run, suite).seal(earlier if sequence is None else sequence, aad, encoded)
        return spec.encode("ClientHello", holding(payload))

    return Rewrite(rewrite)
