//! Named modes: ready pairs of configurations, with all their keys made from a seed.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use crate::alert::Checked;
use crate::config::{CertWithPsk, ClientAuth, Config, DEFAULT_NOW_MS as NOW, Identity};
use crate::ech::config::{EchKey, list_of};
use crate::group::Group;
use crate::pki;
use crate::primitives::kem::Kem;
use crate::primitives::sha3::shake256;
use crate::protocol::{Protocol, Role};
use crate::psk::{Psk, PskMode};
use crate::run::{Action, Scenario};
use crate::scheme::Scheme;
use crate::suite::Suite;

mod table;

pub use table::MODES;

pub const SERVER_NAME: &str = "server.example";
pub const CLIENT_NAME: &str = "client.example";
pub const PUBLIC_NAME: &str = "public.example";
const DAY_MS: u64 = 86_400_000;

#[derive(Clone, Copy)]
pub struct Mode {
    /// `protocol.mode`, as in the ids of claims.
    pub name: &'static str,
    pub summary: &'static str,
    pub protocol: Protocol,
    pub group: Group,
    /// The scheme of the key that authenticates the server, where one does.
    pub scheme: Scheme,
    features: &'static [Feature],
}

/// One change to a plain handshake. They are made in order.
#[derive(Clone, Copy)]
enum Feature {
    Suite(Suite),
    /// The client has a key of the server's scheme.
    ClientKey,
    AskInHandshake,
    AskLater,
    /// The client's only share is in this group, which the server lacks.
    WrongShare(Group),
    Cookie,
    Compatibility,
    Delegated,
    SignedShare,
    StoredKey,
    HideStoredKey,
    ExternalPsk(PskMode),
    ImportPsk,
    /// An external PSK beside the certificate, on which both ends insist.
    CertificateAndPsk,
    ExtendedUpdates,
    /// The server has an ECH key, which the client knows, and a certificate for the public name.
    Ech,
    Quic,
    /// A connection with the features so far comes first, and gives a ticket.
    Resume(PskMode),
    EarlyData,
    Then(Action),
}

pub fn find(name: &str) -> Option<Mode> {
    MODES.iter().copied().find(|mode| mode.name == name)
}

impl Mode {
    pub fn scenario(&self, seed: &[u8]) -> Checked<Scenario> {
        let is_post_quantum = !self.group.is_diffie_hellman()
            && !matches!(self.scheme, Scheme::Ed25519 | Scheme::DhKemX25519);
        let authority = pki::authority(
            seed,
            "tlsproof test authority",
            if is_post_quantum {
                Scheme::MlDsa44
            } else {
                Scheme::Ed25519
            },
            NOW,
        )?;
        let common = Config {
            protocol: self.protocol,
            suites: vec![Suite::Aes128Gcm],
            groups: vec![self.group],
            schemes: vec![self.scheme],
            anchors: authority.chain.clone(),
            ..Config::default()
        };
        let identities = vec![pki::issue(
            seed,
            SERVER_NAME,
            self.scheme,
            &authority,
            false,
            NOW,
        )?];
        let mut scenario = Scenario {
            client: Config {
                server_name: Some(SERVER_NAME.to_string()),
                ..common.clone()
            },
            server: Config {
                identities,
                ..common
            },
            actions: Vec::new(),
        };
        for feature in self.features {
            scenario = self.apply(*feature, scenario, seed, &authority)?;
        }
        Ok(scenario)
    }

    fn apply(
        &self,
        feature: Feature,
        scenario: Scenario,
        seed: &[u8],
        authority: &Identity,
    ) -> Checked<Scenario> {
        let Scenario {
            mut client,
            mut server,
            mut actions,
        } = scenario;
        match feature {
            Feature::Suite(suite) => {
                client.suites = vec![suite];
                server.suites = vec![suite];
            }
            Feature::ClientKey => {
                client.identities = vec![pki::issue(
                    seed,
                    CLIENT_NAME,
                    self.scheme,
                    authority,
                    false,
                    NOW,
                )?]
            }
            Feature::AskInHandshake => server.client_auth = ClientAuth::Required,
            Feature::AskLater => {
                client.post_handshake_auth = true;
                actions.push(Action::RequestCertificate);
            }
            Feature::WrongShare(group) => client.groups = vec![group, self.group],
            Feature::Cookie => server.cookie = true,
            Feature::Compatibility => client.compatibility_mode = true,
            Feature::Delegated => {
                let signer = pki::issue(seed, SERVER_NAME, Scheme::Ed25519, authority, true, NOW)?;
                server.identities = vec![pki::delegate(
                    seed,
                    &signer,
                    Role::Server,
                    self.scheme,
                    NOW + DAY_MS,
                )?];
                client.schemes = if self.scheme == Scheme::Ed25519 {
                    vec![self.scheme]
                } else {
                    vec![self.scheme, Scheme::Ed25519]
                };
                client.accept_delegated_credentials = true;
            }
            Feature::SignedShare => {
                server.identities[0].signed_share =
                    Some(shake256(&[b"signed share", seed].concat(), 32))
            }
            Feature::StoredKey => client.stored_server_chain = server.identities[0].chain.clone(),
            Feature::HideStoredKey => {
                client.hide_stored_key = true;
                server.hide_stored_key = true;
            }
            Feature::ExternalPsk(mode) => {
                let psks = vec![external_psk(seed)];
                client = with_psk_mode(
                    Config {
                        psks: psks.clone(),
                        ..client
                    },
                    mode,
                );
                server = with_psk_mode(
                    Config {
                        psks,
                        identities: Vec::new(),
                        ..server
                    },
                    mode,
                );
            }
            Feature::ImportPsk => {
                client.psks =
                    vec![client.psks[0].import(CLIENT_NAME.as_bytes(), SERVER_NAME.as_bytes())?];
                server.psks = client.psks.clone();
            }
            Feature::CertificateAndPsk => {
                client.psks = vec![external_psk(seed)];
                server.psks = client.psks.clone();
                client.cert_with_psk = CertWithPsk::Required;
                server.cert_with_psk = CertWithPsk::Required;
            }
            Feature::ExtendedUpdates => {
                client.extended_key_update = true;
                server.extended_key_update = true;
            }
            Feature::Ech => {
                let public = pki::issue(seed, PUBLIC_NAME, self.scheme, authority, false, NOW)?;
                server.identities.push(public);
                server.ech_keys = vec![EchKey::generate(seed, PUBLIC_NAME, Kem::DhX25519, 1)?];
                client.ech_configs = Some(list_of(&server.ech_keys)?);
            }
            Feature::Quic => {
                client.quic = true;
                server.quic = true;
                client.alpn = vec![b"example".to_vec()];
                server.alpn = client.alpn.clone();
            }
            Feature::Resume(mode) => {
                let earlier = Scenario {
                    client,
                    server,
                    actions: vec![Action::IssueTicket],
                }
                .run(&[b"earlier", seed].concat())?;
                client = with_psk_mode(earlier.client.next_config(), mode);
                server = with_psk_mode(earlier.server.next_config(), mode);
            }
            Feature::EarlyData => {
                client.early_data = true;
                server.early_data = true;
            }
            Feature::Then(action) => actions.push(action),
        }
        Ok(Scenario {
            client,
            server,
            actions,
        })
    }
}

fn external_psk(seed: &[u8]) -> Psk {
    Psk {
        identity: b"external psk".to_vec(),
        secret: shake256(&[b"external psk", seed].concat(), 32),
        ..Psk::default()
    }
}

fn with_psk_mode(config: Config, mode: PskMode) -> Config {
    let groups = if mode == PskMode::Alone {
        Vec::new()
    } else {
        config.groups.clone()
    };
    Config {
        psk_modes: vec![mode],
        groups,
        ..config
    }
}
