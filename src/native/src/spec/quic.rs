//! QUIC's packets, and reading one direction of a recorded connection.

use pyo3::prelude::*;
use tlsproof_spec::alert::{Alert, Checked};
use tlsproof_spec::bytes::Bytes;
use tlsproof_spec::log::Entry;
use tlsproof_spec::protocol::Role;
use tlsproof_spec::quic::frame::Frame;
use tlsproof_spec::quic::inbound::Receiver;
use tlsproof_spec::quic::packet::{Level, Packet, with_retry_tag};
use tlsproof_spec::quic::parameters::{Parameter, encoded_parameters, parameters_in};
use tlsproof_spec::quic::protection::{Keys, initial_keys};
use tlsproof_spec::quic::varint;
use tlsproof_spec::record::inbound::Inbound;
use tlsproof_spec::suite::Suite;
use tlsproof_spec::wire::encode;

use super::convert::Plain;
use super::records::unkept_log;
use super::rejected;

const MOST_UPDATES: usize = 1 << 16;

fn within_range(number: u64) -> PyResult<u64> {
    let check =
        Alert::InternalError.unless(number <= varint::LARGEST, "a number is above 2^62 - 1");
    check.map(|()| number).map_err(rejected)
}

fn one_packet(bytes: &[u8], id_length: usize) -> Checked<Packet> {
    Packet::first_in(bytes, id_length)
        .filter(|packet| packet.bytes.len() == bytes.len())
        .ok_or(Alert::DecodeError.because("this is not one whole packet"))
}

fn keys_after(suite: Suite, secret: &[u8], updates: usize) -> Checked<Keys> {
    Alert::InternalError.unless(updates <= MOST_UPDATES, "there are over 65536 key updates")?;
    let first = Keys::new(&mut unkept_log(), suite, "", secret)?;
    (0..updates).try_fold(first, |keys, _| {
        keys.updated(&mut unkept_log(), Role::Client)
    })
}

#[pyfunction]
fn quic_initial_schedule(connection_id: &[u8]) -> PyResult<Plain<Vec<Entry>>> {
    let mut log = unkept_log();
    initial_keys(&mut log, connection_id).map_err(rejected)?;
    Ok(Plain(log.entries))
}

#[pyfunction]
#[pyo3(signature = (suite, secret, header, number, payload, updates = 0))]
fn quic_protect(
    suite: Plain<Suite>,
    secret: &[u8],
    header: &[u8],
    number: u64,
    payload: &[u8],
    updates: usize,
) -> PyResult<Bytes> {
    let number = within_range(number)?;
    keys_after(suite.0, secret, updates)
        .and_then(|keys| keys.protect(header, number, payload))
        .map_err(rejected)
}

#[pyfunction]
#[pyo3(signature = (suite, secret, packet, id_length, expected, updates = 0))]
fn quic_unprotect(
    suite: Plain<Suite>,
    secret: &[u8],
    packet: &[u8],
    id_length: u8,
    expected: u64,
    updates: usize,
) -> PyResult<(Bytes, u64, Bytes)> {
    let keys = keys_after(suite.0, secret, updates).map_err(rejected)?;
    let packet = one_packet(packet, id_length.into()).map_err(rejected)?;
    let opened = keys
        .unmask(&packet, within_range(expected)?)
        .and_then(|unmasked| {
            let payload = keys.decrypt(&packet, &unmasked)?;
            Some((unmasked.header, unmasked.number, payload))
        });
    opened.ok_or_else(|| rejected(Alert::BadRecordMac.because("a packet does not decrypt")))
}

#[pyfunction]
fn quic_packets(datagram: &[u8], id_length: u8) -> Plain<Vec<Packet>> {
    Plain(Packet::all_in(datagram, id_length.into()))
}

#[pyfunction]
fn quic_with_retry_tag(original_id: &[u8], untagged: &[u8]) -> PyResult<Bytes> {
    with_retry_tag(original_id, untagged).map_err(rejected)
}

#[pyfunction]
fn quic_is_retry_for(original_id: &[u8], packet: &[u8]) -> bool {
    one_packet(packet, 0).is_ok_and(|packet| packet.is_retry_for(original_id))
}

#[pyfunction]
fn quic_varint(number: u64) -> PyResult<Bytes> {
    within_range(number).map(varint::encoded)
}

#[pyfunction]
fn decode_transport_parameters(data: &[u8]) -> PyResult<Plain<Vec<Parameter>>> {
    parameters_in(data).map(Plain).map_err(rejected)
}

#[pyfunction]
fn encode_transport_parameters(parameters: Plain<Vec<Parameter>>) -> PyResult<Bytes> {
    for parameter in &parameters.0 {
        within_range(parameter.id)?;
    }
    Ok(encoded_parameters(&parameters.0))
}

/// The handshake messages that a packet completes, and the code of any close in it.
type Contents = (Vec<Bytes>, Option<u64>);

#[pyclass(module = "tlsproof._native.spec")]
struct PacketReader {
    receiver: Receiver,
    /// For each packet number space, the message that is under way.
    streams: [Inbound; 3],
}

impl PacketReader {
    fn contents(&mut self, packet: &Packet) -> Checked<Option<Contents>> {
        let Some(opened) = self.receiver.open(&mut unkept_log(), packet)? else {
            return Ok(None);
        };
        let (mut messages, mut close) = (Vec::new(), None);
        let stream = &mut self.streams[packet.level.space()];
        for frame in opened.frames {
            match frame {
                Frame::Crypto(offset, data) => {
                    let bytes = self.receiver.reassemble(packet.level, offset, &data)?;
                    stream.fragment.extend(bytes);
                }
                Frame::Close(code) => close = Some(code),
                _ => {}
            }
        }
        while let Some(message) = stream.next_message()? {
            messages.push(encode(&message)?);
        }
        Ok(Some((messages, close)))
    }
}

#[pymethods]
impl PacketReader {
    #[new]
    fn new(sender: Plain<Role>) -> Self {
        Self {
            receiver: Receiver::new(sender.0),
            streams: Default::default(),
        }
    }

    fn add_keys(
        &mut self,
        level: Plain<Level>,
        suite: Plain<Suite>,
        secret: &[u8],
    ) -> PyResult<()> {
        let keys = keys_after(suite.0, secret, 0).map_err(rejected)?;
        self.receiver.install(level.0, keys);
        Ok(())
    }

    fn read(&mut self, packet: &[u8], id_length: u8) -> PyResult<Option<Contents>> {
        one_packet(packet, id_length.into())
            .and_then(|packet| self.contents(&packet))
            .map_err(rejected)
    }

    #[getter]
    fn is_within_message(&self) -> bool {
        self.receiver.has_a_gap() || self.streams.iter().any(|own| !own.fragment.is_empty())
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_functions!(
        module,
        quic_initial_schedule,
        quic_protect,
        quic_unprotect,
        quic_packets,
        quic_with_retry_tag,
        quic_is_retry_for,
        quic_varint,
        decode_transport_parameters,
        encode_transport_parameters
    );
    module.add_class::<PacketReader>()
}
