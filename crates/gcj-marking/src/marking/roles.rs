//! Sorts a student's files by their names and contents, before any of them is run.

use std::path::Path;

use gcj_runner::Language;

use crate::finding::contents::Contents;
use crate::finding::{names, tool_files};

/// Files of these kinds are not the work itself, unless they hold code that prints `Case #`.
const NOTES_EXTENSIONS: [&str; 19] = [
    "md", "rst", "adoc", "tex", "txt", "in", "out", "ans", "csv", "json", "toml", "yml", "yaml",
    "xml", "lock", "cfg", "ini", "h", "hpp",
];
const BACKUP_ENDINGS: [&str; 5] = ["~", "#", ".bak", ".orig", ".save"];
const LABEL_STARTS: [&str; 5] = ["case #", "case#", "\"case", "'case", "`case"];
const TEST_WORDS: [&str; 5] = ["assert", "expect(", "unittest", "pytest", "#[test]"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Source,
    /// A source that is named and written like a test. It is a solution only if it answers a sample.
    Test,
    /// Notes, data, settings, or a starter file that has only comments.
    Notes,
    /// An older version that an editor kept, such as `B.py~`.
    Backup,
    /// Anything else: a PDF, an archive, a source in an unknown language or in a build folder.
    Other,
}

/// `path` is the file's path among the student's files.
pub(super) fn role(path: &str, contents: &Contents) -> Role {
    let extension = names::extension(path);
    if is_source_file(path) {
        role_of_source(path, contents)
    } else if BACKUP_ENDINGS.iter().any(|ending| path.ends_with(ending)) {
        Role::Backup
    } else if names::is_readme_or_licence(path)
        || extension.is_empty()
        || NOTES_EXTENSIONS.contains(&extension.as_str())
    {
        Role::Notes
    } else {
        Role::Other
    }
}

/// A starter file that has only comments is one too.
pub(super) fn is_source_file(path: &str) -> bool {
    Language::of(path.as_ref()).is_some() && tool_files::build_folder(path).is_none()
}

fn role_of_source(path: &str, contents: &Contents) -> Role {
    let Contents::Text(text) = contents else { return Role::Source };
    let is_comment =
        |line: &str| line.is_empty() || line.starts_with('#') || line.starts_with("//");
    if text.lines().map(str::trim).all(is_comment) {
        Role::Notes
    } else if names::is_named_like_a_test(path) && TEST_WORDS.iter().any(|word| text.contains(word))
    {
        Role::Test
    } else {
        Role::Source
    }
}

/// Whether the source at `path`, or a file that it imports, has the word `Case` in a string. This is
/// looser than `prints_label`, because a source that fails it is dismissed as a tool.
pub(super) fn may_print_label(path: &Path) -> bool {
    let mentions_label = |file: &Path| match Contents::read(file) {
        Contents::Text(text) => LABEL_STARTS.iter().any(|start| text.contains(start)),
        Contents::Archive | Contents::Binary => true,
    };
    mentions_label(path) || gcj_runner::imports(path).iter().any(|file| mentions_label(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_and_the_text_give_the_role() {
        for (path, text, expected) in [
            ("B.py", "print(1)", Role::Source),
            ("B.py", "# Lawnmower\rprint(1)\r", Role::Source),
            ("B.py", "# Your code goes here.\n", Role::Notes),
            ("test.py", "assert True", Role::Source),
            ("test_b.py", "assert True", Role::Test),
            ("tests/b.py", "print(1)", Role::Source),
            ("build/B.py", "print(1)", Role::Other),
            ("B.py~", "print(1)", Role::Backup),
            ("B.kt", "fun main() {}", Role::Other),
            ("README.rst", "", Role::Notes),
            ("Makefile", "", Role::Notes),
        ] {
            assert_eq!(role(path, &Contents::of(text.as_bytes())), expected, "{path}");
        }
    }
}
