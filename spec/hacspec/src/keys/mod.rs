//! The key schedules. A stage is a type, and is made only from the stage before it.
//!
//! ```text
//! TLS 1.3, semi-static DH     Early → Handshake → Main
//! KEMTLS, AuthKEM             Early → Handshake → Handshake (authenticated) → Main
//! with a stored server key    Early → Handshake → Main
//! OPTLS                       xSS, xES → Main
//! ```

use alloc::vec::Vec;

use crate::alert::{Alert, Checked};
use crate::bytes::Bytes;
use crate::config::Config;
use crate::context::Context;
use crate::log::{Entry, Log, Output, Script};
use crate::primitives::hash::Hash;
use crate::protocol::Role;
use crate::suite::Suite;

pub mod draft09;
pub(crate) mod early;
pub(crate) mod handshake;
pub mod kdf;
pub(crate) mod main_stage;

/// One use of Derive-Secret that gives a traffic secret: its name, and its label.
type Step = (&'static str, &'static str);

#[derive(Clone)]
pub(crate) struct Traffic {
    pub name: &'static str,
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

impl Traffic {
    fn derive(cx: &mut Context, secret: &[u8], step: Step, hash: &[u8]) -> Checked<Self> {
        Ok(Self {
            name: step.0,
            secret: cx.derive(step.0, secret, step.1, hash)?,
        })
    }

    /// RFC 9846 §7.2.
    pub fn updated(cx: &mut Context, sender: Role, secret: &[u8]) -> Checked<Self> {
        let name = sender.select(
            "client_updated_traffic_secret",
            "server_updated_traffic_secret",
        );
        Self::derive(cx, secret, (name, "traffic upd"), &[])
    }
}

/// Derive-Secret(secret, "derived", ""), which passes a stage on to the next.
fn derived(cx: &mut Context, name: &str, secret: &[u8]) -> Checked<Bytes> {
    cx.derive(name, secret, "derived", &cx.hash().digest(&[]))
}

/// RFC 9846 §4.5.3. Here the context is empty, not the hash of nothing.
pub(crate) fn finished_key(
    cx: &mut Context,
    name: &str,
    base: &[u8],
    label: &str,
) -> Checked<Bytes> {
    cx.log.expand_label(
        cx.kdf(),
        Output::key(name, label, cx.hash().length()),
        base,
        &[],
    )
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
    let early = early::Early::new(&mut cx, psk.unwrap_or(&hash.zeros()));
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
    closing.client_traffic(&mut cx)?;
    closing.resumption_secret(&mut cx)?;
    Ok(cx.log.entries)
}
