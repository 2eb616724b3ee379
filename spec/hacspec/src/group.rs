//! Key exchange groups. Each has the shape of a KEM: the client's share is the public key and
//! the server's the ciphertext.

use alloc::vec;
use alloc::vec::Vec;
use tlsproof_provider::ecdh;

use crate::bytes::{Bytes, exactly};
use crate::primitives::kem::{Kem, halves};
use crate::primitives::mlkem::Encapsulation;
use crate::primitives::{Rejected, x25519};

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
    }
}

impl Group {
    pub fn is_diffie_hellman(self) -> bool {
        matches!(self, Self::X25519 | Self::P256)
    }

    pub fn components(self) -> Vec<Self> {
        if self == Self::X25519MlKem768 {
            vec![Self::MlKem768, Self::X25519]
        } else {
            vec![self]
        }
    }

    pub fn client_private_length(self) -> usize {
        self.components()
            .iter()
            .map(|part| if part.is_diffie_hellman() { 32 } else { 64 })
            .sum()
    }

    pub fn server_private_length(self) -> usize {
        32 * self.components().len()
    }

    fn kem(self) -> Kem {
        match self {
            Self::MlKem512 => Kem::MlKem512,
            Self::MlKem1024 => Kem::MlKem1024,
            _ => Kem::MlKem768,
        }
    }

    pub fn client_share(self, private: &[u8]) -> Result<Bytes, Rejected> {
        match self {
            Self::X25519 => Ok(x25519::public_key(&exactly(private)?).to_vec()),
            Self::P256 => ecdh::public_key(private).ok_or(Rejected::Scalar),
            Self::X25519MlKem768 => {
                let (seed, scalar) = halves(private)?;
                Ok([
                    Self::MlKem768.client_share(seed)?,
                    Self::X25519.client_share(&scalar)?,
                ]
                .concat())
            }
            _ => self.kem().public_key(private),
        }
    }

    /// The server's share, as `ciphertext`, and the shared secret.
    pub fn server_share(
        self,
        client_share: &[u8],
        private: &[u8],
    ) -> Result<Encapsulation, Rejected> {
        match self {
            Self::X25519 | Self::P256 => Ok(Encapsulation {
                ciphertext: self.client_share(private)?,
                secret: self.client_secret(private, client_share)?,
            }),
            Self::X25519MlKem768 => {
                let ((ek, point), (m, scalar)) = (halves(client_share)?, halves(private)?);
                let kem = Self::MlKem768.server_share(ek, m)?;
                let dh = Self::X25519.server_share(&point, &scalar)?;
                Ok(Encapsulation {
                    ciphertext: [kem.ciphertext, dh.ciphertext].concat(),
                    secret: [kem.secret, dh.secret].concat(),
                })
            }
            _ => self.kem().encapsulate(client_share, private),
        }
    }

    /// In a DH group this is the DH function, whoever calls it.
    pub fn client_secret(self, private: &[u8], server_share: &[u8]) -> Result<Bytes, Rejected> {
        match self {
            Self::X25519 => {
                Ok(x25519::shared_secret(&exactly(private)?, &exactly(server_share)?)?.to_vec())
            }
            Self::P256 => ecdh::shared_secret(private, server_share).ok_or(Rejected::Point),
            Self::X25519MlKem768 => {
                let ((seed, scalar), (ciphertext, point)) =
                    (halves(private)?, halves(server_share)?);
                let kem = Self::MlKem768.client_secret(seed, ciphertext)?;
                Ok([kem, Self::X25519.client_secret(&scalar, &point)?].concat())
            }
            _ => self.kem().decapsulate(private, server_share),
        }
    }
}
