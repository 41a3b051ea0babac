//! The judge's command line. Each subcommand has a file: arguments in, text out.

mod check;
mod driver;
mod generate;
mod options;
mod progress;
mod quoting;
mod test;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser};

const TEST_HELP: &str = "\
Example: gcj-judge test treasure -- python3 mine.py

This is not a sandbox: the solution runs with all your rights.";

/// Tells whether your own solution is right, and shows a small input that breaks it
#[derive(Parser)]
#[command(version, after_help = "Exit codes: 0 accepted; 1 rejected; 2 could not judge.")]
enum Task {
    /// Run a solution on generated files, and shrink one that it fails
    #[command(after_help = TEST_HELP)]
    Test(test::Arguments),
    /// Compare an output file that you already have with the right answers
    Check(check::Arguments),
    /// Print a legal input
    #[command(after_help = generate::families_help())]
    Gen(generate::Arguments),
    /// Print a main that feeds the input format to a TopCoder class
    Driver(driver::Arguments),
}

/// The exit codes.
#[derive(Clone, Copy)]
enum Exit {
    Success = 0,
    Rejected = 1,
    CouldNotJudge = 2,
}

/// The whole program. `invocation` is how the user called it, and `arguments` start with its name.
pub fn main(invocation: &'static str, arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let matches = Task::command().bin_name(invocation).get_matches_from(arguments);
    let result = match Task::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) {
        Task::Test(arguments) => test::run(invocation, &arguments),
        Task::Check(arguments) => check::run(&arguments),
        Task::Gen(arguments) => generate::run(&arguments),
        Task::Driver(arguments) => driver::run(&arguments),
    };
    let exit = result.unwrap_or_else(|error| {
        // If stderr fails too, there is nowhere left to say so.
        let _ = writeln!(io::stderr(), "error: {error:#}");
        Exit::CouldNotJudge
    });
    ExitCode::from(exit as u8)
}

/// A reader that has seen enough, such as `head`, is no error.
fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write"),
    }
}

fn warn(message: impl Display) {
    // If stderr fails, the verdict is still worth giving.
    let _ = writeln!(io::stderr(), "warning: {message}");
}
