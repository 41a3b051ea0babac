//! The `gcj-judge` program.

fn main() -> std::process::ExitCode {
    gcj_judge::cli::main()
}
