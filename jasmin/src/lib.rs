//! Constant-time Jasmin kernels.
