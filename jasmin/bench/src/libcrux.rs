//! libcrux, whose key checks are separate calls.

use libcrux_ml_kem::{mlkem512, mlkem768, mlkem1024};

use crate::{Contender, Operation, Step};

macro_rules! mlkem {
    ($set:ident, $step:ident) => {
        Contender::new("libcrux-ml-kem", move |case, out| match $step {
            Step::Keygen => {
                let keys = $set::generate_key_pair(case.seed);
                out.public.copy_from_slice(keys.pk());
                out.private.copy_from_slice(keys.sk());
            }
            Step::Encaps => {
                let ek = case.ek.as_slice().try_into().unwrap();
                assert!($set::validate_public_key(&ek));
                let (ct, shared) = $set::encapsulate(&ek, case.secret);
                out.public.copy_from_slice(ct.as_ref());
                out.private.copy_from_slice(&shared);
            }
            Step::Decaps => {
                let dk = case.dk.as_slice().try_into().unwrap();
                let ct = case.ct.as_slice().try_into().unwrap();
                assert!($set::validate_private_key(&dk, &ct));
                out.private.copy_from_slice(&$set::decapsulate(&dk, &ct));
            }
        })
    };
}

pub fn contender(operation: Operation) -> Contender {
    match operation {
        Operation::X25519 => Contender::new("libcrux-curve25519", |case, out| {
            let shared = out.private.as_mut_slice().try_into().unwrap();
            assert!(libcrux_curve25519::ecdh(shared, &case.u, &case.secret).is_ok());
        }),
        Operation::X25519Base => Contender::new("libcrux-curve25519", |case, out| {
            let public = out.public.as_mut_slice().try_into().unwrap();
            libcrux_curve25519::secret_to_public(public, &case.secret);
        }),
        Operation::MlKem(set, step) => match set.name() {
            "ML-KEM-512" => mlkem!(mlkem512, step),
            "ML-KEM-768" => mlkem!(mlkem768, step),
            _ => mlkem!(mlkem1024, step),
        },
    }
}
