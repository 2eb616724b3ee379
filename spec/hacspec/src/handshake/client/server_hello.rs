//! The client's checks of a ServerHello (§4.2.3) or HelloRetryRequest (§4.2.4).

use alloc::vec;
use alloc::vec::Vec;

use super::ech;
use super::flight::{Agreed, Authentication, EarlyTerms, WaitEncryptedExtensions};
use super::hello::{OfferedPsk, key_share, send_with_binders};
use crate::alert::Alert::{IllegalParameter, MissingExtension, ProtocolVersion, UnexpectedMessage};
use crate::alert::Checked;
use crate::config::{Config, Identity};
use crate::context::{Context, NO_DATA};
use crate::ech::Acceptance;
use crate::group::Group;
use crate::handshake::connected::allows_late_authentication;
use crate::handshake::exchange::{Ephemeral, Exchange};
use crate::handshake::{State, cert_with_psk, flags, stored_key};
use crate::keys::early::Early;
use crate::keys::handshake::HandshakeKeys;
use crate::protocol::Protocol;
use crate::psk::PskMode;
use crate::suite::Suite;
use crate::wire::extensions::{
    Cookie, ExtensionType as Type, KeyShareEntry, Place, PskKeyExchangeModes, check_response,
    replaced, without,
};
use crate::wire::messages::{ClientHello, Handshake, LEGACY_VERSION, ServerHello, retry_random};

/// §4.2.3: how the random of a server that knows TLS 1.3 ends when it picks an older version.
const DOWNGRADE_SENTINELS: [&[u8]; 2] = [b"DOWNGRD\x00", b"DOWNGRD\x01"];

/// What the client has offered in place of a server certificate. The two never mix.
#[derive(Clone)]
pub enum Shortcut {
    Psks(Vec<OfferedPsk>),
    /// With the identity whose certificate followed the hello.
    StoredKey(stored_key::Offered, Option<Identity>),
}

#[derive(Clone)]
pub struct WaitServerHello {
    pub(super) hello: ClientHello,
    pub(super) shares: Vec<Ephemeral>,
    pub(super) shortcut: Shortcut,
}

/// The server's answer to the shortcut.
struct Opening {
    early: Option<Early>,
    authentication: Authentication,
    /// The terms on which early data could still be accepted.
    early_terms: Option<EarlyTerms>,
}

impl Opening {
    const REFUSED: Self = Self {
        early: None,
        authentication: Authentication::Certificate,
        early_terms: None,
    };
}

impl WaitServerHello {
    pub fn receive(
        mut self,
        config: &Config,
        cx: &mut Context,
        message: &Handshake,
    ) -> Checked<State> {
        let reply: ServerHello = message.open_hello()?;
        cx.inbound.check_boundary()?;
        let is_retry = reply.random == retry_random();
        UnexpectedMessage.unless(
            !(is_retry && cx.negotiated.retried),
            "a second HelloRetryRequest",
        )?;
        if let Some(outer) = ech::hear_verdict(cx, &self.hello, &reply)? {
            self.hello = outer;
            self.shortcut = Shortcut::Psks(Vec::new());
        }
        let (early_suite, suite) = (cx.suite, self.check(cx.protocol, &reply, is_retry)?);
        let is_same = cx.negotiated.suite.is_none_or(|asked| asked == suite);
        IllegalParameter.unless(is_same, "the suite is not that of the HelloRetryRequest")?;
        cx.select_suite(suite);
        if is_retry {
            return self.retry(config, cx, &reply);
        }
        let opening = if cx.negotiated.ech == Some(Acceptance::Rejected) {
            ech::check_no_dummy_is_taken(cx, &reply)?;
            Opening::REFUSED
        } else {
            cx.negotiated.cert_with_psk = cert_with_psk::is_echoed(&reply.extensions)?;
            cert_with_psk::insist(config, cx.negotiated.cert_with_psk)?;
            self.opening(config, cx, &reply, early_suite)?
        };
        let exchange = self.exchange(cx, &reply)?;
        let keys = HandshakeKeys::new(
            cx,
            opening.early,
            exchange.as_ref().map(|exchange| &exchange.secret[..]),
        )?;
        cx.read_with(&keys.traffic.server, NO_DATA)?;
        let early_terms = opening
            .early_terms
            .filter(|_| Type::EarlyData.is_in(&self.hello.extensions));
        if early_terms.is_none() {
            cx.write_with(&keys.traffic.client, NO_DATA)?;
        } else if cx.quic.is_on {
            // Each level has packets of its own, so 0-RTT data may go on beside the handshake.
            cx.write_with(&keys.traffic.client, cx.outbound.allowance)?;
        }
        cx.negotiated.post_handshake_auth =
            allows_late_authentication(cx, Type::PostHandshakeAuth.is_in(&self.hello.extensions));
        let agreed = Agreed {
            offer: self.hello.extensions,
            keys,
            exchange,
        };
        Ok(State::EncryptedExtensions(WaitEncryptedExtensions {
            agreed,
            authentication: opening.authentication,
            early_terms,
        }))
    }

    fn check(&self, protocol: Protocol, reply: &ServerHello, is_retry: bool) -> Checked<Suite> {
        let Some(version) = Type::SupportedVersions.find::<u16>(&reply.extensions)? else {
            IllegalParameter.unless(
                !DOWNGRADE_SENTINELS.contains(&&reply.random[24..]),
                "the server's random shows a downgrade",
            )?;
            return Err(ProtocolVersion.because("the server chose TLS 1.2 or older"));
        };
        IllegalParameter.unless(
            version == protocol.version(),
            "the server's version was not offered",
        )?;
        ProtocolVersion.unless(
            reply.legacy_version == LEGACY_VERSION,
            "legacy_version is not 0x0303",
        )?;
        IllegalParameter.unless(
            reply.legacy_session_id_echo == self.hello.legacy_session_id,
            "the session id is not echoed",
        )?;
        IllegalParameter.unless(
            reply.legacy_compression_method == 0,
            "the server chose compression",
        )?;
        check_response(
            &reply.extensions,
            if is_retry {
                Place::Retry
            } else {
                Place::ServerHello
            },
            &self.hello.extensions,
        )?;
        flags::check_answer(&reply.extensions, &self.hello.extensions)?;
        IllegalParameter.unless(
            !flags::has_extended_key_update(&reply.extensions)?,
            "extended key update is acknowledged before EncryptedExtensions",
        )?;
        let reason = "the server's suite was not offered";
        let is_offered = self.hello.cipher_suites.contains(&reply.cipher_suite);
        IllegalParameter.unless(is_offered, reason)?;
        Suite::from_code(reply.cipher_suite).ok_or(IllegalParameter.because(reason))
    }

    /// The second hello has the share and the cookie asked for, and nothing early.
    fn retry(self, config: &Config, cx: &mut Context, reply: &ServerHello) -> Checked<State> {
        let (group, cookie) = (
            Type::KeyShare.find::<u16>(&reply.extensions)?,
            Type::Cookie.find::<Cookie>(&reply.extensions)?,
        );
        IllegalParameter.unless(
            group.is_some() || cookie.is_some(),
            "the HelloRetryRequest changes nothing",
        )?;
        cx.negotiated.retried = true;
        cx.transcript = cx
            .transcript
            .without("ClientCertificate")
            .after_retry(cx.hash())?;
        cx.early_exporter = None;
        cx.outbound.keys = None;
        cx.outbound.allowance = NO_DATA;

        let mut extensions = without(&self.hello.extensions, &Type::FIRST_HELLO_ONLY);
        extensions = without(&extensions, &[Type::PreSharedKey]);
        let mut shares = self.shares.clone();
        if let Some(code) = group {
            shares = vec![Ephemeral::generate(cx, self.retry_group(code)?)?];
            extensions = replaced(&extensions, &key_share(&shares)?);
        }
        if let Some(cookie) = cookie {
            extensions.push(Type::Cookie.with(&cookie)?);
        }
        // RFC 8773's extension must stay, and needs a PSK beside it, even one that no longer fits.
        let (hash, keeps_all) = (cx.hash(), Type::CertWithExternPsk.is_in(&extensions));
        let psks = match self.shortcut {
            Shortcut::Psks(psks) => psks
                .into_iter()
                .filter(|offered| keeps_all || offered.psk.suite.hash() == hash)
                .collect(),
            Shortcut::StoredKey(_, _) => Vec::new(),
        };
        cx.flush_and_change_cipher_spec()?;
        let (hello, psks) = send_with_binders(
            config,
            cx,
            ClientHello {
                extensions,
                ..self.hello
            },
            psks,
        )?;
        Ok(State::ServerHello(Self {
            hello,
            shares,
            shortcut: Shortcut::Psks(psks),
        }))
    }

    /// §4.3.8.
    fn retry_group(&self, code: u16) -> Checked<Group> {
        let is_offered = Type::SupportedGroups
            .codes(&self.hello.extensions)?
            .contains(&code);
        let reason = "the retry's group was not offered";
        IllegalParameter.unless(is_offered, reason)?;
        let group = Group::from_code(code).ok_or(IllegalParameter.because(reason))?;
        IllegalParameter.unless(
            self.shares.iter().all(|share| share.group != group),
            "the retry's group already has a share",
        )?;
        Ok(group)
    }

    fn opening(
        &self,
        config: &Config,
        cx: &mut Context,
        reply: &ServerHello,
        early_suite: Suite,
    ) -> Checked<Opening> {
        match &self.shortcut {
            Shortcut::Psks(psks) => {
                let Some(index) = Type::PreSharedKey.find::<u16>(&reply.extensions)? else {
                    return Ok(Opening::REFUSED);
                };
                let selected = psks
                    .get(index as usize)
                    .ok_or(IllegalParameter.because("the selected PSK was not offered"))?;
                let psk = &selected.psk;
                IllegalParameter.unless(
                    psk.suite.hash() == cx.hash(),
                    "the suite's hash is not the PSK's",
                )?;
                cx.negotiated.psk = Some(psk.clone());
                cx.negotiated.peer_chain = psk.peer_chain.clone();
                let is_early_key = index == 0 && psk.suite == cx.suite;
                let early_terms = is_early_key.then_some(EarlyTerms::Protocol(psk.alpn.clone()));
                Ok(Opening {
                    early: Some(selected.early.clone()),
                    authentication: if cx.negotiated.cert_with_psk {
                        Authentication::Certificate
                    } else {
                        Authentication::Psk
                    },
                    early_terms,
                })
            }
            Shortcut::StoredKey(offered, identity) => {
                let is_accepted = offered.is_accepted(config, &reply.extensions)?;
                let takes_certificate = is_accepted
                    && (cx.protocol != Protocol::AuthKem
                        || Type::EarlyAuth.flag(&reply.extensions)?);
                if !takes_certificate {
                    cx.transcript = cx.transcript.without("ClientCertificate");
                }
                if !is_accepted {
                    return Ok(Opening::REFUSED);
                }
                IllegalParameter.unless(
                    cx.suite == early_suite,
                    "the stored key is accepted under another suite",
                )?;
                cx.negotiated.stored_key = true;
                offered.server.report(cx);
                let authentication =
                    Authentication::StoredKey(identity.clone().filter(|_| takes_certificate));
                Ok(Opening {
                    early: Some(offered.early.clone()),
                    authentication,
                    early_terms: Some(EarlyTerms::Any),
                })
            }
        }
    }

    /// §4.3.8 and §4.3.9: only a PSK in the mode psk_ke does without a share.
    fn exchange(&self, cx: &mut Context, reply: &ServerHello) -> Checked<Option<Exchange>> {
        let entry = Type::KeyShare.find::<KeyShareEntry>(&reply.extensions)?;
        if cx.negotiated.psk.is_some() {
            let mode = if entry.is_some() {
                PskMode::WithDhe
            } else {
                PskMode::Alone
            };
            let offered =
                Type::PskKeyExchangeModes.find::<PskKeyExchangeModes>(&self.hello.extensions)?;
            let is_offered = offered.is_some_and(|offered| offered.ke_modes.contains(&mode.code()));
            IllegalParameter.unless(is_offered, "the server's PSK mode was not offered")?;
        } else {
            MissingExtension.unless(
                entry.is_some(),
                "the ServerHello has neither a share nor a PSK",
            )?;
        }
        let Some(entry) = entry else {
            return Ok(None);
        };
        let share = self
            .shares
            .iter()
            .find(|share| share.group.code() == entry.group);
        let share =
            share.ok_or(IllegalParameter.because("the server's group has no share of ours"))?;
        cx.negotiated.group = Some(share.group);
        share.clone().finish(cx, entry.key_exchange).map(Some)
    }
}
