//! Finds the source files that `grade` marks, and gives each a name for its row.
//!
//! The name is the path from the folder that the user gave: `class/ann/B.py` under `class` is
//! `ann/B.py`.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_runner::{Language, OwnFolder, real_path};

use super::listing::{self, Kind};
use super::paths::below_a_folder;
use super::tool_files::{self, ToolFiles};

pub struct Submission {
    pub path: PathBuf,
    /// The name is its path from the folder that the user gave.
    pub name: PathBuf,
    /// Its student's folder is the first below the one that the user gave. A loose source has none.
    pub own_folder: OwnFolder,
}

#[derive(Default)]
pub struct Submissions {
    pub sources: Vec<Submission>,
    /// The names of the other files.
    pub skipped: BTreeSet<PathBuf>,
}

impl Submissions {
    /// Each of `paths` is a file, or a folder to search at any depth. Earlier results in `out` are
    /// not worth naming as skipped.
    pub fn find(paths: &[PathBuf], out: Option<&Path>) -> Result<Self> {
        let mut found = Self::default();
        for given in paths {
            let cannot_read = || format!("cannot read {}", Escaped(given));
            if given.metadata().with_context(cannot_read)?.is_dir() {
                found.add_folder(given, out).with_context(cannot_read)?;
            } else if Language::of(given).is_some() {
                let own_folder = OwnFolder::Loose(real_path(given).with_file_name(""));
                found.sources.push(Submission {
                    path: given.clone(),
                    name: given.clone(),
                    own_folder,
                });
            } else {
                found.skipped.insert(given.clone());
            }
        }
        let mut seen = HashSet::new();
        found.sources.retain(|source| seen.insert(real_path(&source.path)));
        while found.lengthen_equal_names() {}
        Ok(found)
    }

    fn add_folder(&mut self, folder: &Path, out: Option<&Path>) -> Result<()> {
        let (entries, out) = (listing::read(folder)?, out.map(real_path));
        let tools = ToolFiles::among(entries.iter().map(|entry| entry.path.as_str()));
        let is_in_out =
            |path: &Path| out.as_ref().is_some_and(|out| real_path(path).starts_with(out));
        for entry in &entries {
            let name = PathBuf::from(&entry.path);
            let path =
                if let Kind::OnDisk(path) = &entry.kind { path } else { &folder.join(&name) };
            // A folder that cannot be opened may hold someone's work, so it gets a row.
            let is_unreadable = matches!(entry.kind, Kind::Unreadable(_));
            if let Some(part) = tools.part_of(&entry.path).or(tool_files::build_folder(&entry.path))
            {
                self.skipped.insert(part.trim_end_matches('/').into());
            } else if is_unreadable || Language::of(&name).is_some() {
                let own_folder = match entry.path.split_once('/') {
                    Some((top, _)) => OwnFolder::Given(folder.join(top)),
                    None => OwnFolder::Loose(folder.to_owned()),
                };
                self.sources.push(Submission { path: path.clone(), name, own_folder });
            } else if !matches!(entry.kind, Kind::Folder) && !is_in_out(path) {
                self.skipped.insert(name);
            }
        }
        Ok(())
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
                Escaped(folder.file_name().unwrap_or_default())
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
