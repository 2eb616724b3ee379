//! Which of the specification's types cross into Python, and with which fields.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use tlsproof_spec::alert::{FIRST_QUIC_ALERT, Fault, TransportError};
use tlsproof_spec::compression::Compression;
use tlsproof_spec::config::{CertWithPsk, ClientAuth, Identity};
use tlsproof_spec::ech::Acceptance;
use tlsproof_spec::ech::config::EchKey;
use tlsproof_spec::follow::Followed;
use tlsproof_spec::group::Group;
use tlsproof_spec::log::{Entry, Kind, Standing};
use tlsproof_spec::modes::Mode;
use tlsproof_spec::named::Named;
use tlsproof_spec::primitives::hash::Hash;
use tlsproof_spec::primitives::hpke::{HpkeAead, HpkeKdf};
use tlsproof_spec::primitives::kem::Kem;
use tlsproof_spec::primitives::mlkem::Parameters;
use tlsproof_spec::profile::{Dialect, Label, Recode, Registry, Relabel};
use tlsproof_spec::protocol::{Protocol, Role};
use tlsproof_spec::psk::{Psk, PskKind, PskMode};
use tlsproof_spec::quic::packet::{Level, Packet};
use tlsproof_spec::quic::parameters::Parameter;
use tlsproof_spec::run::{Action, Flight, Scenario};
use tlsproof_spec::scheme::Scheme;
use tlsproof_spec::suite::Suite;
use tlsproof_spec::{Config, Failure, Negotiated, alert};

use super::convert::{FromPython, Object, ToPython, field, member_named, with_keys};

by_name!(
    Acceptance,
    Action,
    CertWithPsk,
    Level,
    ClientAuth,
    Group,
    Hash,
    HpkeAead,
    HpkeKdf,
    Kem,
    Kind,
    Parameters,
    Protocol,
    PskKind,
    PskMode,
    Role,
    Scheme,
    Standing,
    Suite,
    Compression,
    Label,
    Registry
);

as_dict! {
    Identity { chain, scheme, private_key, credential, signed_share }
    EchKey { config, private_key }
    Parameter { id, value }
    Relabel { label, text }
    Recode { registry, ours, theirs }
    Dialect { prefix, labels, codes } = Dialect::default();
    Scenario { client, server, actions }
    Psk {
        kind, identity, secret, suite, max_early_data, alpn, server_name, peer_chain, issued_ms,
        lifetime, age_add; transport_parameters
    } = Psk::default();
    Config {
        protocol, suites, groups, schemes, identities, anchors, trust_any_certificate,
        accept_delegated_credentials, psks, psk_modes, early_data, alpn, now_ms, record_size,
        record_padding, join_messages, server_name, key_shares, compatibility_mode,
        post_handshake_auth, stored_server_chain, wait_for_server_finished, client_auth,
        prefer_best_group, cookie, max_early_data, ticket_lifetime, single_use_tickets;
        dialect, offer_pkcs1_for_certificates, certificate_compression, cert_with_psk,
        extended_key_update, quic, transport_parameters, quic_retry, ech_configs, ech_is_retry,
        ech_grease, ech_keys, hide_stored_key
    } = Config::default();
}

to_dict! {
    Entry { kind, name, value, operation, inputs, standing, recorded }
    Flight { sender, bytes }
    Followed { log, fault, complete, negotiated, unused }
    Mode { name, summary, protocol, group, scheme }
    Negotiated {
        suite, group, retried, psk, stored_key, early_data, alpn, server_name, peer_chain,
        peer_scheme, post_handshake_auth, cert_with_psk, extended_key_update, ech, ech_retry_configs,
        peer_transport_parameters
    }
    Ending { alert, name, reason, by_peer; quic_error }
    Packet { level, destination, source, token, bytes }
}

/// An entry's inputs become one dict.
impl ToPython for (&str, Vec<u8>) {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Self::list_to_python(std::slice::from_ref(self), py)
    }

    fn list_to_python<'py>(items: &[Self], py: Python<'py>) -> PyResult<Object<'py>> {
        let dict = PyDict::new(py);
        for (name, value) in items {
            dict.set_item(name, value)?;
        }
        Ok(dict.into_any())
    }
}

/// A failure, whichever end found it.
#[derive(Default)]
pub struct Ending {
    pub alert: u8,
    pub name: &'static str,
    pub reason: &'static str,
    by_peer: bool,
    quic_error: Option<u64>,
}

impl Ending {
    pub fn of(failure: Failure, is_quic: bool) -> Self {
        let (alert, reason, code) = match failure {
            Failure::Sent(fault) => (fault.alert.code(), fault.reason, fault.quic_error()),
            Failure::Received(alert) => (
                alert,
                "the peer sent this alert",
                FIRST_QUIC_ALERT + alert as u64,
            ),
            Failure::Closed(code) => (0, "the peer closed the connection with this error", code),
        };
        let name = if code == FIRST_QUIC_ALERT + alert as u64 {
            alert::Alert::from_code(alert).map(Named::name)
        } else {
            let own = u8::try_from(code).ok().and_then(TransportError::from_code);
            own.map(Named::name)
        };
        Self {
            alert,
            name: name.unwrap_or("unknown"),
            reason,
            by_peer: !matches!(failure, Failure::Sent(_)),
            quic_error: is_quic.then_some(code),
        }
    }
}

impl ToPython for Fault {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ending::of(Failure::Sent(*self), self.transport.is_some()).to_python(py)
    }
}
