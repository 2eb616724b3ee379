//! Key exchange groups. Each has the shape of a KEM: the client's share is the public key and
//! the server's the ciphertext.

use alloc::vec;
use alloc::vec::Vec;
use tlsproof_provider::ecdh::Curve;

use crate::bytes::{Bytes, exactly};
use crate::primitives::kem::Kem;
use crate::primitives::mlkem::Encapsulation;
use crate::primitives::{Rejected, x25519};

const MLKEM768_KEY_LENGTH: usize = 1184;
const MLKEM768_CIPHERTEXT_LENGTH: usize = 1088;
const MLKEM_SECRET_LENGTH: usize = 32;

named! {
    /// RFC 9846 §4.3.8.2, draft-ietf-tls-mlkem and draft-ietf-tls-ecdhe-mlkem.
    ///
    /// A DH secret is the scalar. Under ML-KEM the client's is d ‖ z and the server's is m.
    pub enum Group: u16 {
        /// Despite the name, the ML-KEM half of every value comes first.
        X25519MlKem768 = "X25519MLKEM768" => 0x11ec,
        X25519 = "X25519" => 0x001d,
        P256 = "P-256" => 0x0017,
        MlKem512 = "ML-KEM-512" => 0x0200,
        MlKem768 = "ML-KEM-768" => 0x0201,
        MlKem1024 = "ML-KEM-1024" => 0x0202,
        P384 = "P-384" => 0x0018,
        P521 = "P-521" => 0x0019,
        /// In these two, as their names say, the DH half comes first.
        P256MlKem768 = "SecP256r1MLKEM768" => 0x11eb,
        P384MlKem1024 = "SecP384r1MLKEM1024" => 0x11ed,
    }
}

/// A hybrid's value is its components' values, joined with no lengths between them.
fn halves(value: &[u8], first_length: usize) -> Result<(&[u8], &[u8]), Rejected> {
    value.split_at_checked(first_length).ok_or(Rejected::Length)
}

impl Group {
    pub fn is_diffie_hellman(self) -> bool {
        matches!(self, Self::X25519 | Self::P256 | Self::P384 | Self::P521)
    }

    pub fn is_hybrid(self) -> bool {
        self.hybrid_of().is_some()
    }

    fn hybrid_of(self) -> Option<(Self, Self)> {
        match self {
            Self::X25519MlKem768 => Some((Self::MlKem768, Self::X25519)),
            Self::P256MlKem768 => Some((Self::P256, Self::MlKem768)),
            Self::P384MlKem1024 => Some((Self::P384, Self::MlKem1024)),
            _ => None,
        }
    }

    pub fn components(self) -> Vec<Self> {
        self.hybrid_of()
            .map_or(vec![self], |(first, second)| vec![first, second])
    }

    /// The DH and the KEM part of a hybrid's shared secret.
    pub(crate) fn dh_and_kem(self, secret: &[u8]) -> Option<(&[u8], &[u8])> {
        if self.hybrid_of()?.0.is_diffie_hellman() {
            Some(secret.split_at(secret.len().saturating_sub(MLKEM_SECRET_LENGTH)))
        } else {
            let (kem, dh) = secret.split_at(secret.len().min(MLKEM_SECRET_LENGTH));
            Some((dh, kem))
        }
    }

    fn curve(self) -> Option<Curve> {
        match self {
            Self::P256 => Some(Curve::P256),
            Self::P384 => Some(Curve::P384),
            Self::P521 => Some(Curve::P521),
            _ => None,
        }
    }

    fn kem(self) -> Kem {
        match self {
            Self::MlKem512 => Kem::MlKem512,
            Self::MlKem1024 => Kem::MlKem1024,
            _ => Kem::MlKem768,
        }
    }

    fn private_length(self, under_kem: usize) -> usize {
        let of = |part: &Self| {
            if part.is_diffie_hellman() {
                part.curve().map_or(32, Curve::length)
            } else {
                under_kem
            }
        };
        self.components().iter().map(of).sum()
    }

    pub fn client_private_length(self) -> usize {
        self.private_length(64)
    }

    pub fn server_private_length(self) -> usize {
        self.private_length(32)
    }

    /// Of a hybrid's first component, which is ML-KEM-768 unless it is a curve.
    fn share_length(self, under_kem: usize) -> usize {
        self.curve()
            .map_or(under_kem, |curve| 1 + 2 * curve.length())
    }

    pub fn client_share(self, private: &[u8]) -> Result<Bytes, Rejected> {
        if let Some((first, second)) = self.hybrid_of() {
            let private = halves(private, first.client_private_length())?;
            return Ok([
                first.client_share(private.0)?,
                second.client_share(private.1)?,
            ]
            .concat());
        }
        match self.curve() {
            Some(curve) => curve.public_key(private).ok_or(Rejected::Scalar),
            None if self == Self::X25519 => Ok(x25519::public_key(&exactly(private)?).to_vec()),
            None => self.kem().public_key(private),
        }
    }

    /// The server's share, as `ciphertext`, and the shared secret.
    pub fn server_share(
        self,
        client_share: &[u8],
        private: &[u8],
    ) -> Result<Encapsulation, Rejected> {
        if let Some((first, second)) = self.hybrid_of() {
            let share = halves(client_share, first.share_length(MLKEM768_KEY_LENGTH))?;
            let private = halves(private, first.server_private_length())?;
            let (first, second) = (
                first.server_share(share.0, private.0)?,
                second.server_share(share.1, private.1)?,
            );
            return Ok(Encapsulation {
                ciphertext: [first.ciphertext, second.ciphertext].concat(),
                secret: [first.secret, second.secret].concat(),
            });
        }
        if !self.is_diffie_hellman() {
            return self.kem().encapsulate(client_share, private);
        }
        Ok(Encapsulation {
            ciphertext: self.client_share(private)?,
            secret: self.client_secret(private, client_share)?,
        })
    }

    /// In a DH group this is the DH function, whoever calls it.
    pub fn client_secret(self, private: &[u8], server_share: &[u8]) -> Result<Bytes, Rejected> {
        if let Some((first, second)) = self.hybrid_of() {
            let private = halves(private, first.client_private_length())?;
            let share = halves(server_share, first.share_length(MLKEM768_CIPHERTEXT_LENGTH))?;
            return Ok([
                first.client_secret(private.0, share.0)?,
                second.client_secret(private.1, share.1)?,
            ]
            .concat());
        }
        match self.curve() {
            Some(curve) => curve
                .shared_secret(private, server_share)
                .ok_or(Rejected::Point),
            None if self == Self::X25519 => {
                Ok(x25519::shared_secret(&exactly(private)?, &exactly(server_share)?)?.to_vec())
            }
            None => self.kem().decapsulate(private, server_share),
        }
    }
}
