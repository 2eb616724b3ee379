//! The transcript (RFC 9846 §4.1).

use alloc::vec::Vec;

use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::primitives::hash::Hash;
use crate::schedule::Messages;
use crate::wire::encode;
use crate::wire::extensions::OfferedPsks;
use crate::wire::messages::{Handshake, MessageHash};

/// Each message as it was sent, with its header, beside the log's name for it.
#[derive(Clone, Default)]
pub struct Transcript {
    pub messages: Vec<(&'static str, Bytes)>,
}

impl Transcript {
    pub fn bytes(&self) -> Bytes {
        self.messages
            .iter()
            .flat_map(|(_, message)| message.clone())
            .collect()
    }

    pub fn last(&self) -> Bytes {
        self.messages
            .last()
            .map_or(Bytes::new(), |(_, message)| message.clone())
    }

    /// Removes the last message, and returns it.
    pub fn take_last(&mut self) -> Bytes {
        self.messages
            .pop()
            .map_or(Bytes::new(), |(_, message)| message)
    }

    pub fn last_name(&self) -> &'static str {
        self.messages.last().map_or("", |(name, _)| *name)
    }

    pub fn part(&self, messages: Messages) -> Self {
        let names: Vec<&str> = self.messages.iter().map(|message| message.0).collect();
        let finished = names.iter().position(|name| name.ends_with("Finished"));
        let end = match messages {
            Messages::None => Some(0),
            Messages::Through(last) => names
                .iter()
                .rposition(|name| *name == last)
                .map(|at| at + 1),
            Messages::FirstFinished => finished.map(|at| at + 1),
            Messages::BeforeFinished => finished,
            Messages::All => None,
        };
        Self {
            messages: self.messages[..end.unwrap_or(names.len())].to_vec(),
        }
    }

    /// What a CertificateVerify or Finished that has just arrived must cover.
    pub fn before_last(&self) -> Self {
        Self {
            messages: self.messages[..self.messages.len().saturating_sub(1)].to_vec(),
        }
    }

    /// §4.3.11.2: the last message, a ClientHello, loses its binders and their length.
    pub fn before_binders(&self, psks: &OfferedPsks) -> Checked<Self> {
        let cut = 2 + encode(&psks.binders)?.len();
        let mut truncated = self.before_last();
        if let Some((_, hello)) = self.messages.last() {
            truncated.messages.push((
                "TruncatedClientHello",
                hello[..hello.len().saturating_sub(cut)].to_vec(),
            ));
        }
        Ok(truncated)
    }

    pub fn without(&self, name: &str) -> Self {
        Self {
            messages: self
                .messages
                .iter()
                .filter(|(own, _)| *own != name)
                .cloned()
                .collect(),
        }
    }

    /// After a HelloRetryRequest, the first ClientHello gives way to its hash.
    pub fn after_retry(&self, hash: Hash) -> Checked<Self> {
        let mut messages = self.messages.clone();
        if let Some((_, hello)) = self.messages.first() {
            messages[0] = (
                "MessageHash",
                encode(&Handshake::of(&MessageHash {
                    hash: hash.digest(hello),
                })?)?,
            );
        }
        Ok(Self { messages })
    }
}
