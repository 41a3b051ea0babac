//! A program and its arguments, which no shell ever sees.

use std::ffi::{OsStr, OsString};
use std::path::Path;

#[derive(Clone)]
pub(in crate::solution) struct CommandLine(pub Vec<OsString>);

impl CommandLine {
    pub fn of(program: impl AsRef<OsStr>) -> Self {
        Self(vec![program.as_ref().to_owned()])
    }

    /// Adds one argument, which may hold spaces.
    pub fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.0.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    /// Adds each word of a text of our own.
    pub fn flags(self, flags: &str) -> Self {
        self.args(flags.split_whitespace())
    }
}

/// Puts `./` before a name such as `-x.py` or `@x.java`, which a tool would take for an option.
pub(in crate::solution) fn as_argument(name: &Path) -> OsString {
    let is_plain = name.to_string_lossy().starts_with(char::is_alphanumeric);
    if is_plain { name.into() } else { Path::new(".").join(name).into() }
}
