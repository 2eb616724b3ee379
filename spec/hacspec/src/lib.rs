//! The executable specification.
#![no_std]
#![forbid(unsafe_code)]
