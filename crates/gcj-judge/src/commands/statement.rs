//! `statement`: prints a problem's task.

use anyhow::Result;
use gcj_testkit::testdata::ProblemRef;

use crate::console::Exit;
use crate::output::OutputOption;
use crate::parsers::problem_parser;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: ProblemRef,
    #[command(flatten)]
    output: OutputOption,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.output.write(arguments.problem.handouts().statement)?;
    Ok(Exit::Success)
}
