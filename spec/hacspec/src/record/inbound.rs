//! From the peer's bytes to records, and from records to handshake messages.

use tlsproof_provider::aead::TAG_LENGTH;

use super::{
    ContentType, HEADER_LENGTH, MAX_CIPHERTEXT, MAX_MESSAGE, MAX_PLAINTEXT, Plaintext, Protection,
    content_type, note_record,
};
use crate::alert::Alert::{BadRecordMac, IllegalParameter, RecordOverflow, UnexpectedMessage};
use crate::alert::TransportError::ProtocolViolation;
use crate::alert::{Checked, Fault};
use crate::bytes::Bytes;
use crate::log::Log;
use crate::protocol::Role;
use crate::wire::messages::Handshake;
use crate::wire::{decode, number};

const MESSAGE_HEADER_LENGTH: usize = 4;

#[derive(Clone, Default)]
pub struct Inbound {
    pub keys: Option<Protection>,
    /// How much application data the current keys may still carry, if any.
    pub allowance: Option<usize>,
    /// §4.3.10: how much refused early data may still be skipped.
    pub skippable: Option<usize>,
    /// The start of a handshake message that later records complete.
    pub fragment: Bytes,
    /// The fragments come from CRYPTO frames.
    pub is_quic: bool,
}

/// The length of the first record, or zero until all of it is there. A bad header fails at once.
#[hax_lib::ensures(|length| length.unwrap_or(0) <= stream.len())]
pub fn record_length(stream: &[u8]) -> Checked<usize> {
    if stream.len() < HEADER_LENGTH {
        return Ok(0);
    }
    let is_protected = content_type(stream[0])? == ContentType::ApplicationData;
    let (length, limit) = (
        number(&stream[3..5]),
        if is_protected {
            MAX_CIPHERTEXT
        } else {
            MAX_PLAINTEXT
        },
    );
    RecordOverflow.unless(length <= limit, "a record is too long")?;
    Ok(if HEADER_LENGTH + length <= stream.len() {
        HEADER_LENGTH + length
    } else {
        0
    })
}

#[hax_lib::attributes]
impl Inbound {
    /// §5.1: a message that comes before a change of keys must end its record.
    pub fn check_boundary(&self) -> Checked<()> {
        if self.is_quic {
            return ProtocolViolation.unless(
                self.fragment.is_empty(),
                "CRYPTO data goes on past a change of keys",
            );
        }
        UnexpectedMessage.unless(
            self.fragment.is_empty(),
            "a record goes on past a change of keys",
        )
    }

    /// The record's content, or nothing if it is skipped.
    #[requires(record.len() >= HEADER_LENGTH)]
    pub fn open(
        &mut self,
        log: &mut Log,
        sender: Role,
        record: &[u8],
    ) -> Checked<Option<Plaintext>> {
        let (outer, body) = (content_type(record[0])?, &record[HEADER_LENGTH..]);
        let plaintext = match (outer, self.keys.clone()) {
            (ContentType::ApplicationData, None) => {
                return self.skip(
                    body,
                    UnexpectedMessage.because("a protected record comes before any keys"),
                );
            }
            (ContentType::ApplicationData, Some(keys)) => match keys.open(record) {
                Err(fault) if fault.alert == BadRecordMac => return self.skip(body, fault),
                opened => {
                    let plaintext = opened?;
                    let is_allowed = plaintext.content_type != ContentType::ChangeCipherSpec;
                    UnexpectedMessage.unless(is_allowed, "a change_cipher_spec is encrypted")?;
                    note_record(log, sender, &plaintext, Some(&keys), record);
                    self.keys = Some(keys.next());
                    self.skippable = None;
                    plaintext
                }
            },
            (content_type, keys) => {
                let may_be_plain = keys.is_none() || content_type != ContentType::Handshake;
                UnexpectedMessage.unless(may_be_plain, "a handshake message is not encrypted")?;
                let plaintext = Plaintext {
                    content_type,
                    content: body.to_vec(),
                };
                note_record(log, sender, &plaintext, None, record);
                plaintext
            }
        };
        let continues =
            self.fragment.is_empty() || plaintext.content_type == ContentType::Handshake;
        UnexpectedMessage.unless(continues, "another record interrupts a handshake message")?;
        let may_be_empty = plaintext.content_type == ContentType::ApplicationData;
        UnexpectedMessage.unless(
            may_be_empty || !plaintext.content.is_empty(),
            "a record is empty",
        )?;
        Ok(Some(plaintext))
    }

    fn skip(&mut self, body: &[u8], otherwise: Fault) -> Checked<Option<Plaintext>> {
        let tag_length = self
            .keys
            .as_ref()
            .map_or(TAG_LENGTH, |keys| keys.suite.aead().tag_length());
        let content = body.len().saturating_sub(tag_length + 1);
        let left = self.skippable.ok_or(otherwise)?.checked_sub(content);
        self.skippable =
            Some(left.ok_or(UnexpectedMessage.because("there is too much early data to skip"))?);
        Ok(None)
    }

    /// Takes the next whole message. One that is too long fails as soon as its header is there.
    pub fn next_message(&mut self) -> Checked<Option<Handshake>> {
        if self.fragment.len() < MESSAGE_HEADER_LENGTH {
            return Ok(None);
        }
        let length = number(&self.fragment[1..MESSAGE_HEADER_LENGTH]);
        IllegalParameter.unless(
            length <= MAX_MESSAGE,
            "a handshake message is longer than 131072 bytes",
        )?;
        let Some((message, rest)) = self
            .fragment
            .split_at_checked(MESSAGE_HEADER_LENGTH + length)
        else {
            return Ok(None);
        };
        let message = decode(message)?;
        self.fragment = rest.to_vec();
        Ok(Some(message))
    }

    pub fn admit_data(&mut self, length: usize) -> Checked<()> {
        let Some(allowance) = self.allowance else {
            return UnexpectedMessage.unless(false, "application data comes too early");
        };
        let left = allowance.checked_sub(length);
        self.allowance =
            Some(left.ok_or(UnexpectedMessage.because("there is too much early data"))?);
        Ok(())
    }
}
