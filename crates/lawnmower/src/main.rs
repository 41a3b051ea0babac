//! The `lawnmower` program.

fn main() -> std::process::ExitCode {
    gcj_io::main::<lawnmower::Solver>()
}
