//! The `contest-rank` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<contest_rank::ContestRank>()
}
