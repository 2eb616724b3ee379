//! An executable specification of TLS 1.3, OPTLS, semi-static DH, KEMTLS and AuthKEM.
//!
//! It is written to be read beside the standards and tested against. It is not constant time and
//! keeps every secret in a log: **it is not for production traffic**.
//!
//! ```
//! use tlsproof_spec::{Endpoint, modes};
//!
//! let configs = modes::find("kemtls.mutual").unwrap().scenario(b"keys").unwrap();
//! let mut client = Endpoint::client(configs.client, b"client's seed").unwrap();
//! let mut server = Endpoint::server(configs.server, b"server's seed").unwrap();
//! while !client.is_connected() {
//!     server.receive(&client.take_output()).unwrap();
//!     client.receive(&server.take_output()).unwrap();
//! }
//! assert_eq!(client.export(b"label", b"", 32), server.export(b"label", b"", 32));
//! ```
//!
//! | To | Read |
//! |---|---|
//! | run one end | [`Endpoint`], [`Config`] |
//! | run a whole connection | [`modes`], [`run`] |
//! | see or fix each value | [`log`] |
//! | check a recording | [`follow`] |
//! | see the state machines | [`handshake`] |
//! | see the key schedules | [`schedule`], and [`profile`] for their labels |
//! | encode and decode | [`wire`], [`record`] |
//! | see Encrypted Client Hello, QUIC and hybrid TLS 1.2 | [`ech`], [`quic`], [`tls12`] |
//! | see the cryptography | [`primitives`], [`group`] |
//!
//! A bare section number is one of RFC 9846, unless its module names another document. Much of
//! what is worth reading is private: build with `cargo doc --document-private-items`.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
// A state is moved once for each message, so its size does not matter.
#![allow(clippy::large_enum_variant)]

extern crate alloc;

#[macro_use]
pub mod named;

pub mod alert;
pub mod bytes;
pub mod compression;
pub mod config;
mod context;
pub mod ech;
mod endpoint;
pub mod follow;
pub mod group;
pub mod handshake;
pub mod keys;
pub mod log;
pub mod modes;
pub mod pki;
pub mod primitives;
pub mod profile;
pub mod protocol;
pub mod psk;
pub mod quic;
pub mod record;
pub mod run;
pub mod schedule;
pub mod scheme;
pub mod suite;
pub mod tls12;
mod transcript;
pub mod wire;

pub use config::Config;
pub use context::Negotiated;
pub use endpoint::{Endpoint, Failure};
