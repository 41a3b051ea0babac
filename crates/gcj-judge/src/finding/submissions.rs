//! Finds the source files that `grade` marks, and gives each a name for its row.
//!
//! The name is the path from the folder that the user gave: `class/ann/B.py` under `class` is
//! `ann/B.py`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_io::internal::escape_path;
use gcj_testkit::test_files;
use walkdir::WalkDir;

use super::unique::below_a_folder;
use super::{real_path, tool_files};
use crate::solution::Language;

pub(crate) struct Submission {
    pub path: PathBuf,
    /// The name is its path from the folder that the user gave.
    pub name: PathBuf,
}

#[derive(Default)]
pub(crate) struct Submissions {
    pub sources: Vec<Submission>,
    /// The names of the other files.
    pub skipped: Vec<PathBuf>,
}

impl Submissions {
    /// Each of `paths` is a file, or a folder to search at any depth. Files whose real path
    /// satisfies `is_own` are the judge's earlier reports, and are left out.
    pub fn find(paths: &[PathBuf], is_own: impl Fn(&Path) -> bool) -> Result<Self> {
        let mut found = Self::default();
        let mut seen = HashSet::new();
        for given in paths {
            let real =
                given.canonicalize().map_err(|error| test_files::unreadable(given, &error))?;
            for Found { path, may_be_source } in entries_at(given) {
                let below = path.strip_prefix(given).unwrap_or(&path);
                let real_file = real.join(below);
                let name = if path == *given { path.clone() } else { below.to_owned() };
                if is_own(&real_file) || !seen.insert(real_file) {
                    continue;
                }
                if may_be_source {
                    found.sources.push(Submission { path, name });
                } else {
                    found.skipped.push(name);
                }
            }
        }
        while found.lengthen_equal_names() {}
        Ok(found)
    }

    /// Fails if `out` lies in one student's folder, which is a folder that holds some of the
    /// sources and not all. So `grade PROBLEM . --out marks` is fine, and `--out ann/marks` is not.
    pub fn ensure_apart_from(&self, out: &Path, given: &[PathBuf]) -> Result<()> {
        let sources: Vec<PathBuf> = self.sources.iter().map(|it| real_path(&it.path)).collect();
        let (out, given) = (real_path(out), Vec::from_iter(given.iter().map(|it| real_path(it))));
        for folder in out.ancestors().filter(|it| given.iter().any(|given| it.starts_with(given))) {
            let count = sources.iter().filter(|source| source.starts_with(folder)).count();
            let is_whole_class = count == sources.len() && (folder != out || given.contains(&out));
            ensure!(
                count == 0 || is_whole_class,
                "--out would write among the work in {}; give it a new folder, such as `marks`",
                escape_path(Path::new(folder.file_name().unwrap_or_default()))
            );
        }
        Ok(())
    }

    /// `grade PROBLEM ann bob` may find a `main.cpp` in each folder. Both then get their whole path
    /// as their name, which may in turn equal a third name. Returns whether a name was changed.
    fn lengthen_equal_names(&mut self) -> bool {
        let mut counts: HashMap<PathBuf, usize> = HashMap::new();
        for submission in &self.sources {
            *counts.entry(below_a_folder(&submission.name)).or_default() += 1;
        }
        let mut has_changed = false;
        for submission in &mut self.sources {
            if counts[&below_a_folder(&submission.name)] > 1 && submission.name != submission.path {
                submission.name = submission.path.clone();
                has_changed = true;
            }
        }
        has_changed
    }
}

/// A file, or a folder that is not looked into.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Found {
    path: PathBuf,
    may_be_source: bool,
}

/// Lists what lies under `given`, in order of name.
fn entries_at(given: &Path) -> Vec<Found> {
    let is_source =
        |path: &Path| Language::of(path).is_some() && !test_files::is_macos_metadata(path);
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(given).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        match entry {
            Ok(entry)
                if entry.depth() > 0
                    && entry.file_type().is_dir()
                    && tool_files::grade_skips(entry.path()) =>
            {
                walk.skip_current_dir();
                if entry.file_name() != ".git" {
                    entries.push(Found { path: entry.into_path(), may_be_source: false });
                }
            }
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => entries
                .push(Found { may_be_source: is_source(entry.path()), path: entry.into_path() }),
            // A folder that cannot be opened may hold someone's work, so it must not go unseen.
            Err(error) if error.io_error().is_some() => {
                let path = error.path().unwrap_or(given);
                entries.push(Found {
                    path: path.to_owned(),
                    may_be_source: is_source(path) || path.is_dir(),
                });
            }
            // This is a link back to a folder that is being listed, so it hides nothing.
            Err(_) => {}
        }
    }
    entries.sort();
    entries
}
