//! Writes the folder of `--out`: a table, and the files for each student. No mark in it is ever lost.
//!
//! All new files are first written to a draft folder, so a full disk leaves the earlier results as
//! they were. Those then get the first free number, as `grades-1.csv` and `reports-1`, and the draft
//! takes their place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gcj_io::text::Escaped;
use gcj_judging::report::save::is_taken;
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A run holds a lock on this file while it moves results, so two runs take turns.
const LOCK_FILE: &str = ".gcj-judge.lock";

/// With `--class`, `gradebook` writes this file too.
pub const TOTALS_FILE: &str = "totals.txt";

/// What one subcommand calls the things in the folder.
#[derive(Clone, Copy)]
pub struct OutNames {
    /// The table's name, without `.csv`.
    table: &'static str,
    /// This folder has a folder for each student or source.
    folder: &'static str,
    /// The name of the text in each of those.
    pub text: &'static str,
    may_have_totals: bool,
}

impl OutNames {
    pub const GRADE: Self =
        Self { table: "grades", folder: "reports", text: "report.txt", may_have_totals: false };
    pub const GRADEBOOK: Self = Self {
        table: "gradebook",
        folder: "feedback",
        text: "feedback.txt",
        may_have_totals: true,
    };

    /// All that one run may leave in the folder, the table first. `suffix` is empty, or a number
    /// such as `-1`.
    fn top_level(self, suffix: &str) -> Vec<String> {
        let Self { table, folder, .. } = self;
        let mut names = vec![
            format!("{table}{suffix}.csv"),
            format!("{table}{suffix}.command.txt"),
            format!("{folder}{suffix}.zip"),
            format!("{folder}{suffix}"),
        ];
        if self.may_have_totals {
            names.push(format!("totals{suffix}.txt"));
        }
        names
    }
}

pub struct OutFolder {
    out: PathBuf,
    names: OutNames,
    /// This is laid out like `out`.
    draft: TempDir,
}

impl OutFolder {
    pub fn open(out: &Path, names: OutNames) -> Result<Self> {
        let make_draft = || -> io::Result<TempDir> {
            fs::create_dir_all(out)?;
            let draft = TempDir::with_prefix_in(".gcj-judge-", out)?;
            fs::create_dir(draft.path().join(names.folder))?;
            Ok(draft)
        };
        let draft = make_draft().with_context(|| format!("cannot create {}", Escaped(out)))?;
        Ok(Self { out: out.to_owned(), names, draft })
    }

    /// Adds a file to the draft. `name` is a path such as `ann/feedback.txt`.
    pub fn add(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.draft.path().join(self.names.folder).join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, bytes)
    }

    pub fn add_totals(&self, totals: &str) -> io::Result<()> {
        fs::write(self.draft.path().join(TOTALS_FILE), totals)
    }

    /// Adds a zip of some students' folders. Each pair is a folder's name here and in the zip.
    pub fn add_zip(&self, folders: &[(&Path, String)]) -> Result<()> {
        let parent = self.draft.path().join(self.names.folder);
        let mut zip = ZipWriter::new(File::create(parent.with_extension("zip"))?);
        for (folder, name_in_zip) in folders {
            for file in WalkDir::new(parent.join(folder)).min_depth(1).sort_by_file_name() {
                let file = file?;
                let name = format!("{name_in_zip}/{}", file.file_name().display());
                zip.start_file(name, SimpleFileOptions::default())?;
                io::copy(&mut File::open(file.path())?, &mut zip)?;
            }
        }
        zip.finish()?;
        Ok(())
    }

    /// Moves the draft into place. Returns the new path of the earlier table, if there was one.
    pub fn finish(self, table: &[u8], command: &str) -> Result<Option<PathBuf>> {
        let (out, draft, names) = (&self.out, self.draft.path(), self.names.top_level(""));
        fs::write(draft.join(self.names.table).with_extension("csv"), table)?;
        fs::write(draft.join(self.names.table).with_extension("command.txt"), command)?;

        let lock = File::options().create(true).append(true).open(out.join(LOCK_FILE))?;
        lock.lock()?;
        let mut numbered = (1..).map(|number| self.names.top_level(&format!("-{number}")));
        let is_free = |names: &Vec<String>| !names.iter().any(|name| is_taken(&out.join(name)));
        let numbered = numbered.find(is_free).expect("some number is free");
        for (name, numbered_name) in names.iter().zip(&numbered) {
            if is_taken(&out.join(name)) {
                fs::rename(out.join(name), out.join(numbered_name))?;
            }
        }
        for name in names.iter().filter(|name| is_taken(&draft.join(name))) {
            fs::rename(draft.join(name), out.join(name))?;
        }
        Ok(Some(out.join(&numbered[0])).filter(|table| is_taken(table)))
    }
}
