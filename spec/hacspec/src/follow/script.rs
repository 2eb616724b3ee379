//! From a recording to a client that will send what the recorded one sent.

use super::{Known, inner, server_key};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use crate::alert::Alert::{InternalError, MissingExtension, UnexpectedMessage};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::compression::{Compression, certificate_in};
use crate::config::{Config, Identity};
use crate::endpoint::Endpoint;
use crate::group::Group;
use crate::handshake::certificate::Peer;
use crate::handshake::encapsulation::ciphertext_in;
use crate::handshake::server::Offer;
use crate::log::Script;
use crate::named::Named;
use crate::primitives::hash::Hash;
use crate::primitives::sha3::shake256;
use crate::protocol::{Protocol, Role};
use crate::psk::{Psk, PskKind, PskMode};
use crate::quic::handshake::check_no_session_id;
use crate::quic::parameters::{self, Ids};
use crate::scheme::Method;
use crate::suite::Suite;
use crate::wire::encode;
use crate::wire::extensions::{ExtensionType as Type, KeyShareEntry, ProtocolNameList};
use crate::wire::messages::{
    Certificate, CertificateVerify, ClientHello, CompressedCertificate, EncryptedExtensions,
    Finished, Handshake, ServerHello,
};

pub(super) fn start(
    config: &Config,
    messages: &[(Role, Handshake)],
    known: &Known,
) -> Checked<Endpoint> {
    let first = messages
        .first()
        .filter(|(sender, _)| *sender == Role::Client);
    let first =
        first.ok_or(UnexpectedMessage.because("the recording does not begin with the client"))?;
    let outer = Offer::of(config.protocol, first.1.open_hello()?)?;
    let inside = inner::open(config, messages, known)?;
    let offer = match inside.hellos.first() {
        Some(hello) => Offer::of(config.protocol, hello.clone())?,
        None => outer.clone(),
    };
    let ids = recorded_ids(known);
    let transport = Type::QuicTransportParameters.find::<Bytes>(&offer.hello.extensions)?;
    if let Some(given) = &transport {
        check_no_session_id(&offer.hello)?;
        parameters::check(Role::Client, given, &ids)?;
    }
    let quic = transport.is_some();
    MissingExtension.unless(quic || !config.quic, "quic_transport_parameters is absent")?;
    let identities = recorded_identities(config.protocol, messages, known)?;
    let (psks, mut placeholders) = recorded_psks(config, &offer, messages);
    if lookup(known, "client_private_key").is_none() {
        placeholders.extend(
            identities
                .iter()
                .map(|identity| identity.private_key.clone()),
        );
    }
    let values = [
        recorded_values(config.protocol, &outer, &inside.hellos, messages, known)?,
        known.clone(),
        inside.values,
        server_key::secrets(config, &inside.hellos, messages, known)?,
    ]
    .concat();
    let offered = offer
        .hello
        .cipher_suites
        .iter()
        .filter_map(|code| Suite::from_code(*code));
    let config = Config {
        protocol: config.protocol,
        dialect: config.dialect.clone(),
        certificate_compression: messages
            .iter()
            .filter(|(sender, _)| *sender == Role::Client)
            .filter_map(|(_, message)| {
                Compression::from_code(message.open::<CompressedCertificate>().ok()?.algorithm)
            })
            .collect(),
        suites: offered
            .chain(Suite::ALL.iter().copied())
            .filter(|suite| !quic || suite.has_header_protection())
            .take(256)
            .collect(),
        key_shares: Some(
            offer
                .shares
                .iter()
                .filter_map(|share| Group::from_code(share.group))
                .collect(),
        ),
        identities,
        anchors: config.anchors.clone(),
        trust_any_certificate: config.anchors.is_empty(),
        psks,
        psk_modes: PskMode::ALL.to_vec(),
        now_ms: config.now_ms,
        server_name: offer.server_name.clone(),
        stored_server_chain: if offer.stored_key.is_some() {
            config.stored_server_chain.clone()
        } else {
            Vec::new()
        },
        hide_stored_key: server_hellos(messages)
            .iter()
            .any(|reply| Type::PredistributedKey.flag(&reply.extensions) == Ok(true)),
        ech_configs: inside.configs,
        quic,
        // The script's hello takes the place of ours, so this only lets the client start.
        alpn: vec![b"any".to_vec()],
        ..Config::default()
    };
    let has_chain = offer.stored_key.is_none() || !config.stored_server_chain.is_empty();
    InternalError.unless(
        has_chain,
        "the hello uses a stored server key, but its chain is not given",
    )?;
    let mut client = Endpoint::new(
        Role::Client,
        config,
        &[],
        Script {
            values,
            partial: true,
            placeholders,
        },
    )?;
    client.cx.quic.ids = ids;
    Ok(client)
}

/// What QUIC's packets showed, as far as it is given.
fn recorded_ids(known: &Known) -> Ids {
    let original = lookup(known, "original_connection_id");
    Ids {
        retry: lookup(known, "retry_connection_id"),
        client: lookup(known, "client_connection_id"),
        server: lookup(known, "server_connection_id").filter(|_| original.is_some()),
        original: original.unwrap_or_default(),
    }
}

pub(super) fn lookup(known: &Known, name: &str) -> Option<Bytes> {
    known
        .iter()
        .find(|(own, _)| own == name)
        .map(|(_, value)| value.clone())
}

fn placeholder(name: &[u8], length: usize) -> Bytes {
    shake256(&[b"placeholder", name].concat(), length)
}

fn server_hellos(messages: &[(Role, Handshake)]) -> Vec<ServerHello> {
    messages
        .iter()
        .filter_map(|(_, message)| message.open().ok())
        .collect()
}

/// An entry for each PSK in the hello, and the secrets among them that are placeholders.
fn recorded_psks(
    config: &Config,
    offer: &Offer,
    messages: &[(Role, Handshake)],
) -> (Vec<Psk>, Vec<Bytes>) {
    let chosen = server_hellos(messages)
        .first()
        .and_then(|reply| Suite::from_code(reply.cipher_suite));
    let selection = messages
        .iter()
        .find_map(|(_, message)| message.open::<EncryptedExtensions>().ok());
    let alpn = selection
        .and_then(|selection| ProtocolNameList::selected(&selection.extensions).ok())
        .flatten();
    let (mut psks, mut placeholders) = (Vec::new(), Vec::new());
    for (offered, entry) in offer
        .psks
        .iter()
        .flat_map(|all| all.identities.iter().zip(&all.binders))
    {
        let hash = if entry.binder.len() == Hash::Sha384.length() {
            Hash::Sha384
        } else {
            Hash::Sha256
        };
        let suite = chosen
            .into_iter()
            .chain(Suite::ALL.iter().copied())
            .find(|suite| suite.hash() == hash);
        let given = config
            .psks
            .iter()
            .find(|psk| psk.identity == offered.identity);
        let secret = given.map_or(placeholder(&offered.identity, 32), |psk| psk.secret.clone());
        if given.is_none() {
            placeholders.push(secret.clone());
        }
        psks.push(Psk {
            kind: given.map_or(PskKind::Resumption, |psk| psk.kind),
            identity: offered.identity.clone(),
            secret,
            suite: suite.unwrap_or(Suite::Aes128Gcm),
            alpn: alpn.clone(),
            server_name: offer.server_name.clone(),
            issued_ms: config.now_ms,
            lifetime: 1,
            ..Psk::default()
        });
    }
    (psks, placeholders)
}

fn recorded_identities(
    protocol: Protocol,
    messages: &[(Role, Handshake)],
    known: &Known,
) -> Checked<Vec<Identity>> {
    let mut identities = Vec::new();
    for (_, message) in messages.iter().filter(|(sender, message)| {
        *sender == Role::Client
            && (message.is::<Certificate>() || message.is::<CompressedCertificate>())
    }) {
        let certificate = certificate_in(message)?;
        if let Some(peer) = Peer::in_message(protocol, &certificate)? {
            let length = if let Method::Kem(kem) = peer.scheme.method() {
                kem.private_length()
            } else {
                32
            };
            identities.push(Identity {
                chain: peer.chain,
                scheme: peer.scheme,
                private_key: lookup(known, "client_private_key")
                    .unwrap_or(placeholder(b"client", length)),
                credential: Type::DelegatedCredential
                    .find(&certificate.certificate_list[0].extensions)?,
                signed_share: None,
            });
        }
    }
    Ok(identities)
}

/// The client's messages, and every value in any message that the client can compute for itself.
fn recorded_values(
    protocol: Protocol,
    first: &Offer,
    inner_hellos: &[ClientHello],
    messages: &[(Role, Handshake)],
    known: &Known,
) -> Checked<Known> {
    let (mut values, mut offer) = (Known::new(), first.clone());
    for (index, (sender, message)) in messages.iter().enumerate() {
        if *sender == Role::Client {
            values.push((message.name(*sender).to_string(), encode(message)?));
        }
        if let (Role::Client, Ok(hello)) = (*sender, message.open::<ClientHello>()) {
            let inner = inner_hellos.get((index > 0) as usize);
            offer = Offer::of(protocol, inner.cloned().unwrap_or(hello))?;
            if let Some(retry) = server_hellos(messages).first().filter(|_| index > 0) {
                match inner {
                    Some(_) => {
                        offer.check_second(&Offer::of(protocol, inner_hellos[0].clone())?, retry)?
                    }
                    None => offer.check_second(first, retry)?,
                }
            }
            values.extend(hello_values(&offer));
        } else if let Ok(reply) = message.open::<ServerHello>() {
            values.extend(secret_from_server_side(&offer, &reply, known));
        } else if message.is::<Finished>() {
            values.push((sender.value("finished"), message.body.clone()));
        } else if let Ok(verify) = message.open::<CertificateVerify>() {
            if protocol
                .scheme(verify.algorithm)
                .is_some_and(|scheme| scheme.method() != Method::Signature)
            {
                values.push((sender.value("mac"), verify.signature));
            }
        } else if let (Role::Client, Ok(ciphertext)) =
            (*sender, ciphertext_in(message, protocol, Role::Server))
        {
            values.push(("server_auth_ciphertext".to_string(), ciphertext));
        }
    }
    Ok(values)
}

fn hello_values(offer: &Offer) -> Known {
    let shares = offer.shares.iter().filter_map(|share| {
        Some((
            ["client_share.", Group::from_code(share.group)?.name()].concat(),
            share.key_exchange.clone(),
        ))
    });
    let binders = offer
        .psks
        .iter()
        .flat_map(|psks| &psks.binders)
        .map(|entry| ("binder".to_string(), entry.binder.clone()));
    let stored = offer.stored_key.iter().map(|stored| {
        (
            "server_auth_ciphertext".to_string(),
            stored.ciphertext.clone(),
        )
    });
    let random = vec![("client_random".to_string(), offer.hello.random.to_vec())];
    random
        .into_iter()
        .chain(shares)
        .chain(binders)
        .chain(stored)
        .collect()
}

/// The shared secret, where it is the server's ephemeral secret that is known.
fn secret_from_server_side(
    offer: &Offer,
    reply: &ServerHello,
    known: &Known,
) -> Option<(String, Bytes)> {
    let group = Group::from_code(
        Type::KeyShare
            .find::<KeyShareEntry>(&reply.extensions)
            .ok()??
            .group,
    )?;
    let private = lookup(known, &["server_ephemeral.", group.name()].concat())?;
    let answer = group
        .server_share(&offer.share(group)?, &private)
        .ok()
        .filter(|_| lookup(known, "shared_secret").is_none())?;
    Some(("shared_secret".to_string(), answer.secret))
}
