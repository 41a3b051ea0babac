//! `export`: writes a problem package for an online judge.

use std::path::PathBuf;

use anyhow::Result;
use gcj_io::internal::escape_path;
use gcj_testkit::testdata::AnyProblem;

use super::parsers::problem_parser;
use super::{Exit, print};
use crate::export::export;
use crate::process;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: &'static dyn AnyProblem,
    /// The package becomes DIR/PROBLEM, which must not exist yet
    dir: PathBuf,
    /// Another seed gives data that students don't have
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    // So that Ctrl-C leaves no draft behind.
    process::handle_signals();
    let package = export(arguments.problem, arguments.seed, &arguments.dir)?;
    print(&format!("wrote {}\n", escape_path(&package)))?;
    Ok(Exit::Success)
}
