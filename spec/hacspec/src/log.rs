//! Every value that an endpoint draws, computes, sends or receives, in order and by name.
//!
//! All of them pass through the log, so it is also where a recording is fed in: a value in the
//! [`Script`] takes the place of the next one with its name.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::keys::kdf::Kdf;
use crate::primitives::hash::{Hash, hmac};
use crate::primitives::hkdf;
use crate::primitives::sha3::shake256;

named! {
    pub enum Kind {
        /// Drawn from the seed: hello randoms, ephemeral secrets, tickets.
        Randomness = "randomness",
        /// A long-term private key or a PSK, from the configuration.
        PrivateKey = "private_key",
        /// A key share, a public key or a ciphertext.
        Public = "public",
        Secret = "secret",
        /// A record key or IV, or the key of a MAC.
        Key = "key",
        TranscriptHash = "transcript_hash",
        /// A signature, a Finished value, a binder or another MAC. Its inputs hold what it covers.
        Authenticator = "authenticator",
        Message = "message",
        /// A hello that travels inside another.
        Inner = "inner",
        /// Under QUIC, a packet.
        Record = "record",
        /// One public-key operation, named `algorithm.operation`. It has no value.
        Operation = "operation",
    }
}

named! {
    /// How a value relates to the script.
    pub enum Standing {
        /// The script does not have it.
        Computed = "computed",
        Confirmed = "confirmed",
        /// The script has another value, with which the run goes on.
        Contradicted = "contradicted",
        /// Taken from the script, being a free choice or the result of something unknown.
        Assumed = "assumed",
        /// A placeholder: it rests on a secret that a partial script lacks.
        Unknown = "unknown",
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: Kind,
    pub name: String,
    pub value: Bytes,
    /// The function that made the value from the inputs, if any did.
    pub operation: &'static str,
    pub inputs: Vec<(&'static str, Bytes)>,
    pub standing: Standing,
    /// The script's value, where it contradicts ours.
    pub recorded: Option<Bytes>,
}

/// Recorded values, by the names that the log gives them. A repeated name is used in order.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub values: Vec<(String, Bytes)>,
    /// Randomness that the script lacks is unknown, rather than ours to draw.
    pub partial: bool,
    /// Secrets in the configuration that only stand in for unknown ones.
    pub placeholders: Vec<Bytes>,
}

#[derive(Clone)]
pub struct Log {
    pub entries: Vec<Entry>,
    seed: Bytes,
    script: Script,
}

pub type Inputs<'a> = &'a [(&'static str, &'a [u8])];

impl Log {
    pub fn new(seed: &[u8], script: Script) -> Self {
        Self {
            entries: Vec::new(),
            seed: seed.to_vec(),
            script,
        }
    }

    /// What the script has yet to give under this name.
    pub fn recorded(&self, name: &str) -> Option<Bytes> {
        self.script
            .values
            .iter()
            .find(|(own, _)| own == name)
            .map(|(_, value)| value.clone())
    }

    /// Whether a recording is being followed.
    pub(crate) fn is_partial(&self) -> bool {
        self.script.partial
    }

    /// A value inside a recorded message, which the next entry with this name must equal.
    pub(crate) fn foresee(&mut self, name: &str, value: Bytes) {
        self.script.values.insert(0, (name.to_string(), value));
    }

    /// What the script has under `forged.NAME`, to go on the wire in the place of that message.
    pub(crate) fn forged(&mut self, name: &str) -> Option<Bytes> {
        let is_meant = |(own, _): &(String, Bytes)| own.strip_prefix("forged.") == Some(name);
        let position = self.script.values.iter().position(is_meant)?;
        Some(self.script.values.remove(position).1)
    }

    fn is_unknown(&self, value: &[u8]) -> bool {
        self.script
            .placeholders
            .iter()
            .any(|placeholder| placeholder == value)
    }

    /// Appends the entry, and returns the value to go on with.
    fn settle(&mut self, mut entry: Entry, is_free: bool, is_unknown: bool) -> Bytes {
        let position = self
            .script
            .values
            .iter()
            .position(|(name, _)| *name == entry.name);
        match position {
            None if is_unknown => {
                entry.standing = Standing::Unknown;
                self.script.placeholders.push(entry.value.clone());
            }
            None => {}
            Some(position) => {
                let (_, recorded) = self.script.values.remove(position);
                if is_free || is_unknown {
                    entry.standing = Standing::Assumed;
                    entry.value = recorded;
                } else if recorded == entry.value {
                    entry.standing = Standing::Confirmed;
                } else {
                    entry.standing = Standing::Contradicted;
                    entry.recorded = Some(recorded);
                }
            }
        }
        let value = entry.recorded.clone().unwrap_or(entry.value.clone());
        self.entries.push(entry);
        value
    }

    /// SHAKE256 of the name, how often it has been drawn, and the seed.
    pub(crate) fn random(&mut self, name: &str, length: usize) -> Bytes {
        let earlier = self
            .entries
            .iter()
            .filter(|entry| entry.name == name)
            .count() as u32;
        let value = shake256(
            &[name.as_bytes(), &[0], &earlier.to_be_bytes(), &self.seed].concat(),
            length,
        );
        self.settle(
            entry(Kind::Randomness, name, "", &[], value),
            true,
            self.script.partial,
        )
    }

    /// A value that we are free to choose.
    pub(crate) fn choose(&mut self, kind: Kind, name: &str, value: Bytes) -> Bytes {
        self.settle(entry(kind, name, "", &[], value), true, false)
    }

    /// A value that comes from the peer or the configuration, or goes on the wire as it is.
    pub(crate) fn note(&mut self, kind: Kind, name: &str, inputs: Inputs, value: &[u8]) {
        let standing = if self.is_unknown(value) {
            Standing::Unknown
        } else {
            Standing::Computed
        };
        self.entries.push(Entry {
            standing,
            ..entry(kind, name, "", inputs, value.to_vec())
        });
    }

    pub(crate) fn compute(
        &mut self,
        kind: Kind,
        name: &str,
        operation: &'static str,
        inputs: Inputs,
        value: Bytes,
    ) -> Bytes {
        let is_unknown = inputs.iter().any(|(_, input)| self.is_unknown(input));
        self.settle(
            entry(kind, name, operation, inputs, value),
            false,
            is_unknown,
        )
    }

    pub(crate) fn count(&mut self, algorithm: &str, operation: &str) {
        self.note(
            Kind::Operation,
            &[algorithm, ".", operation].concat(),
            &[],
            &[],
        );
    }

    pub(crate) fn extract(&mut self, hash: Hash, name: &str, salt: &[u8], ikm: &[u8]) -> Bytes {
        let inputs = [("salt", salt), ("ikm", ikm)];
        self.compute(
            Kind::Secret,
            name,
            "HKDF-Extract",
            &inputs,
            hkdf::extract(hash, salt, ikm),
        )
    }

    pub(crate) fn expand_label(
        &mut self,
        kdf: Kdf,
        output: Output,
        secret: &[u8],
        context: &[u8],
    ) -> Checked<Bytes> {
        let label = output.label.as_bytes();
        let info = kdf.hkdf_label(label, context, output.length)?;
        let value = kdf.expand_label(secret, label, context, output.length)?;
        let inputs = [
            ("secret", secret),
            ("label", label),
            ("context", context),
            ("info", &info),
        ];
        Ok(self.compute(
            output.kind,
            output.name,
            "HKDF-Expand-Label",
            &inputs,
            value,
        ))
    }

    pub(crate) fn mac(&mut self, hash: Hash, name: &str, key: &[u8], text: &[u8]) -> Bytes {
        self.compute(
            Kind::Authenticator,
            name,
            "HMAC",
            &[("key", key), ("text", text)],
            hmac(hash, key, text),
        )
    }
}

/// What one expansion makes.
pub(crate) struct Output<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub label: &'a str,
    pub length: usize,
}

impl<'a> Output<'a> {
    pub fn key(name: &'a str, label: &'a str, length: usize) -> Self {
        Self {
            kind: Kind::Key,
            name,
            label,
            length,
        }
    }
}

fn entry(kind: Kind, name: &str, operation: &'static str, inputs: Inputs, value: Bytes) -> Entry {
    let inputs = inputs
        .iter()
        .map(|(name, input)| (*name, input.to_vec()))
        .collect();
    Entry {
        kind,
        name: name.to_string(),
        value,
        operation,
        inputs,
        standing: Standing::Computed,
        recorded: None,
    }
}
