//! Copies one student's work into a scratch folder, opening its zips, within limits.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gcj_io::internal::escape_path;
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::clutter;
use crate::process::{self, Interrupted};

/// For each student. Tools' folders do not count, since they are not unpacked.
const MAX_MIB: u64 = 512;
const MAX_FILES: usize = 10_000;
const MAX_NESTED_ZIPS: usize = 4;

#[derive(Debug)]
struct OverLimit(String);

impl fmt::Display for OverLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the work is over the limit of {}", self.0)
    }
}

impl Error for OverLimit {}

pub(crate) struct Unpacked {
    /// Deleted when this is dropped.
    pub folder: TempDir,
    /// By their paths from that folder.
    pub files: BTreeSet<PathBuf>,
    /// What could not be read, and why. Safe to print.
    pub faults: Vec<String>,
}

#[derive(Clone)]
pub(super) struct ZipEntry {
    /// Made of plain names, so that it cannot lead out of a folder.
    pub path: PathBuf,
    pub index: usize,
    pub bytes: u64,
    pub is_folder: bool,
}

pub(super) fn entries(archive: &mut ZipArchive<File>) -> Result<Vec<ZipEntry>> {
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // macOS writes names in UTF-8 without saying so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.to_owned(),
            Err(_) => entry.name()?.into_owned(),
        };
        let name = name.replace([':', '\0'], "_");
        let path = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)).collect();
        entries.push(ZipEntry { path, index, bytes: entry.size(), is_folder: entry.is_dir() });
    }
    Ok(entries)
}

pub(super) struct Unpacker {
    work: Unpacked,
    bytes: u64,
    files: usize,
}

impl Unpacker {
    pub fn new() -> Result<Self> {
        let folder = TempDir::with_prefix("gcj-judge-").context("cannot make a scratch folder")?;
        Ok(Self {
            work: Unpacked { folder, files: BTreeSet::new(), faults: Vec::new() },
            bytes: 0,
            files: 0,
        })
    }

    pub fn finish(self) -> Unpacked {
        self.work
    }

    /// Copies a file or a folder, as `name`.
    pub fn copy(&mut self, original: &Path, name: &Path) -> Result<()> {
        let walk = WalkDir::new(original).follow_links(true).sort_by_file_name().into_iter();
        let name_of = |path: &Path| joined(name, path.strip_prefix(original).unwrap_or(path));
        for entry in walk.filter_entry(|it| it.depth() == 0 || !clutter::is_tool_folder(it.path()))
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    if entry.depth() == 0 || !clutter::is_hidden_file(entry.file_name()) {
                        self.count_file(entry.metadata().map_or(0, |about| about.len()))?;
                        let name = name_of(entry.path());
                        let added = File::open(entry.path())
                            .map_err(Into::into)
                            .and_then(|file| self.add(file, &name, 0));
                        self.note_fault(&name, added)?;
                    }
                }
                // Folders count, so that a link to a huge tree ends soon.
                Ok(_) => self.count_file(0)?,
                Err(error) => {
                    let name = name_of(error.path().unwrap_or(original));
                    // Without an I/O error, this is a link back to a folder that is being copied.
                    if let Some(cause) = error.into_io_error() {
                        self.note_fault(&name, Err(cause.into()))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Unpacks `entries` under `name`. `depth` counts the student's zips that they lie in.
    pub fn extract(
        &mut self,
        archive: &mut ZipArchive<File>,
        entries: &[ZipEntry],
        name: &Path,
        depth: usize,
    ) -> Result<()> {
        let marks = entries.iter().filter(|entry| entry.path.ends_with(clutter::VENV_MARK));
        let venvs: HashSet<&Path> = marks.filter_map(|mark| mark.path.parent()).collect();
        let is_tools = |folder: &Path| {
            folder
                .file_name()
                .is_some_and(|it| clutter::is_tool_folder_name(it) || venvs.contains(folder))
        };
        let mut wanted: Vec<&ZipEntry> = entries.iter().filter(|entry| !entry.is_folder).collect();
        wanted.retain(|entry| !entry.path.ancestors().skip(1).any(is_tools));
        wanted.retain(|entry| !entry.path.file_name().is_some_and(clutter::is_hidden_file));
        // By the sizes that it states, so that a bomb costs no time.
        for entry in &wanted {
            self.count_file(entry.bytes)?;
        }
        for entry in wanted {
            let name = joined(name, &entry.path);
            let added = archive.by_index(entry.index).map_err(Into::into).and_then(|file| {
                // A zip may lie about a size. The byte after it lets the checksum be tested.
                let mut stated = file.take(entry.bytes + 1);
                self.add(&mut stated, &name, depth)?;
                ensure!(stated.limit() == 1, "it is not of the size that its zip states");
                Ok(())
            });
            self.note_fault(&name, added)?;
        }
        Ok(())
    }

    /// A zip becomes a folder of the same name.
    fn add(&mut self, mut content: impl Read, name: &Path, depth: usize) -> Result<()> {
        if name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
            ensure!(
                depth < MAX_NESTED_ZIPS,
                OverLimit(format!("{MAX_NESTED_ZIPS} zips inside each other"))
            );
            let mut file = tempfile::tempfile()?;
            io::copy(&mut content, &mut file)?;
            let mut archive = ZipArchive::new(file)?;
            let entries = entries(&mut archive)?;
            return self.extract(&mut archive, &entries, name, depth + 1);
        }
        let path = self.work.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        io::copy(&mut content, &mut File::create_new(path)?)?;
        self.work.files.insert(name.to_owned());
        Ok(())
    }

    fn count_file(&mut self, bytes: u64) -> Result<()> {
        ensure!(!process::is_interrupted(), Interrupted);
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(self.files <= MAX_FILES, OverLimit(format!("{MAX_FILES} files")));
        ensure!(self.bytes <= MAX_MIB << 20, OverLimit(format!("{MAX_MIB} MiB")));
        Ok(())
    }

    /// One file that cannot be read does not stop the others, but a limit does.
    fn note_fault(&mut self, name: &Path, result: Result<()>) -> Result<()> {
        match result {
            Err(error) if !error.is::<OverLimit>() && !error.is::<Interrupted>() => {
                self.work.faults.push(format!("{}: cannot be read: {error:#}", escape_path(name)));
                Ok(())
            }
            other => other,
        }
    }
}

/// Unlike `join`, this adds no slash for an empty path.
fn joined(folder: &Path, path: &Path) -> PathBuf {
    folder.components().chain(path.components()).collect()
}
