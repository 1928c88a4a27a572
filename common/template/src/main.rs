//! The `new-problem` program.

fn main() -> std::process::ExitCode {
    common::cli::run_without_json::<new_problem::NewProblem>()
}
