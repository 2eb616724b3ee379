//! The executable specification.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod bytes;
pub mod group;
pub mod primitives;
pub mod schedule;
