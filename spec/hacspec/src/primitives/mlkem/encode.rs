//! Conversion and compression (FIPS 203 §4.2.1).

use alloc::vec;

use super::ring::{Polynomial, Q, Vector};
use crate::bytes::Bytes;

/// Algorithm 4, BytesToBits, at one index.
pub fn bit(bytes: &[u8], index: usize) -> u32 {
    (bytes[index / 8] >> (index % 8)) as u32 & 1
}

/// Algorithm 5, ByteEncode_d.
#[hax_lib::requires(1 <= d && d <= 12)]
#[hax_lib::ensures(|bytes| bytes.len() == 32 * d)]
pub fn byte_encode(d: usize, f: &Polynomial) -> Bytes {
    let mut bytes = vec![0; 32 * d];
    for (i, coefficient) in f.iter().enumerate() {
        for j in 0..d {
            let index = i * d + j;
            bytes[index / 8] += ((coefficient >> j) as u8 & 1) << (index % 8);
        }
    }
    bytes
}

/// Algorithm 6, ByteDecode_d. Only for d = 12 can a value reach q, and then it is reduced.
#[hax_lib::requires(1 <= d && d <= 12 && bytes.len() == 32 * d)]
pub fn byte_decode(d: usize, bytes: &[u8]) -> Polynomial {
    core::array::from_fn(|i| (0..d).fold(0, |sum, j| sum + (bit(bytes, i * d + j) << j)) % Q)
}

pub fn encode_vector(d: usize, vector: &[Polynomial]) -> Bytes {
    vector.iter().flat_map(|f| byte_encode(d, f)).collect()
}

pub fn decode_vector(d: usize, bytes: &[u8]) -> Vector {
    bytes
        .chunks_exact(32 * d)
        .map(|chunk| byte_decode(d, chunk))
        .collect()
}

/// (4.7), Compress_d: 2^d x / q, rounded to the nearest integer, mod 2^d.
#[hax_lib::requires(d < 12)]
pub fn compress(d: usize, f: &Polynomial) -> Polynomial {
    f.map(|x| (((x << d) + Q / 2) / Q) % (1 << d))
}

/// (4.8), Decompress_d: q y / 2^d, with halves rounded up.
#[hax_lib::requires(1 <= d && d < 12)]
pub fn decompress(d: usize, f: &Polynomial) -> Polynomial {
    f.map(|y| (Q * y + (1 << (d - 1))) >> d)
}
