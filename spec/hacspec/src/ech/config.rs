//! Making ECH configurations, and choosing among them (§4, §6.1).

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::primitives::hpke::{Hpke, HpkeAead, HpkeKdf};
use crate::primitives::kem::Kem;
use crate::wire::ech::{EchConfig, EchConfigContents, EchConfigList, HpkeSuite};
use crate::wire::extensions::ExtensionType as Type;
use crate::wire::{decode, encode};

/// §4.2: a client must understand an extension with this bit, or pass over the configuration.
const MANDATORY: u16 = 0x8000;
const LONGEST_LABEL: usize = 63;
/// What our own configurations tell clients to pad a name to.
const LONGEST_NAME: u8 = 64;

/// A server's key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EchKey {
    /// One encoded ECHConfig.
    pub config: Bytes,
    pub private_key: Bytes,
}

/// A configuration whose version and KEM we have.
#[derive(Clone)]
pub struct Usable {
    pub encoded: Bytes,
    pub contents: EchConfigContents,
    pub kem: Kem,
}

impl EchKey {
    /// It offers HKDF-SHA256 with AES-128-GCM, which §9 requires, and with ChaCha20-Poly1305.
    pub fn generate(seed: &[u8], public_name: &str, kem: Kem, config_id: u8) -> Checked<Self> {
        let private_key = kem.derive_private(&[b"ech key", seed].concat())?;
        let suite = |aead: HpkeAead| HpkeSuite {
            kdf_id: HpkeKdf::Sha256.code(),
            aead_id: aead.code(),
        };
        let contents = encode(&EchConfigContents {
            config_id,
            kem_id: kem.code(),
            public_key: kem.public_key(&private_key)?,
            cipher_suites: vec![
                suite(HpkeAead::Aes128Gcm),
                suite(HpkeAead::ChaCha20Poly1305),
            ],
            maximum_name_length: LONGEST_NAME,
            public_name: public_name.as_bytes().to_vec(),
            extensions: Vec::new(),
        })?;
        let config = encode(&EchConfig {
            version: Type::EncryptedClientHello.code(),
            contents,
        })?;
        Ok(Self {
            config,
            private_key,
        })
    }

    pub(crate) fn usable(&self) -> Checked<Usable> {
        let usable = decode(&self.config)
            .and_then(|config| Usable::of(&config))
            .ok()
            .flatten()
            .ok_or(InternalError.because("an ECH key's configuration cannot be used"))?;
        InternalError.unless(
            usable.kem.public_key(&self.private_key).as_ref() == Ok(&usable.contents.public_key),
            "an ECH private key is not that of its configuration",
        )?;
        Ok(usable)
    }
}

/// The ECHConfigList that a server publishes.
pub fn list_of(keys: &[EchKey]) -> Checked<Bytes> {
    let configs: Checked<Vec<EchConfig>> = keys.iter().map(|key| decode(&key.config)).collect();
    encode(&EchConfigList { configs: configs? })
}

/// Those of a list that we have the version and the KEM of. A malformed list fails.
pub fn usable_in(list: &[u8]) -> Checked<Vec<Usable>> {
    let mut usable = Vec::new();
    for config in decode::<EchConfigList>(list)?.configs {
        usable.extend(Usable::of(&config)?);
    }
    Ok(usable)
}

/// §6.1: the first configuration that a client may use, with its first suite that we have.
pub fn choose(list: &[u8]) -> Checked<Option<(Usable, HpkeSuite)>> {
    Ok(usable_in(list)?.into_iter().find_map(|config| {
        let contents = &config.contents;
        let is_understood = contents
            .extensions
            .iter()
            .all(|extension| extension.extension_type & MANDATORY == 0);
        let suite = contents
            .cipher_suites
            .iter()
            .find(|suite| config.hpke(suite).is_ok())?
            .clone();
        (is_understood && is_host_name(&contents.public_name)).then_some((config, suite))
    }))
}

/// §6.1.7: letters, digits and hyphens, and nothing that could be read as an IPv4 address.
fn is_host_name(name: &[u8]) -> bool {
    let labels: Vec<&[u8]> = name.split(|byte| *byte == b'.').collect();
    let is_label = |label: &&[u8]| {
        (1..=LONGEST_LABEL).contains(&label.len())
            && !label.starts_with(b"-")
            && !label.ends_with(b"-")
            && label
                .iter()
                .all(|byte| byte.is_ascii_alphanumeric() || *byte == b'-')
    };
    let last = labels.last().copied().unwrap_or(&[]).to_ascii_lowercase();
    let is_number = last.iter().all(u8::is_ascii_digit)
        || (last.starts_with(b"0x") && last[2..].iter().all(u8::is_ascii_hexdigit));
    labels.iter().all(is_label) && !is_number
}

impl Usable {
    pub fn of(config: &EchConfig) -> Checked<Option<Self>> {
        if config.version != Type::EncryptedClientHello.code() {
            return Ok(None);
        }
        let (contents, encoded): (EchConfigContents, _) =
            (decode(&config.contents)?, encode(config)?);
        Ok(Kem::from_code(contents.kem_id).map(|kem| Self {
            encoded,
            contents,
            kem,
        }))
    }

    /// Fails unless both the configuration and we have the suite.
    pub fn hpke(&self, suite: &HpkeSuite) -> Checked<Hpke> {
        let aead = HpkeAead::from_code(suite.aead_id).filter(|aead| *aead != HpkeAead::ExportOnly);
        match (HpkeKdf::from_code(suite.kdf_id), aead) {
            (Some(kdf), Some(aead)) if self.contents.cipher_suites.contains(suite) => Ok(Hpke {
                kem: self.kem,
                kdf,
                aead,
            }),
            _ => Err(InternalError.because("the ECH suite is not one of the configuration's")),
        }
    }

    pub fn info(&self) -> Bytes {
        [b"tls ech\0", &self.encoded[..]].concat()
    }

    pub fn public_name(&self) -> String {
        String::from_utf8_lossy(&self.contents.public_name).into_owned()
    }
}
