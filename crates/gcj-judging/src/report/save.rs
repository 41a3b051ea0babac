//! Writes a counterexample to a folder, without losing an earlier one.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gcj_io::text::Escaped;

use crate::judging::Attempt;

const STEM: &str = "counterexample";

/// Writes `counterexample.in` and `counterexample.ans`, and returns the path of the first. An
/// earlier pair becomes `counterexample-1`, or the next number that is free.
pub fn save(folder: &Path, attempt: &Attempt) -> Result<PathBuf> {
    let [input, answers] = pair(folder, STEM);
    let holds = |path: &Path, text: &[u8]| fs::read(path).is_ok_and(|held| held == text);
    if holds(&input, attempt.file.input.as_bytes()) && holds(&answers, &attempt.file.expected) {
        return Ok(input);
    }
    let write_pair = || {
        fs::create_dir_all(folder)?;
        set_earlier_pair_aside(folder)?;
        write_new(&input, attempt.file.input.as_bytes())?;
        write_new(&answers, &attempt.file.expected)
    };
    write_pair().with_context(|| format!("cannot save in {}", Escaped(folder)))?;
    Ok(input)
}

fn pair(folder: &Path, stem: &str) -> [PathBuf; 2] {
    [folder.join(format!("{stem}.in")), folder.join(format!("{stem}.ans"))]
}

fn set_earlier_pair_aside(folder: &Path) -> io::Result<()> {
    let mut number = 1;
    while pair(folder, &format!("{STEM}-{number}")).iter().any(|path| is_taken(path)) {
        number += 1;
    }
    for (old, new) in pair(folder, STEM).iter().zip(pair(folder, &format!("{STEM}-{number}"))) {
        match fs::rename(old, new) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            other => other?,
        }
    }
    Ok(())
}

/// Fails if another judge has just saved there, rather than write over its file.
fn write_new(path: &Path, text: &[u8]) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(text)
}

/// Unlike `exists`, this sees a broken link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
