//! Integers modulo p = 2^255 - 19, as five limbs of 51 bits.

use crate::bytes::first;

const LIMB_BITS: usize = 51;
const RADIX: u128 = 1 << LIMB_BITS;
const P: [u128; 5] = [RADIX - 19, RADIX - 1, RADIX - 1, RADIX - 1, RADIX - 1];

/// The sum of `limb[i] * 2^(51 i)`. Every limb is below 2^52; the value may exceed p.
#[derive(Clone, Copy)]
pub struct Element([u64; 5]);

/// Moves each limb's excess to the next, and returns what leaves the last one.
fn carry(wide: [u128; 5], mut excess: u128) -> ([u64; 5], u128) {
    let mut limbs = [0; 5];
    for i in 0..5 {
        limbs[i] = ((wide[i] + excess) % RADIX) as u64;
        excess = (wide[i] + excess) / RADIX;
    }
    (limbs, excess)
}

/// Brings limbs below 2^112 back into range, using 2^255 = 19.
fn reduce(wide: [u128; 5]) -> Element {
    let (mut limbs, excess) = carry(wide, 0);
    let low = limbs[0] as u128 + 19 * excess;
    limbs[0] = (low % RADIX) as u64;
    limbs[1] += (low / RADIX) as u64;
    Element(limbs)
}

impl Element {
    pub const fn small(value: u32) -> Self {
        Self([value as u64, 0, 0, 0, 0])
    }

    /// The low 255 bits of a little-endian number.
    pub fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self(core::array::from_fn(|i| {
            let start = LIMB_BITS * i;
            ((u128::from_le_bytes(first(&bytes[start / 8..])) >> (start % 8)) % RADIX) as u64
        }))
    }

    /// The representative below p, little-endian.
    pub fn to_bytes(self) -> [u8; 32] {
        // The value is now below 2 p. It is p or more just when adding 19 carries into 2^255.
        let wide = reduce(self.0.map(u128::from)).0.map(u128::from);
        let (_, too_large) = carry(wide, 19);
        let (limbs, _) = carry(wide, 19 * too_large);
        let mut bytes = [0; 32];
        for bit in 0..255 {
            bytes[bit / 8] +=
                ((limbs[bit / LIMB_BITS] >> (bit % LIMB_BITS)) as u8 & 1) << (bit % 8);
        }
        bytes
    }

    pub fn plus(self, other: Self) -> Self {
        reduce(core::array::from_fn(|i| (self.0[i] + other.0[i]) as u128))
    }

    pub fn minus(self, other: Self) -> Self {
        reduce(core::array::from_fn(|i| {
            4 * P[i] + self.0[i] as u128 - other.0[i] as u128
        }))
    }

    pub fn times(self, other: Self) -> Self {
        let mut wide = [0; 5];
        for i in 0..5 {
            for j in 0..5 {
                let wrapped = if i + j < 5 {
                    other.0[j]
                } else {
                    19 * other.0[j]
                };
                wide[(i + j) % 5] += self.0[i] as u128 * wrapped as u128;
            }
        }
        reduce(wide)
    }

    pub fn squared(self) -> Self {
        self.times(self)
    }

    /// The power p - 2 = 2^255 - 21, whose bits are all ones but for bits 2 and 4.
    pub fn inverse(self) -> Self {
        let mut power = Self::small(1);
        for bit in (0..255).rev() {
            power = power.squared();
            if bit != 2 && bit != 4 {
                power = power.times(self);
            }
        }
        power
    }
}
