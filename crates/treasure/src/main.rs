//! The `treasure` program.

fn main() -> std::process::ExitCode {
    gcj_io::main::<treasure::Solver>()
}
