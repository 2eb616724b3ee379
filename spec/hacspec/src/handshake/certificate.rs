//! Asking for, sending and accepting a Certificate message (§4.4.2, §4.5.1), in either role.

use alloc::vec;
use alloc::vec::Vec;
use tlsproof_provider::key::PublicKey;

use crate::alert::Alert::{
    CertificateRequired, HandshakeFailure, IllegalParameter, MissingExtension, UnexpectedMessage,
    UnsupportedCertificate,
};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::compression::{Compression, certificate_in};
use crate::config::{ClientAuth, Config, Identity};
use crate::context::Context;
use crate::group::Group;
use crate::log::Kind;
use crate::named::Named;
use crate::pki::{self, chain, delegation};
use crate::protocol::Protocol;
use crate::scheme::{Method, Scheme};
use crate::wire::decode;
use crate::wire::extensions::{
    CodeList, CompressionAlgorithms, DelegatedCredential, Extension, ExtensionType as Type,
    KeyShareEntry, Place, check_block, check_response,
};
use crate::wire::messages::{
    Certificate, CertificateEntry, CertificateRequest, CompressedCertificate, Handshake,
};

/// RSASSA-PKCS1-v1_5 with SHA-256, SHA-384 and SHA-512, which is for certificates alone (§4.3.3).
const PKCS1_CODES: [u16; 3] = [0x0401, 0x0501, 0x0601];

/// The holder of a certificate, who has yet to prove that it has the key.
#[derive(Clone)]
pub struct Peer {
    pub chain: Vec<Bytes>,
    pub scheme: Scheme,
    /// The schemes that its CertificateVerify may name. Only an RSA key has several.
    pub allowed: Vec<Scheme>,
    pub key: PublicKey,
    pub signed_share: Option<KeyShareEntry>,
}

impl Peer {
    /// Reads the key that authenticates the holder, and checks nothing about the chain.
    pub fn of(
        protocol: Protocol,
        chain: Vec<Bytes>,
        leaf_extensions: &[Extension],
    ) -> Checked<Self> {
        let (scheme, key) =
            match Type::DelegatedCredential.find::<DelegatedCredential>(leaf_extensions)? {
                Some(credential) => delegation::delegated_key(protocol, &credential.cred)?,
                None => leaf_key(protocol, pki::leaf(&chain)?)?,
            };
        let is_delegated = Type::DelegatedCredential.is_in(leaf_extensions);
        let is_allowed =
            |other: &Scheme| *other == scheme || (!is_delegated && other.shares_keys_with(scheme));
        Ok(Self {
            chain,
            scheme,
            allowed: Scheme::ALL.iter().copied().filter(is_allowed).collect(),
            key,
            signed_share: Type::SignedShare.find(leaf_extensions)?,
        })
    }

    pub fn in_message(protocol: Protocol, certificate: &Certificate) -> Checked<Option<Self>> {
        let chain = certificate
            .certificate_list
            .iter()
            .map(|entry| entry.cert_data.clone())
            .collect();
        certificate
            .certificate_list
            .first()
            .map(|leaf| Self::of(protocol, chain, &leaf.extensions))
            .transpose()
    }

    /// The same peer, under the scheme that its CertificateVerify names.
    pub fn proving_with(&self, code: u16) -> Checked<Self> {
        let named = self
            .allowed
            .iter()
            .copied()
            .find(|scheme| scheme.code() == code);
        IllegalParameter.unless(
            named.is_some(),
            "the CertificateVerify's scheme was not offered for this key",
        )?;
        Ok(Self {
            scheme: named.unwrap_or(self.scheme),
            ..self.clone()
        })
    }

    pub fn report(&self, cx: &mut Context) {
        cx.negotiated.peer_chain = self.chain.clone();
        cx.negotiated.peer_scheme = Some(self.scheme);
    }
}

/// The key's type and usage settle the scheme but for its hash.
fn leaf_key(protocol: Protocol, leaf: &[u8]) -> Checked<(Scheme, PublicKey)> {
    let unsupported =
        UnsupportedCertificate.because("the certificate's key fits no scheme of this protocol");
    let certificate = pki::parse(leaf)?;
    let key = certificate.key.ok_or(unsupported)?;
    let fits = |scheme: &Scheme| {
        let may_be_used = certificate.usages.contains(&scheme.usage());
        protocol.has_scheme(*scheme)
            && scheme.algorithm() == key.algorithm
            && UnsupportedCertificate.unless(may_be_used, unsupported.reason) == Ok(())
    };
    Ok((
        Scheme::ALL.iter().copied().find(fits).ok_or(unsupported)?,
        key,
    ))
}

/// What a ClientHello or CertificateRequest says about the schemes that it accepts.
pub fn scheme_extensions(config: &Config, schemes: &[Scheme]) -> Checked<Vec<Extension>> {
    let mut codes: Vec<u16> = schemes.iter().map(|scheme| scheme.code()).collect();
    let delegable: Vec<u16> = schemes
        .iter()
        .filter(|scheme| scheme.is_delegable())
        .map(|scheme| scheme.code())
        .collect();
    if config.offer_pkcs1_for_certificates {
        codes.extend(PKCS1_CODES);
    }
    let mut extensions = Vec::new();
    if !codes.is_empty() {
        extensions.push(Type::SignatureAlgorithms.with(&CodeList { codes })?);
    }
    if config.accept_delegated_credentials && !delegable.is_empty() {
        extensions.push(Type::DelegatedCredential.with(&CodeList { codes: delegable })?);
    }
    if !config.certificate_compression.is_empty() {
        let algorithms = config
            .certificate_compression
            .iter()
            .map(|own| own.code())
            .collect();
        extensions.push(Type::CompressCertificate.with(&CompressionAlgorithms { algorithms })?);
    }
    Ok(extensions)
}

/// A client answers a KEM server with a KEM key, and any other with a signature or a MAC.
pub fn request(
    config: &Config,
    context: Bytes,
    with_kem: bool,
    group: Option<Group>,
) -> Checked<CertificateRequest> {
    let fits = |scheme: &Scheme| scheme.is_kem() == with_kem && scheme.fits(group);
    let schemes: Vec<Scheme> = config.usable_schemes().into_iter().filter(fits).collect();
    HandshakeFailure.unless(
        !schemes.is_empty(),
        "no accepted scheme can authenticate this client",
    )?;
    Ok(CertificateRequest {
        certificate_request_context: context,
        extensions: scheme_extensions(config, &schemes)?,
    })
}

pub fn open_request(message: &Handshake) -> Checked<CertificateRequest> {
    let request: CertificateRequest = message.open()?;
    check_block(&request.extensions, Place::Request)?;
    let has_schemes = !Type::SignatureAlgorithms
        .codes(&request.extensions)?
        .is_empty();
    MissingExtension.unless(
        has_schemes,
        "a CertificateRequest has no signature_algorithms",
    )?;
    Ok(request)
}

/// Our identities that the peer's ClientHello or CertificateRequest accepts.
pub fn acceptable_identities(config: &Config, request: &[Extension]) -> Checked<Vec<Identity>> {
    let mut acceptable = Vec::new();
    for identity in &config.identities {
        let offered = match &identity.credential {
            Some(credential) => {
                delegation::is_offered(&decode(credential)?, request)?.then_some(identity.scheme)
            }
            None => {
                let codes = Type::SignatureAlgorithms.codes(request)?;
                let mut usable = [identity.scheme]
                    .into_iter()
                    .chain(Scheme::ALL.iter().copied());
                usable.find(|own| {
                    own.shares_keys_with(identity.scheme) && codes.contains(&own.code())
                })
            }
        };
        if let Some(scheme) = offered.filter(|scheme| config.protocol.has_scheme(*scheme)) {
            let is_asked = config.protocol.is_optls()
                && identity.scheme.method() == Method::Signature
                && Type::SignedShare.is_in(request);
            acceptable.push(Identity {
                scheme,
                signed_share: identity.signed_share.clone().filter(|_| is_asked),
                ..identity.clone()
            });
        }
    }
    Ok(acceptable)
}

fn offered_compression(request: &[Extension]) -> Checked<Vec<u16>> {
    let offer = Type::CompressCertificate.find::<CompressionAlgorithms>(request)?;
    Ok(offer.map_or(Vec::new(), |offer| offer.algorithms))
}

/// Our best that the peer's ClientHello or CertificateRequest offers.
pub fn common_compression(config: &Config, request: &[Extension]) -> Checked<Option<Compression>> {
    let offered = offered_compression(request)?;
    Ok(config
        .certificate_compression
        .iter()
        .copied()
        .find(|own| offered.contains(&own.code())))
}

/// Sends the identity's chain, or with none an empty one. Returns the identity that was sent.
pub fn send(
    cx: &mut Context,
    context: &[u8],
    identity: Option<Identity>,
    compression: Option<Compression>,
) -> Checked<Option<Identity>> {
    let mut entries = Vec::new();
    if let Some(identity) = &identity {
        entries = identity
            .chain
            .iter()
            .map(|der| CertificateEntry {
                cert_data: der.clone(),
                extensions: vec![],
            })
            .collect();
        pki::leaf(&identity.chain)?;
        entries[0].extensions = leaf_extensions(cx, identity)?;
    }
    let certificate = Certificate {
        certificate_request_context: context.to_vec(),
        certificate_list: entries,
    };
    let sent = match compression {
        Some(compression) => certificate_in(&Handshake::of(
            &cx.send(&compression.compress(&certificate)?)?,
        )?)?,
        None => cx.send(&certificate)?,
    };
    Ok(identity.filter(|_| !sent.certificate_list.is_empty()))
}

fn leaf_extensions(cx: &Context, identity: &Identity) -> Checked<Vec<Extension>> {
    let mut extensions = Vec::new();
    if let Some(credential) = &identity.credential {
        extensions.push(Type::DelegatedCredential.with(credential)?);
    }
    if let (Some(private), Some(group)) = (&identity.signed_share, cx.negotiated.group) {
        extensions.push(Type::SignedShare.with(&KeyShareEntry {
            group: group.code(),
            key_exchange: group.client_share(private)?,
        })?);
    }
    Ok(extensions)
}

/// Checks a Certificate against what was asked for. An empty one gives no peer.
pub fn accept(
    config: &Config,
    cx: &mut Context,
    message: &Handshake,
    context: &[u8],
    request: &[Extension],
) -> Checked<Option<Peer>> {
    if message.is::<CompressedCertificate>() {
        let (offered, used) = (
            offered_compression(request)?,
            message.open::<CompressedCertificate>()?.algorithm,
        );
        UnexpectedMessage.unless(!offered.is_empty(), "a certificate is compressed unasked")?;
        IllegalParameter.unless(
            offered.is_empty() || offered.contains(&used),
            "the certificate's compression was not offered",
        )?;
    }
    let (certificate, holder) = (certificate_in(message)?, cx.role.peer());
    IllegalParameter.unless(
        certificate.certificate_request_context == context,
        "a Certificate has the wrong context",
    )?;
    for entry in &certificate.certificate_list {
        let is_asked = !Type::DelegatedCredential.is_in(&entry.extensions)
            || Type::DelegatedCredential.is_in(request);
        UnexpectedMessage.unless(is_asked, "a delegated credential was not asked for")?;
        check_response(&entry.extensions, Place::Certificate, request)?;
    }
    let Some(mut peer) = Peer::in_message(cx.protocol, &certificate)? else {
        return Ok(None);
    };
    chain::validate(config, &mut cx.log, holder, &peer.chain)?;
    let leaf = &certificate.certificate_list[0];
    match Type::DelegatedCredential.find::<DelegatedCredential>(&leaf.extensions)? {
        Some(credential) => {
            IllegalParameter.unless(
                delegation::is_offered(&credential, request)?,
                "the credential's schemes were not offered",
            )?;
            delegation::validate(config, &mut cx.log, holder, &leaf.cert_data, &credential)?;
        }
        None => {
            let codes = Type::SignatureAlgorithms.codes(request)?;
            peer.allowed.retain(|scheme| codes.contains(&scheme.code()));
            UnsupportedCertificate.unless(
                !peer.allowed.is_empty(),
                "the certificate's scheme was not offered",
            )?;
        }
    }
    cx.log.note(
        Kind::Public,
        &holder.value("public_key"),
        &[],
        &peer.key.bytes,
    );
    Ok(Some(peer))
}

/// The same for a client's, which may be empty unless the server insists (§4.5.1.3).
pub fn accept_from_client(
    config: &Config,
    cx: &mut Context,
    message: &Handshake,
    request: &CertificateRequest,
) -> Checked<Option<Peer>> {
    let peer = accept(
        config,
        cx,
        message,
        &request.certificate_request_context,
        &request.extensions,
    )?;
    CertificateRequired.unless(
        peer.is_some() || config.client_auth != ClientAuth::Required,
        "the client sent no certificate",
    )?;
    Ok(peer)
}
