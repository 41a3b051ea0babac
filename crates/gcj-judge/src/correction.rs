//! Suggests the command that the user meant, when the one that was typed cannot run.
//!
//! The usual mistake is about `--`, which must stand before a COMMAND and not before a SOURCE.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use gcj_io::text::Escaped;
use gcj_runner::Language;
use gcj_runner::process::{self, CannotStart};

use crate::commands::{Subcommand, parse};
use crate::quoting::command_line;

/// Gives the hint for a line such as `test tomek python3 mine.py`, which does not parse.
pub fn for_usage_error(
    invocation: &'static str,
    error: &clap::Error,
    words: &[OsString],
) -> Option<String> {
    if error.kind() != ErrorKind::UnknownArgument || words.iter().any(|word| word == "--") {
        return None;
    }
    with_dashes(invocation, words)
}

/// Gives the hint for `test tomek ./a.out` and `test tomek -- mine.py`, which parse and then fail.
pub fn for_failure(
    invocation: &'static str,
    subcommand: &Subcommand,
    words: &[OsString],
    error: &anyhow::Error,
) -> Option<String> {
    let Subcommand::Test(arguments) = subcommand else { return None };
    if process::is_interrupted() {
        return None;
    }
    if let Some(source) = &arguments.source {
        if !could_be_a_program(source) || arguments.options.language.is_some() {
            return None;
        }
        let mut corrected = words.to_vec();
        let index = words.iter().rposition(|word| word == source.as_os_str())?;
        let program = corrected.remove(index);
        corrected.extend(["--".into(), program]);
        return Some(hint(invocation, "to run it as a program", &corrected));
    }
    let program = Path::new(&error.downcast_ref::<CannotStart>()?.program);
    if !is_source(program) {
        return for_program(program);
    }
    let mut corrected = words.to_vec();
    corrected.remove(words.iter().position(|word| word == "--")?);
    // The words after the source are kept if they are the judge's options, and otherwise dropped.
    if parse(invocation, &corrected).is_err() {
        corrected.truncate(corrected.len() + 1 - arguments.command.len());
    }
    Some(hint(invocation, "leave out `--` before a source file", &corrected))
}

/// Says why a COMMAND's program may not have started.
fn for_program(program: &Path) -> Option<String> {
    let name = Escaped(program);
    if program.is_file() {
        return Some("hint: write a program as ./NAME, and a script as in `python3 NAME`".into());
    }
    for extension in ["bat", "cmd"] {
        if program.with_added_extension(extension).is_file() {
            return Some(format!("hint: only .exe may be left out, so write {name}.{extension}"));
        }
    }
    if program.to_string_lossy().contains(' ') {
        return Some("hint: do not put the whole command in quotes".into());
    }
    None
}

/// Puts `--` before the first word at which that makes sense.
fn with_dashes(invocation: &'static str, words: &[OsString]) -> Option<String> {
    for (index, word) in words.iter().enumerate().skip(1) {
        let mut corrected = words.to_vec();
        corrected.insert(index, "--".into());
        if !word.as_encoded_bytes().starts_with(b"-")
            && matches!(parse(invocation, &corrected), Ok(Subcommand::Test(_)))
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

fn could_be_a_program(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    !path.is_dir() && ["", "out", "exe", "bat", "cmd", "sh"].iter().any(|known| extension == *known)
}

fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}
