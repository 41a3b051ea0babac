//! Finds test files in a folder, and tells which problem each is for.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use gcj_io::escape_path;
use walkdir::WalkDir;

use crate::contests::{self, Contest};

/// An input file.
pub struct DataFile {
    pub input: PathBuf,
    /// The file of answers beside it, if there is one.
    pub answers: Option<PathBuf>,
    pub contest: Option<&'static dyn Contest>,
}

/// Every `NAME.in` and `*_input.txt` under `folder`, in order of name. A file is for the problem
/// that its path names from `folder` down, or else for `assumed`, or else for the problem that a
/// folder further up names.
pub fn find(folder: &Path, assumed: Option<&'static dyn Contest>) -> Result<Vec<DataFile>> {
    let real_folder = folder.canonicalize().map_err(|error| unreadable(folder, &error))?;
    ensure!(real_folder.is_dir(), "{} is not a folder", escape_path(folder));
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => match error.io_error() {
                Some(cause) => return Err(unreadable(error.path().unwrap_or(folder), cause)),
                // A link back to a folder that is being searched already.
                None => continue,
            },
        };
        let Some(candidates) = answer_paths(entry.path()).filter(|_| entry.file_type().is_file())
        else {
            continue;
        };
        let contest = (entry.path().ancestors().take(entry.depth()).find_map(contest_named_by))
            .or_else(|| contest_named_by(&real_folder))
            .or(assumed)
            .or_else(|| real_folder.ancestors().find_map(contest_named_by));
        let answers = candidates.into_iter().find(|path| path.is_file());
        files.push(DataFile { input: entry.into_path(), answers, contest });
    }
    Ok(files)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(|error| unreadable(path, &error))
}

fn unreadable(path: &Path, error: &std::io::Error) -> anyhow::Error {
    anyhow!("cannot read {}: {error}", escape_path(path))
}

/// Names the file that a reading error is about.
pub(crate) fn blame(path: &Path, error: gcj_io::Error) -> anyhow::Error {
    anyhow!("{}:{error}", escape_path(path))
}

/// Where the answers may be, if `input` is named as an input.
fn answer_paths(input: &Path) -> Option<Vec<PathBuf>> {
    if input.extension()? == "in" {
        return Some(vec![input.with_extension("ans"), input.with_extension("out")]);
    }
    let stem = input.file_name()?.to_str()?.strip_suffix("_input.txt")?;
    Some(vec![input.with_file_name(format!("{stem}_output.txt"))])
}

/// Looks at the last part of `path`, which may go on after the name, as in `treasure-large.in`.
fn contest_named_by(path: &Path) -> Option<&'static dyn Contest> {
    let part = path.file_name()?.to_str()?.to_ascii_lowercase();
    let starts_part =
        |name| part.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    contests::ALL
        .iter()
        .copied()
        .find(|contest| starts_part(contest.name()) || starts_part(contest.folder()))
}
