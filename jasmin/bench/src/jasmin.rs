//! Our kernels, which also make everyone's inputs.

use std::array;

use tlsproof_kernels::Kernels;

use crate::{Case, Contender, Operation, Step};

pub fn cases(kernels: Kernels, operation: Operation, count: usize) -> Vec<Case> {
    let mut state = [0; 25];
    let next = |_| {
        kernels.keccak(&mut state);
        let bytes = state.map(u64::to_le_bytes).concat();
        let mut case = Case {
            seed: array::from_fn(|i| bytes[i]),
            secret: array::from_fn(|i| bytes[64 + i]),
            u: kernels.x25519_base(&array::from_fn(|i| bytes[96 + i])),
            ek: Vec::new(),
            dk: Vec::new(),
            ct: Vec::new(),
        };
        if let Operation::MlKem(set, _) = operation {
            case.ek.resize(set.ek_bytes(), 0);
            case.dk.resize(set.dk_bytes(), 0);
            case.ct.resize(set.ct_bytes(), 0);
            kernels
                .mlkem_keygen(set, &mut case.ek, &mut case.dk, &case.seed)
                .unwrap();
            kernels
                .mlkem_encaps(set, &mut case.ct, &case.ek, &case.secret)
                .unwrap();
        }
        case
    };
    (0..count).map(next).collect()
}

pub fn contender(kernels: Kernels, operation: Operation) -> Contender {
    Contender::new("jasmin", move |case, out| match operation {
        Operation::X25519 => {
            let shared = kernels.x25519(&case.secret, &case.u);
            // The peers all make this check.
            assert!(shared.iter().fold(0, |any, byte| any | byte) != 0);
            out.private.copy_from_slice(&shared);
        }
        Operation::X25519Base => out
            .public
            .copy_from_slice(&kernels.x25519_base(&case.secret)),
        Operation::MlKem(set, Step::Keygen) => {
            kernels
                .mlkem_keygen(set, &mut out.public, &mut out.private, &case.seed)
                .unwrap();
        }
        Operation::MlKem(set, Step::Encaps) => {
            let shared = kernels.mlkem_encaps(set, &mut out.public, &case.ek, &case.secret);
            out.private.copy_from_slice(&shared.unwrap());
        }
        Operation::MlKem(set, Step::Decaps) => {
            let shared = kernels.mlkem_decaps(set, &case.dk, &case.ct);
            out.private.copy_from_slice(&shared.unwrap());
        }
    })
}
