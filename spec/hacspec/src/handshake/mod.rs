//! The state machines. A state is a type that holds what is known at that point and nothing
//! else; a transition consumes it and one message. Section numbers are those of RFC 9846.
//!
//! `()` is under early keys, `{}` under handshake keys, `<>` under authenticated handshake keys,
//! and `*` is optional. KS and KC are the ciphertexts to the server's and the client's KEM key.
//!
//! ```text
//! TLS 1.3,     C: CH            S: SH {EE CR* Cert CV Fin}   C: {Cert* CV* Fin}
//! semi-static
//! PSK          C: CH (data*)    S: SH {EE Fin}               C: (EndOfEarlyData*) {Fin}
//! OPTLS        C: CH            S: SH {EE Cert Fin}          C: {Fin}
//! KEMTLS       C: CH            S: SH {EE Cert}              C: {KS} <Fin>     S: <Fin>
//! mutual       C: CH            S: SH {EE CR Cert}           C: {KS} <Cert>    S: <KC>
//!                                                            C: <Fin>          S: <Fin>
//! stored key   C: CH+KS (Cert*) S: SH {EE KC* Fin}           C: {Fin}
//! ```

use crate::alert::Alert::UnexpectedMessage;
use crate::alert::Checked;
use crate::config::Config;
use crate::context::Context;
use crate::wire::messages::Handshake;

mod cert_with_psk;
pub(crate) mod certificate;
pub(crate) mod client;
pub(crate) mod connected;
pub(crate) mod encapsulation;
pub(crate) mod exchange;
mod extended_update;
pub(crate) mod flags;
mod proof;
pub(crate) mod server;
pub(crate) mod stored_key;

/// Named for the message that is awaited.
#[derive(Clone)]
pub(crate) enum State {
    ServerHello(client::WaitServerHello),
    EncryptedExtensions(client::WaitEncryptedExtensions),
    ServerCertificate(client::WaitCertificate),
    ServerCertificateVerify(client::WaitCertificateVerify),
    ServerFinished(client::WaitFinished),
    CiphertextToClient(client::WaitCiphertext),
    LastServerFinished(client::WaitLastFinished),

    ClientHello(server::WaitClientHello),
    EarlyCertificate(server::WaitEarlyCertificate),
    EndOfEarlyData(server::WaitEndOfEarlyData),
    ClientCertificate(server::WaitCertificate),
    ClientCertificateVerify(server::WaitCertificateVerify),
    ClientFinished(server::WaitFinished),
    CiphertextToServer(server::WaitCiphertext),
    ClientKemCertificate(server::WaitKemCertificate),
    FirstClientFinished(server::WaitFirstFinished),

    Connected(connected::Connected),
}

impl State {
    pub fn receive(self, config: &Config, cx: &mut Context, message: &Handshake) -> Checked<Self> {
        let message = &cx.receive(message)?;
        UnexpectedMessage.unless(
            message.has_known_type(),
            "a handshake message has an unknown type",
        )?;
        match self {
            Self::ServerHello(state) => state.receive(config, cx, message),
            Self::EncryptedExtensions(state) => state.receive(cx, message),
            Self::ServerCertificate(state) => state.receive(config, cx, message),
            Self::ServerCertificateVerify(state) => state.receive(cx, message),
            Self::ServerFinished(state) => state.receive(config, cx, message),
            Self::CiphertextToClient(state) => state.receive(config, cx, message),
            Self::LastServerFinished(state) => state.receive(cx, message),
            Self::ClientHello(state) => state.receive(config, cx, message),
            Self::EarlyCertificate(state) => state.receive(config, cx, message),
            Self::EndOfEarlyData(state) => state.receive(cx, message),
            Self::ClientCertificate(state) => state.receive(config, cx, message),
            Self::ClientCertificateVerify(state) => state.receive(cx, message),
            Self::ClientFinished(state) => state.receive(cx, message),
            Self::CiphertextToServer(state) => state.receive(cx, message),
            Self::ClientKemCertificate(state) => state.receive(config, cx, message),
            Self::FirstClientFinished(state) => state.receive(cx, message),
            Self::Connected(state) => state.receive(config, cx, message).map(Self::Connected),
        }
    }
}
