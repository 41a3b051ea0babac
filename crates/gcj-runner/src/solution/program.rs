//! Runs a built program once, in a new scratch folder, so that it sees nothing of an earlier run.
//!
//! The feed says which files to put in the folder first, and where to look for the answers
//! afterwards.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use gcj_testkit::testdata::AnyProblem;

use super::answers::{self, AnswerPlace};
use super::feed::{
    AnswersIn, Feed, INPUT_NAME, INPUT_PLACEHOLDER, InputNaming, OUTPUT_NAME, OUTPUT_PLACEHOLDER,
};
use super::language::{Environment, Language};
use super::libraries::Cures;
use super::notebook;
use super::scratch::{NamedBytes, Scratch};
use crate::process::{self, Ending, InputUse, Job, Limits, ReadDetector, Run};

/// A sanitized program gets this many times the time and the memory.
const SANITIZER_ALLOWANCE: u32 = 4;
/// The judge reads at most this many of a run's files, which bounds its own memory.
const MAX_FILES_READ: usize = 16;

/// A command that can be started, with the files that it needs.
pub struct Program {
    pub command: Vec<OsString>,
    /// `None` for a COMMAND.
    pub language: Option<Language>,
    /// This says what was built and run. It is safe to print, and so are the notes.
    pub description: Option<String>,
    pub notes: Vec<String>,
    pub is_sanitized: bool,
    /// The user's files that it was built from.
    pub(super) sources: Vec<PathBuf>,
    pub(super) environment: Environment,
    /// `None` for a COMMAND, whose errors the judge does not read.
    pub(super) cures: Option<Cures>,
    /// These are a script and its modules. They are copied into each run's folder, so a script that
    /// opens a file beside itself opens the judge's file.
    pub(super) files: Vec<NamedBytes>,
    pub(super) keeps_current_folder: bool,
    pub(super) _build_folder: Option<Scratch>,
}

/// A run whose `stdout` holds the answers, wherever the program put them.
pub struct RunOutput {
    pub run: Run,
    pub place: AnswerPlace,
    /// This place has as many answers, but different ones.
    pub other_place: Option<AnswerPlace>,
    /// Whether it read standard input. If the feed has input files, `run.input` is about those.
    pub stdin: InputUse,
    /// An empty file counts too.
    pub has_written_a_file: bool,
}

impl Program {
    /// A COMMAND, which the judge did not build.
    pub(super) fn of_command(command: &[OsString]) -> Self {
        Self {
            command: command.to_vec(),
            language: None,
            description: None,
            notes: Vec::new(),
            is_sanitized: false,
            sources: Vec::new(),
            environment: Environment::default(),
            cures: None,
            files: Vec::new(),
            keeps_current_folder: false,
            _build_folder: None,
        }
    }

    /// Fails if the run shows that a library or the entry point is missing.
    pub(super) fn run(
        &self,
        feed: &Feed,
        problem: &dyn AnyProblem,
        input: &[u8],
        limits: &Limits,
        cancel: Option<&AtomicBool>,
    ) -> Result<RunOutput> {
        let scratch = Scratch::new()?;
        scratch.write_all(feed.tables.iter().map(Arc::as_ref))?;
        scratch.write_all(&self.files)?;
        let detectors = put_input(&scratch, feed, input).context("cannot fill a scratch folder")?;
        let mut run = self.run_in(&scratch, feed, input, limits, cancel)?;
        let stdin = run.input;
        if !feed.input_files.is_empty() {
            run.input =
                detectors.iter().map(ReadDetector::input_use).max().unwrap_or(InputUse::Unread);
        }
        for text in [&mut run.stderr.head, &mut run.stderr.tail] {
            *text = scratch.with_relative_paths(text);
        }
        if let Some(cures) = self.cures
            && run.has_crashed()
        {
            cures.ensure_judgeable(&run.stderr.all(), &self.environment.closed)?;
            if let (Some(path), Some((_, code))) = (self.sources.first(), self.files.first()) {
                notebook::ensure_needs_no_ipython(path, code, &run.stderr.all())?;
            }
        }

        let mut outputs = self.files_written(&scratch, feed, input, limits);
        let has_written_a_file = !outputs.is_empty();
        // A program that answers in a file may be stopped before it has flushed that. What it
        // printed until then is only a trace.
        let was_cut_short =
            !matches!(run.ending, Ending::Exited(_)) || run.stdout.len() > limits.output_bytes;
        if feed.may_flood_stdout && was_cut_short {
            run.stdout.clear();
        }
        if !matches!(feed.answers_in, AnswersIn::File(_)) {
            outputs.insert(0, (AnswerPlace::Stdout, std::mem::take(&mut run.stdout)));
        }
        let choice = answers::choose(outputs, problem);
        run.stdout = choice.text;
        if run.stdout.len() > limits.output_bytes {
            run.ending = Ending::OutputLimit;
        }
        Ok(RunOutput {
            stdin,
            run,
            place: choice.place,
            other_place: choice.other_place,
            has_written_a_file,
        })
    }

    pub(super) fn is_sandboxed(&self) -> bool {
        self.environment.access.is_some()
    }

    fn run_in(
        &self,
        scratch: &Scratch,
        feed: &Feed,
        input: &[u8],
        limits: &Limits,
        cancel: Option<&AtomicBool>,
    ) -> Result<Run> {
        let command = self.command_in(scratch, feed);
        let mut env = self.environment.variables.clone();
        if self.language.is_some() {
            env.extend(scratch.temp_variables());
        }
        let names = format!("{INPUT_NAME}\n{OUTPUT_NAME}\n\n");
        let has_input = feed.naming != InputNaming::Typed && !feed.replaces_a_table;
        let stdin = if has_input { input } else { names.as_bytes() };
        let job = Job {
            folder: (!self.keeps_current_folder).then_some(&scratch.working),
            env: &env,
            scratch_folder: Some(&scratch.root),
            sandbox: self.environment.access.as_ref(),
            may_flood_stdout: feed.may_flood_stdout
                || matches!(feed.answers_in, AnswersIn::File(_)),
            cancel,
            ..Job::new(&command, stdin)
        };
        process::run(&job, &self.allowed(limits))
    }

    /// The files of a finished run that may hold its answers, each with its text.
    fn files_written(
        &self,
        scratch: &Scratch,
        feed: &Feed,
        input: &[u8],
        limits: &Limits,
    ) -> Vec<(AnswerPlace, Vec<u8>)> {
        // One byte more shows that the limit was passed.
        let read = |name: &Path| read_at_most(&scratch.working.join(name), limits.output_bytes + 1);
        let names = match &feed.answers_in {
            AnswersIn::Stdout => Vec::new(),
            AnswersIn::File(name) => {
                return vec![(AnswerPlace::File(name.clone()), read(name).unwrap_or_default())];
            }
            AnswersIn::Anywhere => scratch.files(),
        };
        let mut files = Vec::new();
        for name in names {
            let mut given = self.files.iter().chain(feed.tables.iter().map(Arc::as_ref));
            if files.len() < MAX_FILES_READ
                && let Ok(text) = read(&name)
                && text != input
                && !given.any(|(_, bytes)| *bytes == text)
            {
                // If the program added to a table, only what it added is its output.
                let added = feed.table(&name).and_then(|old| text.strip_prefix(old));
                files.push((AnswerPlace::File(name), added.map_or(text.clone(), Vec::from)));
            }
        }
        files
    }

    fn command_in(&self, scratch: &Scratch, feed: &Feed) -> Vec<OsString> {
        let mut command = self.command.clone();
        for word in &mut command {
            if word == INPUT_PLACEHOLDER
                && let Some(name) = feed.input_files.first()
            {
                *word = scratch.working.join(name).into();
            } else if word == OUTPUT_PLACEHOLDER
                && let AnswersIn::File(name) = &feed.answers_in
            {
                *word = scratch.working.join(name).into();
            }
        }
        match feed.naming {
            InputNaming::OneArgument => command.push(INPUT_NAME.into()),
            InputNaming::TwoArguments => command.extend([INPUT_NAME.into(), OUTPUT_NAME.into()]),
            InputNaming::NotNeeded | InputNaming::Typed => {}
        }
        command
    }

    fn allowed(&self, limits: &Limits) -> Limits {
        let allowance = if self.is_sanitized { SANITIZER_ALLOWANCE } else { 1 };
        Limits {
            time: limits.time * allowance,
            memory: limits.memory.map(|bytes| bytes * u64::from(allowance)),
            ..*limits
        }
    }
}

/// Returns a detector for each file that holds the input.
fn put_input(scratch: &Scratch, feed: &Feed, input: &[u8]) -> io::Result<Vec<ReadDetector>> {
    if let AnswersIn::File(name) = &feed.answers_in {
        fs::create_dir_all(scratch.working.join(name).parent().unwrap_or(&scratch.working))?;
    }
    // The names are guesses, so they may clash. The run then shows that the guess was wrong.
    let mut detectors = Vec::new();
    for name in &feed.input_files {
        match scratch.write(name, input) {
            Ok(()) => detectors.push(ReadDetector::new(&scratch.working.join(name))?),
            Err(error)
                if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
            {
                return Err(error);
            }
            Err(_) => {}
        }
    }
    for folder in &feed.folders {
        let _ = fs::create_dir_all(scratch.working.join(folder));
    }
    Ok(detectors)
}

/// Reads only a regular file, because opening a pipe could wait for ever.
fn read_at_most(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
