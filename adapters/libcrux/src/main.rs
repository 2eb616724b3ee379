//! An adapter for libcrux. Its key checks are separate calls, and its lengths are types.

#[path = "../../serve.rs"]
mod serve;

use serve::{Answer, Request, require};

/// Evaluates the body with `$set` as the module of the request's parameter set.
macro_rules! with_set {
    ($request:ident, $set:ident => $body:block) => {
        match $request.text("params") {
            "ML-KEM-512" => {
                use libcrux_ml_kem::mlkem512 as $set;
                $body
            }
            "ML-KEM-768" => {
                use libcrux_ml_kem::mlkem768 as $set;
                $body
            }
            "ML-KEM-1024" => {
                use libcrux_ml_kem::mlkem1024 as $set;
                $body
            }
            other => Err(format!("no parameter set is named {other}")),
        }
    };
}

fn sized<T: for<'a> TryFrom<&'a [u8]>>(request: &Request, name: &str) -> Result<T, String> {
    T::try_from(&request.bytes::<Vec<u8>>(name)?)
        .map_err(|_| format!("{name} has the wrong length"))
}

fn x25519(request: &Request) -> Answer {
    let mut shared = [0; 32];
    libcrux_curve25519::ecdh(&mut shared, &request.bytes("u")?, &request.bytes("scalar")?)
        .map_err(|_| "the result is all zero")?;
    Ok(vec![("shared", shared.to_vec())])
}

fn keygen(request: &Request) -> Answer {
    with_set!(request, set => {
        let keys = set::generate_key_pair(request.bytes("seed")?);
        Ok(vec![("ek", keys.pk().to_vec()), ("dk", keys.sk().to_vec())])
    })
}

fn encaps(request: &Request) -> Answer {
    with_set!(request, set => {
        let ek = sized(request, "ek")?;
        require(set::validate_public_key(&ek), "the key check fails")?;
        let (ct, shared) = set::encapsulate(&ek, request.bytes("m")?);
        Ok(vec![("ct", ct.as_ref().to_vec()), ("shared", shared.to_vec())])
    })
}

fn decaps(request: &Request) -> Answer {
    with_set!(request, set => {
        let dk = match request.text("op") {
            "mlkem.decaps" => set::generate_key_pair(request.bytes("seed")?).into_parts().0,
            _ => sized(request, "dk")?,
        };
        let ct = sized(request, "ct")?;
        require(set::validate_private_key(&dk, &ct), "the key check fails")?;
        Ok(vec![("shared", set::decapsulate(&dk, &ct).to_vec())])
    })
}

fn main() -> std::io::Result<()> {
    serve::serve(
        "libcrux",
        &[
            ("x25519", x25519),
            ("mlkem.keygen", keygen),
            ("mlkem.keygen_expanded", keygen),
            ("mlkem.encaps", encaps),
            ("mlkem.decaps", decaps),
            ("mlkem.decaps_expanded", decaps),
        ],
    )
}
