# The everyday commands. Playing, the web build and the tests also work with cargo alone; see the README.

# List the recipes
default:
    @just --list

# Play in the terminal: `just play`, or `just play play hello`
play *args: (_with-sound "front-tui" args)

# Play in a window: `just desktop`, or `just desktop play hello`
desktop *args: (_with-sound "front-egui" args)

[linux]
_with-sound package args:
    @if pkg-config --exists alsa 2>/dev/null; then features=sound; else features=; \
        echo "No sound: ALSA's headers are missing (libasound2-dev and pkg-config on Debian)." >&2; fi; \
        cargo run --release --package {{ package }} --features "$features" -- {{ args }}

[macos]
[windows]
_with-sound package args:
    cargo run --release --package {{ package }} -- {{ args }}

# Play beside the inspector, with live reload: `just dev hello`
dev *args:
    cargo run {{ if os() == "windows" { "--release" } else { "" } }} -- dev {{ args }}

# Add a small, complete game to the catalog: `just new-game my-game`
new-game id:
    cargo run -- new-game {{ quote(id) }}

# Build the site into dist/ and serve it
web *args:
    cargo web {{ args }}

# Write one game to export/<id>/, for another hub or a plain host
export id:
    cargo web --export {{ quote(id) }}

# Check a game's folder, ours or not, against the contract in Chromium
[no-cd]
[no-exit-message]
conform folder:
    @cargo run --quiet --manifest-path {{ quote(justfile_directory() / "Cargo.toml") }} --package browser-tests --features chromium --bin conform -- {{ quote(folder) }}

# Every test that needs no browser
test:
    cargo test --workspace

# Search every state of the flow, then soak it: `just check-flow --seed 500 --minutes 30`
check-flow *args:
    cargo run --package model-tests --bin check-flow -- {{ args }}

# Build the site and the exported games, and play them in Chromium and Firefox
e2e *args: _npm
    cargo web --build --export hello merge-block tap-merge tien-len
    cargo test --package browser-tests --features chromium -- {{ args }}

# Measure Tò He and its peers back to back, on Linux with Node.js 26: `just bench`, or `just bench flow tables`
bench *suites: _peers
    cargo web --build
    cargo build --release --package benchmarks --package front-tui --package front-egui
    -"${CARGO_TARGET_DIR:-target}/release/tohe" words install
    "${CARGO_TARGET_DIR:-target}/release/bench" {{ suites }}

# Make a game in its own project and one in a copy of this clone, then build, play and check both
scaffolds:
    cargo test --package front-tui --test tohe -- --ignored scaffolds::

# Build an archive of the three programs, the site and the manual in target/; `just package --features native-io/sound`
package *args:
    #!/usr/bin/env bash
    set -euo pipefail
    cargo build --release --locked --package front-tui --package front-egui --package tohe-server {{ args }}
    cargo web --build
    target="${CARGO_TARGET_DIR:-target}" exe="{{ if os() == "windows" { ".exe" } else { "" } }}"
    name="$("$target/release/tohe" --version | tr ' ' -)-{{ arch() }}-{{ os() }}"
    folder="$target/$name"
    rm -rf "$folder" && mkdir "$folder"
    cp -R "$target"/release/{tohe,tohe-desktop,tohe-server}"$exe" dist docs README.md CHANGELOG.md LICENSE "$folder"
    tar -czf "$folder.tar.gz" -C "$target" "$name"
    rm -r "$folder"
    echo "Packed $folder.tar.gz"

# Pack each published crate, and build it from its own files alone
crates *args:
    cargo package --workspace --exclude benchmarks --exclude model-tests --exclude browser-tests --exclude parity-tests --exclude snake-game {{ args }}

# The JavaScript's checkers, and axe-core for the browser tests
_npm:
    @[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent

# The libraries that the benchmarks compare with
_peers:
    @cd benchmarks/peers && { [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --ignore-scripts; }

# rustfmt and clippy, natively and for wasm, then biome and tsc; on Linux it needs ALSA's headers
lint $CARGO_BUILD_WARNINGS="deny": _npm _peers
    cargo fmt --all --check
    rustfmt --check --edition 2024 front-web/build/wrappers/*.rs front-tui/templates/*.rs
    cargo clippy --workspace --all-targets --features browser-tests/chromium,native-io/sound
    cargo clippy --package front-web --package games-core --target wasm32-unknown-unknown
    cargo doc --workspace --lib --no-deps
    npm run --silent lint

# All that CI checks
check: lint test e2e scaffolds
