//! The functions that the TLS 1.3 key schedule is made of (RFC 9846 §7.1).

use crate::bytes::Bytes;
use crate::primitives::hash::Hash;
use crate::primitives::{Rejected, hkdf};

/// A hash function and the prefix of every label.
#[derive(Clone, Copy, Debug)]
pub struct Kdf {
    pub hash: Hash,
    pub prefix: &'static str,
}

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

    /// §7.5, TLS-Exporter.
    pub fn export(
        self,
        secret: &[u8],
        label: &[u8],
        context: &[u8],
        length: usize,
    ) -> Result<Bytes, Rejected> {
        let derived = self.derive_secret(secret, label, &[])?;
        self.expand_label(&derived, b"exporter", &self.hash.digest(context), length)
    }
}
