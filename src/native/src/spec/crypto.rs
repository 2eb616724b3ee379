//! Primitives and key-schedule steps.

use pyo3::prelude::*;
use tlsproof_spec::bytes::{Bytes, exactly};
use tlsproof_spec::group::Group;
use tlsproof_spec::primitives::hash::{self as hashes, Hash};
use tlsproof_spec::primitives::mlkem::{self, Parameters};
use tlsproof_spec::primitives::{hkdf, sha3, x25519 as curve};
use tlsproof_spec::schedule::Kdf;

use super::{Rejected, named, rejected};

/// Keeps a mistyped length from exhausting memory.
const XOF_LIMIT: usize = 1 << 24;

fn hash_named(name: &str) -> PyResult<Hash> {
    named("hash", &Hash::ALL, Hash::name, name)
}

fn parameters_named(name: &str) -> PyResult<Parameters> {
    named("parameter set", &Parameters::ALL, Parameters::name, name)
}

fn sized<const N: usize>(bytes: &[u8]) -> PyResult<[u8; N]> {
    exactly(bytes).map_err(rejected)
}

fn xof_length(length: usize) -> PyResult<usize> {
    if length > XOF_LIMIT {
        return Err(Rejected::new_err(format!(
            "more output than the limit of {XOF_LIMIT} bytes"
        )));
    }
    Ok(length)
}

#[pyfunction]
fn hash(hash: &str, message: &[u8]) -> PyResult<Bytes> {
    Ok(hash_named(hash)?.digest(message))
}

#[pyfunction]
fn sha3_256(message: &[u8]) -> Bytes {
    sha3::sha3_256(message).to_vec()
}

#[pyfunction]
fn sha3_512(message: &[u8]) -> Bytes {
    sha3::sha3_512(message).to_vec()
}

#[pyfunction]
fn shake128(message: &[u8], length: usize) -> PyResult<Bytes> {
    Ok(sha3::shake128(message, xof_length(length)?))
}

#[pyfunction]
fn shake256(message: &[u8], length: usize) -> PyResult<Bytes> {
    Ok(sha3::shake256(message, xof_length(length)?))
}

#[pyfunction]
fn hmac(hash: &str, key: &[u8], message: &[u8]) -> PyResult<Bytes> {
    Ok(hashes::hmac(hash_named(hash)?, key, message))
}

#[pyfunction]
fn hkdf_extract(hash: &str, salt: &[u8], ikm: &[u8]) -> PyResult<Bytes> {
    Ok(hkdf::extract(hash_named(hash)?, salt, ikm))
}

#[pyfunction]
fn hkdf_expand(hash: &str, prk: &[u8], info: &[u8], length: usize) -> PyResult<Bytes> {
    hkdf::expand(hash_named(hash)?, prk, info, length).map_err(rejected)
}

#[pyfunction]
fn hkdf_expand_label(
    hash: &str,
    secret: &[u8],
    label: &str,
    context: &[u8],
    length: usize,
) -> PyResult<Bytes> {
    Kdf::tls13(hash_named(hash)?)
        .expand_label(secret, label.as_bytes(), context, length)
        .map_err(rejected)
}

#[pyfunction]
fn derive_secret(hash: &str, secret: &[u8], label: &str, messages: &[u8]) -> PyResult<Bytes> {
    Kdf::tls13(hash_named(hash)?)
        .derive_secret(secret, label.as_bytes(), messages)
        .map_err(rejected)
}

#[pyfunction]
fn x25519(scalar: &[u8], u: &[u8]) -> PyResult<Bytes> {
    Ok(curve::x25519(&sized(scalar)?, &sized(u)?).to_vec())
}

#[pyfunction]
fn mlkem_keygen(params: &str, seed: &[u8]) -> PyResult<(Bytes, Bytes)> {
    let keys = mlkem::key_gen(parameters_named(params)?, &sized(seed)?);
    Ok((keys.ek, keys.dk))
}

#[pyfunction]
fn mlkem_check_ek(params: &str, ek: &[u8]) -> PyResult<()> {
    mlkem::check_ek(parameters_named(params)?, ek).map_err(rejected)
}

#[pyfunction]
fn mlkem_check_dk(params: &str, dk: &[u8]) -> PyResult<()> {
    mlkem::check_dk(parameters_named(params)?, dk).map_err(rejected)
}

#[pyfunction]
fn mlkem_encaps(params: &str, ek: &[u8], m: &[u8]) -> PyResult<(Bytes, Bytes)> {
    let sent = mlkem::encaps(parameters_named(params)?, ek, &sized(m)?).map_err(rejected)?;
    Ok((sent.ciphertext, sent.secret))
}

#[pyfunction]
fn mlkem_decaps(params: &str, dk: &[u8], ct: &[u8]) -> PyResult<Bytes> {
    mlkem::decaps(parameters_named(params)?, dk, ct).map_err(rejected)
}

/// Each half is checked before they are joined, so that two wrong lengths cannot cancel out.
fn hybrid_private(kem: &[u8], scalar: &[u8]) -> PyResult<Bytes> {
    Ok([kem, &sized::<32>(scalar)?].concat())
}

#[pyfunction]
fn x25519mlkem768_client_share(seed: &[u8], scalar: &[u8]) -> PyResult<Bytes> {
    Group::X25519MlKem768
        .client_share(&hybrid_private(seed, scalar)?)
        .map_err(rejected)
}

#[pyfunction]
fn x25519mlkem768_server_share(
    client_share: &[u8],
    m: &[u8],
    scalar: &[u8],
) -> PyResult<(Bytes, Bytes)> {
    let private = hybrid_private(m, scalar)?;
    let sent = Group::X25519MlKem768
        .server_share(client_share, &private)
        .map_err(rejected)?;
    Ok((sent.ciphertext, sent.secret))
}

#[pyfunction]
fn x25519mlkem768_client_secret(
    seed: &[u8],
    scalar: &[u8],
    server_share: &[u8],
) -> PyResult<Bytes> {
    let private = hybrid_private(seed, scalar)?;
    Group::X25519MlKem768
        .client_secret(&private, server_share)
        .map_err(rejected)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_functions!(
        module,
        hash,
        sha3_256,
        sha3_512,
        shake128,
        shake256,
        hmac,
        hkdf_extract,
        hkdf_expand,
        hkdf_expand_label,
        derive_secret,
        x25519,
        mlkem_keygen,
        mlkem_check_ek,
        mlkem_check_dk,
        mlkem_encaps,
        mlkem_decaps,
        x25519mlkem768_client_share,
        x25519mlkem768_server_share,
        x25519mlkem768_client_secret
    );
    Ok(())
}
