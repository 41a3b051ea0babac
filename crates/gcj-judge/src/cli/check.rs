//! `check`: compares an output file with the right answers.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::cli::Outcome;
use crate::contests::{self, Contest, file_of};
use crate::judging::data;
use crate::judging::verdict::{Verdict, diagnose, section};
use crate::{Strictness, compare};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = contests::parser())]
    problem: &'static dyn Contest,
    /// The input that your solution read
    input: PathBuf,
    /// What it printed, or - for standard input
    output: PathBuf,
    /// Compare bytes, forgiving no spacing, line end or encoding
    #[arg(long)]
    exact: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Outcome> {
    let contest = arguments.problem;
    let input = data::read(&arguments.input)?;
    let mut output = Vec::new();
    if arguments.output.as_os_str() == "-" {
        io::stdin().read_to_end(&mut output).context("cannot read standard input")?;
    } else {
        output = data::read(&arguments.output)?;
    }
    let in_input = |error| data::blame(&arguments.input, error);
    let cases = contest.split(&input).map_err(in_input)?;
    let (expected, summary) = contest.run(&input).map_err(in_input)?;

    if let Some(unread) = summary.warning {
        // If stderr fails, the verdict is still worth giving.
        let _ = writeln!(io::stderr(), "warning: {}", in_input(unread.into()));
    }

    let mismatch = compare(&expected, &output, Strictness::exact_if(arguments.exact));
    let verdict = Verdict::of(mismatch.as_ref()).painted(0);
    let Some(mismatch) = mismatch else {
        return Ok(Outcome {
            text: format!("{verdict}: {}\n", gcj_io::counted(cases.len(), "case")),
            is_accepted: true,
        });
    };
    let mut text = format!("{verdict}: {mismatch}\n");
    if let Some(case) = cases.get(mismatch.first_case - 1) {
        text.extend(diagnose(contest, case, &mismatch).map(|diagnosis| diagnosis + "\n"));
        text += &section("Why our answer is right", &contest.explain(case));
        // Last and not indented, so that it can be copied as it stands.
        text +=
            &format!("\nThat case alone, as an input:\n{}", file_of(std::slice::from_ref(case)));
    }
    Ok(Outcome { text, is_accepted: false })
}
