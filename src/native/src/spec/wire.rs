//! Encoders and decoders, record protection, and code points.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tlsproof_spec::alert::Alert;
use tlsproof_spec::bytes::Bytes;
use tlsproof_spec::group::Group;
use tlsproof_spec::log::{Log, Script};
use tlsproof_spec::named::Named;
use tlsproof_spec::primitives::hpke::{HpkeAead, HpkeKdf};
use tlsproof_spec::primitives::kem::Kem;
use tlsproof_spec::protocol::{Protocol, Role};
use tlsproof_spec::record::{ContentType, Protection};
use tlsproof_spec::scheme::Scheme;
use tlsproof_spec::suite::Suite;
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
    CertificateVerify { algorithm, signature }
    Finished { verify_data }
    EndOfEarlyData {}
    NewSessionTicket { ticket_lifetime, ticket_age_add, ticket_nonce, ticket, extensions }
    KeyUpdate { request_update }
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

fn protection(
    suite: Suite,
    secret: &[u8],
    sequence: u64,
    protocol: Protocol,
) -> PyResult<Protection> {
    let keys = Protection::new(
        &mut Log::new(&[], Script::default()),
        protocol,
        suite,
        "",
        secret,
    );
    Ok(Protection {
        sequence,
        ..keys.map_err(rejected)?
    })
}

#[pyfunction]
#[pyo3(signature = (suite, secret, sequence, inner, protocol = Plain(Protocol::Tls13)))]
fn seal_record(
    suite: Plain<Suite>,
    secret: &[u8],
    sequence: u64,
    inner: &[u8],
    protocol: Plain<Protocol>,
) -> PyResult<Bytes> {
    protection(suite.0, secret, sequence, protocol.0)?
        .seal(inner)
        .map_err(rejected)
}

#[pyfunction]
#[pyo3(signature = (suite, secret, sequence, record, protocol = Plain(Protocol::Tls13)))]
fn open_record(
    suite: Plain<Suite>,
    secret: &[u8],
    sequence: u64,
    record: &[u8],
    protocol: Plain<Protocol>,
) -> PyResult<(u8, Bytes)> {
    let plaintext = protection(suite.0, secret, sequence, protocol.0)?
        .open(record)
        .map_err(rejected)?;
    Ok((plaintext.content_type.code(), plaintext.content))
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
    add_functions!(
        module,
        encode,
        decode,
        message_name,
        seal_record,
        open_record
    );
    add_code_points!(
        module, "ALERTS": Alert, "CONTENT_TYPES": ContentType, "EXTENSIONS": ExtensionType,
        "GROUPS": Group, "SCHEMES": Scheme, "SUITES": Suite, "HPKE_KEMS": Kem, "HPKE_KDFS": HpkeKdf,
        "HPKE_AEADS": HpkeAead
    );
    module.add("STRUCTURES", STRUCTURES)
}
