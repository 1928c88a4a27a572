//! The `magic-square` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<magic_square::MagicSquare>()
}
