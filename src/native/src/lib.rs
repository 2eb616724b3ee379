//! Python binding to the specification and the kernels. It converts types and holds no logic.

use pyo3::prelude::*;

mod kernels;
mod spec;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_submodule(module, "spec", spec::register)?;
    add_submodule(module, "kernels", kernels::register)
}

fn add_submodule(
    parent: &Bound<'_, PyModule>,
    name: &str,
    register: fn(&Bound<'_, PyModule>) -> PyResult<()>,
) -> PyResult<()> {
    let child = PyModule::new(parent.py(), name)?;
    register(&child)?;
    parent.add_submodule(&child)?;
    // `import tlsproof._native.spec` finds a submodule of an extension only in sys.modules.
    let modules = parent.py().import("sys")?.getattr("modules")?;
    modules.set_item(format!("tlsproof._native.{name}"), child)
}
