# Casebook's tasks. `just` alone lists them.

set positional-arguments

[private]
default:
    @just --list --unsorted

# Everything that CI checks: lints, tests, and the tests that need outside tools
test-all: lint
    cargo test --workspace
    cargo insta test --workspace --check --unreferenced reject --tests -- --include-ignored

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

# Formatting, types, clippy and rustdoc, with warnings as errors
lint:
    cargo fmt --all --check
    cargo check --workspace --locked
    cargo clippy --workspace --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --document-private-items

# Race the solvers against tuned C++; or measure `growth`, `memory`, `alkanes`, `fixes`, or the `judge` against oj
bench *arguments:
    cargo build --release --workspace
    cargo bench -q -p judge --bench speed -- "$@"
