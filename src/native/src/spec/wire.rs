//! Encoders and decoders, labels and code points.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use tlsproof_spec::alert::{Alert, TransportError};
use tlsproof_spec::bytes::Bytes;
use tlsproof_spec::compression::Compression;
use tlsproof_spec::group::Group;
use tlsproof_spec::named::Named;
use tlsproof_spec::primitives::hpke::{HpkeAead, HpkeKdf};
use tlsproof_spec::primitives::kem::Kem;
use tlsproof_spec::profile::{Dialect, Label, Profile};
use tlsproof_spec::protocol::{Protocol, Role};
use tlsproof_spec::record::ContentType;
use tlsproof_spec::scheme::Scheme;
use tlsproof_spec::suite::Suite;
use tlsproof_spec::wire::ech::*;
use tlsproof_spec::wire::extensions::*;
use tlsproof_spec::wire::messages::*;

use super::convert::{FromPython, Object, Plain, ToPython, field, with_keys};
use super::rejected;

/// Makes `encode` and `decode`, which find a structure by its name. A message has its header.
macro_rules! codecs {
    (messages: $($message:ident $message_fields:tt)+; others: $($other:ident $other_fields:tt)+) => {
        as_dict!($($message $message_fields)+ $($other $other_fields)+);

        #[pyfunction]
        fn encode(structure: &str, fields: &Object) -> PyResult<Bytes> {
            use tlsproof_spec::wire::encode;
            let encoded = match structure {
                $(stringify!($message) => Handshake::of(&$message::from_python(fields)?).and_then(|m| encode(&m)),)+
                $(stringify!($other) => encode(&$other::from_python(fields)?),)+
                _ => return Err(unknown(structure)),
            };
            encoded.map_err(rejected)
        }

        #[pyfunction]
        fn decode<'py>(py: Python<'py>, structure: &str, data: &[u8]) -> PyResult<Object<'py>> {
            use tlsproof_spec::wire::decode;
            match structure {
                $(stringify!($message) => {
                    decode::<Handshake>(data).and_then(|m| m.open::<$message>()).map_err(rejected)?.to_python(py)
                })+
                $(stringify!($other) => decode::<$other>(data).map_err(rejected)?.to_python(py),)+
                _ => Err(unknown(structure)),
            }
        }

        const STRUCTURES: &[&str] = &[$(stringify!($message),)+ $(stringify!($other),)+];
    };
}

codecs! {
    messages:
    ClientHello {
        legacy_version, random, legacy_session_id, cipher_suites, legacy_compression_methods, extensions
    }
    ServerHello {
        legacy_version, random, legacy_session_id_echo, cipher_suite, legacy_compression_method, extensions
    }
    EncryptedExtensions { extensions }
    CertificateRequest { certificate_request_context, extensions }
    Certificate { certificate_request_context, certificate_list }
    CompressedCertificate { algorithm, uncompressed_length, compressed_certificate_message }
    CertificateVerify { algorithm, signature }
    Finished { verify_data }
    EndOfEarlyData {}
    NewSessionTicket { ticket_lifetime, ticket_age_add, ticket_nonce, ticket, extensions }
    KeyUpdate { request_update }
    ExtendedKeyUpdate { eku_type, key_share }
    CiphertextToServer { ciphertext }
    CiphertextToClient { ciphertext }
    KemEncapsulation { certificate_request_context, encapsulation }
    MessageHash { hash };

    others:
    Handshake { msg_type, body }
    CertificateEntry { cert_data, extensions }
    Extension { extension_type, extension_data }
    ServerNameList { server_name_list }
    ServerName { name_type, name }
    CodeList { codes }
    ProtocolNameList { protocol_name_list }
    ProtocolName { name }
    SupportedVersions { versions }
    CompressionAlgorithms { algorithms }
    Cookie { cookie }
    KeyShareClientHello { client_shares }
    KeyShareEntry { group, key_exchange }
    PskKeyExchangeModes { ke_modes }
    OfferedPsks { identities, binders }
    PskIdentity { identity, obfuscated_ticket_age }
    PskBinderEntry { binder }
    ImportedIdentity { external_identity, context, target_protocol, target_kdf }
    Credential { valid_time, dc_cert_verify_algorithm, subject_public_key_info }
    DelegatedCredential { cred, algorithm, signature }
    StoredKeyOffer { fingerprint, ciphertext }
    StoredKeyAccepted { fingerprint }
    Flags { flags }
    EchConfigList { configs }
    EchConfig { version, contents }
    EchConfigContents {
        config_id, kem_id, public_key, cipher_suites, maximum_name_length, public_name, extensions
    }
    HpkeSuite { kdf_id, aead_id }
    EchOuter { hello_type, cipher_suite, config_id, enc, payload }
    OuterExtensions { types }
}

fn unknown(structure: &str) -> PyErr {
    PyValueError::new_err(format!(
        "{structure:?} is not one of {}",
        STRUCTURES.join(", ")
    ))
}

#[pyfunction]
fn message_name(sender: Plain<Role>, message: &[u8]) -> PyResult<&'static str> {
    Ok(tlsproof_spec::wire::decode::<Handshake>(message)
        .map_err(rejected)?
        .name(sender.0))
}

#[pyfunction]
fn labels(py: Python<'_>, protocol: Plain<Protocol>) -> PyResult<Bound<'_, PyDict>> {
    let profile = Profile::of(protocol.0);
    Label::ALL
        .iter()
        .map(|label| (label.name(), profile.label(*label)))
        .into_py_dict(py)
}

#[pyfunction]
fn off_wire(message: &[u8], dialect: Plain<Dialect>) -> PyResult<Bytes> {
    let profile = Profile {
        protocol: Protocol::Tls13,
        dialect: dialect.0,
    };
    let message = tlsproof_spec::wire::decode(message).map_err(rejected)?;
    tlsproof_spec::wire::encode(&profile.off_wire(&message)).map_err(rejected)
}

macro_rules! add_code_points {
    ($module:ident, $($name:literal: $set:ty),+) => {$(
        let codes = PyDict::new($module.py());
        for member in <$set>::ALL {
            codes.set_item(member.name(), member.code())?;
        }
        $module.add($name, codes)?;
    )+};
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_functions!(module, encode, decode, message_name, labels, off_wire);
    add_code_points!(
        module, "ALERTS": Alert, "CONTENT_TYPES": ContentType, "EXTENSIONS": ExtensionType,
        "GROUPS": Group, "SCHEMES": Scheme, "SUITES": Suite, "HPKE_KEMS": Kem, "HPKE_KDFS": HpkeKdf,
        "HPKE_AEADS": HpkeAead, "COMPRESSIONS": Compression, "QUIC_ERRORS": TransportError
    );
    module.add("MESSAGES", TYPES.iter().copied().into_py_dict(module.py())?)?;
    module.add("STRUCTURES", STRUCTURES)
}
