//! The command that the user meant, when `--` is missing or should be.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;

use super::quoting::command_line;
use super::{Task, parse};
use crate::process;
use crate::solution::is_source;

/// For `test tomek python3 mine.py`, which does not parse.
pub(super) fn for_usage_error(
    invocation: &'static str,
    error: &clap::Error,
    words: &[OsString],
) -> Option<String> {
    if error.kind() != ErrorKind::UnknownArgument || words.iter().any(|word| word == "--") {
        return None;
    }
    with_dashes(invocation, words)
}

/// For `test tomek ./a.out` and `test tomek -- mine.py`, which parse and then fail.
pub(super) fn for_task(
    invocation: &'static str,
    task: &Task,
    words: &[OsString],
) -> Option<String> {
    let Task::Test(arguments) = task else { return None };
    if process::is_interrupted() {
        return None;
    }
    if let Some(source) = &arguments.source {
        if is_source(source) {
            return None;
        }
        let mut corrected = words.to_vec();
        let index = words.iter().rposition(|word| word == source.as_os_str())?;
        let program = corrected.remove(index);
        corrected.extend(["--".into(), program]);
        return Some(hint(invocation, "to run it as a program", &corrected));
    }
    if !is_source(Path::new(&arguments.command[0])) {
        return None;
    }
    let mut corrected = words.to_vec();
    corrected.remove(words.iter().position(|word| word == "--")?);
    // Words after the source may be options of ours, or else were meant for the program.
    if parse(invocation, &corrected).is_err() {
        corrected.truncate(corrected.len() + 1 - arguments.command.len());
    }
    Some(hint(invocation, "a source file takes no `--`", &corrected))
}

/// Puts `--` before the first word at which that makes sense.
fn with_dashes(invocation: &'static str, words: &[OsString]) -> Option<String> {
    for (index, word) in words.iter().enumerate().skip(1) {
        let mut corrected = words.to_vec();
        corrected.insert(index, "--".into());
        if !word.as_encoded_bytes().starts_with(b"-")
            && matches!(parse(invocation, &corrected), Ok(Task::Test(_)))
        {
            // After a source file, the fault is a mistyped option, which clap explains better.
            return (!is_source(Path::new(word))).then(|| hint(invocation, "try", &corrected));
        }
    }
    None
}

fn hint(invocation: &str, lead: &str, words: &[OsString]) -> String {
    format!("hint: {lead}:\n  {invocation} {}", command_line(&words[1..]))
}
