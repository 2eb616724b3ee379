//! The protocol families, and the two roles.

use alloc::string::String;

use crate::group::Group;
use crate::keys::kdf::Kdf;
use crate::named::Named;
use crate::primitives::kem::Kem;
use crate::scheme::{Method, Scheme};
use crate::suite::Suite;

named! {
    /// Variants share code points, so both ends must be configured for the same one. The
    /// combiners are plain TLS 1.3 outside a hybrid group, and each other one but OPTLS when the
    /// server signs or a PSK is used.
    pub enum Protocol {
        /// RFC 9846, which revises RFC 8446.
        Tls13 = "tls13",
        /// OPTLS as in Kuhnen, "OPTLS Revisited", §4.1.1.
        Optls = "optls",
        /// The same messages, on the key schedule of draft-ietf-tls-tls13-09 §7.
        OptlsDraft09 = "optls-draft09",
        /// draft-rescorla-tls13-semistatic-dh-00: the static secret enters the main secret.
        SemiStaticMixed = "semistatic-mixed",
        /// draft-ietf-tls-semistatic-dh-01: it keys only the MAC.
        SemiStaticUnmixed = "semistatic-unmixed",
        /// Schwabe, Stebila and Wiggers, ePrint 2020/534 and 2021/779.
        Kemtls = "kemtls",
        /// draft-celi-wiggers-tls-authkem-05 and draft-wiggers-tls-authkem-psk-03.
        AuthKem = "authkem",
        /// TLS 1.3 with one of the [combiners](crate::schedule::combiners).
        HybridHash = "hybrid-hash",
        HybridChain = "hybrid-chain",
    }
}

impl Protocol {
    pub fn is_optls(self) -> bool {
        matches!(self, Self::Optls | Self::OptlsDraft09)
    }

    fn has_static_dh(self) -> bool {
        self.is_optls() || matches!(self, Self::SemiStaticMixed | Self::SemiStaticUnmixed)
    }

    /// The code in `supported_versions`.
    pub fn version(self) -> u16 {
        if self.is_optls() { 0x0305 } else { 0x0304 }
    }

    pub fn kdf(self, suite: Suite) -> Kdf {
        Kdf {
            hash: suite.hash(),
            prefix: if self.is_optls() { "optls " } else { "tls13 " },
        }
    }

    /// No source defines static DH beside a KEM or hybrid key share.
    pub fn has_group(self, group: Group) -> bool {
        group.is_diffie_hellman() || !self.has_static_dh()
    }

    pub fn has_scheme(self, scheme: Scheme) -> bool {
        let is_ml_dsa = matches!(scheme, Scheme::MlDsa44 | Scheme::MlDsa65 | Scheme::MlDsa87);
        match scheme.method() {
            Method::Signature => !(is_ml_dsa && self.has_static_dh()),
            Method::StaticDh(_) => self.has_static_dh(),
            Method::Kem(Kem::DhX25519) => self == Self::AuthKem,
            Method::Kem(_) => matches!(self, Self::Kemtls | Self::AuthKem),
        }
    }

    pub fn scheme(self, code: u16) -> Option<Scheme> {
        Scheme::ALL
            .iter()
            .copied()
            .find(|scheme| scheme.code() == code && self.has_scheme(*scheme))
    }
}

named! {
    pub enum Role {
        Client = "client",
        Server = "server",
    }
}

impl Role {
    pub fn peer(self) -> Self {
        self.select(Self::Server, Self::Client)
    }

    pub fn select<T>(self, client: T, server: T) -> T {
        if self == Self::Client { client } else { server }
    }

    /// The log's name for one of this role's values, such as `client_random`.
    pub fn value(self, name: &str) -> String {
        [self.name(), "_", name].concat()
    }
}
