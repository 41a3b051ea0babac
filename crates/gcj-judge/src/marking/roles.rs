//! What each of a student's files seems to be, before any is run.

use std::fs;
use std::path::Path;

use gcj_testkit::lines::decoded;
use gcj_testkit::naming::words;

use crate::finding::clutter::is_boilerplate;
use crate::solution::Language;

/// The sources of languages that the judge does not know, and archives that it does not open.
const FOREIGN_EXTENSIONS: &str = "kt cs fs vb pas pp dpr hs ml scala clj lisp scm rkt swift dart php \
    pl lua r jl m d nim zig ex exs erl groovy ts f90 rar 7z tar gz tgz bz2 xz";
/// Notes, data and settings. Without a solution beside it, any other file may be the work itself.
const NO_WORK_EXTENSIONS: &str = "md txt in out ans csv json toml yml yaml xml lock cfg ini h hpp";
const TEST_WORDS: [&str; 5] = ["assert", "expect(", "unittest", "pytest", "#[test]"];
const MAX_TEXT_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Source,
    /// A source that is named and written like a test. It is a solution only if it answers a sample.
    Test,
    /// Work that the judge cannot run.
    Foreign,
    /// Such as a PDF or a compiled program.
    Document,
    NoWork,
}

/// `name` is its path among the student's files, which lie in `folder`.
pub(super) fn role(folder: &Path, name: &Path) -> Role {
    let extension = name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_in = |list: &str| list.split_whitespace().any(|known| known == extension);
    let path = folder.join(name);
    if Language::of(name).is_some() {
        return role_of_source(name, &path);
    }
    // A source that was saved as text has the label in quotes.
    let is_code = || ["\"case #", "'case #"].iter().any(|start| text_of(&path).contains(start));
    if is_in(FOREIGN_EXTENSIONS) || (["txt", ""].contains(&extension.as_str()) && is_code()) {
        Role::Foreign
    } else if is_boilerplate(name) || extension.is_empty() || is_in(NO_WORK_EXTENSIONS) {
        Role::NoWork
    } else {
        Role::Document
    }
}

fn role_of_source(name: &Path, path: &Path) -> Role {
    let text = text_of(path);
    let is_comment =
        |line: &str| line.is_empty() || line.starts_with('#') || line.starts_with("//");
    if !is_large(path) && text.lines().map(str::trim).all(is_comment) {
        // A starter file that was never touched.
        Role::NoWork
    } else if is_named_like_a_test(name) && TEST_WORDS.iter().any(|word| text.contains(word)) {
        Role::Test
    } else {
        Role::Source
    }
}

/// `test_b.py`, `LawnTest.java` or `tests/b.py`, but not `test.py`, which many call their solution.
fn is_named_like_a_test(name: &Path) -> bool {
    let is_test_word = |word: &str| ["test", "tests", "spec"].contains(&word);
    let words = words(&name.file_stem().unwrap_or_default().to_string_lossy());
    let mut folders = name.parent().into_iter().flatten();
    (words.len() > 1 && words.iter().any(|word| is_test_word(word)))
        || folders.any(|folder| is_test_word(&folder.to_string_lossy().to_lowercase()))
}

/// Whether a source could print an answer's label, as every attempt at a solution does.
pub(super) fn could_print_a_label(path: &Path) -> bool {
    let text = text_of(path);
    is_large(path)
        || ["case #", "\"case", "'case", "`case"].iter().any(|start| text.contains(start))
}

/// In lower case. Empty for a file that is too large to look through.
fn text_of(path: &Path) -> String {
    let bytes = if is_large(path) { Vec::new() } else { fs::read(path).unwrap_or_default() };
    String::from_utf8_lossy(&decoded(&bytes)).to_lowercase()
}

fn is_large(path: &Path) -> bool {
    path.metadata().is_ok_and(|about| about.len() > MAX_TEXT_BYTES)
}
