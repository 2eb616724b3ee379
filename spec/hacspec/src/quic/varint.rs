//! Variable-length integers (RFC 9000 §16). A value may be written longer than it need be.

use crate::bytes::Bytes;

pub const LARGEST: u64 = (1 << 62) - 1;

#[hax_lib::requires(value <= LARGEST)]
pub fn encoded(value: u64) -> Bytes {
    let size: usize = match value {
        0..0x40 => 0,
        0x40..0x4000 => 1,
        0x4000..0x4000_0000 => 2,
        _ => 3,
    };
    let mut bytes = value.to_be_bytes()[8 - (1 << size)..].to_vec();
    bytes[0] |= (size as u8) << 6;
    bytes
}

/// The value, and what follows it.
pub fn split(input: &[u8]) -> Option<(u64, &[u8])> {
    let start = input.first()?;
    let (bytes, rest) = input.split_at_checked(1 << (start >> 6))?;
    let value = bytes[1..]
        .iter()
        .fold((start & 0x3f) as u64, |high, low| high << 8 | *low as u64);
    Some((value, rest))
}

/// Bytes behind their length, and what follows them.
pub fn split_counted(input: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = split(input)?;
    rest.split_at_checked(usize::try_from(length).ok()?)
}

pub fn counted(bytes: &[u8]) -> Bytes {
    [&encoded(bytes.len() as u64), bytes].concat()
}
