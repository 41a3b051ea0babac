//! The `tomek` program.

fn main() -> std::process::ExitCode {
    gcj_io::main::<tomek::Solver>()
}
