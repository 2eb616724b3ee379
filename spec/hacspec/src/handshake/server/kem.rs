//! The server of KEMTLS (ePrint 2020/534) and AuthKEM, which finishes after the client.

use super::flight::finish;
use crate::alert::Checked;
use crate::config::{Config, Identity};
use crate::context::{ANY_DATA, Context, NO_DATA};
use crate::handshake::connected::Connected;
use crate::handshake::{State, certificate, encapsulation};
use crate::keys::handshake::HandshakeKeys;
use crate::keys::main_stage::Main;
use crate::wire::messages::{CertificateRequest, Handshake};

#[derive(Clone)]
pub struct WaitCiphertext {
    pub(super) keys: HandshakeKeys,
    pub(super) identity: Identity,
    pub(super) request: Option<CertificateRequest>,
}

#[derive(Clone)]
pub struct WaitKemCertificate {
    keys: HandshakeKeys,
    request: CertificateRequest,
}

#[derive(Clone)]
pub struct WaitFirstFinished {
    main: Main,
}

impl WaitCiphertext {
    pub fn receive(self, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let secret = encapsulation::receive(cx, &self.identity, message)?;
        let keys = self.keys.authenticate(cx, secret)?;
        cx.write_with(&keys.traffic.server, NO_DATA)?;
        cx.read_with(&keys.traffic.client, NO_DATA)?;
        Ok(match self.request {
            Some(request) => State::ClientKemCertificate(WaitKemCertificate { keys, request }),
            None => State::FirstClientFinished(WaitFirstFinished {
                main: keys.conclude_kem(cx, None)?,
            }),
        })
    }
}

impl WaitKemCertificate {
    /// A certificate that we refuse ends the handshake: the client would wait for ever for the
    /// ciphertext, having no way to learn that none will come.
    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let mut secret = None;
        if let Some(client) = certificate::accept_from_client(config, cx, message, &self.request)? {
            client.report(cx);
            secret = Some(encapsulation::send(cx, &client)?);
        }
        Ok(State::FirstClientFinished(WaitFirstFinished {
            main: self.keys.conclude_kem(cx, secret)?,
        }))
    }
}

impl WaitFirstFinished {
    pub fn receive(self, cx: &mut Context, message: &Handshake) -> Checked<State> {
        let verified = self.main.receive_finished(cx, message)?;
        let traffic = self.main.client_traffic(cx)?;
        cx.read_with(&traffic, ANY_DATA)?;
        let closing = finish(cx, self.main)?;
        Connected::enter(cx, closing, verified)
    }
}
