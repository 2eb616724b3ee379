//! HPKE's base mode (RFC 9180), with the single-stage KDFs of draft-ietf-hpke-pq.

use tlsproof_provider::aead::{Aead, NONCE_LENGTH};

use super::hash::Hash;
use super::kem::Kem;
use super::sha3::{shake256, turboshake256};
use super::{Rejected, hkdf};
use crate::bytes::{Bytes, xor};

const VERSION: &[u8] = b"HPKE-v1";
const MODE_BASE: u8 = 0;
const XOF_SECRET_LENGTH: usize = 64;

named! {
    /// §7.2.
    pub enum HpkeKdf: u16 {
        Sha256 = "HKDF-SHA256" => 0x01,
        Sha384 = "HKDF-SHA384" => 0x02,
        Sha512 = "HKDF-SHA512" => 0x03,
        Shake256 = "SHAKE256" => 0x11,
        TurboShake256 = "TurboSHAKE256" => 0x13,
    }
}

named! {
    /// §7.3.
    pub enum HpkeAead: u16 {
        Aes128Gcm = "AES-128-GCM" => 1,
        Aes256Gcm = "AES-256-GCM" => 2,
        ChaCha20Poly1305 = "ChaCha20Poly1305" => 3,
        ExportOnly = "Export-only" => 0xffff,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hpke {
    pub kem: Kem,
    pub kdf: HpkeKdf,
    pub aead: HpkeAead,
}

/// §5.1. The caller keeps the sequence number.
#[derive(Clone)]
pub struct HpkeContext {
    pub suite: Hpke,
    pub key: Bytes,
    pub base_nonce: Bytes,
    pub exporter_secret: Bytes,
}

/// §4: HKDF with every input bound to a suite.
pub(super) struct Labeled {
    pub hash: Hash,
    pub suite_id: Bytes,
}

fn two_bytes(length: usize) -> Result<[u8; 2], Rejected> {
    u16::try_from(length)
        .map(u16::to_be_bytes)
        .map_err(|_| Rejected::Length)
}

fn length_prefixed(bytes: &[u8]) -> Result<Bytes, Rejected> {
    Ok([&two_bytes(bytes.len())?, bytes].concat())
}

impl Labeled {
    pub fn extract(&self, salt: &[u8], label: &[u8], ikm: &[u8]) -> Bytes {
        hkdf::extract(
            self.hash,
            salt,
            &[VERSION, &self.suite_id, label, ikm].concat(),
        )
    }

    pub fn expand(
        &self,
        prk: &[u8],
        label: &[u8],
        info: &[u8],
        length: usize,
    ) -> Result<Bytes, Rejected> {
        let info = [&two_bytes(length)?, VERSION, &self.suite_id, label, info].concat();
        hkdf::expand(self.hash, prk, &info, length)
    }
}

/// What LabeledDerive hashes, up to its context.
fn labeled_ikm(
    suite_id: &[u8],
    ikm: &[u8],
    label: &[u8],
    length: usize,
) -> Result<Bytes, Rejected> {
    Ok([
        ikm,
        VERSION,
        suite_id,
        &length_prefixed(label)?,
        &two_bytes(length)?,
    ]
    .concat())
}

pub(super) fn labeled_shake256(
    suite_id: &[u8],
    ikm: &[u8],
    label: &[u8],
    length: usize,
) -> Result<Bytes, Rejected> {
    Ok(shake256(
        &labeled_ikm(suite_id, ikm, label, length)?,
        length,
    ))
}

impl Hpke {
    fn suite_id(self) -> Bytes {
        let codes = [self.kem.code(), self.kdf.code(), self.aead.code()].map(u16::to_be_bytes);
        [b"HPKE", codes.as_flattened()].concat()
    }

    fn two_stage(self) -> Option<Labeled> {
        let hash = match self.kdf {
            HpkeKdf::Sha256 => Some(Hash::Sha256),
            HpkeKdf::Sha384 => Some(Hash::Sha384),
            HpkeKdf::Sha512 => Some(Hash::Sha512),
            HpkeKdf::Shake256 | HpkeKdf::TurboShake256 => None,
        };
        hash.map(|hash| Labeled {
            hash,
            suite_id: self.suite_id(),
        })
    }

    fn cipher(self) -> Option<Aead> {
        match self.aead {
            HpkeAead::Aes128Gcm => Some(Aead::Aes128Gcm),
            HpkeAead::Aes256Gcm => Some(Aead::Aes256Gcm),
            HpkeAead::ChaCha20Poly1305 => Some(Aead::ChaCha20Poly1305),
            HpkeAead::ExportOnly => None,
        }
    }

    /// LabeledDerive.
    fn derive(
        self,
        ikm: &[u8],
        label: &[u8],
        context: &[u8],
        length: usize,
    ) -> Result<Bytes, Rejected> {
        let input = [&labeled_ikm(&self.suite_id(), ikm, label, length)?, context].concat();
        Ok(if self.kdf == HpkeKdf::Shake256 {
            shake256(&input, length)
        } else {
            turboshake256(&input, length)
        })
    }

    /// §5.1, KeySchedule, with the empty PSK and PSK identity of the base mode.
    pub fn key_schedule(self, shared_secret: &[u8], info: &[u8]) -> Result<HpkeContext, Rejected> {
        let (n_k, n_n) = self
            .cipher()
            .map_or((0, 0), |aead| (aead.key_length(), NONCE_LENGTH));
        let all = match self.two_stage() {
            Some(kdf) => {
                let psk_id_hash = kdf.extract(&[], b"psk_id_hash", &[]);
                let context = [
                    &[MODE_BASE][..],
                    &psk_id_hash,
                    &kdf.extract(&[], b"info_hash", info),
                ]
                .concat();
                let secret = kdf.extract(shared_secret, b"secret", &[]);
                let key = kdf.expand(&secret, b"key", &context, n_k)?;
                let base_nonce = kdf.expand(&secret, b"base_nonce", &context, n_n)?;
                [
                    key,
                    base_nonce,
                    kdf.expand(&secret, b"exp", &context, kdf.hash.length())?,
                ]
                .concat()
            }
            None => {
                let secrets = [length_prefixed(&[])?, length_prefixed(shared_secret)?].concat();
                let context = [
                    &[MODE_BASE][..],
                    &length_prefixed(&[])?,
                    &length_prefixed(info)?,
                ]
                .concat();
                self.derive(&secrets, b"secret", &context, n_k + n_n + XOF_SECRET_LENGTH)?
            }
        };
        Ok(HpkeContext {
            suite: self,
            key: all[..n_k].to_vec(),
            base_nonce: all[n_k..n_k + n_n].to_vec(),
            exporter_secret: all[n_k + n_n..].to_vec(),
        })
    }
}

/// §5.2, ComputeNonce. TLS 1.3 (§5.3) makes its nonces the same way.
#[hax_lib::requires(base.len() == NONCE_LENGTH)]
pub fn nonce(base: &[u8], sequence: u64) -> Bytes {
    xor(
        base,
        &[&[0; NONCE_LENGTH - 8][..], &sequence.to_be_bytes()].concat(),
    )
}

impl HpkeContext {
    /// §5.2. An export-only suite gives nothing.
    pub fn seal(&self, sequence: u64, aad: &[u8], plaintext: &[u8]) -> Option<Bytes> {
        self.suite.cipher()?.seal(
            &self.key,
            &nonce(&self.base_nonce, sequence),
            aad,
            plaintext,
        )
    }

    /// §5.2.
    pub fn open(&self, sequence: u64, aad: &[u8], ciphertext: &[u8]) -> Option<Bytes> {
        self.suite.cipher()?.open(
            &self.key,
            &nonce(&self.base_nonce, sequence),
            aad,
            ciphertext,
        )
    }

    /// §5.3.
    pub fn export(&self, context: &[u8], length: usize) -> Result<Bytes, Rejected> {
        match self.suite.two_stage() {
            Some(kdf) => kdf.expand(&self.exporter_secret, b"sec", context, length),
            None => self
                .suite
                .derive(&self.exporter_secret, b"sec", context, length),
        }
    }
}
