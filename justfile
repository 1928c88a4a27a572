# Casebook's tasks. `just` alone lists them.

set positional-arguments

[private]
default:
    @just --list --unsorted

# Everything that CI checks: lints, tests, and the tests that need outside tools
test-all: lint
    cargo test --workspace
    cargo insta test --workspace --check --unreferenced reject --tests -- --include-ignored --skip under_wine

# Cross-compile for Windows, and run the solvers' cases and the judge's tests under Wine
test-windows:
    .ci/cargo-windows build --workspace
    cargo build --workspace
    cargo test -p judge --test wine -- --ignored

# One self-contained judge for Linux and one for Windows, in target/dist
dist:
    RUSTFLAGS="-C target-feature=+crt-static" cargo build --release -p judge --target x86_64-unknown-linux-gnu
    .ci/cargo-windows build --release -p judge
    mkdir -p target/dist
    strip -o target/dist/judge "${CARGO_TARGET_DIR:-target}/x86_64-unknown-linux-gnu/release/judge"
    x86_64-w64-mingw32-strip -o target/dist/judge.exe "${CARGO_TARGET_DIR:-target}/x86_64-pc-windows-gnu/release/judge.exe"

# One crate's tests: just test bridge-deal
test problem:
    @[ "$1" != judge ] || cargo build --workspace
    cargo test -p "$1"

# Solve an input: just run bridge-deal --sample --explain
[no-cd]
[no-exit-message]
run problem *arguments:
    @problem="$1"; shift; cargo run -q --manifest-path {{ quote(justfile_directory() / "Cargo.toml") }} -p "$problem" -- "$@"

# Test your own program: just judge toy-circle solution.cpp
[no-cd]
[no-exit-message]
judge problem *arguments:
    @cargo run -q --manifest-path {{ quote(justfile_directory() / "Cargo.toml") }} -p judge -- test "$@"

# Run the snapshot tests, of one crate or all, and accept or reject each change
review problem="":
    cargo build --workspace
    cargo insta test {{ if problem == "" { "--workspace" } else { "-p casebook-testdata -p " + quote(problem) } }} -- --include-ignored _snapshots _reports
    cargo insta review --workspace

# Rewrite the examples in the READMEs from real output; then read the diff
examples:
    cargo build --workspace
    INSTA_UPDATE=always cargo test --workspace --tests -- --include-ignored examples_
    @git status --short -- '*README.md'

# Bring the entries of every zh.po into line with the source; then fill in the empty ones
translations:
    INSTA_UPDATE=always cargo test --workspace --tests -- translations_are_complete
    @git status --short -- '*.po'

# Formatting, types, clippy and rustdoc, with warnings as errors
lint:
    cargo fmt --all --check
    cargo check --workspace --locked
    cargo clippy --workspace --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --document-private-items

# Race the solvers against tuned C++; or measure `growth`, `memory`, `alkanes`, `fixes`, or `grade` or the `judge` against oj
bench *arguments:
    cargo build --release --workspace
    cargo bench -q -p judge --bench speed -- "$@"
