//! A connection's way through its [schedule](crate::schedule).
//! A stage is a type, and is made only from the stage before it.
//!
//! ```text
//! TLS 1.3, semi-static DH     Early → Handshake → Main
//! KEMTLS, AuthKEM             Early → Handshake → Handshake (authenticated) → Main
//! with a stored server key    Early → Handshake → Main
//! OPTLS                       xSS, xES → Main
//! ```

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::alert::{Alert, Checked};
use crate::bytes::Bytes;
use crate::config::Config;
use crate::context::Context;
use crate::log::{Entry, Log, Script};
use crate::primitives::hash::Hash;
use crate::protocol::Role;
use crate::schedule::Value;
use crate::suite::Suite;

pub mod draft09;
pub(crate) mod early;
mod evaluation;
pub(crate) mod handshake;
pub mod kdf;
pub(crate) mod main_stage;

pub(crate) use evaluation::Secrets;

#[derive(Clone)]
pub(crate) struct Traffic {
    pub name: String,
    pub secret: Bytes,
}

#[derive(Clone)]
pub(crate) struct Pair<T> {
    pub client: T,
    pub server: T,
}

impl<T> Pair<T> {
    pub fn of(&self, role: Role) -> &T {
        role.select(&self.client, &self.server)
    }
}

/// A log's name, with the number of an extended key update in it.
pub(crate) fn in_generation(name: &str, generation: usize) -> String {
    name.replace("generationN", &format!("generation{generation}"))
}

impl Traffic {
    /// RFC 9846 §7.2.
    pub fn updated(cx: &mut Context, sender: Role, secret: &[u8]) -> Checked<Self> {
        let current = sender.select(
            Value::ClientApplicationTraffic,
            Value::ServerApplicationTraffic,
        );
        let next = sender.select(Value::ClientUpdatedTraffic, Value::ServerUpdatedTraffic);
        Secrets::new(cx)
            .given(current, Some(secret))
            .traffic(cx, next)
    }
}

/// The whole TLS 1.3 schedule (RFC 9846 §7.1), by the code that the handshakes run.
///
/// The four parts of the transcript end with the ClientHello, the ServerHello, the server's
/// Finished and the client's Finished.
pub fn tls13_schedule(
    hash: Hash,
    psk: Option<&[u8]>,
    shared: Option<&[u8]>,
    parts: [&[u8]; 4],
) -> Checked<Vec<Entry>> {
    Alert::InternalError.unless(hash != Hash::Sha512, "no cipher suite uses SHA-512")?;
    let mut cx = Context::new(
        Role::Client,
        &Config::default(),
        Log::new(&[], Script::default()),
    );
    cx.select_suite(if hash == Hash::Sha384 {
        Suite::Aes256Gcm
    } else {
        Suite::Aes128Gcm
    });
    let secrets = Secrets::new(&cx);
    let early = early::Early::new(&mut cx, secrets, psk.unwrap_or(&hash.zeros()))?;
    cx.transcript
        .messages
        .push(("ClientHello", parts[0].to_vec()));
    early.traffic(&mut cx)?;
    cx.transcript
        .messages
        .push(("ServerHello", parts[1].to_vec()));
    let main =
        handshake::HandshakeKeys::new(&mut cx, Some(early), shared)?.conclude(&mut cx, None)?;
    cx.transcript
        .messages
        .push(("ServerFinished", parts[2].to_vec()));
    let closing = main.after_server_finished(&mut cx)?;
    cx.transcript
        .messages
        .push(("ClientFinished", parts[3].to_vec()));
    closing.main.client_traffic(&mut cx)?;
    closing.resumption_secret(&mut cx)?;
    Ok(cx.log.entries)
}
