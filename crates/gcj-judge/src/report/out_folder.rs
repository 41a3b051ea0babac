//! Writes the folder of `--out`: a table, and the files for each student. No mark in it is ever lost.
//!
//! A hidden record says what the last run marked and wrote. A new run replaces that only if it is
//! about the same problems, sets and files, has a mark wherever that had one, and finds every file
//! unchanged. Otherwise `grades.csv` becomes `grades-1.csv`, and our files move to `reports-1`.
//!
//! All new files are first written to a draft folder, and then renamed into place. So if the disk
//! is full, the earlier results stay as they were.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gcj_io::internal::escape_path;
use gcj_testkit::lines::is_number;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::problems;

/// What one subcommand calls the things in the folder.
#[derive(Clone, Copy)]
pub(crate) struct OutNames {
    /// The table's name, without `.csv`.
    table: &'static str,
    /// This folder has a folder for each student or source.
    pub folder: &'static str,
    /// The name of the text in each of those.
    pub text: &'static str,
}

impl OutNames {
    pub const GRADE: Self = Self { table: "grades", folder: "reports", text: "report.txt" };
    pub const GRADEBOOK: Self =
        Self { table: "gradebook", folder: "feedback", text: "feedback.txt" };

    /// Whether a file in the folder is named like one of ours. No other is ever touched.
    pub fn is_ours(self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(stem) = name.strip_suffix(".in").or(name.strip_suffix(".ans")) else {
            return name == self.text;
        };
        match stem.split_once('-') {
            // Format 2 kept older counterexamples, as `counterexample-1`.
            Some(("counterexample", number)) => is_number(number),
            Some((problem, "counterexample")) => problems::named(problem).is_some(),
            _ => stem == "counterexample",
        }
    }

    /// The table, the zip and the folder. `suffix` is empty, or a number such as `-1`.
    fn top_level(self, suffix: &str) -> [String; 3] {
        let Self { table, folder, .. } = self;
        [
            format!("{table}{suffix}.csv"),
            format!("{folder}{suffix}.zip"),
            format!("{folder}{suffix}"),
        ]
    }

    /// The judge's files under `out`, by their paths from there.
    fn files_in(self, out: &Path) -> Vec<PathBuf> {
        let [table, zip, folder] = self.top_level("");
        let mut files: Vec<PathBuf> = vec![table.into(), zip.into()];
        files.retain(|name| is_taken(&out.join(name)));
        for entry in WalkDir::new(out.join(folder)).sort_by_file_name().into_iter().flatten() {
            if !entry.file_type().is_dir() && self.is_ours(entry.path()) {
                files.extend(entry.path().strip_prefix(out).map(Path::to_owned));
            }
        }
        files
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    subject: String,
    /// The names of the rows that have a mark.
    marked: BTreeSet<String>,
    /// A hash of each file. If a later release hashes in another way, it only keeps more copies.
    files: BTreeMap<String, u64>,
}

impl Record {
    /// `files` holds the hashes of the earlier files as they are now.
    fn can_replace(&self, earlier: &Self, files: &BTreeMap<String, u64>) -> bool {
        earlier.subject == self.subject
            && earlier.marked.is_subset(&self.marked)
            && files.iter().all(|(name, hash)| earlier.files.get(name) == Some(hash))
    }
}

pub(crate) struct OutFolder {
    out: PathBuf,
    names: OutNames,
    /// This is laid out like `out`.
    draft: TempDir,
}

impl OutFolder {
    pub fn open(out: &Path, names: OutNames) -> Result<Self> {
        let folder = out.join(names.folder);
        let draft =
            fs::create_dir_all(&folder).and_then(|()| TempDir::with_prefix_in(".gcj-judge-", out));
        let draft = draft.with_context(|| format!("cannot create {}", escape_path(&folder)))?;
        Ok(Self { out: out.to_owned(), names, draft })
    }

    /// Adds a file to the draft. `name` is a path such as `ann/feedback.txt`.
    pub fn add(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.draft.path().join(self.names.folder).join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, bytes)
    }

    /// Adds a zip of some students' folders. Each pair is a folder's name here and in the zip.
    pub fn add_zip(&self, folders: &[(&Path, String)]) -> Result<()> {
        let [_, zip_name, parent] = self.names.top_level("");
        let mut zip = ZipWriter::new(File::create(self.draft.path().join(zip_name))?);
        for (folder, name_in_zip) in folders {
            let folder = self.draft.path().join(&parent).join(folder);
            for file in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
                let file = file?;
                let name = format!("{name_in_zip}/{}", file.file_name().display());
                zip.start_file(name, SimpleFileOptions::default())?;
                io::copy(&mut File::open(file.path())?, &mut zip)?;
            }
        }
        zip.finish()?;
        Ok(())
    }

    /// Moves the draft into place. Returns the new path of the earlier table, if that was kept.
    pub fn finish(
        self,
        table: &[u8],
        subject: String,
        marked: BTreeSet<String>,
    ) -> Result<Option<PathBuf>> {
        let (out, draft, names) = (&self.out, self.draft.path(), self.names);
        let ([table_name, zip_name, _], record_name) =
            (names.top_level(""), format!(".{}.json", names.table));
        fs::write(draft.join(&table_name), table)?;
        let (mut old_files, new_files) = (names.files_in(out), names.files_in(draft));
        let record = Record { subject, marked, files: hashes(draft, &new_files) };
        fs::write(draft.join(&record_name), serde_json::to_vec(&record)?)?;

        let earlier = fs::read(out.join(&record_name)).unwrap_or_default();
        let earlier: Option<Record> = serde_json::from_slice(&earlier).ok();
        // A zip that the coach made stays where it is, unless the judge needs its name.
        if ![Some(&record), earlier.as_ref()]
            .iter()
            .flatten()
            .any(|it| it.files.contains_key(&zip_name))
        {
            old_files.retain(|name| *name != Path::new(&zip_name));
        }
        let is_replaced =
            earlier.is_some_and(|earlier| record.can_replace(&earlier, &hashes(out, &old_files)));
        let mut moves = if is_replaced { Vec::new() } else { self.moves_aside(&old_files) };
        let kept_table = moves.iter().find(|(from, _)| *from == out.join(&table_name));
        let kept_table = kept_table.map(|(_, to)| to.clone());
        for name in new_files.iter().chain([&record_name.into()]) {
            moves.push((draft.join(name), out.join(name)));
        }
        // Making a folder takes room on the disk, so all are made before the first file is moved.
        for (_, to) in &moves {
            fs::create_dir_all(to.parent().unwrap_or(out))?;
        }
        for (from, to) in &moves {
            fs::rename(from, to)?;
        }

        for name in old_files.iter().filter(|name| !new_files.contains(name)) {
            if is_replaced {
                fs::remove_file(out.join(name))?;
            }
            for parent in name.ancestors().skip(1).filter(|parent| parent.iter().count() > 1) {
                // This fails unless the folder is now empty.
                let _ = fs::remove_dir(out.join(parent));
            }
        }
        Ok(kept_table)
    }

    /// Gives each file the first number that is free: `reports/a/report.txt` goes to `reports-1/a/`.
    fn moves_aside(&self, files: &[PathBuf]) -> Vec<(PathBuf, PathBuf)> {
        let mut numbered = (1..).map(|number| self.names.top_level(&format!("-{number}")));
        let is_free =
            |names: &[String; 3]| !names.iter().any(|name| is_taken(&self.out.join(name)));
        let new_names = numbered.find(is_free).expect("some number is free");
        let mut moves = Vec::new();
        for (old_name, new_name) in self.names.top_level("").iter().zip(new_names) {
            for file in files.iter().filter(|file| file.starts_with(old_name)) {
                let mut to = self.out.join(&new_name);
                to.extend(file.iter().skip(1));
                moves.push((self.out.join(file), to));
            }
        }
        moves
    }
}

/// Unlike `exists`, this sees a broken link.
pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn hashes(folder: &Path, files: &[PathBuf]) -> BTreeMap<String, u64> {
    let mut hashes = BTreeMap::new();
    for name in files {
        let mut hasher = DefaultHasher::new();
        hasher.write(&fs::read(folder.join(name)).unwrap_or_default());
        hashes.insert(escape_path(name), hasher.finish());
    }
    hashes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_with_our_names_are_ours() {
        for name in
            ["a/report.txt", "counterexample.in", "counterexample-2.ans", "tomek-counterexample.in"]
        {
            assert!(OutNames::GRADE.is_ours(name.as_ref()), "{name}");
        }
        for name in ["feedback.txt", "mine.in", "counterexample-mine.in", "my-counterexample.in"] {
            assert!(!OutNames::GRADE.is_ours(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn earlier_marks_are_replaced_only_if_nothing_is_lost() {
        let record = |subject: &str, marked: &str, hash| Record {
            subject: subject.to_owned(),
            marked: marked.split(' ').map(String::from).collect(),
            files: BTreeMap::from([("grades.csv".to_owned(), hash)]),
        };
        let earlier = record("tomek", "ann bob", 7);
        for (subject, marked, hash_now, can_replace) in [
            ("tomek", "ann bob", 7, true),
            ("tomek", "ann bob cat", 7, true),
            ("tomek", "bob cat", 7, false),
            ("treasure", "ann bob", 7, false),
            ("tomek", "ann bob", 8, false),
        ] {
            let new = record(subject, marked, hash_now);
            assert_eq!(new.can_replace(&earlier, &new.files), can_replace, "{subject} {marked}");
        }
    }
}
