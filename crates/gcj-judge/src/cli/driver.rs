//! `driver`: prints a `main` for a TopCoder class.

use anyhow::Result;

use super::Exit;
use super::output::OutputOption;
use crate::solution::drivers;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PROBLEM", value_parser = ["sillysudoku"])]
    _problem: String,
    language: DriverLanguage,
    #[command(flatten)]
    output: OutputOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DriverLanguage {
    Cpp,
    Java,
    Python,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.output.write(match arguments.language {
        DriverLanguage::Cpp => drivers::CPP,
        DriverLanguage::Java => drivers::JAVA,
        DriverLanguage::Python => drivers::PYTHON,
    })?;
    Ok(Exit::Success)
}
