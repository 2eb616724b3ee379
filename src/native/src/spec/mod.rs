//! `tlsproof._native.spec`. Its stub, `spec.pyi`, documents every function.

use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tlsproof_spec::alert::Fault;

macro_rules! add_functions {
    ($module:ident, $($function:ident),+) => {
        $($module.add_function(wrap_pyfunction!($function, $module)?)?;)+
    };
}

#[macro_use]
mod convert;
mod connection;
mod crypto;
mod hpke;
mod identities;
mod lattice;
mod quic;
mod records;
mod types;
mod wire;

create_exception!(
    tlsproof._native.spec,
    Rejected,
    PyValueError,
    "The specification refuses this input."
);
create_exception!(
    tlsproof._native.spec,
    Aborted,
    Rejected,
    "The connection has ended with an alert."
);

fn with_alert(error: PyErr, alert: u8) -> PyErr {
    Python::attach(|py| error.value(py).setattr("alert", alert))
        .err()
        .unwrap_or(error)
}

fn rejected(fault: impl Into<Fault>) -> PyErr {
    let fault = fault.into();
    with_alert(Rejected::new_err(fault.reason), fault.alert.code())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("Rejected", module.py().get_type::<Rejected>())?;
    module.add("Aborted", module.py().get_type::<Aborted>())?;
    connection::register(module)?;
    crypto::register(module)?;
    hpke::register(module)?;
    identities::register(module)?;
    lattice::register(module)?;
    quic::register(module)?;
    records::register(module)?;
    wire::register(module)
}
