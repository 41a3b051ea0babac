//! Turns results into text for people, and into JSON and CSV for programs. Nothing here decides a
//! score.
//!
//! For one solution, `text` lays out the report with `summary` and `hints`, and `json` gives the
//! same facts. For a class, `grades`, `gradebook` and `roster` are the tables, and `feedback` is
//! what a student gets. `save` and `out_folder` write files.

pub(crate) mod feedback;
pub(crate) mod gradebook;
pub(crate) mod grades;
mod hints;
pub(crate) mod json;
pub(crate) mod out_folder;
pub(crate) mod roster;
pub(crate) mod save;
pub(crate) mod style;
mod summary;
mod table;
pub(crate) mod text;

use std::path::PathBuf;

use crate::judging::{Counterexample, Judgement, Settings};
use crate::process::Ending;
use crate::solution::Prepared;
use crate::{Mismatch, MismatchKind};
use gcj_testkit::lines::tokens;
use gcj_testkit::testdata::{AnyProblem, TestSet};

pub(crate) struct Report<'a> {
    pub settings: &'a Settings,
    pub prepared: &'a Prepared,
    pub judgement: &'a Judgement,
    /// How the user starts the judge.
    pub invocation: &'a str,
    /// Gives the command line that finds a set's counterexample again.
    pub repeat: &'a dyn Fn(TestSet) -> String,
    /// Where the counterexample's input was written.
    pub saved_as: Option<PathBuf>,
}

impl Report<'_> {
    fn compiler_errors(&self) -> Option<&[u8]> {
        match self.prepared {
            Prepared::CompileError { errors, .. } => Some(errors),
            Prepared::Ready(_) => None,
        }
    }

    fn diagnosis(&self, found: &Counterexample) -> Option<String> {
        let attempt = &found.attempt;
        diagnose(
            self.settings.problem,
            &attempt.file.cases[attempt.suspect()],
            attempt.mismatch.as_ref()?,
        )
    }

    /// Gives the reason for our answer, but only after a wrong answer. It says nothing about a
    /// crash.
    fn explanation(&self, found: &Counterexample) -> Option<String> {
        let attempt = &found.attempt;
        if attempt.mismatch.as_ref()?.kind != MismatchKind::WrongAnswer
            || !self.settings.shows_spoilers
        {
            return None;
        }
        Some(self.settings.problem.explain(&attempt.file.cases[attempt.suspect()]))
    }
}

/// Says what is wrong with the answer to `case`, such as the step at which a Treasure order lacks a
/// key.
pub(crate) fn diagnose(
    problem: &dyn AnyProblem,
    case: &str,
    mismatch: &Mismatch,
) -> Option<String> {
    /// The label is two words, `Case` and `#x:`.
    const LABEL_WORDS: usize = 2;
    if mismatch.kind != MismatchKind::WrongAnswer {
        return None;
    }
    let answer: Vec<&[u8]> = tokens(mismatch.actual.as_ref()?).skip(LABEL_WORDS).collect();
    problem.diagnose(case, &answer)
}

/// Gives the exit code or the signal, if the program crashed.
fn crash_status(found: &Counterexample) -> Option<String> {
    match found.attempt.run.ending {
        Ending::Exited(status) if !status.success() => Some(status.to_string()),
        _ => None,
    }
}
