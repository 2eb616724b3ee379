//! Transport parameters (RFC 9000 §18), and the connection ids that they authenticate (§7.3).

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::varint::{counted, encoded, split, split_counted};
use crate::alert::Checked;
use crate::alert::TransportError::TransportParameter;
use crate::bytes::Bytes;
use crate::protocol::Role;

const ORIGINAL_ID: u64 = 0x00;
const RESET_TOKEN: u64 = 0x02;
const PREFERRED_ADDRESS: u64 = 0x0d;
const ACTIVE_ID_LIMIT: u64 = 0x0e;
const SOURCE_ID: u64 = 0x0f;
const RETRY_ID: u64 = 0x10;
/// RFC 9221 §3.
const LARGEST_DATAGRAM_FRAME: u64 = 0x20;
const SERVER_ONLY: [u64; 4] = [ORIGINAL_ID, RESET_TOKEN, PREFERRED_ADDRESS, RETRY_ID];
/// §7.4.1 and RFC 9221 §3: what 0-RTT data relies on.
const LIMITS: [u64; 8] = [4, 5, 6, 7, 8, 9, ACTIVE_ID_LIMIT, LARGEST_DATAGRAM_FRAME];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub id: u64,
    pub value: Bytes,
}

/// The ids that the packets of a handshake have shown so far.
#[derive(Clone, Debug, Default)]
pub struct Ids {
    /// Where the client's first packet went.
    pub original: Bytes,
    pub retry: Option<Bytes>,
    pub client: Option<Bytes>,
    pub server: Option<Bytes>,
}

impl Ids {
    pub fn of(&self, role: Role) -> Option<Bytes> {
        role.select(&self.client, &self.server).clone()
    }

    /// What the Initial keys are made from.
    pub fn initial(&self) -> Bytes {
        self.retry.clone().unwrap_or(self.original.clone())
    }
}

pub fn parameters_in(mut input: &[u8]) -> Checked<Vec<Parameter>> {
    let malformed = TransportParameter.because("the transport parameters are malformed");
    let mut parameters = Vec::new();
    while !input.is_empty() {
        let (id, rest) = split(input).ok_or(malformed)?;
        let (value, rest) = split_counted(rest).ok_or(malformed)?;
        parameters.push(Parameter {
            id,
            value: value.to_vec(),
        });
        input = rest;
    }
    Ok(parameters)
}

pub fn encoded_parameters(parameters: &[Parameter]) -> Bytes {
    parameters
        .iter()
        .flat_map(|own| [encoded(own.id), counted(&own.value)].concat())
        .collect()
}

fn value_of(parameters: &[Parameter], id: u64) -> Option<Bytes> {
    let found = parameters.iter().find(|own| own.id == id);
    found.map(|own| own.value.clone())
}

fn as_number(value: &[u8]) -> Option<u64> {
    split(value).and_then(|(number, rest)| rest.is_empty().then_some(number))
}

fn limit(parameters: &[u8], id: u64) -> u64 {
    let given = parameters_in(parameters)
        .ok()
        .and_then(|all| value_of(&all, id));
    let default = if id == ACTIVE_ID_LIMIT { 2 } else { 0 };
    given.and_then(|value| as_number(&value)).unwrap_or(default)
}

/// Zero if their sender takes no DATAGRAM frames.
pub fn largest_datagram_frame(parameters: &[u8]) -> u64 {
    limit(parameters, LARGEST_DATAGRAM_FRAME)
}

/// §7.4.1: whether 0-RTT data that kept to the remembered limits keeps to the current ones.
pub fn keeps_limits(current: &[u8], remembered: &[u8]) -> bool {
    LIMITS
        .iter()
        .all(|id| limit(current, *id) >= limit(remembered, *id))
}

/// Our ids, the configured parameters, and unless they set it, room for any DATAGRAM frame.
pub fn ours(role: Role, ids: &Ids, configured: &[u8]) -> Checked<Bytes> {
    let configured = parameters_in(configured)?;
    let mut values = vec![(SOURCE_ID, ids.of(role))];
    if role == Role::Server {
        values.push((ORIGINAL_ID, Some(ids.original.clone())));
        values.push((RETRY_ID, ids.retry.clone()));
    }
    if value_of(&configured, LARGEST_DATAGRAM_FRAME).is_none() {
        values.push((LARGEST_DATAGRAM_FRAME, Some(encoded(0xffff))));
    }
    let own = values
        .into_iter()
        .filter_map(|(id, value)| value.map(|value| Parameter { id, value }));
    Ok(encoded_parameters(
        &own.chain(configured).collect::<Vec<_>>(),
    ))
}

/// §18.2 and §4.6. An unknown parameter may hold anything.
fn is_valid(Parameter { id, value }: &Parameter) -> bool {
    let number = as_number(value);
    match *id {
        ORIGINAL_ID | SOURCE_ID | RETRY_ID => value.len() <= 20,
        RESET_TOKEN => value.len() == 16,
        0x03 => number.is_some_and(|size| size >= 1200),
        0x08 | 0x09 => number.is_some_and(|streams| streams <= 1 << 60),
        0x0a => number.is_some_and(|exponent| exponent <= 20),
        0x0b => number.is_some_and(|delay| delay < 1 << 14),
        0x0c => value.is_empty(),
        // Two addresses with their ports, an id behind its length, and a reset token.
        PREFERRED_ADDRESS => value
            .get(24)
            .is_some_and(|id| (1..=20).contains(id) && value.len() == 41 + *id as usize),
        ACTIVE_ID_LIMIT => number.is_some_and(|ids| ids >= 2),
        0x01 | 0x04..=0x07 | LARGEST_DATAGRAM_FRAME => number.is_some(),
        _ => true,
    }
}

/// Where the messages came without their packets, the ids can only be required, and not compared.
pub fn check(sender: Role, parameters: &[u8], ids: &Ids) -> Checked<()> {
    let all = parameters_in(parameters)?;
    let distinct: BTreeSet<u64> = all.iter().map(|own| own.id).collect();
    TransportParameter.unless(
        distinct.len() == all.len(),
        "a transport parameter appears twice",
    )?;
    TransportParameter.unless(
        all.iter().all(is_valid),
        "a transport parameter has an invalid value",
    )?;
    let is_right = |id: u64, seen: Option<Bytes>| {
        let given = value_of(&all, id);
        given.is_some() && (ids.of(sender).is_none() || given == seen)
    };
    TransportParameter.unless(
        is_right(SOURCE_ID, ids.of(sender)),
        "initial_source_connection_id is absent, or not that of the first packet",
    )?;
    if sender == Role::Client {
        return TransportParameter.unless(
            SERVER_ONLY.iter().all(|id| !distinct.contains(id)),
            "a client sends a transport parameter that is for servers",
        );
    }
    TransportParameter.unless(
        is_right(ORIGINAL_ID, Some(ids.original.clone())),
        "original_destination_connection_id is absent, or not the client's choice",
    )?;
    TransportParameter.unless(
        ids.server.is_none() || value_of(&all, RETRY_ID) == ids.retry,
        "retry_source_connection_id does not match what happened",
    )
}
