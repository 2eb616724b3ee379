//! Graviola, which has ML-KEM-768 only, and uses AVX-512 for it where it can.

use graviola::key_agreement::mlkem768::{DecapKey, EncapKey, Message};
use graviola::key_agreement::x25519::{PublicKey, StaticPrivateKey};

use crate::{Case, Contender, Operation, Step};

const NAME: &str = "graviola";

pub fn contender(operation: Operation, cases: &[Case]) -> Option<Contender> {
    Some(match operation {
        Operation::X25519 => Contender::new(NAME, |case, out| {
            let peer = PublicKey::from_array(&case.u);
            let shared = StaticPrivateKey::from_array(&case.secret).diffie_hellman(&peer);
            out.private.copy_from_slice(&shared.unwrap().0);
        }),
        Operation::X25519Base => Contender::new(NAME, |case, out| {
            let public = StaticPrivateKey::from_array(&case.secret).public_key();
            out.public.copy_from_slice(&public.as_bytes());
        }),
        Operation::MlKem(set, _) if set.name() != "ML-KEM-768" => return None,
        Operation::MlKem(_, Step::Keygen) => Contender::new(NAME, |case, out| {
            let key = DecapKey::keygen_internal(&case.seed);
            out.public
                .copy_from_slice(&key.encapsulation_key().as_bytes());
            out.private.copy_from_slice(&key.as_bytes());
        }),
        Operation::MlKem(_, Step::Encaps) => Contender::new(NAME, |case, out| {
            let key = EncapKey::from_bytes(case.ek.as_slice().try_into().unwrap()).unwrap();
            let (shared, ct) = key.encaps_internal(Message(case.secret));
            out.public.copy_from_slice(ct.as_ref());
            out.private.copy_from_slice(shared.as_ref());
        }),
        Operation::MlKem(_, Step::Decaps) => {
            let expand = |case: &Case| DecapKey::keygen_internal(&case.seed);
            let keys: Vec<_> = cases.iter().map(expand).collect();
            Contender {
                name: NAME,
                unlike: Some("it keeps the matrix from key generation and does not check the key"),
                run: Box::new(move |number, case, out| {
                    let ct: [u8; 1088] = case.ct.as_slice().try_into().unwrap();
                    let shared = keys[number].decaps_internal(&ct.into());
                    out.private.copy_from_slice(shared.as_ref());
                }),
            }
        }
    })
}
