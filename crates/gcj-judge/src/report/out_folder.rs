//! The folder of `--out`: a table, and a folder of files to hand back. No mark in it is ever lost.
//!
//! A hidden record says what the last run marked and wrote. A new run replaces that only if it is
//! about the same problems, sets and files, has a mark wherever that had one, and finds every file
//! unchanged. Otherwise `grades.csv` becomes `grades-1.csv`, and our files move to `reports-1`.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gcj_io::internal::escape_path;
use gcj_testkit::lines::is_number;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::problems;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// Without `.csv`.
    pub table: &'static str,
    pub folder: &'static str,
    /// The name of each text in that folder.
    pub text: &'static str,
}

impl Layout {
    /// Whether a file in the folder is named like one of ours. No other is ever touched.
    pub fn is_ours(self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(stem) = name.strip_suffix(".in").or(name.strip_suffix(".ans")) else {
            return name == self.text;
        };
        match stem.split_once('-') {
            // An earlier release kept older ones, as `counterexample-1`.
            Some(("counterexample", number)) => is_number(number),
            Some((problem, "counterexample")) => problems::named(problem).is_some(),
            _ => stem == "counterexample",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    subject: String,
    /// The names of the rows that have a mark.
    marked: BTreeSet<String>,
    /// A hash of each file. Should a release hash in another way, it would only set more aside.
    files: BTreeMap<String, u64>,
}

pub(crate) struct OutFolder {
    out: PathBuf,
    layout: Layout,
    /// The new files wait here, so that the earlier ones stay whole until the end.
    draft: TempDir,
}

impl OutFolder {
    pub fn open(out: &Path, layout: Layout) -> Result<Self> {
        let folder = out.join(layout.folder);
        let draft =
            fs::create_dir_all(&folder).and_then(|()| TempDir::with_prefix_in(".gcj-judge-", out));
        let draft = draft.with_context(|| format!("cannot create {}", escape_path(&folder)))?;
        Ok(Self { out: out.to_owned(), layout, draft })
    }

    /// `name` is a path within the layout's folder.
    pub fn add(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        let path = self.draft.path().join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, bytes));
        let shown = || escape_path(&self.out.join(self.layout.folder).join(name));
        written.with_context(|| format!("cannot write {}", shown()))
    }

    /// Puts everything in its place. Returns the new name of the earlier table, if it was set aside.
    pub fn finish(
        self,
        table: &[u8],
        subject: String,
        marked: BTreeSet<String>,
    ) -> Result<Option<PathBuf>> {
        let write_all = || -> Result<Option<PathBuf>> {
            let aside = self.make_room(&subject, &marked)?;
            fs::write(self.table(""), table)?;
            move_files(self.draft.path(), &self.our_files(self.draft.path()), &self.folder(""))?;
            let record = Record { subject, marked, files: self.hashes() };
            fs::write(self.record(), serde_json::to_vec(&record)?)?;
            Ok(aside)
        };
        write_all().with_context(|| format!("cannot write in {}", escape_path(&self.out)))
    }

    fn make_room(&self, subject: &str, marked: &BTreeSet<String>) -> io::Result<Option<PathBuf>> {
        // Unlike `exists`, this sees a broken link.
        let is_taken = |path: PathBuf| path.symlink_metadata().is_ok();
        let (folder, files) = (self.folder(""), self.our_files(&self.folder("")));
        let earlier =
            fs::read(self.record()).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let is_replaceable = earlier.is_some_and(|earlier: Record| {
            earlier.subject == subject
                && earlier.marked.is_subset(marked)
                && self.hashes().iter().all(|(name, hash)| earlier.files.get(name) == Some(hash))
        });
        let mut aside = None;
        if is_replaceable {
            for name in &files {
                fs::remove_file(folder.join(name))?;
            }
        } else if is_taken(self.table("")) || !files.is_empty() {
            let mut suffixes = (1..).map(|number| format!("-{number}"));
            let is_free =
                |suffix: &String| !is_taken(self.table(suffix)) && !is_taken(self.folder(suffix));
            let suffix = suffixes.find(is_free).expect("some number is free");
            move_files(&folder, &files, &self.folder(&suffix))?;
            if is_taken(self.table("")) {
                fs::rename(self.table(""), aside.insert(self.table(&suffix)))?;
            }
        }
        for name in &files {
            for parent in name.ancestors().skip(1).filter(|parent| parent.file_name().is_some()) {
                // This fails unless the folder is now empty.
                let _ = fs::remove_dir(folder.join(parent));
            }
        }
        Ok(aside)
    }

    /// By their paths from `folder`.
    fn our_files(&self, folder: &Path) -> Vec<PathBuf> {
        let mut names = Vec::new();
        for entry in WalkDir::new(folder).into_iter().flatten() {
            if !entry.file_type().is_dir() && self.layout.is_ours(entry.path()) {
                names.extend(entry.path().strip_prefix(folder).map(Path::to_owned));
            }
        }
        names
    }

    fn hashes(&self) -> BTreeMap<String, u64> {
        let mut paths = vec![self.table("")];
        paths
            .extend(self.our_files(&self.folder("")).iter().map(|name| self.folder("").join(name)));
        let mut hashes = BTreeMap::new();
        for path in paths {
            let mut hasher = DefaultHasher::new();
            hasher.write(&fs::read(&path).unwrap_or_default());
            hashes.insert(
                escape_path(path.strip_prefix(&self.out).unwrap_or(&path)),
                hasher.finish(),
            );
        }
        hashes
    }

    fn table(&self, suffix: &str) -> PathBuf {
        self.out.join(format!("{}{suffix}.csv", self.layout.table))
    }

    fn folder(&self, suffix: &str) -> PathBuf {
        self.out.join(format!("{}{suffix}", self.layout.folder))
    }

    fn record(&self) -> PathBuf {
        self.out.join(format!(".{}.json", self.layout.table))
    }
}

fn move_files(from: &Path, names: &[PathBuf], to: &Path) -> io::Result<()> {
    for name in names {
        let path = to.join(name);
        fs::create_dir_all(path.parent().unwrap_or(to))?;
        fs::rename(from.join(name), path)?;
    }
    Ok(())
}
