//! The checks of a ClientHello that need no keys (§4.2.2, §4.3, §9.2).

use alloc::string::String;
use alloc::vec::Vec;

use crate::alert::Alert::{DecodeError, IllegalParameter, MissingExtension, ProtocolVersion};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::group::Group;
use crate::handshake::stored_key;
use crate::protocol::Protocol;
use crate::wire::extensions::{
    Cookie, ExtensionType as Type, KeyShareClientHello, KeyShareEntry, OfferedPsks, Place,
    ProtocolNameList, PskKeyExchangeModes, ServerNameList, StoredKeyOffer, SupportedVersions,
    are_distinct, check_block, without,
};
use crate::wire::messages::{ClientHello, LEGACY_VERSION, ServerHello};

/// A well-formed ClientHello, with its extensions decoded.
#[derive(Clone)]
pub struct Offer {
    pub hello: ClientHello,
    pub groups: Vec<u16>,
    pub shares: Vec<KeyShareEntry>,
    pub psks: Option<OfferedPsks>,
    pub psk_modes: Bytes,
    pub stored_key: Option<StoredKeyOffer>,
    pub early_certificate: bool,
    pub early_data: bool,
    pub post_handshake_auth: bool,
    pub alpn: Vec<Bytes>,
    pub server_name: Option<String>,
}

impl Offer {
    pub fn of(protocol: Protocol, hello: ClientHello) -> Checked<Self> {
        let all = &hello.extensions;
        ProtocolVersion.unless(
            hello.legacy_version == LEGACY_VERSION,
            "legacy_version is not 0x0303",
        )?;
        check_block(all, Place::ClientHello)?;
        let versions = Type::SupportedVersions.find::<SupportedVersions>(all)?;
        ProtocolVersion.unless(
            versions.is_some_and(|list| list.versions.contains(&protocol.version())),
            "our version is not offered",
        )?;
        IllegalParameter.unless(
            hello.legacy_compression_methods == [0],
            "compression is offered",
        )?;

        let has_stored_keys = stored_key::is_defined(protocol);
        let offer = Self {
            groups: Type::SupportedGroups.codes(all)?,
            shares: Type::KeyShare
                .find::<KeyShareClientHello>(all)?
                .map_or(Vec::new(), |list| list.client_shares),
            psks: Type::PreSharedKey.find(all)?,
            psk_modes: Type::PskKeyExchangeModes
                .find::<PskKeyExchangeModes>(all)?
                .map_or(Bytes::new(), |list| list.ke_modes),
            stored_key: if has_stored_keys {
                stored_key::offer_type(protocol).find(all)?
            } else {
                None
            },
            early_certificate: has_stored_keys
                && stored_key::certificate_type(protocol).flag(all)?,
            early_data: Type::EarlyData.flag(all)?,
            post_handshake_auth: Type::PostHandshakeAuth.flag(all)?,
            alpn: ProtocolNameList::find(all)?,
            server_name: Type::ServerName
                .find(all)?
                .map(host_name)
                .transpose()?
                .flatten(),
            hello,
        };
        offer.check_shares()?;
        offer.check_shortcuts()?;
        Ok(offer)
    }

    fn check_shares(&self) -> Checked<()> {
        let all = &self.hello.extensions;
        let are_paired = Type::SupportedGroups.is_in(all) == Type::KeyShare.is_in(all);
        MissingExtension.unless(
            are_paired,
            "only one of supported_groups and key_share is present",
        )?;
        let is_full = !Type::SignatureAlgorithms.codes(all)?.is_empty() && !self.groups.is_empty();
        MissingExtension.unless(
            is_full || self.psks.is_some(),
            "with no PSK, signature_algorithms or supported_groups is absent",
        )?;
        let shared: Vec<u16> = self.shares.iter().map(|share| share.group).collect();
        IllegalParameter.unless(are_distinct(&shared), "a group has two shares")?;
        IllegalParameter.unless(
            shared.iter().all(|group| self.groups.contains(group)),
            "a share's group is not in supported_groups",
        )
    }

    fn check_shortcuts(&self) -> Checked<()> {
        IllegalParameter.unless(
            self.stored_key.is_some() || !self.early_certificate,
            "an early certificate comes with no stored key",
        )?;
        let Some(psks) = &self.psks else {
            return Ok(());
        };
        let is_last = self
            .hello
            .extensions
            .last()
            .is_some_and(|last| last.extension_type == Type::PreSharedKey.code());
        IllegalParameter.unless(is_last, "pre_shared_key is not the last extension")?;
        MissingExtension.unless(
            !self.psk_modes.is_empty(),
            "a PSK comes with no psk_key_exchange_modes",
        )?;
        IllegalParameter.unless(
            psks.identities.len() == psks.binders.len(),
            "the PSKs and their binders differ in number",
        )?;
        IllegalParameter.unless(self.stored_key.is_none(), "a PSK comes with a stored key")
    }

    pub fn share(&self, group: Group) -> Option<Bytes> {
        self.shares
            .iter()
            .find(|share| share.group == group.code())
            .map(|share| share.key_exchange.clone())
    }

    /// §4.2.2: the second hello is the first, but for what the retry asked.
    pub fn check_second(&self, first: &Self, retry: &ServerHello) -> Checked<()> {
        let all = &self.hello.extensions;
        let has_right_shares = match Type::KeyShare.find::<u16>(&retry.extensions)? {
            Some(group) => self.shares.len() == 1 && self.shares[0].group == group,
            None => self.shares == first.shares,
        };
        IllegalParameter.unless(
            has_right_shares,
            "the second hello has other shares than were asked for",
        )?;
        let (cookie, echo) = (
            Type::Cookie.find::<Cookie>(&retry.extensions)?,
            Type::Cookie.find::<Cookie>(all)?,
        );
        MissingExtension.unless(
            cookie.is_none() || echo.is_some(),
            "the second hello has no cookie",
        )?;
        IllegalParameter.unless(cookie == echo, "the second hello has another cookie")?;
        let is_early = Type::FIRST_HELLO_ONLY.iter().any(|early| early.is_in(all));
        IllegalParameter.unless(
            !is_early,
            "the second hello offers early data or a stored key",
        )?;
        IllegalParameter.unless(
            first.psks.is_some() || self.psks.is_none(),
            "the second hello adds a PSK",
        )?;
        IllegalParameter.unless(
            self.fixed_part() == first.fixed_part(),
            "the second hello differs from the first",
        )
    }

    fn fixed_part(&self) -> ClientHello {
        let lasting = without(&self.hello.extensions, &Type::FIRST_HELLO_ONLY);
        let mut extensions = without(
            &lasting,
            &[
                Type::KeyShare,
                Type::Cookie,
                Type::PreSharedKey,
                Type::Padding,
                Type::EncryptedClientHello,
            ],
        );
        extensions.sort_by_key(|extension| extension.extension_type);
        ClientHello {
            extensions,
            ..self.hello.clone()
        }
    }
}

/// RFC 6066 §3.
fn host_name(list: ServerNameList) -> Checked<Option<String>> {
    let host = list
        .server_name_list
        .into_iter()
        .find(|name| name.name_type == 0);
    host.map(|host| {
        String::from_utf8(host.name).map_err(|_| DecodeError.because("the server name is not text"))
    })
    .transpose()
}
