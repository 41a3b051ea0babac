//! Finds test files in a folder, and tells which problem each is for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gcj_io::text::Escaped;
use walkdir::{DirEntry, WalkDir};

use crate::naming::{Names, problem_named_by};

/// The names that [`find`] takes for inputs, as they are told to the user.
pub const INPUT_NAMES: &str =
    "NAME.in, NAME.in.txt, input.txt, in1.txt, NAME_input0.txt or the like";

/// An input file.
pub struct TestFile {
    pub input: PathBuf,
    /// The file of answers beside it, if there is one.
    pub answers: Option<PathBuf>,
    /// The name of the problem that it is for.
    pub problem: Option<&'static str>,
    /// `NAME.in` and `NAME_input.txt` are what judges call their data. A looser name, such as
    /// `input.txt`, may be someone's scratch file.
    pub is_surely_a_test: bool,
}

/// All that a folder holds, in order of name.
#[derive(Default)]
pub struct Listing {
    pub inputs: Vec<TestFile>,
    /// Files that are neither inputs nor their answers.
    pub others: Vec<PathBuf>,
    /// Broken links and the like, each with the reason.
    pub unreadable: Vec<(PathBuf, String)>,
}

/// Lists `folder` at any depth. An input is for the problem that its path names from `folder`
/// down, or else for `assumed`, or else for the problem that a folder further up names.
pub fn find(
    folder: &Path,
    problems: &[Names],
    assumed: Option<&'static str>,
) -> io::Result<Listing> {
    let real_folder = folder.canonicalize().map_err(|error| unreadable(folder, &error))?;
    if !real_folder.is_dir() {
        return Err(io::Error::other(format!("{} is not a folder", Escaped(folder))));
    }
    let named_by = |path: &Path| problem_named_by(path, problems);
    let mut listing = Listing::default();
    for entry in walk(folder, &mut listing.unreadable) {
        let Some(mut file) = as_input(entry.path()) else {
            listing.others.push(entry.into_path());
            continue;
        };
        let mut parts_below_folder = entry.path().ancestors().take(entry.depth());
        file.problem = parts_below_folder
            .find_map(named_by)
            .or_else(|| named_by(&real_folder))
            .or(assumed)
            .or_else(|| real_folder.ancestors().find_map(named_by));
        listing.inputs.push(file);
    }
    let answers: Vec<&PathBuf> = listing.inputs.iter().flat_map(|file| &file.answers).collect();
    listing.others.retain(|path| !answers.contains(&path));
    Ok(listing)
}

/// Every regular file under `folder`, in order of name. What cannot be looked at goes into
/// `unreadable`, with the reason.
fn walk(folder: &Path, unreadable: &mut Vec<(PathBuf, String)>) -> Vec<DirEntry> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.file_name() != ".git") {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry),
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => unreadable.push((entry.into_path(), "not a regular file".to_owned())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                // Without an I/O error, this is a link back to a folder that is being listed.
                if let Some(cause) = error.io_error() {
                    let reason = if path.is_symlink() {
                        "a broken link".to_owned()
                    } else {
                        cause.to_string()
                    };
                    unreadable.push((path, reason));
                }
            }
        }
    }
    files
}

/// macOS puts a file's metadata into `._NAME` when it copies to another system.
fn is_macos_metadata(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}

/// A file that the user named, which is an input whatever it is called.
pub fn single(path: &Path, problem: &'static str) -> TestFile {
    let oddly_named =
        TestFile { input: path.to_owned(), answers: None, problem: None, is_surely_a_test: true };
    TestFile { problem: Some(problem), ..as_input(path).unwrap_or(oddly_named) }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path).map_err(|error| unreadable(path, &error))
}

fn unreadable(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot read {}: {error}", Escaped(path)))
}

/// Names the file that a reading error is about.
pub fn blame(path: &Path, error: gcj_io::Error) -> io::Error {
    io::Error::other(format!("{}:{error}", Escaped(path)))
}

/// `None` unless `path` is named as an input.
fn as_input(path: &Path) -> Option<TestFile> {
    if is_macos_metadata(path) {
        return None;
    }
    let extension = path.extension()?;
    let (candidates, is_surely_a_test) = if extension.eq_ignore_ascii_case("in") {
        (vec![path.with_extension("ans"), path.with_extension("out")], extension == "in")
    } else {
        let name = path.file_name()?.to_str()?;
        let (before, after) = around_input_word(name)?;
        let beside = |word| path.with_file_name(format!("{before}{word}{after}"));
        (["output", "out", "ans"].map(beside).to_vec(), name.ends_with("_input.txt"))
    };
    let answers = candidates.into_iter().find(|path| path.is_file());
    Some(TestFile { input: path.to_owned(), answers, problem: None, is_surely_a_test })
}

/// Splits a `.txt` name around its last word, if that is "in" or "input" with perhaps a number.
/// `A_input0.txt` gives `A_` and `0.txt`; `main.txt` gives `None`.
fn around_input_word(name: &str) -> Option<(&str, &str)> {
    let lower = name.to_ascii_lowercase();
    let stem = lower.strip_suffix(".txt")?;
    let up_to_word = stem.trim_end_matches(|c: char| c.is_ascii_digit() || "_-. ".contains(c));
    let before = up_to_word.strip_suffix("input").or_else(|| up_to_word.strip_suffix("in"))?;
    if before.ends_with(char::is_alphabetic) {
        return None;
    }
    Some((&name[..before.len()], &name[up_to_word.len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_says_whether_a_file_is_an_input_and_how_surely() {
        for (name, is_surely_a_test) in [
            ("a.in", Some(true)),
            ("ts1_input.txt", Some(true)),
            ("B.in.txt", Some(false)),
            ("input.txt", Some(false)),
            ("in1.txt", Some(false)),
            ("c_input0.txt", Some(false)),
            ("main.txt", None),
            ("a.out", None),
            ("._a.in", None),
        ] {
            let file = as_input(Path::new(name));
            assert_eq!(file.map(|file| file.is_surely_a_test), is_surely_a_test, "{name}");
        }
    }
}
