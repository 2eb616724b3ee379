//! SHA-3 and SHAKE (FIPS 202), and TurboSHAKE256 (RFC 9861).

use alloc::vec;

use crate::bytes::{Bytes, first};

/// §3.1.2: the lane `A[x, y]` is at index `x + 5 y`.
type State = [u64; 25];

const ROUNDS: usize = 24;
const OFFSETS: [u32; 25] = rotation_offsets();
const ROUND_CONSTANTS: [u64; ROUNDS] = round_constants();

/// The domain bits of §6.1 and §6.2, followed by the first bit of the padding.
const HASH_SUFFIX: u8 = 0x06;
const XOF_SUFFIX: u8 = 0x1f;

/// §6.1.
pub fn sha3_256(message: &[u8]) -> [u8; 32] {
    first(&sponge(136, ROUNDS, message, HASH_SUFFIX, 32))
}

/// §6.1.
pub fn sha3_512(message: &[u8]) -> [u8; 64] {
    first(&sponge(72, ROUNDS, message, HASH_SUFFIX, 64))
}

/// §6.2. The length counts bytes.
#[hax_lib::ensures(|output| output.len() == length)]
pub fn shake128(message: &[u8], length: usize) -> Bytes {
    sponge(168, ROUNDS, message, XOF_SUFFIX, length)
}

/// §6.2. The length counts bytes.
#[hax_lib::ensures(|output| output.len() == length)]
pub fn shake256(message: &[u8], length: usize) -> Bytes {
    sponge(136, ROUNDS, message, XOF_SUFFIX, length)
}

/// RFC 9861 §2, with the default domain byte.
pub fn turboshake256(message: &[u8], length: usize) -> Bytes {
    sponge(136, 12, message, XOF_SUFFIX, length)
}

/// Algorithm 8, with the padding of Algorithm 9. The rate counts bytes.
fn sponge(rate: usize, rounds: usize, message: &[u8], suffix: u8, length: usize) -> Bytes {
    let mut padding = vec![0; rate - message.len() % rate];
    let last = padding.len() - 1;
    padding[0] = suffix;
    padding[last] += 0x80;

    let mut state = [0; 25];
    for block in [message, &padding].concat().chunks(rate) {
        for (i, lane) in block.chunks(8).enumerate() {
            state[i] ^= u64::from_le_bytes(first(lane));
        }
        state = keccak_p(state, rounds);
    }
    let mut output = Bytes::new();
    for _ in 0..length.div_ceil(rate) {
        output.extend_from_slice(&state.map(u64::to_le_bytes).as_flattened()[..rate]);
        state = keccak_p(state, rounds);
    }
    output[..length].to_vec()
}

/// Algorithm 7.
fn keccak_p(mut a: State, rounds: usize) -> State {
    for constant in &ROUND_CONSTANTS[ROUNDS - rounds..] {
        a = chi(pi(rho(theta(a))));
        a[0] ^= constant; // Algorithm 6, ι
    }
    a
}

/// Algorithm 1.
fn theta(a: State) -> State {
    let c: [u64; 5] = core::array::from_fn(|x| a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20]);
    let d: [u64; 5] = core::array::from_fn(|x| c[(x + 4) % 5] ^ c[(x + 1) % 5].rotate_left(1));
    core::array::from_fn(|i| a[i] ^ d[i % 5])
}

/// Algorithm 2.
fn rho(a: State) -> State {
    core::array::from_fn(|i| a[i].rotate_left(OFFSETS[i]))
}

/// Algorithm 3.
fn pi(a: State) -> State {
    core::array::from_fn(|i| {
        let (x, y) = (i % 5, i / 5);
        a[(x + 3 * y) % 5 + 5 * x]
    })
}

/// Algorithm 4.
fn chi(a: State) -> State {
    core::array::from_fn(|i| {
        let (x, y) = (i % 5, i / 5);
        a[i] ^ (!a[(x + 1) % 5 + 5 * y] & a[(x + 2) % 5 + 5 * y])
    })
}

/// Algorithm 2, steps 2 and 3.
const fn rotation_offsets() -> [u32; 25] {
    let mut offsets = [0; 25];
    let (mut x, mut y, mut t) = (1, 0, 0);
    while t < 24 {
        offsets[x + 5 * y] = (t + 1) * (t + 2) / 2;
        let next_y = (2 * x + 3 * y) % 5;
        x = y;
        y = next_y;
        t += 1;
    }
    offsets
}

/// Algorithm 6, step 3, with the shift register of Algorithm 5.
const fn round_constants() -> [u64; ROUNDS] {
    let mut constants = [0; ROUNDS];
    let (mut register, mut t) = (1u8, 0);
    while t < 7 * ROUNDS {
        constants[t / 7] += ((register & 1) as u64) << ((1 << (t % 7)) - 1);
        register = (register << 1) ^ ((register >> 7) * 0x71);
        t += 1;
    }
    constants
}
