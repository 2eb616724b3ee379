//! No decoder panics, and whatever decodes has only that one encoding.
#![no_main]

use tlsproof_spec::wire::ech::*;
use tlsproof_spec::wire::extensions::*;
use tlsproof_spec::wire::messages::*;
use tlsproof_spec::wire::{decode, encode};

macro_rules! round_trip {
    ($data:ident: $($structure:ty),+) => {$(
        if let Ok(value) = decode::<$structure>($data) {
            assert_eq!(encode(&value).as_deref(), Ok($data));
        }
    )+};
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    round_trip!(
        data: Handshake, ClientHello, ServerHello, EncryptedExtensions, CertificateRequest,
        Certificate, CertificateVerify, NewSessionTicket, KeyUpdate, KemEncapsulation,
        ServerNameList, CodeList, ProtocolNameList, SupportedVersions, Cookie, KeyShareClientHello,
        PskKeyExchangeModes, OfferedPsks, DelegatedCredential, StoredKeyOffer, StoredKeyAccepted,
        ExtendedKeyUpdate, Flags, EchConfigList, EchConfigContents, EchOuter, OuterExtensions
    );
});
