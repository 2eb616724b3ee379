//! The key schedule of TLS 1.3 (RFC 9846 §7.1). The other families say only where they differ.

use super::Messages::{self, Through};
use super::Step::{self, *};
use super::Value::{self, *};
use super::extended_update;
use crate::profile::Label;

pub(super) const CLIENT_HELLO: Messages = Through("ClientHello");
pub(super) const SERVER_HELLO: Messages = Through("ServerHello");
pub(super) const SERVER_FINISHED: Messages = Through("ServerFinished");

#[rustfmt::skip]
pub fn define(value: Value) -> Step {
    match value {
        EarlySecret              => Extract(Zeros, EarlyInput),
        ExternalBinderKey        => Derive(EarlySecret, Label::ExternalBinder, Messages::None),
        ImportedBinderKey        => Derive(EarlySecret, Label::ImportedBinder, Messages::None),
        ResumptionBinderKey      => Derive(EarlySecret, Label::ResumptionBinder, Messages::None),
        ClientEarlyTraffic       => Derive(EarlySecret, Label::ClientEarly, CLIENT_HELLO),
        EarlyExporterSecret      => Derive(EarlySecret, Label::EarlyExporter, CLIENT_HELLO),
        DerivedEarlySecret       => Derive(EarlySecret, Label::Derived, Messages::None),

        HandshakeSecret          => Extract(DerivedEarlySecret, SharedSecret),
        ClientHandshakeTraffic   => Derive(HandshakeSecret, Label::ClientHandshake, SERVER_HELLO),
        ServerHandshakeTraffic   => Derive(HandshakeSecret, Label::ServerHandshake, SERVER_HELLO),
        DerivedHandshakeSecret   => Derive(HandshakeSecret, Label::Derived, Messages::None),

        MainSecret               => Extract(DerivedHandshakeSecret, Zeros),
        ClientApplicationTraffic => Derive(MainSecret, Label::ClientApplication, SERVER_FINISHED),
        ServerApplicationTraffic => Derive(MainSecret, Label::ServerApplication, SERVER_FINISHED),
        ExporterSecret           => Derive(MainSecret, Label::Exporter, SERVER_FINISHED),
        ResumptionSecret         => Derive(MainSecret, Label::ResumptionSecret, Messages::All),

        // §4.5.3, with the base keys of §4.3.11.2 and §4.5.
        BinderFinishedKey        => Expand(BinderKey, Label::Finished, None),
        ClientFinishedKey        => Expand(ClientHandshakeTraffic, Label::Finished, None),
        ServerFinishedKey        => Expand(ServerHandshakeTraffic, Label::Finished, None),
        LateFinishedKey          => Expand(ClientApplicationTraffic, Label::Finished, None),

        // §4.7.1 and §7.2.
        TicketPsk                => Expand(ResumptionSecret, Label::Ticket, Some(TicketNonce)),
        ClientUpdatedTraffic     => Expand(ClientApplicationTraffic, Label::Update, None),
        ServerUpdatedTraffic     => Expand(ServerApplicationTraffic, Label::Update, None),

        _ => extended_update::define(value),
    }
}
