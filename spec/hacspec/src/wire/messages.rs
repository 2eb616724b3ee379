//! Handshake messages (RFC 9846 §4), and those that KEMTLS and AuthKEM add.

use alloc::vec::Vec;

use super::extensions::{Extension, KeyShareEntry};
use super::{Wire, decode, encode};
use crate::alert::Alert::UnexpectedMessage;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::primitives::sha2::sha256;
use crate::protocol::Role;

/// What `legacy_version` and the record header say: TLS 1.2.
pub const LEGACY_VERSION: u16 = 0x0303;

structures! {
    /// §4: any message, with its body not yet decoded.
    pub struct Handshake {
        pub msg_type: u8,
        pub body: Bytes [0, 0xff_ffff],
    }

    /// §4.2.2. The extensions have no floor here, so that an older hello gets protocol_version.
    pub struct ClientHello {
        pub legacy_version: u16,
        pub random: [u8; 32],
        pub legacy_session_id: Bytes [0, 32],
        pub cipher_suites: Vec<u16> [2, 0xfffe],
        pub legacy_compression_methods: Bytes [1, 0xff],
        pub extensions: Vec<Extension> [0, 0xffff],
    }

    /// §4.2.3, and the HelloRetryRequest of §4.2.4.
    pub struct ServerHello {
        pub legacy_version: u16,
        pub random: [u8; 32],
        pub legacy_session_id_echo: Bytes [0, 32],
        pub cipher_suite: u16,
        pub legacy_compression_method: u8,
        pub extensions: Vec<Extension> [0, 0xffff],
    }

    /// §4.4.1.
    pub struct EncryptedExtensions {
        pub extensions: Vec<Extension> [0, 0xffff],
    }

    /// §4.4.2.
    pub struct CertificateRequest {
        pub certificate_request_context: Bytes [0, 0xff],
        pub extensions: Vec<Extension> [0, 0xffff],
    }

    /// §4.5.1.
    pub struct Certificate {
        pub certificate_request_context: Bytes [0, 0xff],
        pub certificate_list: Vec<CertificateEntry> [0, 0xff_ffff],
    }

    pub struct CertificateEntry {
        pub cert_data: Bytes [1, 0xff_ffff],
        pub extensions: Vec<Extension> [0, 0xffff],
    }

    /// RFC 8879 §4.
    pub struct CompressedCertificate {
        pub algorithm: u16,
        pub uncompressed_length: [u8; 3],
        pub compressed_certificate_message: Bytes [1, 0xff_ffff],
    }

    /// §4.5.2. Under semi-static DH the signature is a MAC.
    pub struct CertificateVerify {
        pub algorithm: u16,
        pub signature: Bytes [0, 0xffff],
    }

    /// §4.5.3.
    pub struct Finished {
        pub verify_data: Bytes,
    }

    /// §4.6.
    pub struct EndOfEarlyData {}

    /// §4.7.1.
    pub struct NewSessionTicket {
        pub ticket_lifetime: u32,
        pub ticket_age_add: u32,
        pub ticket_nonce: Bytes [0, 0xff],
        pub ticket: Bytes [1, 0xffff],
        pub extensions: Vec<Extension> [0, 0xffff],
    }

    /// §4.7.3.
    pub struct KeyUpdate {
        pub request_update: u8,
    }

    /// draft-ietf-tls-extended-key-update: a request or a response has one share, a finish none.
    pub struct ExtendedKeyUpdate {
        pub eku_type: u8,
        pub key_share: Vec<KeyShareEntry>,
    }

    /// KEMTLS: the ciphertext to the server's long-term key.
    pub struct CiphertextToServer {
        pub ciphertext: Bytes,
    }

    /// KEMTLS: the ciphertext to the client's long-term key.
    pub struct CiphertextToClient {
        pub ciphertext: Bytes,
    }

    /// AuthKEM §4: either of those two.
    pub struct KemEncapsulation {
        pub certificate_request_context: Bytes [0, 0xff],
        pub encapsulation: Bytes [0, 0xffff],
    }

    /// §4.1: what stands for the first ClientHello after a retry.
    pub struct MessageHash {
        pub hash: Bytes,
    }
}

named! {
    pub enum UpdateType: u8 {
        Request = "key_update_request" => 0,
        Response = "key_update_response" => 1,
        Finish = "key_update_finish" => 2,
    }
}

impl UpdateType {
    pub fn message_name(self, sender: Role) -> &'static str {
        match self {
            Self::Request => sender.select("ClientKeyUpdateRequest", "ServerKeyUpdateRequest"),
            Self::Response => sender.select("ClientKeyUpdateResponse", "ServerKeyUpdateResponse"),
            Self::Finish => sender.select("ClientKeyUpdateFinish", "ServerKeyUpdateFinish"),
        }
    }
}

/// A structure that is the body of a handshake message.
pub trait Body: Wire {
    const TYPE: u8;
}

pub trait Hello: Body {
    fn extensions(&self) -> &[Extension];
}

impl Hello for ClientHello {
    fn extensions(&self) -> &[Extension] {
        &self.extensions
    }
}

impl Hello for ServerHello {
    fn extensions(&self) -> &[Extension] {
        &self.extensions
    }
}

/// Each body, its type, and the log's name for it when the client and the server send it.
macro_rules! message_types {
    ($($body:ident = $type:literal, $client:literal, $server:literal;)+) => {
        $(impl Body for $body { const TYPE: u8 = $type; })+

        /// Each body's name and type.
        pub const TYPES: &[(&str, u8)] = &[$((stringify!($body), $type),)+];

        fn name_of_type(msg_type: u8, sender: Role) -> &'static str {
            match msg_type {
                $($type => sender.select($client, $server),)+
                _ => "UnknownMessage",
            }
        }
    };
}

message_types! {
    ClientHello = 1, "ClientHello", "ClientHello";
    ServerHello = 2, "ServerHello", "ServerHello";
    NewSessionTicket = 4, "NewSessionTicket", "NewSessionTicket";
    EndOfEarlyData = 5, "EndOfEarlyData", "EndOfEarlyData";
    EncryptedExtensions = 8, "EncryptedExtensions", "EncryptedExtensions";
    Certificate = 11, "ClientCertificate", "ServerCertificate";
    CertificateRequest = 13, "CertificateRequest", "CertificateRequest";
    CertificateVerify = 15, "ClientCertificateVerify", "ServerCertificateVerify";
    Finished = 20, "ClientFinished", "ServerFinished";
    KeyUpdate = 24, "ClientKeyUpdate", "ServerKeyUpdate";
    CompressedCertificate = 25, "ClientCompressedCertificate", "ServerCompressedCertificate";
    KemEncapsulation = 30, "CiphertextToServer", "CiphertextToClient";
    CiphertextToServer = 32, "CiphertextToServer", "CiphertextToServer";
    CiphertextToClient = 33, "CiphertextToClient", "CiphertextToClient";
    ExtendedKeyUpdate = 34, "ClientExtendedKeyUpdate", "ServerExtendedKeyUpdate";
    MessageHash = 254, "MessageHash", "MessageHash";
}

/// §4.2.3: the random that makes a ServerHello a HelloRetryRequest.
pub fn retry_random() -> [u8; 32] {
    sha256(b"HelloRetryRequest")
}

impl Handshake {
    pub fn of<T: Body>(body: &T) -> Checked<Self> {
        Ok(Self {
            msg_type: T::TYPE,
            body: encode(body)?,
        })
    }

    pub fn is<T: Body>(&self) -> bool {
        self.msg_type == T::TYPE
    }

    pub fn has_known_type(&self) -> bool {
        TYPES.iter().any(|known| known.1 == self.msg_type)
    }

    /// The body, if this is the message that is due.
    pub fn open<T: Body>(&self) -> Checked<T> {
        UnexpectedMessage.unless(self.is::<T>(), "a handshake message is out of order")?;
        decode(&self.body)
    }

    /// §4.2.2: a hello of an older version may end before its extensions.
    pub fn open_hello<T: Hello>(&self) -> Checked<T> {
        let extended = Self {
            msg_type: self.msg_type,
            body: [&self.body[..], &[0, 0]].concat(),
        };
        match extended.open::<T>() {
            Ok(hello) if hello.extensions().is_empty() => Ok(hello),
            _ => self.open(),
        }
    }

    pub fn update_type(&self) -> Option<UpdateType> {
        let code = self
            .body
            .first()
            .filter(|_| self.is::<ExtendedKeyUpdate>())?;
        UpdateType::from_code(*code)
    }

    pub fn name(&self, sender: Role) -> &'static str {
        let is_retry = self.is::<ServerHello>() && self.body.get(2..34) == Some(&retry_random());
        if is_retry {
            "HelloRetryRequest"
        } else if let Some(kind) = self.update_type() {
            kind.message_name(sender)
        } else {
            name_of_type(self.msg_type, sender)
        }
    }
}
