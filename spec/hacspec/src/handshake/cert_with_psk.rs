//! Certificates together with an external PSK (RFC 8773, as draft-ietf-tls-8773bis revises it).
//!
//! The PSK enters the early secret as usual, and the certificates then authenticate as usual.

use super::server::Offer;
use crate::alert::Alert::{HandshakeFailure, IllegalParameter, InternalError, MissingExtension};
use crate::alert::Checked;
use crate::config::{CertWithPsk, Config};
use crate::protocol::Protocol;
use crate::psk::PskMode;
use crate::wire::extensions::{Extension, ExtensionType as Type};

fn is_enabled(config: &Config) -> bool {
    config.cert_with_psk != CertWithPsk::Off && config.protocol == Protocol::Tls13
}

/// Whether a client sends the extension. It then lists no ticket and sends no early data.
pub fn is_to_be_offered(config: &Config) -> Checked<bool> {
    let has_psk = config.psks.iter().any(|psk| {
        let hash = psk.suite.hash();
        !psk.is_ticket() && config.suites.iter().any(|suite| suite.hash() == hash)
    });
    let is_possible = is_enabled(config)
        && has_psk
        && config.psk_modes.contains(&PskMode::WithDhe)
        && !config.groups.is_empty();
    InternalError.unless(
        is_possible || config.cert_with_psk != CertWithPsk::Required,
        "a certificate with a PSK needs TLS 1.3, an external PSK, psk_dhe_ke and a group",
    )?;
    Ok(is_possible)
}

/// The server's checks of a hello. One that is not set up for the extension does not read it.
pub fn is_asked_for(config: &Config, offer: &Offer) -> Checked<bool> {
    let all = &offer.hello.extensions;
    if !is_enabled(config) || !Type::CertWithExternPsk.flag(all)? {
        return Ok(false);
    }
    IllegalParameter.unless(
        !offer.early_data,
        "tls_cert_with_extern_psk comes with early_data",
    )?;
    MissingExtension.unless(
        Type::KeyShare.is_in(all) && offer.psks.is_some(),
        "tls_cert_with_extern_psk comes without key_share or pre_shared_key",
    )?;
    IllegalParameter.unless(
        offer.psks.is_none() || offer.psk_modes.contains(&PskMode::WithDhe.code()),
        "tls_cert_with_extern_psk comes without psk_dhe_ke",
    )?;
    let lists_a_ticket = offer
        .psks
        .iter()
        .flat_map(|psks| &psks.identities)
        .any(|offered| {
            config
                .psks
                .iter()
                .any(|psk| psk.is_ticket() && psk.identity == offered.identity)
        });
    IllegalParameter.unless(
        !lists_a_ticket,
        "tls_cert_with_extern_psk comes with a resumption PSK",
    )?;
    Ok(true)
}

/// The client's checks of a ServerHello.
pub fn is_echoed(reply: &[Extension]) -> Checked<bool> {
    let is_echoed = Type::CertWithExternPsk.flag(reply)?;
    MissingExtension.unless(
        !is_echoed || (Type::KeyShare.is_in(reply) && Type::PreSharedKey.is_in(reply)),
        "tls_cert_with_extern_psk comes without key_share or pre_shared_key",
    )?;
    Ok(is_echoed)
}

/// Without this, whoever has the PSK alone, or the certificate's key alone, can answer.
pub fn insist(config: &Config, is_in_use: bool) -> Checked<()> {
    HandshakeFailure.unless(
        is_in_use || config.cert_with_psk != CertWithPsk::Required,
        "the peer does not use a certificate together with a PSK",
    )
}
