//! The modes, each as a change to its protocol's plainest handshake.

use super::Feature::{self, *};
use super::Mode;
use crate::group::Group;
use crate::protocol::Protocol;
use crate::psk::PskMode::{Alone, WithDhe};
use crate::run::Action::{ClientUpdate, IssueTicket, ServerUpdate, UpdateKeys};
use crate::scheme::Scheme;
use crate::suite::Suite::{Aes256Gcm, ChaCha20Poly1305};

const TLS: Mode = plain(Protocol::Tls13, Scheme::Ed25519);
const OPTLS: Mode = plain(Protocol::Optls, Scheme::StaticX25519);
const DRAFT09: Mode = plain(Protocol::OptlsDraft09, Scheme::StaticX25519);
const MIXED: Mode = plain(Protocol::SemiStaticMixed, Scheme::StaticX25519);
const UNMIXED: Mode = plain(Protocol::SemiStaticUnmixed, Scheme::StaticX25519);
const KEMTLS: Mode = plain(Protocol::Kemtls, Scheme::MlKem768).group(Group::MlKem768);
const AUTHKEM: Mode = plain(Protocol::AuthKem, Scheme::DhKemX25519);

pub const MODES: &[Mode] = &[
    TLS.named("tls13.server-auth", "TLS 1.3 with a server certificate"),
    TLS.named("tls13.mutual", "TLS 1.3 with both certificates")
        .with(&[ClientKey, AskInHandshake]),
    TLS.named("tls13.retry", "A HelloRetryRequest for another group")
        .with(&[WrongShare(Group::P256)]),
    TLS.named(
        "tls13.retry-cookie",
        "A HelloRetryRequest for another group, with a cookie",
    )
    .with(&[WrongShare(Group::P256), Cookie]),
    TLS.named("tls13.cookie", "A HelloRetryRequest with only a cookie")
        .with(&[Cookie]),
    TLS.group(Group::MlKem768)
        .named("tls13.kem", "An ML-KEM key share"),
    TLS.group(Group::X25519MlKem768)
        .named("tls13.hybrid", "A hybrid key share"),
    plain(Protocol::HybridHash, Scheme::Ed25519)
        .group(Group::X25519MlKem768)
        .named(
            "tls13.hybrid-hash",
            "A hybrid key share whose secrets are hashed together",
        ),
    plain(Protocol::HybridChain, Scheme::Ed25519)
        .group(Group::X25519MlKem768)
        .named(
            "tls13.hybrid-chain",
            "A hybrid key share with a stage for each secret",
        ),
    TLS.group(Group::MlKem1024)
        .key(Scheme::MlDsa44)
        .named("tls13.post-quantum", "ML-KEM, ML-DSA and AES-256")
        .with(&[Suite(Aes256Gcm)]),
    TLS.group(Group::P256)
        .key(Scheme::EcdsaP256)
        .named("tls13.p256", "P-256, ECDSA and ChaCha20")
        .with(&[Suite(ChaCha20Poly1305)]),
    TLS.key(Scheme::RsaPss)
        .named("tls13.rsa", "An RSA-PSS certificate"),
    TLS.named("tls13.compatibility", "Middlebox compatibility mode")
        .with(&[Compatibility]),
    TLS.named("tls13.delegated", "A delegated credential")
        .with(&[Delegated]),
    TLS.named("tls13.psk", "An external PSK alone")
        .with(&[ExternalPsk(Alone)]),
    TLS.named("tls13.psk-dhe", "An external PSK with DH")
        .with(&[ExternalPsk(WithDhe)]),
    TLS.named(
        "tls13.psk-both-roles",
        "An external PSK that names no role, as Selfie needs",
    )
    .with(&[ExternalPsk(WithDhe)]),
    TLS.named(
        "tls13.psk-imported",
        "An imported PSK that names both roles",
    )
    .with(&[ExternalPsk(WithDhe), ImportPsk]),
    TLS.named("tls13.ticket", "A full handshake that issues a ticket")
        .with(&[Then(IssueTicket)]),
    TLS.named("tls13.resumption", "Resumption without DH")
        .with(&[Resume(Alone)]),
    TLS.named("tls13.resumption-dhe", "Resumption with DH")
        .with(&[Resume(WithDhe)]),
    TLS.named(
        "tls13.resumption-retry",
        "Resumption with a binder after a retry",
    )
    .with(&[Resume(WithDhe), WrongShare(Group::P256)]),
    TLS.named("tls13.zero-rtt", "Resumption with early data")
        .with(&[EarlyData, Resume(WithDhe)]),
    TLS.named(
        "tls13.post-handshake",
        "Client authentication after the handshake",
    )
    .with(&[ClientKey, AskLater]),
    TLS.named(
        "tls13.resumption-post-handshake",
        "Client authentication after resumption",
    )
    .with(&[Resume(WithDhe), ClientKey, AskLater]),
    TLS.named("tls13.key-update", "A KeyUpdate each way")
        .with(&[Then(UpdateKeys)]),
    TLS.named(
        "tls13.cert-with-psk",
        "A certificate together with an external PSK",
    )
    .with(&[CertificateAndPsk]),
    TLS.named(
        "tls13.extended-key-update",
        "An extended key update from each end",
    )
    .with(&[ExtendedUpdates, Then(ClientUpdate), Then(ServerUpdate)]),
    TLS.named("tls13.ech", "Encrypted Client Hello, accepted")
        .with(&[Ech]),
    TLS.named(
        "tls13.ech-retry",
        "Encrypted Client Hello, accepted, with a HelloRetryRequest",
    )
    .with(&[WrongShare(Group::P256), Ech]),
    TLS.named(
        "tls13.ech-psk",
        "An external PSK with DH, inside Encrypted Client Hello",
    )
    .with(&[ExternalPsk(WithDhe), Ech]),
    TLS.named("tls13.quic", "TLS 1.3 in QUIC").with(&[Quic]),
    TLS.named(
        "tls13.quic-mutual",
        "TLS 1.3 in QUIC, with both certificates",
    )
    .with(&[Quic, ClientKey, AskInHandshake]),
    TLS.named("tls13.quic-zero-rtt", "Resumption in QUIC, with 0-RTT data")
        .with(&[Quic, EarlyData, Resume(WithDhe)]),
    OPTLS.named("optls.semi-static", "OPTLS with a certified static key"),
    OPTLS
        .named("optls.delegated", "OPTLS with a static key signed offline")
        .with(&[Delegated]),
    OPTLS
        .key(Scheme::Ed25519)
        .named(
            "optls.signed-nonce",
            "OPTLS with a static key signed in each handshake",
        )
        .with(&[SignedShare]),
    OPTLS
        .named("optls.psk", "OPTLS with a PSK alone")
        .with(&[ExternalPsk(Alone)]),
    OPTLS
        .named("optls.psk-dhe", "OPTLS with a PSK and DH")
        .with(&[ExternalPsk(WithDhe)]),
    DRAFT09.named("optls.draft09", "OPTLS on the draft-09 schedule"),
    DRAFT09
        .key(Scheme::Ed25519)
        .named("optls.non-static", "The draft-09 schedule with a signature"),
    DRAFT09
        .named(
            "optls.zero-rtt",
            "The draft-09 schedule with a stored key and early data",
        )
        .with(&[StoredKey, EarlyData]),
    MIXED.named(
        "semistatic.mixed",
        "Semi-static DH, mixed into the key schedule",
    ),
    UNMIXED.named(
        "semistatic.unmixed",
        "Semi-static DH, outside the key schedule",
    ),
    UNMIXED
        .named(
            "semistatic.delegated",
            "Unmixed, with a delegated credential",
        )
        .with(&[Delegated]),
    UNMIXED
        .named(
            "semistatic.mutual",
            "Unmixed, with a static key at both ends",
        )
        .with(&[ClientKey, AskInHandshake]),
    KEMTLS.named("kemtls.server-auth", "Server-only KEMTLS"),
    KEMTLS
        .named("kemtls.mutual", "Mutual KEMTLS")
        .with(&[ClientKey, AskInHandshake]),
    KEMTLS
        .named("kemtls.pdk", "KEMTLS with a pre-distributed key")
        .with(&[StoredKey]),
    KEMTLS
        .named(
            "kemtls.pdk-mutual",
            "Mutual KEMTLS with a pre-distributed key",
        )
        .with(&[StoredKey, ClientKey, AskInHandshake]),
    KEMTLS
        .named("kemtls.delegated", "KEMTLS with a delegated credential")
        .with(&[Delegated]),
    KEMTLS
        .group(Group::X25519MlKem768)
        .named("kemtls.hybrid", "KEMTLS with a hybrid key share"),
    AUTHKEM.named("kemtls.authkem", "AuthKEM with DHKEM"),
    AUTHKEM
        .key(Scheme::MlKem768)
        .group(Group::MlKem768)
        .named("kemtls.authkem-mutual", "Mutual AuthKEM with ML-KEM")
        .with(&[ClientKey, AskInHandshake]),
    AUTHKEM
        .named("kemtls.authkem-psk", "AuthKEM with a stored key")
        .with(&[StoredKey]),
    AUTHKEM
        .named(
            "kemtls.authkem-psk-mutual",
            "AuthKEM with a stored key, an early certificate and early data",
        )
        .with(&[StoredKey, ClientKey, AskInHandshake, EarlyData]),
    AUTHKEM
        .named(
            "kemtls.authkem-ech",
            "AuthKEM inside Encrypted Client Hello",
        )
        .with(&[Ech]),
    AUTHKEM
        .named(
            "kemtls.authkem-psk-ech",
            "AuthKEM with a stored key, inside Encrypted Client Hello",
        )
        .with(&[StoredKey, Ech]),
    KEMTLS
        .named(
            "kemtls.pdk-ech",
            "KEMTLS with a pre-distributed key, inside Encrypted Client Hello",
        )
        .with(&[StoredKey, Ech]),
    KEMTLS
        .named(
            "kemtls.pdk-ech-private",
            "KEMTLS with a pre-distributed key that the ServerHello does not name",
        )
        .with(&[StoredKey, HideStoredKey, Ech]),
    KEMTLS.named("kemtls.quic", "KEMTLS in QUIC").with(&[Quic]),
];

const fn plain(protocol: Protocol, scheme: Scheme) -> Mode {
    Mode {
        name: "",
        summary: "",
        protocol,
        group: Group::X25519,
        scheme,
        features: &[],
    }
}

impl Mode {
    const fn named(self, name: &'static str, summary: &'static str) -> Self {
        Self {
            name,
            summary,
            ..self
        }
    }

    const fn group(self, group: Group) -> Self {
        Self { group, ..self }
    }

    const fn key(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    const fn with(self, features: &'static [Feature]) -> Self {
        Self { features, ..self }
    }
}
