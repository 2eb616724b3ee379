//! No reader of ECH or QUIC panics, even on what the peer has rightly encrypted. The first byte
//! picks the reader.
#![no_main]

use std::sync::LazyLock;

use tlsproof_spec::ech::{config, inner};
use tlsproof_spec::log::{Log, Script};
use tlsproof_spec::protocol::Role;
use tlsproof_spec::quic::frame::{Frame, frames_in};
use tlsproof_spec::quic::packet::{Address, Level, Packet};
use tlsproof_spec::quic::parameters::{self, Ids};
use tlsproof_spec::quic::protection::Keys;
use tlsproof_spec::suite::Suite;
use tlsproof_spec::wire::decode;
use tlsproof_spec::wire::messages::{ClientHello, Handshake};
use tlsproof_spec::{Endpoint, modes};

fn logged(endpoint: &Endpoint, name: &str) -> Vec<u8> {
    let found = endpoint.log().iter().find(|entry| entry.name == name);
    found.unwrap().value.clone()
}

/// An ECHConfigList, an outer hello, and what is sealed in it.
static ECH: LazyLock<(Vec<u8>, ClientHello, Vec<u8>)> = LazyLock::new(|| {
    let config = modes::find("tls13.ech")
        .unwrap()
        .scenario(b"")
        .unwrap()
        .client;
    let client = Endpoint::client(config.clone(), b"").unwrap();
    let outer: Handshake = decode(&logged(&client, "ClientHello")).unwrap();
    let encoded = logged(&client, "EncodedClientHelloInner");
    (config.ech_configs.unwrap(), outer.open().unwrap(), encoded)
});

/// Each end before each flight of a QUIC handshake, with its peer's keys at each level.
static POINTS: LazyLock<Vec<(Endpoint, Address, Level, Keys)>> = LazyLock::new(|| {
    let scenario = modes::find("tls13.quic").unwrap().scenario(b"").unwrap();
    let run = scenario.run(b"").unwrap();
    let mut points = Vec::new();
    for (role, config) in [
        (Role::Client, scenario.client),
        (Role::Server, scenario.server),
    ] {
        let mut endpoint = Endpoint::new(role, config, b"", Script::default()).unwrap();
        let address = Address {
            destination: logged(&run.client, &role.value("connection_id")),
            source: logged(&run.client, &role.peer().value("connection_id")),
            token: Vec::new(),
        };
        for flight in run.flights.iter().filter(|flight| flight.sender != role) {
            for (level, stage) in [
                (Level::Initial, "initial_traffic_secret"),
                (Level::Handshake, "handshake_traffic_secret"),
                (Level::OneRtt, "application_traffic_secret"),
            ] {
                let secret = logged(&run.client, &role.peer().value(stage));
                let mut log = Log::new(&[], Script::default());
                let keys = Keys::new(&mut log, Suite::Aes128Gcm, "", &secret).unwrap();
                points.push((endpoint.clone(), address.clone(), level, keys));
            }
            // Later flights acknowledge application data, which this endpoint does not send.
            if endpoint.receive(&flight.bytes).is_err() {
                break;
            }
        }
    }
    points
});

fn overwritten(honest: &[u8], at: u8, data: &[u8]) -> Vec<u8> {
    let start = at as usize % honest.len();
    let rest = honest.get(start + data.len()..).unwrap_or_default();
    [&honest[..start], data, rest].concat()
}

fn receive(at: u8, frames: &[u8]) {
    let (endpoint, address, level, keys) = &POINTS[at as usize % POINTS.len()];
    let number = at as u64;
    let header = address.header(*level, false, number, frames.len());
    let mut datagram = keys.protect(&header, number, frames).unwrap();
    if *level == Level::Initial {
        datagram.resize(datagram.len().max(1200), 0);
    }
    let length = (datagram.len() as u16).to_be_bytes();
    let _ = endpoint.clone().receive(&[&length[..], &datagram].concat());
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [reader, at, data @ ..] = data else {
        return;
    };
    match reader % 6 {
        0 => drop(config::choose(&overwritten(&ECH.0, *at, data))),
        1 => {
            if let Ok(hello) = inner::expand(&overwritten(&ECH.2, *at, data), &ECH.1) {
                let _ = inner::check(&hello);
            }
        }
        2 => {
            for packet in Packet::all_in(data, *at as usize) {
                packet.is_retry_for(&packet.destination);
                POINTS[0].3.unmask(&packet, *at as u64);
            }
        }
        3 => {
            for frame in frames_in(data, Level::OneRtt, Role::Server).unwrap_or_default() {
                let again = frames_in(&frame.encoded(), Level::OneRtt, Role::Server);
                assert!(frame == Frame::Other || again == Ok(vec![frame]));
            }
        }
        4 => {
            let _ = parameters::check(Role::Server, data, &Ids::default());
            parameters::keeps_limits(data, data);
        }
        _ => receive(*at, data),
    }
});
