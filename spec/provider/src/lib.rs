//! What the specification takes from other crates: AEADs, signatures, P-256 and X.509.
//!
//! Every function takes bytes, is deterministic, and answers bad input with `None` or `false`.
//! This crate is trusted, and lies outside the hax subset.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod aead;
pub mod ecdh;
pub mod key;
pub mod signature;
pub mod x509;
