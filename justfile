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

# Show each new or changed snapshot, of one crate or all, and ask whether to accept it
review problem="":
    #!/usr/bin/env bash
    # `cargo insta review` looks only inside crates, and would miss testdata/.
    set -eu
    cargo build --workspace
    INSTA_UPDATE=new INSTA_FORCE_PASS=1 INSTA_OUTPUT=none cargo test -q {{ if problem == "" { "--workspace" } else { "-p " + quote(problem) } }} --tests -- _snapshots _reports
    shopt -s nullglob
    for new in testdata/*/*.snap.new testdata/*/programs/*.snap.new; do
        old="${new%.new}"
        grep -v '^assertion_line: ' "$new" | diff -uN --color=auto "$old" - || true
        read -rp "Accept $old? [y/N] " reply || reply=n
        if [ "$reply" = y ]; then grep -v '^assertion_line: ' "$new" >"$old"; fi
        rm "$new"
    done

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
