//! Absolute paths in a source. The judge cannot put its input there, so it says what to change.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use gcj_io::internal::escape;
use gcj_testkit::testdata::AnyProblem;

use super::scan::Literal;
use super::siblings::is_an_input;
use super::source::MAX_SOURCE_BYTES;

const MAX_LINES_SHOWN: usize = 4;

/// On any system: `/home/a`, `~/a`, `C:\a` and `C:/a`.
pub(super) fn is_absolute(text: &str) -> bool {
    match text.as_bytes() {
        [b'~', b'/', ..] => true,
        [drive, b':', b'/' | b'\\', ..] => drive.is_ascii_alphabetic(),
        // A lone `/in.txt` is nearly always joined to a folder.
        [b'/', first, rest @ ..] => first.is_ascii_alphabetic() && rest.contains(&b'/'),
        _ => false,
    }
}

/// Those that may name a file of the user's.
pub(super) fn paths(literals: &[Literal]) -> Vec<&Literal> {
    let is_the_systems =
        |text: &str| ["/dev/", "/proc/", "/usr/"].iter().any(|start| text.starts_with(start));
    literals.iter().filter(|it| is_absolute(&it.text) && !is_the_systems(&it.text)).collect()
}

/// Refuses, before any run, a source that would read an old input or write beside itself.
pub(super) fn refuse_if_harmful(
    literals: &[Literal],
    folder: &Path,
    problem: &dyn AnyProblem,
) -> Result<()> {
    let all = paths(literals);
    let is_harmful = |literal: &&Literal| {
        let path = Path::new(&literal.text);
        let is_small_file =
            path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_SOURCE_BYTES);
        path.starts_with(folder)
            || (is_small_file && fs::read(path).is_ok_and(|bytes| is_an_input(&bytes, problem)))
    };
    if all.iter().any(is_harmful) { Err(advice(&all)) } else { Ok(()) }
}

pub(super) fn advice(paths: &[&Literal]) -> anyhow::Error {
    let mut text =
        "the source uses an absolute path, so the judge cannot give it its files".to_owned();
    for literal in paths.iter().take(MAX_LINES_SHOWN) {
        let path = escape(literal.text.as_bytes());
        text += &format!("\n  change line {} of {}: \"{path}\"", literal.line, literal.file);
    }
    anyhow!("{text}\nhint: a bare name such as \"input.txt\" works, and so do the standard streams")
}
