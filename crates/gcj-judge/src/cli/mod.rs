//! The judge's command line.

pub(crate) mod arguments;
mod check;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};
use gcj_io::escape;

use crate::contests::{self, Contest, Recipe, file_of};
use crate::judging;

const COULD_NOT_JUDGE: u8 = 2;

/// Tells whether your own solution is right, and shows a small input that breaks it
#[derive(Parser)]
#[command(version, after_help = "Exit codes: 0 accepted; 1 rejected; 2 could not judge.")]
enum Task {
    /// Run a solution on generated files, and shrink one that it fails
    #[command(
        after_help = "Example: gcj-judge test treasure -- python3 mine.py\n\nThis is not a sandbox: COMMAND runs with all your rights."
    )]
    Test(judging::Arguments),
    /// Compare an output file that you already have with the right answers
    Check(check::Arguments),
    /// Print a legal input
    #[command(after_help = families_help())]
    Gen(GenArguments),
    /// Print a main that feeds the input format to a TopCoder class
    Driver {
        #[arg(value_name = "PROBLEM", value_parser = ["sillysudoku"])]
        _problem: String,
        language: Language,
    },
}

#[derive(clap::Args)]
struct GenArguments {
    #[arg(value_parser = contests::parser())]
    problem: &'static dyn Contest,
    /// Keep to this test set's limits [default: the last]
    #[arg(long, value_name = "N")]
    set: Option<usize>,
    /// Make only this kind of case [default: a mix]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// Within one release, a seed always gives the same file
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many cases [default: the most that the set allows]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Cpp,
    Java,
    Python,
}

/// What a task prints, and whether it found nothing wrong.
pub(crate) struct Outcome {
    pub text: String,
    pub is_accepted: bool,
}

/// The whole program. `invocation` is how the user called it, and `arguments` start with its name.
pub fn main(invocation: &'static str, arguments: impl Iterator<Item = OsString>) -> ExitCode {
    let matches = Task::command().bin_name(invocation).get_matches_from(arguments);
    let printed = |text| Outcome { text, is_accepted: true };
    let outcome = match Task::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()) {
        Task::Test(arguments) => judging::run(invocation, &arguments),
        Task::Check(arguments) => check::run(&arguments),
        Task::Gen(arguments) => generate(&arguments).map(printed),
        Task::Driver { language, .. } => Ok(printed(driver(language).to_owned())),
    };
    outcome.and_then(print).unwrap_or_else(|error| {
        // If stderr fails too, there is nowhere left to say so.
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::from(COULD_NOT_JUDGE)
    })
}

fn print(outcome: Outcome) -> Result<ExitCode> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(outcome.text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error).context("cannot write"),
        _ => Ok(if outcome.is_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

fn generate(arguments: &GenArguments) -> Result<String> {
    let contest = arguments.problem;
    let set = contests::set(contest, arguments.set.unwrap_or(contest.sets().len()))?;
    let cases = arguments.cases.unwrap_or(set.most_cases);
    ensure!(
        (1..=set.most_cases).contains(&cases),
        "test set {} allows 1 to {} cases",
        set.number,
        set.most_cases
    );
    let names: Vec<_> = contest.families().iter().map(|&(name, _)| name).collect();
    let find = |wanted: &String| {
        let unknown =
            || format!("no family `{}`; there are {}", escape(wanted.as_bytes()), names.join(", "));
        names.iter().copied().find(|name| name == wanted).with_context(unknown)
    };
    let family = arguments.family.as_ref().map(find).transpose()?;
    Ok(file_of(&contest.generate(&Recipe { family, cases, ..Recipe::mixed(set, arguments.seed) })))
}

fn families_help() -> String {
    let section = |contest: &&dyn Contest| {
        let lines =
            contest.families().into_iter().map(|(name, about)| format!("  {name:14}{about}\n"));
        format!("Families of {}:\n{}", contest.name(), lines.collect::<String>())
    };
    contests::ALL.iter().map(section).collect::<Vec<_>>().join("\n")
}

fn driver(language: Language) -> &'static str {
    match language {
        Language::Cpp => include_str!("../solution/drivers/driver.cpp"),
        Language::Java => include_str!("../solution/drivers/Main.java"),
        Language::Python => include_str!("../solution/drivers/driver.py"),
    }
}
