//! What an endpoint is willing to do, and the keys that it holds.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::bytes::Bytes;
use crate::compression::Compression;
use crate::ech::config::EchKey;
use crate::group::Group;
use crate::named::Named;
use crate::profile::{Dialect, Profile};
use crate::protocol::Protocol;
use crate::psk::{Psk, PskMode};
use crate::record::MAX_PLAINTEXT;
use crate::scheme::Scheme;
use crate::suite::Suite;

/// The default clock: 2027-01-01 00:00 UTC.
pub const DEFAULT_NOW_MS: u64 = 1_798_761_600_000;

/// A certificate chain, leaf first, and the key that authenticates its holder.
#[derive(Clone, Debug)]
pub struct Identity {
    pub chain: Vec<Bytes>,
    pub scheme: Scheme,
    /// A seed or a scalar, or PKCS #1 DER for RSA.
    pub private_key: Bytes,
    /// An encoded delegated credential. The scheme and the private key are then the credential's.
    pub credential: Option<Bytes>,
    /// OPTLS option (ii): the scalar of a static share that is signed in each handshake.
    pub signed_share: Option<Bytes>,
}

named! {
    pub enum ClientAuth {
        Off = "off",
        Optional = "optional",
        Required = "required",
    }
}

named! {
    /// RFC 8773: an external PSK in the key schedule of a handshake with certificates.
    pub enum CertWithPsk {
        Off = "off",
        /// Falls back to the PSK alone or the certificate alone, as the peer chooses.
        Optional = "optional",
        Required = "required",
    }
}

/// Lists are in order of preference. What the protocol lacks is left out of them unasked.
#[derive(Clone, Debug)]
pub struct Config {
    pub protocol: Protocol,
    pub dialect: Dialect,
    pub suites: Vec<Suite>,
    pub groups: Vec<Group>,
    /// The schemes accepted from the peer.
    pub schemes: Vec<Scheme>,
    pub identities: Vec<Identity>,
    /// Trusted certificates, as DER: authorities, or the peer's own leaf.
    pub anchors: Vec<Bytes>,
    /// Skips the chain, its dates and its names. The peer must still prove that it has the key.
    pub trust_any_certificate: bool,
    pub accept_delegated_credentials: bool,
    /// Also offers RSASSA-PKCS1-v1_5, as a peer whose chain is signed that way may need.
    pub offer_pkcs1_for_certificates: bool,
    /// Offered to the peer, and used for our own chain if the peer offers one of them.
    pub certificate_compression: Vec<Compression>,
    pub psks: Vec<Psk>,
    pub psk_modes: Vec<PskMode>,
    /// A client offers early data, and a server accepts it, where the key allows.
    pub early_data: bool,
    pub alpn: Vec<Bytes>,
    /// Milliseconds since 1970. The clock stands still for the whole connection.
    pub now_ms: u64,
    /// The most content that we put in one record.
    pub record_size: usize,
    /// Zero bytes added to each protected record, as far as they fit.
    pub record_padding: usize,
    /// Handshake messages under one key share a record.
    pub join_messages: bool,
    pub cert_with_psk: CertWithPsk,
    /// Offers or accepts extended key update, under TLS 1.3. No ticket is then issued or used.
    pub extended_key_update: bool,
    /// KEMTLS-PDK: the ServerHello accepts a stored key with an empty extension. It otherwise repeats
    /// the certificate's hash in the clear, which names the server in spite of ECH.
    pub hide_stored_key: bool,
    /// Packets take the place of records. Input and output are then datagrams, each behind its
    /// length in two bytes.
    pub quic: bool,
    /// Encoded QUIC transport parameters, to send beside the connection ids.
    pub transport_parameters: Bytes,

    /// Client: sent as server_name, and sought in the certificate.
    pub server_name: Option<String>,
    /// Client: the groups that get a share in the first hello. By default, the first group.
    pub key_shares: Option<Vec<Group>>,
    /// Client: middlebox compatibility mode (RFC 9846 appendix E.4). A server follows the client.
    pub compatibility_mode: bool,
    /// Client: offers to authenticate after the handshake.
    pub post_handshake_auth: bool,
    /// Client: the server's chain, for KEMTLS-PDK, AuthKEM-PSK or OPTLS with early data.
    pub stored_server_chain: Vec<Bytes>,
    /// Client: under KEMTLS, sends no data until the server's Finished has verified.
    pub wait_for_server_finished: bool,
    /// Client: the server's ECHConfigList. If none in it can be used, the client does not start.
    pub ech_configs: Option<Bytes>,
    /// Client: they came from a rejection, so another rejection does not replace them.
    pub ech_is_retry: bool,
    /// Client: without configurations, sends an extension that only looks like ECH.
    pub ech_grease: bool,

    /// Server.
    pub client_auth: ClientAuth,
    /// Server: asks for a retry in its best group, rather than take a worse share at hand.
    pub prefer_best_group: bool,
    /// Server: always asks for a retry, with a cookie.
    pub cookie: bool,
    /// Server: with any, it reads ECH, and chooses its certificate by the name asked for.
    pub ech_keys: Vec<EchKey>,
    /// Server: answers QUIC's first packet with a Retry.
    pub quic_retry: bool,
    /// Server: the early data that new tickets allow, and that it skips when it refuses.
    pub max_early_data: u32,
    /// Server: in seconds.
    pub ticket_lifetime: u32,
    /// A ticket that was used is not in [`Endpoint::next_config`](crate::Endpoint::next_config).
    pub single_use_tickets: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            protocol: Protocol::Tls13,
            dialect: Dialect::default(),
            suites: Suite::RECOMMENDED.to_vec(),
            groups: Group::ALL.to_vec(),
            schemes: Scheme::ALL.to_vec(),
            identities: Vec::new(),
            anchors: Vec::new(),
            trust_any_certificate: false,
            accept_delegated_credentials: false,
            offer_pkcs1_for_certificates: false,
            certificate_compression: Vec::new(),
            psks: Vec::new(),
            psk_modes: vec![PskMode::WithDhe],
            early_data: false,
            alpn: Vec::new(),
            now_ms: DEFAULT_NOW_MS,
            record_size: MAX_PLAINTEXT,
            record_padding: 0,
            join_messages: true,
            cert_with_psk: CertWithPsk::Off,
            extended_key_update: false,
            hide_stored_key: false,
            quic: false,
            transport_parameters: Bytes::new(),
            server_name: None,
            key_shares: None,
            compatibility_mode: false,
            post_handshake_auth: false,
            stored_server_chain: Vec::new(),
            wait_for_server_finished: false,
            ech_configs: None,
            ech_is_retry: false,
            ech_grease: false,
            client_auth: ClientAuth::Off,
            prefer_best_group: true,
            cookie: false,
            ech_keys: Vec::new(),
            quic_retry: false,
            max_early_data: 1 << 14,
            ticket_lifetime: 7200,
            single_use_tickets: true,
        }
    }
}

impl Config {
    pub fn profile(&self) -> Profile {
        Profile {
            protocol: self.protocol,
            dialect: self.dialect.clone(),
        }
    }

    pub(crate) fn usable_groups(&self) -> Vec<Group> {
        self.groups
            .iter()
            .copied()
            .filter(|group| self.protocol.has_group(*group))
            .collect()
    }

    pub(crate) fn usable_schemes(&self) -> Vec<Scheme> {
        self.schemes
            .iter()
            .copied()
            .filter(|scheme| self.protocol.has_scheme(*scheme))
            .collect()
    }

    /// QUIC has a key update of its own.
    pub(crate) fn has_extended_key_update(&self) -> bool {
        self.extended_key_update && self.protocol == Protocol::Tls13 && !self.quic
    }

    /// A stolen ticket would outlive an extended key update.
    pub(crate) fn may_use(&self, psk: &Psk) -> bool {
        !(psk.is_ticket() && self.has_extended_key_update())
    }

    pub(crate) fn now_seconds(&self) -> u64 {
        self.now_ms / 1000
    }
}
