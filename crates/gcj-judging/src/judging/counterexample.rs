//! Turns a failing test file into a counterexample: a small input, and facts about the mistake.
//!
//! The file is made smaller first. The result is then run again in several ways: to see whether it
//! fails every time, whether it needs an earlier case, and whether Python 2 or a sanitizer explains
//! it.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use gcj_runner::process::InputUse;
use gcj_testkit::testdata::TestSet;

use super::attempt::{Attempt, Judge};
use super::narrow::short_time;
use super::plan::Plan;
use super::reduction::Reduction;
use super::verdict::Verdict;

/// Shrinking gets at least this long, which is enough to get down to one case.
const MIN_SHRINKING_TIME: Duration = Duration::from_secs(5);
/// A mistake that shows in half of all runs looks steady in 8 runs only once in 256 times.
const REPEATS: usize = 8;
const REPEATING_TIME: Duration = Duration::from_secs(5);
/// A sanitizer that finds anything nearly always finds it within this time.
const SANITIZING_TIME: Duration = Duration::from_millis(500);

/// The first file that a solution failed in one set.
pub struct Failure {
    pub set: TestSet,
    /// The report calls the file by this text.
    pub origin: String,
    /// For a core file, this says what the file tests.
    pub about: Option<&'static str>,
    pub attempt: Attempt,
    /// How long the quickest accepted run had taken, if there was one.
    pub fastest_pass: Option<Duration>,
}

pub struct Counterexample {
    pub set: TestSet,
    /// The report's name for the file that failed first.
    pub origin: String,
    /// What that file tests. This becomes `None` once shrinking has changed one of its cases.
    pub about: Option<&'static str>,
    pub original_cases: usize,
    /// This is known only for a wrong answer or a bad format.
    pub original_bad_cases: Option<usize>,
    pub attempt: Attempt,
    pub reduction: Reduction,
    /// `None` if it was not run again, as after a time-out.
    pub is_repeatable: Option<bool>,
    /// Whether the bad case passes when it stands alone.
    pub needs_earlier_case: bool,
    pub is_right_as_python_2: bool,
    pub trips_a_sanitizer: bool,
    fastest_pass: Option<Duration>,
}

impl Counterexample {
    pub(super) fn new(failure: Failure) -> Self {
        let Failure { set, origin, about, attempt, fastest_pass } = failure;
        Self {
            set,
            origin,
            about,
            original_cases: attempt.file.cases.len(),
            original_bad_cases: attempt.mismatch.as_ref().map(|mismatch| mismatch.bad_cases),
            attempt,
            reduction: Reduction::Unfinished,
            is_repeatable: None,
            needs_earlier_case: false,
            is_right_as_python_2: false,
            trips_a_sanitizer: false,
            fastest_pass,
        }
    }
}

impl Judge<'_> {
    /// Improves `found` step by step, so that it is worth showing even after Ctrl-C.
    pub(super) fn investigate(&self, found: &mut Counterexample, plan: &Plan) -> Result<()> {
        let deadline = Instant::now() + MIN_SHRINKING_TIME.max(self.settings.budget / 2);
        let original_cases: HashSet<String> = found.attempt.file.cases.iter().cloned().collect();
        found.reduction = if found.attempt.verdict.is_limit() {
            self.narrow(&mut found.attempt, found.fastest_pass, deadline)?
        } else if self.fails_on_every_input(found, plan)? {
            Reduction::FailsOnEveryInput
        } else {
            self.shrink(&mut found.attempt, found.set, deadline)?
        };
        if !found.attempt.file.cases.iter().all(|case| original_cases.contains(case)) {
            found.about = None;
        }
        if found.attempt.verdict == Verdict::ProcessLimit {
            // Ending so many processes takes seconds, and another run would tell nothing new.
            return Ok(());
        }
        if found.attempt.verdict == Verdict::TimeLimit {
            // Nothing waits for the time limit again, and a short run tells something only about one case.
            if !self.settings.is_for_marks && found.reduction == Reduction::SingleCase {
                let time = short_time(found.fastest_pass).max(SANITIZING_TIME);
                self.try_other_builds(found, time, time)?;
            }
            return Ok(());
        }
        found.is_repeatable = self.is_repeatable(&found.attempt)?;
        if found.is_repeatable == Some(true) {
            found.needs_earlier_case = self.needs_earlier_case(&found.attempt)?;
        }
        let time = self.time_for_a_retry(&found.attempt);
        self.try_other_builds(found, self.settings.time_limit.duration(), time)
    }

    /// Sees whether Python 2 or a sanitizer explains the failure. A new build gets `probe_time` to show
    /// how it takes input, and `time` for the counterexample.
    fn try_other_builds(
        &self,
        found: &mut Counterexample,
        probe_time: Duration,
        time: Duration,
    ) -> Result<()> {
        if let Some(solution) = &self.solution.as_python_2(probe_time) {
            let again = Judge { solution, ..*self }
                .attempt_within(found.attempt.file.cases.clone(), time)?;
            // A fault that comes and goes proves nothing about the version.
            found.is_right_as_python_2 =
                again.verdict == Verdict::Accepted && found.is_repeatable != Some(false);
        }
        if let Some(solution) = &self.solution.sanitized(probe_time) {
            let judge = Judge { solution, ..*self };
            let again = judge
                .attempt_within(found.attempt.file.cases.clone(), time.min(SANITIZING_TIME))?;
            found.trips_a_sanitizer = again.was_stopped_by_sanitizer();
        }
        Ok(())
    }

    /// Whether the program prints no answer on this file, nor on the set's middle and last files.
    fn fails_on_every_input(&self, found: &Counterexample, plan: &Plan) -> Result<bool> {
        let fails_alike = |attempt: &Attempt| {
            attempt.verdict == found.attempt.verdict && !has_any_answer(&attempt.run.stdout)
        };
        if found.fastest_pass.is_some() || !fails_alike(&found.attempt) {
            return Ok(false);
        }
        let files: Vec<_> =
            plan.files.iter().filter(|file| file.set == found.set && file.is_required()).collect();
        if files.len() < 2 {
            return Ok(found.attempt.run.input == InputUse::Unread);
        }
        for file in [files[files.len() / 2], files[files.len() - 1]] {
            let time = self.time_for_a_retry(&found.attempt);
            if !fails_alike(&self.run_within(file.load(self.settings)?, time)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_repeatable(&self, first: &Attempt) -> Result<Option<bool>> {
        let started = Instant::now();
        let mut is_repeatable = None;
        for repeat in 0..REPEATS {
            // The input is always run once more.
            if repeat > 0 && started.elapsed() + first.run.time > REPEATING_TIME {
                break;
            }
            self.observer.working_on("running the input again");
            let again =
                self.attempt_within(first.file.cases.clone(), self.time_for_a_retry(first))?;
            // A bad format is not compared, since a debugging line may show the time, and differ in
            // each run.
            let is_same = again.verdict == first.verdict
                && (first.verdict != Verdict::WrongAnswer || again.mismatch == first.mismatch);
            is_repeatable = Some(is_same);
            if !is_same {
                break;
            }
        }
        Ok(is_repeatable)
    }

    fn needs_earlier_case(&self, attempt: &Attempt) -> Result<bool> {
        if attempt.verdict.is_limit() || attempt.file.cases.len() == 1 {
            return Ok(false);
        }
        // A crash loses buffered output, but shrinking has dropped every case after the bad one.
        let is_crash = attempt.verdict == Verdict::Crash;
        let bad = if is_crash { attempt.file.cases.len() - 1 } else { attempt.suspect() };
        if bad == 0 {
            return Ok(false);
        }
        let time = self.time_for_a_retry(attempt);
        let alone = self.attempt_within(vec![attempt.file.cases[bad].clone()], time)?;
        Ok(alone.verdict == Verdict::Accepted)
    }
}

/// A usage message or a banner is no answer; a line with a digit in it may be one.
fn has_any_answer(output: &[u8]) -> bool {
    output.iter().any(u8::is_ascii_digit)
}
