//! The choice of hash function, and HMAC over it.

use alloc::vec;

use super::sha2::{sha256, sha384, sha512};
use crate::bytes::Bytes;

named! {
    pub enum Hash {
        Sha256 = "SHA-256",
        Sha384 = "SHA-384",
        Sha512 = "SHA-512",
    }
}

impl Hash {
    /// The length of a digest in bytes.
    pub fn length(self) -> usize {
        match self {
            Self::Sha256 => 32,
            Self::Sha384 => 48,
            Self::Sha512 => 64,
        }
    }

    fn block_length(self) -> usize {
        match self {
            Self::Sha256 => 64,
            Self::Sha384 | Self::Sha512 => 128,
        }
    }

    /// What the TLS key schedule writes as "0".
    pub fn zeros(self) -> Bytes {
        vec![0; self.length()]
    }

    pub fn digest(self, message: &[u8]) -> Bytes {
        match self {
            Self::Sha256 => sha256(message).to_vec(),
            Self::Sha384 => sha384(message).to_vec(),
            Self::Sha512 => sha512(message).to_vec(),
        }
    }
}

/// RFC 2104 §2.
#[hax_lib::ensures(|tag| tag.len() == hash.length())]
pub fn hmac(hash: Hash, key: &[u8], text: &[u8]) -> Bytes {
    let mut key = if key.len() > hash.block_length() {
        hash.digest(key)
    } else {
        key.to_vec()
    };
    key.resize(hash.block_length(), 0);
    let padded = |pad: u8| key.iter().map(|byte| byte ^ pad).collect::<Bytes>();
    let inner = hash.digest(&[&padded(0x36), text].concat());
    hash.digest(&[padded(0x5c), inner].concat())
}
