//! `export`: writes a problem package for an online judge.

use std::path::PathBuf;

use anyhow::Result;
use gcj_io::text::Escaped;
use gcj_runner::process;
use gcj_testkit::testdata::ProblemRef;

use crate::console::{Exit, print};
use crate::export::{Format, Package, export};
use crate::parsers::{problem_parser, test_sets};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: ProblemRef,
    /// The package becomes DIR/PROBLEM, or DIR/PROBLEM.zip, which must not exist yet
    dir: PathBuf,
    /// Another seed changes the random parts of the files
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Only this test set
    #[arg(long, value_name = "N")]
    set: Option<usize>,
    /// The judge that will import it
    #[arg(long = "for", value_name = "JUDGE", default_value = "kattis")]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    // With the signals handled, Ctrl-C leaves no half-written package behind.
    process::handle_signals();
    let problem = arguments.problem;
    let package =
        Package { problem, sets: test_sets(problem, arguments.set)?, seed: arguments.seed };
    let path = export(&package, arguments.format, &arguments.dir)?;
    print(&format!("wrote {}\n", Escaped(&path)))?;
    Ok(Exit::Success)
}
