//! Runs the solution on one test file, and gives the verdict.
//!
//! The way that the run ended decides first: a crash, or a broken limit. A run that ended well is
//! compared with our answers. A wrong answer that was printed before a time limit counts as the
//! verdict.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use gcj_runner::process::{Ending, Run};
use gcj_runner::{AnswerPlace, RunOutput, Solution};
use gcj_testkit::lines::{answer_lines, first_lines, line_count};
use gcj_testkit::testdata::{CaseText, TestSet, TimeLimit};
use gcj_testkit::{Mismatch, MismatchKind, Strictness, compare};

use super::plan::SolvedFile;
use super::settings::Settings;
use super::verdict::Verdict;

/// A file's cases may take this many times as long together as they took one by one.
const TOGETHER_MARGIN: u32 = 2;
const SANITIZER_PHRASES: [&str; 3] = ["runtime error:", "ERROR: AddressSanitizer", "with overflow"];

/// An observer is told how the judging goes, so that this module prints nothing.
pub trait Observer: Sync {
    /// `activity` is safe to print.
    fn working_on(&self, activity: &str);
    /// This is called once a failure in `set` is certain, and perhaps again for later ones.
    fn found(&self, set: TestSet, verdict: Verdict);
}

/// Judges one solution under one set of rules.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub settings: &'a Settings,
    pub solution: &'a Solution,
    pub observer: &'a dyn Observer,
    /// Another thread sets this flag when the run's result is no longer needed.
    pub cancel: Option<&'a AtomicBool>,
}

/// One run of the solution on one file, with its verdict.
#[derive(Clone)]
pub struct Attempt {
    pub file: Arc<SolvedFile>,
    pub run: Run,
    /// The answers were taken from `place`. `other_place` had as many answers, but different ones.
    pub place: AnswerPlace,
    pub other_place: Option<AnswerPlace>,
    /// The number of the last case with a whole answer. Debugging lines do not count.
    pub last_answered: usize,
    pub verdict: Verdict,
    /// This is `Some` for a wrong answer or a bad format.
    pub mismatch: Option<Mismatch>,
    /// Whether it was accepted only because upper and lower case count as the same.
    pub was_letter_case_forgiven: bool,
}

impl Attempt {
    /// Returns the index of the first wrong case. After a crash, it is the first case without an
    /// answer.
    pub fn suspect(&self) -> usize {
        let index = match &self.mismatch {
            Some(mismatch) => mismatch.first_case - 1,
            None => self.last_answered,
        };
        index.min(self.file.cases.len() - 1)
    }

    pub fn was_stopped_by_sanitizer(&self) -> bool {
        let said = String::from_utf8_lossy(&self.run.stderr.head);
        SANITIZER_PHRASES.iter().any(|phrase| said.contains(phrase))
    }
}

impl Judge<'_> {
    /// Runs a file under the problem's full time limit, which is for the file or for each case.
    pub(super) fn attempt(&self, file: Arc<SolvedFile>) -> Result<Attempt> {
        let limit = self.settings.time_limit;
        let whole = self.run_within(file, limit.duration())?;
        let is_per_case = matches!(limit, TimeLimit::PerCase(_));
        if !is_per_case || whole.verdict != Verdict::TimeLimit || whole.file.cases.len() == 1 {
            return Ok(whole);
        }
        // The file took longer than one case may. Only running each alone tells if any is slow.
        let (mut slowest, mut total) = (Duration::ZERO, Duration::ZERO);
        for case in &whole.file.cases {
            let alone = self.attempt_within(vec![case.clone()], limit.duration())?;
            if alone.verdict != Verdict::Accepted {
                return Ok(alone);
            }
            slowest = slowest.max(alone.run.time);
            total += alone.run.time;
        }
        // No case is too slow alone, but the program must still answer the file as a whole.
        let mut whole = self.run_within(whole.file, limit.duration() + TOGETHER_MARGIN * total)?;
        if whole.verdict == Verdict::Accepted {
            whole.run.time = slowest;
            whole.run.cpu_time = whole.run.cpu_time.min(slowest);
        }
        Ok(whole)
    }

    /// Fails if the program went wrong after the sandbox had refused it something.
    pub(super) fn unless_sandbox_is_to_blame(&self, attempt: Attempt) -> Result<Attempt> {
        if attempt.verdict != Verdict::Accepted {
            let limits = self.settings.limits(self.settings.time_limit.duration());
            self.solution.ensure_not_refused(
                &attempt.run,
                attempt.file.input.as_bytes(),
                &limits,
            )?;
        }
        Ok(attempt)
    }

    /// Gives the time limit for running the input of `attempt` again, or a smaller input. A run
    /// that takes far longer than the first has met another mistake, which is not worth waiting
    /// for.
    pub(super) fn time_for_a_retry(&self, attempt: &Attempt) -> Duration {
        const SLOWDOWN: u32 = 3;
        const SLACK: Duration = Duration::from_secs(2);
        self.settings.time_limit.duration().min(SLOWDOWN * attempt.run.time + SLACK)
    }

    pub(super) fn attempt_within(&self, cases: Vec<CaseText>, time: Duration) -> Result<Attempt> {
        self.run_within(SolvedFile::new(cases, self.settings.problem)?, time)
    }

    pub(super) fn run_within(&self, file: Arc<SolvedFile>, time: Duration) -> Result<Attempt> {
        let SolvedFile { input, expected, .. } = &*file;
        let limits = self.settings.limits(time);
        let RunOutput { mut run, place, other_place, .. } =
            self.solution.run(input.as_bytes(), &limits, self.cancel)?;
        if self.settings.ignores_other_lines {
            run.stdout = answer_lines(&run.stdout);
        }

        let mismatch = match run.ending {
            Ending::Exited(status) if status.success() => {
                compare(expected, &run.stdout, self.settings.strictness)
            }
            Ending::TimeLimit | Ending::MemoryLimit => self.wrong_so_far(expected, &run.stdout),
            Ending::Exited(_) | Ending::OutputLimit | Ending::ProcessLimit => None,
        };
        let verdict = match run.ending {
            _ if mismatch.is_some() => Verdict::of(mismatch.as_ref()),
            Ending::Exited(status) if status.success() => Verdict::Accepted,
            Ending::Exited(_) => Verdict::Crash,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            Ending::ProcessLimit => Verdict::ProcessLimit,
        };
        let was_letter_case_forgiven =
            verdict == Verdict::Accepted && differs_in_letter_case(expected, &run.stdout);
        let answers = self.settings.problem.answers_in(whole_lines(&run.stdout));
        let last_answered = answers.last().map_or(0, |answer| answer.case_number);
        Ok(Attempt {
            file,
            run,
            place,
            other_place,
            last_answered,
            verdict,
            mismatch,
            was_letter_case_forgiven,
        })
    }

    /// Finds a wrong answer among those that were printed before the run was stopped.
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

/// Tells whether an accepted output would fail if letter case counted.
pub fn differs_in_letter_case(expected: &[u8], accepted: &[u8]) -> bool {
    compare(expected, accepted, Strictness::Tokens).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_line_is_no_answer_yet() {
        assert_eq!(whole_lines(b"Case #1: 12\nCase #2: 1"), b"Case #1: 12\n");
        assert_eq!(whole_lines(b"Case #1: 1"), b"");
    }
}
