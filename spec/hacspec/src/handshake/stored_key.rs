//! Using a server key that the client already has: KEMTLS-PDK (ePrint 2021/779), AuthKEM-PSK,
//! and OPTLS with early data. The server sends no certificate, and the ClientHello names it by
//! its hash.

use alloc::vec;
use alloc::vec::Vec;

use super::certificate::Peer;
use super::encapsulation::{decapsulate, encapsulate};
use super::exchange::{Ephemeral, static_dh};
use crate::alert::Alert::{IllegalParameter, InternalError};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::{Config, Identity};
use crate::context::Context;
use crate::keys::early::Early;
use crate::log::Kind;
use crate::pki::{self, chain};
use crate::primitives::sha2::sha256;
use crate::protocol::{Protocol, Role};
use crate::scheme::Method;
use crate::wire::extensions::{
    Empty, Extension, ExtensionType as Type, StoredKeyAccepted, StoredKeyOffer,
};

const AUTHKEM_ACCEPTED: u8 = 1;

/// The client's side of an offer.
#[derive(Clone)]
pub struct Offered {
    pub server: Peer,
    pub early: Early,
    pub offer: StoredKeyOffer,
}

pub fn is_defined(protocol: Protocol) -> bool {
    matches!(
        protocol,
        Protocol::Kemtls | Protocol::AuthKem | Protocol::OptlsDraft09
    )
}

pub fn offer_type(protocol: Protocol) -> Type {
    if protocol == Protocol::AuthKem {
        Type::StoredAuthKey
    } else {
        Type::PredistributedKey
    }
}

/// Says that the client's Certificate follows its hello.
pub fn certificate_type(protocol: Protocol) -> Type {
    if protocol == Protocol::AuthKem {
        Type::EarlyAuth
    } else {
        Type::EarlyCertificate
    }
}

pub fn fingerprint(chain: &[Bytes]) -> Checked<Bytes> {
    Ok(sha256(pki::leaf(chain)?).to_vec())
}

fn early_stage(cx: &mut Context, secret: &[u8], chain: &[Bytes]) -> Checked<Early> {
    Early::from_stored_key(cx, secret, pki::leaf(chain)?)
}

pub fn offer(config: &Config, cx: &mut Context, shares: &[Ephemeral]) -> Checked<Offered> {
    let server = Peer::of(cx.protocol, config.stored_server_chain.clone(), &[])?;
    chain::validate(config, &mut cx.log, Role::Server, &server.chain)?;
    cx.log
        .note(Kind::Public, "server_public_key", &[], &server.key.bytes);
    let (ciphertext, secret) = if let Method::StaticDh(group) = server.scheme.method() {
        let share = shares.iter().find(|share| share.group == group);
        let share =
            share.ok_or(InternalError.because("no key share is in the stored key's group"))?;
        (
            Bytes::new(),
            static_dh(cx, Role::Server, group, &share.private, &server.key.bytes)?,
        )
    } else {
        let sent = encapsulate(cx, &server)?;
        (sent.ciphertext, sent.secret)
    };
    let offer = StoredKeyOffer {
        fingerprint: fingerprint(&server.chain)?,
        ciphertext,
    };
    Ok(Offered {
        early: early_stage(cx, &secret, &server.chain)?,
        server,
        offer,
    })
}

/// The server's side of an offer that it accepts.
pub fn accept(
    cx: &mut Context,
    identity: &Identity,
    ciphertext: &[u8],
    client_share: &[u8],
) -> Checked<Early> {
    let secret = if let Method::StaticDh(group) = identity.scheme.method() {
        IllegalParameter.unless(ciphertext.is_empty(), "a ciphertext is sent to a DH key")?;
        cx.log.note(
            Kind::PrivateKey,
            "server_private_key",
            &[],
            &identity.private_key,
        );
        static_dh(cx, Role::Server, group, &identity.private_key, client_share)?
    } else {
        decapsulate(cx, identity, ciphertext)?
    };
    early_stage(cx, &secret, &identity.chain)
}

/// What the ServerHello says. Only AuthKEM acknowledges the client's certificate.
pub fn acknowledgement(
    config: &Config,
    fingerprint: Bytes,
    with_certificate: bool,
) -> Checked<Vec<Extension>> {
    if config.protocol != Protocol::AuthKem {
        return Ok(vec![if config.hide_stored_key {
            Type::PredistributedKey.with(&Empty {})?
        } else {
            Type::PredistributedKey.with(&StoredKeyAccepted { fingerprint })?
        }]);
    }
    let accepted = Type::StoredAuthKey.with(&AUTHKEM_ACCEPTED)?;
    Ok(if with_certificate {
        vec![accepted, Type::EarlyAuth.with(&Empty {})?]
    } else {
        vec![accepted]
    })
}

impl Offered {
    pub fn is_accepted(&self, config: &Config, reply: &[Extension]) -> Checked<bool> {
        let is_right = if config.protocol == Protocol::AuthKem {
            Type::StoredAuthKey
                .find::<u8>(reply)?
                .map(|answer| answer == AUTHKEM_ACCEPTED)
        } else if config.hide_stored_key {
            Type::PredistributedKey.flag(reply)?.then_some(true)
        } else {
            let echo = Type::PredistributedKey.find::<StoredKeyAccepted>(reply)?;
            echo.map(|echo| echo.fingerprint == self.offer.fingerprint)
        };
        IllegalParameter.unless(
            is_right != Some(false),
            "the server acknowledges another stored key",
        )?;
        let is_consistent = is_right.is_some() || !Type::EarlyAuth.flag(reply)?;
        IllegalParameter.unless(
            is_consistent,
            "the server takes the certificate but not the stored key",
        )?;
        Ok(is_right.is_some())
    }
}
