//! After the handshake (§4.7): tickets, key updates and late client authentication.

use alloc::vec;

use super::certificate::{self, Peer};
use super::extended_update::Generations;
use super::{State, client, proof};
use crate::alert::Alert::{IllegalParameter, InternalError, UnexpectedMessage};
use crate::alert::Checked;
use crate::alert::TransportError::ProtocolViolation;
use crate::bytes::{Bytes, first};
use crate::config::Config;
use crate::context::{ANY_DATA, Context};
use crate::keys::main_stage::{Closing, Verified, verify_finished};
use crate::keys::{Secrets, Traffic};
use crate::protocol::{Protocol, Role};
use crate::psk::{Psk, PskKind};
use crate::quic::handshake::EARLY_DATA_SENTINEL;
use crate::record::Protection;
use crate::schedule::Value;
use crate::transcript::Transcript;
use crate::wire::extensions::{ExtensionType as Type, Place, check_block};
use crate::wire::messages::{
    CertificateRequest, ExtendedKeyUpdate, Finished, Handshake, KeyUpdate, NewSessionTicket,
};

const MAX_TICKET_LIFETIME: u32 = 604_800;
const UPDATE_REQUESTED: u8 = 1;

#[derive(Clone)]
pub struct Connected {
    pub exporter_secret: Bytes,
    pub generations: Option<Generations>,
    resumption_secret: Bytes,
    /// Each round of authentication goes on from here, and not from an earlier round. After an
    /// extended key update it is that generation's hash.
    handshake: Transcript,
    round: Round,
}

/// What the server awaits in a round of authentication.
#[derive(Clone)]
enum Round {
    None,
    Certificate(CertificateRequest),
    CertificateVerify(Peer),
    Finished(Option<Peer>),
}

fn current_secret(keys: &Option<Protection>) -> Bytes {
    keys.as_ref()
        .map_or(Bytes::new(), |keys| keys.secret.clone())
}

/// §4.5: after the handshake, the base key is the client's current application secret.
fn late_finished(cx: &mut Context, transcript: &Transcript) -> Checked<Bytes> {
    let base = current_secret(cx.role.select(&cx.outbound.keys, &cx.inbound.keys));
    let key = Secrets::new(cx)
        .given(Value::ClientApplicationTraffic, Some(&base))
        .get(cx, Value::LateFinishedKey)?;
    let hash = cx.hash_of(transcript);
    Ok(cx.log.mac(cx.hash(), "client_finished", &key, &hash))
}

impl Connected {
    /// The transcript holds both Finished messages.
    pub fn enter(cx: &mut Context, closing: Closing, _: Verified) -> Checked<State> {
        client::ech::refuse_if_rejected(cx)?;
        if cx.quic.is_on && cx.role == Role::Server {
            cx.quic.confirm();
        }
        let resumption_secret = closing.resumption_secret(cx)?;
        let generations = match cx.negotiated.group {
            Some(group) if cx.negotiated.extended_key_update => {
                Some(Generations::begin(cx, &closing, group)?)
            }
            _ => None,
        };
        Ok(State::Connected(Self {
            generations,
            resumption_secret,
            exporter_secret: closing.exporter_secret,
            handshake: cx.transcript.clone(),
            round: Round::None,
        }))
    }

    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<Self> {
        let mut generations = self.generations.clone();
        let round = match self.round.clone() {
            Round::None | Round::Certificate(_) if message.is::<ExtendedKeyUpdate>() => {
                UnexpectedMessage.unless(
                    generations.is_some(),
                    "extended key update was not negotiated",
                )?;
                if let Some(own) = generations {
                    let defers = !matches!(self.round, Round::None);
                    generations = Some(own.receive(cx, message, defers)?);
                }
                self.round.clone()
            }
            Round::None | Round::Certificate(_) if message.is::<KeyUpdate>() => {
                receive_key_update(cx, message.open()?)?;
                self.round.clone()
            }
            Round::None if cx.role == Role::Server => {
                return Err(
                    UnexpectedMessage.because("a handshake message comes after the handshake")
                );
            }
            Round::None if message.is::<NewSessionTicket>() => {
                self.keep_ticket(config, cx, message.open()?)?;
                Round::None
            }
            Round::None => {
                self.answer_request(config, cx, message)?;
                Round::None
            }
            Round::Certificate(request) => {
                match certificate::accept_from_client(config, cx, message, &request)? {
                    Some(peer) => Round::CertificateVerify(peer),
                    None => Round::Finished(None),
                }
            }
            Round::CertificateVerify(peer) => {
                proof::verify(cx, &peer, None, message)?;
                Round::Finished(Some(proof::prover(&peer, message)?))
            }
            Round::Finished(peer) => {
                verify_finished(message, &late_finished(cx, &cx.transcript.before_last())?)?;
                if let Some(peer) = peer {
                    peer.report(cx);
                }
                cx.transcript = self.handshake.clone();
                if let Some(own) = generations {
                    generations = Some(own.resume(cx)?);
                }
                Round::None
            }
        };
        let handshake = match round {
            Round::None => cx.transcript.clone(),
            _ => self.handshake,
        };
        Ok(Self {
            round,
            generations,
            handshake,
            ..self
        })
    }

    /// Never while a round of authentication is open.
    pub fn start_extended_update(self, cx: &mut Context) -> Checked<Self> {
        let generations = self
            .generations
            .ok_or(InternalError.because("extended key update was not negotiated"))?;
        InternalError.unless(
            matches!(self.round, Round::None),
            "an earlier request is still open",
        )?;
        Ok(Self {
            generations: Some(generations.start(cx)?),
            ..self
        })
    }

    /// §4.7.1.
    pub fn issue_ticket(&self, config: &Config, cx: &mut Context) -> Checked<()> {
        InternalError.unless(
            !config.has_extended_key_update(),
            "extended key update allows no tickets",
        )?;
        let size = if config.quic {
            EARLY_DATA_SENTINEL
        } else {
            config.max_early_data
        };
        let extensions = if config.early_data {
            vec![Type::EarlyData.with(&size)?]
        } else {
            vec![]
        };
        let nonce = u16::try_from(cx.tickets.len())
            .map_err(|_| InternalError.because("there are too many tickets"))?;
        let ticket = NewSessionTicket {
            ticket_lifetime: config.ticket_lifetime.min(MAX_TICKET_LIFETIME),
            ticket_age_add: u32::from_be_bytes(first(&cx.log.random("ticket_age_add", 4))),
            ticket_nonce: nonce.to_be_bytes().to_vec(),
            ticket: cx.log.random("ticket", 32),
            extensions,
        };
        let sent = cx.send(&ticket)?;
        self.keep_ticket(config, cx, sent)
    }

    fn keep_ticket(
        &self,
        config: &Config,
        cx: &mut Context,
        ticket: NewSessionTicket,
    ) -> Checked<()> {
        check_block(&ticket.extensions, Place::Ticket)?;
        IllegalParameter.unless(
            ticket.ticket_lifetime <= MAX_TICKET_LIFETIME,
            "a ticket lasts over 7 days",
        )?;
        let max_early_data = Type::EarlyData.find(&ticket.extensions)?;
        ProtocolViolation.unless(
            !config.quic || max_early_data.is_none_or(|size| size == EARLY_DATA_SENTINEL),
            "a QUIC ticket limits early data",
        )?;
        if config.has_extended_key_update() {
            return Ok(());
        }
        let psk = Psk {
            kind: PskKind::Resumption,
            identity: ticket.ticket,
            secret: Secrets::new(cx)
                .given(Value::ResumptionSecret, Some(&self.resumption_secret))
                .given(Value::TicketNonce, Some(&ticket.ticket_nonce))
                .get(cx, Value::TicketPsk)?,
            suite: cx.suite,
            max_early_data: max_early_data.unwrap_or(0),
            alpn: cx.negotiated.alpn.clone(),
            server_name: cx.negotiated.server_name.clone(),
            peer_chain: cx.negotiated.peer_chain.clone(),
            issued_ms: config.now_ms,
            lifetime: ticket.ticket_lifetime,
            age_add: ticket.ticket_age_add,
            transport_parameters: cx
                .role
                .select(&cx.quic.peer_parameters, &cx.quic.own_parameters)
                .clone(),
        };
        cx.tickets.push(psk);
        Ok(())
    }

    /// §4.7.2. We keep one request open at a time.
    pub fn request_certificate(self, config: &Config, cx: &mut Context) -> Checked<Self> {
        InternalError.unless(
            cx.negotiated.post_handshake_auth,
            "this connection has no post-handshake authentication",
        )?;
        InternalError.unless(
            matches!(self.round, Round::None),
            "an earlier request is still open",
        )?;
        InternalError.unless(
            self.generations.as_ref().is_none_or(Generations::is_idle),
            "an extended key update is in progress",
        )?;
        let request =
            certificate::request(config, cx.log.random("request_context", 16), false, None)?;
        Ok(Self {
            round: Round::Certificate(cx.send(&request)?),
            ..self
        })
    }

    fn answer_request(
        &self,
        config: &Config,
        cx: &mut Context,
        message: &Handshake,
    ) -> Checked<()> {
        ProtocolViolation.unless(
            !(config.quic && message.is::<CertificateRequest>()),
            "QUIC has no authentication after the handshake",
        )?;
        UnexpectedMessage.unless(
            cx.negotiated.post_handshake_auth || config.quic,
            "a handshake message comes after the handshake",
        )?;
        UnexpectedMessage.unless(
            !self
                .generations
                .as_ref()
                .is_some_and(Generations::awaits_finish),
            "the server asks for a certificate within its own extended key update",
        )?;
        proof::answer_request(config, cx, &certificate::open_request(message)?, None)?;
        let verify_data = late_finished(cx, &cx.transcript.clone())?;
        cx.send(&Finished { verify_data })?;
        cx.transcript = self.handshake.clone();
        Ok(())
    }
}

/// §4.7.3. The message travels under the old key.
pub fn update_keys(cx: &mut Context, request_update: bool) -> Checked<()> {
    InternalError.unless(
        cx.protocol != Protocol::OptlsDraft09,
        "draft 09 has no KeyUpdate",
    )?;
    InternalError.unless(
        !cx.negotiated.extended_key_update,
        "extended key update replaces KeyUpdate",
    )?;
    cx.send(&KeyUpdate {
        request_update: request_update as u8,
    })?;
    let updated = Traffic::updated(cx, cx.role, &current_secret(&cx.outbound.keys))?;
    cx.write_with(&updated, cx.outbound.allowance)
}

fn receive_key_update(cx: &mut Context, update: KeyUpdate) -> Checked<()> {
    UnexpectedMessage.unless(
        cx.protocol != Protocol::OptlsDraft09,
        "draft 09 has no KeyUpdate",
    )?;
    UnexpectedMessage.unless(!cx.quic.is_on, "QUIC has no KeyUpdate")?;
    UnexpectedMessage.unless(
        !cx.negotiated.extended_key_update,
        "extended key update replaces KeyUpdate",
    )?;
    IllegalParameter.unless(
        update.request_update <= UPDATE_REQUESTED,
        "a KeyUpdate has an unknown request",
    )?;
    let updated = Traffic::updated(cx, cx.role.peer(), &current_secret(&cx.inbound.keys))?;
    cx.read_with(&updated, ANY_DATA)?;
    if update.request_update == UPDATE_REQUESTED {
        update_keys(cx, false)
    } else {
        Ok(())
    }
}

/// §4.7.2: only where the client offered it, and never under an external PSK alone. OPTLS has no
/// client certificates, and KEM authentication and QUIC none after the handshake.
pub fn allows_late_authentication(cx: &Context, is_offered: bool) -> bool {
    let is_external = cx
        .negotiated
        .psk
        .as_ref()
        .is_some_and(|psk| !psk.is_ticket());
    let has_it = matches!(
        cx.protocol,
        Protocol::Tls13
            | Protocol::HybridHash
            | Protocol::HybridChain
            | Protocol::SemiStaticMixed
            | Protocol::SemiStaticUnmixed
    );
    is_offered && has_it && !cx.quic.is_on && (!is_external || cx.negotiated.cert_with_psk)
}
