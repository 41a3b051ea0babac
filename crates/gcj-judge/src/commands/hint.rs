//! `hint`: prints one of a problem's hints.

use anyhow::{Result, ensure};
use gcj_testkit::testdata::ProblemRef;

use crate::console::{Exit, print};
use crate::parsers::problem_parser;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: ProblemRef,
    /// Each hint gives more away than the one before
    #[arg(value_name = "N", default_value_t = 1)]
    number: usize,
}

pub fn run(invocation: &str, arguments: &Arguments) -> Result<Exit> {
    let (name, number) = (arguments.problem.name(), arguments.number);
    let hints = arguments.problem.handouts().hint_texts();
    let count = hints.len();
    ensure!((1..=count).contains(&number), "{name} has hints 1 to {count}");
    let mut text = format!("Hint {number} of {count}\n\n{}\n", hints[number - 1]);
    if number < count {
        text += &format!("\nFor the next hint, run: {invocation} hint {name} {}\n", number + 1);
    }
    print(&text)?;
    Ok(Exit::Success)
}
