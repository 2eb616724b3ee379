//! The packets of QUIC version 1 (RFC 9000 §17), as far as they can be read without keys.

use alloc::vec::Vec;
use tlsproof_provider::aead::{Aead, TAG_LENGTH};

use super::varint;
use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::bytes::Bytes;

pub const VERSION: [u8; 4] = [0, 0, 0, 1];
pub const LONG_HEADER: u8 = 0x80;
pub const FIXED_BIT: u8 = 0x40;
pub const KEY_PHASE: u8 = 0x04;
/// We always write a packet number in four bytes.
pub const NUMBER_LENGTH: usize = 4;
const LONGEST_ID: usize = 20;
/// RFC 9001 §5.8.
const RETRY_KEY: u128 = 0xbe0c690b9f66575a1d766b54e368c84e;
const RETRY_NONCE: u128 = 0x461599d35d632bf2239825bb;

named! {
    /// A long header has the code in it.
    pub enum Level: u8 {
        Initial = "initial" => 0,
        ZeroRtt = "0-rtt" => 1,
        Handshake = "handshake" => 2,
        Retry = "retry" => 3,
        OneRtt = "1-rtt" => 4,
    }
}

impl Level {
    /// RFC 9000 §12.3: the index of its packet number space.
    pub fn space(self) -> usize {
        match self {
            Self::Initial | Self::Retry => 0,
            Self::Handshake => 1,
            Self::ZeroRtt | Self::OneRtt => 2,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Packet {
    pub level: Level,
    pub destination: Bytes,
    pub source: Bytes,
    pub token: Bytes,
    /// Where the packet number begins.
    pub number_offset: usize,
    pub bytes: Bytes,
}

fn split_id(input: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = input.split_first()?;
    rest.split_at_checked(*length as usize)
        .filter(|(id, _)| id.len() <= LONGEST_ID)
}

fn with_length(id: &[u8]) -> Bytes {
    [&[id.len() as u8], id].concat()
}

impl Packet {
    /// The first packet in these bytes. A short header does not say how long its id is.
    pub fn first_in(input: &[u8], id_length: usize) -> Option<Self> {
        let (flags, rest) = input.split_first()?;
        if flags & LONG_HEADER == 0 {
            return Some(Self {
                level: Level::OneRtt,
                destination: rest.get(..id_length)?.to_vec(),
                source: Bytes::new(),
                token: Bytes::new(),
                number_offset: 1 + id_length,
                bytes: input.to_vec(),
            });
        }
        let level = Level::from_code(flags >> 4 & 3)?;
        let (destination, rest) = split_id(rest.strip_prefix(&VERSION)?)?;
        let (source, rest) = split_id(rest)?;
        let (token, rest) = match level {
            Level::Initial => varint::split_counted(rest)?,
            Level::Retry => rest.split_at_checked(rest.len().checked_sub(TAG_LENGTH)?)?,
            _ => rest.split_at(0),
        };
        let (protected, rest) = if level == Level::Retry {
            rest.split_at(TAG_LENGTH)
        } else {
            varint::split_counted(rest)?
        };
        let end = input.len() - rest.len();
        Some(Self {
            level,
            destination: destination.to_vec(),
            source: source.to_vec(),
            token: token.to_vec(),
            number_offset: end - protected.len(),
            bytes: input[..end].to_vec(),
        })
    }

    /// RFC 9000 §12.2: a datagram's packets, up to the first that is malformed or of another version.
    pub fn all_in(datagram: &[u8], id_length: usize) -> Vec<Self> {
        let (mut packets, mut start) = (Vec::new(), 0);
        while start < datagram.len() {
            match Self::first_in(&datagram[start..], id_length) {
                Some(packet) => {
                    start += packet.bytes.len();
                    packets.push(packet);
                }
                None => start = datagram.len(),
            }
        }
        packets
    }

    /// RFC 9000 §17.2.5.2: whether a client that first wrote to this id may act on it.
    pub fn is_retry_for(&self, original_id: &[u8]) -> bool {
        let untagged = &self.bytes[..self.number_offset.min(self.bytes.len())];
        self.level == Level::Retry
            && !self.token.is_empty()
            && self.source != original_id
            && with_retry_tag(original_id, untagged).as_ref() == Ok(&self.bytes)
    }
}

/// RFC 9001 §5.8. The key is public: the tag shows only that its maker saw the client's packet.
pub fn with_retry_tag(original_id: &[u8], untagged: &[u8]) -> Checked<Bytes> {
    InternalError.unless(
        original_id.len() <= LONGEST_ID,
        "a connection id is too long",
    )?;
    let tag = Aead::Aes128Gcm
        .seal(
            &RETRY_KEY.to_be_bytes(),
            &RETRY_NONCE.to_be_bytes()[4..],
            &[&with_length(original_id), untagged].concat(),
            &[],
        )
        .ok_or(InternalError.because("a Retry cannot be tagged"))?;
    Ok([untagged, &tag].concat())
}

/// What a sender puts in its headers.
#[derive(Clone, Default)]
pub struct Address {
    pub destination: Bytes,
    pub source: Bytes,
    pub token: Bytes,
}

impl Address {
    fn long_start(&self, level: Level, low_bits: u8) -> Bytes {
        [
            &[LONG_HEADER | FIXED_BIT | level.code() << 4 | low_bits][..],
            &VERSION,
            &with_length(&self.destination),
            &with_length(&self.source),
        ]
        .concat()
    }

    pub fn retry(&self, original_id: &[u8], token: &[u8]) -> Checked<Bytes> {
        with_retry_tag(
            original_id,
            &[&self.long_start(Level::Retry, 0), token].concat(),
        )
    }

    /// Unprotected, and with the packet number. Its length does not depend on the payload's.
    pub fn header(&self, level: Level, phase: bool, number: u64, payload_length: usize) -> Bytes {
        let (low_bits, number) = (NUMBER_LENGTH as u8 - 1, (number as u32).to_be_bytes());
        if level == Level::OneRtt {
            let flags = FIXED_BIT | (KEY_PHASE * phase as u8) | low_bits;
            return [&[flags][..], &self.destination, &number].concat();
        }
        let token = if level == Level::Initial {
            varint::counted(&self.token)
        } else {
            Bytes::new()
        };
        let length = (0x4000 | (NUMBER_LENGTH + payload_length + TAG_LENGTH) as u16).to_be_bytes();
        [
            &self.long_start(level, low_bits)[..],
            &token,
            &length,
            &number,
        ]
        .concat()
    }
}
