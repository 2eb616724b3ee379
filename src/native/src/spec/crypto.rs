//! Primitives and key-schedule steps.

use pyo3::prelude::*;
use tlsproof_spec::alert::Alert;
use tlsproof_spec::bytes::{Bytes, exactly};
use tlsproof_spec::group::Group;
use tlsproof_spec::keys::{self, kdf::Kdf};
use tlsproof_spec::log::Entry;
use tlsproof_spec::primitives::hash::{self as hashes, Hash};
use tlsproof_spec::primitives::mlkem::{self, Parameters};
use tlsproof_spec::primitives::{hkdf, sha3, x25519 as curve};
use tlsproof_spec::protocol::Protocol;
use tlsproof_spec::suite::Suite;

use super::convert::Plain;
use super::rejected;

/// Keeps a mistyped length from exhausting memory.
const XOF_LIMIT: usize = 1 << 24;

fn sized<const N: usize>(bytes: &[u8]) -> PyResult<[u8; N]> {
    exactly(bytes).map_err(rejected)
}

fn xof_length(length: usize) -> PyResult<usize> {
    let within =
        Alert::InternalError.unless(length <= XOF_LIMIT, "more output than the limit of 16 MiB");
    within.map(|()| length).map_err(rejected)
}

#[pyfunction]
fn hash(hash: Plain<Hash>, message: &[u8]) -> Bytes {
    hash.0.digest(message)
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
fn hmac(hash: Plain<Hash>, key: &[u8], message: &[u8]) -> Bytes {
    hashes::hmac(hash.0, key, message)
}

#[pyfunction]
fn hkdf_extract(hash: Plain<Hash>, salt: &[u8], ikm: &[u8]) -> Bytes {
    hkdf::extract(hash.0, salt, ikm)
}

#[pyfunction]
fn hkdf_expand(hash: Plain<Hash>, prk: &[u8], info: &[u8], length: usize) -> PyResult<Bytes> {
    hkdf::expand(hash.0, prk, info, length).map_err(rejected)
}

fn kdf(hash: Hash, protocol: Protocol) -> Kdf {
    Kdf {
        hash,
        ..protocol.kdf(Suite::Aes128Gcm)
    }
}

#[pyfunction]
#[pyo3(signature = (hash, secret, label, context, length, protocol = Plain(Protocol::Tls13)))]
fn hkdf_expand_label(
    hash: Plain<Hash>,
    secret: &[u8],
    label: &str,
    context: &[u8],
    length: usize,
    protocol: Plain<Protocol>,
) -> PyResult<Bytes> {
    kdf(hash.0, protocol.0)
        .expand_label(secret, label.as_bytes(), context, length)
        .map_err(rejected)
}

#[pyfunction]
fn hkdf_expand_label_09(
    hash: Plain<Hash>,
    secret: &[u8],
    label: &str,
    context: &[u8],
    length: usize,
) -> PyResult<Bytes> {
    let info = keys::draft09::hkdf_label(label.as_bytes(), context, length).map_err(rejected)?;
    hkdf::expand(hash.0, secret, &info, length).map_err(rejected)
}

#[pyfunction]
#[pyo3(signature = (hash, secret, label, messages, protocol = Plain(Protocol::Tls13)))]
fn derive_secret(
    hash: Plain<Hash>,
    secret: &[u8],
    label: &str,
    messages: &[u8],
    protocol: Plain<Protocol>,
) -> PyResult<Bytes> {
    kdf(hash.0, protocol.0)
        .derive_secret(secret, label.as_bytes(), messages)
        .map_err(rejected)
}

#[pyfunction]
fn export(
    hash: Plain<Hash>,
    secret: &[u8],
    label: &str,
    context: &[u8],
    length: usize,
) -> PyResult<Bytes> {
    Kdf::tls13(hash.0)
        .export(secret, label.as_bytes(), context, length)
        .map_err(rejected)
}

#[pyfunction]
fn tls13_schedule(
    hash: Plain<Hash>,
    psk: Option<&[u8]>,
    shared: Option<&[u8]>,
    parts: [Bytes; 4],
) -> PyResult<Plain<Vec<Entry>>> {
    keys::tls13_schedule(hash.0, psk, shared, parts.each_ref().map(Vec::as_slice))
        .map(Plain)
        .map_err(rejected)
}

#[pyfunction]
fn client_share(group: Plain<Group>, private: &[u8]) -> PyResult<Bytes> {
    group.0.client_share(private).map_err(rejected)
}

#[pyfunction]
fn server_share(
    group: Plain<Group>,
    client_share: &[u8],
    private: &[u8],
) -> PyResult<(Bytes, Bytes)> {
    let sent = group
        .0
        .server_share(client_share, private)
        .map_err(rejected)?;
    Ok((sent.ciphertext, sent.secret))
}

#[pyfunction]
fn client_secret(group: Plain<Group>, private: &[u8], server_share: &[u8]) -> PyResult<Bytes> {
    group
        .0
        .client_secret(private, server_share)
        .map_err(rejected)
}

#[pyfunction]
fn x25519(scalar: &[u8], u: &[u8]) -> PyResult<Bytes> {
    Ok(curve::x25519(&sized(scalar)?, &sized(u)?).to_vec())
}

#[pyfunction]
fn mlkem_keygen(params: Plain<Parameters>, seed: &[u8]) -> PyResult<(Bytes, Bytes)> {
    let keys = mlkem::key_gen(params.0, &sized(seed)?);
    Ok((keys.ek, keys.dk))
}

#[pyfunction]
fn mlkem_check_ek(params: Plain<Parameters>, ek: &[u8]) -> PyResult<()> {
    mlkem::check_ek(params.0, ek).map_err(rejected)
}

#[pyfunction]
fn mlkem_check_dk(params: Plain<Parameters>, dk: &[u8]) -> PyResult<()> {
    mlkem::check_dk(params.0, dk).map_err(rejected)
}

#[pyfunction]
fn mlkem_encaps(params: Plain<Parameters>, ek: &[u8], m: &[u8]) -> PyResult<(Bytes, Bytes)> {
    let sent = mlkem::encaps(params.0, ek, &sized(m)?).map_err(rejected)?;
    Ok((sent.ciphertext, sent.secret))
}

#[pyfunction]
fn mlkem_decaps(params: Plain<Parameters>, dk: &[u8], ct: &[u8]) -> PyResult<Bytes> {
    mlkem::decaps(params.0, dk, ct).map_err(rejected)
}

const HYBRID: Plain<Group> = Plain(Group::X25519MlKem768);

/// Each half is checked before they are joined, so that two wrong lengths cannot cancel out.
fn hybrid_private(kem: &[u8], scalar: &[u8]) -> PyResult<Bytes> {
    Ok([kem, &sized::<32>(scalar)?].concat())
}

#[pyfunction]
fn x25519mlkem768_client_share(seed: &[u8], scalar: &[u8]) -> PyResult<Bytes> {
    client_share(HYBRID, &hybrid_private(seed, scalar)?)
}

#[pyfunction]
fn x25519mlkem768_server_share(
    client_share: &[u8],
    m: &[u8],
    scalar: &[u8],
) -> PyResult<(Bytes, Bytes)> {
    server_share(HYBRID, client_share, &hybrid_private(m, scalar)?)
}

#[pyfunction]
fn x25519mlkem768_client_secret(
    seed: &[u8],
    scalar: &[u8],
    server_share: &[u8],
) -> PyResult<Bytes> {
    client_secret(HYBRID, &hybrid_private(seed, scalar)?, server_share)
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
        hkdf_expand_label_09,
        export,
        tls13_schedule,
        client_share,
        server_share,
        client_secret,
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
