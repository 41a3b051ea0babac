//! One run in a folder of its own, so that no run sees what an earlier one left.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use gcj_testkit::lines::{answer_lines, line_count};
use walkdir::WalkDir;

use super::command::{INPUT_PLACEHOLDER, OUTPUT_PLACEHOLDER};
use super::{Channels, Output, Program};
use crate::process::{self, Ending, Job, Limits, ReadDetector, Run};

/// The working folder lies this deep in the scratch folder, so that `../data/A.in` stays inside.
const WORKING_FOLDER: [&str; 3] = ["outer", "inner", "work"];
const MAX_FILES_READ: usize = 16;

pub(super) struct Outcome {
    pub run: Run,
    /// The files that it made or changed.
    pub written: Vec<(PathBuf, Vec<u8>)>,
    output_limit: usize,
}

/// Whether `path` names a file within the scratch folder.
pub(super) fn stays_inside(path: &Path) -> bool {
    let mut levels_up = 0;
    for part in path.components() {
        match part {
            Component::ParentDir => levels_up += 1,
            Component::Normal(_) | Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return false,
        }
    }
    levels_up <= WORKING_FOLDER.len() && path.file_name().is_some()
}

pub(super) fn run(
    program: &Program,
    channels: &Channels,
    input: &[u8],
    limits: &Limits,
    cancel: Option<&AtomicBool>,
) -> Result<Outcome> {
    let scratch = Scratch::new().context("cannot make a scratch folder")?;
    let detectors =
        scratch.fill(program, channels, input).context("cannot fill the scratch folder")?;
    let command = scratch.command(program, channels);
    let job = Job {
        folder: (!program.keeps_current_folder).then_some(&scratch.working),
        env: &program.env,
        scratch_folder: Some(scratch.root.path()),
        cancel,
        ..Job::new(&command, input)
    };
    let mut run = process::run(&job, &program.allowed(limits))?;
    if !detectors.is_empty() {
        run.has_read_input = detectors.iter().any(ReadDetector::was_read);
    }
    for text in [&mut run.stderr.head, &mut run.stderr.tail] {
        *text = scratch.with_relative_paths(text);
    }

    let is_ours = |path: &Path, bytes: &[u8]| {
        bytes == input || program.files.iter().any(|(name, text)| name == path && text == bytes)
    };
    let mut written = Vec::new();
    for path in scratch.files(&channels.output) {
        if written.len() < MAX_FILES_READ
            && let Ok(bytes) = read_at_most(&scratch.working.join(&path), limits.output_bytes + 1)
            && !is_ours(&path, &bytes)
        {
            written.push((path, bytes));
        }
    }
    Ok(Outcome { run, written, output_limit: limits.output_bytes })
}

impl Outcome {
    /// The run, with the answers in place of its standard output.
    pub fn with_answers_from(mut self, output: &Output) -> Run {
        let index_of = |wanted| self.written.iter().position(|(path, _)| path == wanted);
        let index = match output {
            Output::Stdout => None,
            Output::Named(path) => {
                self.run.stdout.clear();
                index_of(path)
            }
            Output::Found(path) => index_of(path).or_else(|| self.likeliest_file()),
            Output::Unknown => self.likeliest_file(),
        };
        if let Some(index) = index {
            self.run.stdout = self.written.swap_remove(index).1;
            if self.run.stdout.len() > self.output_limit {
                self.run.ending = Ending::OutputLimit;
            }
        }
        self.run
    }

    /// The index of the file that looks more like answers than standard output does, if any.
    fn likeliest_file(&self) -> Option<usize> {
        let likeness = |text: &[u8]| (line_count(&answer_lines(text)), line_count(text) > 0);
        let mut best = (likeness(&self.run.stdout), None);
        for (index, (_, text)) in self.written.iter().enumerate() {
            if likeness(text) > best.0 {
                best = (likeness(text), Some(index));
            }
        }
        best.1
    }
}

struct Scratch {
    /// Deleted when this is dropped.
    root: tempfile::TempDir,
    working: PathBuf,
}

impl Scratch {
    fn new() -> io::Result<Self> {
        let root = tempfile::TempDir::with_prefix("gcj-judge-run-")?;
        let working = root.path().join(PathBuf::from_iter(WORKING_FOLDER));
        fs::create_dir_all(&working)?;
        Ok(Self { root, working })
    }

    /// Returns a detector for each file that holds the input.
    fn fill(
        &self,
        program: &Program,
        channels: &Channels,
        input: &[u8],
    ) -> io::Result<Vec<ReadDetector>> {
        for (name, bytes) in &program.files {
            write_with_folders(&self.working.join(name), bytes)?;
        }
        if let Output::Named(name) = &channels.output {
            fs::create_dir_all(self.working.join(name).parent().unwrap_or(&self.working))?;
        }
        // The names are guesses, so they may clash. The run then shows that the guess was wrong.
        let mut detectors = Vec::new();
        for name in &channels.input_files {
            let path = self.working.join(name);
            match write_with_folders(&path, input) {
                Ok(()) => detectors.push(ReadDetector::new(&path)?),
                Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(error),
                Err(_) => {}
            }
        }
        for folder in &channels.folders {
            let _ = fs::create_dir_all(self.working.join(folder));
        }
        Ok(detectors)
    }

    fn command(&self, program: &Program, channels: &Channels) -> Vec<OsString> {
        let mut command = [&program.command[..], &channels.arguments].concat();
        for word in &mut command {
            if word == INPUT_PLACEHOLDER
                && let Some(name) = channels.input_files.first()
            {
                *word = self.working.join(name).into();
            } else if word == OUTPUT_PLACEHOLDER
                && let Output::Named(name) = &channels.output
            {
                *word = self.working.join(name).into();
            }
        }
        command
    }

    /// Every regular file, as a path from the working folder, with the wanted one first.
    fn files(&self, wanted: &Output) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for entry in WalkDir::new(self.root.path()).sort_by_file_name().into_iter().flatten() {
            if entry.file_type().is_file() {
                files.push(self.relative(entry.path()));
            }
        }
        if let Output::Named(name) | Output::Found(name) = wanted {
            files.sort_by_key(|path| path != name);
        }
        files
    }

    fn relative(&self, path: &Path) -> PathBuf {
        let mut way_up = PathBuf::new();
        for folder in self.working.ancestors() {
            if let Ok(way_down) = path.strip_prefix(folder) {
                return way_up.join(way_down);
            }
            way_up.push("..");
        }
        path.to_owned()
    }

    /// The scratch folder's name differs in every run, and means nothing to the user.
    fn with_relative_paths(&self, text: &[u8]) -> Vec<u8> {
        let Ok(text) = str::from_utf8(text) else { return text.to_vec() };
        let mut text = text.to_owned();
        let mut way_up = String::new();
        for folder in self.working.ancestors().take(WORKING_FOLDER.len() + 1) {
            text = text.replace(&format!("{}{MAIN_SEPARATOR_STR}", folder.display()), &way_up);
            way_up += &format!("..{MAIN_SEPARATOR_STR}");
        }
        text.into_bytes()
    }
}

pub(super) fn write_with_folders(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}

fn read_at_most(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
