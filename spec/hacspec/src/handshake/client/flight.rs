//! The client reads the server's encrypted flight (§4.4, §4.5), and answers it.

use alloc::vec::Vec;

use super::ech;
use super::kem::{self, WaitCiphertext};
use crate::alert::Alert::{DecodeError, IllegalParameter, UnexpectedMessage};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::{Config, Identity};
use crate::context::{ANY_DATA, Context, NO_DATA};
use crate::handshake::certificate::{self, Peer};
use crate::handshake::connected::Connected;
use crate::handshake::exchange::Exchange;
use crate::handshake::{State, flags, proof};
use crate::keys::handshake::HandshakeKeys;
use crate::keys::main_stage::Main;
use crate::quic;
use crate::scheme::Method;
use crate::wire::extensions::{
    Extension, ExtensionType as Type, Place, ProtocolNameList, check_response,
};
use crate::wire::messages::{CertificateRequest, EncryptedExtensions, EndOfEarlyData, Handshake};

/// What the hellos have settled.
#[derive(Clone)]
pub(super) struct Agreed {
    /// The extensions of the ClientHello.
    pub offer: Vec<Extension>,
    pub keys: HandshakeKeys,
    pub exchange: Option<Exchange>,
}

/// How the server is going to authenticate.
#[derive(Clone)]
pub(super) enum Authentication {
    Certificate,
    Psk,
    /// With our identity, if the server took its certificate.
    StoredKey(Option<Identity>),
}

/// The application protocol under which early data may be accepted.
#[derive(Clone)]
pub(super) enum EarlyTerms {
    Protocol(Option<Bytes>),
    Any,
}

#[derive(Clone)]
pub struct WaitEncryptedExtensions {
    pub(super) agreed: Agreed,
    pub(super) authentication: Authentication,
    /// Present while we still write with the early keys.
    pub(super) early_terms: Option<EarlyTerms>,
}

#[derive(Clone)]
pub struct WaitCertificate {
    agreed: Agreed,
    request: Option<CertificateRequest>,
}

#[derive(Clone)]
pub struct WaitCertificateVerify {
    agreed: Agreed,
    request: Option<CertificateRequest>,
    server: Peer,
}

#[derive(Clone)]
pub struct WaitFinished {
    main: Main,
    request: Option<CertificateRequest>,
    exchange: Option<Exchange>,
}

impl WaitEncryptedExtensions {
    pub fn receive(self, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let extensions = message.open::<EncryptedExtensions>()?.extensions;
        check_response(&extensions, Place::Encrypted, &self.agreed.offer)?;
        Type::ServerName.flag(&extensions)?;
        Type::SupportedGroups.codes(&extensions)?;
        let (alpn, offered) = (
            ProtocolNameList::selected(&extensions)?,
            ProtocolNameList::find(&self.agreed.offer)?,
        );
        IllegalParameter.unless(
            alpn.as_ref().is_none_or(|alpn| offered.contains(alpn)),
            "the application protocol was not offered",
        )?;

        cx.negotiated.early_data = Type::EarlyData.flag(&extensions)?;
        if cx.negotiated.early_data {
            let fits = match &self.early_terms {
                Some(EarlyTerms::Protocol(expected)) => *expected == alpn,
                Some(EarlyTerms::Any) => true,
                None => false,
            };
            IllegalParameter.unless(
                fits,
                "early data is accepted under another key, suite or protocol",
            )?;
        } else if self.early_terms.is_some() {
            cx.write_with(&self.agreed.keys.traffic.client, NO_DATA)?;
        }
        cx.negotiated.alpn = alpn;
        ech::hear_retry_configs(cx, &extensions)?;
        quic::handshake::hear_encrypted_extensions(cx, &extensions)?;
        flags::check_answer(&extensions, &self.agreed.offer)?;
        cx.negotiated.extended_key_update = flags::has_extended_key_update(&extensions)?;
        IllegalParameter.unless(
            !cx.negotiated.extended_key_update || cx.negotiated.group.is_some(),
            "extended key update is acknowledged without a group",
        )?;

        let keys = self.agreed.keys.clone();
        Ok(match self.authentication {
            Authentication::Certificate => State::ServerCertificate(WaitCertificate {
                agreed: self.agreed,
                request: None,
            }),
            Authentication::Psk => WaitFinished::unasked(keys.conclude(cx, None)?),
            Authentication::StoredKey(None) => WaitFinished::unasked(keys.conclude_kem(cx, None)?),
            Authentication::StoredKey(Some(identity)) => {
                State::CiphertextToClient(WaitCiphertext { keys, identity })
            }
        })
    }
}

impl WaitCertificate {
    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<State> {
        if message.is::<CertificateRequest>() && self.request.is_none() {
            UnexpectedMessage
                .unless(!cx.protocol.is_optls(), "OPTLS has no client certificates")?;
            let request = certificate::open_request(message)?;
            IllegalParameter.unless(
                request.certificate_request_context.is_empty(),
                "a request within the handshake has a context",
            )?;
            return Ok(State::ServerCertificate(Self {
                request: Some(request),
                ..self
            }));
        }
        let Self { agreed, request } = self;
        let server = certificate::accept(config, cx, message, &[], &agreed.offer)?;
        let server = server.ok_or(DecodeError.because("the server's Certificate is empty"))?;
        server.report(cx);
        match server.scheme.method() {
            Method::Kem(_) => kem::answer_certificate(config, cx, agreed.keys, &server, request),
            Method::StaticDh(group) if cx.protocol.is_optls() => {
                let secret = proof::peer_static_secret(
                    cx,
                    agreed.exchange.as_ref(),
                    group,
                    &server.key.bytes,
                )?;
                Ok(WaitFinished::unasked(
                    agreed.keys.conclude(cx, Some(secret))?,
                ))
            }
            _ => Ok(State::ServerCertificateVerify(WaitCertificateVerify {
                agreed,
                request,
                server,
            })),
        }
    }
}

impl WaitCertificateVerify {
    pub fn receive(self, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let static_secret =
            proof::verify(cx, &self.server, self.agreed.exchange.as_ref(), message)?;
        proof::prover(&self.server, message)?.report(cx);
        let main = self.agreed.keys.conclude(cx, static_secret)?;
        Ok(State::ServerFinished(WaitFinished {
            main,
            request: self.request,
            exchange: self.agreed.exchange,
        }))
    }
}

impl WaitFinished {
    /// Where no certificate is owed.
    pub(super) fn unasked(main: Main) -> State {
        State::ServerFinished(Self {
            main,
            request: None,
            exchange: None,
        })
    }

    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let verified = self.main.receive_finished(cx, message)?;
        let closing = self.main.after_server_finished(cx)?;
        cx.read_with(&closing.server_traffic, ANY_DATA)?;
        if cx.negotiated.early_data && !cx.quic.is_on {
            cx.send(&EndOfEarlyData {})?;
            cx.write_with(&closing.main.handshake_traffic.client, NO_DATA)?;
        }
        if let Some(request) = &self.request {
            proof::answer_request(config, cx, request, self.exchange.as_ref())?;
        }
        closing.main.send_finished(cx)?;
        let traffic = closing.main.client_traffic(cx)?;
        cx.write_with(&traffic, ANY_DATA)?;
        Connected::enter(cx, closing, verified)
    }
}
