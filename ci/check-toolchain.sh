#!/bin/sh
# Names everything that the build needs and this machine lacks.
status=0
missing() {
    echo "tlsproof needs $1" >&2
    status=2
}

"${PYTHON:-python3}" -c 'import sys, venv, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    missing "Python 3.11 or later with venv (Debian: python3-venv). Name another with make PYTHON=..."
rust=$(cargo --version 2>/dev/null | cut -d. -f2)
[ "${rust:-0}" -ge 88 ] || missing "Rust 1.88 or later with cargo: see rustup.rs"
command -v "${CC:-cc}" >/dev/null || missing "a C toolchain (Debian: build-essential)"
exit $status
