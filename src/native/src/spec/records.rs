//! Record protection, and reading one direction of a recorded connection.

use pyo3::prelude::*;
use tlsproof_spec::alert::Alert;
use tlsproof_spec::bytes::Bytes;
use tlsproof_spec::log::{Log, Script};
use tlsproof_spec::profile::{Dialect, Profile};
use tlsproof_spec::protocol::{Protocol, Role};
use tlsproof_spec::record::inbound::{Inbound, record_length};
use tlsproof_spec::record::{ContentType, Protection};
use tlsproof_spec::suite::Suite;
use tlsproof_spec::wire::encode;

use super::convert::Plain;
use super::rejected;

pub(super) fn unkept_log() -> Log {
    Log::new(&[], Script::default())
}

fn profile(protocol: Plain<Protocol>, dialect: Option<Plain<Dialect>>) -> Profile {
    Profile {
        protocol: protocol.0,
        dialect: dialect.map(|own| own.0).unwrap_or_default(),
    }
}

fn protection(
    suite: Suite,
    secret: &[u8],
    sequence: u64,
    profile: &Profile,
) -> PyResult<Protection> {
    let keys =
        Protection::under(&mut unkept_log(), profile, suite, "", secret).map_err(rejected)?;
    Ok(Protection { sequence, ..keys })
}

#[pyfunction]
#[pyo3(signature = (suite, secret, sequence, inner, protocol = Plain(Protocol::Tls13), dialect = None))]
fn seal_record(
    suite: Plain<Suite>,
    secret: &[u8],
    sequence: u64,
    inner: &[u8],
    protocol: Plain<Protocol>,
    dialect: Option<Plain<Dialect>>,
) -> PyResult<Bytes> {
    protection(suite.0, secret, sequence, &profile(protocol, dialect))?
        .seal(inner)
        .map_err(rejected)
}

#[pyfunction]
#[pyo3(signature = (suite, secret, sequence, record, protocol = Plain(Protocol::Tls13)))]
fn open_record(
    suite: Plain<Suite>,
    secret: &[u8],
    sequence: u64,
    record: &[u8],
    protocol: Plain<Protocol>,
) -> PyResult<(u8, Bytes)> {
    let plaintext = protection(suite.0, secret, sequence, &Profile::of(protocol.0))?
        .open(record)
        .map_err(rejected)?;
    Ok((plaintext.content_type.code(), plaintext.content))
}

#[pyclass(module = "tlsproof._native.spec")]
struct RecordReader {
    inbound: Inbound,
    profile: Profile,
}

#[pymethods]
impl RecordReader {
    #[new]
    #[pyo3(signature = (protocol, dialect = None))]
    fn new(protocol: Plain<Protocol>, dialect: Option<Plain<Dialect>>) -> Self {
        Self {
            inbound: Inbound::default(),
            profile: profile(protocol, dialect),
        }
    }

    fn with_keys(&self, suite: Plain<Suite>, secret: &[u8]) -> PyResult<Self> {
        let keys = Some(protection(suite.0, secret, 0, &self.profile)?);
        Ok(Self {
            inbound: Inbound {
                keys,
                ..self.inbound.clone()
            },
            profile: self.profile.clone(),
        })
    }

    fn read(&mut self, record: &[u8]) -> PyResult<(u8, Vec<Bytes>)> {
        let is_whole =
            !record.is_empty() && record_length(record).map_err(rejected)? == record.len();
        Alert::DecodeError
            .unless(is_whole, "this is not one whole record")
            .map_err(rejected)?;
        let Some(plaintext) = self
            .inbound
            .open(&mut unkept_log(), Role::Client, record)
            .map_err(rejected)?
        else {
            return Ok((ContentType::ApplicationData.code(), Vec::new()));
        };
        if plaintext.content_type != ContentType::Handshake {
            return Ok((plaintext.content_type.code(), vec![plaintext.content]));
        }
        self.inbound.fragment.extend(plaintext.content);
        let mut messages = Vec::new();
        while let Some(message) = self.inbound.next_message().map_err(rejected)? {
            messages.push(encode(&message).map_err(rejected)?);
        }
        Ok((ContentType::Handshake.code(), messages))
    }

    #[getter]
    fn is_within_message(&self) -> bool {
        self.inbound.check_boundary().is_err()
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_functions!(module, seal_record, open_record);
    module.add_class::<RecordReader>()
}
