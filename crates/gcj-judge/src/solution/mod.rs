//! The program under test, and how it takes input and gives answers.
//!
//! A COMMAND is run as it is. A SOURCE is first built (`build`), and then tried on a small input
//! until a way to feed it is found (`detect`).

mod absolute;
mod build;
mod command;
mod detect;
pub(crate) mod drivers;
mod java;
mod languages;
mod names;
mod python;
mod scan;
mod scratch;
mod siblings;
mod source;
mod template;
mod tools;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use gcj_io::internal::escape_path;

use self::build::{Built, Recipe};
use self::detect::Detected;
pub(crate) use self::languages::{Language, is_source};
use self::source::Source;
use crate::process::{self, Job, Limits, Run};
use gcj_testkit::testdata::AnyProblem;

/// A sanitized program gets this many times the time and the memory.
const SANITIZER_ALLOWANCE: u32 = 4;

/// What the user said about how to build and run a solution.
pub(crate) struct Setup {
    pub problem: &'static dyn AnyProblem,
    pub limits: Limits,
    pub input_file: Option<PathBuf>,
    pub output_file: Option<PathBuf>,
    pub sanitize: bool,
}

pub(crate) enum Prepared {
    Ready(Box<Solution>),
    CompileError { language: &'static Language, errors: Vec<u8> },
}

pub(crate) struct Solution {
    pub program: Program,
    /// `None` for a COMMAND that uses the standard streams, in the current folder.
    channels: Option<Channels>,
}

/// Something that can be started.
#[derive(Default)]
pub(crate) struct Program {
    pub command: Vec<OsString>,
    /// `None` for a COMMAND.
    pub language: Option<&'static Language>,
    /// What was built and run. Safe to print.
    pub description: Option<String>,
    pub is_sanitized: bool,
    env: Vec<(OsString, OsString)>,
    /// Written afresh into the scratch folder of each run: a script, its modules and its tables.
    files: Vec<(PathBuf, Vec<u8>)>,
    keeps_current_folder: bool,
    /// Deleted when the program is dropped.
    build_folder: Option<tempfile::TempDir>,
}

/// How a program takes input and gives answers. Paths are relative to its scratch folder.
#[derive(Clone, Default, PartialEq)]
struct Channels {
    arguments: Vec<OsString>,
    /// Each holds the input. Standard input does too, so that a wait for a key ends.
    input_files: Vec<PathBuf>,
    /// Folders that the program expects to find.
    folders: Vec<PathBuf>,
    output: Output,
}

#[derive(Clone, Default, PartialEq)]
enum Output {
    /// Whatever looks most like answers, run by run.
    #[default]
    Unknown,
    Stdout,
    /// The file that the user named, and no other.
    Named(PathBuf),
    /// The file that it was seen to write. Its name may change, say with the time of day.
    Found(PathBuf),
}

impl Prepared {
    /// Fails if the source cannot be judged here, which is not the solution's fault.
    pub fn from_source(path: &Path, setup: &Setup) -> Result<Self> {
        let source = Source::read(path)?;
        let recipes = build::recipes(&source, setup.problem)?;
        let likeliest = Self::try_recipe(&source, recipes[0], setup);
        if matches!(likeliest, Ok((_, true))) {
            return likeliest.map(|(prepared, _)| prepared);
        }
        // Another reading of the source, such as Python 2, has to prove itself.
        for &recipe in &recipes[1..] {
            match Self::try_recipe(&source, recipe, setup) {
                Ok((Self::Ready(solution), true)) => return Ok(Self::Ready(solution)),
                Err(error) if error.is::<process::Interrupted>() => return Err(error),
                _ => {}
            }
        }
        likeliest.map(|(prepared, _)| prepared)
    }

    /// Also tells whether the program behaves like a solution.
    fn try_recipe(source: &Source, recipe: Recipe, setup: &Setup) -> Result<(Self, bool)> {
        let language = recipe.language;
        let (program, literals) = match build::build(source, recipe, setup)? {
            Built::Program { program, literals } => (program, literals),
            Built::Errors(errors) => return Ok((Self::CompileError { language, errors }, false)),
        };
        absolute::refuse_if_harmful(&literals, &source.folder, setup.problem)?;
        let Detected { channels, is_settled } = if recipe.needs_driver {
            detect::standard_streams(&program, setup)?
        } else {
            detect::channels(&program, &literals, setup)?
        };
        Ok((Self::Ready(Box::new(Solution { program, channels: Some(channels) })), is_settled))
    }

    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Ready(solution) => Some(solution),
            Self::CompileError { .. } => None,
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Self::Ready(solution) => solution.program.language,
            Self::CompileError { language, .. } => Some(language),
        }
    }
}

impl Solution {
    /// The run's `stdout` holds the answers, wherever the program wrote them.
    pub fn run(&self, input: &[u8], limits: &Limits, cancel: Option<&AtomicBool>) -> Result<Run> {
        match &self.channels {
            Some(channels) => {
                let outcome = scratch::run(&self.program, channels, input, limits, cancel)?;
                Ok(outcome.with_answers_from(&channels.output))
            }
            None => process::run(&Job { cancel, ..Job::new(&self.program.command, input) }, limits),
        }
    }

    /// Where the input is put, in words. Safe to print.
    pub fn input_description(&self) -> String {
        match &self.channels {
            Some(channels) if !channels.arguments.is_empty() || self.program.takes_input_path() => {
                "the file that its argument names".to_owned()
            }
            Some(channels) if !channels.input_files.is_empty() => {
                let names: Vec<_> =
                    channels.input_files.iter().map(|path| escape_path(path)).collect();
                format!("the file {}", names.join(" and "))
            }
            _ => "standard input".to_owned(),
        }
    }

    /// Where the answers are taken from, in words. Safe to print.
    pub fn output_description(&self) -> String {
        match self.channels.as_ref().map(|channels| &channels.output) {
            None | Some(Output::Stdout) => "standard output".to_owned(),
            Some(Output::Named(path) | Output::Found(path)) => {
                format!("the file {}", escape_path(path))
            }
            Some(Output::Unknown) => "standard output, or any file that it writes".to_owned(),
        }
    }

    /// Whether there is more to say than that a command ran on the standard streams.
    pub fn has_channels(&self) -> bool {
        self.channels.is_some()
    }
}

impl Program {
    fn allowed(&self, limits: &Limits) -> Limits {
        if !self.is_sanitized {
            return *limits;
        }
        Limits {
            time: limits.time * SANITIZER_ALLOWANCE,
            memory: limits.memory.map(|bytes| bytes * u64::from(SANITIZER_ALLOWANCE)),
            ..*limits
        }
    }

    fn takes_input_path(&self) -> bool {
        self.command.iter().any(|word| word == command::INPUT_PLACEHOLDER)
    }
}
