//! The inner hellos of a recording, where its ECH secret or the server's ECH key is known.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::Known;
use super::script::lookup;
use crate::alert::Alert::{DecryptError, InternalError};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::Config;
use crate::ech::config::{Usable, usable_in};
use crate::ech::{Channel, inner, sealed_in};
use crate::handshake::client::ech::{ENCODED_HELLO, INNER_HELLO};
use crate::handshake::server::ech::open_second;
use crate::protocol::Role;
use crate::wire::ech::{EchConfigList, EchOuter};
use crate::wire::messages::{ClientHello, Handshake};
use crate::wire::{decode, encode};

/// What lies inside the recorded hellos.
#[derive(Default)]
pub(super) struct Inside {
    /// A list of the one configuration that was used.
    pub configs: Option<Bytes>,
    /// For the first hello, and for the second if it decrypts too.
    pub hellos: Vec<ClientHello>,
    pub values: Known,
}

/// Each configuration at hand, with the secret that it would give.
fn candidates(config: &Config, sealed: &EchOuter, known: &Known) -> Checked<Vec<(Usable, Bytes)>> {
    let malformed = InternalError.because("the ECH configurations are malformed");
    let mut configs = Vec::new();
    if let Some(encoded) = lookup(known, "ech_config") {
        let given = decode(&encoded).and_then(|config| Usable::of(&config));
        let given = given.map_err(|_| malformed)?;
        configs.push(given.ok_or(InternalError.because("no ECH configuration can be used"))?);
    }
    if let Some(list) = &config.ech_configs {
        configs.extend(usable_in(list).map_err(|_| malformed)?);
    }
    InternalError.unless(
        !configs.is_empty() || lookup(known, "ech_shared_secret").is_none(),
        "the ECH secret is given without its configuration",
    )?;
    let mut found = Vec::new();
    for own in configs {
        let from_randomness = lookup(known, "ech_randomness")
            .and_then(|randomness| {
                own.kem
                    .encapsulate(&own.contents.public_key, &randomness)
                    .ok()
            })
            .map(|sent| sent.secret);
        let secret = lookup(known, "ech_shared_secret").or(from_randomness);
        found.extend(secret.map(|secret| (own, secret)));
    }
    for key in &config.ech_keys {
        let own = key.usable()?;
        let secret = own.kem.decapsulate(&key.private_key, &sealed.enc);
        found.extend(secret.ok().map(|secret| (own, secret)));
    }
    Ok(found)
}

pub(super) fn open(
    config: &Config,
    messages: &[(Role, Handshake)],
    known: &Known,
) -> Checked<Inside> {
    let profile = config.profile();
    let outers: Vec<ClientHello> = messages
        .iter()
        .filter_map(|(_, message)| profile.to_wire(message).open().ok())
        .collect();
    let Some((outer, Ok(Some(sealed)))) = outers.first().map(|outer| (outer, sealed_in(outer)))
    else {
        return Ok(Inside::default());
    };
    for (own, secret) in candidates(config, &sealed, known)? {
        let opened = Channel::new(own, sealed.cipher_suite.clone(), &secret)
            .and_then(|channel| Ok((channel.unseal(outer, &sealed)?, channel)));
        if let Ok((Some(encoded), channel)) = opened {
            let configs = vec![decode(&channel.config.encoded)?];
            let mut inside = Inside {
                configs: Some(encode(&EchConfigList { configs })?),
                hellos: Vec::new(),
                values: vec![
                    ("client_outer_random".to_string(), outer.random.to_vec()),
                    ("ech_enc".to_string(), sealed.enc.clone()),
                    ("ech_shared_secret".to_string(), secret),
                ],
            }
            .with_hello(config, outer, &sealed, encoded)?;
            // After a rejection the second hello need not decrypt. If it must, the client says so.
            let again = outers.get(1).and_then(|second| {
                let sealed = sealed_in(second).ok()??;
                let (_, encoded) = open_second(channel.advanced(), second, &sealed).ok()?;
                Some((second, sealed, encoded))
            });
            if let Some((second, sealed, encoded)) = again {
                inside = inside.with_hello(config, second, &sealed, encoded)?;
            }
            return Ok(inside);
        }
    }
    DecryptError.unless(
        lookup(known, "ech_shared_secret").is_none(),
        "the inner hello does not decrypt under the ECH secret given",
    )?;
    Ok(Inside::default())
}

impl Inside {
    fn with_hello(
        mut self,
        config: &Config,
        outer: &ClientHello,
        sealed: &EchOuter,
        encoded: Bytes,
    ) -> Checked<Self> {
        let wire = Handshake::of(&inner::expand(&encoded, outer)?)?;
        let message = config.profile().off_wire(&wire);
        let hello = message.open()?;
        inner::check(&hello)?;
        self.hellos.push(hello);
        self.values.extend([
            (INNER_HELLO.to_string(), encode(&message)?),
            (ENCODED_HELLO.to_string(), encoded),
            ("ech_payload".to_string(), sealed.payload.clone()),
        ]);
        Ok(self)
    }
}
