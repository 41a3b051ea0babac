//! Finds the source files that were handed in.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use gcj_testkit::test_files;

use crate::solution::Language;

pub(crate) struct Submission {
    pub path: PathBuf,
    /// Its path from the folder that was given.
    pub name: PathBuf,
}

#[derive(Default)]
pub(crate) struct Submissions {
    pub sources: Vec<Submission>,
    /// The names of the other files.
    pub skipped: Vec<PathBuf>,
}

impl Submissions {
    /// Each of `paths` is a file, or a folder to search at any depth. Whatever lies under
    /// `own_folder` is the judge's earlier work, and is passed over.
    pub fn find(paths: &[PathBuf], own_folder: Option<&Path>) -> Result<Self> {
        let own_folder = own_folder.and_then(|folder| folder.canonicalize().ok());
        let mut found = Self::default();
        let mut seen = HashSet::new();
        for given in paths {
            let real =
                given.canonicalize().map_err(|error| test_files::unreadable(given, &error))?;
            for (path, is_readable) in files_at(given) {
                let below = path.strip_prefix(given).unwrap_or(&path);
                let real_path = real.join(below);
                let is_own = own_folder.as_ref().is_some_and(|own| real_path.starts_with(own));
                let name = if path == *given { path.clone() } else { below.to_owned() };
                if is_own || !seen.insert(real_path) {
                    continue;
                }
                // A folder that cannot be opened may hold someone's work, so it must not go unseen.
                let is_work = Language::of(&path).is_some() || (!is_readable && path.is_dir());
                if is_work && !test_files::is_macos_metadata(&path) {
                    found.sources.push(Submission { path, name });
                } else {
                    found.skipped.push(name);
                }
            }
        }
        found.tell_namesakes_apart();
        Ok(found)
    }

    /// `grade PROBLEM ann bob` may find a `main.cpp` in each. Those keep their whole paths.
    fn tell_namesakes_apart(&mut self) {
        let names: Vec<PathBuf> = self.sources.iter().map(Submission::folder_name).collect();
        for submission in &mut self.sources {
            let own = submission.folder_name();
            if names.iter().filter(|&name| *name == own).count() > 1 {
                submission.name = submission.path.clone();
            }
        }
    }
}

impl Submission {
    /// Its name, made safe to use below another folder: `../a/b.py` becomes `_up/a/b.py`.
    pub fn folder_name(&self) -> PathBuf {
        let mut safe = PathBuf::new();
        for part in self.name.components() {
            match part {
                Component::Normal(part) => safe.push(part),
                Component::ParentDir => safe.push("_up"),
                _ => {}
            }
        }
        safe
    }
}

/// In order of name, each with whether it can be looked at.
fn files_at(given: &Path) -> Vec<(PathBuf, bool)> {
    let mut unreadable = Vec::new();
    let readable = test_files::walk(given, &mut unreadable);
    let mut files: Vec<_> = readable.into_iter().map(|entry| (entry.into_path(), true)).collect();
    files.extend(unreadable.into_iter().map(|(path, _)| (path, false)));
    files.sort();
    files
}
