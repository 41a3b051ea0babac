//! The `sillysudoku` program.

fn main() -> std::process::ExitCode {
    gcj_io::main::<sillysudoku::Solver>()
}
