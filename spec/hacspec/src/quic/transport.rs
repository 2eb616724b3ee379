//! One end's packets: connection ids, Retry, and which keys are in use.

use alloc::vec::Vec;

use super::DATAGRAM_SIZE;
use super::frame::Frame;
use super::inbound::{Opened, Receiver};
use super::outbound::Sender;
use super::packet::{Address, FIXED_BIT, Level, Packet};
use super::parameters::{Ids, largest_datagram_frame};
use super::protection::{Keys, initial_keys};
use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::alert::TransportError::ProtocolViolation;
use crate::bytes::Bytes;
use crate::config::Config;
use crate::keys::Traffic;
use crate::log::{Kind, Log, Script};
use crate::protocol::Role;
use crate::suite::Suite;

/// Of our own ids. It is also the least that a client's first destination may have (RFC 9000 §7.2).
pub const ID_LENGTH: usize = 8;
/// What we put in one DATAGRAM frame, so that any header and an ACK fit beside it.
const MOST_DATA: u64 = 1000;
const DATAGRAM_FRAME_OVERHEAD: u64 = 3;
/// A longer token would leave too little room in an Initial packet.
const LONGEST_TOKEN: usize = 900;
/// Packets that may wait for their keys.
const MOST_WAITING: usize = 32;

#[derive(Clone)]
pub struct Transport {
    /// If not, the connection uses records, and nothing here is touched.
    pub is_on: bool,
    pub ids: Ids,
    pub receiver: Receiver,
    pub sender: Sender,
    /// RFC 9001 §4.1.2.
    pub is_confirmed: bool,
    /// The server's, as a client remembers them for 0-RTT until it has the new ones.
    pub peer_parameters: Bytes,
    pub own_parameters: Bytes,
    pub waiting: Vec<Packet>,
    role: Role,
    wants_retry: bool,
    /// The token of our Retry.
    token: Bytes,
    /// What a client has sent before any answer, which a Retry makes it send again.
    unanswered: Vec<(Level, Frame)>,
    retry_packet: Option<Bytes>,
    largest_acknowledged: Option<u64>,
}

fn level_of(traffic: &Traffic) -> Level {
    if traffic.name.contains("early") {
        Level::ZeroRtt
    } else if traffic.name.contains("handshake") {
        Level::Handshake
    } else {
        Level::OneRtt
    }
}

impl Transport {
    pub fn new(role: Role, config: &Config) -> Self {
        Self {
            is_on: config.quic,
            ids: Ids::default(),
            receiver: Receiver::new(role.peer()),
            sender: Sender::new(role),
            is_confirmed: false,
            peer_parameters: Bytes::new(),
            own_parameters: Bytes::new(),
            waiting: Vec::new(),
            role,
            wants_retry: config.quic_retry,
            token: Bytes::new(),
            unanswered: Vec::new(),
            retry_packet: None,
            largest_acknowledged: None,
        }
    }

    pub fn begin(&mut self, log: &mut Log) -> Checked<()> {
        let own = log.random(&self.role.value("connection_id"), ID_LENGTH);
        self.sender.address.source = own.clone();
        if self.role == Role::Server {
            self.ids.server = Some(own);
            return Ok(());
        }
        self.ids.client = Some(own);
        self.ids.original = log.random("original_connection_id", ID_LENGTH);
        self.sender.address.destination = self.ids.original.clone();
        self.use_initial_keys(log)
    }

    fn use_initial_keys(&mut self, log: &mut Log) -> Checked<()> {
        let (client, server) = initial_keys(log, &self.ids.initial())?;
        self.sender
            .install(Level::Initial, self.role.select(&client, &server).clone());
        self.receiver.discard(Level::Initial);
        self.receiver
            .install(Level::Initial, self.role.select(server, client));
        Ok(())
    }

    pub fn write_with(&mut self, log: &mut Log, suite: Suite, traffic: &Traffic) -> Checked<()> {
        let level = level_of(traffic);
        let current = self.sender.keys_at(level);
        if current.is_none_or(|keys| keys.secret != traffic.secret) {
            let keys = Keys::new(log, suite, &traffic.name, &traffic.secret)?;
            self.sender.install(level, keys);
        }
        Ok(())
    }

    /// RFC 9001 §4.1.3.
    pub fn read_with(&mut self, log: &mut Log, suite: Suite, traffic: &Traffic) -> Checked<()> {
        ProtocolViolation.unless(
            !self.receiver.has_a_gap(),
            "CRYPTO data goes on past a change of keys",
        )?;
        let keys = Keys::new(log, suite, &traffic.name, &traffic.secret)?;
        self.receiver.install(level_of(traffic), keys);
        Ok(())
    }

    fn transmit(&mut self, level: Level, frame: Frame) {
        if self.ids.server.is_none() {
            self.unanswered.push((level, frame.clone()));
        }
        self.sender.enqueue(level, frame);
    }

    pub fn write_messages(&mut self, messages: Bytes) {
        if !messages.is_empty() {
            let (level, frame) = self.sender.crypto_frame(messages);
            self.transmit(level, frame);
        }
    }

    pub fn write_data(&mut self, data: &[u8]) -> Checked<()> {
        let room = largest_datagram_frame(&self.peer_parameters)
            .saturating_sub(DATAGRAM_FRAME_OVERHEAD)
            .min(MOST_DATA);
        InternalError.unless(room > 0, "the peer takes no DATAGRAM frames")?;
        let level = if self.sender.keys_at(Level::OneRtt).is_some() {
            Level::OneRtt
        } else {
            Level::ZeroRtt
        };
        for piece in data.chunks(room.max(1) as usize) {
            self.transmit(level, Frame::Datagram(piece.to_vec()));
        }
        Ok(())
    }

    /// RFC 9000 §10.2.3: at every level that the peer may still be reading.
    pub fn write_close(&mut self, code: u64) {
        for level in [Level::Initial, Level::Handshake, Level::OneRtt] {
            self.sender.enqueue(level, Frame::Close(code));
        }
    }

    /// RFC 9001 §6.1. The PING makes the peer follow, whether or not any data does.
    pub fn update_keys(&mut self, log: &mut Log) -> Checked<()> {
        InternalError.unless(self.is_confirmed, "the handshake is not confirmed")?;
        let is_acknowledged = self.largest_acknowledged >= Some(self.sender.phase_start);
        InternalError.unless(
            self.sender.updates == 0 || is_acknowledged,
            "the last key update is not acknowledged",
        )?;
        self.sender.next_phase(log)?;
        self.sender.enqueue(Level::OneRtt, Frame::Ping);
        Ok(())
    }

    fn discard(&mut self, level: Level) {
        self.sender.discard(level);
        self.receiver.discard(level);
    }

    /// RFC 9001 §4.1.2 and §4.9.2.
    pub fn confirm(&mut self) {
        if self.role == Role::Server {
            self.sender.enqueue(Level::OneRtt, Frame::HandshakeDone);
        }
        self.is_confirmed = true;
        self.discard(Level::Handshake);
    }

    pub fn acknowledge(&mut self, level: Level, ranges: &[(u64, u64)]) -> Checked<()> {
        let largest = ranges.first().map(|(_, last)| *last);
        ProtocolViolation.unless(
            largest < Some(self.sender.numbers[level.space()]),
            "a packet that was never sent is acknowledged",
        )?;
        if level == Level::OneRtt {
            self.largest_acknowledged = self.largest_acknowledged.max(largest);
        }
        Ok(())
    }

    /// Each datagram comes behind its length, in two bytes.
    pub fn emit(&mut self, log: &mut Log) -> Checked<Bytes> {
        let mut datagrams: Vec<Bytes> = self.retry_packet.take().into_iter().collect();
        datagrams.extend(self.sender.datagrams(log, &self.receiver)?);
        // RFC 9001 §4.9.1: anyone can forge an Initial packet, so they count no longer than needed.
        if self.role == Role::Client && self.sender.numbers[Level::Handshake.space()] > 0 {
            self.discard(Level::Initial);
        }
        Ok(datagrams
            .iter()
            .flat_map(|datagram| [&(datagram.len() as u16).to_be_bytes()[..], datagram].concat())
            .collect())
    }

    /// Whether a packet of a datagram of this size is to be tried under our keys. Any other is
    /// dropped, which is no fault; a Retry and a connection's first packet are dealt with here.
    pub fn accepts(&mut self, log: &mut Log, packet: &Packet, size: usize) -> Checked<bool> {
        let is_ours = Some(&packet.destination) == self.ids.of(self.role).as_ref();
        let peer = self.ids.of(self.role.peer());
        let is_from_peer =
            packet.level == Level::OneRtt || peer.as_ref().is_none_or(|id| *id == packet.source);
        if packet.bytes[0] & FIXED_BIT == 0 || !is_from_peer {
            return Ok(false);
        }
        if self.role == Role::Client {
            if is_ours && packet.level == Level::Retry {
                self.hear_retry(log, packet)?;
            }
            let is_due = !matches!(packet.level, Level::Retry | Level::ZeroRtt);
            return Ok(is_ours && is_due && packet.token.is_empty());
        }
        let is_initial = packet.level == Level::Initial;
        if packet.level == Level::Retry || (is_initial && size < DATAGRAM_SIZE) {
            return Ok(false);
        }
        if peer.is_none() {
            return Ok(is_initial && self.hear_first(log, packet)?);
        }
        let has_token = !is_initial || self.ids.retry.is_none() || packet.token == self.token;
        Ok(has_token && (is_ours || packet.destination == self.ids.initial()))
    }

    /// RFC 9000 §7.2 and §8.1.2. We keep our state, so a token is only a random value to be echoed.
    fn hear_first(&mut self, log: &mut Log, packet: &Packet) -> Checked<bool> {
        let (keys, _) = initial_keys(&mut Log::new(&[], Script::default()), &packet.destination)?;
        let is_whole = keys
            .unmask(packet, 0)
            .is_some_and(|unmasked| keys.decrypt(packet, &unmasked).is_some());
        if !is_whole || packet.destination.len() < ID_LENGTH {
            return Ok(false);
        }
        self.ids.original = packet.destination.clone();
        log.note(
            Kind::Public,
            "original_connection_id",
            &[],
            &packet.destination,
        );
        self.meet(log, packet);
        if self.wants_retry {
            let address = Address {
                source: log.random("retry_connection_id", ID_LENGTH),
                ..self.sender.address.clone()
            };
            self.token = log.random("retry_token", 16);
            let retry = address.retry(&self.ids.original, &self.token)?;
            self.note_retry(log, &retry);
            self.retry_packet = Some(retry);
            self.ids.retry = Some(address.source);
        }
        self.use_initial_keys(log)?;
        Ok(!self.wants_retry)
    }

    fn note_retry(&self, log: &mut Log, packet: &[u8]) {
        let inputs = [("content_type", &[0][..]), ("content", &[])];
        log.note(Kind::Record, "server_record", &inputs, packet);
    }

    /// RFC 9000 §17.2.5.2. The packet numbers go on, since the 0-RTT keys stay.
    fn hear_retry(&mut self, log: &mut Log, packet: &Packet) -> Checked<()> {
        let is_first = self.ids.retry.is_none() && self.ids.server.is_none();
        if is_first && packet.is_retry_for(&self.ids.original) {
            InternalError.unless(
                packet.token.len() <= LONGEST_TOKEN,
                "a Retry's token is longer than 900 bytes",
            )?;
            self.note_retry(log, &packet.bytes);
            log.note(Kind::Public, "retry_connection_id", &[], &packet.source);
            self.ids.retry = Some(packet.source.clone());
            self.sender.address.destination = packet.source.clone();
            self.sender.address.token = packet.token.clone();
            self.use_initial_keys(log)?;
            for (level, frame) in self.unanswered.split_off(0) {
                self.sender.enqueue(level, frame);
            }
        }
        Ok(())
    }

    /// RFC 9000 §7.2: the peer's first packet gives the id that we write to from then on.
    fn meet(&mut self, log: &mut Log, packet: &Packet) {
        let (id, name) = (
            packet.source.clone(),
            self.role.peer().value("connection_id"),
        );
        log.note(Kind::Public, &name, &[], &id);
        self.sender.address.destination = id.clone();
        match self.role {
            Role::Client => self.ids.server = Some(id),
            Role::Server => self.ids.client = Some(id),
        }
    }

    /// A packet that no key opens may wait for one. So no 1-RTT packet is read before the peer's
    /// Finished has been verified (RFC 9001 §5.7).
    pub fn open(&mut self, log: &mut Log, packet: &Packet) -> Checked<Option<Opened>> {
        let Some(opened) = self.receiver.open(log, packet)? else {
            let may_wait = packet.level != Level::Initial && !self.is_confirmed;
            if may_wait && self.waiting.len() < MOST_WAITING {
                self.waiting.push(packet.clone());
            }
            return Ok(None);
        };
        if self.ids.of(self.role.peer()).is_none() {
            self.meet(log, packet);
        }
        if self.role == Role::Server && packet.level == Level::Handshake {
            self.discard(Level::Initial);
        }
        if self.receiver.updates > self.sender.updates {
            self.sender.next_phase(log)?;
        }
        self.sender.owes_ack[packet.level.space()] |= opened.frames.iter().any(Frame::asks_for_ack);
        Ok(Some(opened))
    }
}
