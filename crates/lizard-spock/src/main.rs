//! The `lizard-spock` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<lizard_spock::LizardSpock>()
}
