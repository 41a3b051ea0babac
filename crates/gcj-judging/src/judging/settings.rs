//! The rules that a solution is judged by.

use std::path::PathBuf;
use std::time::Duration;

use gcj_runner::process::Limits;
use gcj_testkit::Strictness;
use gcj_testkit::testdata::{ProblemRef, TestSet, TimeLimit};

/// This is over a hundred times as long as the longest right output.
const MAX_OUTPUT_BYTES: usize = 16 << 20;

pub struct Settings {
    pub problem: ProblemRef,
    pub sets: Vec<TestSet>,
    pub seed: u64,
    pub files: FileChoice,
    pub time_limit: TimeLimit,
    pub memory_bytes: u64,
    /// The judge starts no random test file after this much time.
    pub budget: Duration,
    pub strictness: Strictness,
    pub ignores_other_lines: bool,
    /// Whether this is one solution of many that are marked. A shrunk input then fails no further
    /// set, since how far shrinking gets depends on the machine. And a time-out gets no hint from another build.
    pub is_for_marks: bool,
    /// Whether a report gives the reasons for our answers, which may give the solution away.
    pub shows_spoilers: bool,
    /// How many files may run side by side.
    pub jobs: usize,
}

impl Settings {
    pub fn limits(&self, time: Duration) -> Limits {
        limits(time, self.memory_bytes)
    }
}

/// The limits of one run of a solution.
pub fn limits(time: Duration, memory_bytes: u64) -> Limits {
    Limits { time, memory: Some(memory_bytes), output_bytes: MAX_OUTPUT_BYTES }
}

/// Which test files to run. "Stored" files are the user's own, from `--data` or `--only`.
pub enum FileChoice {
    Generated,
    GeneratedAndStored(PathBuf),
    OnlyStored(PathBuf),
}
