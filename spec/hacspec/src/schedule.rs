//! The steps of the TLS 1.3 key schedule (RFC 9846 §7), which every family here reuses.

use crate::bytes::Bytes;
use crate::primitives::hash::Hash;
use crate::primitives::{Rejected, hkdf};

/// A hash function and the prefix of every label.
#[derive(Clone, Copy, Debug)]
pub struct Kdf {
    pub hash: Hash,
    pub prefix: &'static str,
}

/// One use of Derive-Secret: the name of its result, and its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub name: &'static str,
    pub label: &'static str,
}

const fn step(name: &'static str, label: &'static str) -> Step {
    Step { name, label }
}

pub const CLIENT_EARLY_TRAFFIC: Step = step("client_early_traffic_secret", "c e traffic");
pub const EARLY_EXPORTER: Step = step("early_exporter_secret", "e exp master");
pub const CLIENT_HANDSHAKE_TRAFFIC: Step = step("client_handshake_traffic_secret", "c hs traffic");
pub const SERVER_HANDSHAKE_TRAFFIC: Step = step("server_handshake_traffic_secret", "s hs traffic");
pub const CLIENT_APPLICATION_TRAFFIC: Step =
    step("client_application_traffic_secret", "c ap traffic");
pub const SERVER_APPLICATION_TRAFFIC: Step =
    step("server_application_traffic_secret", "s ap traffic");
pub const EXPORTER: Step = step("exporter_secret", "exp master");
pub const RESUMPTION: Step = step("resumption_secret", "res master");

impl Kdf {
    pub fn tls13(hash: Hash) -> Self {
        Self {
            hash,
            prefix: "tls13 ",
        }
    }

    /// §7.1, the encoded HkdfLabel.
    pub fn hkdf_label(
        self,
        label: &[u8],
        context: &[u8],
        length: usize,
    ) -> Result<Bytes, Rejected> {
        let full = [self.prefix.as_bytes(), label].concat();
        if label.is_empty() || full.len() > 255 {
            return Err(Rejected::LabelLength);
        }
        let context_length = u8::try_from(context.len()).map_err(|_| Rejected::ContextLength)?;
        let length = u16::try_from(length)
            .map_err(|_| Rejected::OutputLength)?
            .to_be_bytes();
        Ok([
            &length[..],
            &[full.len() as u8],
            &full,
            &[context_length],
            context,
        ]
        .concat())
    }

    /// §7.1, HKDF-Expand-Label.
    pub fn expand_label(
        self,
        secret: &[u8],
        label: &[u8],
        context: &[u8],
        length: usize,
    ) -> Result<Bytes, Rejected> {
        hkdf::expand(
            self.hash,
            secret,
            &self.hkdf_label(label, context, length)?,
            length,
        )
    }

    /// §7.1, Derive-Secret. With no messages the context is the hash of nothing, not nothing.
    pub fn derive_secret(
        self,
        secret: &[u8],
        label: &[u8],
        messages: &[u8],
    ) -> Result<Bytes, Rejected> {
        self.expand_label(
            secret,
            label,
            &self.hash.digest(messages),
            self.hash.length(),
        )
    }
}
