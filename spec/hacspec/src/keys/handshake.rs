//! The stage that encrypts the handshake, and the ways from it to the last one.

use super::early::Early;
use super::main_stage::Main;
use super::{Pair, Secrets, Traffic};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::group::Group;
use crate::schedule::{Family, Value};

#[derive(Clone)]
pub struct HandshakeKeys {
    pub traffic: Pair<Traffic>,
    secrets: Secrets,
}

impl HandshakeKeys {
    /// The transcript ends with the ServerHello.
    pub fn new(cx: &mut Context, early: Option<Early>, shared: Option<&[u8]>) -> Checked<Self> {
        let secrets = early.map(|early| early.secrets).unwrap_or(Secrets::new(cx));
        let mut secrets = secrets.given(Value::SharedSecret, shared);
        if cx.negotiated.group.is_some_and(Group::is_hybrid) {
            secrets.family = secrets.family.with_hybrid_group(cx.protocol);
        }
        Self::with(
            cx,
            secrets,
            Value::ClientHandshakeTraffic,
            Value::ServerHandshakeTraffic,
        )
    }

    fn with(cx: &mut Context, mut secrets: Secrets, client: Value, server: Value) -> Checked<Self> {
        let traffic = Pair {
            client: secrets.traffic(cx, client)?,
            server: secrets.traffic(cx, server)?,
        };
        Ok(Self { traffic, secrets })
    }

    /// KEMTLS: mixes in the secret sent to the server's long-term key. The transcript ends with
    /// its ciphertext.
    pub fn authenticate(self, cx: &mut Context, server_secret: Bytes) -> Checked<Self> {
        let mut secrets = self
            .secrets
            .given(Value::ServerAuthSecret, Some(&server_secret));
        secrets.family = Family::with_server_key(cx.protocol, false);
        Self::with(
            cx,
            secrets,
            Value::ClientAuthenticatedTraffic,
            Value::ServerAuthenticatedTraffic,
        )
    }

    /// Ends a handshake in which the server signed or used a PSK or a static DH key. The
    /// transcript ends just before the server's Finished.
    pub fn conclude(self, cx: &mut Context, static_secret: Option<Bytes>) -> Checked<Main> {
        let secrets = self
            .secrets
            .given(Value::ServerAuthSecret, static_secret.as_deref());
        Main::new(cx, secrets, self.traffic)
    }

    /// Ends one in which the server used a KEM key or a stored one, mixing in any secret sent to
    /// the client's key.
    pub fn conclude_kem(self, cx: &mut Context, client_secret: Option<Bytes>) -> Checked<Main> {
        let secrets = self
            .secrets
            .given(Value::ClientAuthSecret, client_secret.as_deref());
        Main::new(cx, secrets, self.traffic)
    }
}
