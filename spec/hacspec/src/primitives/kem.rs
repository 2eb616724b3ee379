//! The KEMs that hold long-term keys, with HPKE's interface (RFC 9180 §4, draft-ietf-hpke-pq).

use super::hash::Hash;
use super::hpke::{Labeled, labeled_shake256};
use super::mlkem::{self, Encapsulation, Parameters};
use super::sha3::{sha3_256, shake256};
use super::{Rejected, x25519};
use crate::bytes::{Bytes, exactly, first};

named! {
    /// A private key is the scalar, d ‖ z, or X-Wing's 32-byte seed.
    pub enum Kem: u16 {
        DhX25519 = "DHKEM-X25519" => 0x0020,
        MlKem512 = "ML-KEM-512" => 0x0040,
        MlKem768 = "ML-KEM-768" => 0x0041,
        MlKem1024 = "ML-KEM-1024" => 0x0042,
        /// draft-connolly-cfrg-xwing-kem, which HPKE calls MLKEM768-X25519.
        XWing = "X-Wing" => 0x647a,
    }
}

const XWING_LABEL: &[u8] = b"\\.//^\\";

impl Kem {
    fn parameters(self) -> Parameters {
        match self {
            Self::MlKem512 => Parameters::MlKem512,
            Self::MlKem1024 => Parameters::MlKem1024,
            _ => Parameters::MlKem768,
        }
    }

    fn suite_id(self) -> Bytes {
        [b"KEM", &self.code().to_be_bytes()[..]].concat()
    }

    pub fn private_length(self) -> usize {
        if matches!(self, Self::DhX25519 | Self::XWing) {
            32
        } else {
            64
        }
    }

    pub fn randomness_length(self) -> usize {
        if self == Self::XWing { 64 } else { 32 }
    }

    /// The private half of DeriveKeyPair.
    pub fn derive_private(self, ikm: &[u8]) -> Result<Bytes, Rejected> {
        if self != Self::DhX25519 {
            return labeled_shake256(
                &self.suite_id(),
                ikm,
                b"DeriveKeyPair",
                self.private_length(),
            );
        }
        let kdf = Labeled {
            hash: Hash::Sha256,
            suite_id: self.suite_id(),
        };
        kdf.expand(&kdf.extract(&[], b"dkp_prk", ikm), b"sk", &[], 32)
    }

    pub fn public_key(self, private: &[u8]) -> Result<Bytes, Rejected> {
        match self {
            Self::DhX25519 => Ok(x25519::public_key(&exactly(private)?).to_vec()),
            Self::XWing => {
                let (seed, scalar) = expand_xwing(&exactly(private)?);
                Ok([
                    &Self::MlKem768.public_key(&seed)?,
                    &x25519::public_key(&scalar)[..],
                ]
                .concat())
            }
            _ => Ok(mlkem::key_gen(self.parameters(), &exactly(private)?).ek),
        }
    }

    /// The randomness is the ephemeral scalar, m, or m and then the scalar.
    pub fn encapsulate(self, public: &[u8], randomness: &[u8]) -> Result<Encapsulation, Rejected> {
        match self {
            Self::DhX25519 => {
                let dh = x25519::shared_secret(&exactly(randomness)?, &exactly(public)?)?;
                let ciphertext = self.public_key(randomness)?;
                Ok(Encapsulation {
                    secret: dhkem_secret(&dh, &ciphertext, public)?,
                    ciphertext,
                })
            }
            Self::XWing => {
                let ((ek, point), (m, scalar)) = (halves(public)?, halves(randomness)?);
                let kem = Self::MlKem768.encapsulate(ek, m)?;
                let share = x25519::public_key(&scalar);
                Ok(Encapsulation {
                    secret: xwing_secret(
                        &kem.secret,
                        x25519::x25519(&scalar, &point),
                        share,
                        point,
                    ),
                    ciphertext: [&kem.ciphertext, &share[..]].concat(),
                })
            }
            _ => mlkem::encaps(self.parameters(), public, &exactly(randomness)?),
        }
    }

    pub fn decapsulate(self, private: &[u8], ciphertext: &[u8]) -> Result<Bytes, Rejected> {
        match self {
            Self::DhX25519 => {
                let dh = x25519::shared_secret(&exactly(private)?, &exactly(ciphertext)?)?;
                dhkem_secret(&dh, ciphertext, &self.public_key(private)?)
            }
            Self::XWing => {
                let ((seed, scalar), (ct, share)) =
                    (expand_xwing(&exactly(private)?), halves(ciphertext)?);
                let kem = Self::MlKem768.decapsulate(&seed, ct)?;
                Ok(xwing_secret(
                    &kem,
                    x25519::x25519(&scalar, &share),
                    share,
                    x25519::public_key(&scalar),
                ))
            }
            _ => {
                let keys = mlkem::key_gen(self.parameters(), &exactly(private)?);
                mlkem::decaps(self.parameters(), &keys.dk, ciphertext)
            }
        }
    }
}

/// The ML-KEM and X25519 halves of a hybrid value.
pub(crate) fn halves(value: &[u8]) -> Result<(&[u8], [u8; 32]), Rejected> {
    let middle = value.len().checked_sub(32).ok_or(Rejected::Length)?;
    Ok((&value[..middle], first(&value[middle..])))
}

/// RFC 9180 §4.1, ExtractAndExpand.
fn dhkem_secret(dh: &[u8], enc: &[u8], public: &[u8]) -> Result<Bytes, Rejected> {
    let kdf = Labeled {
        hash: Hash::Sha256,
        suite_id: Kem::DhX25519.suite_id(),
    };
    kdf.expand(
        &kdf.extract(&[], b"eae_prk", dh),
        b"shared_secret",
        &[enc, public].concat(),
        32,
    )
}

fn expand_xwing(seed: &[u8; 32]) -> ([u8; 64], [u8; 32]) {
    let expanded = shake256(seed, 96);
    (first(&expanded), first(&expanded[64..]))
}

fn xwing_secret(kem: &[u8], dh: [u8; 32], share: [u8; 32], public: [u8; 32]) -> Bytes {
    sha3_256(&[kem, &dh, &share, &public, XWING_LABEL].concat()).to_vec()
}
