//! The kernels' inner arithmetic: on every input where that is possible, else at the boundaries.

#![cfg(all(target_arch = "x86_64", target_os = "linux"))]
#![allow(bad_asm_style, named_asm_labels)]

use std::array;

use num_bigint::BigUint;
use tlsproof_kernels::Kernels;
use tlsproof_spec::primitives::mlkem::{encode, ring};

std::arch::global_asm!(
    include_str!("../asm/arithmetic.s"),
    options(att_syntax, raw)
);

const Q: i32 = 3329;
const R: i32 = 1 << 16;

type Poly = [i16; 256];
type Encoded = [u8; 384 + 16];

/// Declares one export of `checks/arithmetic.jazz`, and is that function.
macro_rules! inner {
    ($name:ident($($parameter:ty),+)) => {{
        unsafe extern "C" {
            safe fn $name($(_: $parameter),+);
        }
        $name as extern "C" fn($($parameter),+)
    }};
}

macro_rules! skip_unless_available {
    () => {
        if Kernels::detect().is_none() {
            return eprintln!("skipped: the kernels do not run here");
        }
    };
}

fn every_coefficient() -> impl Iterator<Item = Poly> {
    (0..256).map(|high| array::from_fn(|low| (high << 8 | low) as i16))
}

fn residues(f: &Poly) -> ring::Polynomial {
    f.map(|a| i32::from(a).rem_euclid(Q) as u32)
}

fn for_every_coefficient(function: extern "C" fn(&mut Poly), holds: impl Fn(i32, i32) -> bool) {
    for input in every_coefficient() {
        let mut output = input;
        function(&mut output);
        for (a, b) in input.into_iter().zip(output) {
            assert!(holds(a.into(), b.into()), "{a} gave {b}");
        }
    }
}

#[test]
fn reductions_are_right_on_every_input() {
    skip_unless_available!();
    for_every_coefficient(inner!(inner_centred(&mut Poly)), |a, b| {
        (a - b) % Q == 0 && b.abs() <= Q / 2
    });
    for_every_coefficient(inner!(inner_residue(&mut Poly)), |a, b| {
        b == a.rem_euclid(Q)
    });
    for_every_coefficient(inner!(inner_times_r(&mut Poly)), |a, b| {
        (a * (R % Q) - b) % Q == 0 && b.abs() <= 1665 + a.abs() / 39
    });
}

/// The high half is only ever added to, so every low half covers every input.
#[test]
fn montgomery_reduction_is_right_on_every_low_half() {
    skip_unless_available!();
    let over_r = inner!(inner_over_r(&mut Poly, &Poly));
    for high in [-16384, -1, 0, 1, 16384] {
        for low in every_coefficient() {
            let mut output = [high; 256];
            over_r(&mut output, &low);
            for (low, result) in low.into_iter().zip(output) {
                let change = i32::from(result - high);
                assert_eq!((change * R - i32::from(low as u16)) % Q, 0);
                assert!(change.abs() <= 1665);
            }
        }
    }
}

type Encode = extern "C" fn(&mut Encoded, &Poly);
type Decode = extern "C" fn(&mut Poly, &Encoded);

fn codecs() -> [(usize, Encode, Decode); 6] {
    macro_rules! codec {
        ($d:literal, $encode:ident, $decode:ident) => {
            (
                $d,
                inner!($encode(&mut Encoded, &Poly)),
                inner!($decode(&mut Poly, &Encoded)),
            )
        };
    }
    [
        codec!(1, inner_1__encoded, inner_1__decoded),
        codec!(4, inner_4__encoded, inner_4__decoded),
        codec!(5, inner_5__encoded, inner_5__decoded),
        codec!(10, inner_10__encoded, inner_10__decoded),
        codec!(11, inner_11__encoded, inner_11__decoded),
        codec!(12, inner_12__encoded, inner_12__decoded),
    ]
}

#[test]
fn compression_equals_the_specification_on_every_input_in_every_lane() {
    skip_unless_available!();
    for (d, encoded, _) in codecs() {
        for (mut f, turn) in every_coefficient().flat_map(|f| (0..16).map(move |turn| (f, turn))) {
            f.rotate_left(turn);
            let mut ours = [0; 400];
            encoded(&mut ours, &f);
            let reduced = residues(&f);
            let compressed = if d < 12 {
                encode::compress(d, &reduced)
            } else {
                reduced
            };
            assert_eq!(
                ours[..32 * d],
                encode::byte_encode(d, &compressed),
                "d = {d}"
            );
        }
    }
}

#[test]
fn decompression_equals_the_specification_on_every_input_in_every_place() {
    skip_unless_available!();
    for (d, _, decoded) in codecs() {
        for first in 0..1 << d {
            let numbers = array::from_fn(|i| (first + 37 * i as u32) % (1 << d));
            let mut bytes = [0xff; 400];
            bytes[..32 * d].copy_from_slice(&encode::byte_encode(d, &numbers));
            let mut ours = [0; 256];
            decoded(&mut ours, &bytes);
            let expected = if d < 12 {
                encode::decompress(d, &numbers)
            } else {
                numbers
            };
            assert_eq!(ours.map(|a| a as u32), expected, "d = {d}");
        }
    }
}

/// Polynomials of the given size whose signs follow each Walsh pattern, to make sums grow.
fn extremes(size: i16) -> impl Iterator<Item = Poly> {
    let sign = |bits: usize| 1 - 2 * (bits.count_ones() as i16 % 2);
    (0..512).map(move |pattern| array::from_fn(|i| size * sign((256 | i) & pattern)))
}

#[test]
fn transforms_keep_their_bounds_on_the_largest_inputs() {
    skip_unless_available!();
    for f in extremes(Q as i16).chain(extremes(Q as i16 - 1)) {
        let mut ours = f;
        inner!(inner_ntt(&mut Poly))(&mut ours);
        assert_eq!(residues(&ours), ring::ntt(residues(&f)));
        assert!(ours.iter().all(|a| a.abs() < 21000));
    }
    for f in (12990..=13000).flat_map(extremes) {
        let mut ours = f;
        inner!(inner_inverse_ntt(&mut Poly))(&mut ours);
        let expected = ring::inverse_ntt(residues(&f)).map(|a| a * R as u32 % Q as u32);
        assert_eq!(residues(&ours), expected);
        assert!(ours.iter().all(|a| a.abs() <= 20000));
    }
}

/// A ladder almost never meets the rare carries, so they are aimed at directly.
#[test]
fn field_arithmetic_is_right_at_limb_boundaries() {
    skip_unless_available!();
    let field = inner!(inner_field(&mut [[u64; 4]; 5], &[[u64; 4]; 2]));
    let number = |limbs: [u64; 4]| BigUint::from_bytes_le(&limbs.map(u64::to_le_bytes).concat());
    let p = (BigUint::from(1u8) << 255) - 19u8;
    let mut values = Vec::new();
    for low in [0, 1, 18, 19, 38, 1 << 60, !38, !37, !19, !18, !17, !0] {
        for (second, third) in [(0, 0), (0, !0), (!0, 0), (!0, !0), (1 << 63, 1)] {
            for high in [0, 1, !0 >> 1, 1 << 63, !0] {
                values.push([low, second, third, high]);
            }
        }
    }
    for (a, b) in values
        .iter()
        .flat_map(|a| values.iter().map(move |b| (*a, *b)))
    {
        let mut ours = [[0; 4]; 5];
        field(&mut ours, &[a, b]);
        let [product, square, sum, difference, quotient] = ours.map(number);
        let (a, b) = (number(a) % &p, number(b) % &p);
        assert_eq!(product, &a * &b % &p);
        assert_eq!(square, &a * &a % &p);
        assert_eq!(sum, (&a + &b) % &p);
        assert_eq!(difference, (&a + &p - &b) % &p);
        assert!(quotient < p);
        if b == BigUint::ZERO {
            assert_eq!(quotient, BigUint::ZERO);
        } else {
            assert_eq!(quotient * b % &p, a);
        }
    }
}
