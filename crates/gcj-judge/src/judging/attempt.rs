//! Runs the user's solution on one file, and gives the verdict.

use std::time::Duration;

use anyhow::Result;

use super::Arguments;
use crate::contests::{CaseText, Contest, file_of};
use crate::judging::verdict::Verdict;
use crate::process::{self, Ending, Limits, Run};
use crate::{Mismatch, Strictness, compare};

/// Over a hundred times the longest right output.
const MOST_OUTPUT_BYTES: usize = 16 << 20;

pub(crate) struct Solution<'a> {
    pub contest: &'static dyn Contest,
    pub arguments: &'a Arguments,
}

/// One run, and all that came of it.
pub(crate) struct Attempt {
    pub cases: Vec<CaseText>,
    pub input: String,
    pub expected: Vec<u8>,
    pub run: Run,
    pub verdict: Verdict,
    /// Only if the solution exited normally.
    pub mismatch: Option<Mismatch>,
}

impl Solution<'_> {
    pub fn attempt(&self, cases: Vec<CaseText>, time: Duration) -> Result<Attempt> {
        let memory = Some(self.arguments.memory_bytes());
        let limits = Limits { time, memory, output_bytes: MOST_OUTPUT_BYTES };
        let input = file_of(&cases);
        let expected = self.contest.answers(input.as_bytes())?;
        let run = process::run(&self.arguments.command, input.as_bytes(), &limits)?;
        let mut mismatch = None;
        let verdict = match run.ending {
            Ending::Exited(status) if status.success() => {
                mismatch =
                    compare(&expected, &run.stdout, Strictness::exact_if(self.arguments.exact));
                Verdict::of(mismatch.as_ref())
            }
            Ending::Exited(_) => Verdict::Crash,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
        };
        Ok(Attempt { cases, input, expected, run, verdict, mismatch })
    }
}

impl Attempt {
    /// The index of the case to blame, or the best guess at it: the first without a line of output.
    pub fn suspect(&self) -> usize {
        let lines = self.run.stdout.iter().filter(|&&byte| byte == b'\n').count();
        self.mismatch
            .as_ref()
            .map_or(lines, |mismatch| mismatch.first_case - 1)
            .min(self.cases.len() - 1)
    }
}
