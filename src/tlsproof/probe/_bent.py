"""Where a departure is only a note, unless the probe is strict."""

from fnmatch import fnmatchcase

ACCEPTED, REFUSED = "accepted", "refused"

_NO_DUTY = {
    # These rules bind the sender, and nothing tells the receiver to look. Section 5 lets a
    # stateless server take an early change_cipher_spec for one that follows a retry.
    ACCEPTED: """
        invalid.retry.ClientHello.other-suite invalid.cookie.ClientHello.*
        invalid.ServerHello.interrupted invalid.*Data.within-message invalid.*.half-alert
        invalid.ClientHello.early-ccs
    """,
    # A peer may choose which certificates it has, and how long a chain it reads.
    REFUSED: "legal.ClientHello.authorities legal.*Certificate.long",
}

# OpenSSL, Go or rustls does each of these.
_WIDESPREAD = {
    ACCEPTED: """
        strict.no-key-share invalid.psk-dhe.ClientHello.no-key-share
        invalid.psk-dhe.ClientHello.no-modes invalid.ClientHello.ssl3
        invalid.ClientHello.long-session-id invalid.ClientHello.overflow strict.session-id
        strict.unsolicited-extension invalid.*.unknown-extension invalid.*Certificate.unsolicited
        invalid.*.misplaced invalid.*.psk-modes
        invalid.retry.HelloRetryRequest.no-versions invalid.retry.HelloRetryRequest.empty-cookie
        invalid.mutual.CertificateRequest.context invalid.mutual.CertificateRequest.no-schemes
        invalid.*Certificate.key-usage
        invalid.*.protected-ccs invalid.EncryptedExtensions.ccs invalid.ClientData.ccs
        invalid.ticket.NewSessionTicket.ccs
        invalid.*Data.long-padding invalid.*Data.empty-handshake invalid.EncryptedExtensions.empty
    """,
    "decode_error": """
        strict.psk-not-last invalid.ClientHello.only-compression invalid.*KeyUpdate.request
        invalid.*.wrong-ccs invalid.*.long-ccs invalid.ServerHello.ccs invalid.*.type
        invalid.*.empty-alert invalid.*Certificate.unsolicited
        invalid.ticket.NewSessionTicket.request
    """,
    "illegal_parameter": """
        invalid.ClientHello.no-suites invalid.*KeyUpdate.long
        invalid.zero-rtt.EndOfEarlyData.not-empty
        invalid.*.wrong-ccs invalid.*.long-ccs invalid.ServerHello.ccs
    """,
    "handshake_failure": """
        strict.no-signature-algorithms strict.no-key-share invalid.psk-dhe.ClientHello.no-key-share
        invalid.ClientHello.no-groups invalid.ClientHello.no-suites invalid.ClientHello.ssl3
        strict.suite invalid.ServerHello.unknown-suite
    """,
    "protocol_version": """
        strict.bytes-left-over invalid.ClientHello.*-supported-versions
        invalid.ServerHello.version invalid.*.later-version invalid.retry.ServerHello.other-version
    """,
    "decrypt_error": "invalid.EncryptedExtensions.after-hello-request",
    "missing_extension": "invalid.psk-dhe.ServerHello.no-share",
    "no_application_protocol": "invalid.EncryptedExtensions.alpn",
}


def excuse(name: str, outcome: str) -> str | None:
    """The outcome is an alert's name, ACCEPTED for an invalid case or REFUSED for a legal one."""
    for table, why in (
        (_NO_DUTY, "the RFC does not require otherwise"),
        (_WIDESPREAD, "widely used libraries do the same"),
    ):
        if any(fnmatchcase(name, pattern) for pattern in table.get(outcome, "").split()):
            return why
    return None
