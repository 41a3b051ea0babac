//! Verdicts, and what can be said about a case that went wrong.

use clap::builder::styling::{AnsiColor, Style};

use crate::compare::tokens;
use crate::contests::Contest;
use crate::{Mismatch, MismatchKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    BadFormat,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn of(mismatch: Option<&Mismatch>) -> Self {
        match mismatch.map(|mismatch| mismatch.kind) {
            None => Self::Accepted,
            Some(MismatchKind::WrongAnswer) => Self::WrongAnswer,
            Some(MismatchKind::BadFormat) => Self::BadFormat,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::BadFormat => "bad format",
            Self::Crash => "crash",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
        }
    }

    /// The name in colour, which is stripped on the way to anything but a terminal.
    pub fn painted(self, width: usize) -> String {
        let colour = if self == Self::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        let style = Style::new().bold().fg_color(Some(colour.into()));
        format!("{style}{:width$}{style:#}", self.name())
    }
}

/// What is wrong with the answer to `case`, the first bad one, beyond that it differs.
pub(crate) fn diagnose(contest: &dyn Contest, case: &str, mismatch: &Mismatch) -> Option<String> {
    let line = mismatch.actual.as_deref().filter(|_| mismatch.kind == MismatchKind::WrongAnswer)?;
    contest.diagnose(case, &tokens(line).skip(["Case", "#x:"].len()).collect::<Vec<_>>())
}

/// A heading over indented text, after a blank line.
pub(crate) fn section(heading: &str, text: &str) -> String {
    let lines =
        text.trim_end().lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n");
    format!("\n{heading}:\n{}", lines.collect::<String>())
}
