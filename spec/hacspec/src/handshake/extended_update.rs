//! Extended key update (draft-ietf-tls-extended-key-update at d117ede). All three messages travel
//! under the old keys. The initiator's share is a client's, so under a KEM it is the public key.
//!
//! ```text
//! initiator   request                 new read key, finish, new write key
//! responder            response, new write key                  new read key
//! ```

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::exchange::count;
use crate::alert::Alert::{DecodeError, IllegalParameter, InternalError, UnexpectedMessage};
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::{ANY_DATA, Context};
use crate::group::Group;
use crate::keys::main_stage::Closing;
use crate::keys::{Pair, Secrets, Traffic, in_generation};
use crate::log::Kind;
use crate::named::Named;
use crate::protocol::Role;
use crate::schedule::Value;
use crate::wire::decode;
use crate::wire::extensions::KeyShareEntry;
use crate::wire::messages::{ExtendedKeyUpdate, Handshake, UpdateType};

/// A request or a response: its share, and its bytes on the wire.
#[derive(Clone)]
struct Half {
    share: Bytes,
    wire: Bytes,
}

#[derive(Clone)]
enum Progress {
    Idle,
    Requested {
        private: Bytes,
        request: Half,
        has_crossed: bool,
    },
    /// The client's request crossed our CertificateRequest, and waits for the client's Finished.
    Deferred(Half),
    /// With the secret that the initiator writes with after its finish.
    Responded(Traffic),
}

#[derive(Clone)]
pub struct Generations {
    /// One for each generation so far, that of the handshake first.
    pub exporter_secrets: Vec<Bytes>,
    group: Group,
    main_secret: Bytes,
    transcript_hash: Bytes,
    progress: Progress,
}

fn chained_hash(cx: &mut Context, generation: usize, messages: &[u8]) -> Bytes {
    let (name, digest) = (
        in_generation(Value::GenerationHash.name(), generation),
        cx.hash().digest(messages),
    );
    cx.log.compute(
        Kind::TranscriptHash,
        &name,
        "Hash",
        &[("messages", messages)],
        digest,
    )
}

impl Generations {
    /// The transcript is the whole handshake.
    pub fn begin(cx: &mut Context, closing: &Closing, group: Group) -> Checked<Self> {
        Ok(Self {
            exporter_secrets: vec![closing.secret(cx, Value::FirstGenerationExporter)?],
            group,
            main_secret: closing.secret(cx, Value::MainSecret)?,
            transcript_hash: chained_hash(cx, 0, &cx.transcript.bytes()),
            progress: Progress::Idle,
        })
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.progress, Progress::Idle)
    }

    pub fn awaits_finish(&self) -> bool {
        matches!(self.progress, Progress::Responded(_))
    }

    /// The log's name for a value of the update that is under way, such as `request_share`.
    fn name(&self, role: Role, what: &str) -> String {
        let name = role.value(&["generationN_", what].concat());
        in_generation(&name, self.exporter_secrets.len())
    }

    fn with(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }

    pub fn start(self, cx: &mut Context) -> Checked<Self> {
        InternalError.unless(self.is_idle(), "an extended key update is in progress")?;
        let private = cx.log.random(
            &self.name(cx.role, "request_private"),
            self.group.client_private_length(),
        );
        let share = self.group.client_share(&private)?;
        count(cx, self.group, &["keygen"], "keygen");
        let inputs = [("private", &private[..])];
        let request = self.send_share(cx, UpdateType::Request, &inputs, share)?;
        Ok(self.with(Progress::Requested {
            private,
            request,
            has_crossed: false,
        }))
    }

    fn send_share(
        &self,
        cx: &mut Context,
        kind: UpdateType,
        inputs: &[(&'static str, &[u8])],
        share: Bytes,
    ) -> Checked<Half> {
        let (what, operation) = if kind == UpdateType::Request {
            ("request_share", "client_share")
        } else {
            ("response_share", "server_share")
        };
        let name = self.name(cx.role, what);
        if let Some(recorded) = cx.log.recorded(kind.message_name(cx.role)) {
            let recorded = self.share_in(&decode::<Handshake>(&recorded)?.open()?)?;
            cx.log.foresee(&name, recorded);
        }
        let share = cx
            .log
            .compute(Kind::Public, &name, operation, inputs, share);
        cx.send(&ExtendedKeyUpdate {
            eku_type: kind.code(),
            key_share: vec![KeyShareEntry {
                group: self.group.code(),
                key_exchange: share.clone(),
            }],
        })?;
        Ok(Half {
            share,
            wire: cx.transcript.take_last(),
        })
    }

    fn share_in(&self, update: &ExtendedKeyUpdate) -> Checked<Bytes> {
        let miscounted = "an ExtendedKeyUpdate has the wrong number of shares";
        DecodeError.unless(update.key_share.len() <= 1, miscounted)?;
        let entry = update
            .key_share
            .first()
            .ok_or(DecodeError.because(miscounted))?;
        IllegalParameter.unless(
            entry.group == self.group.code(),
            "an ExtendedKeyUpdate is not in the handshake's group",
        )?;
        Ok(entry.key_exchange.clone())
    }

    /// While a round of authentication is open, a request is only kept.
    pub fn receive(self, cx: &mut Context, message: &Handshake, defers: bool) -> Checked<Self> {
        let wire = cx.transcript.take_last();
        let code = message
            .body
            .first()
            .ok_or(DecodeError.because("a structure is cut short"))?;
        let kind = UpdateType::from_code(*code)
            .ok_or(UnexpectedMessage.because("an ExtendedKeyUpdate has an unknown subtype"))?;
        let is_due = match (&self.progress, kind) {
            (Progress::Requested { has_crossed, .. }, UpdateType::Request) => !has_crossed,
            (Progress::Idle, UpdateType::Request)
            | (Progress::Requested { .. }, UpdateType::Response)
            | (Progress::Responded(_), UpdateType::Finish) => true,
            _ => false,
        };
        UnexpectedMessage.unless(is_due, "an ExtendedKeyUpdate is out of order")?;
        if !is_due {
            return Ok(self);
        }
        let update: ExtendedKeyUpdate = message.open()?;
        if let Progress::Responded(traffic) = &self.progress {
            DecodeError.unless(
                update.key_share.is_empty(),
                "a key_update_finish has a share",
            )?;
            cx.read_with(traffic, ANY_DATA)?;
            return Ok(self.with(Progress::Idle));
        }
        let (share, is_request) = (self.share_in(&update)?, kind == UpdateType::Request);
        let what = if is_request {
            "request_share"
        } else {
            "response_share"
        };
        cx.log
            .note(Kind::Public, &self.name(cx.role.peer(), what), &[], &share);
        let theirs = Half { share, wire };
        match self.progress.clone() {
            Progress::Requested {
                private, request, ..
            } if is_request => self.cross(cx, private, request, theirs),
            Progress::Requested {
                private, request, ..
            } => self.finish(cx, &private, &request, &theirs),
            _ if defers => Ok(self.with(Progress::Deferred(theirs))),
            _ => self.respond(cx, &theirs),
        }
    }

    /// Of two crossing requests, the one whose share sorts lower is ignored, and enters no hash.
    fn cross(self, cx: &mut Context, private: Bytes, ours: Half, theirs: Half) -> Checked<Self> {
        UnexpectedMessage.unless(
            ours.share != theirs.share,
            "two crossing requests have the same share",
        )?;
        if ours.share < theirs.share {
            return self.respond(cx, &theirs);
        }
        Ok(self.with(Progress::Requested {
            private,
            request: ours,
            has_crossed: true,
        }))
    }

    /// To be called when a round of authentication has ended.
    pub fn resume(self, cx: &mut Context) -> Checked<Self> {
        match self.progress.clone() {
            Progress::Deferred(request) => self.respond(cx, &request),
            _ => Ok(self),
        }
    }

    fn respond(self, cx: &mut Context, request: &Half) -> Checked<Self> {
        let private = cx.log.random(
            &self.name(cx.role, "response_private"),
            self.group.server_private_length(),
        );
        let sent = self.group.server_share(&request.share, &private)?;
        count(cx, self.group, &["keygen", "dh"], "encapsulate");
        let inputs = [("private", &private[..]), ("peer_share", &request.share)];
        let response = self.send_share(cx, UpdateType::Response, &inputs, sent.ciphertext)?;
        let shared = self.shared_secret(cx, "server_secret", &inputs, sent.secret);
        let (next, traffic) = self.advance(cx, &shared, request, &response)?;
        cx.write_with(traffic.of(cx.role), cx.outbound.allowance)?;
        Ok(next.with(Progress::Responded(traffic.of(cx.role.peer()).clone())))
    }

    fn finish(
        self,
        cx: &mut Context,
        private: &[u8],
        request: &Half,
        response: &Half,
    ) -> Checked<Self> {
        let secret = self.group.client_secret(private, &response.share)?;
        count(cx, self.group, &["dh"], "decapsulate");
        let inputs = [("private", private), ("peer_share", &response.share)];
        let shared = self.shared_secret(cx, "client_secret", &inputs, secret);
        let (next, traffic) = self.advance(cx, &shared, request, response)?;
        cx.read_with(traffic.of(cx.role.peer()), ANY_DATA)?;
        cx.send(&ExtendedKeyUpdate {
            eku_type: UpdateType::Finish.code(),
            key_share: Vec::new(),
        })?;
        cx.transcript.take_last();
        cx.write_with(traffic.of(cx.role), cx.outbound.allowance)?;
        Ok(next)
    }

    fn shared_secret(
        &self,
        cx: &mut Context,
        operation: &'static str,
        inputs: &[(&'static str, &[u8])],
        secret: Bytes,
    ) -> Bytes {
        let name = in_generation(Value::GenerationShared.name(), self.exporter_secrets.len());
        cx.log
            .compute(Kind::Secret, &name, operation, inputs, secret)
    }

    /// The next generation. Its hash becomes the transcript, from which later authentication goes on.
    fn advance(
        self,
        cx: &mut Context,
        shared: &[u8],
        request: &Half,
        response: &Half,
    ) -> Checked<(Self, Pair<Traffic>)> {
        let generation = self.exporter_secrets.len();
        let messages = [&self.transcript_hash[..], &request.wire, &response.wire].concat();
        let transcript_hash = chained_hash(cx, generation, &messages);
        cx.transcript.messages = vec![("GenerationHash", transcript_hash.clone())];
        let mut secrets = Secrets::of_generation(cx, generation)
            .given(Value::PreviousMain, Some(&self.main_secret))
            .given(Value::GenerationShared, Some(shared))
            .given(Value::GenerationHash, Some(&transcript_hash));
        let traffic = Pair {
            client: secrets.traffic(cx, Value::ClientGenerationTraffic)?,
            server: secrets.traffic(cx, Value::ServerGenerationTraffic)?,
        };
        let exporter = secrets.get(cx, Value::GenerationExporter)?;
        // The draft derives this, though it forbids the tickets that would use it.
        secrets.get(cx, Value::GenerationResumption)?;
        let next = Self {
            exporter_secrets: [self.exporter_secrets, vec![exporter]].concat(),
            group: self.group,
            main_secret: secrets.get(cx, Value::GenerationMain)?,
            transcript_hash,
            progress: Progress::Idle,
        };
        Ok((next, traffic))
    }
}
