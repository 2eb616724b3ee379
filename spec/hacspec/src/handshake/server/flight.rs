//! The server's encrypted flight (§4.4, §4.5), and its reading of the client's answer.

use alloc::vec::Vec;

use super::ech;
use super::kem::WaitCiphertext;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::compression::Compression;
use crate::config::{ClientAuth, Config, Identity};
use crate::context::{ANY_DATA, Context, NO_DATA};
use crate::handshake::certificate::{self, Peer};
use crate::handshake::connected::Connected;
use crate::handshake::exchange::Exchange;
use crate::handshake::{State, encapsulation, flags, proof};
use crate::keys::Traffic;
use crate::keys::handshake::HandshakeKeys;
use crate::keys::main_stage::{Closing, Main};
use crate::quic;
use crate::wire::extensions::{Empty, ExtensionType as Type, ProtocolNameList};
use crate::wire::messages::{CertificateRequest, EncryptedExtensions, EndOfEarlyData, Handshake};

pub(super) enum Authentication {
    Certificate(Identity, Option<Compression>),
    Psk,
    /// With the client, if its certificate came early.
    StoredKey(Option<Peer>),
}

#[derive(Clone)]
pub(super) struct EarlyData {
    pub traffic: Traffic,
    pub limit: usize,
}

#[derive(Clone)]
pub struct WaitEndOfEarlyData {
    closing: Closing,
}

#[derive(Clone)]
pub struct WaitCertificate {
    closing: Closing,
    request: CertificateRequest,
    exchange: Option<Exchange>,
}

#[derive(Clone)]
pub struct WaitCertificateVerify {
    closing: Closing,
    client: Peer,
    exchange: Option<Exchange>,
}

#[derive(Clone)]
pub struct WaitFinished {
    closing: Closing,
}

pub(super) fn send(
    config: &Config,
    cx: &mut Context,
    keys: HandshakeKeys,
    exchange: Option<Exchange>,
    early_data: Option<EarlyData>,
    authentication: Authentication,
) -> Checked<State> {
    cx.write_with(&keys.traffic.server, NO_DATA)?;
    let mut extensions = Vec::new();
    if let Some(alpn) = cx.negotiated.alpn.clone() {
        extensions.push(Type::Alpn.with(&ProtocolNameList::of(&[alpn]))?);
    }
    if let Some(early) = &early_data {
        extensions.push(Type::EarlyData.with(&Empty {})?);
        cx.read_with(&early.traffic, Some(early.limit))?;
    }
    // RFC 9001 §8.3: QUIC has no EndOfEarlyData.
    let awaits_end = early_data.is_some() && !cx.quic.is_on;
    if !awaits_end {
        cx.read_with(&keys.traffic.client, NO_DATA)?;
    }
    if cx.negotiated.extended_key_update {
        extensions.push(flags::extended_key_update()?);
    }
    extensions.extend(quic::handshake::own_parameters(config, cx)?);
    extensions.extend(ech::retry_configs(config, cx)?);
    cx.send(&EncryptedExtensions { extensions })?;

    let main = match authentication {
        Authentication::Certificate(identity, compression) => {
            return send_certificate(config, cx, keys, exchange, identity, compression);
        }
        Authentication::Psk => keys.conclude(cx, None)?,
        Authentication::StoredKey(None) => keys.conclude_kem(cx, None)?,
        Authentication::StoredKey(Some(client)) => {
            let secret = encapsulation::send(cx, &client)?;
            keys.conclude_kem(cx, Some(secret))?
        }
    };
    let closing = finish(cx, main)?;
    Ok(if awaits_end {
        State::EndOfEarlyData(WaitEndOfEarlyData { closing })
    } else {
        State::ClientFinished(WaitFinished { closing })
    })
}

fn send_certificate(
    config: &Config,
    cx: &mut Context,
    keys: HandshakeKeys,
    exchange: Option<Exchange>,
    identity: Identity,
    compression: Option<Compression>,
) -> Checked<State> {
    let mut request = None;
    if config.client_auth != ClientAuth::Off {
        let built = certificate::request(
            config,
            Bytes::new(),
            identity.scheme.is_kem(),
            cx.negotiated.group,
        )?;
        request = Some(cx.send(&built)?);
    }
    certificate::send(cx, &[], Some(identity.clone()), compression)?;
    if identity.scheme.is_kem() {
        return Ok(State::CiphertextToServer(WaitCiphertext {
            keys,
            identity,
            request,
        }));
    }
    let static_secret = proof::prove(cx, &identity, exchange.as_ref())?;
    let main = keys.conclude(cx, static_secret)?;
    let closing = finish(cx, main)?;
    Ok(match request {
        Some(request) => State::ClientCertificate(WaitCertificate {
            closing,
            request,
            exchange,
        }),
        None => State::ClientFinished(WaitFinished { closing }),
    })
}

/// Sends the Finished. Data may follow at once, to a client that may not yet be authenticated.
pub(super) fn finish(cx: &mut Context, main: Main) -> Checked<Closing> {
    main.send_finished(cx)?;
    let closing = main.after_server_finished(cx)?;
    cx.write_with(&closing.server_traffic, ANY_DATA)?;
    Ok(closing)
}

impl WaitEndOfEarlyData {
    pub fn receive(self, cx: &mut Context, message: &Handshake) -> Checked<State> {
        message.open::<EndOfEarlyData>()?;
        cx.read_with(&self.closing.main.handshake_traffic.client, NO_DATA)?;
        Ok(State::ClientFinished(WaitFinished {
            closing: self.closing,
        }))
    }
}

impl WaitCertificate {
    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let Self {
            closing,
            request,
            exchange,
        } = self;
        Ok(
            match certificate::accept_from_client(config, cx, message, &request)? {
                Some(client) => State::ClientCertificateVerify(WaitCertificateVerify {
                    closing,
                    client,
                    exchange,
                }),
                None => State::ClientFinished(WaitFinished { closing }),
            },
        )
    }
}

impl WaitCertificateVerify {
    pub fn receive(self, cx: &mut Context, message: &Handshake) -> Checked<State> {
        proof::verify(cx, &self.client, self.exchange.as_ref(), message)?;
        proof::prover(&self.client, message)?.report(cx);
        Ok(State::ClientFinished(WaitFinished {
            closing: self.closing,
        }))
    }
}

impl WaitFinished {
    pub fn receive(self, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let verified = self.closing.main.receive_finished(cx, message)?;
        let traffic = self.closing.main.client_traffic(cx)?;
        cx.read_with(&traffic, ANY_DATA)?;
        Connected::enter(cx, self.closing, verified)
    }
}
