//! The AEADs of TLS 1.3. Each has a 12-byte nonce, and all but one a 16-byte tag.

use aes_gcm::aead::{Aead as Cipher, KeyInit, Payload};
use aes_gcm::aes::cipher::BlockCipherEncrypt;
use aes_gcm::aes::{Aes128, Aes256};
use aes_gcm::{Aes128Gcm, Aes256Gcm};
use alloc::vec::Vec;
use ccm::Ccm;
use ccm::consts::{U8, U12, U16};
use chacha20::cipher::{KeyIvInit, StreamCipherCore};
use chacha20::variants::Ietf;
use chacha20::{ChaChaCore, R20};
use chacha20poly1305::ChaCha20Poly1305;

pub const NONCE_LENGTH: usize = 12;
pub const TAG_LENGTH: usize = 16;
pub const SAMPLE_LENGTH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aead {
    Aes128Gcm,
    Aes256Gcm,
    ChaCha20Poly1305,
    Aes128Ccm,
    Aes128Ccm8,
}

enum Direction {
    Seal,
    Open,
}

impl Aead {
    pub fn key_length(self) -> usize {
        if matches!(self, Self::Aes256Gcm | Self::ChaCha20Poly1305) {
            32
        } else {
            16
        }
    }

    pub fn tag_length(self) -> usize {
        if self == Self::Aes128Ccm8 {
            8
        } else {
            TAG_LENGTH
        }
    }

    pub fn seal(self, key: &[u8], nonce: &[u8], aad: &[u8], msg: &[u8]) -> Option<Vec<u8>> {
        self.apply(Direction::Seal, key, nonce, Payload { msg, aad })
    }

    pub fn open(self, key: &[u8], nonce: &[u8], aad: &[u8], msg: &[u8]) -> Option<Vec<u8>> {
        self.apply(Direction::Open, key, nonce, Payload { msg, aad })
    }

    /// QUIC's header protection (RFC 9001 §5.4.3, §5.4.4): the bare cipher, on a sample.
    pub fn header_mask(self, key: &[u8], sample: &[u8]) -> Option<[u8; 5]> {
        let mut block: [u8; SAMPLE_LENGTH] = sample.try_into().ok()?;
        match self {
            Self::Aes128Gcm | Self::Aes128Ccm => Aes128::new_from_slice(key)
                .ok()?
                .encrypt_block((&mut block).into()),
            Self::Aes256Gcm => Aes256::new_from_slice(key)
                .ok()?
                .encrypt_block((&mut block).into()),
            Self::ChaCha20Poly1305 => {
                let (counter, nonce) = sample.split_first_chunk()?;
                let mut core = ChaChaCore::<R20, Ietf>::new_from_slices(key, nonce).ok()?;
                let mut stream = Default::default();
                core.set_block_pos(u32::from_le_bytes(*counter));
                core.write_keystream_block(&mut stream);
                block.copy_from_slice(&stream[..SAMPLE_LENGTH]);
            }
            Self::Aes128Ccm8 => return None,
        }
        block.first_chunk().copied()
    }

    fn apply(
        self,
        direction: Direction,
        key: &[u8],
        nonce: &[u8],
        payload: Payload,
    ) -> Option<Vec<u8>> {
        match self {
            Self::Aes128Gcm => apply::<Aes128Gcm>(direction, key, nonce, payload),
            Self::Aes256Gcm => apply::<Aes256Gcm>(direction, key, nonce, payload),
            Self::Aes128Ccm => apply::<Ccm<Aes128, U16, U12>>(direction, key, nonce, payload),
            Self::Aes128Ccm8 => apply::<Ccm<Aes128, U8, U12>>(direction, key, nonce, payload),
            Self::ChaCha20Poly1305 => apply::<ChaCha20Poly1305>(direction, key, nonce, payload),
        }
    }
}

fn apply<C: Cipher + KeyInit>(
    direction: Direction,
    key: &[u8],
    nonce: &[u8],
    payload: Payload,
) -> Option<Vec<u8>> {
    let (cipher, nonce) = (C::new_from_slice(key).ok()?, nonce.try_into().ok()?);
    match direction {
        Direction::Seal => cipher.encrypt(nonce, payload).ok(),
        Direction::Open => cipher.decrypt(nonce, payload).ok(),
    }
}
