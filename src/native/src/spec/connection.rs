//! Endpoints, whole runs, and following a recording.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use tlsproof_spec::bytes::{Bytes, exactly};
use tlsproof_spec::follow::{self as following, Followed, Known};
use tlsproof_spec::log::{Entry, Script};
use tlsproof_spec::modes::{self as named_modes, MODES, Mode};
use tlsproof_spec::primitives::hash::Hash;
use tlsproof_spec::protocol::Role;
use tlsproof_spec::run::Scenario;
use tlsproof_spec::{Config, Negotiated, tls12, wire};

use super::convert::{FromPython, Object, Plain};
use super::types::Ending;
use super::{Aborted, rejected, with_alert};

#[pyclass(module = "tlsproof._native.spec")]
struct Endpoint(tlsproof_spec::Endpoint);

#[pymethods]
impl Endpoint {
    #[new]
    #[pyo3(signature = (role, config, seed, script = Vec::new()))]
    fn new(role: Plain<Role>, config: Plain<Config>, seed: &[u8], script: Known) -> PyResult<Self> {
        let script = Script {
            values: script,
            ..Script::default()
        };
        tlsproof_spec::Endpoint::new(role.0, config.0, seed, script)
            .map(Self)
            .map_err(rejected)
    }

    fn receive(&mut self, data: &[u8]) -> PyResult<()> {
        self.0.receive(data).map_err(aborted)
    }

    fn receive_message(&mut self, message: &[u8]) -> PyResult<()> {
        self.0
            .receive_message(&wire::decode(message).map_err(rejected)?)
            .map_err(aborted)
    }

    fn send(&mut self, data: &[u8]) -> PyResult<()> {
        self.0.send(data).map_err(rejected)
    }

    fn update_keys(&mut self, request_update: bool) -> PyResult<()> {
        self.0.update_keys(request_update).map_err(rejected)
    }

    fn start_extended_update(&mut self) -> PyResult<()> {
        self.0.start_extended_update().map_err(rejected)
    }

    fn issue_ticket(&mut self) -> PyResult<()> {
        self.0.issue_ticket().map_err(rejected)
    }

    fn request_certificate(&mut self) -> PyResult<()> {
        self.0.request_certificate().map_err(rejected)
    }

    fn close(&mut self) -> PyResult<()> {
        self.0.close().map_err(rejected)
    }

    fn export(&self, label: &str, context: &[u8], length: usize) -> PyResult<Bytes> {
        self.0
            .export(label.as_bytes(), context, length)
            .map_err(rejected)
    }

    fn export_early(&self, label: &str, context: &[u8], length: usize) -> PyResult<Bytes> {
        self.0
            .export_early(label.as_bytes(), context, length)
            .map_err(rejected)
    }

    fn export_generation(
        &self,
        generation: usize,
        label: &str,
        context: &[u8],
        length: usize,
    ) -> PyResult<Bytes> {
        self.0
            .export_generation(generation, label.as_bytes(), context, length)
            .map_err(rejected)
    }

    fn take_output(&mut self) -> Bytes {
        self.0.take_output()
    }

    fn take_data(&mut self) -> Bytes {
        self.0.take_data()
    }

    fn take_early_data(&mut self) -> Bytes {
        self.0.take_early_data()
    }

    fn next_config(&self) -> Plain<Config> {
        Plain(self.0.next_config())
    }

    #[pyo3(signature = (start = 0))]
    fn log(&self, start: usize) -> Plain<Vec<Entry>> {
        Plain(self.0.log().get(start..).unwrap_or_default().to_vec())
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[getter]
    fn config(&self) -> Plain<Config> {
        Plain(self.0.config().clone())
    }

    #[getter]
    fn generation(&self) -> Option<usize> {
        self.0.generation()
    }

    #[getter]
    fn can_send(&self) -> bool {
        self.0.can_send()
    }

    #[getter]
    fn connected(&self) -> bool {
        self.0.is_connected()
    }

    #[getter]
    fn peer_has_closed(&self) -> bool {
        self.0.peer_has_closed()
    }

    #[getter]
    fn failure(&self) -> Plain<Option<Ending>> {
        let is_quic = self.0.config().quic;
        Plain(self.0.failure().map(|own| Ending::of(own, is_quic)))
    }

    #[getter]
    fn negotiated(&self) -> Plain<Negotiated> {
        Plain(self.0.negotiated())
    }

    #[getter]
    fn transcript(&self) -> Bytes {
        self.0.transcript()
    }
}

fn aborted(failure: tlsproof_spec::Failure) -> PyErr {
    let Ending {
        alert,
        name,
        reason,
        ..
    } = Ending::of(failure, false);
    with_alert(Aborted::new_err(format!("{name}: {reason}")), alert)
}

#[pyfunction]
fn modes() -> Plain<Vec<Mode>> {
    Plain(MODES.to_vec())
}

#[pyfunction]
fn scenario(mode: &str, seed: &[u8]) -> PyResult<Plain<Scenario>> {
    let found = named_modes::find(mode)
        .ok_or_else(|| PyValueError::new_err(format!("no mode is named {mode:?}")))?;
    found.scenario(seed).map(Plain).map_err(rejected)
}

#[pyfunction]
fn run<'py>(what: &Object<'py>, seed: &[u8]) -> PyResult<Bound<'py, PyDict>> {
    let chosen = match what.is_instance_of::<PyString>() {
        true => scenario(what.extract()?, seed)?.0,
        false => Scenario::from_python(what)?,
    };
    let run = chosen.run(seed).map_err(rejected)?;
    let dict = PyDict::new(what.py());
    dict.set_item("client", Endpoint(run.client))?;
    dict.set_item("server", Endpoint(run.server))?;
    dict.set_item("flights", Plain(run.flights))?;
    Ok(dict)
}

#[pyfunction]
#[pyo3(signature = (messages, known, config = None))]
fn follow(
    messages: Vec<(Plain<Role>, Bytes)>,
    known: Known,
    config: Option<Plain<Config>>,
) -> PyResult<Plain<Followed>> {
    let decoded = messages
        .into_iter()
        .map(|(sender, message)| Ok((sender.0, wire::decode(&message).map_err(rejected)?)));
    let config = config.map_or_else(Config::default, |config| config.0);
    Ok(Plain(following::follow(
        &config,
        &decoded.collect::<PyResult<Vec<_>>>()?,
        &known,
    )))
}

#[pyfunction]
fn tls12_prf(hash: Plain<Hash>, secret: &[u8], label: &str, seed: &[u8], length: u16) -> Bytes {
    tls12::prf(hash.0, secret, label.as_bytes(), seed, length.into())
}

#[pyfunction]
fn tls12_hybrid_schedule(
    ecdh_secret: &[u8],
    kem_secret: &[u8],
    client_random: &[u8],
    server_random: &[u8],
    client_key_exchange: &[u8],
) -> PyResult<Plain<Vec<Entry>>> {
    Ok(Plain(tls12::hybrid_schedule(
        ecdh_secret,
        kem_secret,
        &exactly(client_random).map_err(rejected)?,
        &exactly(server_random).map_err(rejected)?,
        client_key_exchange,
    )))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_functions!(
        module,
        modes,
        scenario,
        run,
        follow,
        tls12_prf,
        tls12_hybrid_schedule
    );
    module.add("DEFAULT_NOW_MS", tlsproof_spec::config::DEFAULT_NOW_MS)?;
    module.add_class::<Endpoint>()
}
