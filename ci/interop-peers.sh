#!/usr/bin/env bash
# Puts the peers of tests/interop under .tools/: OpenSSL 4.0, and programs on Go's crypto/tls, on
# rustls and on wolfSSL. A peer whose toolchain is absent is left out, and its tests then skip.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$PWD/.tools
mkdir -p "$tools/bin"

have() {
    command -v "$1" >/dev/null || { echo "$1 is not installed: no interop tests with $2" >&2; return 1; }
}

if [[ ! -x $tools/openssl/bin/openssl ]] && have micromamba "OpenSSL 4.0"; then
    micromamba create --yes --quiet --prefix "$tools/openssl" --channel conda-forge 'openssl=4.0'
fi
if have go "Go"; then
    go build -C tests/interop/peers/go -buildvcs=false -o "$tools/bin/go-peer" .
    # Its tests repeat the known answers of RFC 9001, appendix A. It is read, and not built.
    (cd "$tools" && go mod download github.com/quic-go/quic-go@v0.48.2) &&
        ln -sfn "$(go env GOMODCACHE)/github.com/quic-go/quic-go@v0.48.2" "$tools/quic-go"
fi
if have cargo "rustls"; then
    cargo build --quiet --locked --manifest-path tests/interop/peers/rustls/Cargo.toml \
        --target-dir "$tools/rustls"
    cp "$tools/rustls/debug/rustls-peer" "$tools/bin/"
fi

# No distribution enables RFC 8773 in wolfSSL, so this one is built from the source in its crate.
build_wolfssl() {
    (cd / && cargo info --quiet wolfssl-sys@5.3.0 >/dev/null) || return
    local found=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/wolfssl-sys-5.3.0/wolfssl-src)
    local source=${found[0]}
    cc -O0 -w -DWOLFSSL_USER_SETTINGS -Itests/interop/peers -I"$source" \
        -o "$tools/bin/wolfssl-peer" tests/interop/peers/wolfssl.c \
        "$source"/src/{ssl,tls,tls13,internal,keys,wolfio}.c \
        "$source"/wolfcrypt/src/{aes,asn,coding,ecc,error,hash,hmac,kdf,logging,memory,random}.c \
        "$source"/wolfcrypt/src/{sha,sha256,sha512,sp_int,wc_encrypt,wc_port,wolfmath}.c
}
if [[ ! $tools/bin/wolfssl-peer -nt tests/interop/peers/wolfssl.c ]] && have cargo "wolfSSL"; then
    build_wolfssl || echo "wolfSSL could not be built: no interop tests with it" >&2
fi
