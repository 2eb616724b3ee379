//! A TLS 1.3 peer on rustls. tests/interop/peers.py describes its arguments and its talk.

use std::error::Error;
use std::io::{self, Write};
use std::net::{TcpListener, TcpStream};
use std::ops::DerefMut;
use std::sync::Arc;

use rustls::client::EchConfig;
use rustls::crypto::{CryptoProvider, aws_lc_rs};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::WebPkiClientVerifier;
use rustls::{
    ClientConfig, ClientConnection, ConnectionCommon, RootCertStore, ServerConfig,
    ServerConnection, SideData, Stream,
};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().collect();
    let (role, groups, mutual) = (&arguments[1], &arguments[2], arguments[3] == "mutual");
    let kx_groups = groups.split(',').filter_map(|code| {
        let mut all = aws_lc_rs::ALL_KX_GROUPS.iter().copied();
        all.find(|group| u16::from(group.name()).to_string() == code)
    });
    let provider = CryptoProvider {
        kx_groups: kx_groups.collect(),
        ..aws_lc_rs::default_provider()
    };
    let provider = Arc::new(provider);

    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file("ca.pem")?)?;
    let chain = CertificateDer::pem_file_iter(format!("{role}.pem"))?.collect::<Result<_, _>>()?;
    let key = PrivateKeyDer::from_pem_file(format!("{role}.key"))?;
    if role == "server" {
        let verifier = match mutual {
            true => WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone())
                .build()?,
            false => WebPkiClientVerifier::no_client_auth(),
        };
        let builder = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .with_client_cert_verifier(verifier);
        let mut config = builder.with_single_cert(chain, key)?;
        config.max_early_data_size = 1024;
        return serve(config.into(), arguments.get(4).map_or("0", String::as_str));
    }
    let builder = ClientConfig::builder_with_provider(provider);
    let builder = match std::fs::read("ech.configs") {
        Ok(list) => {
            let suites = aws_lc_rs::hpke::ALL_SUPPORTED_SUITES;
            builder.with_ech(EchConfig::new(list.into(), suites)?.into())?
        }
        Err(_) => builder.with_safe_default_protocol_versions()?,
    };
    let builder = builder.with_root_certificates(roots);
    let mut config = builder.with_client_auth_cert(chain, key)?;
    config.enable_early_data = true;
    let config = Arc::new(config);
    for _ in 0..arguments[5].parse()? {
        let socket = TcpStream::connect(("127.0.0.1", arguments[4].parse()?))?;
        report(connect(config.clone(), socket));
    }
    Ok(())
}

fn report(outcome: Outcome) {
    if let Err(error) = outcome {
        println!("failed: {error}");
    }
}

fn serve(config: Arc<ServerConfig>, port: &str) -> Outcome {
    let listener = TcpListener::bind(format!("127.0.0.1:{port}"))?;
    println!("ACCEPT {}", listener.local_addr()?);
    for socket in listener.incoming() {
        report(accept(config.clone(), socket?));
    }
    Ok(())
}

fn accept(config: Arc<ServerConfig>, mut socket: TcpStream) -> Outcome {
    let mut connection = ServerConnection::new(config)?;
    connection.complete_io(&mut socket)?;
    if let Some(mut early_data) = connection.early_data() {
        io::copy(&mut early_data, &mut io::stdout())?;
    }
    talk(connection, socket)
}

fn connect(config: Arc<ClientConfig>, mut socket: TcpStream) -> Outcome {
    let mut connection = ClientConnection::new(config, "localhost".try_into()?)?;
    if let Some(mut early_data) = connection.early_data() {
        early_data.write_all(b"early from the peer\n")?;
    }
    connection.complete_io(&mut socket)?;
    talk(connection, socket)
}

fn talk<Side: SideData>(
    mut connection: impl DerefMut<Target = ConnectionCommon<Side>>,
    mut socket: TcpStream,
) -> Outcome {
    socket.set_nodelay(true)?;
    let exported = connection.export_keying_material([0; 32], b"interop", None)?;
    println!(
        "Keying material: {}",
        exported.map(|byte| format!("{byte:02X}")).concat()
    );
    let mut stream = Stream::new(&mut connection, &mut socket);
    stream.write_all(b"from the peer\n")?;
    io::copy(&mut stream, &mut io::stdout())?;
    stream.conn.send_close_notify();
    Ok(stream.flush()?)
}
