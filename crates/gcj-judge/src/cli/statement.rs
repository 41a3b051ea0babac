//! `statement`: prints a problem's task.

use anyhow::Result;
use gcj_testkit::testdata::AnyProblem;

use super::Exit;
use super::output::OutputOption;
use super::parsers::problem_parser;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: &'static dyn AnyProblem,
    #[command(flatten)]
    output: OutputOption,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.output.write(arguments.problem.handouts().statement)?;
    Ok(Exit::Success)
}
