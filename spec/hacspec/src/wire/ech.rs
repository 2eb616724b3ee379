//! The structures of Encrypted Client Hello (draft-ietf-tls-esni §4, §5).

use alloc::vec::Vec;

use super::extensions::Extension;
use crate::alert::Checked;
use crate::bytes::Bytes;

/// The first byte of the extension in a ClientHello.
pub const OUTER: u8 = 0;
pub const INNER: u8 = 1;

structures! {
    /// Also what EncryptedExtensions holds after a rejection.
    pub struct EchConfigList {
        pub configs: Vec<EchConfig> [4, 0xffff],
    }

    pub struct EchConfig {
        pub version: u16,
        pub contents: Bytes [0, 0xffff],
    }

    pub struct EchConfigContents {
        pub config_id: u8,
        pub kem_id: u16,
        pub public_key: Bytes [1, 0xffff],
        pub cipher_suites: Vec<HpkeSuite> [4, 0xfffc],
        pub maximum_name_length: u8,
        pub public_name: Bytes [1, 0xff],
        pub extensions: Vec<Extension> [0, 0xffff],
    }

    pub struct HpkeSuite {
        pub kdf_id: u16,
        pub aead_id: u16,
    }

    /// The extension of an outer hello. An inner hello's has only its type.
    pub struct EchOuter {
        pub hello_type: u8,
        pub cipher_suite: HpkeSuite,
        pub config_id: u8,
        pub enc: Bytes [0, 0xffff],
        pub payload: Bytes [1, 0xffff],
    }

    pub struct OuterExtensions {
        pub types: Vec<u16> [2, 254],
    }
}
