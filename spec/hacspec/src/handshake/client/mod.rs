//! The client (appendix A.1).

pub(crate) mod ech;
mod flight;
mod hello;
mod kem;
mod server_hello;

pub use flight::{WaitCertificate, WaitCertificateVerify, WaitEncryptedExtensions, WaitFinished};
pub use hello::start;
pub use kem::{WaitCiphertext, WaitLastFinished};
pub use server_hello::WaitServerHello;
