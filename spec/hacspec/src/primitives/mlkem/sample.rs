//! Sampling (FIPS 203 §4.2.2).

use alloc::vec::Vec;

use super::encode::bit;
use super::ring::{Polynomial, Q};
use crate::primitives::sha3::{shake128, shake256};

const XOF_BLOCK: usize = 168;

/// Algorithm 7, SampleNTT. A longer SHAKE output begins with the shorter one, so asking again
/// for one more block is the same as squeezing further.
pub fn sample_ntt(rho: &[u8], j: usize, i: usize) -> Polynomial {
    let seed = [rho, &[j as u8, i as u8]].concat();
    let (mut accepted, mut blocks) = (Vec::new(), 3);
    while accepted.len() < 256 {
        accepted = candidates_below_q(&shake128(&seed, blocks * XOF_BLOCK));
        blocks += 1;
    }
    core::array::from_fn(|index| accepted[index])
}

/// Algorithm 7, lines 5 to 15.
fn candidates_below_q(stream: &[u8]) -> Vec<u32> {
    let mut candidates = Vec::new();
    for c in stream.chunks_exact(3) {
        let (c_0, c_1, c_2) = (c[0] as u32, c[1] as u32, c[2] as u32);
        candidates.push(c_0 + 256 * (c_1 % 16));
        candidates.push(c_1 / 16 + 16 * c_2);
    }
    candidates.into_iter().filter(|d| *d < Q).collect()
}

/// Algorithm 8, SamplePolyCBD_η, on PRF_η(seed, n) of (4.3).
#[hax_lib::requires((eta == 2 || eta == 3) && n < 256)]
pub fn sample_noise(eta: usize, seed: &[u8], n: usize) -> Polynomial {
    let bytes = shake256(&[seed, &[n as u8]].concat(), 64 * eta);
    let ones = |start: usize| (0..eta).fold(0, |sum, j| sum + bit(&bytes, start + j));
    core::array::from_fn(|i| (ones(2 * i * eta) + Q - ones(2 * i * eta + eta)) % Q)
}
