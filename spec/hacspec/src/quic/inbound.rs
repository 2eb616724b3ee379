//! From one direction's packets to their frames, and from CRYPTO frames to a stream.

use alloc::vec::Vec;

use super::frame::{Frame, frames_in};
use super::note_packet;
use super::packet::{KEY_PHASE, LONG_HEADER, Level, Packet};
use super::protection::{Keys, Unmasked};
use crate::alert::Checked;
use crate::alert::TransportError::{CryptoBufferExceeded, ProtocolViolation};
use crate::bytes::Bytes;
use crate::log::{Log, Script};
use crate::protocol::Role;
use crate::record::MAX_MESSAGE;

/// Our limit on CRYPTO frames that wait for an earlier one.
const MOST_PIECES: usize = 256;
/// Older ranges of packet numbers are forgotten, and whatever falls below them is a duplicate.
const MOST_RANGES: usize = 32;

#[derive(Clone, Default)]
struct Space {
    /// The first and last number of each range received, from the highest range down.
    ranges: Vec<(u64, u64)>,
    floor: u64,
    /// How much of the CRYPTO stream has been passed on.
    taken: u64,
    pieces: Vec<(u64, Bytes)>,
}

#[derive(Clone)]
pub struct Receiver {
    sender: Role,
    /// In the order of their arrival. Under KEMTLS the Handshake level has two.
    keys: Vec<(Level, Keys)>,
    /// The 1-RTT keys before the last update, for packets that come late.
    previous: Option<Keys>,
    /// How often the sender has updated its 1-RTT keys.
    pub updates: u64,
    spaces: [Space; 3],
}

pub struct Opened {
    /// None, if the packet is a duplicate.
    pub frames: Vec<Frame>,
    /// No keys that carry CRYPTO data have come after this packet's.
    pub is_current: bool,
}

impl Space {
    fn expected(&self) -> u64 {
        self.ranges.first().map_or(0, |(_, last)| last + 1)
    }

    fn has(&self, number: u64) -> bool {
        let is_within = |(first, last): &(u64, u64)| (*first..=*last).contains(&number);
        number < self.floor || self.ranges.iter().any(is_within)
    }

    fn admit(&mut self, number: u64) {
        let touches = |(first, last): &(u64, u64)| *first <= number + 1 && number <= last + 1;
        let (near, mut ranges): (Vec<_>, Vec<_>) = self.ranges.iter().copied().partition(touches);
        ranges.push((
            near.last().map_or(number, |(first, _)| number.min(*first)),
            near.first().map_or(number, |(_, last)| number.max(*last)),
        ));
        ranges.sort();
        ranges.reverse();
        if let Some((_, last)) = ranges.get(MOST_RANGES) {
            self.floor = last + 1;
        }
        ranges.truncate(MOST_RANGES);
        self.ranges = ranges;
    }
}

impl Receiver {
    pub fn new(sender: Role) -> Self {
        Self {
            sender,
            keys: Vec::new(),
            previous: None,
            updates: 0,
            spaces: Default::default(),
        }
    }

    pub fn install(&mut self, level: Level, keys: Keys) {
        self.keys.push((level, keys));
    }

    /// RFC 9001 §4.9.
    pub fn discard(&mut self, level: Level) {
        self.keys.retain(|own| own.0 != level);
    }

    /// Whether some CRYPTO data waits for data before it.
    pub fn has_a_gap(&self) -> bool {
        self.spaces.iter().any(|space| !space.pieces.is_empty())
    }

    pub fn received(&self, level: Level) -> Vec<(u64, u64)> {
        self.spaces[level.space()].ranges.clone()
    }

    /// Gives nothing, and changes nothing, if no key at hand opens the packet.
    pub fn open(&mut self, log: &mut Log, packet: &Packet) -> Checked<Option<Opened>> {
        let expected = self.spaces[packet.level.space()].expected();
        for index in (0..self.keys.len()).rev() {
            let (level, keys) = self.keys[index].clone();
            let unmasked = keys
                .unmask(packet, expected)
                .filter(|_| level == packet.level);
            let opened = match &unmasked {
                Some(unmasked) => self.in_its_phase(log, index, packet, unmasked)?,
                None => None,
            };
            if let (Some(unmasked), Some((keys, payload))) = (unmasked, opened) {
                let is_current = self.keys[index + 1..]
                    .iter()
                    .all(|later| later.0 == Level::ZeroRtt);
                let frames = self.admit_packet(log, packet, &keys, &unmasked, &payload)?;
                return Ok(Some(Opened { frames, is_current }));
            }
        }
        Ok(None)
    }

    /// RFC 9001 §6.2 and §6.5: the other key phase is the last one, or else the next.
    fn in_its_phase(
        &mut self,
        log: &mut Log,
        index: usize,
        packet: &Packet,
        unmasked: &Unmasked,
    ) -> Checked<Option<(Keys, Bytes)>> {
        let current = self.keys[index].1.clone();
        let under = |keys: &Keys| {
            keys.decrypt(packet, unmasked)
                .map(|payload| (keys.clone(), payload))
        };
        let phase = unmasked.header[0] & KEY_PHASE != 0;
        if packet.level != Level::OneRtt || phase == (self.updates % 2 == 1) {
            return Ok(under(&current));
        }
        if let Some(late) = self.previous.as_ref().and_then(under) {
            return Ok(Some(late));
        }
        let trial = current.updated(&mut Log::new(&[], Script::default()), self.sender)?;
        let opened = under(&trial);
        if opened.is_some() {
            self.keys[index].1 = current.updated(log, self.sender)?;
            self.previous = Some(current);
            self.updates += 1;
        }
        Ok(opened)
    }

    fn admit_packet(
        &mut self,
        log: &mut Log,
        packet: &Packet,
        keys: &Keys,
        unmasked: &Unmasked,
        payload: &[u8],
    ) -> Checked<Vec<Frame>> {
        let (space, flags) = (packet.level.space(), unmasked.header[0]);
        if self.spaces[space].has(unmasked.number) {
            return Ok(Vec::new());
        }
        let reserved = if flags & LONG_HEADER == 0 { 0x18 } else { 0x0c };
        ProtocolViolation.unless(flags & reserved == 0, "a packet has a reserved bit set")?;
        let frames = frames_in(payload, packet.level, self.sender)?;
        self.spaces[space].admit(unmasked.number);
        note_packet(
            log,
            self.sender,
            keys,
            unmasked,
            payload,
            &frames,
            &packet.bytes,
        );
        Ok(frames)
    }

    /// Whether a CRYPTO frame holds anything beyond what has been passed on.
    pub fn is_new(&self, level: Level, offset: u64, data: &[u8]) -> bool {
        offset + data.len() as u64 > self.spaces[level.space()].taken
    }

    /// RFC 9000 §7.5 and §19.6: the bytes of the stream that this frame puts in order.
    pub fn reassemble(&mut self, level: Level, offset: u64, data: &[u8]) -> Checked<Bytes> {
        let space = level.space();
        let mut pieces = self.spaces[space].pieces.split_off(0);
        let mut taken = self.spaces[space].taken;
        CryptoBufferExceeded.unless(
            offset <= taken + MAX_MESSAGE as u64 && pieces.len() < MOST_PIECES,
            "too much CRYPTO data waits for an earlier frame",
        )?;
        if !data.is_empty() {
            pieces.push((offset, data.to_vec()));
        }
        pieces.sort();
        let mut stream = Bytes::new();
        for (offset, data) in pieces {
            if offset > taken {
                self.spaces[space].pieces.push((offset, data));
            } else {
                let fresh = data.get((taken - offset) as usize..).unwrap_or(&[]);
                taken += fresh.len() as u64;
                stream.extend_from_slice(fresh);
            }
        }
        self.spaces[space].taken = taken;
        Ok(stream)
    }
}
