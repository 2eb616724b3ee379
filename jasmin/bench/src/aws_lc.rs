//! AWS-LC: s2n-bignum and mlkem-native. ML-KEM is called below the EVP layer, which would add
//! allocations. These entry points include both key checks.

use std::ffi::c_int;

use crate::{Contender, Operation, Step};

type Out = *mut u8;
type In = *const u8;
type Length = *mut usize;

macro_rules! mlkem {
    ($bits:literal, $step:ident) => {{
        unsafe extern "C" {
            #[link_name = concat!("aws_lc_0_48_0_ml_kem_", $bits, "_keypair_deterministic")]
            fn keygen(ek: Out, ek_len: Length, dk: Out, dk_len: Length, seed: In) -> c_int;
            #[link_name = concat!("aws_lc_0_48_0_ml_kem_", $bits, "_encapsulate_deterministic")]
            fn encaps(ct: Out, ct_len: Length, ss: Out, ss_len: Length, ek: In, m: In) -> c_int;
            #[link_name = concat!("aws_lc_0_48_0_ml_kem_", $bits, "_decapsulate")]
            fn decaps(ss: Out, ss_len: Length, ct: In, dk: In) -> c_int;
        }
        Contender::new("aws-lc-sys", move |case, out| {
            let (public, private) = (out.public.as_mut_ptr(), out.private.as_mut_ptr());
            let (public_len, private_len) = (&mut out.public.len(), &mut out.private.len());
            let (ek, m) = (case.ek.as_ptr(), case.secret.as_ptr());
            // SAFETY: the case and the output were sized for this parameter set.
            let status = unsafe {
                match $step {
                    Step::Keygen => {
                        keygen(public, public_len, private, private_len, case.seed.as_ptr())
                    }
                    Step::Encaps => encaps(public, public_len, private, private_len, ek, m),
                    Step::Decaps => {
                        decaps(private, private_len, case.ct.as_ptr(), case.dk.as_ptr())
                    }
                }
            };
            assert_eq!(status, 0);
        })
    }};
}

pub fn contender(operation: Operation) -> Contender {
    aws_lc_sys::init();
    match operation {
        Operation::X25519 => Contender::new("aws-lc-sys", |case, out| {
            let (shared, scalar) = (out.private.as_mut_ptr(), case.secret.as_ptr());
            // SAFETY: all three have 32 bytes.
            assert_eq!(
                unsafe { aws_lc_sys::X25519(shared, scalar, case.u.as_ptr()) },
                1
            );
        }),
        Operation::X25519Base => Contender::new("aws-lc-sys", |case, out| {
            let (public, scalar) = (out.public.as_mut_ptr(), case.secret.as_ptr());
            // SAFETY: both have 32 bytes.
            unsafe { aws_lc_sys::X25519_public_from_private(public, scalar) }
        }),
        Operation::MlKem(set, step) => match set.name() {
            "ML-KEM-512" => mlkem!("512", step),
            "ML-KEM-768" => mlkem!("768", step),
            _ => mlkem!("1024", step),
        },
    }
}
