//! The `toy-circle` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<toy_circle::ToyCircle>()
}
