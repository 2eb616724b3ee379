//! One end of one connection: bytes and a seed in; bytes, keys or an alert out.

use alloc::vec::Vec;

use crate::alert::Alert::{self, DecodeError, EchRequired, InternalError, UnexpectedMessage};
use crate::alert::{Checked, Fault};
use crate::bytes::Bytes;
use crate::config::Config;
use crate::context::{Context, Negotiated};
use crate::ech;
use crate::handshake::connected::{self, Connected};
use crate::handshake::{State, client, server};
use crate::log::{Entry, Log, Script};
use crate::protocol::Role;
use crate::psk::Psk;
use crate::quic;
use crate::record::ContentType;
use crate::record::inbound::record_length;
use crate::wire::messages::Handshake;

mod datagrams;

const WARNING: u8 = 1;
const FATAL: u8 = 2;

/// Why a connection ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// We found this fault, and sent its alert.
    Sent(Fault),
    /// The peer sent the alert with this code.
    Received(u8),
    /// The peer closed a QUIC connection with this error code, which is no alert.
    Closed(u64),
}

#[derive(Clone)]
pub struct Endpoint {
    config: Config,
    pub(crate) cx: Context,
    state: Result<State, Failure>,
    /// The start of a record or a datagram.
    unread: Bytes,
    data: Bytes,
    early_data: Bytes,
    peer_has_closed: bool,
}

impl Endpoint {
    /// All randomness comes from the seed, which must be secret and never used twice.
    pub fn client(config: Config, seed: &[u8]) -> Checked<Self> {
        Self::new(Role::Client, config, seed, Script::default())
    }

    pub fn server(config: Config, seed: &[u8]) -> Checked<Self> {
        Self::new(Role::Server, config, seed, Script::default())
    }

    /// Fails if the configuration cannot work. A client's hello is ready as output.
    pub fn new(role: Role, config: Config, seed: &[u8], script: Script) -> Checked<Self> {
        let mut cx = Context::new(role, &config, Log::new(seed, script));
        quic::handshake::begin(&config, &mut cx)?;
        let state = match role {
            Role::Client => client::start(&config, &mut cx)?,
            Role::Server => server::WaitClientHello::start(&config)?,
        };
        cx.end_flight()?;
        let (unread, data, early_data) = (Bytes::new(), Bytes::new(), Bytes::new());
        Ok(Self {
            config,
            cx,
            state: Ok(state),
            unread,
            data,
            early_data,
            peer_has_closed: false,
        })
    }

    /// Takes bytes from the peer, cut anywhere. After a fault, the output holds its alert.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        if self.state.is_ok() {
            let outcome = if self.cx.quic.is_on {
                self.read_datagrams(bytes)
            } else {
                self.read_records(bytes)
            };
            self.settle(outcome);
        }
        self.failure().map_or(Ok(()), Err)
    }

    /// Takes a handshake message that is already decrypted.
    pub fn receive_message(&mut self, message: &Handshake) -> Result<(), Failure> {
        let outcome = self.step(message);
        self.settle(outcome);
        self.failure().map_or(Ok(()), Err)
    }

    fn settle(&mut self, outcome: Checked<()>) {
        let outcome = if outcome.is_ok() && (self.is_reading() || !self.cx.quic.is_on) {
            self.cx.end_flight()
        } else {
            outcome
        };
        if let Err(fault) = outcome {
            self.cx.outbound.pending.clear();
            // If even the alert cannot be written, the first fault is still the one to report.
            let _ = self.write_ending(FATAL, fault.alert, fault.quic_error());
            self.state = Err(Failure::Sent(fault));
        }
    }

    fn write_ending(&mut self, level: u8, alert: Alert, quic_error: u64) -> Checked<()> {
        if self.cx.quic.is_on {
            self.cx.quic.write_close(quic_error);
            return self.cx.end_flight();
        }
        self.cx
            .outbound
            .write(&mut self.cx.log, ContentType::Alert, &[level, alert.code()])
    }

    fn is_reading(&self) -> bool {
        self.state.is_ok() && !self.peer_has_closed
    }

    fn read_records(&mut self, bytes: &[u8]) -> Checked<()> {
        let (stream, mut start) = ([&self.unread, bytes].concat(), 0);
        while self.is_reading() && record_length(&stream[start..])? > 0 {
            let end = start + record_length(&stream[start..])?;
            self.read_record(&stream[start..end])?;
            start = end;
        }
        self.keep_unread(&stream[start..]);
        Ok(())
    }

    /// For the next call, unless nothing more will be read.
    fn keep_unread(&mut self, rest: &[u8]) {
        self.unread = if self.is_reading() {
            rest.to_vec()
        } else {
            Bytes::new()
        };
    }

    fn read_record(&mut self, record: &[u8]) -> Checked<()> {
        // A peer that fails early has no keys yet, so a clear alert counts until we are connected.
        let is_protected = record[0] == ContentType::ApplicationData.code();
        UnexpectedMessage.unless(
            is_protected || !self.is_connected(),
            "a record is not encrypted",
        )?;
        let Some(plaintext) =
            self.cx
                .inbound
                .open(&mut self.cx.log, self.cx.role.peer(), record)?
        else {
            return Ok(());
        };
        let content = plaintext.content;
        match plaintext.content_type {
            ContentType::Handshake => self.read_messages(&content),
            ContentType::Alert => self.read_alert(&content),
            ContentType::ChangeCipherSpec => {
                let is_after_hello = !self.cx.transcript.messages.is_empty();
                UnexpectedMessage.unless(
                    content == [1] && is_after_hello,
                    "a change_cipher_spec is wrong or comes too early",
                )
            }
            ContentType::ApplicationData => {
                self.cx.inbound.admit_data(content.len())?;
                if self.is_connected() {
                    self.data.extend(content);
                } else {
                    self.early_data.extend(content);
                }
                Ok(())
            }
        }
    }

    fn read_messages(&mut self, fragment: &[u8]) -> Checked<()> {
        self.cx.inbound.fragment.extend_from_slice(fragment);
        let mut has_more = true;
        while has_more {
            match self.cx.inbound.next_message()? {
                Some(message) => self.step(&message)?,
                None => has_more = false,
            }
        }
        Ok(())
    }

    fn step(&mut self, message: &Handshake) -> Checked<()> {
        if let Ok(state) = self.state.clone() {
            let changed = client::ech::config_after_rejection(&self.config, &self.cx);
            let config = changed.as_ref().unwrap_or(&self.config);
            self.state = Ok(state.receive(config, &mut self.cx, message)?);
        }
        Ok(())
    }

    /// RFC 9846 §6: every alert but two is fatal, whatever its level says.
    fn read_alert(&mut self, content: &[u8]) -> Checked<()> {
        DecodeError.unless(content.len() == 2, "an alert does not have two bytes")?;
        match Alert::from_code(content[1]) {
            Some(Alert::UserCanceled) => {}
            Some(Alert::CloseNotify) if self.is_connected() => self.peer_has_closed = true,
            _ => self.state = Err(Failure::Received(content[1])),
        }
        Ok(())
    }

    /// Whether [`Self::send`] would work. Before the server has answered, data is early data.
    pub fn can_send(&self) -> bool {
        self.state.is_ok() && !self.cx.outbound.is_closed && self.cx.outbound.allowance.is_some()
    }

    /// This and the calls below refuse, without ending the connection, when it is not their time.
    pub fn send(&mut self, data: &[u8]) -> Checked<()> {
        InternalError.unless(self.can_send(), "no data may be sent now")?;
        if self.cx.quic.is_on {
            self.cx.quic.write_data(data)?;
            return self.cx.end_flight();
        }
        let left = self
            .cx
            .outbound
            .allowance
            .and_then(|allowance| allowance.checked_sub(data.len()));
        InternalError.unless(left.is_some(), "more early data than the key allows")?;
        self.cx.outbound.allowance = left;
        self.cx
            .outbound
            .write(&mut self.cx.log, ContentType::ApplicationData, data)
    }

    fn connected(&self) -> Checked<Connected> {
        match &self.state {
            Ok(State::Connected(connected)) => Ok(connected.clone()),
            _ => Err(InternalError.because("the handshake is not complete")),
        }
    }

    fn writable(&self, role: Role) -> Checked<Connected> {
        InternalError.unless(!self.cx.outbound.is_closed, "we have closed the connection")?;
        InternalError.unless(self.cx.role == role, "only a server can do this")?;
        self.connected()
    }

    /// Under QUIC the peer always updates too.
    pub fn update_keys(&mut self, request_update: bool) -> Checked<()> {
        self.writable(self.cx.role)?;
        if self.cx.quic.is_on {
            self.cx.quic.update_keys(&mut self.cx.log)?;
            return self.cx.end_flight();
        }
        connected::update_keys(&mut self.cx, request_update)
    }

    /// Sends the request of an extended key update.
    pub fn start_extended_update(&mut self) -> Checked<()> {
        let connected = self
            .writable(self.cx.role)?
            .start_extended_update(&mut self.cx)?;
        self.state = Ok(State::Connected(connected));
        self.cx.end_flight()
    }

    pub fn issue_ticket(&mut self) -> Checked<()> {
        self.writable(Role::Server)?
            .issue_ticket(&self.config, &mut self.cx)?;
        self.cx.end_flight()
    }

    pub fn request_certificate(&mut self) -> Checked<()> {
        let connected = self
            .writable(Role::Server)?
            .request_certificate(&self.config, &mut self.cx)?;
        self.state = Ok(State::Connected(connected));
        self.cx.end_flight()
    }

    /// Sends close_notify. Reading goes on.
    pub fn close(&mut self) -> Checked<()> {
        self.writable(self.cx.role)?;
        self.write_ending(WARNING, Alert::CloseNotify, 0)?;
        self.cx.outbound.is_closed = true;
        Ok(())
    }

    /// RFC 9846 §7.5.
    pub fn export(&self, label: &[u8], context: &[u8], length: usize) -> Checked<Bytes> {
        Ok(self
            .cx
            .kdf()
            .export(&self.connected()?.exporter_secret, label, context, length)?)
    }

    /// How many extended key updates we have derived the secrets of, if they were negotiated.
    pub fn generation(&self) -> Option<usize> {
        let generations = self.connected().ok()?.generations?;
        generations.exporter_secrets.len().checked_sub(1)
    }

    /// The exporter of extended key update. Even its generation 0 differs from [`Self::export`].
    pub fn export_generation(
        &self,
        generation: usize,
        label: &[u8],
        context: &[u8],
        length: usize,
    ) -> Checked<Bytes> {
        let secret = self
            .connected()?
            .generations
            .and_then(|all| all.exporter_secrets.get(generation).cloned())
            .ok_or(InternalError.because("the connection has no such generation"))?;
        Ok(self.cx.kdf().export(&secret, label, context, length)?)
    }

    pub fn export_early(&self, label: &[u8], context: &[u8], length: usize) -> Checked<Bytes> {
        let (kdf, secret) = self
            .cx
            .early_exporter
            .as_ref()
            .ok_or(InternalError.because("there is no early exporter secret"))?;
        Ok(kdf.export(secret, label, context, length)?)
    }

    /// The bytes for the peer, since the last call.
    pub fn take_output(&mut self) -> Bytes {
        self.cx.outbound.output.split_off(0)
    }

    pub fn take_data(&mut self) -> Bytes {
        self.data.split_off(0)
    }

    /// Kept apart, since it may be a replay.
    pub fn take_early_data(&mut self) -> Bytes {
        self.early_data.split_off(0)
    }

    /// Both Finished messages are done, and nothing has failed since.
    pub fn is_connected(&self) -> bool {
        matches!(self.state, Ok(State::Connected(_)))
    }

    pub fn peer_has_closed(&self) -> bool {
        self.peer_has_closed
    }

    pub fn failure(&self) -> Option<Failure> {
        self.state.as_ref().err().copied()
    }

    pub fn negotiated(&self) -> Negotiated {
        self.cx.negotiated.clone()
    }

    pub fn log(&self) -> &[Entry] {
        &self.cx.log.entries
    }

    pub fn transcript(&self) -> Bytes {
        self.cx.transcript.bytes()
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The configuration for the next connection: new tickets first, and a spent one gone (§8.1).
    /// After a rejection of ECH it has the server's configurations, or none if none can be used.
    pub fn next_config(&self) -> Config {
        let used = self
            .cx
            .negotiated
            .psk
            .as_ref()
            .filter(|psk| psk.is_ticket() && self.config.single_use_tickets);
        let kept = self.config.psks.iter().filter(|psk| Some(*psk) != used);
        let psks: Vec<Psk> = self.cx.tickets.iter().rev().chain(kept).cloned().collect();
        let (ech_configs, ech_is_retry) = self.next_ech_configs();
        Config {
            psks,
            ech_configs,
            ech_is_retry,
            ..self.config.clone()
        }
    }

    /// The handshake was right for the public name, and we ended it because ECH was rejected.
    pub(crate) fn has_required_ech(&self) -> bool {
        matches!(self.failure(), Some(Failure::Sent(fault)) if fault.alert == EchRequired)
    }

    /// draft-ietf-tls-esni §6.1.6.
    fn next_ech_configs(&self) -> (Option<Bytes>, bool) {
        let kept = self.config.ech_configs.clone();
        if !self.has_required_ech() {
            return (kept, self.config.ech_is_retry && !self.is_connected());
        }
        let given = self.cx.negotiated.ech_retry_configs.clone();
        match given.filter(|list| matches!(ech::config::choose(list), Ok(Some(_)))) {
            None => (None, false),
            Some(_) if self.config.ech_is_retry => (kept, true),
            usable => (usable, true),
        }
    }
}
