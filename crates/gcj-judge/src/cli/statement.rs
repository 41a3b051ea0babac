//! `statement`: prints a problem's task.

use anyhow::Result;

use super::Exit;
use super::output::OutputOption;
use crate::contests::{self, Contest};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = contests::parser())]
    problem: &'static dyn Contest,
    #[command(flatten)]
    output: OutputOption,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.output.write(arguments.problem.handouts().statement)?;
    Ok(Exit::Success)
}
