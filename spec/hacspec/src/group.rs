//! Key exchange groups. Each has the shape of a KEM: the client's share is the public key and
//! the server's the ciphertext.

use crate::bytes::{Bytes, exactly};
use crate::primitives::mlkem::{self, Encapsulation, Parameters};
use crate::primitives::{Rejected, x25519};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// RFC 9846 §4.3.8.2. Each secret is the 32-byte scalar.
    X25519,
    /// draft-ietf-tls-mlkem. The client's secret is d ‖ z and the server's is m.
    MlKem(Parameters),
    /// draft-ietf-tls-ecdhe-mlkem. Despite the name, the ML-KEM half of every value comes first.
    X25519MlKem768,
}

const HYBRID_KEM: Group = Group::MlKem(Parameters::MlKem768);

/// The ML-KEM and X25519 halves of a hybrid value.
fn halves(value: &[u8]) -> Result<(&[u8], &[u8]), Rejected> {
    let middle = value.len().checked_sub(32).ok_or(Rejected::Length)?;
    Ok(value.split_at(middle))
}

impl Group {
    pub fn client_share(self, private: &[u8]) -> Result<Bytes, Rejected> {
        match self {
            Self::X25519 => Ok(x25519::public_key(&exactly(private)?).to_vec()),
            Self::MlKem(p) => Ok(mlkem::key_gen(p, &exactly(private)?).ek),
            Self::X25519MlKem768 => {
                let (seed, scalar) = halves(private)?;
                Ok([
                    HYBRID_KEM.client_share(seed)?,
                    Self::X25519.client_share(scalar)?,
                ]
                .concat())
            }
        }
    }

    /// The server's share, as `ciphertext`, and the shared secret.
    pub fn server_share(
        self,
        client_share: &[u8],
        private: &[u8],
    ) -> Result<Encapsulation, Rejected> {
        match self {
            Self::X25519 => Ok(Encapsulation {
                secret: self.client_secret(private, client_share)?,
                ciphertext: self.client_share(private)?,
            }),
            Self::MlKem(p) => mlkem::encaps(p, client_share, &exactly(private)?),
            Self::X25519MlKem768 => {
                let ((ek, point), (m, scalar)) = (halves(client_share)?, halves(private)?);
                let kem = HYBRID_KEM.server_share(ek, m)?;
                let dh = Self::X25519.server_share(point, scalar)?;
                Ok(Encapsulation {
                    ciphertext: [kem.ciphertext, dh.ciphertext].concat(),
                    secret: [kem.secret, dh.secret].concat(),
                })
            }
        }
    }

    pub fn client_secret(self, private: &[u8], server_share: &[u8]) -> Result<Bytes, Rejected> {
        match self {
            Self::X25519 => {
                Ok(x25519::shared_secret(&exactly(private)?, &exactly(server_share)?)?.to_vec())
            }
            Self::MlKem(p) => {
                mlkem::decaps(p, &mlkem::key_gen(p, &exactly(private)?).dk, server_share)
            }
            Self::X25519MlKem768 => {
                let ((seed, scalar), (ciphertext, point)) =
                    (halves(private)?, halves(server_share)?);
                let kem = HYBRID_KEM.client_secret(seed, ciphertext)?;
                Ok([kem, Self::X25519.client_secret(scalar, point)?].concat())
            }
        }
    }
}
