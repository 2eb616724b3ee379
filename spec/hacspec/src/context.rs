//! What every state of a connection has: a transcript, a record layer and a log.

use alloc::string::String;
use alloc::vec::Vec;

use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::Config;
use crate::ech::{Acceptance, Ech};
use crate::group::Group;
use crate::keys::Traffic;
use crate::keys::kdf::Kdf;
use crate::log::{Kind, Log};
use crate::primitives::hash::Hash;
use crate::profile::Profile;
use crate::protocol::{Protocol, Role};
use crate::psk::Psk;
use crate::quic::transport::Transport;
use crate::record::Protection;
use crate::record::inbound::Inbound;
use crate::record::outbound::Outbound;
use crate::scheme::Scheme;
use crate::suite::Suite;
use crate::transcript::Transcript;
use crate::wire::messages::{Body, Handshake, KeyUpdate, NewSessionTicket};
use crate::wire::{decode, encode};

/// What the handshake has settled so far. None of it is authenticated before it is complete.
#[derive(Clone, Debug, Default)]
pub struct Negotiated {
    pub suite: Option<Suite>,
    pub group: Option<Group>,
    pub retried: bool,
    pub psk: Option<Psk>,
    /// The server accepted the use of a key that the client already had.
    pub stored_key: bool,
    pub early_data: bool,
    pub alpn: Option<Bytes>,
    pub server_name: Option<String>,
    pub peer_chain: Vec<Bytes>,
    pub peer_scheme: Option<Scheme>,
    /// The server may ask for a certificate once the handshake is complete.
    pub post_handshake_auth: bool,
    /// The PSK is used together with certificates (RFC 8773).
    pub cert_with_psk: bool,
    pub extended_key_update: bool,
    /// A server cannot tell GREASE from an offer that it rejects.
    pub ech: Option<Acceptance>,
    /// What a rejecting server gave, once it is authenticated for the public name.
    pub ech_retry_configs: Option<Bytes>,
    pub peer_transport_parameters: Option<Bytes>,
}

#[derive(Clone)]
pub(crate) struct Context {
    pub role: Role,
    pub protocol: Protocol,
    pub profile: Profile,
    /// Until the server has chosen, the suite of any early keys.
    pub suite: Suite,
    pub negotiated: Negotiated,
    pub transcript: Transcript,
    pub log: Log,
    pub inbound: Inbound,
    pub outbound: Outbound,
    pub quic: Transport,
    /// How often the keys for reading have changed.
    pub key_changes: usize,
    pub ech: Ech,
    pub early_exporter: Option<(Kdf, Bytes)>,
    /// The tickets issued or received on this connection.
    pub tickets: Vec<Psk>,
    join_messages: bool,
}

impl Context {
    pub fn new(role: Role, config: &Config, log: Log) -> Self {
        Self {
            role,
            protocol: config.protocol,
            profile: config.profile(),
            suite: config.suites.first().copied().unwrap_or(Suite::Aes128Gcm),
            negotiated: Negotiated::default(),
            transcript: Transcript::default(),
            log,
            inbound: Inbound::default(),
            outbound: Outbound::new(role, config),
            quic: Transport::new(role, config),
            key_changes: 0,
            ech: Ech::default(),
            early_exporter: None,
            tickets: Vec::new(),
            join_messages: config.join_messages,
        }
    }

    pub fn hash(&self) -> Hash {
        self.suite.hash()
    }

    pub fn kdf(&self) -> Kdf {
        self.profile.kdf(self.suite)
    }

    pub fn select_suite(&mut self, suite: Suite) {
        self.suite = suite;
        self.negotiated.suite = Some(suite);
    }

    /// Sends the message, or the one that the script has in its place, and returns it as sent.
    /// Forged bytes enter the wire and the transcript, and we go on as though they were it.
    pub fn send<T: Body>(&mut self, body: &T) -> Checked<T> {
        let built = Handshake::of(body)?;
        let sent: Handshake = decode(&self.log.choose(
            Kind::Message,
            built.name(self.role),
            encode(&built)?,
        ))?;
        let bytes = self
            .log
            .forged(built.name(self.role))
            .unwrap_or(encode(&sent)?);
        let wire = self.profile.all_to_wire(bytes)?;
        self.append(self.role, &sent, wire.clone());
        self.outbound.pending.extend(wire);
        if !self.join_messages {
            self.flush()?;
        }
        sent.open()
    }

    /// Returns the message in our own code points, as the log has it.
    pub fn receive(&mut self, wire: &Handshake) -> Checked<Handshake> {
        let (sender, message) = (self.role.peer(), self.profile.off_wire(wire));
        self.log
            .note(Kind::Message, message.name(sender), &[], &encode(&message)?);
        self.append(sender, &message, encode(wire)?);
        Ok(message)
    }

    fn append(&mut self, sender: Role, message: &Handshake, wire: Bytes) {
        if !message.is::<NewSessionTicket>() && !message.is::<KeyUpdate>() {
            self.transcript.messages.push((message.name(sender), wire));
        }
    }

    pub fn flush(&mut self) -> Checked<()> {
        if self.quic.is_on {
            self.quic.write_messages(self.outbound.pending.split_off(0));
            return Ok(());
        }
        self.outbound.flush(&mut self.log)
    }

    /// Puts all that we have to say into the output. QUIC packs its datagrams only now.
    pub fn end_flight(&mut self) -> Checked<()> {
        self.flush()?;
        if self.quic.is_on && !self.outbound.is_closed {
            let datagrams = self.quic.emit(&mut self.log)?;
            self.outbound.output.extend(datagrams);
        }
        Ok(())
    }

    /// Ends the record, and follows it with the change_cipher_spec of compatibility mode.
    pub fn flush_and_change_cipher_spec(&mut self) -> Checked<()> {
        self.flush()?;
        self.outbound.change_cipher_spec(&mut self.log);
        Ok(())
    }

    /// Logged under the name of the last message that it covers.
    pub fn hash_of(&mut self, transcript: &Transcript) -> Bytes {
        let (name, bytes) = (
            ["transcript_hash.", transcript.last_name()].concat(),
            transcript.bytes(),
        );
        let digest = self.hash().digest(&bytes);
        self.log.compute(
            Kind::TranscriptHash,
            &name,
            "Hash",
            &[("messages", &bytes)],
            digest,
        )
    }

    /// Keys that are already in use go on counting, so that no nonce comes twice.
    fn protection(
        &mut self,
        current: Option<Protection>,
        traffic: &Traffic,
    ) -> Checked<Protection> {
        match current.filter(|keys| keys.secret == traffic.secret) {
            Some(keys) => Ok(keys),
            None => Protection::under(
                &mut self.log,
                &self.profile,
                self.suite,
                &traffic.name,
                &traffic.secret,
            ),
        }
    }

    /// Changes the keys for writing. They may carry up to `allowance` bytes of application data.
    pub fn write_with(&mut self, traffic: &Traffic, allowance: Option<usize>) -> Checked<()> {
        self.flush()?;
        if self.quic.is_on {
            self.quic.write_with(&mut self.log, self.suite, traffic)?;
        } else {
            self.outbound.keys = Some(self.protection(self.outbound.keys.clone(), traffic)?);
        }
        self.outbound.allowance = allowance;
        Ok(())
    }

    /// The same for reading.
    pub fn read_with(&mut self, traffic: &Traffic, allowance: Option<usize>) -> Checked<()> {
        self.inbound.check_boundary()?;
        if self.quic.is_on {
            self.quic.read_with(&mut self.log, self.suite, traffic)?;
        } else {
            self.inbound.keys = Some(self.protection(self.inbound.keys.clone(), traffic)?);
        }
        self.key_changes += 1;
        self.inbound.allowance = allowance;
        Ok(())
    }
}

/// The allowance of handshake keys.
pub(crate) const NO_DATA: Option<usize> = None;
/// The allowance of application keys.
pub(crate) const ANY_DATA: Option<usize> = Some(usize::MAX);
