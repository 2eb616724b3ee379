//! The rings R_q and T_q, and the number-theoretic transform between them (FIPS 203 §4.3).

use alloc::vec::Vec;

pub const Q: u32 = 3329;

/// Every coefficient is below [`Q`].
pub type Polynomial = [u32; 256];
pub type Vector = Vec<Polynomial>;

const ZETA: u32 = 17;
/// 128 · 3303 = 1 mod q.
const INVERSE_OF_128: u32 = 3303;

/// ζ^i for every i below 256.
const POWERS: [u32; 256] = {
    let mut powers = [1; 256];
    let mut i = 1;
    while i < 256 {
        powers[i] = powers[i - 1] * ZETA % Q;
        i += 1;
    }
    powers
};

#[hax_lib::requires(i < 128)]
fn bit_rev_7(i: usize) -> usize {
    ((i as u8).reverse_bits() >> 1) as usize
}

pub fn add(f: &Polynomial, g: &Polynomial) -> Polynomial {
    core::array::from_fn(|i| (f[i] + g[i]) % Q)
}

pub fn subtract(f: &Polynomial, g: &Polynomial) -> Polynomial {
    core::array::from_fn(|i| (f[i] + Q - g[i]) % Q)
}

/// Algorithm 9, NTT.
pub fn ntt(mut f: Polynomial) -> Polynomial {
    let mut i = 1;
    for len in [128, 64, 32, 16, 8, 4, 2] {
        for start in (0..256).step_by(2 * len) {
            let zeta = POWERS[bit_rev_7(i)];
            i += 1;
            for j in start..start + len {
                let t = zeta * f[j + len] % Q;
                f[j + len] = (f[j] + Q - t) % Q;
                f[j] = (f[j] + t) % Q;
            }
        }
    }
    f
}

/// Algorithm 10, NTT⁻¹.
pub fn inverse_ntt(mut f: Polynomial) -> Polynomial {
    let mut i = 127;
    for len in [2, 4, 8, 16, 32, 64, 128] {
        for start in (0..256).step_by(2 * len) {
            let zeta = POWERS[bit_rev_7(i)];
            i -= 1;
            for j in start..start + len {
                let t = f[j];
                f[j] = (t + f[j + len]) % Q;
                f[j + len] = zeta * (f[j + len] + Q - t) % Q;
            }
        }
    }
    f.map(|coefficient| coefficient * INVERSE_OF_128 % Q)
}

/// Algorithm 11, MultiplyNTTs, with Algorithm 12, BaseCaseMultiply.
pub fn multiply_ntts(f: &Polynomial, g: &Polynomial) -> Polynomial {
    let mut h = [0; 256];
    for i in 0..128 {
        let gamma = POWERS[2 * bit_rev_7(i) + 1];
        let (a_0, a_1, b_0, b_1) = (f[2 * i], f[2 * i + 1], g[2 * i], g[2 * i + 1]);
        h[2 * i] = (a_0 * b_0 + (a_1 * b_1 % Q) * gamma) % Q;
        h[2 * i + 1] = (a_0 * b_1 + a_1 * b_0) % Q;
    }
    h
}

/// §2.4.7: the dot product of two vectors over T_q.
#[hax_lib::requires(u.len() == v.len())]
pub fn dot(u: &[Polynomial], v: &[Polynomial]) -> Polynomial {
    u.iter()
        .zip(v)
        .fold([0; 256], |sum, (f, g)| add(&sum, &multiply_ntts(f, g)))
}
