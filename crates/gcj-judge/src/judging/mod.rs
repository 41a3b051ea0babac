//! Runs a solution on many test files, and finds the input that best shows its mistake.
//!
//! `plan` lists the files. `search` runs them until each test set has failed one or passed all, and
//! `attempt` gives the verdict of one run. `counterexample` then makes a failing file small, with
//! `shrink` for a wrong answer or a crash, and with `narrow` for a broken limit.

mod attempt;
mod counterexample;
mod narrow;
mod parallel;
mod plan;
mod search;
mod shrink;
mod verdict;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use gcj_testkit::testdata::{CaseText, TestSet, TimeLimit};

pub(crate) use self::attempt::{Attempt, differs_in_letter_case};
pub(crate) use self::counterexample::{Counterexample, Reduction, Timing};
pub(crate) use self::parallel::in_parallel;
pub(crate) use self::plan::Plan;
pub(crate) use self::search::{Failure, LETTER_CASE_NOTE};
pub(crate) use self::verdict::Verdict;
use crate::Strictness;
use crate::problems::Problem;
use crate::process::{Interrupted, Limits, PeakMemory};
use crate::solution::{Prepared, Solution};

/// This is over a hundred times as long as the longest right output.
const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// The rules that a solution is judged by.
pub(crate) struct Settings {
    pub problem: Problem,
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
    /// set, since how far shrinking gets depends on the machine. And a time-out is not run again.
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
pub(crate) fn limits(time: Duration, memory_bytes: u64) -> Limits {
    Limits { time, memory: Some(memory_bytes), output_bytes: MAX_OUTPUT_BYTES }
}

/// Which test files to run. "Stored" files are the user's own, from `--data` or `--only`.
pub(crate) enum FileChoice {
    Generated,
    GeneratedAndStored(PathBuf),
    OnlyStored(PathBuf),
}

/// An observer is told how the judging goes, so that this module prints nothing.
pub(crate) trait Observer: Sync {
    /// `activity` is safe to print.
    fn working_on(&self, activity: &str);
    fn found(&self, failure: &Failure);
}

/// How a solution did on one test set.
pub(crate) struct SetResult {
    pub set: TestSet,
    pub verdict: Verdict,
    pub files: usize,
    pub cases: usize,
    pub slowest: Duration,
    pub slowest_cpu: Duration,
    pub memory: PeakMemory,
}

/// All that was found out about a solution.
pub(crate) struct Judgement {
    pub sets: Vec<SetResult>,
    /// There is one counterexample for each verdict that a set got from its own files, the lowest
    /// set first.
    pub counterexamples: Vec<Counterexample>,
    pub notes: Vec<String>,
    pub is_interrupted: bool,
}

impl Judgement {
    /// Returns the main counterexample. A mistake that can be shrunk teaches more than a broken
    /// limit.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.counterexamples.iter().min_by_key(|found| found.attempt.verdict.is_limit())
    }

    pub fn verdict(&self) -> Verdict {
        match self.counterexample() {
            Some(found) => found.attempt.verdict,
            None if self.has_compile_error() => Verdict::CompileError,
            None if self.is_interrupted => Verdict::Interrupted,
            None => Verdict::Accepted,
        }
    }

    fn has_compile_error(&self) -> bool {
        self.sets.iter().any(|result| result.verdict == Verdict::CompileError)
    }

    pub fn score(&self) -> u32 {
        let passed = self.sets.iter().filter(|result| result.verdict == Verdict::Accepted);
        passed.map(|result| result.set.points).sum()
    }

    pub fn max_score(&self) -> u32 {
        self.sets.iter().map(|result| result.set.points).sum()
    }
}

/// Ctrl-C is no error: the judgement then holds what is known so far.
///
/// The judge's copy of a source must never cost it a point. So if a copy with moved paths fails, the
/// source is also tried as it was written. If that does at least as well, it replaces `prepared`.
pub(crate) fn judge(
    settings: &Settings,
    plan: &Plan,
    prepared: &mut Prepared,
    observer: &dyn Observer,
) -> Result<Judgement> {
    let Prepared::Ready(solution) = prepared else {
        return Ok(Judgement {
            sets: plan.sets.iter().map(|&set| SetResult::new(set, Verdict::CompileError)).collect(),
            counterexamples: Vec::new(),
            notes: Vec::new(),
            is_interrupted: false,
        });
    };
    let search =
        |solution: &Solution| Judge { settings, solution, observer, cancel: None }.search(plan);
    let sets_passed = |search: &Result<(Judgement, Vec<Failure>)>| {
        let sets = search.iter().flat_map(|(judgement, _)| &judgement.sets);
        sets.filter(|set| set.verdict == Verdict::Accepted).count()
    };
    let mut best = search(solution);
    if sets_passed(&best) < plan.sets.len()
        && let Some(as_written) = solution.as_written()
    {
        let second = search(&as_written);
        if second.is_ok() && sets_passed(&second) >= sets_passed(&best) {
            (best, **solution) = (second, as_written);
        }
    }
    let (judgement, failures) = best?;
    Judge { settings, solution, observer, cancel: None }.explain_failures(judgement, failures, plan)
}

/// Judges one solution under one set of rules.
#[derive(Clone, Copy)]
struct Judge<'a> {
    settings: &'a Settings,
    solution: &'a Solution,
    observer: &'a dyn Observer,
    /// Another thread sets this flag when the run's result is no longer needed.
    cancel: Option<&'a AtomicBool>,
}

impl Judge<'_> {
    /// Adds a counterexample to the judgement for each kind of failure.
    fn explain_failures(
        &self,
        mut judgement: Judgement,
        mut failures: Vec<Failure>,
        plan: &Plan,
    ) -> Result<Judgement> {
        for failure in &failures {
            self.fail_sets_that_allow(
                &failure.attempt.file.cases,
                failure.attempt.verdict,
                &mut judgement,
            );
        }

        failures.sort_by_key(|failure| failure.set.number);
        for failure in failures {
            // Two sets with one verdict most likely share a mistake, which the lower set shows on a
            // smaller input.
            let is_alike =
                |found: &Counterexample| found.attempt.verdict == failure.attempt.verdict;
            if judgement.counterexamples.iter().any(is_alike) {
                continue;
            }
            let mut found = Counterexample::new(failure);
            match self.investigate(&mut found, plan) {
                Err(error) if error.is::<Interrupted>() => judgement.is_interrupted = true,
                other => other?,
            }
            if !self.settings.is_for_marks {
                let Attempt { file, verdict, .. } = &found.attempt;
                self.fail_sets_that_allow(&file.cases, *verdict, &mut judgement);
            }
            judgement.counterexamples.push(found);
        }
        Ok(judgement)
    }

    /// Fails every set in which `cases` are legal, even if the solution passed that set's own
    /// files.
    fn fail_sets_that_allow(
        &self,
        cases: &[CaseText],
        verdict: Verdict,
        judgement: &mut Judgement,
    ) {
        // With `--only`, the user wants exactly the marks that those files give.
        if matches!(self.settings.files, FileChoice::OnlyStored(_)) {
            return;
        }
        for result in &mut judgement.sets {
            if result.verdict == Verdict::Accepted
                && self.settings.problem.is_legal(cases, result.set)
            {
                result.verdict = verdict;
                judgement.notes.push(format!(
                    "set {} fails too, because the input that failed is also within its limits",
                    result.set.number
                ));
            }
        }
    }
}
