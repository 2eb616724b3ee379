//! An adapter for AWS-LC, through its EVP interface.

#[path = "../../serve.rs"]
mod serve;

use std::ffi::c_int;
use std::ptr::null_mut;

use aws_lc_sys::*;
use serve::{Answer, Request, require};

const LARGEST: usize = 4096;

// From openssl/experimental/kem_deterministic_api.h, for which the crate has no bindings.
unsafe extern "C" {
    #[link_name = "aws_lc_0_48_0_EVP_PKEY_keygen_deterministic"]
    fn keygen_from(
        ctx: *mut EVP_PKEY_CTX,
        key: *mut *mut EVP_PKEY,
        seed: *const u8,
        seed_len: *mut usize,
    ) -> c_int;
    #[link_name = "aws_lc_0_48_0_EVP_PKEY_encapsulate_deterministic"]
    fn encapsulate_with(
        ctx: *mut EVP_PKEY_CTX,
        ct: *mut u8,
        ct_len: *mut usize,
        shared: *mut u8,
        shared_len: *mut usize,
        m: *const u8,
        m_len: *mut usize,
    ) -> c_int;
}

/// Owns a context, and through it a key.
struct Context(*mut EVP_PKEY_CTX);

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: the context is ours alone.
        unsafe { EVP_PKEY_CTX_free(self.0) }
    }
}

/// The key in one field of the request: `seed`, `ek` or `dk`.
fn key_in(request: &Request, field: &str) -> Result<Context, String> {
    let nid = match request.text("params") {
        "ML-KEM-512" => NID_MLKEM512,
        "ML-KEM-768" => NID_MLKEM768,
        "ML-KEM-1024" => NID_MLKEM1024,
        other => return Err(format!("no parameter set is named {other}")),
    };
    let bytes: Vec<u8> = request.bytes(field)?;
    let (data, mut length, mut key) = (bytes.as_ptr(), bytes.len(), null_mut());
    // SAFETY: each buffer goes with its length, and the context takes its own hold on the key.
    unsafe {
        if field == "ek" {
            key = EVP_PKEY_kem_new_raw_public_key(nid, data, length);
        } else if field == "dk" {
            key = EVP_PKEY_kem_new_raw_secret_key(nid, data, length);
        } else {
            let maker = Context(EVP_PKEY_CTX_new_id(EVP_PKEY_KEM, null_mut()));
            EVP_PKEY_CTX_kem_set_params(maker.0, nid);
            EVP_PKEY_keygen_init(maker.0);
            keygen_from(maker.0, &mut key, data, &mut length);
        }
        require(!key.is_null(), "the key is refused")?;
        let context = Context(EVP_PKEY_CTX_new(key, null_mut()));
        EVP_PKEY_free(key);
        Ok(context)
    }
}

/// Lends a buffer and its length to a function that fills the one and sets the other.
fn output(fill: impl FnOnce(*mut u8, *mut usize) -> c_int) -> Result<Vec<u8>, String> {
    let (mut buffer, mut length) = (vec![0; LARGEST], LARGEST);
    require(
        fill(buffer.as_mut_ptr(), &mut length) == 1,
        "AWS-LC refuses it",
    )?;
    buffer.truncate(length);
    Ok(buffer)
}

fn x25519(request: &Request) -> Answer {
    let (scalar, u): ([u8; 32], [u8; 32]) = (request.bytes("scalar")?, request.bytes("u")?);
    // SAFETY: all three have at least 32 bytes.
    let shared = output(|out, _| unsafe { X25519(out, scalar.as_ptr(), u.as_ptr()) })?;
    Ok(vec![("shared", shared[..32].to_vec())])
}

fn keygen(request: &Request) -> Answer {
    let context = key_in(request, "seed")?;
    // SAFETY: the context keeps the key alive, and each buffer goes with its length.
    unsafe {
        let key = EVP_PKEY_CTX_get0_pkey(context.0);
        let ek = output(|out, length| EVP_PKEY_get_raw_public_key(key, out, length))?;
        let dk = output(|out, length| EVP_PKEY_get_raw_private_key(key, out, length))?;
        Ok(vec![("ek", ek), ("dk", dk)])
    }
}

fn encaps(request: &Request) -> Answer {
    let (context, m): (_, Vec<u8>) = (key_in(request, "ek")?, request.bytes("m")?);
    let mut shared = [0; 32];
    // SAFETY: each buffer goes with its length.
    let ct = output(|out, length| unsafe {
        encapsulate_with(
            context.0,
            out,
            length,
            shared.as_mut_ptr(),
            &mut shared.len(),
            m.as_ptr(),
            &mut m.len(),
        )
    })?;
    Ok(vec![("ct", ct), ("shared", shared.to_vec())])
}

fn decaps(request: &Request, field: &str) -> Answer {
    let (context, ct): (_, Vec<u8>) = (key_in(request, field)?, request.bytes("ct")?);
    // SAFETY: each buffer goes with its length.
    let shared = output(|out, length| unsafe {
        EVP_PKEY_decapsulate(context.0, out, length, ct.as_ptr(), ct.len())
    })?;
    Ok(vec![("shared", shared)])
}

fn main() -> std::io::Result<()> {
    init();
    serve::serve(
        "AWS-LC",
        &[
            ("x25519", x25519),
            ("mlkem.keygen", keygen),
            ("mlkem.keygen_expanded", keygen),
            ("mlkem.encaps", encaps),
            ("mlkem.decaps", |request| decaps(request, "seed")),
            ("mlkem.decaps_expanded", |request| decaps(request, "dk")),
        ],
    )
}
