//! The server answers a ClientHello with a retry (§4.2.4) or a ServerHello (§4.2.3).

use alloc::vec;
use alloc::vec::Vec;

use super::choice::{Choice, choose};
use super::ech;
use super::flight::{self, Authentication, EarlyData};
use super::offer::Offer;
use crate::alert::Alert::{DecryptError, IllegalParameter, InternalError};
use crate::alert::Checked;
use crate::bytes::{Bytes, first};
use crate::config::{ClientAuth, Config, Identity};
use crate::context::{Context, NO_DATA};
use crate::handshake::connected::allows_late_authentication;
use crate::handshake::exchange::Exchange;
use crate::handshake::{State, certificate, flags, stored_key};
use crate::keys::early::Early;
use crate::keys::handshake::HandshakeKeys;
use crate::psk::Psk;
use crate::quic;
use crate::record::MAX_MESSAGE;
use crate::wire::extensions::{Cookie, Empty, Extension, ExtensionType as Type};
use crate::wire::messages::{Handshake, LEGACY_VERSION, ServerHello, retry_random};

#[derive(Clone)]
pub struct WaitClientHello {
    /// The first hello, and the HelloRetryRequest that answered it.
    retry: Option<(Offer, ServerHello)>,
}

/// A hello that will get a ServerHello.
#[derive(Clone)]
struct Accepted {
    offer: Offer,
    choice: Choice,
    early: Option<Early>,
    early_data: Option<EarlyData>,
    /// What the ServerHello says about the PSK or the stored key.
    acknowledgement: Vec<Extension>,
}

/// The client's Certificate comes before the ServerHello, in the transcript too.
#[derive(Clone)]
pub struct WaitEarlyCertificate {
    accepted: Accepted,
}

impl WaitClientHello {
    pub fn start(config: &Config) -> Checked<State> {
        let is_possible = !config.protocol.is_optls() || config.client_auth == ClientAuth::Off;
        InternalError.unless(is_possible, "OPTLS has no client certificates")?;
        for key in &config.ech_keys {
            key.usable()?;
        }
        Ok(State::ClientHello(Self { retry: None }))
    }

    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let hello = ech::unwrap_hello(config, cx, message.open_hello()?)?;
        let offer = Offer::of(cx.protocol, hello)?;
        cx.inbound.check_boundary()?;
        match &self.retry {
            Some((first, retry)) => offer.check_second(first, retry)?,
            None => cx.outbound.owes_change_cipher_spec = !offer.hello.legacy_session_id.is_empty(),
        }
        let choice = choose(config, &offer, self.retry.as_ref().map(|(_, retry)| retry))?;
        cx.select_suite(choice.suite);
        cx.negotiated.alpn = choice.alpn.clone();
        quic::handshake::hear_hello(cx, &offer.hello)?;
        cx.negotiated.extended_key_update = config.has_extended_key_update()
            && flags::has_extended_key_update(&offer.hello.extensions)?
            && choice.group.is_some();
        let lacks_share = choice
            .group
            .is_some_and(|group| offer.share(group).is_none());
        if self.retry.is_none() && (lacks_share || config.cookie) {
            return retry(config, cx, offer, &choice, lacks_share);
        }
        cx.inbound.skippable = None;
        cx.negotiated.group = choice.group;
        cx.negotiated.cert_with_psk = choice.psk.is_some() && choice.identity.is_some();
        cx.negotiated.server_name = offer.server_name.clone();

        let stored = choice.stored_identity(config, &offer);
        let psk = choice.psk.clone();
        let accepted = Accepted {
            offer,
            choice,
            early: None,
            early_data: None,
            acknowledgement: Vec::new(),
        };
        let accepted = match (psk, stored) {
            (Some((index, psk)), _) => accepted.with_psk(config, cx, index, &psk)?,
            (None, Some(identity)) => return accepted.with_stored_key(config, cx, &identity),
            (None, None) => accepted,
        };
        let authentication = match accepted.choice.identity.clone() {
            Some(identity) => Authentication::Certificate(
                identity,
                certificate::common_compression(config, &accepted.offer.hello.extensions)?,
            ),
            None => Authentication::Psk,
        };
        accepted.answer(config, cx, authentication)
    }
}

fn send_hello(
    cx: &mut Context,
    offer: &Offer,
    random: [u8; 32],
    extensions: Vec<Extension>,
) -> Checked<ServerHello> {
    let reply = ServerHello {
        legacy_version: LEGACY_VERSION,
        random,
        legacy_session_id_echo: offer.hello.legacy_session_id.clone(),
        cipher_suite: cx.suite.code(),
        legacy_compression_method: 0,
        extensions: [
            extensions,
            vec![Type::SupportedVersions.with(&cx.protocol.version())?],
        ]
        .concat(),
    };
    let reply = ech::confirm(cx, &offer.hello, reply)?;
    let sent = cx.send(&reply)?;
    cx.flush_and_change_cipher_spec()?;
    Ok(sent)
}

/// We keep the first hello, so the cookie is only a random value to be echoed.
fn retry(
    config: &Config,
    cx: &mut Context,
    offer: Offer,
    choice: &Choice,
    lacks_share: bool,
) -> Checked<State> {
    let mut extensions = Vec::new();
    if let Some(group) = choice.group.filter(|_| lacks_share) {
        extensions.push(Type::KeyShare.with(&group.code())?);
    }
    if config.cookie {
        extensions.push(Type::Cookie.with(&Cookie {
            cookie: cx.log.random("cookie", 32),
        })?);
    }
    cx.negotiated.retried = true;
    cx.transcript = cx.transcript.after_retry(cx.hash())?;
    skip_refused(config, cx, &offer);
    let request = send_hello(cx, &offer, retry_random(), extensions)?;
    Ok(State::ClientHello(WaitClientHello {
        retry: Some((offer, request)),
    }))
}

/// §4.3.10: what the client sent under early keys that we do not use is skipped.
fn skip_refused(config: &Config, cx: &mut Context, offer: &Offer) {
    let has_data = offer.early_data && !cx.negotiated.early_data;
    let data = has_data.then_some(config.max_early_data as usize);
    let has_certificate = offer.early_certificate && !cx.negotiated.stored_key;
    cx.inbound.skippable = if has_certificate {
        Some(MAX_MESSAGE.saturating_add(data.unwrap_or(0)))
    } else {
        data
    };
}

impl Accepted {
    /// §4.3.11.2: only the selected PSK's binder is checked.
    fn with_psk(self, config: &Config, cx: &mut Context, index: usize, psk: &Psk) -> Checked<Self> {
        let psks = self
            .offer
            .psks
            .as_ref()
            .ok_or(InternalError.because("no PSK was offered"))?;
        let early = Early::from_psk(cx, psk)?;
        let expected = early.binder(cx, psk, &cx.transcript.before_binders(psks)?)?;
        let alert = if cx.negotiated.cert_with_psk {
            IllegalParameter
        } else {
            DecryptError
        };
        alert.unless(
            psks.binders
                .get(index)
                .is_some_and(|entry| entry.binder == expected),
            "the PSK binder is wrong",
        )?;
        cx.negotiated.psk = Some(psk.clone());
        cx.negotiated.peer_chain = psk.peer_chain.clone();

        let mut early_data = None;
        if config.early_data
            && self.offer.early_data
            && self.choice.allows_early_data(config, &self.offer)
        {
            early_data = Some(EarlyData {
                traffic: early.traffic(cx)?,
                limit: psk.max_early_data as usize,
            });
        }
        let mut acknowledgement = vec![Type::PreSharedKey.with(&(index as u16))?];
        if cx.negotiated.cert_with_psk {
            acknowledgement.push(Type::CertWithExternPsk.with(&Empty {})?);
        }
        Ok(Self {
            early: Some(early),
            early_data,
            acknowledgement,
            ..self
        })
    }

    fn with_stored_key(
        self,
        config: &Config,
        cx: &mut Context,
        identity: &Identity,
    ) -> Checked<State> {
        let stored = self
            .offer
            .stored_key
            .clone()
            .ok_or(InternalError.because("no stored key was offered"))?;
        let early = stored_key::accept(cx, identity, &stored.ciphertext, &self.client_share())?;
        let traffic = early.stored_key_traffic(cx)?;
        cx.negotiated.stored_key = true;

        let early_data = EarlyData {
            traffic: traffic.data,
            limit: config.max_early_data as usize,
        };
        let early_data = Some(early_data).filter(|_| config.early_data && self.offer.early_data);
        let acknowledgement =
            stored_key::acknowledgement(config, stored.fingerprint, self.offer.early_certificate)?;
        let accepted = Self {
            early: Some(early),
            early_data,
            acknowledgement,
            ..self
        };
        if accepted.offer.early_certificate {
            cx.read_with(&traffic.certificate, NO_DATA)?;
            return Ok(State::EarlyCertificate(WaitEarlyCertificate { accepted }));
        }
        accepted.answer(config, cx, Authentication::StoredKey(None))
    }

    fn client_share(&self) -> Bytes {
        self.choice
            .group
            .and_then(|group| self.offer.share(group))
            .unwrap_or_default()
    }

    fn answer(
        self,
        config: &Config,
        cx: &mut Context,
        authentication: Authentication,
    ) -> Checked<State> {
        let random = first(&cx.log.random("server_random", 32));
        let (mut exchange, mut extensions) = (None, self.acknowledgement.clone());
        if let Some(group) = self.choice.group {
            let answered = Exchange::answer(cx, group, self.client_share())?;
            extensions.push(Type::KeyShare.with(&answered.own.entry())?);
            exchange = Some(answered);
        }
        send_hello(cx, &self.offer, random, extensions)?;
        let keys = HandshakeKeys::new(
            cx,
            self.early,
            exchange.as_ref().map(|exchange| &exchange.secret[..]),
        )?;
        cx.negotiated.early_data = self.early_data.is_some();
        cx.negotiated.post_handshake_auth =
            allows_late_authentication(cx, self.offer.post_handshake_auth);
        skip_refused(config, cx, &self.offer);
        flight::send(config, cx, keys, exchange, self.early_data, authentication)
    }
}

impl WaitEarlyCertificate {
    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let client = certificate::accept_from_client(
            config,
            cx,
            message,
            &certificate::request(config, Bytes::new(), true, None)?,
        )?;
        let client = client.ok_or(IllegalParameter.because("an early Certificate is empty"))?;
        cx.inbound.check_boundary()?;
        client.report(cx);
        self.accepted
            .answer(config, cx, Authentication::StoredKey(Some(client)))
    }
}
