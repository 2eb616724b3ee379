//! The presentation language (RFC 9846 §3). One definition gives a structure's encoder and
//! decoder, and `[floor, ceiling]` after a field is the RFC's `<floor..ceiling>`.

use alloc::vec::Vec;

use crate::alert::Alert::{DecodeError, InternalError};
use crate::alert::Checked;
use crate::bytes::{Bytes, first};

macro_rules! structures {
    ($($(#[$doc:meta])* pub struct $name:ident {
        $(pub $field:ident: $type:ty $([$floor:expr, $ceiling:expr])?,)*
    })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name { $(pub $field: $type,)* }

        impl $crate::wire::Wire for $name {
            fn write(&self, output: Bytes) -> Checked<Bytes> {
                $(let output = structures!(@write self.$field, output $(, $floor, $ceiling)?)?;)*
                Ok(output)
            }

            fn read(input: &[u8]) -> Checked<(Self, &[u8])> {
                $(let ($field, input) = structures!(@read input $(, $floor, $ceiling)?)?;)*
                Ok((Self { $($field,)* }, input))
            }
        }
    )+};
    (@write $value:expr, $output:ident) => { $crate::wire::Wire::write(&$value, $output) };
    (@write $value:expr, $output:ident, $floor:expr, $ceiling:expr) => {
        $crate::wire::write_vector(&$value, $output, $floor, $ceiling)
    };
    (@read $input:ident) => { $crate::wire::Wire::read($input) };
    (@read $input:ident, $floor:expr, $ceiling:expr) => {
        $crate::wire::read_vector($input, $floor, $ceiling)
    };
}

pub mod ech;
pub mod extensions;
pub mod messages;

pub trait Wire: Sized {
    /// Appends the encoding.
    fn write(&self, output: Bytes) -> Checked<Bytes>;

    /// Decodes a prefix, and returns what follows it.
    fn read(input: &[u8]) -> Checked<(Self, &[u8])>;
}

pub fn encode<T: Wire>(value: &T) -> Checked<Bytes> {
    value.write(Bytes::new())
}

pub fn decode<T: Wire>(input: &[u8]) -> Checked<T> {
    let (value, rest) = T::read(input)?;
    DecodeError.unless(rest.is_empty(), "bytes are left over after a structure")?;
    Ok(value)
}

fn take(input: &[u8], length: usize) -> Checked<(&[u8], &[u8])> {
    input
        .split_at_checked(length)
        .ok_or(DecodeError.because("a structure is cut short"))
}

/// §3.4: a length takes as many bytes as its ceiling needs.
fn length_width(ceiling: usize) -> usize {
    (usize::BITS - ceiling.leading_zeros()).div_ceil(8) as usize
}

pub(crate) fn number(big_endian: &[u8]) -> usize {
    big_endian
        .iter()
        .fold(0, |high, low| 256 * high + *low as usize)
}

fn write_vector<T: Wire>(value: &T, output: Bytes, floor: usize, ceiling: usize) -> Checked<Bytes> {
    let content = encode(value)?;
    InternalError.unless(
        (floor..=ceiling).contains(&content.len()),
        "a vector to be sent is too short or too long",
    )?;
    let length = (content.len() as u32).to_be_bytes();
    Ok([&output, &length[4 - length_width(ceiling)..], &content].concat())
}

fn read_vector<T: Wire>(input: &[u8], floor: usize, ceiling: usize) -> Checked<(T, &[u8])> {
    let (length, input) = take(input, length_width(ceiling))?;
    DecodeError.unless(
        (floor..=ceiling).contains(&number(length)),
        "a vector is too short or too long",
    )?;
    let (content, rest) = take(input, number(length))?;
    Ok((decode(content)?, rest))
}

impl<const N: usize> Wire for [u8; N] {
    fn write(&self, mut output: Bytes) -> Checked<Bytes> {
        output.extend_from_slice(self);
        Ok(output)
    }

    fn read(input: &[u8]) -> Checked<(Self, &[u8])> {
        take(input, N).map(|(bytes, rest)| (first(bytes), rest))
    }
}

macro_rules! big_endian {
    ($($type:ty),+) => {$(
        impl Wire for $type {
            fn write(&self, output: Bytes) -> Checked<Bytes> {
                self.to_be_bytes().write(output)
            }

            fn read(input: &[u8]) -> Checked<(Self, &[u8])> {
                Wire::read(input).map(|(bytes, rest)| (Self::from_be_bytes(bytes), rest))
            }
        }
    )+};
}

big_endian!(u8, u16, u32);

/// A list takes all of its input: the enclosing vector or message gives its length.
impl<T: Wire> Wire for Vec<T> {
    fn write(&self, mut output: Bytes) -> Checked<Bytes> {
        for item in self {
            output = item.write(output)?;
        }
        Ok(output)
    }

    fn read(mut input: &[u8]) -> Checked<(Self, &[u8])> {
        let mut items = Vec::new();
        while !input.is_empty() {
            let (item, rest) = T::read(input)?;
            items.push(item);
            input = rest;
        }
        Ok((items, input))
    }
}
