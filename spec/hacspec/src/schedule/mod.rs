//! The key schedules, a file for each family. Each is one pure function that defines a value in
//! terms of others, in its document's order. [`keys`](crate::keys) evaluates, logs and replays them.

use crate::profile::Label;
use crate::protocol::{Protocol, Role};

pub mod authkem;
pub mod combiners;
pub mod draft09;
pub mod extended_update;
pub mod kemtls;
pub mod optls;
pub mod semistatic;
pub mod tls13;

named! {
    /// Every value of any schedule, under the log's name for it.
    pub enum Value {
        /// What the document writes as "0". Each of the inputs below is this, unless it is given.
        Zeros = "zeros",
        /// A PSK, or the secret shared with a stored server key.
        EarlyInput = "psk",
        SharedSecret = "shared_secret",
        /// The static DH or KEM secret that authenticates the server.
        ServerAuthSecret = "server_auth_secret",
        ClientAuthSecret = "client_auth_secret",
        TicketNonce = "ticket_nonce",
        /// The stored server certificate, which draft 09 hashes beside the messages.
        Configuration = "configuration",

        EarlySecret = "early_secret",
        ExternalBinderKey = "binder_key",
        ImportedBinderKey = "binder_key",
        ResumptionBinderKey = "binder_key",
        /// Whichever of those three fits the PSK.
        BinderKey = "binder_key",
        BinderFinishedKey = "binder_finished_key",
        ClientEarlyTraffic = "client_early_traffic_secret",
        ClientEarlyHandshakeTraffic = "client_early_handshake_traffic_secret",
        EarlyExporterSecret = "early_exporter_secret",
        DerivedEarlySecret = "derived_early_secret",
        HandshakeSecret = "handshake_secret",
        ClientHandshakeTraffic = "client_handshake_traffic_secret",
        ServerHandshakeTraffic = "server_handshake_traffic_secret",
        DerivedHandshakeSecret = "derived_handshake_secret",
        AuthenticatedSecret = "authenticated_handshake_secret",
        ClientAuthenticatedTraffic = "client_authenticated_handshake_traffic_secret",
        ServerAuthenticatedTraffic = "server_authenticated_handshake_traffic_secret",
        DerivedAuthenticatedSecret = "derived_authenticated_handshake_secret",
        MainSecret = "main_secret",
        ClientFinishedKey = "client_finished_key",
        ServerFinishedKey = "server_finished_key",
        ClientApplicationTraffic = "client_application_traffic_secret",
        ServerApplicationTraffic = "server_application_traffic_secret",
        ExporterSecret = "exporter_secret",
        ResumptionSecret = "resumption_secret",
        TicketPsk = "ticket_psk",
        ClientUpdatedTraffic = "client_updated_traffic_secret",
        ServerUpdatedTraffic = "server_updated_traffic_secret",
        LateFinishedKey = "client_finished_key",

        /// In the log, N is the number of the extended key update.
        FirstGenerationExporter = "generation0_exporter_secret",
        PreviousMain = "previous_main_secret",
        GenerationShared = "generationN_shared_secret",
        GenerationHash = "generationN_transcript_hash",
        GenerationDerived = "generationN_derived_secret",
        GenerationMain = "generationN_main_secret",
        ClientGenerationTraffic = "client_generationN_traffic_secret",
        ServerGenerationTraffic = "server_generationN_traffic_secret",
        GenerationExporter = "generationN_exporter_secret",
        GenerationResumption = "generationN_resumption_secret",

        DhHalf = "dh_half",
        KemHalf = "kem_half",
        CombinedSecret = "combined_secret",
        DhStageSecret = "dh_stage_secret",
        DerivedDhStageSecret = "derived_dh_stage_secret",

        ClientXss = "client_xss",
        ServerXss = "server_xss",
        ClientMacKey = "client_mac_key",
        ServerMacKey = "server_mac_key",

        Ss = "ss",
        Es = "es",
        Xss = "xss",
        Xes = "xes",
        DerivedXss = "derived_xss",
        DerivedXes = "derived_xes",
        Mss = "mss",
        Mes = "mes",
        FinishedKey = "finished_key",
        EarlyKeyBlock = "early_key_block",
        HandshakeKeyBlock = "handshake_key_block",
        ApplicationKeyBlock = "application_key_block",
    }
}

/// A part of the transcript, from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Messages {
    None,
    /// Up to and with the last message of this name.
    Through(&'static str),
    /// Up to and with whichever Finished comes first.
    FirstFinished,
    /// Up to that one, and without it.
    BeforeFinished,
    /// Up to and with both Finished messages.
    All,
}

/// How a value is made.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Nothing makes it: it is given, or else all zeros.
    Input,
    Same(Value),
    /// The first of these inputs that is given.
    FirstGiven(&'static [Value]),
    /// HKDF-Extract(salt, ikm).
    Extract(Value, Value),
    /// Derive-Secret(secret, label, messages).
    Derive(Value, Label, Messages),
    /// HKDF-Expand-Label(secret, label, context, Hash.length). Without a context it is empty,
    /// which is not the hash of nothing.
    Expand(Value, Label, Option<Value>),
    /// Draft 09's HKDF-Expand-Label(secret, label, handshake_hash, L).
    Expand09(Value, Label, Messages),
    /// The same, as long as both ends' keys and IVs.
    KeyBlock(Value, Label, Messages),
    /// One end's key and IV from a key block, which together stand for its traffic secret.
    Half(Value, Role),
    /// What DH gave to a hybrid group's secret.
    DhPart(Value),
    /// What the KEM gave to it.
    KemPart(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Tls13,
    HybridHash,
    HybridChain,
    SemiStatic { is_mixed: bool },
    Optls,
    Draft09,
    Kemtls { is_key_stored: bool },
    AuthKem { is_key_stored: bool },
}

impl Family {
    /// The schedule of this protocol until a KEM key is used. Its early secret is the same
    /// however the server will authenticate.
    pub fn of(protocol: Protocol) -> Self {
        match protocol {
            Protocol::Optls => Self::Optls,
            Protocol::OptlsDraft09 => Self::Draft09,
            Protocol::SemiStaticMixed => Self::SemiStatic { is_mixed: true },
            Protocol::SemiStaticUnmixed => Self::SemiStatic { is_mixed: false },
            Protocol::Tls13
            | Protocol::HybridHash
            | Protocol::HybridChain
            | Protocol::Kemtls
            | Protocol::AuthKem => Self::Tls13,
        }
    }

    /// The schedule once a hybrid group is selected.
    pub fn with_hybrid_group(self, protocol: Protocol) -> Self {
        match protocol {
            Protocol::HybridHash => Self::HybridHash,
            Protocol::HybridChain => Self::HybridChain,
            _ => self,
        }
    }

    /// The schedule when the server's key, stored or sent, is not for signing.
    pub fn with_server_key(protocol: Protocol, is_key_stored: bool) -> Self {
        match protocol {
            Protocol::Kemtls => Self::Kemtls { is_key_stored },
            Protocol::AuthKem => Self::AuthKem { is_key_stored },
            _ => Self::of(protocol),
        }
    }

    pub fn define(self, value: Value) -> Step {
        match self {
            Self::Tls13 => tls13::define(value),
            Self::HybridHash => combiners::hashed(value),
            Self::HybridChain => combiners::chained(value),
            Self::SemiStatic { is_mixed } => semistatic::define(value, is_mixed),
            Self::Optls => optls::define(value),
            Self::Draft09 => draft09::define(value),
            Self::Kemtls { is_key_stored } => kemtls::define(value, is_key_stored),
            Self::AuthKem { is_key_stored } => authkem::define(value, is_key_stored),
        }
    }
}
