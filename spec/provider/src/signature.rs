//! Ed25519, ECDSA P-256 and RSA-PSS with SHA-256, and pure ML-DSA with an empty context.

use alloc::vec::Vec;
use chacha20::ChaCha20Rng;
use ml_dsa::{MlDsa44, MlDsa65, MlDsa87, MlDsaParams};
use p256::ecdsa::signature::{Signer, Verifier};
use rsa::pkcs1::{
    DecodeRsaPrivateKey, DecodeRsaPublicKey, EncodeRsaPrivateKey, EncodeRsaPublicKey,
};
use rsa::rand_core::SeedableRng;
use rsa::{Pkcs1v15Sign, Pss};
use sha2::{Digest, Sha256};

use crate::ecdh;
use crate::key::{Algorithm, PublicKey};

const RSA_BITS: usize = 2048;

/// Every other private key is its seed.
pub fn generate_rsa(seed: [u8; 32]) -> Option<Vec<u8>> {
    let key = rsa::PrivateKey::new(&mut ChaCha20Rng::from_seed(seed), RSA_BITS).ok()?;
    Some(key.to_pkcs1_der().ok()?.as_bytes().to_vec())
}

pub fn public_key(algorithm: Algorithm, private: &[u8]) -> Option<Vec<u8>> {
    match algorithm {
        Algorithm::Ed25519 => Some(ed25519_key(private)?.verifying_key().to_bytes().to_vec()),
        Algorithm::P256 => ecdh::public_key(private),
        Algorithm::Rsa => {
            let key = rsa::PrivateKey::from_pkcs1_der(private)
                .ok()?
                .to_public_key();
            Some(key.to_pkcs1_der().ok()?.into_vec())
        }
        Algorithm::MlDsa44 => ml_dsa_public_key::<MlDsa44>(private),
        Algorithm::MlDsa65 => ml_dsa_public_key::<MlDsa65>(private),
        Algorithm::MlDsa87 => ml_dsa_public_key::<MlDsa87>(private),
        _ => None,
    }
}

/// Only RSA-PSS uses the seed, for its salt: the others sign deterministically.
pub fn sign(
    algorithm: Algorithm,
    private: &[u8],
    message: &[u8],
    seed: [u8; 32],
) -> Option<Vec<u8>> {
    match algorithm {
        Algorithm::Ed25519 => Some(ed25519_key(private)?.sign(message).to_bytes().to_vec()),
        Algorithm::P256 => {
            let key = p256::ecdsa::SigningKey::from_slice(private).ok()?;
            let signature: p256::ecdsa::Signature = key.try_sign(message).ok()?;
            Some(signature.to_der().as_bytes().to_vec())
        }
        Algorithm::Rsa => {
            let key = rsa::PrivateKey::from_pkcs1_der(private).ok()?;
            let (mut rng, digest) = (ChaCha20Rng::from_seed(seed), Sha256::digest(message));
            key.sign_with_rng(&mut rng, Pss::<Sha256>::new(), &digest)
                .ok()
        }
        Algorithm::MlDsa44 => ml_dsa_sign::<MlDsa44>(private, message),
        Algorithm::MlDsa65 => ml_dsa_sign::<MlDsa65>(private, message),
        Algorithm::MlDsa87 => ml_dsa_sign::<MlDsa87>(private, message),
        _ => None,
    }
}

pub fn verify(key: &PublicKey, message: &[u8], signature: &[u8]) -> bool {
    check(key.algorithm, &key.bytes, message, signature).is_some()
}

/// RSASSA-PKCS1-v1_5 with SHA-256, which TLS 1.3 allows in certificates alone.
pub(crate) fn verify_pkcs1(key: &PublicKey, message: &[u8], signature: &[u8]) -> bool {
    let (padding, digest) = (Pkcs1v15Sign::new::<Sha256>(), Sha256::digest(message));
    rsa::PublicKey::from_pkcs1_der(&key.bytes)
        .is_ok_and(|key| key.verify(padding, &digest, signature).is_ok())
}

fn check(algorithm: Algorithm, key: &[u8], message: &[u8], signature: &[u8]) -> Option<()> {
    match algorithm {
        Algorithm::Ed25519 => {
            let key = ed25519_dalek::VerifyingKey::try_from(key).ok()?;
            key.verify_strict(message, &signature.try_into().ok()?).ok()
        }
        Algorithm::P256 => {
            let key = p256::ecdsa::VerifyingKey::from_sec1_bytes(key).ok()?;
            key.verify(message, &p256::ecdsa::Signature::from_der(signature).ok()?)
                .ok()
        }
        Algorithm::Rsa => {
            let key = rsa::PublicKey::from_pkcs1_der(key).ok()?;
            key.verify(Pss::<Sha256>::new(), &Sha256::digest(message), signature)
                .ok()
        }
        Algorithm::MlDsa44 => ml_dsa_check::<MlDsa44>(key, message, signature),
        Algorithm::MlDsa65 => ml_dsa_check::<MlDsa65>(key, message, signature),
        Algorithm::MlDsa87 => ml_dsa_check::<MlDsa87>(key, message, signature),
        _ => None,
    }
}

fn ed25519_key(seed: &[u8]) -> Option<ed25519_dalek::SigningKey> {
    seed.try_into().ok()
}

fn ml_dsa_key<P: MlDsaParams>(seed: &[u8]) -> Option<ml_dsa::ExpandedSigningKey<P>> {
    Some(ml_dsa::ExpandedSigningKey::from_seed(seed.try_into().ok()?))
}

fn ml_dsa_public_key<P: MlDsaParams>(seed: &[u8]) -> Option<Vec<u8>> {
    Some(ml_dsa_key::<P>(seed)?.verifying_key().encode().to_vec())
}

fn ml_dsa_sign<P: MlDsaParams>(seed: &[u8], message: &[u8]) -> Option<Vec<u8>> {
    Some(
        ml_dsa_key::<P>(seed)?
            .sign_deterministic(message, &[])
            .ok()?
            .encode()
            .to_vec(),
    )
}

fn ml_dsa_check<P: MlDsaParams>(key: &[u8], message: &[u8], signature: &[u8]) -> Option<()> {
    let key = ml_dsa::VerifyingKey::<P>::decode(key.try_into().ok()?);
    let signature = ml_dsa::Signature::decode(signature.try_into().ok()?)?;
    key.verify_with_context(message, &[], &signature)
        .then_some(())
}
