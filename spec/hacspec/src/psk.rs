//! Pre-shared keys (RFC 9846 §2.2, §4.3.11), and their import (RFC 9258).

use alloc::string::String;
use alloc::vec::Vec;

use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::keys::kdf::Kdf;
use crate::primitives::hash::Hash;
use crate::primitives::hkdf;
use crate::protocol::Protocol;
use crate::suite::Suite;
use crate::wire::encode;
use crate::wire::extensions::{ImportedIdentity, RoleContext};

/// §8.3: how far a ticket's age may be from ours when it carries early data.
const AGE_TOLERANCE_MS: u64 = 10_000;

named! {
    /// §4.3.9.
    pub enum PskMode: u8 {
        Alone = "psk_ke" => 0,
        WithDhe = "psk_dhe_ke" => 1,
    }
}

named! {
    pub enum PskKind {
        External = "external",
        Imported = "imported",
        Resumption = "resumption",
    }
}

/// A server keeps its tickets as entries like this one: a ticket is only a random name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Psk {
    pub kind: PskKind,
    pub identity: Bytes,
    pub secret: Bytes,
    /// Any suite with the same hash may use the key, but early data needs this one.
    pub suite: Suite,
    pub max_early_data: u32,
    pub alpn: Option<Bytes>,
    /// The rest is for tickets alone.
    pub server_name: Option<String>,
    pub peer_chain: Vec<Bytes>,
    pub issued_ms: u64,
    pub lifetime: u32,
    pub age_add: u32,
    /// Under QUIC the server's, which 0-RTT data must keep to.
    pub transport_parameters: Bytes,
}

impl Default for Psk {
    fn default() -> Self {
        Self {
            kind: PskKind::External,
            identity: Bytes::new(),
            secret: Bytes::new(),
            suite: Suite::Aes128Gcm,
            max_early_data: 0,
            alpn: None,
            server_name: None,
            peer_chain: Vec::new(),
            issued_ms: 0,
            lifetime: 0,
            age_add: 0,
            transport_parameters: Bytes::new(),
        }
    }
}

impl Psk {
    /// RFC 9258 §5.1, with the context of its appendix A. The result is of use only between this
    /// client and this server, in these roles, which stops the Selfie attack.
    pub fn import(&self, client: &[u8], server: &[u8]) -> Checked<Self> {
        let hash = self.suite.hash();
        let identity = encode(&ImportedIdentity {
            external_identity: self.identity.clone(),
            context: encode(&RoleContext {
                client: client.to_vec(),
                server: server.to_vec(),
            })?,
            target_protocol: Protocol::Tls13.version(),
            target_kdf: if hash == Hash::Sha256 { 1 } else { 2 },
        })?;
        let epskx = hkdf::extract(hash, &hash.zeros(), &self.secret);
        let secret = Kdf::tls13(hash).derive_secret(&epskx, b"derived psk", &identity)?;
        Ok(Self {
            kind: PskKind::Imported,
            identity,
            secret,
            ..self.clone()
        })
    }

    pub(crate) fn is_ticket(&self) -> bool {
        self.kind == PskKind::Resumption
    }

    fn age_ms(&self, now_ms: u64) -> u64 {
        now_ms.saturating_sub(self.issued_ms)
    }

    /// §4.7.1: a ticket is for its lifetime, and for the name that it was issued under.
    pub(crate) fn is_valid(&self, now_ms: u64, server_name: &Option<String>) -> bool {
        let is_current = self.age_ms(now_ms) < 1000 * self.lifetime as u64;
        !self.is_ticket() || (is_current && self.server_name == *server_name)
    }

    /// §4.3.11.1.
    pub(crate) fn obfuscated_age(&self, now_ms: u64) -> u32 {
        if self.is_ticket() {
            (self.age_ms(now_ms) as u32).wrapping_add(self.age_add)
        } else {
            0
        }
    }

    /// §8.3.
    pub(crate) fn is_fresh(&self, now_ms: u64, obfuscated_age: u32) -> bool {
        let claimed = obfuscated_age.wrapping_sub(self.age_add) as u64;
        !self.is_ticket() || claimed.abs_diff(self.age_ms(now_ms)) <= AGE_TOLERANCE_MS
    }
}
