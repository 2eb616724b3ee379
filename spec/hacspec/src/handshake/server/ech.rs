//! The server's side of Encrypted Client Hello (draft-ietf-tls-esni §7), in shared mode.

use alloc::vec;

use crate::alert::Alert::{DecryptError, IllegalParameter, MissingExtension};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::Config;
use crate::context::Context;
use crate::ech::config::list_of;
use crate::ech::{Acceptance, Channel, inner, sealed_in, signal};
use crate::handshake::client::ech::{ENCODED_HELLO, INNER_HELLO};
use crate::log::Kind;
use crate::named::Named;
use crate::protocol::Role;
use crate::wire::ech::EchOuter;
use crate::wire::extensions::{Extension, ExtensionType as Type, Place, check_block};
use crate::wire::messages::{ClientHello, Handshake, ServerHello, retry_random};
use crate::wire::{decode, encode};

/// The hello to answer: the inner one if it decrypts, which then takes the outer's place in the
/// transcript. A server with no ECH key does not read the extension.
pub fn unwrap_hello(config: &Config, cx: &mut Context, hello: ClientHello) -> Checked<ClientHello> {
    let channel = cx.ech.channel.clone();
    if config.ech_keys.is_empty() || (cx.negotiated.retried && channel.is_none()) {
        return Ok(hello);
    }
    check_block(&hello.extensions, Place::ClientHello)?;
    let outer: ClientHello = decode::<Handshake>(&cx.transcript.last())?.open_hello()?;
    let Some(sealed) = sealed_in(&hello)? else {
        MissingExtension.unless(channel.is_none(), "the second hello has no ECH extension")?;
        return Ok(hello);
    };
    let opened = match channel {
        Some(channel) => Some(open_second(channel, &outer, &sealed)?),
        None => open_first(config, cx, &outer, &sealed)?,
    };
    let Some((channel, encoded)) = opened else {
        cx.negotiated.ech = Some(Acceptance::Rejected);
        return Ok(hello);
    };
    cx.log.note(Kind::Inner, ENCODED_HELLO, &[], &encoded);
    let aad = inner::aad(&outer, &sealed)?;
    channel.note_payload(&mut cx.log, &aad, &encoded, sealed.payload);
    let wire = Handshake::of(&inner::expand(&encoded, &outer)?)?;
    let message = cx.profile.off_wire(&wire);
    cx.log
        .note(Kind::Inner, INNER_HELLO, &[], &encode(&message)?);
    let hello = message.open()?;
    inner::check(&hello)?;
    cx.transcript.take_last();
    cx.transcript.messages.push(("ClientHello", encode(&wire)?));
    cx.negotiated.ech = Some(Acceptance::Accepted);
    cx.ech.channel = Some(channel.advanced());
    Ok(hello)
}

/// §7.1: whatever does not decrypt may be GREASE, so it is no fault.
fn open_first(
    config: &Config,
    cx: &mut Context,
    outer: &ClientHello,
    sealed: &EchOuter,
) -> Checked<Option<(Channel, Bytes)>> {
    for key in &config.ech_keys {
        let own = key.usable()?;
        if own.contents.config_id == sealed.config_id && own.hpke(&sealed.cipher_suite).is_ok() {
            cx.log.count(own.kem.name(), "decapsulate");
            if let Ok(secret) = own.kem.decapsulate(&key.private_key, &sealed.enc) {
                let channel = Channel::new(own, sealed.cipher_suite.clone(), &secret)?;
                if let Some(encoded) = channel.unseal(outer, sealed)? {
                    cx.log.note(Kind::Public, "ech_config", &[], &key.config);
                    cx.log
                        .note(Kind::PrivateKey, "ech_private_key", &[], &key.private_key);
                    cx.log.note(Kind::Public, "ech_enc", &[], &sealed.enc);
                    let secret = cx.log.compute(
                        Kind::Secret,
                        "ech_shared_secret",
                        "Decapsulate",
                        &[("private", &key.private_key), ("ciphertext", &sealed.enc)],
                        secret,
                    );
                    channel.note_keys(&mut cx.log, &secret);
                    return Ok(Some((channel, encoded)));
                }
            }
        }
    }
    Ok(None)
}

/// §7.1.1.
pub(crate) fn open_second(
    channel: Channel,
    outer: &ClientHello,
    sealed: &EchOuter,
) -> Checked<(Channel, Bytes)> {
    IllegalParameter.unless(
        sealed.config_id == channel.config.contents.config_id,
        "the second hello names another ECH configuration",
    )?;
    IllegalParameter.unless(
        sealed.cipher_suite == channel.suite,
        "the second hello names another ECH suite",
    )?;
    IllegalParameter.unless(sealed.enc.is_empty(), "the second hello has an ECH enc")?;
    let encoded = channel
        .unseal(outer, sealed)?
        .ok_or(DecryptError.because("the second inner hello does not decrypt"))?;
    Ok((channel, encoded))
}

/// §7.2: the reply to an inner hello, with the signal in it. Any other is left as it is.
pub fn confirm(cx: &mut Context, hello: &ClientHello, reply: ServerHello) -> Checked<ServerHello> {
    if cx.ech.channel.is_none() {
        return Ok(reply);
    }
    let mut reply = reply;
    if reply.random == retry_random() {
        let room = Type::EncryptedClientHello.with(&vec![0u8; signal::LENGTH])?;
        reply.extensions.push(room);
    }
    if let Some(recorded) = cx.log.recorded(Handshake::of(&reply)?.name(Role::Server)) {
        reply = decode::<Handshake>(&recorded)?.open()?;
    }
    let before = cx.transcript.clone();
    let signal = signal::expected(cx, cx.suite, &hello.random, &before, &reply)?;
    signal::placed_in(&reply, &signal)
}

/// §7.1, for EncryptedExtensions.
pub fn retry_configs(config: &Config, cx: &Context) -> Checked<Option<Extension>> {
    if cx.negotiated.ech == Some(Acceptance::Rejected) {
        Type::EncryptedClientHello
            .with(&list_of(&config.ech_keys)?)
            .map(Some)
    } else {
        Ok(None)
    }
}
