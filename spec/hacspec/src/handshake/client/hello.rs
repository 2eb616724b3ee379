//! The client's first flight, and its second hello (§4.2.2).

use alloc::vec;
use alloc::vec::Vec;

use super::ech;
use super::server_hello::{Shortcut, WaitServerHello};
use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::bytes::{Bytes, first};
use crate::config::{Config, Identity};
use crate::context::{Context, NO_DATA};
use crate::ech::Acceptance;
use crate::handshake::exchange::Ephemeral;
use crate::handshake::{State, cert_with_psk, certificate, flags, stored_key};
use crate::keys::early::Early;
use crate::psk::Psk;
use crate::quic;
use crate::scheme::Scheme;
use crate::wire::extensions::{
    CodeList, Empty, Extension, ExtensionType as Type, KeyShareClientHello, OfferedPsks,
    ProtocolNameList, PskBinderEntry, PskIdentity, PskKeyExchangeModes, ServerName, ServerNameList,
    SupportedVersions, without,
};
use crate::wire::messages::{ClientHello, Handshake, LEGACY_VERSION};
use crate::wire::{decode, encode};

#[derive(Clone)]
pub struct OfferedPsk {
    pub psk: Psk,
    pub early: Early,
}

pub fn start(config: &Config, cx: &mut Context) -> Checked<State> {
    cx.negotiated.server_name = config.server_name.clone();
    let random = first(&cx.log.random("client_random", 32));
    let legacy_session_id = if config.compatibility_mode && !config.quic {
        cx.log.random("legacy_session_id", 32)
    } else {
        Bytes::new()
    };
    let shares = generate_shares(config, cx)?;
    let mut hello = ClientHello {
        legacy_version: LEGACY_VERSION,
        random,
        legacy_session_id,
        cipher_suites: config.suites.iter().map(|suite| suite.code()).collect(),
        legacy_compression_methods: vec![0],
        extensions: extensions(config, &shares)?,
    };
    hello
        .extensions
        .extend(quic::handshake::own_parameters(config, cx)?);
    let marker = ech::begin(config, cx, &hello)?;
    hello.extensions.extend(marker);
    let with_certificate = cert_with_psk::is_to_be_offered(config)?;
    if with_certificate {
        hello
            .extensions
            .push(Type::CertWithExternPsk.with(&Empty {})?);
    }
    let psks = usable_psks(config, cx, with_certificate)?;
    let (hello, shortcut) = if psks.is_empty() && !config.stored_server_chain.is_empty() {
        offer_stored_key(config, cx, hello, &shares)?
    } else {
        offer_psks(config, cx, hello, psks)?
    };
    Ok(State::ServerHello(WaitServerHello {
        hello,
        shares,
        shortcut,
    }))
}

/// §4.3.8: the shares come in the order of supported_groups.
fn generate_shares(config: &Config, cx: &mut Context) -> Checked<Vec<Ephemeral>> {
    let mut shares = Vec::new();
    for (index, group) in config.usable_groups().into_iter().enumerate() {
        if config
            .key_shares
            .as_ref()
            .map_or(index == 0, |wanted| wanted.contains(&group))
        {
            shares.push(Ephemeral::generate(cx, group)?);
        }
    }
    Ok(shares)
}

pub fn key_share(shares: &[Ephemeral]) -> Checked<Extension> {
    Type::KeyShare.with(&KeyShareClientHello {
        client_shares: shares.iter().map(Ephemeral::entry).collect(),
    })
}

pub fn server_name(name: &str) -> Checked<Extension> {
    let server_name_list = vec![ServerName {
        name_type: 0,
        name: name.as_bytes().to_vec(),
    }];
    Type::ServerName.with(&ServerNameList { server_name_list })
}

fn extensions(config: &Config, shares: &[Ephemeral]) -> Checked<Vec<Extension>> {
    let groups = config.usable_groups();
    let has_group =
        |scheme: &Scheme| scheme.fits(None) || groups.iter().any(|group| scheme.fits(Some(*group)));
    let schemes: Vec<Scheme> = config
        .usable_schemes()
        .into_iter()
        .filter(has_group)
        .collect();

    let mut all = Vec::new();
    if let Some(name) = &config.server_name {
        all.push(server_name(name)?);
    }
    all.push(Type::SupportedVersions.with(&SupportedVersions {
        versions: vec![config.protocol.version()],
    })?);
    all.extend(certificate::scheme_extensions(config, &schemes)?);
    if !groups.is_empty() {
        all.push(Type::SupportedGroups.with(&CodeList {
            codes: groups.iter().map(|group| group.code()).collect(),
        })?);
        all.push(key_share(shares)?);
    }
    if !config.alpn.is_empty() {
        all.push(Type::Alpn.with(&ProtocolNameList::of(&config.alpn))?);
    }
    if config.has_extended_key_update() {
        all.push(flags::extended_key_update()?);
    }
    if config.post_handshake_auth && !config.quic {
        all.push(Type::PostHandshakeAuth.with(&Empty {})?);
    }
    if config.protocol.is_optls() {
        all.push(Type::SignedShare.with(&Empty {})?);
    }
    if !config.psk_modes.is_empty() {
        let ke_modes = config.psk_modes.iter().map(|mode| mode.code()).collect();
        all.push(Type::PskKeyExchangeModes.with(&PskKeyExchangeModes { ke_modes })?);
    }
    Ok(all)
}

fn usable_psks(
    config: &Config,
    cx: &mut Context,
    with_certificate: bool,
) -> Checked<Vec<OfferedPsk>> {
    let mut usable = Vec::new();
    for psk in &config.psks {
        let has_suite = config
            .suites
            .iter()
            .any(|suite| suite.hash() == psk.suite.hash());
        if has_suite
            && config.may_use(psk)
            && !(with_certificate && psk.is_ticket())
            && !config.psk_modes.is_empty()
            && psk.is_valid(config.now_ms, &config.server_name)
        {
            cx.suite = psk.suite;
            usable.push(OfferedPsk {
                psk: psk.clone(),
                early: Early::from_psk(cx, psk)?,
            });
        }
    }
    Ok(usable)
}

/// §4.3.10: early data goes under the first PSK, with that PSK's suite and protocol.
fn offer_psks(
    config: &Config,
    cx: &mut Context,
    mut hello: ClientHello,
    psks: Vec<OfferedPsk>,
) -> Checked<(ClientHello, Shortcut)> {
    let allows_early_data = |OfferedPsk { psk, .. }: &OfferedPsk| {
        psk.max_early_data > 0
            && quic::handshake::fits_transport(config, psk)
            && config.suites.contains(&psk.suite)
            && psk
                .alpn
                .as_ref()
                .is_none_or(|alpn| config.alpn.contains(alpn))
    };
    let with_certificate = Type::CertWithExternPsk.is_in(&hello.extensions);
    if config.early_data && !with_certificate && psks.first().is_some_and(allows_early_data) {
        hello.extensions.push(Type::EarlyData.with(&Empty {})?);
    }
    let (hello, psks) = send_with_binders(config, cx, hello, psks)?;
    begin_compatibility(cx, &hello)?;
    if let Some(first) = psks
        .first()
        .filter(|_| Type::EarlyData.is_in(&hello.extensions))
    {
        cx.suite = first.psk.suite;
        cx.quic.peer_parameters = first.psk.transport_parameters.clone();
        let traffic = first.early.traffic(cx)?;
        cx.write_with(&traffic, Some(first.psk.max_early_data as usize))?;
    }
    Ok((hello, Shortcut::Psks(psks)))
}

/// The early keys use the first suite offered. A client with a KEM key shows it unasked.
fn offer_stored_key(
    config: &Config,
    cx: &mut Context,
    mut hello: ClientHello,
    shares: &[Ephemeral],
) -> Checked<(ClientHello, Shortcut)> {
    let protocol = cx.protocol;
    InternalError.unless(
        stored_key::is_defined(protocol),
        "this protocol has no use for a stored server key",
    )?;
    let offered = stored_key::offer(config, cx, shares)?;
    let is_usable = |identity: &&Identity| {
        identity.scheme.is_kem()
            && protocol.has_scheme(identity.scheme)
            && identity.credential.is_none()
    };
    let identity = config.identities.iter().find(is_usable).cloned();
    hello
        .extensions
        .push(stored_key::offer_type(protocol).with(&offered.offer)?);
    if identity.is_some() {
        hello
            .extensions
            .push(stored_key::certificate_type(protocol).with(&Empty {})?);
    }
    if config.early_data {
        hello.extensions.push(Type::EarlyData.with(&Empty {})?);
    }
    let hello = ech::send_hello(cx, &hello)?;
    begin_compatibility(cx, &hello)?;

    let traffic = offered.early.stored_key_traffic(cx)?;
    let identity =
        identity.filter(|_| stored_key::certificate_type(protocol).is_in(&hello.extensions));
    if identity.is_some() {
        cx.write_with(&traffic.certificate, NO_DATA)?;
        certificate::send(cx, &[], identity.clone(), None)?;
    }
    if Type::EarlyData.is_in(&hello.extensions) {
        cx.write_with(&traffic.data, Some(config.max_early_data as usize))?;
    }
    Ok((hello, Shortcut::StoredKey(offered, identity)))
}

/// Appendix E.4: the change_cipher_spec follows at once if early data may, and otherwise waits.
fn begin_compatibility(cx: &mut Context, hello: &ClientHello) -> Checked<()> {
    cx.flush()?;
    cx.outbound.owes_change_cipher_spec = !hello.legacy_session_id.is_empty();
    if Type::EarlyData.is_in(&hello.extensions) {
        cx.flush_and_change_cipher_spec()
    } else {
        Ok(())
    }
}

/// §4.3.11: the PSKs come last, and each binder covers the hello up to the list of binders.
/// Returns the hello as sent, and the PSKs in it.
pub fn send_with_binders(
    config: &Config,
    cx: &mut Context,
    mut hello: ClientHello,
    psks: Vec<OfferedPsk>,
) -> Checked<(ClientHello, Vec<OfferedPsk>)> {
    if cx.negotiated.ech == Some(Acceptance::Rejected) {
        hello.extensions.extend(ech::dummy_offer(cx));
        return Ok((cx.send(&hello)?, Vec::new()));
    }
    if !psks.is_empty() {
        let identity = |psk: &Psk| PskIdentity {
            identity: psk.identity.clone(),
            obfuscated_ticket_age: psk.obfuscated_age(config.now_ms),
        };
        hello.extensions.push(
            Type::PreSharedKey.with(&OfferedPsks {
                identities: psks.iter().map(|offered| identity(&offered.psk)).collect(),
                binders: psks
                    .iter()
                    .map(|offered| PskBinderEntry {
                        binder: offered.psk.suite.hash().zeros(),
                    })
                    .collect(),
            })?,
        );
    }
    if let Some(recorded) = cx.log.recorded(ech::hello_name(cx)) {
        hello = decode::<Handshake>(&recorded)?.open()?;
    }
    let Some(blank) = Type::PreSharedKey.find::<OfferedPsks>(&hello.extensions)? else {
        return Ok((ech::send_hello(cx, &hello)?, Vec::new()));
    };
    let mut transcript = cx.transcript.clone();
    transcript.messages.push((
        "ClientHello",
        encode(&cx.profile.to_wire(&Handshake::of(&hello)?))?,
    ));
    let (truncated, suite) = (transcript.before_binders(&blank)?, cx.suite);

    let (mut sent, mut binders) = (Vec::new(), Vec::new());
    for identity in &blank.identities {
        let offered = psks
            .iter()
            .find(|offered| offered.psk.identity == identity.identity);
        let offered =
            offered.ok_or(InternalError.because("the script's hello offers a PSK that we lack"))?;
        cx.suite = offered.psk.suite;
        binders.push(PskBinderEntry {
            binder: offered.early.binder(cx, &offered.psk, &truncated)?,
        });
        sent.push(offered.clone());
    }
    cx.suite = suite;
    hello.extensions = without(&hello.extensions, &[Type::PreSharedKey]);
    hello.extensions.push(Type::PreSharedKey.with(&OfferedPsks {
        identities: blank.identities,
        binders,
    })?);
    Ok((ech::send_hello(cx, &hello)?, sent))
}
