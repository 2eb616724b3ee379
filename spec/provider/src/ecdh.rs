//! Diffie-Hellman on P-256, with uncompressed points.

use alloc::vec::Vec;
use p256::elliptic_curve::sec1::ToSec1Point;
use p256::{PublicKey, SecretKey};

const UNCOMPRESSED: u8 = 4;

fn secret_key(scalar: &[u8]) -> Option<SecretKey> {
    SecretKey::from_bytes(scalar.try_into().ok()?).ok()
}

pub fn public_key(scalar: &[u8]) -> Option<Vec<u8>> {
    Some(
        secret_key(scalar)?
            .public_key()
            .to_sec1_point(false)
            .as_bytes()
            .to_vec(),
    )
}

/// The x-coordinate of the product.
pub fn shared_secret(scalar: &[u8], point: &[u8]) -> Option<Vec<u8>> {
    let peer = PublicKey::from_sec1_bytes(point)
        .ok()
        .filter(|_| point[0] == UNCOMPRESSED)?;
    let secret =
        p256::ecdh::diffie_hellman(secret_key(scalar)?.to_nonzero_scalar(), peer.as_affine());
    Some(secret.raw_secret_bytes().to_vec())
}
