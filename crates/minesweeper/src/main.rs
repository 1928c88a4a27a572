//! The `minesweeper` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<minesweeper::Minesweeper>()
}
