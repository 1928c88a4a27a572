//! The `water-jugs` program.

fn main() -> std::process::ExitCode {
    common::cli::run::<water_jugs::WaterJugs>()
}
