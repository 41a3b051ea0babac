//! A program together with the way to feed it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use gcj_io::internal::escape_path;
use gcj_testkit::testdata::AnyProblem;

use super::answers::Place;
use super::language::Language;
use super::program::{Answered, Feed, INPUT_PLACEHOLDER, Naming, Program};
use crate::process::{self, Job, Limits};

pub(crate) struct Solution {
    pub program: Arc<Program>,
    /// Where it was seen or said to answer.
    pub answers_place: Place,
    /// `None` for a COMMAND that uses the standard streams, in the current folder.
    feed: Option<Feed>,
    problem: &'static dyn AnyProblem,
    /// Whether it is run as Python 3 only because nothing in it says otherwise.
    pub(super) may_be_python_2: bool,
}

impl Solution {
    pub(super) fn new(
        program: Arc<Program>,
        feed: Option<Feed>,
        answers_place: Place,
        problem: &'static dyn AnyProblem,
    ) -> Self {
        Self { program, answers_place, feed, problem, may_be_python_2: false }
    }

    pub fn run(
        &self,
        input: &[u8],
        limits: &Limits,
        cancel: Option<&AtomicBool>,
    ) -> Result<Answered> {
        if let Some(feed) = &self.feed {
            return self.program.run(feed, self.problem, input, limits, cancel);
        }
        let run = process::run(&Job { cancel, ..Job::new(&self.program.command, input) }, limits)?;
        Ok(Answered { run, place: Place::Stdout, rival: None })
    }

    /// The same script under Python 2, if it may have been meant for that and that is installed.
    pub fn as_python_2(&self) -> Option<Self> {
        if !self.may_be_python_2 {
            return None;
        }
        let arguments = &self.program.command[Language::Python3.tool().ok()?.command.len()..];
        let program = Program {
            command: [&Language::Python2.tool().ok()?.command, arguments].concat(),
            files: self.program.files.clone(),
            ..Program::default()
        };
        Some(Self::new(
            Arc::new(program),
            self.feed.clone(),
            self.answers_place.clone(),
            self.problem,
        ))
    }

    /// Where the input is put, in words. Safe to print.
    pub fn input_description(&self) -> String {
        let Some(feed) = self.feed.as_ref().filter(|feed| !feed.input_files.is_empty()) else {
            return "standard input".to_owned();
        };
        let has_placeholder = self.program.command.iter().any(|word| word == INPUT_PLACEHOLDER);
        match feed.naming {
            Naming::NotNeeded if !has_placeholder => {
                let names: Vec<_> = feed.input_files.iter().map(|name| escape_path(name)).collect();
                format!("the file {}", names.join(" and "))
            }
            Naming::Typed => "the file whose name it asks for".to_owned(),
            _ => "the file that its argument names".to_owned(),
        }
    }

    /// Whether all there is to say is that a command ran on the standard streams.
    pub fn is_plain_command(&self) -> bool {
        self.feed.is_none()
    }
}
