//! Makes the absolute paths in a source point into the scratch folder.
//!
//! A program runs in a new folder each time, so they become relative: `C:\jam\B.in` turns into
//! `moved/C/jam/B.in`, `/home/me/` into `moved/root/home/me/`, and `~/B.in` into `moved/home/B.in`.
//! This lets the judge put the input there. A string may only look like a path, so a source that
//! fails with moved paths is also tried as it was written. That is not done if it names a data file
//! that the judge may not copy. Nor is it done without a sandbox, if one of its paths starts with a
//! folder that exists: the program could then overwrite the user's files.
//!
//! The operating system's paths, such as `/dev/stdin`, and the paths of libraries are never moved.

use std::env;
use std::path::{Path, PathBuf};

use crate::solution::language::Language;
use crate::solution::scan::{Literal, Scanned, is_word_character};
use crate::solution::source::Source;

/// A path in one of these folders is the system's, and is not a data file.
const SYSTEM_FOLDERS: [&str; 8] =
    ["/dev/", "/proc/", "/sys/", "/bin/", "/lib/", "/usr/bin/", "/usr/lib/", "/usr/local/lib/"];
const LIBRARY_EXTENSIONS: [&str; 5] = [".so", ".dylib", ".dll", ".jar", ".exe"];

pub(in crate::solution) struct MovedPath {
    pub from: String,
    pub to: String,
}

impl MovedPath {
    /// Returns the user's own path for `name`, if `name` lies under this moved path.
    pub fn original_of(&self, name: &Path) -> Option<PathBuf> {
        let rest = name.to_str()?.strip_prefix(&self.to)?;
        let original = format!("{}{rest}", self.from);
        match original.strip_prefix('~') {
            Some(below) => Some(env::home_dir()?.join(below.trim_start_matches(['/', '\\']))),
            None => Some(original.into()),
        }
    }

    /// Whether its first folder exists, such as `/home` or `C:\jam`. The program may compute the rest.
    pub fn has_real_folder(&self) -> bool {
        let slashes = self.from.match_indices(['/', '\\']).map(|(index, _)| index);
        let first_folder = &self.from[..=slashes.take(2).last().unwrap_or(0)];
        self.from.starts_with('~') || Path::new(first_folder).is_dir()
    }
}

/// Changes `source`, and returns what was changed.
pub(super) fn move_inside(source: &mut Source, language: Language) -> Vec<MovedPath> {
    let (mut bytes, mut copied_len, mut moved) = (Vec::new(), 0, Vec::new());
    for literal in &source.scanned.literals {
        if let Some(to) = new_path(literal)
            && !language.is_import(literal)
        {
            // With only these characters, the new path needs no escapes and suits every encoding.
            let quote = source.bytes.get(literal.span.end).copied().map(char::from);
            let to =
                to.replace('\\', "/").replace(|c: char| !c.is_ascii() || Some(c) == quote, "_");
            bytes.extend(&source.bytes[copied_len..literal.span.start]);
            bytes.extend(to.as_bytes());
            copied_len = literal.span.end;
            moved.push(MovedPath { from: literal.text.clone(), to });
        }
    }
    if !moved.is_empty() {
        bytes.extend(&source.bytes[copied_len..]);
        source.scanned = Scanned::new(&bytes, language.syntax());
        source.bytes = bytes;
    }
    moved
}

/// Returns `None` unless the string looks like the absolute path of a data file or a folder, on any
/// system.
fn new_path(literal: &Literal) -> Option<String> {
    let text = &literal.text;
    if text.contains(char::is_control)
        || SYSTEM_FOLDERS.iter().any(|folder| text.starts_with(folder))
        || LIBRARY_EXTENSIONS.iter().any(|extension| text.ends_with(extension))
    {
        return None;
    }
    match text.as_bytes() {
        [b'~', b'/' | b'\\', ..] => Some(format!("moved/home{}", &text[1..])),
        [b'~'] if literal.code_before.contains("expand") => Some("moved/home".to_owned()),
        [drive, b':', b'/' | b'\\', ..] if drive.is_ascii_alphabetic() => {
            Some(format!("moved/{}{}", &text[..1], &text[2..]))
        }
        [b'/', first, rest @ ..] if first.is_ascii_alphanumeric() => {
            // A lone `/in.txt` is nearly always the end of a path, as is what is added to something.
            let looks_whole = rest.contains(&b'/') && !is_added(&literal.code_before);
            (looks_whole || Path::new(text).exists()).then(|| format!("moved/root{text}"))
        }
        _ => None,
    }
}

/// Whether the code before a string adds it to something: `folder +`, or C's `f(FOLDER "/A.in")`.
fn is_added(code_before: &str) -> bool {
    let last_word = code_before.rsplit(|c| !is_word_character(c)).next().unwrap_or_default();
    let is_macro = last_word.len() > 1 && last_word == last_word.to_uppercase();
    code_before.ends_with('+')
        || code_before.ends_with("+=")
        || (is_macro && !code_before.starts_with('#'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moved(code: &str) -> String {
        let mut source = Source::new("a.py".into(), code.as_bytes(), Language::Python3.syntax());
        move_inside(&mut source, Language::Python3);
        String::from_utf8(source.bytes).unwrap()
    }

    #[test]
    fn absolute_paths_of_any_system_are_moved() {
        for (code, copy) in [
            (r#"open("C:\\jam\\B.in", "r")"#, r#"open("moved/C/jam/B.in", "r")"#),
            (r"open(r'D:\new\B.in')", "open(r'moved/D/new/B.in')"),
            ("f'/home/zoë/{name}.in'", "f'moved/root/home/zo_/{name}.in'"),
            (
                "expanduser('~/B.in'), expanduser('~')",
                "expanduser('moved/home/B.in'), expanduser('moved/home')",
            ),
        ] {
            assert_eq!(moved(code), copy);
        }
    }

    #[test]
    fn what_is_no_data_file_is_left_alone() {
        for code in [
            "open('/dev/stdin')",
            "sys.path.insert(0, '/home/me/lib')",
            "CDLL('/home/me/fast.so')",
            "open(folder + '/my_data/B.in', FOLDER '/my_data/B.in')",
            r"print('T:\n', '~', '/', 'a/b')",
            "# open('/home/me/B.in')",
        ] {
            assert_eq!(moved(code), code);
        }
    }
}
