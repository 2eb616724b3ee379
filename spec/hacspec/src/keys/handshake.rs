//! The stage that encrypts the handshake, and each family's way from it to the last one.

use super::early::Early;
use super::main_stage::{Family, Main};
use super::{Pair, Step, Traffic, derived, draft09, finished_key};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::protocol::Protocol;

const HANDSHAKE: Pair<Step> = Pair {
    client: ("client_handshake_traffic_secret", "c hs traffic"),
    server: ("server_handshake_traffic_secret", "s hs traffic"),
};

const AUTHENTICATED: Pair<Step> = Pair {
    client: (
        "client_authenticated_handshake_traffic_secret",
        "c ahs traffic",
    ),
    server: (
        "server_authenticated_handshake_traffic_secret",
        "s ahs traffic",
    ),
};

#[derive(Clone)]
pub struct HandshakeKeys {
    pub traffic: Pair<Traffic>,
    /// The Handshake Secret, the Authenticated Handshake Secret, or OPTLS's xES.
    secret: Bytes,
    /// What was extracted to make it.
    input: Bytes,
    early: Option<Early>,
}

fn traffic(cx: &mut Context, secret: &[u8], steps: Pair<Step>) -> Checked<Pair<Traffic>> {
    let hash = cx.transcript_hash();
    let client = Traffic::derive(cx, secret, steps.client, &hash)?;
    Ok(Pair {
        client,
        server: Traffic::derive(cx, secret, steps.server, &hash)?,
    })
}

impl HandshakeKeys {
    /// RFC 9846 §7.1, where zeros stand for an absent PSK or key exchange. The transcript ends
    /// with the ServerHello.
    pub fn new(cx: &mut Context, early: Option<Early>, shared: Option<&[u8]>) -> Checked<Self> {
        if cx.protocol.is_optls() {
            return Self::optls(cx, early, shared);
        }
        let early = match early {
            Some(early) => early,
            None => Early::new(cx, &cx.hash().zeros()),
        };
        let input = shared.map_or(cx.hash().zeros(), <[u8]>::to_vec);
        let salt = derived(cx, "derived_early_secret", &early.secret)?;
        let secret = cx.extract("handshake_secret", &salt, &input);
        Ok(Self {
            traffic: traffic(cx, &secret, HANDSHAKE)?,
            secret,
            input,
            early: Some(early),
        })
    }

    /// "OPTLS Revisited" §3.1: ES is g^xy, or else the PSK, and owes nothing to SS.
    fn optls(cx: &mut Context, early: Option<Early>, shared: Option<&[u8]>) -> Checked<Self> {
        let psk = early.as_ref().map(|early| &early.input[..]);
        let input = shared.or(psk).unwrap_or_default().to_vec();
        let secret = cx.extract("xes", &cx.hash().zeros(), &input);
        let traffic = match cx.protocol {
            Protocol::OptlsDraft09 => draft09::handshake_traffic(cx, &secret, early.as_ref())?,
            _ => traffic(cx, &secret, HANDSHAKE)?,
        };
        Ok(Self {
            traffic,
            secret,
            input,
            early,
        })
    }

    /// KEMTLS: mixes in the secret sent to the server's long-term key. The transcript ends with
    /// its ciphertext.
    pub fn authenticate(self, cx: &mut Context, server_secret: Bytes) -> Checked<Self> {
        let salt = derived(cx, "derived_handshake_secret", &self.secret)?;
        let secret = cx.extract("authenticated_handshake_secret", &salt, &server_secret);
        Ok(Self {
            traffic: traffic(cx, &secret, AUTHENTICATED)?,
            secret,
            input: server_secret,
            early: None,
        })
    }

    /// Ends a handshake in which the server signed or used a PSK or a static DH key. The
    /// transcript ends just before the server's Finished.
    pub fn conclude(self, cx: &mut Context, static_secret: Option<Bytes>) -> Checked<Main> {
        if cx.protocol.is_optls() {
            return self.conclude_optls(cx, static_secret);
        }
        let is_mixed = cx.protocol == Protocol::SemiStaticMixed;
        let mixed = static_secret.filter(|_| is_mixed);
        let secret = self.main_secret(cx, "derived_handshake_secret", mixed)?;
        let finished_keys = Pair {
            client: finished_key(
                cx,
                "client_finished_key",
                &self.traffic.client.secret,
                "finished",
            )?,
            server: finished_key(
                cx,
                "server_finished_key",
                &self.traffic.server.secret,
                "finished",
            )?,
        };
        Ok(Main {
            secret,
            finished_keys,
            handshake_traffic: self.traffic,
            family: Family::Tls13,
        })
    }

    /// "OPTLS Revisited" §4.1.1. With no static key and no PSK, SS is ES.
    fn conclude_optls(self, cx: &mut Context, static_secret: Option<Bytes>) -> Checked<Main> {
        let xss = match self.early {
            Some(early) => early,
            None => Early::new(cx, &static_secret.unwrap_or(self.input)),
        };
        if cx.protocol == Protocol::OptlsDraft09 {
            return draft09::main(cx, &xss, &self.secret, self.traffic);
        }
        let salt = derived(cx, "derived_xss", &xss.secret)?;
        let ikm = derived(cx, "derived_xes", &self.secret)?;
        let secret = cx.extract("main_secret", &salt, &ikm);
        let finished_keys = Pair {
            client: xss.secret.clone(),
            server: xss.secret,
        };
        Ok(Main {
            secret,
            finished_keys,
            handshake_traffic: self.traffic,
            family: Family::Tls13,
        })
    }

    /// Ends a handshake in which the server used a KEM key, mixing in any secret sent to the
    /// client's. AuthKEM's labels bring their own "tls13 ", so that it appears twice.
    pub fn conclude_kem(self, cx: &mut Context, client_secret: Option<Bytes>) -> Checked<Main> {
        let salt_name = if self.early.is_some() {
            "derived_handshake_secret"
        } else {
            "derived_authenticated_handshake_secret"
        };
        let secret = self.main_secret(cx, salt_name, client_secret)?;
        let (labels, family) = match cx.protocol {
            Protocol::AuthKem => (
                ("tls13 client finished", "tls13 server finished"),
                Family::Tls13,
            ),
            _ => (("c finished", "s finished"), Family::Kemtls),
        };
        let finished_keys = Pair {
            client: finished_key(cx, "client_finished_key", &secret, labels.0)?,
            server: finished_key(cx, "server_finished_key", &secret, labels.1)?,
        };
        Ok(Main {
            secret,
            finished_keys,
            handshake_traffic: self.traffic,
            family,
        })
    }

    /// Ends a handshake in which the client used a stored server key.
    pub fn conclude_stored(self, cx: &mut Context, client_secret: Option<Bytes>) -> Checked<Main> {
        if cx.protocol.is_optls() {
            self.conclude(cx, None)
        } else {
            self.conclude_kem(cx, client_secret)
        }
    }

    fn main_secret(
        &self,
        cx: &mut Context,
        salt_name: &str,
        input: Option<Bytes>,
    ) -> Checked<Bytes> {
        let salt = derived(cx, salt_name, &self.secret)?;
        Ok(cx.extract("main_secret", &salt, &input.unwrap_or(cx.hash().zeros())))
    }
}
