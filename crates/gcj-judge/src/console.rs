//! What the program says to its user, and how it exits.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

#[derive(Clone, Copy)]
pub enum Exit {
    Success = 0,
    Rejected = 1,
    CouldNotJudge = 2,
}

/// Writes to standard output. It is no error if a reader such as `head` has stopped reading.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write"),
    }
}

pub fn warn(message: impl Display) {
    inform(format_args!("warning: {message}"));
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn inform(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
