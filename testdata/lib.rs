//! No code: this folder is a package so that `cargo insta` finds the snapshots in it.
