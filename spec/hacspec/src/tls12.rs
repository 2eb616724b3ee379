//! The master secret of hybrid TLS 1.2, as s2n-tls 1.3.0 derives it. There is no state machine.

use alloc::vec::Vec;

use crate::bytes::Bytes;
use crate::log::{Entry, Kind, Log, Script};
use crate::primitives::hash::{Hash, hmac};

const LABEL: &[u8] = b"hybrid master secret";
const MASTER_SECRET_LENGTH: usize = 48;

/// RFC 5246 §5.
pub fn prf(hash: Hash, secret: &[u8], label: &[u8], seed: &[u8], length: usize) -> Bytes {
    let seed = [label, seed].concat();
    let (mut output, mut a) = (Bytes::new(), seed.clone());
    while output.len() < length {
        a = hmac(hash, secret, &a);
        output.extend(hmac(hash, secret, &[&a[..], &seed].concat()));
    }
    output[..length].to_vec()
}

/// Logs `premaster_secret` and then `master_secret`. Every hybrid suite uses SHA-384.
pub fn hybrid_schedule(
    ecdh_secret: &[u8],
    kem_secret: &[u8],
    client_random: &[u8; 32],
    server_random: &[u8; 32],
    client_key_exchange: &[u8],
) -> Vec<Entry> {
    let mut log = Log::new(&[], Script::default());
    let premaster = log.compute(
        Kind::Secret,
        "premaster_secret",
        "concatenate",
        &[("ecdh_secret", ecdh_secret), ("kem_secret", kem_secret)],
        [ecdh_secret, kem_secret].concat(),
    );
    let seed = [client_random, server_random, client_key_exchange].concat();
    log.compute(
        Kind::Secret,
        "master_secret",
        "PRF",
        &[("secret", &premaster), ("label", LABEL), ("seed", &seed)],
        prf(Hash::Sha384, &premaster, LABEL, &seed, MASTER_SECRET_LENGTH),
    );
    log.entries
}
