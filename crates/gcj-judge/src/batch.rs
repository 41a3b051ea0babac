//! What `grade` and `gradebook` share: marking many things side by side, and writing `--out`.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use gcj_io::text::Escaped;
use gcj_judging::{Plan, Settings, in_parallel};
use gcj_marking::report::feedback::{FeedbackFiles, FeedbackWriter};
use gcj_marking::report::out_folder::{OutFolder, OutNames};
use gcj_marking::{Grader, folder_names};
use gcj_runner::process::shortage;
use gcj_runner::{Refusal, Sandbox};

use crate::console::inform;
use crate::options::{CommonOptions, JudgingOptions};
use crate::progress;
use crate::quoting::{quoted_path, typed_command};

pub fn grader(options: &JudgingOptions) -> Result<Grader> {
    // A mark must not depend on how fast the machine is, so there is no random search.
    let settings = Settings { is_for_marks: true, ..options.settings(Duration::ZERO, 1)? };
    Ok(Grader { plan: Plan::new(&settings)?.keeping_its_files(), settings })
}

/// Other people's code runs outside the sandbox only if the user says so. No program may read the
/// `class`, or the marks in `out`.
pub fn sandbox(
    options: &CommonOptions,
    class: &[PathBuf],
    out: Option<&PathBuf>,
) -> Result<Option<Sandbox>> {
    let mut sandbox = options.sandbox().map_err(|reason| {
        anyhow!(
            "nothing was run, because there is no sandbox: {reason:#}\nhint: add --no-sandbox to run \
             the students' code with all your rights, best in an account that holds nothing private"
        )
    })?;
    if let Some(sandbox) = &mut sandbox {
        for path in class.iter().chain(out) {
            sandbox.close(path).context("nothing was run")?;
        }
    }
    Ok(sandbox)
}

/// After a refusal, says how to judge that one source. `--no-sandbox` on the whole class would let out
/// the very student who tried to get out, and everyone else too.
pub fn add_advice(error: Error, test_command: &str, source: &Path) -> Error {
    if !error.is::<Refusal>() {
        return error;
    }
    anyhow!(
        "{error:#}\nhint: read this source first, and any that it uses; if they are harmless, unpack any \
         zip and judge it alone: {test_command} --no-sandbox {}",
        quoted_path(source)
    )
}

pub fn feedback_writer<'a>(
    invocation: &'static str,
    options: JudgingOptions,
    grader: &'a Grader,
) -> FeedbackWriter<'a> {
    FeedbackWriter {
        settings: &grader.settings,
        invocation,
        keeps_json: options.common.json,
        repeat: Box::new(move |set, name| {
            format!("{} --budget 0 {}", options.repeat_command(invocation, set), quoted_path(name))
        }),
    }
}

/// One run over a list of students or sources.
pub struct Batch<'a> {
    names: Vec<&'a Path>,
    /// For each name, its folder under `--out`.
    folders: Vec<PathBuf>,
    out: Option<(&'a Path, OutFolder)>,
    /// The marks are worth having without their files, so the first write that fails waits here.
    write_error: OnceLock<Error>,
}

impl<'a> Batch<'a> {
    pub fn new(names: Vec<&'a Path>, out: Option<&'a Path>, out_names: OutNames) -> Result<Self> {
        let out = match out {
            Some(path) => Some((path, OutFolder::open(path, out_names)?)),
            None => None,
        };
        let folders = folder_names(names.iter().copied());
        Ok(Self { names, folders, out, write_error: OnceLock::new() })
    }

    /// Calls `mark` with the index of each name, writes the files that it returns, and gives the rows.
    pub fn mark_each<Row: Send>(
        &self,
        jobs: usize,
        mark: impl Fn(usize) -> (Row, FeedbackFiles) + Sync,
    ) -> Result<Vec<Row>> {
        let bar = progress::start("{elapsed}: {bar:20} {pos} of {len} marked; {wide_msg}");
        bar.set_length(self.names.len() as u64);
        let rows = Mutex::new(BTreeMap::new());
        let lock_rows = || rows.lock().expect("no thread panics with the lock");
        let keep = |index: usize, (row, files): (Row, FeedbackFiles)| {
            self.write(index, &files);
            lock_rows().insert(index, row);
            bar.inc(1);
        };
        in_parallel(jobs, self.names.len(), |index| {
            bar.set_message(Escaped(self.names[index]).to_string());
            let shortages = shortage::times_seen();
            let result = mark(index);
            if jobs == 1 || shortage::times_seen() == shortages {
                keep(index, result);
            }
        })?;
        // A classmate's program may have used up the disk or the processes, so these are marked again,
        // one at a time.
        for index in 0..self.names.len() {
            if !lock_rows().contains_key(&index) {
                keep(index, mark(index));
            }
        }
        Ok(std::mem::take(&mut *lock_rows()).into_values().collect())
    }

    fn write(&self, index: usize, files: &FeedbackFiles) {
        let Some((_, out)) = &self.out else { return };
        for (name, bytes) in files {
            if let Err(error) = out.add(&self.folders[index].join(name), bytes) {
                self.write_error.get_or_init(|| error.into());
            }
        }
    }

    /// Also writes a zip with the files of each name that has a folder in `folders_in_zip`.
    pub fn add_zip(&self, folders_in_zip: impl Iterator<Item = Option<String>>) {
        let mut folders = Vec::new();
        for (folder, folder_in_zip) in self.folders.iter().zip(folders_in_zip) {
            folders.extend(folder_in_zip.map(|name| (folder.as_path(), name)));
        }
        if let Some((_, out)) = self.out.as_ref().filter(|_| !folders.is_empty())
            && let Err(error) = out.add_zip(&folders)
        {
            self.write_error.get_or_init(|| error);
        }
    }

    pub fn add_totals(&self, totals: &str) {
        if let Some((_, out)) = &self.out
            && let Err(error) = out.add_totals(totals)
        {
            self.write_error.get_or_init(|| error.into());
        }
    }

    /// Puts the files in place, unless one could not be written.
    pub fn finish(self, table: &[u8], invocation: &str) -> Result<()> {
        let Some((path, out)) = self.out else { return Ok(()) };
        let folder = quoted_path(&env::current_dir().unwrap_or_default());
        let command = format!("cd {folder}\n{}\n", typed_command(invocation, &[]));
        let outcome = match self.write_error.into_inner() {
            Some(error) => Err(error),
            None => out.finish(table, &command),
        };
        let cannot_write =
            |error: Error| error.context(format!("cannot write in {}", Escaped(path)));
        if let Some(kept) = outcome.map_err(cannot_write)? {
            inform(format_args!(
                "the earlier results are kept with a number in their names, such as {}",
                Escaped(&kept)
            ));
        }
        Ok(())
    }
}
