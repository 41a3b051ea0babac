//! `export`: writes a problem package for an online judge.

use std::path::PathBuf;

use anyhow::Result;
use gcj_io::internal::escape_path;

use super::parsers::{problem_parser, test_sets};
use super::{Exit, print};
use crate::export::{Format, Package, export};
use crate::problems::Problem;
use crate::process;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: Problem,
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
    judge: OnlineJudge,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum OnlineJudge {
    /// A folder in the legacy format, with points for each set
    Kattis,
    /// A zip, which is pass or fail
    Domjudge,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    // With the signals handled, Ctrl-C leaves no half-written package behind.
    process::handle_signals();
    let problem = arguments.problem;
    let package =
        Package { problem, sets: test_sets(problem, arguments.set)?, seed: arguments.seed };
    let format = match arguments.judge {
        OnlineJudge::Kattis => Format::Kattis,
        OnlineJudge::Domjudge => Format::Domjudge,
    };
    let path = export(&package, format, &arguments.dir)?;
    print(&format!("wrote {}\n", escape_path(&path)))?;
    Ok(Exit::Success)
}
