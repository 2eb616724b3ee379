//! `tlsproof._native.kernels`. Its stub, `kernels.pyi`, documents every function.

use std::array;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use tlsproof_kernels::{Kernels, MlKem, Rejected};

type Bytes = Vec<u8>;

fn kernels() -> PyResult<Kernels> {
    Kernels::detect().ok_or_else(|| PyRuntimeError::new_err("the kernels are not available here"))
}

fn rejected(why: Rejected) -> PyErr {
    PyValueError::new_err(why.to_string())
}

fn sized<const N: usize>(bytes: &[u8]) -> PyResult<&[u8; N]> {
    bytes.try_into().map_err(|_| rejected(Rejected::Length))
}

fn set_named(name: &str) -> PyResult<MlKem> {
    let found = MlKem::ALL.into_iter().find(|set| set.name() == name);
    found.ok_or_else(|| {
        let known = MlKem::ALL.map(MlKem::name).join(", ");
        PyValueError::new_err(format!("unknown parameter set {name:?}: one of {known}"))
    })
}

#[pyfunction]
fn available() -> bool {
    Kernels::detect().is_some()
}

#[pyfunction]
fn x25519(scalar: &[u8], u: &[u8]) -> PyResult<Bytes> {
    Ok(kernels()?.x25519(sized(scalar)?, sized(u)?).to_vec())
}

#[pyfunction]
fn x25519_base(scalar: &[u8]) -> PyResult<Bytes> {
    Ok(kernels()?.x25519_base(sized(scalar)?).to_vec())
}

fn words(state: &[u8]) -> PyResult<[u64; 25]> {
    let (words, _) = sized::<200>(state)?.as_chunks();
    Ok(array::from_fn(|i| u64::from_le_bytes(words[i])))
}

#[pyfunction]
fn keccak(state: &[u8]) -> PyResult<Bytes> {
    let mut state = words(state)?;
    kernels()?.keccak(&mut state);
    Ok(state.map(u64::to_le_bytes).concat())
}

#[pyfunction]
fn keccak_x4(states: [Bytes; 4]) -> PyResult<[Bytes; 4]> {
    let [a, b, c, d] = states.map(|state| words(&state));
    let apart = [a?, b?, c?, d?];
    let mut together = array::from_fn(|word| apart.map(|state| state[word]));
    kernels()?.keccak_x4(&mut together);
    let state = |lane: usize| together.map(|word| word[lane].to_le_bytes()).concat();
    Ok(array::from_fn(state))
}

#[pyfunction]
fn mlkem_keygen(params: &str, seed: &[u8]) -> PyResult<(Bytes, Bytes)> {
    let set = set_named(params)?;
    let (mut ek, mut dk) = (vec![0; set.ek_bytes()], vec![0; set.dk_bytes()]);
    let done = kernels()?.mlkem_keygen(set, &mut ek, &mut dk, sized(seed)?);
    done.map(|()| (ek, dk)).map_err(rejected)
}

#[pyfunction]
fn mlkem_encaps(params: &str, ek: &[u8], m: &[u8]) -> PyResult<(Bytes, Bytes)> {
    let set = set_named(params)?;
    let mut ct = vec![0; set.ct_bytes()];
    let shared = kernels()?.mlkem_encaps(set, &mut ct, ek, sized(m)?);
    Ok((ct, shared.map_err(rejected)?.to_vec()))
}

#[pyfunction]
fn mlkem_decaps(params: &str, dk: &[u8], ct: &[u8]) -> PyResult<Bytes> {
    let shared = kernels()?.mlkem_decaps(set_named(params)?, dk, ct);
    Ok(shared.map_err(rejected)?.to_vec())
}

#[pyfunction]
fn x25519mlkem768_client_share(seed: &[u8], scalar: &[u8]) -> PyResult<Bytes> {
    let (share, _) = kernels()?.hybrid_client_share(sized(seed)?, sized(scalar)?);
    Ok(share.to_vec())
}

#[pyfunction]
fn x25519mlkem768_server_share(
    client_share: &[u8],
    m: &[u8],
    scalar: &[u8],
) -> PyResult<(Bytes, Bytes)> {
    let sent = kernels()?.hybrid_server_share(sized(client_share)?, sized(m)?, sized(scalar)?);
    let (share, shared) = sent.map_err(rejected)?;
    Ok((share.to_vec(), shared.to_vec()))
}

#[pyfunction]
fn x25519mlkem768_client_secret(
    seed: &[u8],
    scalar: &[u8],
    server_share: &[u8],
) -> PyResult<Bytes> {
    let (_, dk) = kernels()?.hybrid_client_share(sized(seed)?, sized(scalar)?);
    let shared = kernels()?.hybrid_client_secret(&dk, sized(scalar)?, sized(server_share)?);
    Ok(shared.map_err(rejected)?.to_vec())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(available, module)?)?;
    module.add_function(wrap_pyfunction!(x25519, module)?)?;
    module.add_function(wrap_pyfunction!(x25519_base, module)?)?;
    module.add_function(wrap_pyfunction!(keccak, module)?)?;
    module.add_function(wrap_pyfunction!(keccak_x4, module)?)?;
    module.add_function(wrap_pyfunction!(mlkem_keygen, module)?)?;
    module.add_function(wrap_pyfunction!(mlkem_encaps, module)?)?;
    module.add_function(wrap_pyfunction!(mlkem_decaps, module)?)?;
    module.add_function(wrap_pyfunction!(x25519mlkem768_client_share, module)?)?;
    module.add_function(wrap_pyfunction!(x25519mlkem768_server_share, module)?)?;
    module.add_function(wrap_pyfunction!(x25519mlkem768_client_secret, module)?)
}
