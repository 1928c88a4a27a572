//! The `maze-path` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<maze_path::MazePath>()
}
