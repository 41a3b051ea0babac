//! Lists the file names that a program may open, from the strings in its source.
//!
//! For `name = "B-large"` and `name + ".in"`, the list starts with `B-large.in`. A wrong name costs
//! only one more probe.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::solution::scan::Literal;
use crate::solution::scratch::stays_inside;

const MAX_NAME_BYTES: usize = 250;
/// At most this many stems, and as many folders, are combined into names. That keeps the list
/// short.
const MAX_PIECES: usize = 8;

/// How much a name sounds like an input's. It only orders the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likelihood {
    /// `A.in`, `input.txt`
    Input,
    /// `A-large.txt`
    File,
    /// `data`, `YES`
    Word,
    /// `A.out`
    Output,
}

pub(super) fn likelihood(name: &Path) -> Likelihood {
    let text = name.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = text.trim_end_matches(".txt").rsplit(|c: char| !c.is_alphabetic());
    match words.find(|word| !word.is_empty()) {
        Some("in" | "inp" | "input") => Likelihood::Input,
        Some("out" | "output" | "ans") => Likelihood::Output,
        _ if text.contains('.') => Likelihood::File,
        _ => Likelihood::Word,
    }
}

/// Lists each string that could be a relative path, and what strings make together: `"A-large"`
/// with `".in"` or `"%s.in"`, and a folder with any of those. The likeliest names come first.
pub(super) fn spelled_out(literals: &[&Literal], source_stem: &str) -> Vec<PathBuf> {
    let texts =
        || literals.iter().map(|it| it.text.as_str()).filter(|it| it.len() <= MAX_NAME_BYTES);
    let mut stems: Vec<&str> = texts().filter(|it| is_name(it) && !it.contains('.')).collect();
    // `A-large` is a better stem than `r` or `YES`.
    stems.sort_by_key(|stem| !stem.contains(['-', '_', '/']));
    stems.truncate(MAX_PIECES);
    stems.push(source_stem);

    let mut names: Vec<String> = Vec::new();
    for text in texts() {
        if text.contains('.') && (text.contains("%s") || text.contains("{}")) {
            names.extend(stems.iter().map(|stem| text.replace("%s", stem).replace("{}", stem)));
        } else if text.starts_with('.') && text[1..].chars().all(char::is_alphabetic) {
            names.extend(stems.iter().map(|stem| format!("{stem}{text}")));
        } else {
            names.push(text.to_owned());
        }
    }
    let files: Vec<String> = names.iter().filter(|name| name.contains('.')).cloned().collect();
    let is_folder = |text: &&str| {
        is_name(text.trim_end_matches(['/', '\\'])) && Path::new(text).extension().is_none()
    };
    for folder in texts().filter(|it| it.contains(['/', '\\'])).filter(is_folder).take(MAX_PIECES) {
        for file in files.iter().filter(|file| !file.starts_with(folder)) {
            let has_slash = folder.ends_with(['/', '\\']) || file.starts_with(['/', '\\']);
            names.push(format!("{folder}{}{file}", if has_slash { "" } else { "/" }));
        }
    }
    for pair in literals.windows(2) {
        // `join("data", "A.in")`
        let (folder, file) = (&pair[0].text, &pair[1].text);
        if [",", "/"].contains(&pair[1].code_before.as_str()) && file.contains('.') {
            names.push(format!("{folder}/{file}"));
        }
    }
    // `dirname + "/A.in"`
    let ends = files.iter().filter_map(|file| file.strip_prefix('/'));
    names.extend(ends.map(String::from));
    // A program may derive the name from its own.
    names.push(format!("{source_stem}.in"));

    let mut seen = HashSet::new();
    names.retain(|name| is_name(name) && seen.insert(name.clone()));
    let mut names: Vec<PathBuf> = names.into_iter().map(PathBuf::from).collect();
    names.sort_by_cached_key(|name| likelihood(name));
    names
}

/// Lists the folders that the strings name, such as `out` for `out/A.txt`.
pub(super) fn folders(literals: &[&Literal]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for (index, literal) in literals.iter().enumerate() {
        // With `"out" + "/A.txt"`, the folder is the string before.
        let is_added = index > 0 && literal.code_before == "+" && literal.text.starts_with('/');
        let start = if is_added { literals[index - 1].text.as_str() } else { "" };
        if let Some((folder, _)) = literal.text.rsplit_once(['/', std::path::MAIN_SEPARATOR]) {
            let folder = format!("{start}{folder}");
            if is_name(&folder) && !folders.contains(&folder) && folders.len() < 2 * MAX_PIECES {
                folders.push(folder);
            }
        }
    }
    folders.into_iter().map(PathBuf::from).collect()
}

/// Whether `text` could be a relative path, and not a number, a format or a sentence.
fn is_name(text: &str) -> bool {
    text.len() <= MAX_NAME_BYTES
        && text.contains(char::is_alphabetic)
        && !text.contains(|c: char| c.is_control() || "%{}:*?<>|\"".contains(c))
        && !text.ends_with(['/', '\\', ' ', '.'])
        && (!text.contains(' ') || text.contains(['.', '/']))
        && stays_inside(Path::new(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::scan::{Scanned, Syntax};

    fn guesses(code: &str) -> Vec<PathBuf> {
        let scanned = Scanned::new(code.as_bytes(), Syntax::Python);
        spelled_out(&scanned.literals.iter().collect::<Vec<_>>(), "mine")
    }

    #[test]
    fn names_order_the_guesses_but_rule_none_out() {
        let code = "'B.out'; 'data'; 'B[1].txt'; 'Case #%d: '; 'X won'; '121'; 'input.txt'";
        let expected = ["input.txt", "mine.in", "B[1].txt", "data", "B.out"];
        assert_eq!(guesses(code), expected.map(PathBuf::from));
    }

    #[test]
    fn pieces_are_put_together() {
        for (code, name) in [
            ("stem = 'A-large'; stem + '.in'", "A-large.in"),
            ("'%s.txt' % 'small'", "small.txt"),
            ("folder = 'jam/data'; folder + '/A.in'", "jam/data/A.in"),
            ("join('data', 'table.txt')", "data/table.txt"),
        ] {
            assert!(guesses(code).contains(&name.into()), "{code}");
        }
    }
}
