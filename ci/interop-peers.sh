#!/usr/bin/env bash
# Puts the peers of tests/interop under .tools/: OpenSSL 4.0, and programs on Go's crypto/tls and
# on rustls. A peer whose toolchain is absent is left out, and its tests then skip.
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
fi
if have cargo "rustls"; then
    cargo build --quiet --locked --manifest-path tests/interop/peers/rustls/Cargo.toml \
        --target-dir "$tools/rustls"
    cp "$tools/rustls/debug/rustls-peer" "$tools/bin/"
fi
