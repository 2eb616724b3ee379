//! The last stage: the Finished messages, and the secrets that outlive the handshake.

use super::{Pair, Step, Traffic, draft09};
use crate::alert::Alert::{DecodeError, DecryptError};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::protocol::Role;
use crate::transcript::Transcript;
use crate::wire::messages::{Finished, Handshake};

const APPLICATION: Pair<Step> = Pair {
    client: ("client_application_traffic_secret", "c ap traffic"),
    server: ("server_application_traffic_secret", "s ap traffic"),
};

#[derive(Clone)]
pub(super) enum Family {
    /// Where the server finishes first, both application secrets end at its Finished.
    Tls13,
    /// Each application secret ends at its sender's Finished.
    Kemtls,
    /// Everything is derived before either Finished.
    Draft09(draft09::Outputs),
}

#[derive(Clone)]
pub struct Main {
    pub handshake_traffic: Pair<Traffic>,
    pub(super) secret: Bytes,
    pub(super) finished_keys: Pair<Bytes>,
    pub(super) family: Family,
}

/// The last stage, once the server's Finished is in the transcript.
#[derive(Clone)]
pub struct Closing {
    pub main: Main,
    pub server_traffic: Traffic,
    pub exporter_secret: Bytes,
    hash: Bytes,
}

/// Proof that the peer's Finished was right. Nothing else leads to a connection.
pub struct Verified(());

/// RFC 9846 §4.5.3.
pub fn verify_finished(message: &Handshake, expected: &[u8]) -> Checked<Verified> {
    let finished: Finished = message.open()?;
    DecodeError.unless(
        finished.verify_data.len() == expected.len(),
        "a Finished has the wrong length",
    )?;
    DecryptError.unless(
        finished.verify_data == expected,
        "the Finished value is wrong",
    )?;
    Ok(Verified(()))
}

impl Main {
    fn verify_data(&self, cx: &mut Context, sender: Role, transcript: &Transcript) -> Bytes {
        let text = match &self.family {
            Family::Draft09(outputs) => outputs.finished_text(sender),
            _ => cx.hash_of(transcript),
        };
        cx.log.mac(
            cx.hash(),
            &sender.value("finished"),
            self.finished_keys.of(sender),
            &text,
        )
    }

    pub fn send_finished(&self, cx: &mut Context) -> Checked<()> {
        let verify_data = self.verify_data(cx, cx.role, &cx.transcript.clone());
        cx.send(&Finished { verify_data })?;
        Ok(())
    }

    pub fn receive_finished(&self, cx: &mut Context, message: &Handshake) -> Checked<Verified> {
        message.open::<Finished>()?;
        verify_finished(
            message,
            &self.verify_data(cx, cx.role.peer(), &cx.transcript.before_last()),
        )
    }

    fn application_traffic(&self, cx: &mut Context, sender: Role, hash: &[u8]) -> Checked<Traffic> {
        match &self.family {
            Family::Draft09(outputs) => Ok(outputs.traffic.of(sender).clone()),
            _ => Traffic::derive(cx, &self.secret, *APPLICATION.of(sender), hash),
        }
    }

    /// The client's application secret over the transcript so far, which ends with its Finished.
    pub fn client_traffic(&self, cx: &mut Context) -> Checked<Traffic> {
        let hash = cx.transcript_hash();
        self.application_traffic(cx, Role::Client, &hash)
    }

    pub fn after_server_finished(self, cx: &mut Context) -> Checked<Closing> {
        let hash = cx.transcript_hash();
        let server_traffic = self.application_traffic(cx, Role::Server, &hash)?;
        let exporter_secret = match &self.family {
            Family::Draft09(outputs) => outputs.exporter_secret.clone(),
            _ => cx.derive("exporter_secret", &self.secret, "exp master", &hash)?,
        };
        Ok(Closing {
            main: self,
            server_traffic,
            exporter_secret,
            hash,
        })
    }
}

impl Closing {
    /// The client's application secret, where its Finished came second.
    pub fn client_traffic(&self, cx: &mut Context) -> Checked<Traffic> {
        match self.main.family {
            Family::Kemtls => self.main.client_traffic(cx),
            _ => self.main.application_traffic(cx, Role::Client, &self.hash),
        }
    }

    /// The transcript is the whole handshake.
    pub fn resumption_secret(&self, cx: &mut Context) -> Checked<Bytes> {
        if let Family::Draft09(outputs) = &self.main.family {
            return Ok(outputs.resumption_secret.clone());
        }
        let hash = cx.transcript_hash();
        cx.derive("resumption_secret", &self.main.secret, "res master", &hash)
    }
}
