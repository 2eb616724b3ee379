//! Two other ways for a hybrid group's secrets to enter the schedule, from the design
//! considerations of draft-ietf-tls-hybrid-design as of July 2021. That they apply to today's
//! hybrid groups, under those groups' code points, is our choice.

use super::Step::{self, *};
use super::Value::{self, *};
use super::{Messages, tls13};
use crate::profile::Label;

/// Comb-KDF-2. The secrets stand in the order in which their group joins them.
#[rustfmt::skip]
pub fn hashed(value: Value) -> Step {
    match value {
        CombinedSecret  => Extract(Zeros, SharedSecret),
        HandshakeSecret => Extract(DerivedEarlySecret, CombinedSecret),

        _ => tls13::define(value),
    }
}

/// Comb-Chain. DH comes first, whatever the order in the group.
#[rustfmt::skip]
pub fn chained(value: Value) -> Step {
    match value {
        DhHalf               => DhPart(SharedSecret),
        KemHalf              => KemPart(SharedSecret),

        DhStageSecret        => Extract(DerivedEarlySecret, DhHalf),
        DerivedDhStageSecret => Derive(DhStageSecret, Label::Derived, Messages::None),
        HandshakeSecret      => Extract(DerivedDhStageSecret, KemHalf),

        _ => tls13::define(value),
    }
}
