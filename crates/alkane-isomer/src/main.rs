//! The `alkane-isomer` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<alkane_isomer::AlkaneIsomer>()
}
