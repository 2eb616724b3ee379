//! The functions of `include/tlsproof_kernels.h`. On a system that the assembly does not fit they
//! exist only so that the crate builds: `fits` is false there, and nothing calls them.

type Out = *mut u8;
type In = *const u8;

pub type Keygen = unsafe extern "C" fn(Out, Out, In);
pub type Encaps = unsafe extern "C" fn(Out, Out, In, In) -> i64;
pub type Decaps = unsafe extern "C" fn(Out, In, In) -> i64;

pub use system::{clear_vector_registers, fits};

#[cfg(all(
    target_arch = "x86_64",
    target_os = "linux",
    target_pointer_width = "64"
))]
#[macro_use]
#[allow(bad_asm_style, named_asm_labels)]
mod system {
    std::arch::global_asm!(include_str!("../asm/kernels.s"), options(att_syntax, raw));

    macro_rules! declare {
        ($($name:ident($($parameter:ty),+) $(-> $status:ty)?;)+) => {
            unsafe extern "C" {
                $(pub fn $name($(_: $parameter),+) $(-> $status)?;)+
            }
        };
    }

    pub fn fits() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("adx")
            && is_x86_feature_detected!("popcnt")
    }

    /// # Safety
    /// The CPU must have AVX.
    pub unsafe fn clear_vector_registers() {
        unsafe { std::arch::asm!("vzeroall", clobber_abi("C"), options(nomem, nostack)) }
    }
}

#[cfg(not(all(
    target_arch = "x86_64",
    target_os = "linux",
    target_pointer_width = "64"
)))]
#[macro_use]
mod system {
    macro_rules! declare {
        ($($name:ident($($parameter:ty),+) $(-> $status:ty)?;)+) => {$(
            #[allow(non_snake_case)]
            pub unsafe extern "C" fn $name($(_: $parameter),+) $(-> $status)? {
                unreachable!("there are no kernels on this system")
            }
        )+};
    }

    pub fn fits() -> bool {
        false
    }

    pub unsafe fn clear_vector_registers() {}
}

declare! {
    tlsproof_x25519(Out, In, In);
    tlsproof_x25519_base(Out, In);
    tlsproof_keccak(*mut u64);
    tlsproof_keccak_x4(*mut u64);
    tlsproof_mlkem512__keygen(Out, Out, In);
    tlsproof_mlkem512__encaps(Out, Out, In, In) -> i64;
    tlsproof_mlkem512__decaps(Out, In, In) -> i64;
    tlsproof_mlkem768__keygen(Out, Out, In);
    tlsproof_mlkem768__encaps(Out, Out, In, In) -> i64;
    tlsproof_mlkem768__decaps(Out, In, In) -> i64;
    tlsproof_mlkem1024__keygen(Out, Out, In);
    tlsproof_mlkem1024__encaps(Out, Out, In, In) -> i64;
    tlsproof_mlkem1024__decaps(Out, In, In) -> i64;
    tlsproof_x25519mlkem768__client_share(Out, Out, In, In);
    tlsproof_x25519mlkem768__server_share(Out, Out, In, In, In) -> i64;
    tlsproof_x25519mlkem768__client_secret(Out, In, In, In) -> i64;
}
