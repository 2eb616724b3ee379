//! Byte strings.

use alloc::vec::Vec;

use crate::primitives::Rejected;

pub type Bytes = Vec<u8>;

/// The bytes as an array, if there are exactly `N`.
pub fn exactly<const N: usize>(bytes: &[u8]) -> Result<[u8; N], Rejected> {
    bytes.try_into().map_err(|_| Rejected::Length)
}

/// The first `N` bytes, with zeros where the input is shorter.
pub fn first<const N: usize>(bytes: &[u8]) -> [u8; N] {
    core::array::from_fn(|i| if i < bytes.len() { bytes[i] } else { 0 })
}

#[hax_lib::requires(a.len() == b.len())]
pub fn xor(a: &[u8], b: &[u8]) -> Bytes {
    a.iter().zip(b).map(|(a, b)| a ^ b).collect()
}
