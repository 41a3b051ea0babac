//! Writes a problem as a package that online judges import.

mod latex;
mod package;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_judging::report::save::is_taken;
use gcj_runner::process::{self, Interrupted};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::package::Files;
pub use self::package::Package;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A folder in the legacy format, with points for each set
    Kattis,
    /// A zip, which is pass or fail
    Domjudge,
}

/// Writes `parent/PROBLEM` or `parent/PROBLEM.zip`, whole or not at all, and returns that path.
pub fn export(package: &Package, format: Format, parent: &Path) -> Result<PathBuf> {
    let extension = if format == Format::Domjudge { "zip" } else { "" };
    let target = parent.join(package.problem.name()).with_extension(extension);
    let shown = Escaped(&target);
    ensure!(
        !is_taken(&target),
        "{shown} exists already, and is left as it is\n\
         hint: give each package a folder of its own, as in `--set 1 {}` and `--set 2 {}`",
        Escaped(&parent.join("set1")),
        Escaped(&parent.join("set2"))
    );

    let write_all = || -> Result<()> {
        fs::create_dir_all(parent)?;
        // The draft lies beside the target, so that the last step is one rename.
        let draft_folder = tempfile::TempDir::with_prefix_in(".gcj-judge-", parent)?;
        let draft = draft_folder.path().join("draft");
        match format {
            Format::Kattis => write_folder(&package.for_kattis()?, &draft)?,
            Format::Domjudge => write_zip(&package.for_domjudge()?, &draft)?,
        }
        ensure!(!process::is_interrupted(), Interrupted);
        Ok(fs::rename(draft, &target)?)
    };
    write_all().with_context(|| format!("cannot write {shown}"))?;
    Ok(target)
}

fn write_folder(files: &Files, folder: &Path) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

fn write_zip(files: &Files, path: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}
