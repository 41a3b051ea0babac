//! Runs the solution on one file, and gives the verdict.

use std::time::Duration;

use anyhow::Result;
use gcj_testkit::lines::{answer_lines, first_lines, line_count};
use gcj_testkit::testdata::{CaseText, TimeLimit, file_of};

use super::{Judge, Verdict};
use crate::process::{Ending, Run};
use crate::{Mismatch, MismatchKind, Strictness, compare};

/// One run, and all that came of it.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub cases: Vec<CaseText>,
    pub input: String,
    pub expected: Vec<u8>,
    pub run: Run,
    pub verdict: Verdict,
    /// For a wrong answer or a bad format.
    pub mismatch: Option<Mismatch>,
    /// Whether it was accepted only because upper and lower case count as the same.
    pub was_letter_case_forgiven: bool,
}

impl Attempt {
    /// The index of the case to blame, or the best guess: the first without a line of output.
    pub fn suspect(&self) -> usize {
        let index = match &self.mismatch {
            Some(mismatch) => mismatch.first_case - 1,
            None => line_count(whole_lines(&self.run.stdout)),
        };
        index.min(self.cases.len() - 1)
    }
}

impl Judge<'_> {
    /// Runs a file under the full time limit, be that for the file or for each case.
    pub(super) fn attempt(&self, cases: Vec<CaseText>) -> Result<Attempt> {
        let limit = self.settings.time_limit;
        let mut whole = self.attempt_within(cases, limit.duration())?;
        let is_per_case = matches!(limit, TimeLimit::PerCase(_));
        if !is_per_case || whole.verdict != Verdict::TimeLimit || whole.cases.len() == 1 {
            return Ok(whole);
        }
        // The file took longer than one case may. Only running each alone tells if any is slow.
        whole.run.time = Duration::ZERO;
        for case in &whole.cases {
            let alone = self.attempt_within(vec![case.clone()], limit.duration())?;
            if alone.verdict != Verdict::Accepted {
                return Ok(alone);
            }
            whole.was_letter_case_forgiven |= alone.was_letter_case_forgiven;
            if alone.run.time > whole.run.time {
                whole.run = alone.run;
            }
        }
        whole.verdict = Verdict::Accepted;
        Ok(whole)
    }

    pub(super) fn attempt_within(&self, cases: Vec<CaseText>, time: Duration) -> Result<Attempt> {
        let input = file_of(&cases);
        let expected = self.settings.problem.answers(input.as_bytes())?;
        let limits = self.settings.limits(time);
        let mut run = self.solution.run(input.as_bytes(), &limits, self.cancel)?;
        if self.settings.ignores_other_lines {
            run.stdout = answer_lines(&run.stdout);
        }

        let mismatch = match run.ending {
            Ending::Exited(status) if status.success() => {
                compare(&expected, &run.stdout, self.settings.strictness)
            }
            Ending::TimeLimit | Ending::MemoryLimit => self.wrong_so_far(&expected, &run.stdout),
            Ending::Exited(_) | Ending::OutputLimit => None,
        };
        let verdict = match run.ending {
            _ if mismatch.is_some() => Verdict::of(mismatch.as_ref()),
            Ending::Exited(status) if status.success() => Verdict::Accepted,
            Ending::Exited(_) => Verdict::Crash,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
        };
        let was_letter_case_forgiven =
            verdict == Verdict::Accepted && differs_in_letter_case(&expected, &run.stdout);
        Ok(Attempt { cases, input, expected, run, verdict, mismatch, was_letter_case_forgiven })
    }

    /// A wrong answer among those printed before the run was stopped.
    fn wrong_so_far(&self, expected: &[u8], output: &[u8]) -> Option<Mismatch> {
        let printed = whole_lines(output);
        let expected = first_lines(expected, line_count(printed));
        let mismatch = compare(expected, printed, self.settings.strictness)?;
        (mismatch.kind == MismatchKind::WrongAnswer).then_some(mismatch)
    }
}

/// A run that is stopped may leave half a line, which is no answer yet.
fn whole_lines(output: &[u8]) -> &[u8] {
    match output.iter().rposition(|&byte| byte == b'\n') {
        Some(last) => &output[..=last],
        None => &[],
    }
}

/// For an output that passed: whether it would fail if letter case counted.
pub(crate) fn differs_in_letter_case(expected: &[u8], accepted: &[u8]) -> bool {
    compare(expected, accepted, Strictness::Tokens).is_some()
}
