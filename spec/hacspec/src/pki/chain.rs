//! A part of path validation (RFC 5280 §6): signatures, dates, key usage, path length and the
//! DNS name. An unknown critical extension, such as a name constraint, is refused. There is no
//! revocation.

use alloc::vec::Vec;
use tlsproof_provider::x509::{Certificate, Usage};

use super::{leaf, parse};
use crate::alert::Alert::{BadCertificate, CertificateExpired, UnknownCa, UnsupportedCertificate};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::Config;
use crate::log::Log;
use crate::named::Named;
use crate::protocol::Role;
use crate::scheme::Scheme;

const MAX_INTERMEDIATES: usize = 8;

pub fn validate(config: &Config, log: &mut Log, holder: Role, chain: &[Bytes]) -> Checked<()> {
    if config.trust_any_certificate {
        return Ok(());
    }
    let mut current = parse(leaf(chain)?)?;
    check_alone(config, &current)?;
    let purpose = holder.select(Usage::Client, Usage::Server);
    UnsupportedCertificate.unless(
        current.usages.contains(&purpose),
        "the certificate is not for this role",
    )?;
    if let (Role::Server, Some(name)) = (holder, &config.server_name) {
        BadCertificate.unless(
            is_named(&current, name),
            "the certificate is for another name",
        )?;
    }
    if config.anchors.contains(&chain[0]) {
        return Ok(());
    }
    let (anchors, intermediates) = (parse_all(&config.anchors), parse_all(&chain[1..]));
    for depth in 0..=MAX_INTERMEDIATES {
        let issued = |issuer: &&Certificate| has_issued(issuer, &current, depth);
        let anchor = anchors.iter().find(issued);
        let issuer = anchor.or(intermediates.iter().take(MAX_INTERMEDIATES).find(issued));
        let Some(issuer) = issuer else {
            return UnknownCa.unless(false, "the chain does not lead to a trusted certificate");
        };
        count_verification(log, issuer);
        if anchor.is_some() {
            return Ok(());
        }
        check_alone(config, issuer)?;
        current = issuer.clone();
    }
    Err(UnknownCa.because("the chain is too long"))
}

/// Whether the leaf is for this DNS name. Nothing else about it is checked.
pub fn is_for(chain: &[Bytes], name: &str) -> bool {
    leaf(chain)
        .and_then(parse)
        .is_ok_and(|leaf| is_named(&leaf, name))
}

fn is_named(certificate: &Certificate, name: &str) -> bool {
    let mut patterns = certificate.dns_names.iter();
    patterns.any(|pattern| matches_name(pattern, name))
}

fn parse_all(certificates: &[Bytes]) -> Vec<Certificate> {
    certificates
        .iter()
        .filter_map(|der| Certificate::parse(der))
        .collect()
}

fn check_alone(config: &Config, certificate: &Certificate) -> Checked<()> {
    let is_current =
        (certificate.not_before..=certificate.not_after).contains(&config.now_seconds());
    CertificateExpired.unless(is_current, "a certificate has expired or is not yet valid")?;
    UnsupportedCertificate.unless(
        !certificate.has_unknown_critical_extension,
        "a certificate has an unknown critical extension",
    )
}

/// `depth` counts the intermediates below the issuer.
fn has_issued(issuer: &Certificate, certificate: &Certificate, depth: usize) -> bool {
    issuer.subject == certificate.issuer
        && issuer.usages.contains(&Usage::CertificateSigning)
        && issuer
            .path_length
            .is_none_or(|limit| depth <= limit as usize)
        && issuer
            .key
            .as_ref()
            .is_some_and(|key| certificate.is_signed_by(key))
}

fn count_verification(log: &mut Log, issuer: &Certificate) {
    let algorithm = issuer.key.as_ref().map(|key| key.algorithm);
    if let Some(scheme) = Scheme::ALL
        .iter()
        .find(|scheme| Some(scheme.algorithm()) == algorithm)
    {
        log.count(scheme.name(), "verify_certificate");
    }
}

/// RFC 9525 §6.3: a wildcard stands for the whole first label.
fn matches_name(pattern: &str, name: &str) -> bool {
    match (pattern.strip_prefix("*."), name.split_once('.')) {
        (Some(suffix), Some((_, rest))) => suffix.eq_ignore_ascii_case(rest),
        _ => pattern.eq_ignore_ascii_case(name),
    }
}
