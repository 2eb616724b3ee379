//! The record layer (RFC 9846 §5).

use tlsproof_provider::aead::NONCE_LENGTH;

use crate::alert::Alert::{BadRecordMac, InternalError, RecordOverflow, UnexpectedMessage};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::log::{Kind, Log, Output};
use crate::primitives::hpke::nonce;
use crate::profile::Profile;
use crate::protocol::{Protocol, Role};
use crate::suite::Suite;
use crate::wire::messages::LEGACY_VERSION;

pub mod inbound;
pub(crate) mod outbound;

pub const HEADER_LENGTH: usize = 5;
pub const MAX_PLAINTEXT: usize = 1 << 14;
pub const MAX_CIPHERTEXT: usize = MAX_PLAINTEXT + 256;
/// Our limit on the body of a handshake message. The format allows 2^24 - 1.
pub const MAX_MESSAGE: usize = 1 << 17;

named! {
    pub enum ContentType: u8 {
        ChangeCipherSpec = "change_cipher_spec" => 20,
        Alert = "alert" => 21,
        Handshake = "handshake" => 22,
        ApplicationData = "application_data" => 23,
    }
}

pub struct Plaintext {
    pub content_type: ContentType,
    pub content: Bytes,
}

/// The keys of one direction, and the number of the next record.
#[derive(Clone)]
pub struct Protection {
    pub suite: Suite,
    pub secret: Bytes,
    pub key: Bytes,
    pub iv: Bytes,
    pub sequence: u64,
}

#[hax_lib::requires(length <= u16::MAX as usize)]
fn header(content_type: ContentType, version: u16, length: usize) -> Bytes {
    [
        &[content_type.code()][..],
        &version.to_be_bytes(),
        &(length as u16).to_be_bytes(),
    ]
    .concat()
}

fn content_type(code: u8) -> Checked<ContentType> {
    ContentType::from_code(code).ok_or(UnexpectedMessage.because("a record has an unknown type"))
}

impl Protection {
    pub fn new(
        log: &mut Log,
        protocol: Protocol,
        suite: Suite,
        name: &str,
        secret: &[u8],
    ) -> Checked<Self> {
        Self::under(log, &Profile::of(protocol), suite, name, secret)
    }

    /// §7.3. Draft 09 has no traffic secrets: there the secret is the key and then the IV.
    pub fn under(
        log: &mut Log,
        profile: &Profile,
        suite: Suite,
        name: &str,
        secret: &[u8],
    ) -> Checked<Self> {
        let (kdf, key_length) = (profile.kdf(suite), suite.aead().key_length());
        let stem = name.trim_end_matches("secret");
        let (key_name, iv_name) = ([stem, "key"].concat(), [stem, "iv"].concat());
        let (key, iv) = if profile.protocol == Protocol::OptlsDraft09 {
            let (key, iv) = secret.split_at(key_length.min(secret.len()));
            let key = log.compute(
                Kind::Key,
                &key_name,
                "slice",
                &[("secret", secret)],
                key.to_vec(),
            );
            (
                key,
                log.compute(
                    Kind::Key,
                    &iv_name,
                    "slice",
                    &[("secret", secret)],
                    iv.to_vec(),
                ),
            )
        } else {
            let key =
                log.expand_label(kdf, Output::key(&key_name, "key", key_length), secret, &[])?;
            (
                key,
                log.expand_label(kdf, Output::key(&iv_name, "iv", NONCE_LENGTH), secret, &[])?,
            )
        };
        Ok(Self {
            suite,
            secret: secret.to_vec(),
            key,
            iv,
            sequence: 0,
        })
    }

    /// §5.2. The inner plaintext is the content, its type, and any number of zeros.
    pub fn seal(&self, inner: &[u8]) -> Checked<Bytes> {
        let length = inner.len() + self.suite.aead().tag_length();
        // Only what the header cannot say is refused: tests make records that are too long.
        InternalError.unless(
            length <= u16::MAX as usize,
            "too much content for one record",
        )?;
        let header = header(ContentType::ApplicationData, LEGACY_VERSION, length);
        let sealed =
            self.suite
                .aead()
                .seal(&self.key, &nonce(&self.iv, self.sequence), &header, inner);
        Ok([
            header,
            sealed.ok_or(InternalError.because("a record key has the wrong length"))?,
        ]
        .concat())
    }

    /// §5.2 and §5.4.
    pub fn open(&self, record: &[u8]) -> Checked<Plaintext> {
        let (header, sealed) = record.split_at(HEADER_LENGTH.min(record.len()));
        let inner =
            self.suite
                .aead()
                .open(&self.key, &nonce(&self.iv, self.sequence), header, sealed);
        let inner = inner.ok_or(BadRecordMac.because("a record does not decrypt"))?;
        RecordOverflow.unless(
            inner.len() <= MAX_PLAINTEXT + 1,
            "a record holds too much plaintext",
        )?;
        let end = inner.iter().rposition(|byte| *byte != 0);
        let end = end.ok_or(UnexpectedMessage.because("a record holds only padding"))?;
        Ok(Plaintext {
            content_type: content_type(inner[end])?,
            content: inner[..end].to_vec(),
        })
    }

    fn next(&self) -> Self {
        Self {
            sequence: self.sequence + 1,
            ..self.clone()
        }
    }
}

fn note_record(
    log: &mut Log,
    sender: Role,
    plaintext: &Plaintext,
    keys: Option<&Protection>,
    record: &[u8],
) {
    let (code, name) = ([plaintext.content_type.code()], sender.value("record"));
    let clear = [("content_type", &code[..]), ("content", &plaintext.content)];
    match keys {
        None => log.note(Kind::Record, &name, &clear, record),
        Some(keys) => {
            let nonce = nonce(&keys.iv, keys.sequence);
            log.note(
                Kind::Record,
                &name,
                &[clear[0], clear[1], ("key", &keys.key), ("nonce", &nonce)],
                record,
            )
        }
    }
}
