//! X.509 certificates (RFC 5280) to and from plain fields.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::time::Duration;
use der::asn1::{BitString, Ia5String, Null, ObjectIdentifier as Oid, OctetString, UtcTime};
use der::oid::AssociatedOid;
use der::{Any, Decode, Encode, Sequence};
use sha2::{Digest, Sha256};
use x509_cert::certificate::{Raw, TbsCertificateInner};
use x509_cert::ext::Extension;
use x509_cert::ext::pkix::name::GeneralName;
use x509_cert::ext::pkix::{
    BasicConstraints, ExtendedKeyUsage, KeyUsage, KeyUsages, SubjectAltName,
};
use x509_cert::name::Name;
use x509_cert::spki::AlgorithmIdentifierOwned;

use crate::key::{Algorithm, PublicKey};
use crate::signature;

const DELEGATION_USAGE: Oid = Oid::new_unwrap("1.3.6.1.4.1.44363.44");
const SERVER_AUTH: Oid = Oid::new_unwrap("1.3.6.1.5.5.7.3.1");
const CLIENT_AUTH: Oid = Oid::new_unwrap("1.3.6.1.5.5.7.3.2");
const ECDSA_WITH_SHA256: Oid = Oid::new_unwrap("1.2.840.10045.4.3.2");
const SHA256_WITH_RSA: Oid = Oid::new_unwrap("1.2.840.113549.1.1.11");
const UNDERSTOOD: [Oid; 5] = [
    BasicConstraints::OID,
    KeyUsage::OID,
    ExtendedKeyUsage::OID,
    SubjectAltName::OID,
    DELEGATION_USAGE,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    DigitalSignature,
    KeyAgreement,
    KeyEncipherment,
    CertificateSigning,
    Delegation,
    Server,
    Client,
}

const KEY_USAGES: [(Usage, KeyUsages); 4] = [
    (Usage::DigitalSignature, KeyUsages::DigitalSignature),
    (Usage::KeyAgreement, KeyUsages::KeyAgreement),
    (Usage::KeyEncipherment, KeyUsages::KeyEncipherment),
    (Usage::CertificateSigning, KeyUsages::KeyCertSign),
];

/// A parsed certificate. Names are DER, and times are seconds since 1970.
#[derive(Clone, Debug)]
pub struct Certificate {
    pub issuer: Vec<u8>,
    pub subject: Vec<u8>,
    pub not_before: u64,
    pub not_after: u64,
    /// Absent if the key is of an unknown algorithm.
    pub key: Option<PublicKey>,
    pub dns_names: Vec<String>,
    /// What the key may do. An absent extension restricts nothing.
    pub usages: Vec<Usage>,
    pub path_length: Option<u8>,
    pub has_unknown_critical_extension: bool,
    signed: Signed,
}

/// What to put in a new certificate. The name is its common name and its DNS name.
pub struct Template {
    pub name: String,
    pub key: PublicKey,
    pub usages: Vec<Usage>,
    pub not_before: u64,
    pub not_after: u64,
}

#[derive(Clone, Debug, Sequence)]
struct Signed {
    content: Any,
    algorithm: AlgorithmIdentifierOwned,
    signature: BitString,
}

#[derive(Sequence)]
struct ToBeSigned {
    #[asn1(context_specific = "0")]
    version: u8,
    serial_number: u64,
    signature: AlgorithmIdentifierOwned,
    issuer: Name,
    validity: Vec<UtcTime>,
    subject: Name,
    key: Any,
    #[asn1(context_specific = "3")]
    extensions: Vec<Extension>,
}

impl Certificate {
    pub fn parse(der: &[u8]) -> Option<Self> {
        let signed = Signed::from_der(der).ok()?;
        let tbs: TbsCertificateInner<Raw> = signed.content.decode_as().ok()?;
        let extensions = tbs.extensions().map_or(&[][..], Vec::as_slice);
        let constraints = tbs
            .get_extension::<BasicConstraints>()
            .ok()?
            .map(|found| found.1);
        let key_usage = tbs.get_extension::<KeyUsage>().ok()?.map(|found| found.1.0);
        let purposes = tbs
            .get_extension::<ExtendedKeyUsage>()
            .ok()?
            .map(|found| found.1.0);
        let names = tbs
            .get_extension::<SubjectAltName>()
            .ok()?
            .map(|found| found.1.0);

        let is_ca = constraints
            .as_ref()
            .is_some_and(|constraints| constraints.ca);
        let serves = |purpose| purposes.as_ref().is_none_or(|all| all.contains(&purpose));
        let by_key_usage = KEY_USAGES.map(|(usage, bit)| {
            let allowed = key_usage.is_none_or(|bits| bits.contains(bit));
            (
                usage,
                allowed && (is_ca || usage != Usage::CertificateSigning),
            )
        });
        let others = [
            (
                Usage::Delegation,
                extensions.iter().any(|e| e.extn_id == DELEGATION_USAGE),
            ),
            (Usage::Server, serves(SERVER_AUTH)),
            (Usage::Client, serves(CLIENT_AUTH)),
        ];
        let allowed = by_key_usage
            .into_iter()
            .chain(others)
            .filter(|(_, allowed)| *allowed);
        let dns_names = names.into_iter().flatten().filter_map(|name| match name {
            GeneralName::DnsName(name) => Some(name.to_string()),
            _ => None,
        });
        (tbs.signature() == &signed.algorithm).then_some(Self {
            issuer: tbs.issuer().to_der().ok()?,
            subject: tbs.subject().to_der().ok()?,
            not_before: tbs.validity().not_before.to_unix_duration().as_secs(),
            not_after: tbs.validity().not_after.to_unix_duration().as_secs(),
            key: PublicKey::from_spki(&tbs.subject_public_key_info().to_der().ok()?),
            dns_names: dns_names.collect(),
            usages: allowed.map(|(usage, _)| usage).collect(),
            path_length: constraints.and_then(|constraints| constraints.path_len_constraint),
            has_unknown_critical_extension: extensions
                .iter()
                .any(|e| e.critical && !UNDERSTOOD.contains(&e.extn_id)),
            signed: signed.clone(),
        })
    }

    pub fn is_signed_by(&self, key: &PublicKey) -> bool {
        let (Ok(content), Some(signature)) = (
            self.signed.content.to_der(),
            self.signed.signature.as_bytes(),
        ) else {
            return false;
        };
        if key.algorithm == Algorithm::Rsa {
            return self.signed.algorithm.oid == SHA256_WITH_RSA
                && signature::verify_pkcs1(key, &content, signature);
        }
        signature_identifier(key.algorithm).as_ref() == Some(&self.signed.algorithm)
            && signature::verify(key, &content, signature)
    }
}

fn signature_identifier(algorithm: Algorithm) -> Option<AlgorithmIdentifierOwned> {
    match algorithm {
        Algorithm::P256 => Some(AlgorithmIdentifierOwned {
            oid: ECDSA_WITH_SHA256,
            parameters: None,
        }),
        Algorithm::Rsa => None,
        _ => algorithm.identifier(),
    }
}

fn extension(extn_id: Oid, critical: bool, value: &impl Encode) -> Option<Extension> {
    Some(Extension {
        extn_id,
        critical,
        extn_value: OctetString::new(value.to_der().ok()?).ok()?,
    })
}

impl Template {
    /// Signs the certificate with any key but RSA. With no issuer's name, it names itself.
    pub fn issue(
        &self,
        issuer: Option<&[u8]>,
        algorithm: Algorithm,
        private: &[u8],
    ) -> Option<Vec<u8>> {
        let subject: Name = format!("CN={}", self.name).parse().ok()?;
        let time = |seconds| UtcTime::from_unix_duration(Duration::from_secs(seconds)).ok();
        let digest = Sha256::digest([self.name.as_bytes(), &self.key.bytes].concat());
        let tbs = ToBeSigned {
            version: 2,
            serial_number: u64::from_be_bytes(*digest.first_chunk()?) >> 2 | 1 << 62,
            signature: signature_identifier(algorithm)?,
            issuer: issuer.map_or(Ok(subject.clone()), Name::from_der).ok()?,
            validity: vec![time(self.not_before)?, time(self.not_after)?],
            subject,
            key: Any::from_der(&self.key.to_spki()?).ok()?,
            extensions: self.extensions()?,
        };
        let content = tbs.to_der().ok()?;
        let signature = signature::sign(algorithm, private, &content, [0; 32])?;
        let (content, signature) = (
            Any::from_der(&content).ok()?,
            BitString::from_bytes(&signature).ok()?,
        );
        Signed {
            content,
            algorithm: tbs.signature,
            signature,
        }
        .to_der()
        .ok()
    }

    fn extensions(&self) -> Option<Vec<Extension>> {
        let allowed = KEY_USAGES
            .iter()
            .filter(|(usage, _)| self.usages.contains(usage));
        let key_usage = allowed.fold(KeyUsage(Default::default()), |all, (_, bit)| {
            KeyUsage(all.0 | *bit)
        });
        let mut extensions = vec![extension(KeyUsage::OID, true, &key_usage)?];
        extensions.push(if self.usages.contains(&Usage::CertificateSigning) {
            let constraints = BasicConstraints {
                ca: true,
                path_len_constraint: None,
            };
            extension(BasicConstraints::OID, true, &constraints)?
        } else {
            let names = vec![GeneralName::DnsName(Ia5String::new(&self.name).ok()?)];
            extension(SubjectAltName::OID, false, &SubjectAltName(names))?
        });
        if self.usages.contains(&Usage::Delegation) {
            extensions.push(extension(DELEGATION_USAGE, false, &Null)?);
        }
        Some(extensions)
    }
}
