//! Messages between our code points and a dialect's. What does not decode is left as it is, for
//! the state machine to refuse.

use alloc::vec::Vec;

use super::{Profile, Recode, Registry};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::wire::extensions::{
    CodeList, Extension, ExtensionType as Type, KeyShareClientHello, KeyShareEntry,
    SupportedVersions,
};
use crate::wire::messages::{
    Certificate, CertificateEntry, CertificateRequest, CertificateVerify, ClientHello,
    EncryptedExtensions, ExtendedKeyUpdate, Handshake, ServerHello,
};
use crate::wire::{decode, encode};

impl Profile {
    pub fn to_wire(&self, message: &Handshake) -> Handshake {
        Translation {
            codes: &self.dialect.codes,
            is_outgoing: true,
        }
        .message(message)
    }

    pub fn off_wire(&self, message: &Handshake) -> Handshake {
        Translation {
            codes: &self.dialect.codes,
            is_outgoing: false,
        }
        .message(message)
    }

    /// For any number of whole messages.
    pub(crate) fn all_to_wire(&self, messages: Bytes) -> Checked<Bytes> {
        match decode::<Vec<Handshake>>(&messages) {
            Ok(all) => encode(
                &all.iter()
                    .map(|message| self.to_wire(message))
                    .collect::<Vec<_>>(),
            ),
            Err(_) => Ok(messages),
        }
    }
}

struct Translation<'a> {
    codes: &'a [Recode],
    is_outgoing: bool,
}

impl Translation<'_> {
    /// Each change swaps two code points, so that no two ever become one.
    fn code(&self, registry: Registry, code: u16) -> u16 {
        let swapped =
            |code: u16, change: &Recode| match (code == change.ours, code == change.theirs) {
                (true, _) => change.theirs,
                (_, true) => change.ours,
                _ => code,
            };
        let changes = self
            .codes
            .iter()
            .filter(|change| change.registry == registry);
        if self.is_outgoing {
            changes.fold(code, swapped)
        } else {
            changes.rev().fold(code, swapped)
        }
    }

    fn list(&self, registry: Registry, codes: Vec<u16>) -> Vec<u16> {
        codes
            .into_iter()
            .map(|code| self.code(registry, code))
            .collect()
    }

    fn share(&self, share: KeyShareEntry) -> KeyShareEntry {
        KeyShareEntry {
            group: self.code(Registry::Group, share.group),
            ..share
        }
    }

    fn message(&self, message: &Handshake) -> Handshake {
        if self.codes.is_empty() {
            return message.clone();
        }
        let msg_type = self.code(Registry::Message, message.msg_type as u16) as u8;
        let known = Handshake {
            msg_type: if self.is_outgoing {
                message.msg_type
            } else {
                msg_type
            },
            body: message.body.clone(),
        };
        Handshake {
            msg_type,
            body: self.body(&known).unwrap_or(known.body),
        }
    }

    fn body(&self, message: &Handshake) -> Checked<Bytes> {
        if let Ok(hello) = message.open::<ClientHello>() {
            encode(&ClientHello {
                extensions: self.extensions(&hello.extensions, true),
                ..hello
            })
        } else if let Ok(hello) = message.open::<ServerHello>() {
            encode(&ServerHello {
                extensions: self.extensions(&hello.extensions, false),
                ..hello
            })
        } else if let Ok(encrypted) = message.open::<EncryptedExtensions>() {
            encode(&EncryptedExtensions {
                extensions: self.extensions(&encrypted.extensions, false),
            })
        } else if let Ok(update) = message.open::<ExtendedKeyUpdate>() {
            let shares = update.key_share.into_iter();
            encode(&ExtendedKeyUpdate {
                key_share: shares.map(|share| self.share(share)).collect(),
                ..update
            })
        } else if let Ok(request) = message.open::<CertificateRequest>() {
            encode(&CertificateRequest {
                extensions: self.extensions(&request.extensions, true),
                ..request
            })
        } else if let Ok(certificate) = message.open::<Certificate>() {
            let entry = |own: CertificateEntry| CertificateEntry {
                extensions: self.extensions(&own.extensions, false),
                ..own
            };
            encode(&Certificate {
                certificate_list: certificate
                    .certificate_list
                    .into_iter()
                    .map(entry)
                    .collect(),
                ..certificate
            })
        } else {
            let verify: CertificateVerify = message.open()?;
            encode(&CertificateVerify {
                algorithm: self.code(Registry::Scheme, verify.algorithm),
                ..verify
            })
        }
    }

    fn extensions(&self, all: &[Extension], is_offer: bool) -> Vec<Extension> {
        let translated = |own: &Extension| {
            let extension_type = self.code(Registry::Extension, own.extension_type);
            let known = Type::from_code(if self.is_outgoing {
                own.extension_type
            } else {
                extension_type
            });
            let content = self.content(known, &own.extension_data, is_offer);
            Extension {
                extension_type,
                extension_data: content.unwrap_or(own.extension_data.clone()),
            }
        };
        all.iter().map(translated).collect()
    }

    fn content(&self, known: Option<Type>, data: &[u8], is_offer: bool) -> Checked<Bytes> {
        let codes = |registry| {
            encode(&CodeList {
                codes: self.list(registry, decode::<CodeList>(data)?.codes),
            })
        };
        match (known, is_offer) {
            (Some(Type::SupportedGroups), _) => codes(Registry::Group),
            (Some(Type::SignatureAlgorithms | Type::DelegatedCredential), true) => {
                codes(Registry::Scheme)
            }
            (Some(Type::SupportedVersions), true) => {
                let versions = decode::<SupportedVersions>(data)?.versions;
                encode(&SupportedVersions {
                    versions: self.list(Registry::Version, versions),
                })
            }
            (Some(Type::SupportedVersions), false) => {
                encode(&self.code(Registry::Version, decode(data)?))
            }
            (Some(Type::KeyShare), true) => {
                let shares = decode::<KeyShareClientHello>(data)?
                    .client_shares
                    .into_iter();
                encode(&KeyShareClientHello {
                    client_shares: shares.map(|share| self.share(share)).collect(),
                })
            }
            (Some(Type::KeyShare | Type::SignedShare), false) => match decode::<u16>(data) {
                Ok(group) => encode(&self.code(Registry::Group, group)),
                Err(_) => encode(&self.share(decode(data)?)),
            },
            _ => Ok(data.to_vec()),
        }
    }
}
