//! Alerts (RFC 9846 §6), and the faults that cause them.

use tlsproof_provider::waiver::is_waived;

use crate::primitives::Rejected;

named! {
    pub enum Alert: u8 {
        CloseNotify = "close_notify" => 0,
        UnexpectedMessage = "unexpected_message" => 10,
        BadRecordMac = "bad_record_mac" => 20,
        RecordOverflow = "record_overflow" => 22,
        HandshakeFailure = "handshake_failure" => 40,
        BadCertificate = "bad_certificate" => 42,
        UnsupportedCertificate = "unsupported_certificate" => 43,
        CertificateRevoked = "certificate_revoked" => 44,
        CertificateExpired = "certificate_expired" => 45,
        CertificateUnknown = "certificate_unknown" => 46,
        IllegalParameter = "illegal_parameter" => 47,
        UnknownCa = "unknown_ca" => 48,
        AccessDenied = "access_denied" => 49,
        DecodeError = "decode_error" => 50,
        DecryptError = "decrypt_error" => 51,
        ProtocolVersion = "protocol_version" => 70,
        InsufficientSecurity = "insufficient_security" => 71,
        InternalError = "internal_error" => 80,
        InappropriateFallback = "inappropriate_fallback" => 86,
        UserCanceled = "user_canceled" => 90,
        MissingExtension = "missing_extension" => 109,
        UnsupportedExtension = "unsupported_extension" => 110,
        UnrecognizedName = "unrecognized_name" => 112,
        BadCertificateStatusResponse = "bad_certificate_status_response" => 113,
        UnknownPskIdentity = "unknown_psk_identity" => 115,
        CertificateRequired = "certificate_required" => 116,
        GeneralError = "general_error" => 117,
        NoApplicationProtocol = "no_application_protocol" => 120,
        EchRequired = "ech_required" => 121,
    }
}

named! {
    /// QUIC's own errors (RFC 9000 §20.1), as far as a handshake meets them.
    pub enum TransportError: u8 {
        FrameEncoding = "FRAME_ENCODING_ERROR" => 0x07,
        TransportParameter = "TRANSPORT_PARAMETER_ERROR" => 0x08,
        ProtocolViolation = "PROTOCOL_VIOLATION" => 0x0a,
        CryptoBufferExceeded = "CRYPTO_BUFFER_EXCEEDED" => 0x0d,
    }
}

/// RFC 9001 §4.8: an alert's error code in QUIC is this and its number.
pub const FIRST_QUIC_ALERT: u64 = 0x0100;

/// A failed check: the alert to send, and what exactly was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub alert: Alert,
    pub reason: &'static str,
    /// What QUIC sends in the place of the alert.
    pub transport: Option<TransportError>,
}

impl Fault {
    pub fn quic_error(self) -> u64 {
        let as_an_alert = FIRST_QUIC_ALERT + self.alert.code() as u64;
        self.transport.map_or(as_an_alert, |own| own.code() as u64)
    }
}

pub type Checked<T> = Result<T, Fault>;

impl Alert {
    pub fn because(self, reason: &'static str) -> Fault {
        Fault {
            alert: self,
            reason,
            transport: None,
        }
    }

    /// One mandatory check. The reason describes its failure.
    pub fn unless(self, holds: bool, reason: &'static str) -> Checked<()> {
        if holds || is_waived(reason) {
            Ok(())
        } else {
            Err(self.because(reason))
        }
    }
}

impl TransportError {
    pub fn because(self, reason: &'static str) -> Fault {
        Fault {
            transport: Some(self),
            ..Alert::IllegalParameter.because(reason)
        }
    }

    pub fn unless(self, holds: bool, reason: &'static str) -> Checked<()> {
        Alert::IllegalParameter
            .unless(holds, reason)
            .map_err(|_| self.because(reason))
    }
}

impl From<Rejected> for Fault {
    fn from(why: Rejected) -> Self {
        let from_peer = matches!(
            why,
            Rejected::Length | Rejected::Modulus | Rejected::ZeroSecret | Rejected::Point
        );
        (if from_peer {
            Alert::IllegalParameter
        } else {
            Alert::InternalError
        })
        .because(why.reason())
    }
}
