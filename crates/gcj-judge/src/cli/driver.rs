//! `driver`: prints a `main` for a TopCoder class.

use anyhow::Result;

use super::{Exit, print};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PROBLEM", value_parser = ["sillysudoku"])]
    _problem: String,
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Cpp,
    Java,
    Python,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    print(match arguments.language {
        Language::Cpp => include_str!("../solution/drivers/driver.cpp"),
        Language::Java => include_str!("../solution/drivers/Main.java"),
        Language::Python => include_str!("../solution/drivers/driver.py"),
    })?;
    Ok(Exit::Success)
}
