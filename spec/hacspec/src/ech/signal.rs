//! The eight bytes by which a server shows that it took the inner hello (§7.2, §7.2.1).

use alloc::vec;

use crate::alert::Checked;
use crate::bytes::{Bytes, first};
use crate::context::Context;
use crate::log::{Kind, Output};
use crate::profile::Label;
use crate::suite::Suite;
use crate::transcript::Transcript;
use crate::wire::encode;
use crate::wire::extensions::{ExtensionType as Type, replaced};
use crate::wire::messages::{Handshake, ServerHello, retry_random};

pub const LENGTH: usize = 8;
const IN_RANDOM: usize = 32 - LENGTH;

/// What stands where the signal belongs. Only a HelloRetryRequest can lack the place.
pub fn found_in(reply: &ServerHello) -> Checked<Option<Bytes>> {
    if reply.random != retry_random() {
        return Ok(Some(reply.random[IN_RANDOM..].to_vec()));
    }
    let found = Type::EncryptedClientHello.find::<[u8; LENGTH]>(&reply.extensions)?;
    Ok(found.map(Bytes::from))
}

pub fn placed_in(reply: &ServerHello, signal: &Bytes) -> Checked<ServerHello> {
    Ok(if reply.random == retry_random() {
        ServerHello {
            extensions: replaced(&reply.extensions, &Type::EncryptedClientHello.with(signal)?),
            ..reply.clone()
        }
    } else {
        ServerHello {
            random: first(&[&reply.random[..IN_RANDOM], signal].concat()),
            ..reply.clone()
        }
    })
}

/// `before` is the transcript up to the reply. A client's early certificate is left out of it, since
/// the client learns only from the reply whether the server took that.
pub fn expected(
    cx: &mut Context,
    suite: Suite,
    inner_random: &[u8],
    before: &Transcript,
    reply: &ServerHello,
) -> Checked<Bytes> {
    let (hash, is_retry) = (suite.hash(), reply.random == retry_random());
    let (name, hash_name, label) = if is_retry {
        (
            "ech_retry_confirmation",
            "transcript_hash.HelloRetryRequestWithoutSignal",
            Label::EchRetryConfirmation,
        )
    } else {
        (
            "ech_confirmation",
            "transcript_hash.ServerHelloWithoutSignal",
            Label::EchConfirmation,
        )
    };
    let blank = Handshake::of(&placed_in(reply, &vec![0; LENGTH])?)?;
    let messages = [
        before.without("ClientCertificate").bytes(),
        encode(&cx.profile.to_wire(&blank))?,
    ]
    .concat();
    let context = cx.log.compute(
        Kind::TranscriptHash,
        hash_name,
        "Hash",
        &[("messages", &messages)],
        hash.digest(&messages),
    );
    let secret = cx
        .log
        .extract(hash, "ech_confirmation_secret", &hash.zeros(), inner_random);
    let output = Output {
        kind: Kind::Authenticator,
        name,
        label: cx.profile.label(label),
        length: LENGTH,
    };
    cx.log
        .expand_label(cx.profile.kdf(suite), output, &secret, &context)
}
