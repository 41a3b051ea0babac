//! `driver`: prints a `main` for a TopCoder class.

use anyhow::Result;
use gcj_testkit::testdata::ProblemRef;

use crate::console::Exit;
use crate::output::OutputOption;
use crate::parsers::parser_among;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = parser_among(|problem| problem.drivers().is_some()))]
    problem: ProblemRef,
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

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let drivers = arguments.problem.drivers().expect("only problems with drivers pass");
    arguments.output.write(match arguments.language {
        DriverLanguage::Cpp => drivers.cpp,
        DriverLanguage::Java => drivers.java,
        DriverLanguage::Python => drivers.python,
    })?;
    Ok(Exit::Success)
}
