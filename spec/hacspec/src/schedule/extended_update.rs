//! The generations of an extended key update (draft-ietf-tls-extended-key-update at d117ede).
//!
//! The draft gives Derive-Secret a hash where it takes messages. We do not hash it again.

use super::Messages;
use super::Step::{self, *};
use super::Value::{self, *};
use super::tls13::SERVER_FINISHED;
use crate::profile::Label;

#[rustfmt::skip]
pub fn define(value: Value) -> Step {
    match value {
        FirstGenerationExporter => Derive(MainSecret, Label::FirstGenerationExporter, SERVER_FINISHED),

        GenerationDerived       => Derive(PreviousMain, Label::Derived, Messages::None),
        GenerationMain          => Extract(GenerationDerived, GenerationShared),
        ClientGenerationTraffic => Expand(GenerationMain, Label::ClientApplication, Some(GenerationHash)),
        ServerGenerationTraffic => Expand(GenerationMain, Label::ServerApplication, Some(GenerationHash)),
        GenerationExporter      => Expand(GenerationMain, Label::Exporter, Some(GenerationHash)),
        GenerationResumption    => Expand(GenerationMain, Label::ResumptionSecret, Some(GenerationHash)),

        _ => Input,
    }
}
