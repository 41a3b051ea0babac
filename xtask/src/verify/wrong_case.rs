//! Describes a wrong output: both answers, the input of the first wrong case, and the command that
//! explains the solver's answer to it.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use gcj_io::internal::escape_path;
use gcj_testkit::{Mismatch, test_files};

use super::Job;

/// A case is cut to this size, so that a failure fits on one screen. Its file holds all of it.
const MAX_LINES: usize = 8;
const MAX_LINE_BYTES: usize = 90;

/// Also saves the case in `cases_folder`, because `--explain` on the whole file would bury it.
pub(super) fn describe(job: &Job, mismatch: &Mismatch, cases_folder: &Path) -> Result<String> {
    let mut text = format!("{}: {mismatch}\n", shown_path(job.input));
    let input = test_files::read(job.input)?;
    // When the output has a line too many, no case belongs to that line.
    let Some(case) = (job.solver.case_text)(&input, mismatch.first_case) else { return Ok(text) };

    let problem = job.problem();
    let file_stem = job.input.file_stem().unwrap_or_default().to_string_lossy();
    let plain_stem = file_stem.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let path = cases_folder.join(format!("{problem}-{plain_stem}-{}.in", mismatch.first_case));
    fs::create_dir_all(cases_folder)
        .and_then(|()| fs::write(&path, format!("1\n{case}\n")))
        .with_context(|| format!("cannot write {}", escape_path(&path)))?;

    text += &format!("the input of case {}:\n{}", mismatch.first_case, excerpt(&case));
    let mut argument = shown_path(&path);
    if argument.contains(' ') {
        argument = format!("\"{argument}\"");
    }
    Ok(text + &format!("to explain it: cargo run --release -p {problem} -- {argument} --explain\n"))
}

/// A path below the current folder is shown from there.
pub(super) fn shown_path(path: &Path) -> String {
    let current = env::current_dir().unwrap_or_default();
    escape_path(path.strip_prefix(current).unwrap_or(path))
}

fn excerpt(case: &str) -> String {
    let mut text = String::new();
    for line in case.lines().take(MAX_LINES) {
        let start = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
        let ellipsis = if start.len() < line.len() { " ..." } else { "" };
        text += &format!("  {start}{ellipsis}\n");
    }
    let line_count = case.lines().count();
    if line_count > MAX_LINES {
        text += &format!("  ... {line_count} lines in all\n");
    }
    text
}
