//! What QUIC changes in the handshake's messages (RFC 9001 §4, §8). Over records, each does nothing.

use super::parameters;
use crate::alert::Alert::{InternalError, NoApplicationProtocol, UnsupportedExtension};
use crate::alert::Checked;
use crate::alert::TransportError::ProtocolViolation;
use crate::bytes::Bytes;
use crate::config::Config;
use crate::context::Context;
use crate::protocol::{Protocol, Role};
use crate::psk::Psk;
use crate::wire::extensions::{Extension, ExtensionType as Type};
use crate::wire::messages::ClientHello;

/// §4.6.1: what a ticket says in the place of a size, to allow 0-RTT.
pub const EARLY_DATA_SENTINEL: u32 = 0xffff_ffff;

pub fn begin(config: &Config, cx: &mut Context) -> Checked<()> {
    if !config.quic {
        return Ok(());
    }
    let is_defined = matches!(
        config.protocol,
        Protocol::Tls13 | Protocol::Kemtls | Protocol::AuthKem
    );
    InternalError.unless(
        is_defined && config.stored_server_chain.is_empty(),
        "QUIC carries only TLS 1.3, KEMTLS and AuthKEM, and no stored key",
    )?;
    InternalError.unless(
        !config.alpn.is_empty(),
        "QUIC needs an application protocol",
    )?;
    InternalError.unless(
        config
            .suites
            .iter()
            .all(|suite| suite.has_header_protection()),
        "QUIC cannot use AES-CCM-8",
    )?;
    InternalError.unless(
        parameters::parameters_in(&config.transport_parameters).is_ok(),
        "our transport parameters are malformed",
    )?;
    cx.inbound.is_quic = true;
    cx.quic.begin(&mut cx.log)
}

/// §8.2, for a ClientHello or EncryptedExtensions.
pub fn own_parameters(config: &Config, cx: &mut Context) -> Checked<Option<Extension>> {
    if !config.quic {
        return Ok(None);
    }
    cx.quic.own_parameters = parameters::ours(cx.role, &cx.quic.ids, &config.transport_parameters)?;
    Type::QuicTransportParameters
        .with(&cx.quic.own_parameters)
        .map(Some)
}

/// §8.1 and §8.2, once the application protocol is settled.
fn hear_parameters(cx: &mut Context, extensions: &[Extension]) -> Checked<Bytes> {
    NoApplicationProtocol.unless(
        cx.negotiated.alpn.is_some(),
        "QUIC has no application protocol",
    )?;
    let given: Bytes =
        Type::QuicTransportParameters.require(extensions, "quic_transport_parameters is absent")?;
    parameters::check(cx.role.peer(), &given, &cx.quic.ids)?;
    cx.negotiated.peer_transport_parameters = Some(given.clone());
    Ok(given)
}

/// §8.4.
pub fn check_no_session_id(hello: &ClientHello) -> Checked<()> {
    ProtocolViolation.unless(
        hello.legacy_session_id.is_empty(),
        "QUIC has no compatibility mode",
    )
}

pub fn hear_hello(cx: &mut Context, hello: &ClientHello) -> Checked<()> {
    if !cx.quic.is_on {
        return UnsupportedExtension.unless(
            !Type::QuicTransportParameters.is_in(&hello.extensions),
            "quic_transport_parameters comes without QUIC",
        );
    }
    check_no_session_id(hello)?;
    cx.quic.peer_parameters = hear_parameters(cx, &hello.extensions)?;
    Ok(())
}

pub fn hear_encrypted_extensions(cx: &mut Context, extensions: &[Extension]) -> Checked<()> {
    if cx.quic.is_on {
        let given = hear_parameters(cx, extensions)?;
        ProtocolViolation.unless(
            !cx.negotiated.early_data || parameters::keeps_limits(&given, &cx.quic.peer_parameters),
            "the server accepts 0-RTT and lowers a limit",
        )?;
        cx.quic.peer_parameters = given;
    }
    Ok(())
}

/// Early data needs a key that was made for this transport.
pub fn fits_transport(config: &Config, psk: &Psk) -> bool {
    config.quic != psk.transport_parameters.is_empty()
}

/// RFC 9000 §7.4.1: a server refuses 0-RTT if it has lowered a limit since it issued the ticket.
pub fn allows_early_data(config: &Config, psk: &Psk) -> bool {
    let current = parameters::ours(
        Role::Server,
        &parameters::Ids::default(),
        &config.transport_parameters,
    );
    fits_transport(config, psk)
        && current
            .is_ok_and(|current| parameters::keeps_limits(&current, &psk.transport_parameters))
}
