//! The facts about one solution, which the text and the JSON both report.

use std::path::PathBuf;

use gcj_runner::Prepared;
use gcj_runner::process::Ending;
use gcj_testkit::lines::tokens;
use gcj_testkit::testdata::{AnyProblem, TestSet};
use gcj_testkit::{Mismatch, MismatchKind};

use crate::judging::{Counterexample, Judgement, Settings};

pub struct Report<'a> {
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
    pub(super) fn compiler_errors(&self) -> Option<&[u8]> {
        match self.prepared {
            Prepared::CompileError { errors, .. } => Some(errors),
            Prepared::Ready(_) => None,
        }
    }

    pub(super) fn diagnosis(&self, found: &Counterexample) -> Option<String> {
        let attempt = &found.attempt;
        diagnose(
            self.settings.problem,
            &attempt.file.cases[attempt.suspect()],
            attempt.mismatch.as_ref()?,
        )
    }

    /// Gives the reason for our answer, but only after a wrong answer. It says nothing about a
    /// crash.
    pub(super) fn explanation(&self, found: &Counterexample) -> Option<String> {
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
pub fn diagnose(problem: &dyn AnyProblem, case: &str, mismatch: &Mismatch) -> Option<String> {
    /// The label is two words, `Case` and `#x:`.
    const LABEL_WORDS: usize = 2;
    if mismatch.kind != MismatchKind::WrongAnswer {
        return None;
    }
    let answer: Vec<&[u8]> = tokens(mismatch.actual.as_ref()?).skip(LABEL_WORDS).collect();
    problem.diagnose(case, &answer)
}

/// Gives the exit code or the signal, if the program crashed.
pub(super) fn crash_status(found: &Counterexample) -> Option<String> {
    match found.attempt.run.ending {
        Ending::Exited(status) if !status.success() => Some(status.to_string()),
        _ => None,
    }
}
