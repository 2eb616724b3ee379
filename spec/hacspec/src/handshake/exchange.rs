//! The ephemeral key exchange (§4.3.8, §7.4), and DH between a share and a static key.

use alloc::string::String;

use crate::alert::Alert::IllegalParameter;
use crate::alert::Checked;
use crate::bytes::Bytes;
use crate::context::Context;
use crate::group::Group;
use crate::log::Kind;
use crate::named::Named;
use crate::protocol::Role;
use crate::wire::extensions::KeyShareEntry;

/// A share that the client has offered.
#[derive(Clone)]
pub struct Ephemeral {
    pub group: Group,
    pub private: Bytes,
    pub share: Bytes,
}

/// A finished exchange, from one end.
#[derive(Clone)]
pub struct Exchange {
    pub own: Ephemeral,
    pub peer_share: Bytes,
    pub secret: Bytes,
}

fn name_in(group: Group, role: Role, what: &str) -> String {
    [&role.value(what), ".", group.name()].concat()
}

pub(super) fn count(cx: &mut Context, group: Group, in_dh_group: &[&str], in_kem_group: &str) {
    for part in group.components() {
        let operations = if part.is_diffie_hellman() {
            in_dh_group
        } else {
            &[in_kem_group]
        };
        for operation in operations {
            cx.log.count(part.name(), operation);
        }
    }
}

impl Ephemeral {
    pub fn generate(cx: &mut Context, group: Group) -> Checked<Self> {
        let private = cx.log.random(
            &name_in(group, Role::Client, "ephemeral"),
            group.client_private_length(),
        );
        let (name, share) = (
            name_in(group, Role::Client, "share"),
            group.client_share(&private)?,
        );
        count(cx, group, &["keygen"], "keygen");
        let share = cx.log.compute(
            Kind::Public,
            &name,
            "client_share",
            &[("private", &private)],
            share,
        );
        Ok(Self {
            group,
            private,
            share,
        })
    }

    pub fn entry(&self) -> KeyShareEntry {
        KeyShareEntry {
            group: self.group.code(),
            key_exchange: self.share.clone(),
        }
    }

    /// The client's half.
    pub fn finish(self, cx: &mut Context, peer_share: Bytes) -> Checked<Exchange> {
        cx.log.note(
            Kind::Public,
            &name_in(self.group, Role::Server, "share"),
            &[],
            &peer_share,
        );
        let secret = self.group.client_secret(&self.private, &peer_share)?;
        count(cx, self.group, &["dh"], "decapsulate");
        let inputs = [("private", &self.private[..]), ("peer_share", &peer_share)];
        let secret = cx.log.compute(
            Kind::Secret,
            "shared_secret",
            "client_secret",
            &inputs,
            secret,
        );
        Ok(Exchange {
            own: self,
            peer_share,
            secret,
        })
    }
}

impl Exchange {
    /// The server's half.
    pub fn answer(cx: &mut Context, group: Group, peer_share: Bytes) -> Checked<Self> {
        cx.log.note(
            Kind::Public,
            &name_in(group, Role::Client, "share"),
            &[],
            &peer_share,
        );
        let private = cx.log.random(
            &name_in(group, Role::Server, "ephemeral"),
            group.server_private_length(),
        );
        let sent = group.server_share(&peer_share, &private)?;
        count(cx, group, &["keygen", "dh"], "encapsulate");
        let (name, inputs) = (
            name_in(group, Role::Server, "share"),
            [("private", &private[..]), ("peer_share", &peer_share)],
        );
        let share = cx.log.compute(
            Kind::Public,
            &name,
            "server_share",
            &inputs,
            sent.ciphertext,
        );
        let secret = cx.log.compute(
            Kind::Secret,
            "shared_secret",
            "server_secret",
            &inputs,
            sent.secret,
        );
        Ok(Self {
            own: Ephemeral {
                group,
                private,
                share,
            },
            peer_share,
            secret,
        })
    }

    /// A static key is of use only in the group of the key shares.
    pub fn in_group(exchange: Option<&Self>, group: Group) -> Checked<&Self> {
        let fitting = exchange.filter(|exchange| exchange.own.group == group);
        fitting
            .ok_or(IllegalParameter.because("the static key is not in the group of the key share"))
    }
}

/// g^xs or g^cy: the secret that authenticates `holder`, whose key is the static one.
pub fn static_dh(
    cx: &mut Context,
    holder: Role,
    group: Group,
    private: &[u8],
    public: &[u8],
) -> Checked<Bytes> {
    let (secret, inputs) = (
        group.client_secret(private, public)?,
        [("private", private), ("peer_share", public)],
    );
    cx.log.count(group.name(), "dh");
    Ok(cx.log.compute(
        Kind::Secret,
        &holder.value("auth_secret"),
        "DH",
        &inputs,
        secret,
    ))
}
