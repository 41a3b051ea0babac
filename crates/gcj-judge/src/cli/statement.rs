//! `statement`: prints a problem's task.

use anyhow::Result;

use super::{Exit, print};
use crate::contests::{self, Contest};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = contests::parser())]
    problem: &'static dyn Contest,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    print(arguments.problem.handouts().statement)?;
    Ok(Exit::Success)
}
