//! The last stage: the Finished messages, and the secrets that outlive the handshake.

use super::{Pair, Secrets, Traffic, draft09};
use crate::alert::Alert::{DecodeError, DecryptError};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::protocol::Role;
use crate::schedule::{Family, Messages, Value};
use crate::transcript::Transcript;
use crate::wire::messages::{Finished, Handshake};

/// Draft 09 derives all of these before either Finished.
const DRAFT09_OUTPUTS: [Value; 4] = [
    Value::ClientApplicationTraffic,
    Value::ServerApplicationTraffic,
    Value::ExporterSecret,
    Value::ResumptionSecret,
];

#[derive(Clone)]
pub struct Main {
    pub handshake_traffic: Pair<Traffic>,
    secrets: Secrets,
    finished_keys: Pair<Bytes>,
}

/// The last stage, once the server's Finished is in the transcript.
#[derive(Clone)]
pub struct Closing {
    pub main: Main,
    pub server_traffic: Traffic,
    pub exporter_secret: Bytes,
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
    pub(super) fn new(
        cx: &mut Context,
        mut secrets: Secrets,
        handshake_traffic: Pair<Traffic>,
    ) -> Checked<Self> {
        secrets.get(cx, Value::MainSecret)?;
        let finished_keys = Pair {
            client: secrets.get(cx, Value::ClientFinishedKey)?,
            server: secrets.get(cx, Value::ServerFinishedKey)?,
        };
        if secrets.family == Family::Draft09 {
            for value in DRAFT09_OUTPUTS {
                secrets.get(cx, value)?;
            }
        }
        Ok(Self {
            handshake_traffic,
            secrets,
            finished_keys,
        })
    }

    fn verify_data(&self, cx: &mut Context, sender: Role, transcript: &Transcript) -> Bytes {
        let text = if self.secrets.family == Family::Draft09 {
            draft09::finished_text(
                sender,
                &self.secrets.clone().hash(cx, Messages::BeforeFinished),
            )
        } else {
            cx.hash_of(transcript)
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

    /// The client's application secret, once its Finished is in the transcript.
    pub fn client_traffic(&self, cx: &mut Context) -> Checked<Traffic> {
        self.secrets
            .clone()
            .traffic(cx, Value::ClientApplicationTraffic)
    }

    pub fn after_server_finished(mut self, cx: &mut Context) -> Checked<Closing> {
        if self.secrets.family == Family::Draft09 {
            // No step uses this hash, but format 1 of the vectors lists it.
            cx.hash_of(&cx.transcript.clone());
        }
        Ok(Closing {
            server_traffic: self.secrets.traffic(cx, Value::ServerApplicationTraffic)?,
            exporter_secret: self.secrets.get(cx, Value::ExporterSecret)?,
            main: self,
        })
    }
}

impl Closing {
    /// The transcript is the whole handshake.
    pub fn resumption_secret(&self, cx: &mut Context) -> Checked<Bytes> {
        self.secret(cx, Value::ResumptionSecret)
    }

    pub fn secret(&self, cx: &mut Context, value: Value) -> Checked<Bytes> {
        self.main.secrets.clone().get(cx, value)
    }
}
