//! The `fairsquare` program.

fn main() -> std::process::ExitCode {
    gcj_io::main::<fairsquare::Solver>()
}
