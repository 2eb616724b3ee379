//! The secret that authenticates the server, where it is the server's long-term key that is known.

use alloc::string::ToString;
use alloc::vec;

use super::Known;
use super::script::lookup;
use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::compression::certificate_in;
use crate::config::Config;
use crate::handshake::certificate::Peer;
use crate::handshake::encapsulation::ciphertext_in;
use crate::handshake::server::Offer;
use crate::protocol::{Protocol, Role};
use crate::scheme::Method;
use crate::wire::messages::{ClientHello, Handshake};

pub(super) fn secrets(
    config: &Config,
    inner_hellos: &[ClientHello],
    messages: &[(Role, Handshake)],
    known: &Known,
) -> Checked<Known> {
    let Some(private) = lookup(known, "server_private_key") else {
        return Ok(Known::new());
    };
    let protocol = config.protocol;
    let name = if protocol == Protocol::AuthKem {
        "server_hpke_shared_secret"
    } else {
        "server_auth_secret"
    };
    let sent_by = |role| {
        messages
            .iter()
            .filter(move |own| own.0 == role)
            .map(|own| &own.1)
    };
    let offer = sent_by(Role::Client)
        .filter_map(|message| message.open().ok())
        .chain(inner_hellos.iter().cloned())
        .filter_map(|hello| Offer::of(protocol, hello).ok())
        .next_back();
    let sent = sent_by(Role::Server)
        .find_map(|message| Peer::in_message(protocol, &certificate_in(message).ok()?).ok()?);
    let stored = Peer::of(protocol, config.stored_server_chain.clone(), &[]).ok();
    let is_stored = sent.is_none();
    let (Some(offer), Some(server)) = (offer, sent.or(stored)) else {
        return Ok(Known::new());
    };
    let is_its_key = server
        .scheme
        .public_key(&private)
        .is_ok_and(|key| key == server.key);
    InternalError.unless(
        is_its_key,
        "the private key is not that of the server's certificate",
    )?;
    let secret: Option<Bytes> = match server.scheme.method() {
        Method::Signature => None,
        Method::StaticDh(group) => offer
            .share(group)
            .and_then(|share| group.client_secret(&private, &share).ok()),
        Method::Kem(kem) => {
            let early = offer
                .stored_key
                .map(|stored| stored.ciphertext)
                .filter(|_| is_stored);
            let later = sent_by(Role::Client)
                .find_map(|message| ciphertext_in(message, protocol, Role::Server).ok());
            early
                .or(later)
                .and_then(|ciphertext| kem.decapsulate(&private, &ciphertext).ok())
        }
    };
    Ok(secret.map_or(Known::new(), |secret| vec![(name.to_string(), secret)]))
}
