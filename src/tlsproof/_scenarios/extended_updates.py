"""Faults of an extended key update, from either end."""

from collections.abc import Callable, Iterator
from typing import Any

from tlsproof._native import spec
from tlsproof._scenarios.extensions import DOCUMENTS, EXTENDED_UPDATE
from tlsproof._scenarios.scenario import Scenario
from tlsproof._scenarios.spoil import (
    ANY,
    DECODE,
    ILLEGAL,
    KEY_UPDATE,
    UNEXPECTED,
    Change,
    Rewrite,
    changing,
    setting,
    shorter,
    zero_tail,
)
from tlsproof._scenarios.view import Unreachable, View
from tlsproof._wire.hellos import Edit, with_fields
from tlsproof._wire.records import ROLES

MODE = "tls13.extended-key-update"
_RULE, _FLAGS_RULE = DOCUMENTS[EXTENDED_UPDATE], "draft-ietf-tls-tlsflags"
_REQUEST, _RESPONSE, _FINISH = range(3)
_SHARE = {"group": spec.GROUPS["X25519"], "key_exchange": spec.client_share("X25519", bytes(32))}
_A_REQUEST = spec.encode("ExtendedKeyUpdate", {"eku_type": _REQUEST, "key_share": [_SHARE]})
_A_FINISH = with_fields(eku_type=_FINISH, key_share=[])


def _in_share(field: str, change: Callable[[Any], Any]) -> Edit:
    return changing("key_share", lambda shares: [changing(field, change)(shares[0])])


def _other_group(code: int) -> int:
    return spec.GROUPS["P-384" if code == spec.GROUPS["P-256"] else "P-256"]


def _zeroed(update: dict[str, Any]) -> dict[str, Any]:
    if update["key_share"][0]["group"] not in map(spec.GROUPS.get, ("X25519", "X25519MLKEM768")):
        raise Unreachable("the group has no X25519 in it")
    return _in_share("key_exchange", zero_tail)(update)


def _mirrored(peer: str) -> Rewrite:
    return Rewrite(lambda _, run: run.logged(peer, f"{peer.title()}KeyUpdateRequest")["value"])


def _twice(message: bytes, seal: Callable[..., bytes]) -> bytes:
    return seal(message) + seal(message, later=1)


_BAD_SHARES: list[tuple[str, str, str, Change]] = [
    ("other-group", "The group is not the handshake's", ILLEGAL, _in_share("group", _other_group)),
    ("short-share", "The share is one byte short", ANY, _in_share("key_exchange", shorter)),
    ("zero-share", "The share gives all zeros", ANY, _zeroed),
    ("no-share", "It has no share", DECODE, with_fields(key_share=[])),
    ("two-shares", "It has two shares", DECODE, changing("key_share", lambda shares: 2 * shares)),
]


def _of(role: str, peer: str) -> Iterator[Scenario]:
    faults: dict[str, list[tuple[str, str, str, Change]]] = {
        "KeyUpdateRequest": [
            *_BAD_SHARES,
            ("subtype", "The subtype is unknown", UNEXPECTED, with_fields(eku_type=3)),
            (
                "response",
                "It is a response to nothing",
                UNEXPECTED,
                with_fields(eku_type=_RESPONSE),
            ),
            ("finish", "It is a finish to nothing", UNEXPECTED, _A_FINISH),
            ("classic", "An ordinary KeyUpdate comes in its place", UNEXPECTED, KEY_UPDATE),
        ],
        "KeyUpdateResponse": [
            *_BAD_SHARES,
            ("finish", "A finish comes in its place", UNEXPECTED, _A_FINISH),
            ("equal-shares", "A request crosses, with the same share", UNEXPECTED, _mirrored(peer)),
        ],
        "KeyUpdateFinish": [
            ("share", "It has a share", DECODE, with_fields(key_share=[_SHARE])),
            ("request", "A request comes in its place", UNEXPECTED, _A_REQUEST),
        ],
        "Finished": [
            ("update-first", "A request comes before it", UNEXPECTED, Rewrite(_after_a_request)),
        ],
    }
    for message, rows in faults.items():
        for name, comment, alerts, change in rows:
            target = f"{role.title()}{message}"
            yield Scenario(MODE, target, name, comment, _RULE, alerts, change, ends_the_vector=True)
    comment, target = "A second request follows at once", f"{role.title()}KeyUpdateRequest"
    yield Scenario(MODE, target, "overlapping", comment, _RULE, UNEXPECTED, make=_twice)
    comment, target = "Data under the new key comes in its place", f"{role.title()}KeyUpdateFinish"
    yield Scenario(MODE, target, "omitted", comment, _RULE, "bad_record_mac", b"")
    comment, target = "A request comes, though none was negotiated", f"{role.title()}KeyUpdate"
    yield Scenario(
        f"{MODE}.declined",
        *(target, "unnegotiated", comment, _RULE, UNEXPECTED, _A_REQUEST),
        ends_the_vector=True,
    )


def _after_a_request(message: bytes, _: View) -> bytes:
    return _A_REQUEST + message


def scenarios() -> Iterator[Scenario]:
    for role, peer in (ROLES, ROLES[::-1]):
        yield from _of(role, peer)
    for target, name, comment, flags in [
        ("ClientHello", "zero-flags", "The flags end with a zero byte", b"\4\0\0\1\0"),
        ("ClientHello", "no-flags", "The list of flags is empty", b"\0"),
        ("EncryptedExtensions", "zero-flags", "The flags end with a zero byte", b"\4\0\0\1\0"),
        ("EncryptedExtensions", "other-flag", "A flag was not offered", b"\3\0\0\3"),
    ]:
        yield Scenario(
            MODE, target, name, comment, _FLAGS_RULE, ILLEGAL, setting("tls_flags", flags)
        )
    comment, more = "It has unknown flags too", setting("tls_flags", b"\5\2\0\3\0\x80")
    yield Scenario(
        MODE, "ClientHello", "more-flags", comment, _FLAGS_RULE, ANY, more, is_legal=True
    )
