//! QUIC version 1 in the place of the record layer (RFC 9001, and RFC 9000 as far as a handshake
//! needs it). Application data travels in DATAGRAM frames (RFC 9221).
//!
//! There are no streams, no loss recovery, no congestion control, no limit on amplification, no
//! migration and no version negotiation.

use crate::bytes::Bytes;
use crate::log::{Kind, Log};
use crate::primitives::hpke::nonce;
use crate::protocol::Role;
use crate::record::ContentType;

use frame::Frame;
use protection::{Keys, Unmasked};

pub mod frame;
pub(crate) mod handshake;
pub mod inbound;
mod outbound;
pub mod packet;
pub mod parameters;
pub mod protection;
pub(crate) mod transport;
pub mod varint;

/// RFC 9000 §14: what every path carries, and the least that a client's Initial datagram has.
pub const DATAGRAM_SIZE: usize = 1200;

/// A packet stands in the log as a record does. Its content is its handshake bytes, its data or its
/// closing frame, under the matching type; with none of them, the type is 0.
fn note_packet(
    log: &mut Log,
    sender: Role,
    keys: &Keys,
    unmasked: &Unmasked,
    payload: &[u8],
    frames: &[Frame],
    packet: &[u8],
) {
    let (mut code, mut content) = (0, Bytes::new());
    for frame in frames {
        let carried = match frame {
            Frame::Crypto(_, data) => Some((ContentType::Handshake, data.clone())),
            Frame::Datagram(data) => Some((ContentType::ApplicationData, data.clone())),
            Frame::Close(_) => Some((ContentType::Alert, frame.encoded())),
            _ => None,
        };
        if let Some((kind, data)) = carried.filter(|(kind, _)| code == 0 || code == kind.code()) {
            code = kind.code();
            content.extend(data);
        }
    }
    let inputs = [
        ("content_type", &[code][..]),
        ("content", &content),
        ("header", &unmasked.header),
        ("frames", payload),
        ("key", &keys.key),
        ("nonce", &nonce(&keys.iv, unmasked.number)),
    ];
    log.note(Kind::Record, &sender.value("record"), &inputs, packet);
}
