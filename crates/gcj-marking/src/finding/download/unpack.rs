//! Copies one student's files into a scratch folder, and opens her zips, within limits.
//!
//! A zip becomes a folder of the same name, so `B.py` in `work.zip` lands at `work.zip/B.py`.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::mem;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_runner::Language;
use gcj_runner::process::{self, Interrupted};
use tempfile::TempDir;

use crate::finding::contents::{self, Contents};
use crate::finding::listing::{Entry, Kind};
use crate::finding::tool_files::{NODE_LIBRARIES, ToolFiles};

// These limits are for each student. They count every file that is copied or read.
pub(super) const MAX_MIB: u64 = 512;
const MAX_FILES: usize = 10_000;
pub(super) const MAX_NESTED_ZIPS: usize = 4;

/// One student's files. Their paths start from `folder`, and are written with `/`.
pub struct Work {
    /// The folder is deleted when this is dropped.
    pub folder: TempDir,
    pub files: BTreeSet<String>,
    /// Where the download has those files that are in no zip.
    pub paths_on_disk: HashMap<String, PathBuf>,
    /// These were in the download only as links that are not followed.
    pub broken_links: Vec<String>,
    /// The sources that print `Case #` but were not copied, such as `.old/B.py`, with their contents.
    pub passed_over_code: Vec<(String, Contents)>,
    /// What could not be read, and why. The texts are safe to print.
    pub errors: Vec<String>,
    /// The files of her `node_modules`, until they are copied. They are not among `files`.
    libraries: Vec<Entry>,
    stated_bytes: u64,
    stated_files: usize,
}

impl Work {
    /// Fails if the files pass a limit. One file that cannot be read does not stop the others.
    pub(super) fn unpack(entries: &[Entry], passed_over: &[Entry]) -> Result<Self> {
        let mut work = Self {
            folder: TempDir::with_prefix("gcj-judge-").context("cannot make a scratch folder")?,
            files: BTreeSet::new(),
            paths_on_disk: HashMap::new(),
            broken_links: Vec::new(),
            passed_over_code: Vec::new(),
            errors: Vec::new(),
            libraries: Vec::new(),
            stated_bytes: 0,
            stated_files: 0,
        };
        work.look_through_passed_over(passed_over)?;
        let outcome = work.add_all(entries, 0);
        if outcome.is_ok()
            && work.files.iter().any(|it| Language::of(it.as_ref()) == Some(Language::JavaScript))
        {
            work.add_libraries();
        }
        process::shortage::note_if_disk_is_full();
        outcome.map(|()| work)
    }

    /// `depth` counts the student's zips that the entries lie in.
    fn add_all(&mut self, entries: &[Entry], depth: usize) -> Result<()> {
        ensure!(
            depth <= MAX_NESTED_ZIPS,
            "there are over {MAX_NESTED_ZIPS} zips inside each other"
        );
        // The sizes are checked before anything is unpacked, so that a huge zip costs no time.
        for entry in entries {
            self.count_against_limits(entry)?;
        }

        for entry in entries {
            ensure!(!process::is_interrupted(), Interrupted);
            if let Kind::Missing = entry.kind {
                self.broken_links.push(entry.path.clone());
                continue;
            }
            let outcome = match entry.open_as_zip() {
                Ok(Some(inside)) => {
                    let (own, passed_over) = split_off_tool_files(&inside);
                    self.look_through_passed_over(&passed_over)?;
                    self.add_all(&own, depth + 1)?;
                    Ok(())
                }
                Ok(None) => self.add_file(entry),
                Err(error) => Err(error),
            };
            if let Err(error) = outcome {
                self.errors.push(format!("cannot read {}: {error:#}", Escaped(&entry.path)));
            }
        }
        Ok(())
    }

    fn count_against_limits(&mut self, entry: &Entry) -> Result<()> {
        self.stated_files += 1;
        self.stated_bytes = self.stated_bytes.saturating_add(entry.bytes);
        ensure!(self.stated_files <= MAX_FILES, "the work is over the limit of {MAX_FILES} files");
        ensure!(self.stated_bytes <= MAX_MIB << 20, "the work is over the limit of {MAX_MIB} MiB");
        Ok(())
    }

    fn look_through_passed_over(&mut self, passed_over: &[Entry]) -> Result<()> {
        let tools = ToolFiles::among(passed_over.iter().map(|entry| entry.path.as_str()));
        for entry in passed_over.iter().filter(|entry| tools.may_be_own_source(&entry.path)) {
            self.count_against_limits(entry)?;
            let contents = Contents::of(&entry.read_start(contents::MAX_BYTES).unwrap_or_default());
            if contents::prints_label(contents.text()) {
                self.passed_over_code.push((entry.path.clone(), contents));
            }
        }
        let is_library = |entry: &&Entry| entry.path.split('/').any(|name| name == NODE_LIBRARIES);
        self.libraries.extend(passed_over.iter().filter(is_library).cloned());
        Ok(())
    }

    /// Libraries that are over the limits, or cannot be read, are left out without an error. Most are
    /// an editor's tools, and a program that does need one is not judged, with the library's name.
    fn add_libraries(&mut self) {
        let libraries = mem::take(&mut self.libraries);
        if libraries.iter().all(|entry| self.count_against_limits(entry).is_ok()) {
            for entry in &libraries {
                if matches!(entry.kind, Kind::OnDisk(_) | Kind::InZip { .. }) {
                    let _ = self.copy(entry);
                }
            }
        }
    }

    fn copy(&self, entry: &Entry) -> Result<()> {
        let path = self.folder.path().join(&entry.path);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        entry.copy_to(&mut File::create_new(path)?)
    }

    fn add_file(&mut self, entry: &Entry) -> Result<()> {
        self.copy(entry)?;
        self.files.insert(entry.path.clone());
        if let Kind::OnDisk(path) = &entry.kind {
            self.paths_on_disk.insert(entry.path.clone(), path.clone());
        }
        Ok(())
    }
}

/// Returns the student's own files, and then the tools' files.
fn split_off_tool_files(entries: &[Entry]) -> (Vec<Entry>, Vec<Entry>) {
    let tools = ToolFiles::among(entries.iter().map(|entry| entry.path.as_str()));
    let files = entries.iter().filter(|entry| !matches!(entry.kind, Kind::Folder));
    files.cloned().partition(|entry| tools.part_of(&entry.path).is_none())
}
