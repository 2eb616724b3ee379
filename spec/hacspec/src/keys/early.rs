//! The first stage: what can be derived before the server has spoken.

use super::{Step, Traffic, draft09, finished_key};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::log::Kind;
use crate::protocol::Protocol;
use crate::psk::Psk;
use crate::transcript::Transcript;

const EARLY_DATA: Step = ("client_early_traffic_secret", "c e traffic");
const KEMTLS_EARLY: Step = ("client_early_traffic_secret", "early data");
const AUTHKEM_EARLY_CERTIFICATE: Step = ("client_early_handshake_traffic_secret", "c e hs traffic");

/// The Early Secret. OPTLS calls it xSS.
#[derive(Clone)]
pub struct Early {
    /// A PSK, or the secret shared with a stored server key.
    pub input: Bytes,
    pub secret: Bytes,
    /// The stored server certificate, which draft 09 hashes beside the messages.
    pub configuration: Bytes,
}

/// What protects the client's first flight.
#[derive(Clone)]
pub struct EarlyTraffic {
    pub certificate: Traffic,
    pub data: Traffic,
}

impl Early {
    pub fn new(cx: &mut Context, input: &[u8]) -> Self {
        let name = if cx.protocol.is_optls() {
            "xss"
        } else {
            "early_secret"
        };
        let secret = cx.extract(name, &cx.hash().zeros(), input);
        Self {
            input: input.to_vec(),
            secret,
            configuration: Bytes::new(),
        }
    }

    pub fn from_psk(cx: &mut Context, psk: &Psk) -> Self {
        cx.log.note(Kind::PrivateKey, "psk", &[], &psk.secret);
        Self::new(cx, &psk.secret)
    }

    /// RFC 9846 §4.3.11.2. The transcript ends with the ClientHello, cut before its binders.
    pub fn binder(&self, cx: &mut Context, psk: &Psk, truncated: &Transcript) -> Checked<Bytes> {
        let base = cx.derive(
            "binder_key",
            &self.secret,
            psk.binder_label(),
            &cx.hash().digest(&[]),
        )?;
        let key = finished_key(cx, "binder_finished_key", &base, "finished")?;
        let hash = cx.hash_of(truncated);
        Ok(cx.log.mac(cx.hash(), "binder", &key, &hash))
    }

    /// The secrets of a PSK's early data. The transcript ends with the ClientHello.
    pub fn traffic(&self, cx: &mut Context) -> Checked<Traffic> {
        let hash = cx.transcript_hash();
        self.data_traffic(cx, EARLY_DATA, &hash)
    }

    /// The same under a stored server key (ePrint 2021/779; AuthKEM-PSK §4).
    pub fn stored_key_traffic(&self, cx: &mut Context) -> Checked<EarlyTraffic> {
        let hash = cx.transcript_hash();
        let step = if cx.protocol == Protocol::Kemtls {
            KEMTLS_EARLY
        } else {
            EARLY_DATA
        };
        let data = self.data_traffic(cx, step, &hash)?;
        let certificate = match cx.protocol {
            Protocol::AuthKem => {
                Traffic::derive(cx, &self.secret, AUTHKEM_EARLY_CERTIFICATE, &hash)?
            }
            _ => data.clone(),
        };
        Ok(EarlyTraffic { certificate, data })
    }

    fn data_traffic(&self, cx: &mut Context, step: Step, hash: &[u8]) -> Checked<Traffic> {
        if cx.protocol == Protocol::OptlsDraft09 {
            return draft09::early_traffic(cx, self, hash);
        }
        let traffic = Traffic::derive(cx, &self.secret, step, hash)?;
        let exporter = cx.derive("early_exporter_secret", &self.secret, "e exp master", hash)?;
        cx.early_exporter = Some((cx.kdf(), exporter));
        Ok(traffic)
    }
}
