# Casebook's tasks. `just` alone lists them.

set positional-arguments

[private]
default:
    @just --list --unsorted

# Every test that needs only Rust; it ends by naming the others
test-all:
    #!/usr/bin/env bash
    set -euo pipefail
    log=$(mktemp)
    trap 'rm -f "$log"' EXIT
    cargo test --workspace --no-fail-fast | tee "$log"
    echo 'All of those passed. Left out are the lints and these tests, which `just ci` runs:'
    sed -n 's/^test \(.*\) \.\.\. ignored, \(.*\)/\2\t\1/p' "$log" | sort |
        awk -F '\t' '$1 != need { need = $1; print "  " need ":" } { print "    " $2 }'

# The lints, and all the tests, with those that need outside tools; .ci/run installs the tools
ci: lint && test-windows
    cargo insta test --workspace --check --unreferenced reject --tests -- --include-ignored --skip under_wine

# Cross-compile for Windows, and run the solvers' cases and the judge's tests under Wine, with a Windows toolchain
test-windows:
    .ci/cargo-windows build --workspace
    cargo test --workspace --tests -- --ignored under_wine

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

# Run the snapshot tests of every solver, of one crate, or of the judge's `rules`, and accept or reject each change
review crate="":
    #!/usr/bin/env bash
    set -euo pipefail
    if ! cargo insta --version >/dev/null 2>&1; then
        echo 'error: reviewing needs cargo-insta. Install it: cargo install --locked cargo-insta' >&2
        exit 2
    fi
    # cargo-insta finds the snapshots in testdata/ only if that package is named too.
    case "$1" in
        "") cargo insta test --review --test snapshots ;;
        judge) cargo build --workspace
               cargo insta test --review -p casebook-testdata -p judge -- --include-ignored _snapshots _reports ;;
        rules) cargo insta test --review -p casebook-testdata -p judge --bins -- rules::tests ;;
        *) cargo insta test --review -p casebook-testdata -p "$1" --test snapshots ;;
    esac

# Start a problem of your own, as a small crate that already works: just new knight-moves
[no-exit-message]
new name:
    #!/usr/bin/env bash
    set -euo pipefail
    name=$1
    refuse() { echo "error: $1" >&2; exit 2; }
    [[ $name =~ ^[[:lower:]][[:lower:][:digit:]]*(-[[:lower:][:digit:]]+)*$ && $name != *[![:ascii:]]* ]] ||
        refuse 'give a name in lower-case ASCII words with hyphens, such as knight-moves'
    [ ! -e "crates/$name" ] && [ ! -e "testdata/$name" ] && ! grep -qx "name = \"${name//-/[-_]}\"" Cargo.lock ||
        refuse "the name $name is taken, by a folder or by a package; choose another"
    type=$(awk -F - '{ for (i = 1; i <= NF; i++) printf "%s", toupper(substr($i, 1, 1)) substr($i, 2) }' <<<"$name")

    manifest=$(<Cargo.toml) lock=$(<Cargo.lock)
    undo() { rm -rf "crates/$name" "testdata/$name"; echo "$manifest" >Cargo.toml; echo "$lock" >Cargo.lock; }
    trap 'undo; refuse "a crate named $name did not build or pass, so nothing was kept; try another name"' ERR
    mkdir -p "crates/$name"/{src,tests} "testdata/$name"
    for file in common/template/{Cargo.toml,src/*,tests/*}; do
        sed "s/new-problem/$name/g; s/new_problem/${name//-/_}/g; s/NewProblem/$type/g" "$file" >"crates/$name/${file#common/template/}"
    done
    cp common/template/sample.in "testdata/$name/"
    awk -v line="  \"crates/$name\"," '/^default-members/ { open = 1 } open && /^]/ { print line; open = 0 } 1' <<<"$manifest" >Cargo.toml
    INSTA_UPDATE=always cargo test -q -p "$name"
    echo "Made crates/$name and testdata/$name. It adds up numbers: cargo run -p $name -- --sample"
    echo 'To make it solve your problem, see "Adding a problem" in common/README.md.'

# Rewrite the examples in all the docs, or in one crate's, from real output; then read the diff
examples crate="":
    @case "$1" in "" | judge) cargo build --workspace ;; esac
    INSTA_UPDATE=always cargo test {{ if crate == "" { "--workspace" } else { "-p " + quote(crate) } }} --tests -- --include-ignored examples_
    @git status --short -- '*README.md'

# Bring the entries of every zh.po, or of one crate's, into line with the source; then fill in the empty ones
translations crate="":
    INSTA_UPDATE=always cargo test {{ if crate == "" { "--workspace" } else { "-p " + quote(crate) } }} --tests -- translations_are_complete
    @git status --short -- '*.po'

# Formatting, types, clippy and rustdoc, with warnings as errors; ESLint and tsc on the pages' scripts; ruff on Python, and mypy on its probes; actionlint on the workflow
lint:
    cargo fmt --all --check
    cargo check --workspace --locked
    cargo clippy --workspace --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --document-private-items
    eslint --config .ci/eslint.config.cjs --max-warnings 0 crates/judge
    tsc --project .ci
    ruff check --no-cache crates/judge/src/trace/probes testdata/homework/reader.py testdata/homework/set/*/valid.py
    mypy --strict --cache-dir /dev/null crates/judge/src/trace/probes
    actionlint

# Race the solvers against tuned C++; or measure `growth`, `memory`, `alkanes`, `fixes`, `search`, `trails`, `homework`, `page`, `page-memory`, or `grade` or the `judge` against oj
bench *arguments:
    cargo build --release --workspace
    cargo bench -q -p judge --bench speed -- "$@"
