//! A whole connection between two endpoints, in memory.

use alloc::vec::Vec;

use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::config::Config;
use crate::endpoint::Endpoint;
use crate::protocol::Role;

pub const EARLY_DATA: &[u8] = b"early data from the client";
pub const CLIENT_DATA: &[u8] = b"data from the client";
pub const SERVER_DATA: &[u8] = b"data from the server";

named! {
    /// What happens once both ends are connected.
    pub enum Action {
        IssueTicket = "issue_ticket",
        RequestCertificate = "request_certificate",
        /// The client updates its keys and asks the server to, and both send their data again.
        UpdateKeys = "update_keys",
        /// An extended key update that this end starts, after which both send their data again.
        ClientUpdate = "client_extended_update",
        ServerUpdate = "server_extended_update",
        /// The same, with both ends starting at once.
        CrossingUpdates = "crossing_extended_updates",
    }
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub client: Config,
    pub server: Config,
    pub actions: Vec<Action>,
}

/// All that one end sends before it must hear from the other.
#[derive(Clone, Debug)]
pub struct Flight {
    pub sender: Role,
    pub bytes: Bytes,
}

pub struct Run {
    pub client: Endpoint,
    pub server: Endpoint,
    pub flights: Vec<Flight>,
}

impl Scenario {
    /// Each end sends its data as early as it may. Then come the actions, and both ends close.
    ///
    /// A handshake that fails is still a run: its endpoints say how. Both use the one seed, since
    /// no value that one draws has the name of a value that the other draws.
    pub fn run(&self, seed: &[u8]) -> Checked<Run> {
        let (client, server) = (
            Endpoint::client(self.client.clone(), seed)?,
            Endpoint::server(self.server.clone(), seed)?,
        );
        let mut run = Run {
            client,
            server,
            flights: Vec::new(),
        };
        if run.client.can_send() {
            run.client.send(EARLY_DATA)?;
        }
        run.converse(true)?;
        for action in &self.actions {
            if run.is_connected() {
                run.act(*action)?;
            }
        }
        if run.is_connected() {
            run.client.close()?;
            run.server.close()?;
            run.converse(false)?;
        }
        Ok(run)
    }
}

impl Run {
    pub fn is_connected(&self) -> bool {
        self.client.is_connected() && self.server.is_connected()
    }

    fn act(&mut self, action: Action) -> Checked<()> {
        match action {
            Action::IssueTicket => self.server.issue_ticket()?,
            Action::RequestCertificate => self.server.request_certificate()?,
            Action::UpdateKeys => self.client.update_keys(true)?,
            Action::ClientUpdate => self.client.start_extended_update()?,
            Action::ServerUpdate => self.server.start_extended_update()?,
            Action::CrossingUpdates => {
                self.client.start_extended_update()?;
                self.server.start_extended_update()?;
            }
        }
        if action == Action::UpdateKeys {
            self.client.send(CLIENT_DATA)?;
            self.deliver(Role::Client);
            self.server.send(SERVER_DATA)?;
        }
        self.converse(false)?;
        let is_extended = matches!(
            action,
            Action::ClientUpdate | Action::ServerUpdate | Action::CrossingUpdates
        );
        if is_extended && self.is_connected() {
            self.client.send(CLIENT_DATA)?;
            self.server.send(SERVER_DATA)?;
        }
        self.converse(false)
    }

    /// Passes flights to and fro until neither end has more to say.
    fn converse(&mut self, with_data: bool) -> Checked<()> {
        let (mut client_owes, mut server_owes, mut is_busy) = (with_data, with_data, true);
        while is_busy {
            let flights = self.flights.len();
            self.deliver(Role::Client);
            if server_owes && self.server.can_send() {
                self.server.send(SERVER_DATA)?;
                server_owes = false;
            }
            self.deliver(Role::Server);
            if client_owes && self.client.can_send() {
                self.client.send(CLIENT_DATA)?;
                client_owes = false;
            }
            is_busy = self.flights.len() > flights;
        }
        Ok(())
    }

    /// A failure stays in the endpoint that met it.
    fn deliver(&mut self, sender: Role) {
        let bytes = if sender == Role::Client {
            self.client.take_output()
        } else {
            self.server.take_output()
        };
        if !bytes.is_empty() {
            let _ = if sender == Role::Client {
                self.server.receive(&bytes)
            } else {
                self.client.receive(&bytes)
            };
            self.flights.push(Flight { sender, bytes });
        }
    }
}
