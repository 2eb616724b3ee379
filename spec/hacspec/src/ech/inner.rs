//! An inner hello to and from its EncodedClientHelloInner (§5.1), and what it is bound to (§5.2).

use alloc::vec;
use alloc::vec::Vec;

use crate::alert::Alert::IllegalParameter;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::protocol::Protocol;
use crate::wire::ech::{EchOuter, INNER, OuterExtensions};
use crate::wire::extensions::{
    Extension, ExtensionType as Type, ServerNameList, SupportedVersions, are_distinct, replaced,
};
use crate::wire::messages::ClientHello;
use crate::wire::{Wire, decode, encode};

/// A server_name extension, less its name.
const NAME_OVERHEAD: usize = 9;
const BLOCK: usize = 32;

/// The outer hello's body, with zeros for the payload.
pub fn aad(outer: &ClientHello, sealed: &EchOuter) -> Checked<Bytes> {
    let blank = EchOuter {
        payload: vec![0; sealed.payload.len()],
        ..sealed.clone()
    };
    encode(&with_sealed(outer, &blank)?)
}

pub fn with_sealed(outer: &ClientHello, sealed: &EchOuter) -> Checked<ClientHello> {
    Ok(ClientHello {
        extensions: replaced(&outer.extensions, &Type::EncryptedClientHello.with(sealed)?),
        ..outer.clone()
    })
}

/// The first run of extensions that the outer hello repeats becomes a reference. The padding is
/// that of §6.1.3.
pub fn compress(inner: &ClientHello, outer: &[Extension], longest_name: u8) -> Checked<Bytes> {
    let all = &inner.extensions;
    let place = |own: &Extension| {
        outer
            .iter()
            .position(|other| other == own)
            .filter(|_| own.extension_type != Type::EncryptedClientHello.code())
    };
    let start = all.iter().position(|own| place(own).is_some());
    let mut extensions = all.clone();
    if let Some(start) = start {
        let mut end = start + 1;
        while end < all.len() && place(&all[end]) > place(&all[end - 1]) {
            end += 1;
        }
        let types = all[start..end]
            .iter()
            .map(|own| own.extension_type)
            .collect();
        let reference = Type::EchOuterExtensions.with(&OuterExtensions { types })?;
        extensions = [&all[..start], &[reference], &all[end..]].concat();
    }
    let mut encoded = encode(&ClientHello {
        legacy_session_id: Bytes::new(),
        extensions,
        ..inner.clone()
    })?;
    let padding = match Type::ServerName.find::<ServerNameList>(all)? {
        Some(list) => {
            let length = list
                .server_name_list
                .first()
                .map_or(0, |own| own.name.len());
            (longest_name as usize).saturating_sub(length)
        }
        None => longest_name as usize + NAME_OVERHEAD,
    };
    encoded.resize((encoded.len() + padding).next_multiple_of(BLOCK), 0);
    Ok(encoded)
}

/// With the checks of §5.1.
pub fn expand(encoded: &[u8], outer: &ClientHello) -> Checked<ClientHello> {
    let (hello, padding) = ClientHello::read(encoded)?;
    IllegalParameter.unless(
        padding.iter().all(|byte| *byte == 0),
        "the inner hello's padding is not zero",
    )?;
    IllegalParameter.unless(
        hello.legacy_session_id.is_empty(),
        "the encoded inner hello has a session id",
    )?;
    let (mut extensions, mut has_referred) = (Vec::new(), false);
    for extension in &hello.extensions {
        if extension.extension_type == Type::EchOuterExtensions.code() {
            IllegalParameter.unless(!has_referred, "an extension appears twice")?;
            has_referred = true;
            let references: OuterExtensions = decode(&extension.extension_data)?;
            extensions.extend(referenced(&references.types, &outer.extensions)?);
        } else {
            extensions.push(extension.clone());
        }
    }
    Ok(ClientHello {
        legacy_session_id: outer.legacy_session_id.clone(),
        extensions,
        ..hello
    })
}

/// These rules keep a small hello from growing into a large one (§10.12.4).
fn referenced(types: &[u16], outer: &[Extension]) -> Checked<Vec<Extension>> {
    IllegalParameter.unless(
        are_distinct(types),
        "an outer extension is referenced twice",
    )?;
    let own_types = [Type::EncryptedClientHello, Type::EchOuterExtensions].map(Type::code);
    IllegalParameter.unless(
        types.iter().all(|code| !own_types.contains(code)),
        "the inner hello references an ECH extension",
    )?;
    let mut places = Vec::new();
    for code in types {
        let place = outer.iter().position(|own| own.extension_type == *code);
        IllegalParameter.unless(place.is_some(), "a referenced outer extension is missing")?;
        places.extend(place.filter(|at| !places.contains(at) && !own_types.contains(code)));
    }
    IllegalParameter.unless(
        places.is_sorted(),
        "the outer extensions are referenced out of order",
    )?;
    Ok(places.iter().map(|at| outer[*at].clone()).collect())
}

/// §7.1.
pub fn check(inner: &ClientHello) -> Checked<()> {
    IllegalParameter.unless(
        Type::EncryptedClientHello.find(&inner.extensions)? == Some(vec![INNER]),
        "the inner hello is not marked as one",
    )?;
    let offered = Type::SupportedVersions.find::<SupportedVersions>(&inner.extensions)?;
    let is_current = |version: &u16| *version >= Protocol::Tls13.version();
    IllegalParameter.unless(
        offered.is_some_and(|offered| offered.versions.iter().all(is_current)),
        "the inner hello offers TLS 1.2 or older",
    )
}
