//! Evaluates a [schedule](crate::schedule). Every step passes through the log, and so through a script.

use alloc::vec::Vec;
use tlsproof_provider::aead::NONCE_LENGTH;

use super::{Traffic, draft09, in_generation};
use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::log::{Kind, Output};
use crate::named::Named;
use crate::profile::Label;
use crate::schedule::{Family, Messages, Step, Value};

/// The values given or made so far. Each is made once, when it is first asked for.
#[derive(Clone)]
pub struct Secrets {
    pub family: Family,
    generation: usize,
    values: Vec<(Value, Bytes)>,
    hashes: Vec<(Messages, Bytes)>,
}

impl Secrets {
    pub fn new(cx: &Context) -> Self {
        Self::of_generation(cx, 0)
    }

    /// For the values of this extended key update.
    pub fn of_generation(cx: &Context, generation: usize) -> Self {
        Self {
            family: Family::of(cx.protocol),
            generation,
            values: Vec::new(),
            hashes: Vec::new(),
        }
    }

    pub fn given(mut self, value: Value, bytes: Option<&[u8]>) -> Self {
        self.values
            .extend(bytes.map(|bytes| (value, bytes.to_vec())));
        self
    }

    fn known(&self, value: Value) -> Option<Bytes> {
        self.values
            .iter()
            .find(|own| own.0 == value)
            .map(|own| own.1.clone())
    }

    pub fn get(&mut self, cx: &mut Context, value: Value) -> Checked<Bytes> {
        if let Some(known) = self.known(value) {
            return Ok(known);
        }
        let (name, length) = (
            &in_generation(value.name(), self.generation),
            cx.hash().length(),
        );
        let made = match self.family.define(value) {
            Step::Input => return Ok(cx.hash().zeros()),
            Step::Same(other) => self.get(cx, other)?,
            Step::FirstGiven(inputs) => inputs
                .iter()
                .find_map(|input| self.known(*input))
                .unwrap_or_default(),
            Step::Extract(salt, ikm) => {
                let (salt, ikm) = (self.get(cx, salt)?, self.get(cx, ikm)?);
                cx.log.extract(cx.hash(), name, &salt, &ikm)
            }
            Step::Derive(secret, label, messages) => {
                let (secret, hash) = (self.get(cx, secret)?, self.hash(cx, messages));
                cx.log
                    .expand_label(cx.kdf(), output(cx, name, label, length), &secret, &hash)?
            }
            Step::Expand(secret, label, context) => {
                let secret = self.get(cx, secret)?;
                let context = context
                    .and_then(|input| self.known(input))
                    .unwrap_or_default();
                cx.log
                    .expand_label(cx.kdf(), output(cx, name, label, length), &secret, &context)?
            }
            Step::Expand09(secret, label, messages) => {
                let (secret, hash) = (self.get(cx, secret)?, self.hash(cx, messages));
                draft09::expand(cx, output(cx, name, label, length), &secret, &hash)?
            }
            Step::KeyBlock(secret, label, messages) => {
                let (secret, hash) = (self.get(cx, secret)?, self.hash(cx, messages));
                let length = 2 * (cx.suite.aead().key_length() + NONCE_LENGTH);
                draft09::expand(cx, output(cx, name, label, length), &secret, &hash)?
            }
            Step::Half(block, sender) => {
                let block = self.get(cx, block)?;
                draft09::half(cx, name, &block, sender)
            }
            Step::DhPart(shared) => self.part(cx, name, shared, true)?,
            Step::KemPart(shared) => self.part(cx, name, shared, false)?,
        };
        self.values.push((value, made.clone()));
        Ok(made)
    }

    fn part(&mut self, cx: &mut Context, name: &str, shared: Value, is_dh: bool) -> Checked<Bytes> {
        let shared = self.get(cx, shared)?;
        let parts = cx
            .negotiated
            .group
            .and_then(|group| group.dh_and_kem(&shared));
        let (dh, kem) = parts.ok_or(InternalError.because("the group is no hybrid"))?;
        let part = if is_dh { dh } else { kem };
        let inputs = [("secret", shared.as_slice())];
        Ok(cx
            .log
            .compute(Kind::Secret, name, "slice", &inputs, part.to_vec()))
    }

    pub fn traffic(&mut self, cx: &mut Context, value: Value) -> Checked<Traffic> {
        let named = match self.family.define(value) {
            Step::Same(other) => other,
            _ => value,
        };
        Ok(Traffic {
            name: in_generation(named.name(), self.generation),
            secret: self.get(cx, value)?,
        })
    }

    /// The hash of these messages, or under draft 09 its handshake_hash.
    pub fn hash(&mut self, cx: &mut Context, messages: Messages) -> Bytes {
        if messages == Messages::None {
            return cx.hash().digest(&[]);
        }
        let part = cx.transcript.part(messages);
        let key = if messages == Messages::FirstFinished {
            Messages::Through(part.last_name())
        } else {
            messages
        };
        if let Some(known) = self.hashes.iter().find(|own| own.0 == key) {
            return known.1.clone();
        }
        let mut hash = cx.hash_of(&part);
        if self.family == Family::Draft09 {
            let configuration = self.known(Value::Configuration).unwrap_or_default();
            hash = draft09::handshake_hash(cx, part.last_name(), &hash, &configuration);
        }
        self.hashes.push((key, hash.clone()));
        hash
    }
}

fn output<'a>(cx: &Context, name: &'a str, label: Label, length: usize) -> Output<'a> {
    let is_mac_key = matches!(
        label,
        Label::Finished | Label::ClientFinished | Label::ServerFinished | Label::FinishedSecret
    );
    Output {
        kind: if is_mac_key { Kind::Key } else { Kind::Secret },
        name,
        label: cx.profile.label(label),
        length,
    }
}
