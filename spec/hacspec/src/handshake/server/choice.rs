//! Negotiation (§4.2.1). Wherever there is a choice, the server's order decides.

use alloc::vec::Vec;

use super::offer::Offer;
use crate::alert::Alert::{HandshakeFailure, MissingExtension, NoApplicationProtocol};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::{ClientAuth, Config, Identity};
use crate::group::Group;
use crate::handshake::{cert_with_psk, certificate, stored_key};
use crate::pki::chain;
use crate::psk::{Psk, PskMode};
use crate::quic;
use crate::scheme::Method;
use crate::suite::Suite;
use crate::wire::extensions::ExtensionType as Type;
use crate::wire::messages::ServerHello;

#[derive(Clone)]
pub struct Choice {
    pub suite: Suite,
    pub group: Option<Group>,
    /// What the early secret is made of, with its index in the offer.
    pub psk: Option<(usize, Psk)>,
    /// Whose certificate authenticates us. With none, the PSK does.
    pub identity: Option<Identity>,
    pub alpn: Option<Bytes>,
}

pub fn choose(config: &Config, offer: &Offer, retry: Option<&ServerHello>) -> Checked<Choice> {
    let is_open = |suite: &Suite| {
        offer.hello.cipher_suites.contains(&suite.code())
            && retry.is_none_or(|retry| retry.cipher_suite == suite.code())
    };
    let suites: Vec<Suite> = config.suites.iter().copied().filter(is_open).collect();
    HandshakeFailure.unless(!suites.is_empty(), "no cipher suite is common")?;
    let groups = common_groups(config, offer, retry.is_some());
    let alpn = config
        .alpn
        .iter()
        .find(|alpn| offer.alpn.contains(alpn))
        .cloned();
    NoApplicationProtocol.unless(
        alpn.is_some() || config.alpn.is_empty() || offer.alpn.is_empty(),
        "no application protocol is common",
    )?;

    let with_certificate = cert_with_psk::is_asked_for(config, offer)?;
    let selected = select_psk(config, offer, &suites);
    cert_with_psk::insist(config, with_certificate && selected.is_some())?;
    let is_common = |mode: &PskMode| {
        offer.psk_modes.contains(&mode.code()) && (*mode == PskMode::Alone || !groups.is_empty())
    };
    if let (Some(mode), Some((index, psk, suite))) = (
        config.psk_modes.iter().copied().find(is_common),
        selected.clone().filter(|_| !with_certificate),
    ) {
        let group = groups.first().copied().filter(|_| mode == PskMode::WithDhe);
        return Ok(Choice {
            suite,
            group,
            psk: Some((index, psk)),
            identity: None,
            alpn,
        });
    }

    HandshakeFailure.unless(!groups.is_empty(), "no group is common")?;
    MissingExtension.unless(
        Type::SignatureAlgorithms.is_in(&offer.hello.extensions),
        "no PSK is known, and signature_algorithms is absent",
    )?;
    let selected = selected.filter(|_| with_certificate);
    let mut identities = certificate::acceptable_identities(config, &offer.hello.extensions)?;
    if let Some(name) = offer
        .server_name
        .as_ref()
        .filter(|_| !config.ech_keys.is_empty())
    {
        identities.sort_by_key(|identity| !chain::is_for(&identity.chain, name));
    }
    for identity in identities {
        let group = groups
            .iter()
            .copied()
            .find(|group| identity.scheme.fits(Some(*group)));
        if group.is_some() {
            return Ok(Choice {
                suite: selected.as_ref().map_or(suites[0], |(_, _, suite)| *suite),
                group,
                psk: selected.map(|(index, psk, _)| (index, psk)),
                identity: Some(identity),
                alpn,
            });
        }
    }
    Err(HandshakeFailure.because("no certificate of ours fits the schemes and groups offered"))
}

/// Best first. A server that takes any share at hand lets whoever steered the client's shares
/// choose the group (draft-ietf-tls-key-share-prediction).
fn common_groups(config: &Config, offer: &Offer, has_retried: bool) -> Vec<Group> {
    let common: Vec<Group> = config
        .usable_groups()
        .into_iter()
        .filter(|group| offer.groups.contains(&group.code()))
        .collect();
    let at_hand: Vec<Group> = common
        .iter()
        .copied()
        .filter(|group| offer.share(*group).is_some())
        .collect();
    if has_retried {
        at_hand
    } else if config.prefer_best_group {
        common
    } else {
        [at_hand, common].concat()
    }
}

/// §4.3.11: the client's first PSK that we know. A ticket must not get around client authentication.
fn select_psk(config: &Config, offer: &Offer, suites: &[Suite]) -> Option<(usize, Psk, Suite)> {
    offer
        .psks
        .as_ref()?
        .identities
        .iter()
        .enumerate()
        .find_map(|(index, offered)| {
            let psk = config
                .psks
                .iter()
                .find(|psk| psk.identity == offered.identity)?;
            let is_anonymous = psk.is_ticket() && psk.peer_chain.is_empty();
            let is_usable = psk.is_valid(config.now_ms, &offer.server_name)
                && config.may_use(psk)
                && !(is_anonymous && config.client_auth == ClientAuth::Required);
            let own = suites.iter().find(|suite| **suite == psk.suite);
            let suite = own.or(suites.iter().find(|suite| suite.hash() == psk.suite.hash()))?;
            is_usable.then(|| (index, psk.clone(), *suite))
        })
}

impl Choice {
    /// The identity that the client has stored, if we can take its offer as it stands.
    pub fn stored_identity(&self, config: &Config, offer: &Offer) -> Option<Identity> {
        let fingerprint = &offer.stored_key.as_ref()?.fingerprint;
        let refused = if offer.early_certificate {
            ClientAuth::Off
        } else {
            ClientAuth::Required
        };
        let is_possible = config.client_auth != refused
            && !config.quic
            && offer.hello.cipher_suites.first() == Some(&self.suite.code());
        let is_meant = |identity: &&Identity| {
            let is_usable =
                identity.scheme.method() != Method::Signature && identity.credential.is_none();
            is_usable
                && config.protocol.has_scheme(identity.scheme)
                && identity.scheme.fits(self.group)
                && stored_key::fingerprint(&identity.chain).as_ref() == Ok(fingerprint)
        };
        config
            .identities
            .iter()
            .find(is_meant)
            .filter(|_| is_possible)
            .cloned()
    }

    /// §4.3.10 and §8.3.
    pub fn allows_early_data(&self, config: &Config, offer: &Offer) -> bool {
        match (&self.psk, &offer.psks) {
            (Some((0, psk)), Some(psks)) => {
                let is_fresh =
                    psk.is_fresh(config.now_ms, psks.identities[0].obfuscated_ticket_age);
                is_fresh
                    && quic::handshake::allows_early_data(config, psk)
                    && psk.max_early_data > 0
                    && psk.suite == self.suite
                    && psk.alpn == self.alpn
            }
            _ => false,
        }
    }
}
