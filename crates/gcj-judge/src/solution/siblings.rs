//! The files beside a source that it needs: its modules, and tables that it computed earlier.
//!
//! Only files that it mentions are taken, because its folder may be a whole home or a whole class.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use gcj_testkit::lines::label_count;
use gcj_testkit::testdata::AnyProblem;

use super::names;
use super::scan::{Literal, is_word_character};
use super::source::{MAX_SOURCE_BYTES, Source};

const MAX_MODULES: usize = 200;
/// A word that names a folder could lead anywhere, also round in a circle.
const MAX_FOLDERS: usize = 200;

pub(super) struct Module {
    /// From the source's folder.
    pub path: PathBuf,
    pub source: Source,
}

/// The sources that `source` mentions, those that they mention, and so on.
pub(super) fn modules(source: &Source) -> Vec<Module> {
    let mut words = words_of(source);
    // Python and Node look for these in a folder without being told.
    words.extend(["__init__".to_owned(), "index".to_owned()]);
    let mut modules: Vec<Module> = Vec::new();
    loop {
        let count_before = modules.len();
        for path in mentioned_files(source, &words) {
            let is_known = path == source.name || modules.iter().any(|module| module.path == path);
            if !is_known
                && modules.len() < MAX_MODULES
                && let Ok(module) = Source::read(&source.folder.join(&path))
            {
                words.extend(words_of(&module));
                modules.push(Module { path, source: module });
            }
        }
        if modules.len() == count_before {
            return modules;
        }
    }
}

/// The other files of a Go package, which need no mention. One with a `main` is another program.
pub(super) fn package_files(source: &Source) -> Vec<Source> {
    let mut files = Vec::new();
    for name in names_in(&source.folder) {
        if source.language.has_extension_of(&name)
            && name != source.name
            && !name.to_string_lossy().ends_with("_test.go")
            && let Ok(file) = Source::read(&source.folder.join(name))
            && !file.scanned.tokens().windows(2).any(|pair| pair == ["func", "main"])
        {
            files.push(file);
        }
    }
    files
}

/// Files that the source names and that are neither an old input nor an old output.
pub(super) fn tables(
    folder: &Path,
    literals: &[Literal],
    problem: &dyn AnyProblem,
) -> Vec<(PathBuf, Vec<u8>)> {
    let mut tables: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for literal in literals {
        let name = Path::new(&literal.text);
        let is_below =
            name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        if !is_below
            || names::suggests_input_or_output(&literal.text)
            || tables.iter().any(|(known, _)| known == name)
        {
            continue;
        }
        let path = folder.join(name);
        if path.metadata().is_ok_and(|about| about.is_file() && about.len() <= MAX_SOURCE_BYTES)
            && let Ok(bytes) = fs::read(&path)
            && !bytes.trim_ascii().is_empty()
            && label_count(&bytes) == 0
            && !is_an_input(&bytes, problem)
        {
            tables.push((name.to_owned(), bytes));
        }
    }
    tables
}

/// Whether `bytes` are cases of the problem, with nothing left over.
pub(super) fn is_an_input(bytes: &[u8], problem: &dyn AnyProblem) -> bool {
    problem.run(bytes).is_ok_and(|(_, summary)| summary.warning.is_none())
}

fn words_of(source: &Source) -> HashSet<String> {
    let mut words: HashSet<String> =
        source.scanned.tokens().into_iter().map(String::from).collect();
    for literal in &source.scanned.literals {
        let parts = literal.text.split(|c| !is_word_character(c) && c != '-');
        words.extend(parts.map(String::from));
    }
    words
}

/// Sources in the same language whose every folder, and whose own name, is one of `words`.
fn mentioned_files(source: &Source, words: &HashSet<String>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut folders = vec![PathBuf::new()];
    let mut next = 0;
    while next < folders.len().min(MAX_FOLDERS) {
        let folder = folders[next].clone();
        next += 1;
        for name in names_in(&source.folder.join(&folder)) {
            if !words.contains(name.file_stem().unwrap_or_default().to_string_lossy().as_ref()) {
                continue;
            }
            let path = folder.join(name);
            if source.folder.join(&path).is_dir() {
                folders.push(path);
            } else if source.language.has_extension_of(&path) {
                files.push(path);
            }
        }
    }
    files
}

/// In order. A folder that cannot be read counts as empty.
fn names_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut names: Vec<PathBuf> = entries.flatten().map(|entry| entry.file_name().into()).collect();
    names.sort();
    names
}
