//! Encrypted Client Hello (draft-ietf-tls-esni at b5e5b4e, which became RFC 9849): what both roles
//! compute. Section numbers are that draft's. Each role's steps are under
//! [`handshake`](crate::handshake).

use alloc::string::String;

use crate::alert::Alert::IllegalParameter;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::log::{Kind, Log};
use crate::primitives::hpke::{HpkeContext, nonce};
use crate::wire::ech::{EchOuter, HpkeSuite, OUTER};
use crate::wire::extensions::ExtensionType as Type;
use crate::wire::messages::ClientHello;

pub mod config;
pub mod inner;
pub(crate) mod signal;

named! {
    pub enum Acceptance {
        Accepted = "accepted",
        Rejected = "rejected",
    }
}

/// One HPKE context serves both hellos, which ties the second to the first (§10.12.2).
#[derive(Clone)]
pub(crate) struct Channel {
    pub config: config::Usable,
    pub suite: HpkeSuite,
    pub context: HpkeContext,
    /// How many hellos it has carried.
    pub sequence: u64,
}

/// What one end keeps about ECH.
#[derive(Clone, Default)]
pub(crate) struct Ech {
    /// A client's from its start, and a server's once it has decrypted a hello.
    pub channel: Option<Channel>,
    pub enc: Bytes,
    /// The client's last outer hello, and its bytes on the wire.
    pub outer: Option<(ClientHello, Bytes)>,
    /// The name that a rejected client authenticates.
    pub public_name: Option<String>,
    /// Not to be trusted until that name is authenticated.
    pub retry_configs: Option<Bytes>,
}

impl Channel {
    /// §6.1 and §7.1.
    pub fn new(config: config::Usable, suite: HpkeSuite, shared_secret: &[u8]) -> Checked<Self> {
        let context = config
            .hpke(&suite)?
            .key_schedule(shared_secret, &config.info())?;
        Ok(Self {
            config,
            suite,
            context,
            sequence: 0,
        })
    }

    pub fn note_keys(&self, log: &mut Log, shared_secret: &[u8]) {
        let inputs = [("secret", shared_secret), ("info", &self.config.info())];
        for (name, value) in [
            ("ech_key", &self.context.key),
            ("ech_base_nonce", &self.context.base_nonce),
        ] {
            log.compute(Kind::Key, name, "HPKE-KeySchedule", &inputs, value.clone());
        }
    }

    pub fn note_payload(&self, log: &mut Log, aad: &[u8], encoded: &[u8], payload: Bytes) -> Bytes {
        let inputs = [
            ("key", &self.context.key[..]),
            ("nonce", &nonce(&self.context.base_nonce, self.sequence)),
            ("aad", aad),
            ("plaintext", encoded),
        ];
        log.compute(Kind::Public, "ech_payload", "HPKE-Seal", &inputs, payload)
    }

    /// The EncodedClientHelloInner, if the payload was sealed for this very hello.
    pub fn unseal(&self, outer: &ClientHello, sealed: &EchOuter) -> Checked<Option<Bytes>> {
        let aad = inner::aad(outer, sealed)?;
        Ok(self.context.open(self.sequence, &aad, &sealed.payload))
    }

    pub fn advanced(self) -> Self {
        Self {
            sequence: self.sequence + 1,
            ..self
        }
    }
}

/// §7: the extension of a hello that comes from the network.
pub(crate) fn sealed_in(hello: &ClientHello) -> Checked<Option<EchOuter>> {
    let Some(data) = Type::EncryptedClientHello.find::<Bytes>(&hello.extensions)? else {
        return Ok(None);
    };
    let is_outer = data.first().is_none_or(|kind| *kind == OUTER);
    IllegalParameter.unless(is_outer, "the hello's ECH extension is not an outer one")?;
    if is_outer {
        Type::EncryptedClientHello.find(&hello.extensions)
    } else {
        Ok(None)
    }
}
