//! Packet and header protection (RFC 9001 §5), and the keys that follow an update (§6).

use tlsproof_provider::aead::{NONCE_LENGTH, SAMPLE_LENGTH};

use super::packet::{LONG_HEADER, Packet};
use super::varint;
use crate::alert::Alert::InternalError;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::keys::kdf::Kdf;
use crate::log::{Kind, Log, Output};
use crate::primitives::hpke::nonce;
use crate::protocol::Role;
use crate::suite::Suite;

/// §5.2.
const INITIAL_SALT: [u8; 20] = [
    0x38, 0x76, 0x2c, 0xf7, 0xf5, 0x59, 0x34, 0xb3, 0x4d, 0x17, 0x9a, 0xe6, 0xa4, 0xc8, 0x0c, 0xad,
    0xcc, 0xbb, 0x7f, 0x0a,
];
const INITIAL_SUITE: Suite = Suite::Aes128Gcm;
/// §5.4.2: the sample begins where the longest packet number would end.
const BEFORE_SAMPLE: usize = 4;

/// One direction's, at one level.
#[derive(Clone)]
pub struct Keys {
    pub suite: Suite,
    pub secret: Bytes,
    pub key: Bytes,
    pub iv: Bytes,
    pub header_key: Bytes,
}

/// A packet's header with its protection removed.
pub struct Unmasked {
    pub header: Bytes,
    pub number: u64,
}

fn expand(log: &mut Log, suite: Suite, output: Output, secret: &[u8]) -> Checked<Bytes> {
    log.expand_label(Kdf::tls13(suite.hash()), output, secret, &[])
}

fn next_secret(
    log: &mut Log,
    suite: Suite,
    name: &str,
    label: &str,
    from: &[u8],
) -> Checked<Bytes> {
    let output = Output {
        kind: Kind::Secret,
        name,
        label,
        length: suite.hash().length(),
    };
    expand(log, suite, output, from)
}

/// §5.2: the client's keys and the server's, from the id that the client writes to. Both are public.
pub fn initial_keys(log: &mut Log, connection_id: &[u8]) -> Checked<(Keys, Keys)> {
    let hash = INITIAL_SUITE.hash();
    let initial = log.extract(hash, "initial_secret", &INITIAL_SALT, connection_id);
    Ok((
        Keys::initial(log, Role::Client, &initial)?,
        Keys::initial(log, Role::Server, &initial)?,
    ))
}

/// RFC 9000 appendix A.3: the number nearest to the expected one that ends in these bytes.
pub fn packet_number(expected: u64, truncated: &[u8]) -> u64 {
    let window: u64 = 1 << (8 * truncated.len());
    let low = truncated
        .iter()
        .fold(0, |high, low| high << 8 | *low as u64);
    let candidate = (expected & !(window - 1)) | low;
    if candidate + window / 2 <= expected && candidate + window <= varint::LARGEST {
        candidate + window
    } else if candidate > expected + window / 2 && candidate >= window {
        candidate - window
    } else {
        candidate
    }
}

fn number_length(flags: u8) -> usize {
    1 + (flags & 3) as usize
}

/// §5.4.1: the bits of the first byte that the mask covers.
fn masked_flags(flags: u8, mask: u8) -> u8 {
    flags ^ (mask & if flags & LONG_HEADER == 0 { 0x1f } else { 0x0f })
}

impl Keys {
    fn initial(log: &mut Log, sender: Role, initial: &[u8]) -> Checked<Self> {
        let (name, label) = (
            sender.value("initial_traffic_secret"),
            sender.select("client in", "server in"),
        );
        let secret = next_secret(log, INITIAL_SUITE, &name, label, initial)?;
        Self::new(log, INITIAL_SUITE, &name, &secret)
    }

    /// §5.1. The name is the secret's.
    pub fn new(log: &mut Log, suite: Suite, name: &str, secret: &[u8]) -> Checked<Self> {
        InternalError.unless(suite.has_header_protection(), "QUIC cannot use AES-CCM-8")?;
        let keys = Self::with_header_key(log, suite, name, secret, Bytes::new())?;
        let name = [name.trim_end_matches("secret"), "hp"].concat();
        let output = Output::key(&name, "quic hp", suite.aead().key_length());
        Ok(Self {
            header_key: expand(log, suite, output, secret)?,
            ..keys
        })
    }

    fn with_header_key(
        log: &mut Log,
        suite: Suite,
        name: &str,
        secret: &[u8],
        header_key: Bytes,
    ) -> Checked<Self> {
        let stem = name.trim_end_matches("secret");
        let (key_name, iv_name) = ([stem, "key"].concat(), [stem, "iv"].concat());
        let key = Output::key(&key_name, "quic key", suite.aead().key_length());
        Ok(Self {
            suite,
            secret: secret.to_vec(),
            key: expand(log, suite, key, secret)?,
            iv: expand(
                log,
                suite,
                Output::key(&iv_name, "quic iv", NONCE_LENGTH),
                secret,
            )?,
            header_key,
        })
    }

    /// §6.1. The header key stays.
    pub fn updated(&self, log: &mut Log, sender: Role) -> Checked<Self> {
        let name = sender.value("updated_traffic_secret");
        let secret = next_secret(log, self.suite, &name, "quic ku", &self.secret)?;
        Self::with_header_key(log, self.suite, &name, &secret, self.header_key.clone())
    }

    fn mask(&self, packet: &[u8], number_offset: usize) -> Option<[u8; 5]> {
        let start = number_offset + BEFORE_SAMPLE;
        let sample = packet.get(start..start + SAMPLE_LENGTH)?;
        self.suite.aead().header_mask(&self.header_key, sample)
    }

    /// §5.3 and §5.4. The header ends with the last bytes of the number.
    pub fn protect(&self, header: &[u8], number: u64, payload: &[u8]) -> Checked<Bytes> {
        let unfit = InternalError.because("a packet is too short to protect");
        let flags = *header.first().ok_or(unfit)?;
        let offset = header
            .len()
            .checked_sub(number_length(flags))
            .filter(|offset| *offset > 0)
            .ok_or(unfit)?;
        let sealed = self
            .suite
            .aead()
            .seal(&self.key, &nonce(&self.iv, number), header, payload);
        let mut packet = [header, &sealed.ok_or(unfit)?].concat();
        let mask = self.mask(&packet, offset).ok_or(unfit)?;
        packet[0] = masked_flags(flags, mask[0]);
        for at in offset..header.len() {
            packet[at] ^= mask[1 + at - offset];
        }
        Ok(packet)
    }

    /// A packet too short to sample gives nothing. `expected` is one above the largest number so far.
    pub fn unmask(&self, packet: &Packet, expected: u64) -> Option<Unmasked> {
        let offset = packet.number_offset;
        let mask = self.mask(&packet.bytes, offset)?;
        let flags = masked_flags(packet.bytes[0], mask[0]);
        let mut header = packet.bytes[..offset + number_length(flags)].to_vec();
        header[0] = flags;
        for at in offset..header.len() {
            header[at] ^= mask[1 + at - offset];
        }
        Some(Unmasked {
            number: packet_number(expected, &header[offset..]),
            header,
        })
    }

    pub fn decrypt(&self, packet: &Packet, unmasked: &Unmasked) -> Option<Bytes> {
        self.suite.aead().open(
            &self.key,
            &nonce(&self.iv, unmasked.number),
            &unmasked.header,
            &packet.bytes[unmasked.header.len()..],
        )
    }
}
