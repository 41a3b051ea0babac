//! A solution that is ready to run: a program, together with the feed that gives it its input.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use gcj_io::text::Escaped;
use gcj_testkit::testdata::ProblemRef;

use super::answers::AnswerPlace;
use super::feed::{Feed, INPUT_PLACEHOLDER, InputNaming};
use super::interpretation::Interpretation;
use super::probing::QUICK_TIME;
use super::program::{Program, RunOutput};
use super::setup::Setup;
use super::tool_errors::{self, Refusal};
use crate::process::{self, Ending, InputUse, Job, Limits, Run};

#[derive(Clone)]
pub struct Solution {
    pub program: Arc<Program>,
    /// The program answered here on a small file, or the user said that it does.
    pub answers_place: AnswerPlace,
    /// How long a SOURCE took on a small file. It is zero if the time ran out, which tells nothing.
    pub probe_time: Duration,
    /// Whether a SOURCE read that file, and answered each of its cases.
    pub has_answered: bool,
    /// Whether its paths were moved, and the source is also worth running without that.
    pub may_run_as_written: bool,
    /// The input files whose names the judge guessed, and which the user does not have.
    pub supplied_files: Vec<PathBuf>,
    /// For each withheld table of the feed, the error to give if the program needs it.
    pub(super) refusals: Vec<(PathBuf, Refusal)>,
    /// `None` for a COMMAND that uses the standard streams, in the current folder.
    feed: Option<Feed>,
    problem: ProblemRef,
    /// A SOURCE keeps here what it was built from, so that it can be built again in another way.
    pub(super) origin: Option<(PathBuf, Interpretation, Setup)>,
}

impl Solution {
    pub(super) fn new(
        program: Arc<Program>,
        feed: Option<Feed>,
        answers_place: AnswerPlace,
        problem: ProblemRef,
    ) -> Self {
        Self {
            program,
            answers_place,
            feed,
            problem,
            probe_time: Duration::ZERO,
            has_answered: false,
            may_run_as_written: false,
            supplied_files: Vec::new(),
            refusals: Vec::new(),
            origin: None,
        }
    }

    /// Gives the same program with the same feed, but looks for answers in the form of `problem`.
    pub fn for_problem(&self, problem: ProblemRef) -> Self {
        Self { problem, ..self.clone() }
    }

    pub fn run(
        &self,
        input: &[u8],
        limits: &Limits,
        cancel: Option<&AtomicBool>,
    ) -> Result<RunOutput> {
        if let Some(feed) = &self.feed {
            return self.program.run(feed, self.problem, input, limits, cancel);
        }
        let run = process::run(&Job { cancel, ..Job::new(&self.program.command, input) }, limits)?;
        Ok(RunOutput {
            stdin: run.input,
            run,
            place: AnswerPlace::Stdout,
            other_place: None,
            has_written_a_file: false,
        })
    }

    /// Fails if a run that went wrong on `input` was refused something by the sandbox, which may be why.
    pub fn ensure_not_refused(&self, run: &Run, input: &[u8], limits: &Limits) -> Result<()> {
        let Some(feed) = self.feed.as_ref().filter(|_| self.program.is_sandboxed()) else {
            return Ok(());
        };
        // A program may miss a file without a word, or name one that it never reads. Only another
        // run can tell. That does not wait for the time limit again.
        let time_before = if run.ending == Ending::TimeLimit { self.probe_time } else { run.time };
        let limits = Limits { time: limits.time.min(time_before + QUICK_TIME), ..*limits };
        for (name, refusal) in &self.refusals {
            let feed = feed.watching(name, input);
            let again = self.program.run(&feed, self.problem, input, &limits, None)?;
            ensure!(again.run.input == InputUse::Unread, refusal.clone());
        }
        tool_errors::ensure_not_refused(run)
    }

    /// Says in words where the input is put. The text is safe to print.
    pub fn input_description(&self) -> String {
        let Some(feed) = self.feed.as_ref().filter(|feed| !feed.input_files.is_empty()) else {
            return "standard input".to_owned();
        };
        let has_placeholder = self.program.command.iter().any(|word| word == INPUT_PLACEHOLDER);
        match feed.naming {
            InputNaming::NotNeeded if !has_placeholder => {
                let names: Vec<_> =
                    feed.input_files.iter().map(|name| Escaped(name).to_string()).collect();
                format!("the file {}", names.join(" and "))
            }
            InputNaming::Typed => "the file whose name it asks for".to_owned(),
            _ => "the file that its argument names".to_owned(),
        }
    }

    /// Whether this is a COMMAND that uses standard input and output.
    pub fn is_plain_command(&self) -> bool {
        self.feed.is_none()
    }
}
