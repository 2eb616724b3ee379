#!/usr/bin/env bash
# A wheel, and an install from git, must each give a command that works outside the checkout.
set -euo pipefail
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Shared, so that pip's temporary clone does not compile the dependencies again.
export CARGO_TARGET_DIR=$checkout/target

.venv/bin/maturin build --quiet --release --locked --out "$scratch"
for source in "$scratch"/*.whl "git+file://$checkout"; do
    echo "installing $source"
    python3 -m venv --clear "$scratch/venv"
    "$scratch/venv/bin/pip" install --quiet --disable-pip-version-check "$source"
    (
        cd "$scratch"
        tlsproof=venv/bin/tlsproof
        $tlsproof claims | tail -n 1
        $tlsproof vectors generate --out fresh
        $tlsproof diff -- $tlsproof adapter jasmin
        if command -v proverif >/dev/null; then
            $tlsproof prove --prover proverif tls13.server-auth.both.executable
        fi
    )
done
