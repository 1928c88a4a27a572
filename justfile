# Casebook's tasks. `just` alone lists them.

set positional-arguments

[private]
default:
    @just --list --unsorted

# Everything that CI checks: lints, tests, and the tests that need outside tools
test-all: lint
    cargo test --workspace
    cargo test --workspace --tests -- --ignored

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

# Record new and changed snapshots and README examples, for one crate or all; then read the diff
record problem="":
    cargo build --workspace
    INSTA_UPDATE=always cargo test {{ if problem == "" { "--workspace" } else { "-p " + quote(problem) } }} -- {{ if problem == "judge" { "--include-ignored fixtures::" } else { "" } }}
    @git status --short -- testdata '*README.md'

# Accept or reject each changed snapshot in turn (installs cargo-insta if it is missing)
review:
    @cargo insta --version >/dev/null 2>&1 || cargo install --locked cargo-insta
    cargo insta test --workspace --test-runner cargo-test --no-force-pass || true
    cargo insta review --workspace-root . --include-hidden

# Formatting, types, clippy and rustdoc, with warnings as errors
lint:
    cargo fmt --all --check
    cargo check --workspace --locked
    cargo clippy --workspace --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --document-private-items

# Race the solvers against tuned C++; or measure `growth`, or the `judge` against oj
bench *arguments:
    cargo build --release --workspace
    cargo bench -q -p judge --bench speed -- "$@"
