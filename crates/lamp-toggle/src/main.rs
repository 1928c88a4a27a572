//! The `lamp-toggle` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<lamp_toggle::LampToggle>()
}
