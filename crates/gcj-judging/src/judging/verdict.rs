//! The verdicts that a run, a test set or a whole solution can get.

use gcj_testkit::{Mismatch, MismatchKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    BadFormat,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    ProcessLimit,
    CompileError,
    /// Nothing had failed when Ctrl-C came, but files were still to run.
    Interrupted,
}

impl Verdict {
    pub fn of(mismatch: Option<&Mismatch>) -> Self {
        match mismatch.map(|mismatch| mismatch.kind) {
            None => Self::Accepted,
            Some(MismatchKind::WrongAnswer) => Self::WrongAnswer,
            Some(_) => Self::BadFormat,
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
            Self::ProcessLimit => "process limit",
            Self::CompileError => "compile error",
            Self::Interrupted => "interrupted",
        }
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit | Self::ProcessLimit)
    }
}
