//! From frames to packets, and from packets to datagrams (RFC 9000 §12.2, §14.1).

use alloc::vec;
use alloc::vec::Vec;
use tlsproof_provider::aead::TAG_LENGTH;

use super::frame::Frame;
use super::inbound::Receiver;
use super::packet::{Address, Level};
use super::protection::{Keys, Unmasked};
use super::{DATAGRAM_SIZE, note_packet};
use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::log::Log;
use crate::protocol::Role;

/// RFC 9001 §6.6: the limit of AES-CCM, which is the lowest.
const PACKETS_PER_SPACE: u64 = 1 << 21;
/// The most that a CRYPTO frame has beside its data.
const CRYPTO_OVERHEAD: usize = 11;
/// A packet is not begun for less CRYPTO data than this.
const LEAST_PIECE: usize = 32;
const MOST_ACK_RANGES: usize = 4;

/// A packet that is yet to be numbered and protected.
#[derive(Clone)]
struct Plan {
    level: Level,
    keys: Keys,
    phase: bool,
    frames: Vec<Frame>,
}

#[derive(Clone)]
pub struct Sender {
    pub address: Address,
    /// How often we have updated our 1-RTT keys.
    pub updates: u64,
    /// The first packet number under the current 1-RTT keys.
    pub phase_start: u64,
    pub numbers: [u64; 3],
    pub owes_ack: [bool; 3],
    role: Role,
    keys: Vec<(Level, Keys)>,
    offsets: [u64; 3],
    queue: Vec<Plan>,
}

impl Plan {
    fn payload(&self) -> Bytes {
        self.frames.iter().flat_map(Frame::encoded).collect()
    }
}

impl Sender {
    pub fn new(role: Role) -> Self {
        Self {
            address: Address::default(),
            updates: 0,
            phase_start: 0,
            numbers: [0; 3],
            owes_ack: [false; 3],
            role,
            keys: Vec::new(),
            offsets: [0; 3],
            queue: Vec::new(),
        }
    }

    pub fn keys_at(&self, level: Level) -> Option<Keys> {
        let found = self.keys.iter().find(|own| own.0 == level);
        found.map(|own| own.1.clone())
    }

    pub fn install(&mut self, level: Level, keys: Keys) {
        self.discard(level);
        self.keys.push((level, keys));
    }

    pub fn discard(&mut self, level: Level) {
        self.keys.retain(|own| own.0 != level);
    }

    /// RFC 9001 §6.1.
    pub fn next_phase(&mut self, log: &mut Log) -> Checked<()> {
        let current = self
            .keys_at(Level::OneRtt)
            .ok_or(InternalError.because("there are no 1-RTT keys"))?;
        self.install(Level::OneRtt, current.updated(log, self.role)?);
        self.updates += 1;
        self.phase_start = self.numbers[Level::OneRtt.space()];
        Ok(())
    }

    fn plan(&self, level: Level, frames: Vec<Frame>) -> Option<Plan> {
        self.keys_at(level).map(|keys| Plan {
            level,
            keys,
            phase: self.updates % 2 == 1,
            frames,
        })
    }

    /// Does nothing at a level that has no keys.
    pub fn enqueue(&mut self, level: Level, frame: Frame) {
        self.queue.extend(self.plan(level, vec![frame]));
    }

    /// Handshake messages go at the highest level so far, and never in 0-RTT packets.
    pub fn crypto_frame(&mut self, data: Bytes) -> (Level, Frame) {
        let has_keys = |level: &Level| self.keys_at(*level).is_some();
        let level = [Level::OneRtt, Level::Handshake]
            .into_iter()
            .find(has_keys)
            .unwrap_or(Level::Initial);
        let offset = self.offsets[level.space()];
        self.offsets[level.space()] += data.len() as u64;
        (level, Frame::Crypto(offset, data))
    }

    /// The queue by level, with each ACK that is owed in the first packet of its level.
    fn plans(&mut self, receiver: &Receiver) -> Vec<Plan> {
        let mut plans = self.queue.split_off(0);
        for level in [Level::Initial, Level::Handshake, Level::OneRtt] {
            if self.owes_ack[level.space()] {
                let ranges = receiver.received(level).into_iter().take(MOST_ACK_RANGES);
                let ack = Frame::Ack(ranges.collect());
                match plans.iter().position(|plan| plan.level == level) {
                    Some(at) => plans[at].frames.insert(0, ack),
                    None => plans.extend(self.plan(level, vec![ack])),
                }
                self.owes_ack[level.space()] = plans.iter().all(|plan| plan.level != level);
            }
        }
        plans.sort_by_key(|plan| plan.level.code());
        plans
    }

    fn size(&self, plan: &Plan) -> usize {
        self.address.header(plan.level, false, 0, 0).len() + plan.payload().len() + TAG_LENGTH
    }

    /// As much of the plan as fits in the room, and the rest. Only CRYPTO data can be cut.
    fn cut(&self, plan: Plan, room: usize) -> (Option<Plan>, Option<Plan>) {
        if self.size(&plan) <= room {
            return (Some(plan), None);
        }
        let Some((Frame::Crypto(offset, data), before)) = plan.frames.split_last() else {
            return (None, Some(plan));
        };
        let with = |frames: Vec<Frame>| Plan {
            frames,
            ..plan.clone()
        };
        let length = room.saturating_sub(self.size(&with(before.to_vec())) + CRYPTO_OVERHEAD);
        match data.split_at_checked(length) {
            Some((start, rest)) if length >= LEAST_PIECE => (
                Some(with(
                    [before, &[Frame::Crypto(*offset, start.to_vec())]].concat(),
                )),
                Some(with(vec![Frame::Crypto(
                    offset + length as u64,
                    rest.to_vec(),
                )])),
            ),
            _ => (None, Some(plan.clone())),
        }
    }

    /// All that is queued or owed.
    pub fn datagrams(&mut self, log: &mut Log, receiver: &Receiver) -> Checked<Vec<Bytes>> {
        let (mut datagrams, mut packed, mut room) = (Vec::new(), Vec::new(), DATAGRAM_SIZE);
        for whole in self.plans(receiver) {
            let mut left = Some(whole);
            while left.is_some() {
                let (fitting, rest) = left.map_or((None, None), |plan| self.cut(plan, room));
                InternalError.unless(
                    fitting.is_some() || !packed.is_empty(),
                    "a frame does not fit in a datagram",
                )?;
                // A short header has no length, so its packet ends the datagram.
                let is_last = fitting
                    .as_ref()
                    .is_some_and(|own| own.level == Level::OneRtt);
                room -= fitting.as_ref().map_or(0, |plan| self.size(plan));
                packed.extend(fitting);
                if is_last || rest.is_some() {
                    datagrams.push(self.datagram(log, &packed.split_off(0), room)?);
                    room = DATAGRAM_SIZE;
                }
                left = rest;
            }
        }
        if !packed.is_empty() {
            datagrams.push(self.datagram(log, &packed, room)?);
        }
        Ok(datagrams)
    }

    /// §14.1: an Initial packet fills its datagram, unless it is a server's that asks for no ACK.
    fn datagram(&mut self, log: &mut Log, plans: &[Plan], mut room: usize) -> Checked<Bytes> {
        let mut datagram = Bytes::new();
        for plan in plans {
            let mut payload = plan.payload();
            let is_padded =
                self.role == Role::Client || plan.frames.iter().any(Frame::asks_for_ack);
            if plan.level == Level::Initial && is_padded {
                payload.resize(payload.len() + room, 0);
                room = 0;
            }
            let number = self.numbers[plan.level.space()];
            InternalError.unless(number < PACKETS_PER_SPACE, "the packet numbers are used up")?;
            self.numbers[plan.level.space()] += 1;
            let header = self
                .address
                .header(plan.level, plan.phase, number, payload.len());
            let packet = plan.keys.protect(&header, number, &payload)?;
            let unmasked = Unmasked { header, number };
            note_packet(
                log,
                self.role,
                &plan.keys,
                &unmasked,
                &payload,
                &plan.frames,
                &packet,
            );
            datagram.extend(packet);
        }
        Ok(datagram)
    }
}
