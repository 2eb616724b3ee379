//! Frames (RFC 9000 §19, RFC 9221). Those that a handshake does not need are only passed over.

use alloc::vec;
use alloc::vec::Vec;

use super::packet::Level;
use super::varint::{self, counted, encoded, split, split_counted};
use crate::alert::Checked;
use crate::alert::TransportError::{FrameEncoding, ProtocolViolation};
use crate::bytes::Bytes;
use crate::protocol::Role;

const PADDING: u64 = 0x00;
const PING: u64 = 0x01;
const ACK: u64 = 0x02;
const ACK_WITH_COUNTS: u64 = 0x03;
const CRYPTO: u64 = 0x06;
const NEW_TOKEN: u64 = 0x07;
const NEW_CONNECTION_ID: u64 = 0x18;
const PATH_RESPONSE: u64 = 0x1b;
const CLOSE: u64 = 0x1c;
const APPLICATION_CLOSE: u64 = 0x1d;
const HANDSHAKE_DONE: u64 = 0x1e;
const LAST_DATAGRAM: u64 = 0x30;
const DATAGRAM: u64 = 0x31;
const RESET_TOKEN_LENGTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// A run of any length.
    Padding,
    Ping,
    /// The first and last number of each range, from the highest range down.
    Ack(Vec<(u64, u64)>),
    /// The offset, and the data.
    Crypto(u64, Bytes),
    Datagram(Bytes),
    HandshakeDone,
    /// The error code. An application's means nothing to us, and is read as 0.
    Close(u64),
    Other,
}

fn after_numbers(input: &[u8], count: usize) -> Option<&[u8]> {
    (0..count).try_fold(input, |rest, _| split(rest).map(|(_, rest)| rest))
}

fn split_ack(input: &[u8], has_counts: bool) -> Option<(Frame, &[u8])> {
    let (largest, rest) = split(input)?;
    let (count, rest) = split(after_numbers(rest, 1)?)?;
    let (length, mut rest) = split(rest)?;
    let mut smallest = largest.checked_sub(length)?;
    let mut ranges = vec![(smallest, largest)];
    for _ in 0..count {
        let (gap, after_gap) = split(rest)?;
        let (length, after_range) = split(after_gap)?;
        let last = smallest.checked_sub(gap + 2)?;
        smallest = last.checked_sub(length)?;
        ranges.push((smallest, last));
        rest = after_range;
    }
    Some((
        Frame::Ack(ranges),
        after_numbers(rest, 3 * has_counts as usize)?,
    ))
}

/// What follows a frame that we pass over.
fn after_other(kind: u64, input: &[u8]) -> Option<&[u8]> {
    match kind {
        0x04 => after_numbers(input, 3),
        0x05 | 0x11 | 0x15 => after_numbers(input, 2),
        NEW_TOKEN => split_counted(input).map(|(_, rest)| rest),
        // A STREAM frame's type says whether it has an offset and a length.
        0x08..=0x0f => {
            let rest = after_numbers(input, 1 + (kind & 4 != 0) as usize)?;
            if kind & 2 == 0 {
                Some(&[])
            } else {
                split_counted(rest).map(|(_, rest)| rest)
            }
        }
        NEW_CONNECTION_ID => {
            let (length, rest) = after_numbers(input, 2)?.split_first()?;
            rest.get(*length as usize + RESET_TOKEN_LENGTH..)
        }
        0x1a | PATH_RESPONSE => input.get(8..),
        _ => after_numbers(input, 1),
    }
}

fn split_frame(kind: u64, input: &[u8]) -> Option<(Frame, &[u8])> {
    match kind {
        PADDING => {
            let zeros = input.iter().take_while(|byte| **byte == 0).count();
            Some((Frame::Padding, &input[zeros..]))
        }
        PING => Some((Frame::Ping, input)),
        ACK | ACK_WITH_COUNTS => split_ack(input, kind == ACK_WITH_COUNTS),
        CRYPTO => {
            let (offset, rest) = split(input)?;
            let (data, rest) = split_counted(rest)?;
            (offset + data.len() as u64 <= varint::LARGEST)
                .then_some((Frame::Crypto(offset, data.to_vec()), rest))
        }
        CLOSE | APPLICATION_CLOSE => {
            let (code, rest) = split(input)?;
            let (_, rest) = split_counted(after_numbers(rest, (kind == CLOSE) as usize)?)?;
            Some((Frame::Close(if kind == CLOSE { code } else { 0 }), rest))
        }
        HANDSHAKE_DONE => Some((Frame::HandshakeDone, input)),
        LAST_DATAGRAM => Some((Frame::Datagram(input.to_vec()), &[])),
        DATAGRAM => split_counted(input).map(|(data, rest)| (Frame::Datagram(data.to_vec()), rest)),
        _ => after_other(kind, input).map(|rest| (Frame::Other, rest)),
    }
}

/// RFC 9000 §12.4, table 3.
fn is_allowed(kind: u64, level: Level, sender: Role) -> bool {
    let is_for_servers = matches!(kind, NEW_TOKEN | HANDSHAKE_DONE);
    match level {
        Level::OneRtt => sender == Role::Server || !is_for_servers,
        Level::ZeroRtt => {
            !is_for_servers && !matches!(kind, ACK | ACK_WITH_COUNTS | CRYPTO | PATH_RESPONSE)
        }
        _ => matches!(
            kind,
            PADDING | PING | ACK | ACK_WITH_COUNTS | CRYPTO | CLOSE
        ),
    }
}

pub fn frames_in(payload: &[u8], level: Level, sender: Role) -> Checked<Vec<Frame>> {
    ProtocolViolation.unless(!payload.is_empty(), "a packet has no frames")?;
    let malformed = FrameEncoding.because("a frame is malformed");
    let (mut frames, mut input) = (Vec::new(), payload);
    while !input.is_empty() {
        let (kind, rest) = split(input).ok_or(malformed)?;
        let is_known = kind <= HANDSHAKE_DONE || matches!(kind, LAST_DATAGRAM | DATAGRAM);
        FrameEncoding.unless(is_known, "a frame has an unknown type")?;
        let is_allowed = is_allowed(kind, level, sender);
        ProtocolViolation.unless(
            is_allowed || !is_known,
            "a frame is in a packet that may not hold it",
        )?;
        let (frame, rest) = split_frame(kind, rest).ok_or(malformed)?;
        frames.push(if is_allowed { frame } else { Frame::Other });
        input = rest;
    }
    Ok(frames)
}

impl Frame {
    /// RFC 9000 §13.2.
    pub fn asks_for_ack(&self) -> bool {
        !matches!(self, Self::Padding | Self::Ack(_) | Self::Close(_))
    }

    /// A close gives no frame type and no reason, and an ACK no delay.
    pub fn encoded(&self) -> Bytes {
        match self {
            Self::Padding | Self::Other => encoded(PADDING),
            Self::Ping => encoded(PING),
            Self::Ack(ranges) => encoded_ack(ranges),
            Self::Crypto(offset, data) => {
                [encoded(CRYPTO), encoded(*offset), counted(data)].concat()
            }
            Self::Datagram(data) => [encoded(DATAGRAM), counted(data)].concat(),
            Self::HandshakeDone => encoded(HANDSHAKE_DONE),
            Self::Close(code) => [encoded(CLOSE), encoded(*code), vec![0, 0]].concat(),
        }
    }
}

fn encoded_ack(ranges: &[(u64, u64)]) -> Bytes {
    let (mut numbers, mut above) = (Vec::new(), None);
    for (first, last) in ranges {
        match above {
            None => numbers.extend([ACK, *last, 0, ranges.len() as u64 - 1]),
            Some(smallest) => numbers.push(smallest - last - 2),
        }
        numbers.push(last - first);
        above = Some(*first);
    }
    numbers.into_iter().flat_map(encoded).collect()
}
