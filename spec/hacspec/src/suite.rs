//! Cipher suites (RFC 9846 appendix B.4).

use tlsproof_provider::aead::Aead;

use crate::primitives::hash::Hash;

named! {
    pub enum Suite: u16 {
        Aes128Gcm = "TLS_AES_128_GCM_SHA256" => 0x1301,
        Aes256Gcm = "TLS_AES_256_GCM_SHA384" => 0x1302,
        ChaCha20Poly1305 = "TLS_CHACHA20_POLY1305_SHA256" => 0x1303,
        Aes128Ccm = "TLS_AES_128_CCM_SHA256" => 0x1304,
        Aes128Ccm8 = "TLS_AES_128_CCM_8_SHA256" => 0x1305,
    }
}

impl Suite {
    /// Those of §9.1, which a configuration has by default.
    pub const RECOMMENDED: [Self; 3] = [Self::Aes128Gcm, Self::Aes256Gcm, Self::ChaCha20Poly1305];

    pub fn hash(self) -> Hash {
        if self == Self::Aes256Gcm {
            Hash::Sha384
        } else {
            Hash::Sha256
        }
    }

    /// RFC 9001 §5.3.
    pub fn has_header_protection(self) -> bool {
        self != Self::Aes128Ccm8
    }

    pub fn aead(self) -> Aead {
        match self {
            Self::Aes128Gcm => Aead::Aes128Gcm,
            Self::Aes256Gcm => Aead::Aes256Gcm,
            Self::ChaCha20Poly1305 => Aead::ChaCha20Poly1305,
            Self::Aes128Ccm => Aead::Aes128Ccm,
            Self::Aes128Ccm8 => Aead::Aes128Ccm8,
        }
    }
}
