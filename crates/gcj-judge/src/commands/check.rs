//! `check`: compares an output file with the right answers.

use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};
use gcj_io::text::counted;
use gcj_judging::report::diagnose;
use gcj_judging::report::style::{coloured_verdict, section};
use gcj_judging::{LETTER_CASE_NOTE, Verdict, differs_in_letter_case};
use gcj_testkit::testdata::{ProblemRef, file_of};
use gcj_testkit::{MismatchKind, compare, test_files};

use crate::console::{Exit, print, warn};
use crate::parsers::{problem_parser, strictness};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: ProblemRef,
    /// The input that your solution read
    input: PathBuf,
    /// What it printed, or - for standard input
    output: PathBuf,
    /// Compare exactly: letter case, spaces, line ends and encoding must all match
    #[arg(long)]
    exact: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let problem = arguments.problem;
    let input = test_files::read(&arguments.input)?;
    let mut output = Vec::new();
    if arguments.output.as_os_str() == "-" {
        io::stdin().read_to_end(&mut output).context("cannot read standard input")?;
    } else {
        output = test_files::read(&arguments.output)?;
    }
    let in_input = |error| test_files::blame(&arguments.input, error);
    let cases = problem.split(&input).map_err(in_input)?;
    let (expected, summary) = problem.run(&input).map_err(in_input)?;
    if let Some(unread) = summary.warning {
        warn(in_input(unread.into()));
    }

    let mismatch = compare(&expected, &output, strictness(arguments.exact));
    let verdict = coloured_verdict(Verdict::of(mismatch.as_ref()), 0);
    let Some(mismatch) = mismatch else {
        print(&format!("{verdict}: {}\n", counted(cases.len(), "case")))?;
        if differs_in_letter_case(&expected, &output) {
            print(&format!("note: {LETTER_CASE_NOTE}\n"))?;
        }
        return Ok(Exit::Success);
    };
    let mut text = format!("{verdict}: {mismatch}\n");
    if let Some(case) = cases.get(mismatch.first_case - 1) {
        if let Some(diagnosis) = diagnose(problem, case, &mismatch) {
            text += &format!("{diagnosis}\n");
        }
        if let Some(words) = problem.in_words(case) {
            text += &section("That case, in words", &words);
        }
        if mismatch.kind == MismatchKind::WrongAnswer {
            text += &section("Why our answer is right", &problem.explain(case));
        }
        // The input comes last and is not indented, so that the user can copy it as it stands.
        text +=
            &format!("\nThat case alone, as an input:\n{}", file_of(std::slice::from_ref(case)));
    }
    print(&text)?;
    Ok(Exit::Rejected)
}
