//! `tlsproof._native.spec`. Its stub, `spec.pyi`, documents every function.

use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tlsproof_spec::primitives;

macro_rules! add_functions {
    ($module:ident, $($function:ident),+) => {
        $($module.add_function(wrap_pyfunction!($function, $module)?)?;)+
    };
}

mod crypto;

create_exception!(
    tlsproof._native.spec,
    Rejected,
    PyValueError,
    "The specification refuses this input."
);

fn rejected(why: primitives::Rejected) -> PyErr {
    Rejected::new_err(why.reason())
}

/// The member of a closed set that has this name.
fn named<T: Copy>(
    what: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
    name: &str,
) -> PyResult<T> {
    all.iter()
        .copied()
        .find(|item| name_of(*item) == name)
        .ok_or_else(|| {
            let known: Vec<_> = all.iter().copied().map(name_of).collect();
            PyValueError::new_err(format!(
                "unknown {what} {name:?}: one of {}",
                known.join(", ")
            ))
        })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("Rejected", module.py().get_type::<Rejected>())?;
    crypto::register(module)
}
