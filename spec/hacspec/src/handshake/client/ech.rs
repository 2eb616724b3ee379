//! The client's side of Encrypted Client Hello (draft-ietf-tls-esni §6).
//!
//! The state machine builds and keeps the inner hello. This wraps it as it leaves, and puts the
//! outer one in its place if the server rejects it.

use alloc::vec;
use alloc::vec::Vec;
use tlsproof_provider::aead::TAG_LENGTH;

use super::hello::server_name;
use crate::alert::Alert::{
    DecryptError, EchRequired, IllegalParameter, InternalError, UnsupportedExtension,
};
use crate::alert::Checked;
use crate::bytes::{Bytes, first};
use crate::config::Config;
use crate::context::Context;
use crate::ech::{Acceptance, Channel, config, inner, sealed_in, signal};
use crate::handshake::stored_key;
use crate::log::Kind;
use crate::named::Named;
use crate::primitives::hpke::{HpkeAead, HpkeKdf};
use crate::primitives::kem::Kem;
use crate::suite::Suite;
use crate::wire::ech::{EchOuter, HpkeSuite, INNER, OUTER};
use crate::wire::extensions::{
    Extension, ExtensionType as Type, OfferedPsks, PskBinderEntry, PskIdentity, StoredKeyOffer,
    without,
};
use crate::wire::messages::{ClientHello, Handshake, ServerHello, retry_random};
use crate::wire::{decode, encode};

pub const INNER_HELLO: &str = "ClientHelloInner";
pub const ENCODED_HELLO: &str = "EncodedClientHelloInner";

/// The extension for our first hello, if it has one: the inner marker, or GREASE.
pub fn begin(config: &Config, cx: &mut Context, hello: &ClientHello) -> Checked<Option<Extension>> {
    let Some(list) = &config.ech_configs else {
        return if config.ech_grease {
            grease(cx, hello).map(Some)
        } else {
            Ok(None)
        };
    };
    let (chosen, mut suite) = config::choose(list)
        .map_err(|_| InternalError.because("the ECH configurations are malformed"))?
        .ok_or(InternalError.because("no ECH configuration can be used"))?;
    if let Some(recorded) = recorded_outer(cx)? {
        suite = sealed_in(&recorded)?.map_or(suite, |sealed| sealed.cipher_suite);
    }
    cx.log
        .note(Kind::Public, "ech_config", &[], &chosen.encoded);
    let randomness = cx
        .log
        .random("ech_randomness", chosen.kem.randomness_length());
    let sent = chosen
        .kem
        .encapsulate(&chosen.contents.public_key, &randomness)?;
    cx.log.count(chosen.kem.name(), "encapsulate");
    let inputs = [
        ("public_key", &chosen.contents.public_key[..]),
        ("randomness", &randomness),
    ];
    cx.ech.enc = cx.log.compute(
        Kind::Public,
        "ech_enc",
        "Encapsulate",
        &inputs,
        sent.ciphertext,
    );
    let secret = cx.log.compute(
        Kind::Secret,
        "ech_shared_secret",
        "Encapsulate",
        &inputs,
        sent.secret,
    );
    let channel = Channel::new(chosen, suite, &secret)?;
    channel.note_keys(&mut cx.log, &secret);
    cx.ech.channel = Some(channel);
    Type::EncryptedClientHello.with(&INNER).map(Some)
}

/// §6.2.1.
fn grease(cx: &mut Context, hello: &ClientHello) -> Checked<Extension> {
    let length = inner::compress(hello, &hello.extensions, 0)?.len() + TAG_LENGTH;
    let random = cx.log.random("ech_grease", 1 + 32 + length);
    Type::EncryptedClientHello.with(&EchOuter {
        hello_type: OUTER,
        cipher_suite: HpkeSuite {
            kdf_id: HpkeKdf::Sha256.code(),
            aead_id: HpkeAead::Aes128Gcm.code(),
        },
        config_id: first::<1>(&random)[0],
        enc: Kem::DhX25519.public_key(&first::<33>(&random)[1..])?,
        payload: random.iter().skip(33).copied().collect(),
    })
}

fn recorded_outer(cx: &Context) -> Checked<Option<ClientHello>> {
    cx.log
        .recorded("ClientHello")
        .map(|recorded| decode::<Handshake>(&recorded)?.open())
        .transpose()
}

/// The log's name for the hello that the state machine builds.
pub fn hello_name(cx: &Context) -> &'static str {
    if cx.ech.channel.is_some() {
        INNER_HELLO
    } else {
        "ClientHello"
    }
}

/// Sends the hello, inside an outer one if ECH is in use, and returns it as sent.
pub fn send_hello(cx: &mut Context, hello: &ClientHello) -> Checked<ClientHello> {
    let Some(channel) = cx.ech.channel.clone() else {
        return cx.send(hello);
    };
    let recorded = recorded_outer(cx)?;
    DecryptError.unless(
        !cx.log.is_partial() || recorded.is_none() || cx.log.recorded(INNER_HELLO).is_some(),
        "the second inner hello does not decrypt",
    )?;
    let chosen: Handshake = decode(&cx.log.choose(
        Kind::Inner,
        INNER_HELLO,
        encode(&Handshake::of(hello)?)?,
    ))?;
    let (hello, wire): (ClientHello, _) = (chosen.open()?, cx.profile.to_wire(&chosen));
    let built = outer_for(cx, &channel, &hello)?;
    let outer: ClientHello = cx
        .profile
        .to_wire(&Handshake::of(&recorded.unwrap_or(built))?)
        .open()?;

    let longest_name = channel.config.contents.maximum_name_length;
    let compressed = inner::compress(&wire.open()?, &outer.extensions, longest_name)?;
    let encoded = cx.log.choose(Kind::Inner, ENCODED_HELLO, compressed);
    let blank = EchOuter {
        hello_type: OUTER,
        cipher_suite: channel.suite.clone(),
        config_id: channel.config.contents.config_id,
        enc: cx.ech.enc.split_off(0),
        payload: vec![0; encoded.len() + TAG_LENGTH],
    };
    let aad = inner::aad(&outer, &blank)?;
    let payload = channel
        .context
        .seal(channel.sequence, &aad, &encoded)
        .ok_or(InternalError.because("the inner hello cannot be sealed"))?;
    let payload = channel.note_payload(&mut cx.log, &aad, &encoded, payload);
    let sealed = inner::with_sealed(&outer, &EchOuter { payload, ..blank })?;

    let sent = cx.send(
        &cx.profile
            .off_wire(&Handshake::of(&sealed)?)
            .open::<ClientHello>()?,
    )?;
    cx.ech.outer = Some((sent, cx.transcript.take_last()));
    cx.transcript.messages.push(("ClientHello", encode(&wire)?));
    cx.ech.channel = Some(channel.advanced());
    Ok(hello)
}

/// §6.1: the public name, no application protocol, and dummies for what would name the server.
/// The rest is copied, so that a server which rejects ECH knows what to skip.
fn outer_for(cx: &mut Context, channel: &Channel, hello: &ClientHello) -> Checked<ClientHello> {
    let earlier = cx.ech.outer.clone().map(|(outer, _)| outer);
    let random = match &earlier {
        Some(outer) => outer.random,
        None => first(&cx.log.random("client_outer_random", 32)),
    };
    // No QUIC handshake can do without an application protocol.
    let hidden: &[Type] = if cx.quic.is_on {
        &[Type::ServerName]
    } else {
        &[Type::ServerName, Type::Alpn]
    };
    let stored_type = stored_key::offer_type(cx.protocol);
    let mut extensions = vec![server_name(&channel.config.public_name())?];
    for extension in without(&hello.extensions, hidden) {
        extensions.push(if extension.extension_type == Type::PreSharedKey.code() {
            dummy_psks(cx, earlier.as_ref(), decode(&extension.extension_data)?)?
        } else if extension.extension_type == stored_type.code() {
            let real: StoredKeyOffer = decode(&extension.extension_data)?;
            stored_type.with(&StoredKeyOffer {
                fingerprint: cx.log.random("ech_dummy", real.fingerprint.len()),
                ciphertext: cx.log.random("ech_dummy", real.ciphertext.len()),
            })?
        } else {
            extension
        });
    }
    Ok(ClientHello {
        random,
        extensions,
        ..hello.clone()
    })
}

/// §6.1.2. As with real PSKs, a second hello keeps the identities and changes the binders.
fn dummy_psks(
    cx: &mut Context,
    earlier: Option<&ClientHello>,
    real: OfferedPsks,
) -> Checked<Extension> {
    let kept = match earlier {
        Some(outer) => Type::PreSharedKey.find::<OfferedPsks>(&outer.extensions)?,
        None => None,
    };
    let (mut identities, mut binders) = (Vec::new(), Vec::new());
    for (index, (offered, entry)) in real.identities.iter().zip(&real.binders).enumerate() {
        identities.push(
            match kept.as_ref().and_then(|all| all.identities.get(index)) {
                Some(identity) => identity.clone(),
                None => PskIdentity {
                    identity: cx.log.random("ech_dummy", offered.identity.len()),
                    obfuscated_ticket_age: u32::from_be_bytes(first(
                        &cx.log.random("ech_dummy", 4),
                    )),
                },
            },
        );
        binders.push(PskBinderEntry {
            binder: cx.log.random("ech_dummy", entry.binder.len()),
        });
    }
    Type::PreSharedKey.with(&OfferedPsks {
        identities,
        binders,
    })
}

/// The dummy PSKs of the first outer hello, which a second one repeats after a rejection.
pub fn dummy_offer(cx: &Context) -> Option<Extension> {
    let (outer, _) = cx.ech.outer.as_ref()?;
    let is_offer = |own: &&Extension| own.extension_type == Type::PreSharedKey.code();
    outer.extensions.iter().find(is_offer).cloned()
}

/// §6.1.4. If this reply rejects ECH, returns the outer hello, with which the handshake goes on.
pub fn hear_verdict(
    cx: &mut Context,
    hello: &ClientHello,
    reply: &ServerHello,
) -> Checked<Option<ClientHello>> {
    if !Type::EncryptedClientHello.is_in(&hello.extensions) {
        return Ok(None);
    }
    let found = signal::found_in(reply)?;
    let (Some(channel), Some((outer, wire))) = (cx.ech.channel.clone(), cx.ech.outer.clone())
    else {
        return Ok(None);
    };
    let mut is_accepted = false;
    if let (Some(found), Some(suite)) = (found, Suite::from_code(reply.cipher_suite)) {
        let mut before = cx.transcript.before_last();
        if reply.random == retry_random() {
            before = before.after_retry(suite.hash())?;
        }
        is_accepted = found == signal::expected(cx, suite, &hello.random, &before, reply)?;
    }
    if is_accepted || cx.negotiated.ech == Some(Acceptance::Accepted) {
        IllegalParameter.unless(
            is_accepted,
            "the HelloRetryRequest accepts ECH, and the ServerHello does not",
        )?;
        cx.negotiated.ech = Some(Acceptance::Accepted);
        return Ok(None);
    }
    let last = (cx.transcript.last_name(), cx.transcript.last());
    cx.transcript.messages = vec![("ClientHello", wire), last];
    cx.negotiated.ech = Some(Acceptance::Rejected);
    cx.ech.channel = None;
    cx.ech.public_name = Some(channel.config.public_name());
    cx.negotiated.server_name = cx.ech.public_name.clone();
    cx.early_exporter = None;
    Ok(Some(outer))
}

/// §6.1.2: the outer hello's PSKs and stored key are dummies.
pub fn check_no_dummy_is_taken(cx: &Context, reply: &ServerHello) -> Checked<()> {
    let shortcuts = [Type::PreSharedKey, stored_key::offer_type(cx.protocol)];
    IllegalParameter.unless(
        !shortcuts.iter().any(|own| own.is_in(&reply.extensions)),
        "the server rejects ECH and takes a dummy key",
    )
}

/// §5 and §6.1.6, for EncryptedExtensions. A client that sent GREASE only checks them.
pub fn hear_retry_configs(cx: &mut Context, extensions: &[Extension]) -> Checked<()> {
    if let Some(list) = Type::EncryptedClientHello.find::<Bytes>(extensions)? {
        UnsupportedExtension.unless(
            cx.negotiated.ech != Some(Acceptance::Accepted),
            "retry configurations come after ECH was accepted",
        )?;
        config::usable_in(&list)?;
        cx.ech.retry_configs = Some(list);
    }
    Ok(())
}

/// §6.1.7: after a rejection the client authenticates the public name, and shows nothing of its own.
pub fn config_after_rejection(config: &Config, cx: &Context) -> Option<Config> {
    cx.ech.public_name.clone().map(|name| Config {
        server_name: Some(name),
        identities: Vec::new(),
        wait_for_server_finished: true,
        ..config.clone()
    })
}

/// §6.1.6, once the server's Finished is verified. Only now may its configurations be used.
pub fn refuse_if_rejected(cx: &mut Context) -> Checked<()> {
    let is_rejected = cx.ech.public_name.is_some();
    if is_rejected {
        cx.negotiated.ech_retry_configs = cx.ech.retry_configs.clone();
    }
    EchRequired.unless(!is_rejected, "the server rejected ECH")
}
