//! Extensions (RFC 9846 §4.3): their types, their contents, and where each may appear.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Wire, decode, encode};
use crate::alert::Alert::{DecodeError, IllegalParameter, MissingExtension, UnsupportedExtension};
use crate::alert::Checked;
use crate::bytes::Bytes;

named! {
    /// The code points from 0xfff1 are private ones; those from 0xfff3 are this project's.
    pub enum ExtensionType: u16 {
        ServerName = "server_name" => 0,
        SupportedGroups = "supported_groups" => 10,
        SignatureAlgorithms = "signature_algorithms" => 13,
        Alpn = "application_layer_protocol_negotiation" => 16,
        Padding = "padding" => 21,
        CompressCertificate = "compress_certificate" => 27,
        CertWithExternPsk = "tls_cert_with_extern_psk" => 33,
        DelegatedCredential = "delegated_credential" => 34,
        PreSharedKey = "pre_shared_key" => 41,
        EarlyData = "early_data" => 42,
        SupportedVersions = "supported_versions" => 43,
        Cookie = "cookie" => 44,
        PskKeyExchangeModes = "psk_key_exchange_modes" => 45,
        CertificateAuthorities = "certificate_authorities" => 47,
        PostHandshakeAuth = "post_handshake_auth" => 49,
        SignatureAlgorithmsCert = "signature_algorithms_cert" => 50,
        KeyShare = "key_share" => 51,
        QuicTransportParameters = "quic_transport_parameters" => 57,
        Flags = "tls_flags" => 62,
        EchOuterExtensions = "ech_outer_extensions" => 0xfd00,
        EncryptedClientHello = "encrypted_client_hello" => 0xfe0d,
        PredistributedKey = "predistributed_key" => 0xfff1,
        EarlyCertificate = "early_certificate" => 0xfff2,
        StoredAuthKey = "stored_auth_key" => 0xfff3,
        EarlyAuth = "early_auth" => 0xfff4,
        /// OPTLS option (ii): a static share that the CertificateVerify certifies.
        SignedShare = "signed_share" => 0xfff5,
    }
}

structures! {
    pub struct Extension {
        pub extension_type: u16,
        pub extension_data: Bytes [0, 0xffff],
    }

    pub struct Empty {}

    /// RFC 6066 §3.
    pub struct ServerNameList {
        pub server_name_list: Vec<ServerName> [1, 0xffff],
    }

    pub struct ServerName {
        pub name_type: u8,
        pub name: Bytes [1, 0xffff],
    }

    /// The groups of §4.3.7, or the schemes of §4.3.3 and RFC 9345 §4.1.
    pub struct CodeList {
        pub codes: Vec<u16> [2, 0xfffe],
    }

    /// RFC 7301 §3.1.
    pub struct ProtocolNameList {
        pub protocol_name_list: Vec<ProtocolName> [2, 0xffff],
    }

    pub struct ProtocolName {
        pub name: Bytes [1, 0xff],
    }

    /// §4.3.1.
    pub struct SupportedVersions {
        pub versions: Vec<u16> [2, 254],
    }

    /// RFC 8879 §3.
    pub struct CompressionAlgorithms {
        pub algorithms: Vec<u16> [2, 254],
    }

    /// §4.3.2.
    pub struct Cookie {
        pub cookie: Bytes [1, 0xffff],
    }

    /// §4.3.8. A ServerHello holds one entry, and a HelloRetryRequest the group alone.
    pub struct KeyShareClientHello {
        pub client_shares: Vec<KeyShareEntry> [0, 0xffff],
    }

    pub struct KeyShareEntry {
        pub group: u16,
        pub key_exchange: Bytes [1, 0xffff],
    }

    /// §4.3.9.
    pub struct PskKeyExchangeModes {
        pub ke_modes: Bytes [1, 0xff],
    }

    /// §4.3.11.
    pub struct OfferedPsks {
        pub identities: Vec<PskIdentity> [7, 0xffff],
        pub binders: Vec<PskBinderEntry> [33, 0xffff],
    }

    pub struct PskIdentity {
        pub identity: Bytes [1, 0xffff],
        pub obfuscated_ticket_age: u32,
    }

    pub struct PskBinderEntry {
        pub binder: Bytes [32, 0xff],
    }

    /// draft-ietf-tls-tlsflags: flag n is bit n mod 8, from the lowest, of byte n / 8.
    pub struct Flags {
        pub flags: Bytes [1, 0xff],
    }

    /// RFC 9258 §5.1.
    pub struct ImportedIdentity {
        pub external_identity: Bytes [1, 0xffff],
        pub context: Bytes [0, 0xffff],
        pub target_protocol: u16,
        pub target_kdf: u16,
    }

    /// RFC 9258 appendix A: a context that names both ends.
    pub struct RoleContext {
        pub client: Bytes [0, 0xff],
        pub server: Bytes [0, 0xff],
    }

    /// RFC 9345 §4.
    pub struct Credential {
        pub valid_time: u32,
        pub dc_cert_verify_algorithm: u16,
        pub subject_public_key_info: Bytes [1, 0xff_ffff],
    }

    pub struct DelegatedCredential {
        pub cred: Credential,
        pub algorithm: u16,
        pub signature: Bytes [1, 0xffff],
    }

    /// A ClientHello's use of a server key that the client already has.
    pub struct StoredKeyOffer {
        pub fingerprint: Bytes [1, 0xff],
        pub ciphertext: Bytes [0, 0xffff],
    }

    pub struct StoredKeyAccepted {
        pub fingerprint: Bytes [1, 0xff],
    }
}

/// The messages that carry extensions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    ClientHello,
    ServerHello,
    Retry,
    Encrypted,
    Request,
    Certificate,
    Ticket,
}

impl ExtensionType {
    /// What a client must drop after a retry.
    pub const FIRST_HELLO_ONLY: [Self; 5] = [
        Self::EarlyData,
        Self::PredistributedKey,
        Self::EarlyCertificate,
        Self::StoredAuthKey,
        Self::EarlyAuth,
    ];

    /// §4.3, table 1, beyond the ClientHello, which may hold any of them.
    fn places(self) -> &'static [Place] {
        match self {
            Self::ServerName => &[Place::Encrypted, Place::Request],
            Self::SupportedGroups | Self::Alpn | Self::QuicTransportParameters => {
                &[Place::Encrypted]
            }
            Self::SignatureAlgorithms
            | Self::SignatureAlgorithmsCert
            | Self::CompressCertificate
            | Self::CertificateAuthorities => &[Place::Request],
            Self::DelegatedCredential => &[Place::Request, Place::Certificate],
            Self::EarlyData => &[Place::Encrypted, Place::Ticket],
            Self::SupportedVersions | Self::KeyShare => &[Place::ServerHello, Place::Retry],
            Self::Cookie => &[Place::Retry],
            Self::EncryptedClientHello => &[Place::Retry, Place::Encrypted],
            Self::Flags => &[
                Place::ServerHello,
                Place::Retry,
                Place::Encrypted,
                Place::Request,
                Place::Certificate,
                Place::Ticket,
            ],
            Self::PreSharedKey
            | Self::CertWithExternPsk
            | Self::PredistributedKey
            | Self::StoredAuthKey
            | Self::EarlyAuth => &[Place::ServerHello],
            Self::SignedShare => &[Place::Certificate],
            Self::Padding
            | Self::EchOuterExtensions
            | Self::PskKeyExchangeModes
            | Self::PostHandshakeAuth
            | Self::EarlyCertificate => &[],
        }
    }

    pub fn with<T: Wire>(self, content: &T) -> Checked<Extension> {
        Ok(Extension {
            extension_type: self.code(),
            extension_data: encode(content)?,
        })
    }

    pub fn is_in(self, extensions: &[Extension]) -> bool {
        extensions
            .iter()
            .any(|extension| extension.extension_type == self.code())
    }

    pub fn find<T: Wire>(self, extensions: &[Extension]) -> Checked<Option<T>> {
        let found = extensions
            .iter()
            .find(|extension| extension.extension_type == self.code());
        found
            .map(|extension| decode(&extension.extension_data))
            .transpose()
    }

    pub fn require<T: Wire>(self, extensions: &[Extension], reason: &'static str) -> Checked<T> {
        self.find(extensions)?
            .ok_or(MissingExtension.because(reason))
    }

    /// Whether an extension that has no content is present.
    pub fn flag(self, extensions: &[Extension]) -> Checked<bool> {
        Ok(self.find::<Empty>(extensions)?.is_some())
    }

    /// The groups or schemes listed, or none if the extension is absent.
    pub fn codes(self, extensions: &[Extension]) -> Checked<Vec<u16>> {
        Ok(self
            .find::<CodeList>(extensions)?
            .map_or(Vec::new(), |list| list.codes))
    }
}

pub fn without(extensions: &[Extension], types: &[ExtensionType]) -> Vec<Extension> {
    let is_kept =
        |extension: &&Extension| !types.iter().any(|t| t.code() == extension.extension_type);
    extensions.iter().filter(is_kept).cloned().collect()
}

/// With this extension in the place of the one of its type.
pub fn replaced(extensions: &[Extension], new: &Extension) -> Vec<Extension> {
    let choose = |old: &Extension| {
        if old.extension_type == new.extension_type {
            new.clone()
        } else {
            old.clone()
        }
    };
    extensions.iter().map(choose).collect()
}

pub fn are_distinct(codes: &[u16]) -> bool {
    codes.iter().collect::<BTreeSet<_>>().len() == codes.len()
}

fn types_of(extensions: &[Extension]) -> Vec<u16> {
    extensions
        .iter()
        .map(|extension| extension.extension_type)
        .collect()
}

/// §4.3: no type twice, and no known type in the wrong message.
pub fn check_block(extensions: &[Extension], place: Place) -> Checked<()> {
    let types = types_of(extensions);
    IllegalParameter.unless(are_distinct(&types), "an extension appears twice")?;
    let mut known = types.into_iter().filter_map(ExtensionType::from_code);
    let in_place =
        place == Place::ClientHello || known.all(|known| known.places().contains(&place));
    IllegalParameter.unless(
        in_place,
        "an extension is in a message that may not hold it",
    )
}

/// §4.3: the same, and nothing that was not asked for, a retry's cookie aside.
pub fn check_response(
    extensions: &[Extension],
    place: Place,
    request: &[Extension],
) -> Checked<()> {
    check_block(extensions, place)?;
    let (asked, given) = (
        types_of(request),
        types_of(&without(extensions, &[ExtensionType::Cookie])),
    );
    UnsupportedExtension.unless(
        given.iter().all(|code| asked.contains(code)),
        "an extension answers no request",
    )
}

impl ProtocolNameList {
    pub fn of(names: &[Bytes]) -> Self {
        Self {
            protocol_name_list: names
                .iter()
                .map(|name| ProtocolName { name: name.clone() })
                .collect(),
        }
    }

    /// The protocols in the ALPN extension, or none if it is absent.
    pub fn find(extensions: &[Extension]) -> Checked<Vec<Bytes>> {
        let list = ExtensionType::Alpn
            .find::<Self>(extensions)?
            .map_or(Vec::new(), |list| list.protocol_name_list);
        Ok(list.into_iter().map(|protocol| protocol.name).collect())
    }

    /// RFC 7301 §3.1: the server names exactly one.
    pub fn selected(extensions: &[Extension]) -> Checked<Option<Bytes>> {
        let names = Self::find(extensions)?;
        DecodeError.unless(
            names.len() <= 1,
            "the server selects several application protocols",
        )?;
        Ok(names.first().cloned())
    }
}
