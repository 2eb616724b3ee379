//! A family's labels and code points, and the changes that fit them to another implementation.
//!
//! The code points themselves stand beside what they name, in [`wire`](crate::wire),
//! [`Scheme`](crate::scheme::Scheme) and [`Group`](crate::group::Group). The state machines know
//! only those: a profile translates each message as it leaves and as it arrives.

use alloc::vec::Vec;

use crate::keys::kdf::Kdf;
use crate::protocol::Protocol;
use crate::suite::Suite;

mod translation;

named! {
    /// What each label is for. Its name is its key in a profile file.
    pub enum Label {
        Derived = "derived",
        ExternalBinder = "external_binder",
        ImportedBinder = "imported_binder",
        ResumptionBinder = "resumption_binder",
        ClientEarly = "client_early_traffic",
        StoredKeyEarly = "stored_key_early_traffic",
        ClientEarlyHandshake = "client_early_handshake_traffic",
        EarlyExporter = "early_exporter",
        ClientHandshake = "client_handshake_traffic",
        ServerHandshake = "server_handshake_traffic",
        ClientAuthenticated = "client_authenticated_handshake_traffic",
        ServerAuthenticated = "server_authenticated_handshake_traffic",
        Finished = "finished",
        ClientFinished = "client_finished",
        ServerFinished = "server_finished",
        ClientApplication = "client_application_traffic",
        ServerApplication = "server_application_traffic",
        Exporter = "exporter",
        ResumptionSecret = "resumption_secret",
        Ticket = "ticket",
        Update = "update",
        FirstGenerationExporter = "first_generation_exporter",
        EchConfirmation = "ech_confirmation",
        EchRetryConfirmation = "ech_retry_confirmation",
        HpkeInfo = "hpke_info",
        ClientHpkeContext = "client_hpke_context",
        ServerHpkeContext = "server_hpke_context",
        ExpandedStatic = "expanded_static_secret",
        ExpandedEphemeral = "expanded_ephemeral_secret",
        FinishedSecret = "finished_secret",
        EarlyKeys = "early_key_block",
        HandshakeKeys = "handshake_key_block",
        ApplicationKeys = "application_key_block",
    }
}

impl Label {
    fn text(self, protocol: Protocol) -> &'static str {
        match (self, protocol) {
            // The draft's labels bring their own "tls13 ", so that it appears twice.
            (Self::ClientFinished, Protocol::AuthKem) => "tls13 client finished",
            (Self::ServerFinished, Protocol::AuthKem) => "tls13 server finished",
            (Self::Exporter, Protocol::OptlsDraft09) => "exporter master secret",
            (Self::ResumptionSecret, Protocol::OptlsDraft09) => "resumption master secret",

            (Self::Derived, _) => "derived",
            (Self::ExternalBinder, _) => "ext binder",
            (Self::ImportedBinder, _) => "imp binder",
            (Self::ResumptionBinder, _) => "res binder",
            (Self::ClientEarly, _) => "c e traffic",
            (Self::EarlyExporter, _) => "e exp master",
            (Self::ClientHandshake, _) => "c hs traffic",
            (Self::ServerHandshake, _) => "s hs traffic",
            (Self::Finished, _) => "finished",
            (Self::ClientApplication, _) => "c ap traffic",
            (Self::ServerApplication, _) => "s ap traffic",
            (Self::Exporter, _) => "exp master",
            (Self::ResumptionSecret, _) => "res master",
            (Self::Ticket, _) => "resumption",
            (Self::Update, _) => "traffic upd",

            (Self::FirstGenerationExporter, _) => "exporter eku",
            (Self::EchConfirmation, _) => "ech accept confirmation",
            (Self::EchRetryConfirmation, _) => "hrr ech accept confirmation",

            (Self::StoredKeyEarly, _) => "early data",
            (Self::ClientAuthenticated, _) => "c ahs traffic",
            (Self::ServerAuthenticated, _) => "s ahs traffic",
            (Self::ClientFinished, _) => "c finished",
            (Self::ServerFinished, _) => "s finished",

            (Self::ClientEarlyHandshake, _) => "c e hs traffic",
            (Self::HpkeInfo, _) => "tls13 auth-kem",
            (Self::ClientHpkeContext, _) => "client authentication",
            (Self::ServerHpkeContext, _) => "server authentication",

            (Self::ExpandedStatic, _) => "expanded static secret",
            (Self::ExpandedEphemeral, _) => "expanded ephemeral secret",
            (Self::FinishedSecret, _) => "finished secret",
            (Self::EarlyKeys, _) => "early data key expansion",
            (Self::HandshakeKeys, _) => "handshake key expansion",
            (Self::ApplicationKeys, _) => "application data key expansion",
        }
    }
}

named! {
    pub enum Registry {
        Version = "version",
        Message = "message",
        Extension = "extension",
        Scheme = "scheme",
        Group = "group",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relabel {
    pub label: Label,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recode {
    pub registry: Registry,
    pub ours: u16,
    pub theirs: u16,
}

/// Where another implementation differs from us. By default, nowhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// What every label begins with.
    pub prefix: Option<&'static str>,
    pub labels: Vec<Relabel>,
    pub codes: Vec<Recode>,
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub protocol: Protocol,
    pub dialect: Dialect,
}

impl Profile {
    pub fn of(protocol: Protocol) -> Self {
        Self {
            protocol,
            dialect: Dialect::default(),
        }
    }

    pub fn label(&self, label: Label) -> &'static str {
        let changed = self.dialect.labels.iter().find(|own| own.label == label);
        changed.map_or(label.text(self.protocol), |own| own.text)
    }

    pub fn kdf(&self, suite: Suite) -> Kdf {
        let ours = self.protocol.kdf(suite);
        Kdf {
            prefix: self.dialect.prefix.unwrap_or(ours.prefix),
            ..ours
        }
    }
}
