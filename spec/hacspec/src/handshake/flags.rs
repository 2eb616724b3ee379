//! The tls_flags extension (draft-ietf-tls-tlsflags), and the one flag that we have.

use alloc::vec;

use crate::alert::Alert::IllegalParameter;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::wire::extensions::{Extension, ExtensionType as Type, Flags};

/// No number is assigned, so this one is ours.
const EXTENDED_KEY_UPDATE: usize = 16;

pub fn extended_key_update() -> Checked<Extension> {
    let mut flags = vec![0; EXTENDED_KEY_UPDATE / 8];
    flags.push(1 << (EXTENDED_KEY_UPDATE % 8));
    Type::Flags.with(&Flags { flags })
}

fn flags_in(extensions: &[Extension]) -> Checked<Bytes> {
    let malformed = IllegalParameter.because("tls_flags is malformed");
    let found = Type::Flags
        .find::<Flags>(extensions)
        .map_err(|_| malformed)?;
    let flags = found.map_or(Bytes::new(), |found| found.flags);
    IllegalParameter.unless(flags.last() != Some(&0), "tls_flags ends with a zero byte")?;
    Ok(flags)
}

pub fn has_extended_key_update(extensions: &[Extension]) -> Checked<bool> {
    let flags = flags_in(extensions)?;
    let byte = flags.get(EXTENDED_KEY_UPDATE / 8).copied().unwrap_or(0);
    Ok(byte >> (EXTENDED_KEY_UPDATE % 8) & 1 == 1)
}

pub fn check_answer(answer: &[Extension], offer: &[Extension]) -> Checked<()> {
    let given = flags_in(answer)?;
    if given.is_empty() {
        return Ok(());
    }
    let asked = flags_in(offer)?;
    let is_asked = |(at, byte): (usize, &u8)| byte & !asked.get(at).copied().unwrap_or(0) == 0;
    IllegalParameter.unless(
        given.iter().enumerate().all(is_asked),
        "a flag answers no request",
    )
}
