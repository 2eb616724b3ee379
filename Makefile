PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
TLSPROOF := $(BIN)/tlsproof
QUICK_CLAIMS := tls13.server-auth.client.fs.stage6 kemtls.server-auth.client.fs.stage5
NATIVE_SOURCES := Cargo.toml Cargo.lock \
	$(shell find spec/hacspec spec/provider jasmin src/native -type f -not -path 'jasmin/bench/*')

.PHONY: all build test lint toolchain clean

all: build
	$(TLSPROOF) doctor
	$(TLSPROOF) kernels check
	$(TLSPROOF) vectors check
	@for prover in tamarin:tamarin-prover proverif:proverif; do \
		if command -v $${prover#*:} >/dev/null; then \
			$(TLSPROOF) prove --prover $${prover%:*} $(QUICK_CLAIMS) || exit; \
		else \
			echo "NOT RE-RUN: $${prover#*:} is not on PATH, so its verdicts are the recorded ones."; \
		fi; \
	done
	$(TLSPROOF) conform
	$(TLSPROOF) claims
	$(TLSPROOF) diff -- $(TLSPROOF) adapter openssl

test: build .tools/installed
	cargo test --locked --release --workspace --exclude tlsproof-native
	$(BIN)/pytest -n auto

lint: build
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	@for manifest in Cargo.toml $$(git ls-files '*/Cargo.lock' | sed 's/lock$$/toml/'); do \
		echo "rustfmt and clippy: $$manifest"; \
		cargo fmt --all --check --manifest-path $$manifest || exit; \
		CARGO_TARGET_DIR=$(CURDIR)/target \
		cargo clippy --quiet --locked --workspace --all-targets --manifest-path $$manifest \
			-- -D warnings || exit; \
	done

build: .venv/built

.venv/installed: pyproject.toml | toolchain
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

.venv/built: .venv/installed $(NATIVE_SOURCES) | toolchain
	VIRTUAL_ENV=$(CURDIR)/.venv $(BIN)/maturin develop --quiet --release --locked --skip-install
	touch $@

.tools/installed: ci/interop-peers.sh $(shell find tests/interop/peers -type f)
	bash ci/interop-peers.sh && touch $@ || echo "Some peers could not be installed: their tests will skip."

toolchain:
	@PYTHON='$(PYTHON)' sh ci/check-toolchain.sh

clean:
	rm -rf .venv .tools target dist site src/tlsproof/_native.*.so
