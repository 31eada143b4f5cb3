# The everyday commands. Playing, the web build and the tests also work with cargo alone; see the README.

# List the recipes
default:
    @just --list

# Play in the terminal: `just play`, or `just play play hello`
play *args:
    cargo run --release -- {{ args }}

# Build the site into dist/ and serve it
web *args:
    cargo web {{ args }}

# Every test that needs no browser
test:
    cargo test --workspace

# Search every state of the flow, then soak it: `just check-flow --seed 500 --minutes 30`
check-flow *args:
    cargo run --package model-tests --bin check-flow -- {{ args }}

# Build the site and play it in Chromium
e2e *args:
    cargo web --build
    cargo test --package browser-tests --features chromium -- {{ args }}

# rustfmt and clippy on all code, natively and for wasm
lint:
    cargo fmt --all --check
    rustfmt --check --edition 2024 front-web/build/wrappers/shell.rs front-web/build/wrappers/stage.rs
    cargo clippy --workspace --all-targets --features browser-tests/chromium -- -D warnings
    cargo clippy --package front-web --package games-core --target wasm32-unknown-unknown -- -D warnings

# All that CI checks
check: lint test e2e
