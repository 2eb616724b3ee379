//! Safe calls into the constant-time Jasmin kernels. The crate builds everywhere, but
//! [`Kernels::detect`] succeeds only on x86-64 Linux with AVX2, BMI and ADX.

mod assembly;

use assembly::{Decaps, Encaps, Keygen};

/// Set to anything but the empty string or `0`, this makes the kernels unavailable.
pub const DISABLING_VARIABLE: &str = "TLSPROOF_NO_KERNELS";

pub const CLIENT_SHARE_BYTES: usize = ML_KEM_768.ek_bytes + 32;
pub const SERVER_SHARE_BYTES: usize = ML_KEM_768.ct_bytes + 32;
pub const HYBRID_DK_BYTES: usize = ML_KEM_768.dk_bytes;

/// Why a kernel refuses its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejected {
    Length,
    Modulus,
    KeyHash,
    /// The hybrid kernels do not tell which half failed.
    Hybrid,
}

impl std::fmt::Display for Rejected {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Length => "an input has the wrong length",
            Self::Modulus => "a coefficient of the encapsulation key is 3329 or more",
            Self::KeyHash => "the hash in the decapsulation key is not that of its public part",
            Self::Hybrid => "the ML-KEM key fails its check, or the X25519 result is all zero",
        })
    }
}

impl std::error::Error for Rejected {}

/// A parameter set of FIPS 203.
#[derive(Clone, Copy)]
pub struct MlKem {
    name: &'static str,
    ek_bytes: usize,
    dk_bytes: usize,
    ct_bytes: usize,
    keygen: Keygen,
    encaps: Encaps,
    decaps: Decaps,
}

pub const ML_KEM_512: MlKem = MlKem {
    name: "ML-KEM-512",
    ek_bytes: 800,
    dk_bytes: 1632,
    ct_bytes: 768,
    keygen: assembly::tlsproof_mlkem512__keygen,
    encaps: assembly::tlsproof_mlkem512__encaps,
    decaps: assembly::tlsproof_mlkem512__decaps,
};

pub const ML_KEM_768: MlKem = MlKem {
    name: "ML-KEM-768",
    ek_bytes: 1184,
    dk_bytes: 2400,
    ct_bytes: 1088,
    keygen: assembly::tlsproof_mlkem768__keygen,
    encaps: assembly::tlsproof_mlkem768__encaps,
    decaps: assembly::tlsproof_mlkem768__decaps,
};

pub const ML_KEM_1024: MlKem = MlKem {
    name: "ML-KEM-1024",
    ek_bytes: 1568,
    dk_bytes: 3168,
    ct_bytes: 1568,
    keygen: assembly::tlsproof_mlkem1024__keygen,
    encaps: assembly::tlsproof_mlkem1024__encaps,
    decaps: assembly::tlsproof_mlkem1024__decaps,
};

impl MlKem {
    pub const ALL: [Self; 3] = [ML_KEM_512, ML_KEM_768, ML_KEM_1024];

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn ek_bytes(self) -> usize {
        self.ek_bytes
    }

    pub fn dk_bytes(self) -> usize {
        self.dk_bytes
    }

    pub fn ct_bytes(self) -> usize {
        self.ct_bytes
    }
}

/// Evidence that this machine can run the assembly.
#[derive(Clone, Copy)]
pub struct Kernels(());

fn require(holds: bool, otherwise: Rejected) -> Result<(), Rejected> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Calls a kernel, and then wipes the vector registers, which Jasmin leaves as they are.
macro_rules! call {
    ($kernel:expr, $($output:expr),+; $($input:expr),*) => {
        // SAFETY: a `Kernels` exists, so the CPU has the instructions. Each buffer has the size
        // that the header states, by its type or by a check, and outputs cannot overlap.
        unsafe {
            let status = $kernel($($output.as_mut_ptr().cast(),)+ $($input.as_ptr(),)*);
            assembly::clear_vector_registers();
            status
        }
    };
}

impl Kernels {
    pub fn detect() -> Option<Self> {
        let disabled = std::env::var_os(DISABLING_VARIABLE)
            .is_some_and(|value| !value.is_empty() && value != "0");
        (assembly::fits() && !disabled).then_some(Self(()))
    }

    /// The bare function of RFC 7748: an all-zero result is returned.
    pub fn x25519(self, scalar: &[u8; 32], u: &[u8; 32]) -> [u8; 32] {
        let mut shared = [0; 32];
        call!(assembly::tlsproof_x25519, shared; scalar, u);
        shared
    }

    pub fn x25519_base(self, scalar: &[u8; 32]) -> [u8; 32] {
        let mut u = [0; 32];
        call!(assembly::tlsproof_x25519_base, u; scalar);
        u
    }

    pub fn keccak(self, state: &mut [u64; 25]) {
        call!(assembly::tlsproof_keccak, state;);
    }

    /// `states[i][j]` is word i of state j.
    pub fn keccak_x4(self, states: &mut [[u64; 4]; 25]) {
        call!(assembly::tlsproof_keccak_x4, states;);
    }

    /// `seed` is d and then z.
    pub fn mlkem_keygen(
        self,
        set: MlKem,
        ek: &mut [u8],
        dk: &mut [u8],
        seed: &[u8; 64],
    ) -> Result<(), Rejected> {
        let sized = ek.len() == set.ek_bytes && dk.len() == set.dk_bytes;
        require(sized, Rejected::Length)?;
        call!(set.keygen, ek, dk; seed);
        Ok(())
    }

    /// Checks the key, writes the ciphertext and returns the shared secret.
    pub fn mlkem_encaps(
        self,
        set: MlKem,
        ct: &mut [u8],
        ek: &[u8],
        m: &[u8; 32],
    ) -> Result<[u8; 32], Rejected> {
        let sized = ct.len() == set.ct_bytes && ek.len() == set.ek_bytes;
        require(sized, Rejected::Length)?;
        let mut shared = [0; 32];
        let status = call!(set.encaps, ct, shared; ek, m);
        require(status == 0, Rejected::Modulus).map(|()| shared)
    }

    /// Checks the key. A wrong ciphertext of the right length gives the implicit-rejection secret.
    pub fn mlkem_decaps(self, set: MlKem, dk: &[u8], ct: &[u8]) -> Result<[u8; 32], Rejected> {
        let sized = dk.len() == set.dk_bytes && ct.len() == set.ct_bytes;
        require(sized, Rejected::Length)?;
        let mut shared = [0; 32];
        let status = call!(set.decaps, shared; dk, ct);
        require(status == 0, Rejected::KeyHash).map(|()| shared)
    }

    /// The share, and the ML-KEM key that [`Self::hybrid_client_secret`] will need.
    pub fn hybrid_client_share(
        self,
        seed: &[u8; 64],
        scalar: &[u8; 32],
    ) -> ([u8; CLIENT_SHARE_BYTES], [u8; HYBRID_DK_BYTES]) {
        let (mut share, mut dk) = ([0; CLIENT_SHARE_BYTES], [0; HYBRID_DK_BYTES]);
        call!(assembly::tlsproof_x25519mlkem768__client_share, share, dk; seed, scalar);
        (share, dk)
    }

    /// The share and the shared secret.
    pub fn hybrid_server_share(
        self,
        client: &[u8; CLIENT_SHARE_BYTES],
        m: &[u8; 32],
        scalar: &[u8; 32],
    ) -> Result<([u8; SERVER_SHARE_BYTES], [u8; 64]), Rejected> {
        let (mut share, mut shared) = ([0; SERVER_SHARE_BYTES], [0; 64]);
        let kernel = assembly::tlsproof_x25519mlkem768__server_share;
        let status = call!(kernel, share, shared; client, m, scalar);
        require(status == 0, Rejected::Hybrid).map(|()| (share, shared))
    }

    pub fn hybrid_client_secret(
        self,
        dk: &[u8; HYBRID_DK_BYTES],
        scalar: &[u8; 32],
        server: &[u8; SERVER_SHARE_BYTES],
    ) -> Result<[u8; 64], Rejected> {
        let mut shared = [0; 64];
        let kernel = assembly::tlsproof_x25519mlkem768__client_secret;
        let status = call!(kernel, shared; dk, scalar, server);
        require(status == 0, Rejected::Hybrid).map(|()| shared)
    }
}
