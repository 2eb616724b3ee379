//! K-PKE, the encryption scheme inside ML-KEM (FIPS 203 §5).

use super::encode::{byte_decode, byte_encode, compress, decode_vector, decompress, encode_vector};
use super::ring::{Vector, add, dot, inverse_ntt, ntt, subtract};
use super::sample::{sample_noise, sample_ntt};
use super::{KeyPair, Parameters, g};
use crate::bytes::Bytes;

/// Algorithm 13, K-PKE.KeyGen.
#[hax_lib::requires(d.len() == 32)]
pub(super) fn key_gen(p: Parameters, d: &[u8]) -> KeyPair {
    let k = p.k();
    let (rho, sigma) = g(&[d, &[k as u8]].concat());
    let row = |i| (0..k).map(|j| sample_ntt(&rho, j, i)).collect::<Vector>();
    let s: Vector = (0..k)
        .map(|i| ntt(sample_noise(p.eta_1(), &sigma, i)))
        .collect();
    let e = |i| ntt(sample_noise(p.eta_1(), &sigma, k + i));
    let t: Vector = (0..k).map(|i| add(&dot(&row(i), &s), &e(i))).collect();
    KeyPair {
        ek: [&encode_vector(12, &t), &rho[..]].concat(),
        dk: encode_vector(12, &s),
    }
}

/// Algorithm 14, K-PKE.Encrypt.
#[hax_lib::requires(ek.len() == p.ek_length() && m.len() == 32)]
#[hax_lib::ensures(|c| c.len() == p.ciphertext_length())]
pub(super) fn encrypt(p: Parameters, ek: &[u8], m: &[u8], r: &[u8; 32]) -> Bytes {
    let k = p.k();
    let (t, rho) = ek.split_at(384 * k);
    let t = decode_vector(12, t);
    let column = |j| (0..k).map(|i| sample_ntt(rho, j, i)).collect::<Vector>();
    let y: Vector = (0..k).map(|i| ntt(sample_noise(p.eta_1(), r, i))).collect();
    let e_1 = |i| sample_noise(p.eta_2(), r, k + i);
    let e_2 = sample_noise(p.eta_2(), r, 2 * k);
    let u = (0..k).map(|i| add(&inverse_ntt(dot(&column(i), &y)), &e_1(i)));
    let mu = decompress(1, &byte_decode(1, m));
    let v = add(&add(&inverse_ntt(dot(&t, &y)), &e_2), &mu);
    let c_1 = encode_vector(
        p.d_u(),
        &u.map(|f| compress(p.d_u(), &f)).collect::<Vector>(),
    );
    let c_2 = byte_encode(p.d_v(), &compress(p.d_v(), &v));
    [c_1, c_2].concat()
}

/// Algorithm 15, K-PKE.Decrypt.
#[hax_lib::requires(dk.len() == 384 * p.k() && c.len() == p.ciphertext_length())]
pub(super) fn decrypt(p: Parameters, dk: &[u8], c: &[u8]) -> Bytes {
    let (c_1, c_2) = c.split_at(32 * p.d_u() * p.k());
    let u: Vector = decode_vector(p.d_u(), c_1)
        .iter()
        .map(|f| ntt(decompress(p.d_u(), f)))
        .collect();
    let v = decompress(p.d_v(), &byte_decode(p.d_v(), c_2));
    let w = subtract(&v, &inverse_ntt(dot(&decode_vector(12, dk), &u)));
    byte_encode(1, &compress(1, &w))
}
