//! The server (appendix A.2).

mod choice;
pub(crate) mod ech;
mod flight;
mod hello;
mod kem;
mod offer;

pub use flight::{WaitCertificate, WaitCertificateVerify, WaitEndOfEarlyData, WaitFinished};
pub use hello::{WaitClientHello, WaitEarlyCertificate};
pub use kem::{WaitCiphertext, WaitFirstFinished, WaitKemCertificate};
pub use offer::Offer;
