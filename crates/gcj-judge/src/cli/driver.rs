//! `driver`: prints a `main` for a TopCoder class.

use anyhow::Result;

use super::Exit;
use super::output::OutputOption;
use crate::solution::drivers;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PROBLEM", value_parser = ["sillysudoku"])]
    _problem: String,
    language: Language,
    #[command(flatten)]
    output: OutputOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Cpp,
    Java,
    Python,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    arguments.output.write(match arguments.language {
        Language::Cpp => drivers::CPP,
        Language::Java => drivers::JAVA,
        Language::Python => drivers::PYTHON,
    })?;
    Ok(Exit::Success)
}
