//! The `bridge-deal` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<bridge_deal::BridgeDeal>()
}
