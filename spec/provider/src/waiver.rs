//! Switches off one check of the specification, to show that an invalid vector has no second fault.
//!
//! `ci/vector_reasons.py` uses it. Without the feature `waivers`, which no installed build has,
//! no check is ever waived.

#[cfg(feature = "waivers")]
extern crate std;

/// Whether `TLSPROOF_WAIVE` has this reason among its lines.
#[cfg(feature = "waivers")]
pub fn is_waived(reason: &str) -> bool {
    std::env::var("TLSPROOF_WAIVE").is_ok_and(|waived| waived.lines().any(|line| line == reason))
}

#[cfg(not(feature = "waivers"))]
pub fn is_waived(_reason: &str) -> bool {
    false
}
