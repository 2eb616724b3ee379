//! An endpoint reads QUIC's datagrams.

use super::{Endpoint, Failure};
use crate::alert::TransportError::ProtocolViolation;
use crate::alert::{Checked, FIRST_QUIC_ALERT};
use crate::quic::frame::Frame;
use crate::quic::packet::{Level, Packet};
use crate::quic::transport::ID_LENGTH;
use crate::wire::number;

impl Endpoint {
    /// Each datagram comes behind its length, in two bytes.
    pub(super) fn read_datagrams(&mut self, bytes: &[u8]) -> Checked<()> {
        let (stream, mut start) = ([&self.unread, bytes].concat(), 0);
        let end_of = |start: usize| start + 2 + stream.get(start..start + 2).map_or(0, number);
        while self.is_reading() && end_of(start) <= stream.len() {
            self.read_datagram(&stream[start + 2..end_of(start)])?;
            start = end_of(start);
        }
        self.keep_unread(&stream[start..]);
        Ok(())
    }

    fn read_datagram(&mut self, datagram: &[u8]) -> Checked<()> {
        let own = self.cx.quic.ids.of(self.cx.role);
        for packet in Packet::all_in(datagram, own.map_or(ID_LENGTH, |id| id.len())) {
            let mut has_read = self.is_reading()
                && self
                    .cx
                    .quic
                    .accepts(&mut self.cx.log, &packet, datagram.len())?
                && self.read_packet(&packet)?;
            // Each packet that is read may bring the keys for those that wait.
            while has_read {
                has_read = false;
                for waiting in self.cx.quic.waiting.split_off(0) {
                    has_read |= self.is_reading() && self.read_packet(&waiting)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a key opened it.
    fn read_packet(&mut self, packet: &Packet) -> Checked<bool> {
        let Some(opened) = self.cx.quic.open(&mut self.cx.log, packet)? else {
            return Ok(false);
        };
        let mut is_current = opened.is_current;
        for frame in opened.frames {
            if self.is_reading() {
                let changes = self.cx.key_changes;
                self.read_frame(packet.level, frame, is_current)?;
                is_current &= changes == self.cx.key_changes;
            }
        }
        Ok(true)
    }

    fn read_frame(&mut self, level: Level, frame: Frame, is_current: bool) -> Checked<()> {
        match frame {
            Frame::Crypto(offset, data) if is_current => {
                let stream = self.cx.quic.receiver.reassemble(level, offset, &data)?;
                self.read_messages(&stream)?;
            }
            // RFC 9001 §4.1.3: under earlier keys, only what is sent again may come.
            Frame::Crypto(offset, data) => ProtocolViolation.unless(
                !self.cx.quic.receiver.is_new(level, offset, &data),
                "CRYPTO data goes on past a change of keys",
            )?,
            Frame::Ack(ranges) => self.cx.quic.acknowledge(level, &ranges)?,
            Frame::Datagram(data) if level == Level::ZeroRtt => self.early_data.extend(data),
            Frame::Datagram(data) => self.data.extend(data),
            Frame::HandshakeDone => self.cx.quic.confirm(),
            Frame::Close(0) if self.is_connected() => self.peer_has_closed = true,
            Frame::Close(code) => {
                let alert = code
                    .checked_sub(FIRST_QUIC_ALERT)
                    .and_then(|alert| u8::try_from(alert).ok());
                self.state = Err(alert.map_or(Failure::Closed(code), Failure::Received));
            }
            Frame::Padding | Frame::Ping | Frame::Other => {}
        }
        Ok(())
    }
}
