name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, built: judge, asset: judge-linux }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, built: judge.exe, asset: judge.exe }
          - { os: macos-latest, target: aarch64-apple-darwin, built: judge, asset: judge-macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      # The snapshots hold exact bytes.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --workspace --locked

      - name: Build one self-contained judge
        env:
          RUSTFLAGS: ${{ runner.os != 'macOS' && '-C target-feature=+crt-static' || '' }}
        run: |
          cargo build --release --locked -p judge --target ${{ matrix.target }}
          cp target/${{ matrix.target }}/release/${{ matrix.built }} ${{ matrix.asset }}
      - name: Try it with this system's own compiler and sandbox
        run: |
          programs=testdata/magic-square/programs
          ./${{ matrix.asset }} test magic-square $programs/right-trailing-spaces.c ${{ runner.os != 'macOS' && '--sandbox' || '' }}
          ./${{ matrix.asset }} test magic-square $programs/transposed.c > report.txt || true
          grep '^wrong-answer' report.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.asset }}
          path: ${{ matrix.asset }}

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: binaries
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" binaries/* --repo "$GITHUB_REPOSITORY" --generate-notes
