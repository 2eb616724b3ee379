//! Following a recorded handshake, and checking every step that the known secrets allow.
//!
//! The client's state machine computes every secret of a handshake, so it does the following: it
//! receives the server's messages, and a script has it send the recorded ones as its own.

use alloc::string::String;
use alloc::vec::Vec;

use crate::alert::Alert::UnexpectedMessage;
use crate::alert::{Checked, Fault};
use crate::bytes::Bytes;
use crate::config::Config;
use crate::context::Negotiated;
use crate::endpoint::{Endpoint, Failure};
use crate::log::{Entry, Kind, Standing};
use crate::protocol::Role;
use crate::wire::encode;
use crate::wire::messages::{CertificateRequest, Finished, Handshake, KeyUpdate, UpdateType};

mod inner;
mod script;
mod server_key;

pub type Known = Vec<(String, Bytes)>;

pub struct Followed {
    /// The client's log, without its records. Look for entries that are contradicted.
    pub log: Vec<Entry>,
    /// The check that stopped the handshake, if one did.
    pub fault: Option<Fault>,
    /// The recording holds both Finished messages.
    pub complete: bool,
    pub negotiated: Negotiated,
    /// The known values that no step has the name of.
    pub unused: Vec<String>,
}

/// Follows decrypted messages, given in the order in which they were sent.
///
/// `known` holds values under the log's names, such as `client_ephemeral.X25519`, `shared_secret`
/// or a key log's traffic secrets. `server_ephemeral.GROUP` and either `ROLE_private_key` serve too. Of
/// the configuration only the protocol and its dialect, the PSKs, the stored chain, the ECH
/// configurations and keys, the clock and the anchors count; with no anchors, any chain passes.
///
/// An inner hello needs an ECH key, or a configuration with `ech_shared_secret` or `ech_randomness`.
/// QUIC's transport parameters are compared with whichever `*_connection_id` values are known.
pub fn follow(config: &Config, messages: &[(Role, Handshake)], known: &Known) -> Followed {
    let profile = config.profile();
    let translated: Vec<_> = messages
        .iter()
        .map(|(sender, wire)| (*sender, profile.off_wire(wire)))
        .collect();
    let messages = &translated[..];
    match script::start(config, messages, known) {
        Err(fault) => Followed {
            log: Vec::new(),
            fault: Some(fault),
            complete: false,
            negotiated: Negotiated::default(),
            unused: Vec::new(),
        },
        Ok(mut client) => {
            let fault = replay(&mut client, messages).err();
            let has_finished = messages
                .iter()
                .any(|(sender, message)| *sender == Role::Client && message.is::<Finished>());
            let log = recorded_part(client.log(), messages.len());
            let is_input = |name: &String| {
                name.starts_with("server_ephemeral.")
                    || name.ends_with("_private_key")
                    || name.ends_with("_connection_id")
            };
            let is_unused =
                |name: &String| !is_input(name) && log.iter().all(|entry| entry.name != *name);
            Followed {
                unused: known
                    .iter()
                    .map(|(name, _)| name.clone())
                    .filter(is_unused)
                    .collect(),
                log: with_leftovers_compared(log, known),
                complete: fault.is_none()
                    && (client.is_connected() || client.has_required_ech())
                    && has_finished,
                fault,
                negotiated: client.negotiated(),
            }
        }
    }
}

/// A known value that the run read from a message, and so never asked the script for, must still
/// be among the values with its name.
fn with_leftovers_compared(mut log: Vec<Entry>, known: &Known) -> Vec<Entry> {
    for (name, value) in known {
        let is_met = log.iter().any(|entry| {
            entry.name == *name && (entry.value == *value || entry.recorded.as_ref() == Some(value))
        });
        let first = log
            .iter()
            .position(|entry| entry.name == *name && entry.standing != Standing::Unknown);
        if let (false, Some(index)) = (is_met, first) {
            log[index].standing = Standing::Contradicted;
            log[index].recorded = Some(value.clone());
        }
    }
    log
}

/// The log up to the first message that the recording lacks.
fn recorded_part(log: &[Entry], message_count: usize) -> Vec<Entry> {
    let messages = log
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.kind == Kind::Message);
    let end = messages
        .map(|(index, _)| index)
        .nth(message_count)
        .unwrap_or(log.len());
    log[..end]
        .iter()
        .filter(|entry| entry.kind != Kind::Record)
        .cloned()
        .collect()
}

fn replay(client: &mut Endpoint, messages: &[(Role, Handshake)]) -> Checked<()> {
    let (mut sent, mut recorded) = (logged_messages(client.log()), 0);
    for (index, (sender, message)) in messages.iter().enumerate() {
        if recorded == sent.len()
            && client.generation().is_some()
            && has_requested(&messages[index..])
        {
            let before = client.log().len();
            client.start_extended_update().map_err(|_| {
                UnexpectedMessage.because("the client sends a message that is not due")
            })?;
            sent.extend(logged_messages(&client.log()[before..]));
        }
        let before = client.log().len();
        if *sender == Role::Server {
            match client.receive_message(&client.cx.profile.to_wire(message)) {
                Err(Failure::Sent(fault)) if !client.has_required_ech() => return Err(fault),
                _ => {}
            }
        } else if recorded == sent.len() && message.is::<KeyUpdate>() && client.is_connected() {
            UnexpectedMessage.unless(
                !client.cx.quic.is_on && client.generation().is_none(),
                "the client sends a KeyUpdate where there is none",
            )?;
            client.update_keys(message.body == [1])?;
        }
        let received = sender.select(0, 1);
        sent.extend(
            logged_messages(&client.log()[before..])
                .into_iter()
                .skip(received),
        );
        if *sender == Role::Client {
            UnexpectedMessage.unless(
                message.has_known_type(),
                "a handshake message has an unknown type",
            )?;
            UnexpectedMessage.unless(
                sent.get(recorded) == Some(&encode(message)?),
                "the client sends a message that is not due",
            )?;
            recorded += 1;
        }
    }
    Ok(())
}

/// Whether the client sent an extended key update's request before it read the first of these
/// messages. One that comes in the place of an answer to the server has crossed the server's.
fn has_requested(rest: &[(Role, Handshake)]) -> bool {
    let is_request = |message: &Handshake| message.update_type() == Some(UpdateType::Request);
    let next = rest.iter().position(|(sender, _)| *sender == Role::Client);
    next.is_some_and(|at| {
        let first = &rest[0].1;
        is_request(&rest[at].1) && (is_request(first) || first.is::<CertificateRequest>())
    })
}

fn logged_messages(log: &[Entry]) -> Vec<Bytes> {
    log.iter()
        .filter(|entry| entry.kind == Kind::Message)
        .map(|entry| entry.value.clone())
        .collect()
}
