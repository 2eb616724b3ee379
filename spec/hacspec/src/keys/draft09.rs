//! The key schedule of draft-ietf-tls-tls13-09 (§6.3.9, §7.1, §7.2), which is OPTLS's.
//!
//! There is no client authentication here, so one handshake hash serves the whole last stage.

use tlsproof_provider::aead::NONCE_LENGTH;

use super::early::Early;
use super::main_stage::{Family, Main};
use super::{Pair, Traffic};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::log::{Kind, Output};
use crate::primitives::{Rejected, hkdf};
use crate::protocol::Role;

#[derive(Clone)]
pub(super) struct Outputs {
    pub traffic: Pair<Traffic>,
    pub exporter_secret: Bytes,
    pub resumption_secret: Bytes,
    handshake_hash: Bytes,
}

impl Outputs {
    pub fn finished_text(&self, sender: Role) -> Bytes {
        [
            sender.select(b"client finished\0", b"server finished\0"),
            &self.handshake_hash[..],
        ]
        .concat()
    }
}

/// The draft's HkdfLabel. The hash comes before the label, unlike in RFC 8446.
pub fn hkdf_label(label: &[u8], hash: &[u8], length: usize) -> Result<Bytes, Rejected> {
    let full = [b"TLS 1.3, ", label].concat();
    let label_length = u8::try_from(full.len()).map_err(|_| Rejected::LabelLength)?;
    let hash_length = u8::try_from(hash.len()).map_err(|_| Rejected::ContextLength)?;
    let length = u16::try_from(length)
        .map_err(|_| Rejected::OutputLength)?
        .to_be_bytes();
    Ok([&length[..], &[hash_length], hash, &[label_length], &full].concat())
}

fn expand(cx: &mut Context, output: Output, secret: &[u8], hash: &[u8]) -> Checked<Bytes> {
    let label = output.label.as_bytes();
    let info = hkdf_label(label, hash, output.length)?;
    let value = hkdf::expand(cx.hash(), secret, &info, output.length)?;
    let inputs = [
        ("secret", secret),
        ("label", label),
        ("context", hash),
        ("info", &info),
    ];
    Ok(cx.log.compute(
        output.kind,
        output.name,
        "HKDF-Expand-Label-09",
        &inputs,
        value,
    ))
}

/// Hash(Hash(messages) ‖ Hash(configuration)).
fn handshake_hash(cx: &mut Context, messages_hash: &[u8], configuration: &[u8]) -> Bytes {
    let joined = [messages_hash, &cx.hash().digest(configuration)].concat();
    let (name, digest) = (
        ["handshake_hash.", cx.transcript.last_name()].concat(),
        cx.hash().digest(&joined),
    );
    cx.log.compute(
        Kind::TranscriptHash,
        &name,
        "Hash",
        &[("messages", &joined)],
        digest,
    )
}

/// A key block holds the client's key, the server's key, the client's IV and the server's IV.
fn key_block(
    cx: &mut Context,
    name: &str,
    label: &str,
    secret: &[u8],
    hash: &[u8],
) -> Checked<Bytes> {
    let length = 2 * (cx.suite.aead().key_length() + NONCE_LENGTH);
    expand(cx, Output::secret(name, label, length), secret, hash)
}

/// One sender's key and IV, which together stand for its traffic secret.
fn cut(cx: &mut Context, name: &'static str, block: &[u8], sender: Role) -> Traffic {
    let (key_length, index) = (cx.suite.aead().key_length(), sender.select(0, 1));
    let key = block.iter().skip(index * key_length).take(key_length);
    let iv = block
        .iter()
        .skip(2 * key_length + index * NONCE_LENGTH)
        .take(NONCE_LENGTH);
    let value = key.chain(iv).copied().collect();
    Traffic {
        name,
        secret: cx
            .log
            .compute(Kind::Secret, name, "slice", &[("secret", block)], value),
    }
}

pub(super) fn early_traffic(
    cx: &mut Context,
    xss: &Early,
    messages_hash: &[u8],
) -> Checked<Traffic> {
    let hash = handshake_hash(cx, messages_hash, &xss.configuration);
    let block = key_block(
        cx,
        "early_key_block",
        "early data key expansion",
        &xss.secret,
        &hash,
    )?;
    Ok(cut(cx, "client_early_traffic_secret", &block, Role::Client))
}

pub(super) fn handshake_traffic(
    cx: &mut Context,
    xes: &[u8],
    xss: Option<&Early>,
) -> Checked<Pair<Traffic>> {
    let messages_hash = cx.transcript_hash();
    let hash = handshake_hash(
        cx,
        &messages_hash,
        xss.map_or(&[], |xss| &xss.configuration),
    );
    let block = key_block(
        cx,
        "handshake_key_block",
        "handshake key expansion",
        xes,
        &hash,
    )?;
    Ok(Pair {
        client: cut(cx, "client_handshake_traffic_secret", &block, Role::Client),
        server: cut(cx, "server_handshake_traffic_secret", &block, Role::Server),
    })
}

pub(super) fn main(
    cx: &mut Context,
    xss: &Early,
    xes: &[u8],
    handshake_traffic: Pair<Traffic>,
) -> Checked<Main> {
    let (messages_hash, length) = (cx.transcript_hash(), cx.hash().length());
    let hash = handshake_hash(cx, &messages_hash, &xss.configuration);
    let mss = expand(
        cx,
        Output::secret("mss", "expanded static secret", length),
        &xss.secret,
        &hash,
    )?;
    let mes = expand(
        cx,
        Output::secret("mes", "expanded ephemeral secret", length),
        xes,
        &hash,
    )?;
    let secret = cx.extract("main_secret", &mss, &mes);
    let finished = expand(
        cx,
        Output::key("finished_key", "finished secret", length),
        &xss.secret,
        &hash,
    )?;
    let block = key_block(
        cx,
        "application_key_block",
        "application data key expansion",
        &secret,
        &hash,
    )?;
    let exporter = Output::secret("exporter_secret", "exporter master secret", length);
    let resumption = Output::secret("resumption_secret", "resumption master secret", length);
    let outputs = Outputs {
        traffic: Pair {
            client: cut(
                cx,
                "client_application_traffic_secret",
                &block,
                Role::Client,
            ),
            server: cut(
                cx,
                "server_application_traffic_secret",
                &block,
                Role::Server,
            ),
        },
        exporter_secret: expand(cx, exporter, &secret, &hash)?,
        resumption_secret: expand(cx, resumption, &secret, &hash)?,
        handshake_hash: hash,
    };
    let finished_keys = Pair {
        client: finished.clone(),
        server: finished,
    };
    Ok(Main {
        secret,
        finished_keys,
        handshake_traffic,
        family: Family::Draft09(outputs),
    })
}
