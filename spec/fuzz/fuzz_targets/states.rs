//! No state panics on a changed message. The input picks a point in an honest run of some mode,
//! and splices bytes into the message that is due there, so that no corpus is needed.
#![no_main]

use std::sync::LazyLock;

use tlsproof_spec::Endpoint;
use tlsproof_spec::log::{Kind, Script};
use tlsproof_spec::modes::MODES;
use tlsproof_spec::protocol::Role;
use tlsproof_spec::wire::decode;
use tlsproof_spec::wire::messages::Handshake;

static POINTS: LazyLock<Vec<(Endpoint, Handshake)>> = LazyLock::new(|| {
    let mut points = Vec::new();
    for mode in MODES {
        let run = mode.scenario(b"").unwrap().run(b"").unwrap();
        for (role, honest) in [(Role::Client, &run.client), (Role::Server, &run.server)] {
            let mut endpoint =
                Endpoint::new(role, honest.config().clone(), b"", Script::default()).unwrap();
            for entry in honest
                .log()
                .iter()
                .filter(|entry| entry.kind == Kind::Message)
            {
                let (message, mut next) = (decode(&entry.value).unwrap(), endpoint.clone());
                // The endpoint refuses its own messages, which leaves the peer's.
                if next.receive_message(&message).is_ok() {
                    points.push((std::mem::replace(&mut endpoint, next), message));
                }
            }
        }
    }
    points
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [a, b, c, d, removed, as_records, inserted @ ..] = data else {
        return;
    };
    let (endpoint, honest) = &POINTS[u16::from_le_bytes([*a, *b]) as usize % POINTS.len()];
    let (mut endpoint, mut message) = (endpoint.clone(), honest.clone());
    let start = u16::from_le_bytes([*c, *d]) as usize % (message.body.len() + 1);
    let removed = if removed % 2 == 0 {
        inserted.len()
    } else {
        *removed as usize / 2
    };
    message.body.splice(
        start..message.body.len().min(start + removed),
        inserted.iter().copied(),
    );
    let _ = if *as_records == 0xff {
        endpoint.receive(inserted)
    } else {
        endpoint.receive_message(&message)
    };
});
