//! HPKE, its KEMs, and the ECH keys made of them.

use pyo3::prelude::*;
use tlsproof_spec::alert::Alert;
use tlsproof_spec::bytes::Bytes;
use tlsproof_spec::ech::config::{EchKey, list_of};
use tlsproof_spec::primitives::hpke::{self, Hpke, HpkeAead, HpkeKdf};
use tlsproof_spec::primitives::kem::Kem;

use super::convert::Plain;
use super::rejected;

#[pyfunction]
fn kem_derive_private(kem: Plain<Kem>, ikm: &[u8]) -> PyResult<Bytes> {
    kem.0.derive_private(ikm).map_err(rejected)
}

#[pyfunction]
fn kem_public_key(kem: Plain<Kem>, private: &[u8]) -> PyResult<Bytes> {
    kem.0.public_key(private).map_err(rejected)
}

#[pyfunction]
fn kem_encapsulate(kem: Plain<Kem>, public: &[u8], randomness: &[u8]) -> PyResult<(Bytes, Bytes)> {
    let sent = kem.0.encapsulate(public, randomness).map_err(rejected)?;
    Ok((sent.ciphertext, sent.secret))
}

#[pyfunction]
fn kem_decapsulate(kem: Plain<Kem>, private: &[u8], ciphertext: &[u8]) -> PyResult<Bytes> {
    kem.0.decapsulate(private, ciphertext).map_err(rejected)
}

#[pyfunction]
#[pyo3(signature = (seed, public_name, kem = Plain(Kem::DhX25519), config_id = 1))]
fn ech_key(
    seed: &[u8],
    public_name: &str,
    kem: Plain<Kem>,
    config_id: u8,
) -> PyResult<Plain<EchKey>> {
    EchKey::generate(seed, public_name, kem.0, config_id)
        .map(Plain)
        .map_err(rejected)
}

#[pyfunction]
fn ech_config_list(keys: Plain<Vec<EchKey>>) -> PyResult<Bytes> {
    list_of(&keys.0).map_err(rejected)
}

#[pyclass(frozen, module = "tlsproof._native.spec")]
struct HpkeContext(hpke::HpkeContext);

#[pymethods]
impl HpkeContext {
    #[new]
    fn new(
        kem: Plain<Kem>,
        kdf: Plain<HpkeKdf>,
        aead: Plain<HpkeAead>,
        shared_secret: &[u8],
        info: &[u8],
    ) -> PyResult<Self> {
        Hpke {
            kem: kem.0,
            kdf: kdf.0,
            aead: aead.0,
        }
        .key_schedule(shared_secret, info)
        .map(Self)
        .map_err(rejected)
    }

    #[getter]
    fn key(&self) -> &[u8] {
        &self.0.key
    }

    #[getter]
    fn base_nonce(&self) -> &[u8] {
        &self.0.base_nonce
    }

    #[getter]
    fn exporter_secret(&self) -> &[u8] {
        &self.0.exporter_secret
    }

    fn seal(&self, sequence: u64, aad: &[u8], plaintext: &[u8]) -> PyResult<Bytes> {
        let sealed = self.0.seal(sequence, aad, plaintext);
        sealed.ok_or_else(|| rejected(Alert::InternalError.because("the suite is export-only")))
    }

    fn open(&self, sequence: u64, aad: &[u8], ciphertext: &[u8]) -> PyResult<Bytes> {
        let opened = self.0.open(sequence, aad, ciphertext);
        opened
            .ok_or_else(|| rejected(Alert::BadRecordMac.because("the ciphertext does not decrypt")))
    }

    fn export(&self, context: &[u8], length: usize) -> PyResult<Bytes> {
        self.0.export(context, length).map_err(rejected)
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_functions!(
        module,
        kem_derive_private,
        kem_public_key,
        kem_encapsulate,
        kem_decapsulate,
        ech_key,
        ech_config_list
    );
    module.add_class::<HpkeContext>()
}
