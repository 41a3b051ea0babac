//! `statement`: prints a problem's task.

use anyhow::Result;

use super::Exit;
use super::output::OutputOption;
use super::parsers::problem_parser;
use crate::problems::Problem;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: Problem,
    #[command(flatten)]
    output: OutputOption,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.output.write(arguments.problem.handouts().statement)?;
    Ok(Exit::Success)
}
