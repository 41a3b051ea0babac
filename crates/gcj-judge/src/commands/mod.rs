//! The subcommands. Each has a file: arguments in, text out.

mod check;
mod completions;
mod driver;
mod export;
mod generate;
mod grade;
mod gradebook;
mod hint;
mod statement;
mod test;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::console::Exit;

const TEST_HELP: &str = "\
Examples: gcj-judge test tomek mine.cpp
          gcj-judge test tomek -- ./mine --fast

On Linux, a SOURCE runs in a sandbox, without the network and with only its own code and data.
Elsewhere it runs with all your rights, as a COMMAND always does.";

const MARKING_HELP: &str = "\
This runs other people's code in a sandbox, without the network or your marks. Only Linux has one.
Elsewhere nothing runs unless you add --no-sandbox.

The exit code is 0 if all the work was judged, and otherwise 2.";

/// Tells whether your own solution is right, and shows a small input that breaks it
#[derive(Parser)]
#[command(version, after_help = "Exit codes: 0 accepted; 1 rejected; 2 could not judge.")]
pub enum Subcommand {
    /// Run a solution on our test files, and look for a small input that it gets wrong
    #[command(after_help = TEST_HELP)]
    Test(test::Arguments),
    /// Mark every source file under some folders, on our fixed test files
    #[command(after_help = format!("Example: gcj-judge grade tomek --out marks submissions\n\n{MARKING_HELP}"))]
    Grade(grade::Arguments),
    /// Mark a class's download for a whole round, with one row for each student
    #[command(after_help = format!("Example: gcj-judge gradebook download.zip --out marks\n\n{MARKING_HELP}"))]
    Gradebook(gradebook::Arguments),
    /// Print a problem's task, in Markdown
    Statement(statement::Arguments),
    /// Print one of a problem's hints
    Hint(hint::Arguments),
    /// Write a problem package for Kattis or DOMjudge
    Export(export::Arguments),
    /// Compare an output file that you already have with the right answers
    Check(check::Arguments),
    /// Print a valid input
    #[command(after_help = generate::families_help())]
    Gen(generate::Arguments),
    /// Print a main that feeds the input format to a TopCoder class
    Driver(driver::Arguments),
    /// Print a script that completes these commands in a shell
    Completions(completions::Arguments),
}

pub fn parse(invocation: &'static str, words: &[OsString]) -> Result<Subcommand, clap::Error> {
    Subcommand::from_arg_matches(
        &Subcommand::command().bin_name(invocation).try_get_matches_from(words)?,
    )
}

pub fn run(invocation: &'static str, subcommand: &Subcommand) -> Result<Exit> {
    match subcommand {
        Subcommand::Test(arguments) => test::run(invocation, arguments),
        Subcommand::Grade(arguments) => grade::run(invocation, arguments),
        Subcommand::Gradebook(arguments) => gradebook::run(invocation, arguments),
        Subcommand::Statement(arguments) => statement::run(arguments),
        Subcommand::Hint(arguments) => hint::run(invocation, arguments),
        Subcommand::Export(arguments) => export::run(arguments),
        Subcommand::Check(arguments) => check::run(arguments),
        Subcommand::Gen(arguments) => generate::run(arguments),
        Subcommand::Driver(arguments) => driver::run(arguments),
        Subcommand::Completions(arguments) => completions::run(arguments, Subcommand::command()),
    }
}
