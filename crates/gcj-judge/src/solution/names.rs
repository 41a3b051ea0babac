//! Guesses the names of the files that a program opens, from its strings and its errors.

use std::path::{Path, PathBuf};

use super::absolute::is_absolute;
use super::scan::Literal;
use super::scratch::stays_inside;

const MAX_NAME_BYTES: usize = 120;
/// Of each kind of piece that names are put together from.
const MAX_PIECES: usize = 8;
const INPUT_WORDS: &[&str] =
    &["in", "inp", "input", "small", "large", "practice", "sample", "test"];
const OUTPUT_WORDS: &[&str] =
    &["out", "output", "ans", "answer", "answers", "result", "results", "log"];
const CODE_EXTENSIONS: &[&str] = &["h", "hpp", "c", "cpp", "py", "js", "rb", "exe"];
/// How Python, Java, Ruby, Go, Node and Windows say that a file is missing, in lower case.
const MISSING_FILE_PHRASES: &[&str] =
    &["no such file", "filenotfound", "nosuchfile", "cannot find the file", "cannot find the path"];

/// The names that may be the input's: those that look like it, and then the rest.
pub(super) fn candidates(literals: &[Literal]) -> [Vec<PathBuf>; 2] {
    let (mut likely, mut others) = (Vec::new(), Vec::new());
    for name in spelled_out(literals) {
        if !is_relative_file_name(&name) || suggests_output(&name) {
            continue;
        }
        let list = if suggests_input(&name) { &mut likely } else { &mut others };
        if !list.contains(&PathBuf::from(&name)) {
            list.push(PathBuf::from(name));
        }
    }
    // A name with an extension is a better guess than a bare word.
    for list in [&mut likely, &mut others] {
        list.sort_by_key(|name| name.extension().is_none());
    }
    [likely, others]
}

/// The folders that the source's paths lead through, such as `out` for `out/A.txt`.
pub(super) fn folders(literals: &[Literal]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for literal in literals {
        if let Some((folder, _)) = literal.text.rsplit_once(['/', std::path::MAIN_SEPARATOR])
            && is_relative_file_name(folder)
        {
            folders.push(PathBuf::from(folder));
        }
    }
    folders
}

pub(super) fn complains_of_missing_file(stderr: &str) -> bool {
    let stderr = stderr.to_lowercase();
    MISSING_FILE_PHRASES.iter().any(|phrase| stderr.contains(phrase))
}

/// The file that an error message says is missing.
pub(super) fn missing_file(stderr: &str) -> Option<PathBuf> {
    // What stands before and after the name.
    const SURROUNDINGS: &[(&str, &str)] = &[
        ("FileNotFoundException: ", " ("), // Java
        ("NoSuchFileException: ", "\n"),   // Java
        ("rb_sysopen - ", " ("),           // Ruby
        ("open ", ": no such file"),       // Go
        ("directory: '", "'"),             // Python
        ("open '", "'"),                   // Node
    ];
    for line in stderr.split_inclusive('\n').filter(|line| complains_of_missing_file(line)) {
        for (before, after) in SURROUNDINGS {
            if let Some((_, rest)) = line.split_once(before)
                && let Some((name, _)) = rest.split_once(after)
            {
                // Python doubles each backslash.
                let name = name.trim_end().replace(r"\\", r"\");
                if is_relative_file_name(&name) {
                    return Some(name.into());
                }
            }
        }
    }
    None
}

pub(super) fn suggests_input_or_output(name: &str) -> bool {
    let last_word = words(name).pop().unwrap_or_default();
    suggests_output(name) || ["in", "inp", "input"].contains(&last_word.as_str())
}

/// Each string, and what strings make together: `"A-large"` with `".in"` or `"%s.in"`, and a
/// folder such as `"data/"` with any of those.
fn spelled_out(literals: &[Literal]) -> Vec<String> {
    let texts = || literals.iter().map(|literal| literal.text.as_str());
    let mut stems: Vec<&str> =
        texts().filter(|text| is_relative_file_name(text) && !text.contains(['.', ' '])).collect();
    stems.sort_by_key(|stem| !suggests_input(stem));
    stems.truncate(MAX_PIECES);

    let mut names = Vec::new();
    for text in texts() {
        if text.contains("%s") || text.contains("{}") {
            if text.contains('.') {
                names.extend(stems.iter().map(|stem| text.replace("%s", stem).replace("{}", stem)));
            }
        } else if text.starts_with('.') && !text.contains('/') && suggests_input_or_text(text) {
            names.extend(stems.iter().map(|stem| format!("{stem}{text}")));
        } else {
            names.push(text.to_owned());
        }
    }
    let mut in_folders = Vec::new();
    for folder in texts().filter(|text| text.ends_with(['/', '\\'])).take(MAX_PIECES) {
        let files = names.iter().filter(|name| name.contains('.'));
        in_folders.extend(files.map(|name| format!("{folder}{name}")));
    }
    names.extend(in_folders);
    names
}

fn suggests_input_or_text(extension: &str) -> bool {
    suggests_input(extension) || extension.eq_ignore_ascii_case(".txt")
}

fn is_relative_file_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "._-/\\ ()+".contains(c);
    let is_code = Path::new(text)
        .extension()
        .is_some_and(|it| CODE_EXTENSIONS.iter().any(|code| it == *code));
    (1..=MAX_NAME_BYTES).contains(&text.len())
        && text.chars().all(is_allowed)
        && !text.ends_with(['/', '\\', ' '])
        && !text.starts_with('\\')
        && !is_code
        && !is_absolute(text)
        && stays_inside(Path::new(text))
}

fn suggests_input(name: &str) -> bool {
    words(name).iter().any(|word| INPUT_WORDS.contains(&word.as_str()))
}

pub(super) fn suggests_output(name: &str) -> bool {
    words(name).last().is_some_and(|word| OUTPUT_WORDS.contains(&word.as_str()))
}

/// `A-small0.in.txt` gives `a`, `small` and `in`: a last `txt` says nothing.
fn words(name: &str) -> Vec<String> {
    let name = name.to_lowercase();
    let parts = name.trim_end_matches(".txt").split(|c: char| !c.is_alphabetic());
    parts.filter(|word| !word.is_empty()).map(String::from).collect()
}
