//! SHA-256, SHA-384 and SHA-512 (FIPS 180-4).
//!
//! The three differ only in word size and constants, so one compression function serves all.
//! A 32-bit word sits in the low half of a `u64`.

use alloc::vec;

use crate::bytes::{Bytes, first};

/// §4.2.3: the first 64 fractional bits of the cube roots of the first 80 primes.
/// The constants of §4.2.2 are their first 32 bits.
#[rustfmt::skip]
const K: [u64; 80] = [
    0x428a2f98d728ae22, 0x7137449123ef65cd, 0xb5c0fbcfec4d3b2f, 0xe9b5dba58189dbbc,
    0x3956c25bf348b538, 0x59f111f1b605d019, 0x923f82a4af194f9b, 0xab1c5ed5da6d8118,
    0xd807aa98a3030242, 0x12835b0145706fbe, 0x243185be4ee4b28c, 0x550c7dc3d5ffb4e2,
    0x72be5d74f27b896f, 0x80deb1fe3b1696b1, 0x9bdc06a725c71235, 0xc19bf174cf692694,
    0xe49b69c19ef14ad2, 0xefbe4786384f25e3, 0x0fc19dc68b8cd5b5, 0x240ca1cc77ac9c65,
    0x2de92c6f592b0275, 0x4a7484aa6ea6e483, 0x5cb0a9dcbd41fbd4, 0x76f988da831153b5,
    0x983e5152ee66dfab, 0xa831c66d2db43210, 0xb00327c898fb213f, 0xbf597fc7beef0ee4,
    0xc6e00bf33da88fc2, 0xd5a79147930aa725, 0x06ca6351e003826f, 0x142929670a0e6e70,
    0x27b70a8546d22ffc, 0x2e1b21385c26c926, 0x4d2c6dfc5ac42aed, 0x53380d139d95b3df,
    0x650a73548baf63de, 0x766a0abb3c77b2a8, 0x81c2c92e47edaee6, 0x92722c851482353b,
    0xa2bfe8a14cf10364, 0xa81a664bbc423001, 0xc24b8b70d0f89791, 0xc76c51a30654be30,
    0xd192e819d6ef5218, 0xd69906245565a910, 0xf40e35855771202a, 0x106aa07032bbd1b8,
    0x19a4c116b8d2d0c8, 0x1e376c085141ab53, 0x2748774cdf8eeb99, 0x34b0bcb5e19b48a8,
    0x391c0cb3c5c95a63, 0x4ed8aa4ae3418acb, 0x5b9cca4f7763e373, 0x682e6ff3d6b2b8a3,
    0x748f82ee5defb2fc, 0x78a5636f43172f60, 0x84c87814a1f0ab72, 0x8cc702081a6439ec,
    0x90befffa23631e28, 0xa4506cebde82bde9, 0xbef9a3f7b2c67915, 0xc67178f2e372532b,
    0xca273eceea26619c, 0xd186b8c721c0c207, 0xeada7dd6cde0eb1e, 0xf57d4f7fee6ed178,
    0x06f067aa72176fba, 0x0a637dc5a2c898a6, 0x113f9804bef90dae, 0x1b710b35131c471b,
    0x28db77f523047d84, 0x32caab7b40c72493, 0x3c9ebe0a15c9bebc, 0x431d67c49c100d4c,
    0x4cc5d4becb3e42b6, 0x597f299cfc657e2a, 0x5fcb6fab3ad6faec, 0x6c44198c4a475817,
];

/// §5.3.5: the same for the square roots of the first 8 primes. §5.3.3 takes their first 32 bits.
#[rustfmt::skip]
const INITIAL: [u64; 8] = [
    0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b, 0xa54ff53a5f1d36f1,
    0x510e527fade682d1, 0x9b05688c2b3e6c1f, 0x1f83d9abfb41bd6b, 0x5be0cd19137e2179,
];

/// §5.3.4: the same for the next 8 primes.
#[rustfmt::skip]
const INITIAL_384: [u64; 8] = [
    0xcbbb9d5dc1059ed8, 0x629a292a367cd507, 0x9159015a3070dd17, 0x152fecd8f70e5939,
    0x67332667ffc00b31, 0x8eb44a8768581511, 0xdb0c2e0d64f98fa7, 0x47b5481dbefa4fa4,
];

/// The word size, and the rotations and shifts of §4.1.2 and §4.1.3.
struct Family {
    bits: u32,
    rounds: usize,
    big_sigma: [[u32; 3]; 2],
    small_sigma: [[u32; 3]; 2],
}

const WORDS_32: Family = Family {
    bits: 32,
    rounds: 64,
    big_sigma: [[2, 13, 22], [6, 11, 25]],
    small_sigma: [[7, 18, 3], [17, 19, 10]],
};

const WORDS_64: Family = Family {
    bits: 64,
    rounds: 80,
    big_sigma: [[28, 34, 39], [14, 18, 41]],
    small_sigma: [[1, 8, 7], [19, 61, 6]],
};

/// §6.2.
pub fn sha256(message: &[u8]) -> [u8; 32] {
    first(&WORDS_32.digest(INITIAL, message))
}

/// §6.5.
pub fn sha384(message: &[u8]) -> [u8; 48] {
    first(&WORDS_64.digest(INITIAL_384, message))
}

/// §6.4.
pub fn sha512(message: &[u8]) -> [u8; 64] {
    first(&WORDS_64.digest(INITIAL, message))
}

impl Family {
    fn word_bytes(&self) -> usize {
        self.bits as usize / 8
    }

    fn constant(&self, wide: u64) -> u64 {
        wide >> (64 - self.bits)
    }

    fn truncate(&self, x: u64) -> u64 {
        x & (u64::MAX >> (64 - self.bits))
    }

    fn sum(&self, words: &[u64]) -> u64 {
        self.truncate(
            words
                .iter()
                .fold(0, |sum: u64, word| sum.wrapping_add(*word)),
        )
    }

    fn rotr(&self, x: u64, n: u32) -> u64 {
        self.truncate((x >> n) ^ (x << (self.bits - n)))
    }

    fn big_sigma(&self, index: usize, x: u64) -> u64 {
        let n = self.big_sigma[index];
        self.rotr(x, n[0]) ^ self.rotr(x, n[1]) ^ self.rotr(x, n[2])
    }

    fn small_sigma(&self, index: usize, x: u64) -> u64 {
        let n = self.small_sigma[index];
        self.rotr(x, n[0]) ^ self.rotr(x, n[1]) ^ (x >> n[2])
    }

    /// §5.1: a one bit, zeros, and the length in bits as two words.
    fn pad(&self, message: &[u8]) -> Bytes {
        let (block, field) = (16 * self.word_bytes(), 2 * self.word_bytes());
        let used = message.len() + 1 + field;
        let zeros = vec![0; used.next_multiple_of(block) - used];
        let length = (8 * message.len() as u128).to_be_bytes();
        [message, &[0x80], &zeros, &length[16 - field..]].concat()
    }

    /// §6.2.2 and §6.4.2, for one block.
    fn compress(&self, hash: [u64; 8], block: &[u8]) -> [u64; 8] {
        let mut w = [0; 80];
        for (t, word) in block.chunks(self.word_bytes()).enumerate() {
            w[t] = word.iter().fold(0, |high, low| 256 * high + *low as u64);
        }
        for t in 16..self.rounds {
            let (s0, s1) = (
                self.small_sigma(0, w[t - 15]),
                self.small_sigma(1, w[t - 2]),
            );
            w[t] = self.sum(&[s1, w[t - 7], s0, w[t - 16]]);
        }
        let mut v = hash;
        for t in 0..self.rounds {
            let (a, b, c, d, e, f, g, h) = (v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]);
            let choice = (e & f) ^ (!e & g);
            let majority = (a & b) ^ (a & c) ^ (b & c);
            let t1 = self.sum(&[h, self.big_sigma(1, e), choice, self.constant(K[t]), w[t]]);
            let t2 = self.sum(&[self.big_sigma(0, a), majority]);
            v = [self.sum(&[t1, t2]), a, b, c, self.sum(&[d, t1]), e, f, g];
        }
        core::array::from_fn(|i| self.sum(&[hash[i], v[i]]))
    }

    fn digest(&self, initial: [u64; 8], message: &[u8]) -> Bytes {
        let mut hash = initial.map(|word| self.constant(word));
        for block in self.pad(message).chunks(16 * self.word_bytes()) {
            hash = self.compress(hash, block);
        }
        hash.map(|word| word.to_be_bytes()[8 - self.word_bytes()..].to_vec())
            .concat()
    }
}
