//! HKDF (RFC 5869).

use super::Rejected;
use super::hash::{Hash, hmac};
use crate::bytes::Bytes;

/// §2.2. HMAC pads its key with zeros, so an empty salt is the same as an absent one.
#[hax_lib::ensures(|prk| prk.len() == hash.length())]
pub fn extract(hash: Hash, salt: &[u8], ikm: &[u8]) -> Bytes {
    hmac(hash, salt, ikm)
}

/// §2.3.
#[hax_lib::ensures(|okm| okm.is_ok() == (length <= 255 * hash.length()))]
pub fn expand(hash: Hash, prk: &[u8], info: &[u8], length: usize) -> Result<Bytes, Rejected> {
    if length > 255 * hash.length() {
        return Err(Rejected::OutputLength);
    }
    let (mut okm, mut t) = (Bytes::new(), Bytes::new());
    for i in 0..length.div_ceil(hash.length()) {
        t = hmac(hash, prk, &[&t, info, &[i as u8 + 1]].concat());
        okm.extend_from_slice(&t);
    }
    Ok(okm[..length].to_vec())
}
