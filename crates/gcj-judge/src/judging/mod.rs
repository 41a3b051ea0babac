//! Runs a solution on many files, and finds the input that best shows its fault.
//!
//! `plan` lists the files, `search` runs them, and `counterexample` makes the most of a failure.

mod attempt;
mod counterexample;
pub mod data;
mod narrow;
mod plan;
mod search;
mod shrink;
mod stored;
mod verdict;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

pub(crate) use self::attempt::Attempt;
pub(crate) use self::counterexample::{Counterexample, Reduction};
pub(crate) use self::plan::Plan;
pub(crate) use self::search::{Failure, LETTER_CASE_NOTE};
pub(crate) use self::verdict::Verdict;
use crate::Strictness;
use crate::contests::{CaseText, Contest, TestSet, TimeLimit};
use crate::process::{Interrupted, PeakMemory};
use crate::solution::Solution;

/// The rules that a solution is judged by.
pub(crate) struct Settings {
    pub contest: &'static dyn Contest,
    pub sets: Vec<TestSet>,
    pub seed: u64,
    pub files: Files,
    pub time_limit: TimeLimit,
    pub memory_bytes: u64,
    /// How long to go on starting files beyond those that always run.
    pub budget: Duration,
    pub strictness: Strictness,
}

/// Which files to run.
pub(crate) enum Files {
    Generated,
    GeneratedAndStored(PathBuf),
    OnlyStored(PathBuf),
}

/// Is told how the judging goes, so that this module prints nothing.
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
    pub counterexample: Option<Counterexample>,
    pub notes: Vec<String>,
    pub is_interrupted: bool,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match &self.counterexample {
            Some(found) => found.attempt.verdict,
            None if self.is_interrupted => Verdict::Interrupted,
            None => Verdict::Accepted,
        }
    }

    pub fn score(&self) -> u32 {
        let passed = self.sets.iter().filter(|result| result.verdict == Verdict::Accepted);
        passed.map(|result| result.set.points).sum()
    }

    pub fn max_score(&self) -> u32 {
        self.sets.iter().map(|result| result.set.points).sum()
    }
}

/// One solution under one set of rules.
pub(crate) struct Judge<'a> {
    pub settings: &'a Settings,
    pub solution: &'a Solution,
    pub observer: &'a dyn Observer,
}

impl Judge<'_> {
    /// Ctrl-C is no error: the judgement then holds what is known so far.
    pub fn judge(&self, plan: &Plan) -> Result<Judgement> {
        let (mut judgement, failures) = self.search(plan)?;
        for failure in &failures {
            self.fail_sets_that_allow(
                &failure.attempt.cases,
                failure.attempt.verdict,
                &mut judgement,
            );
        }

        // A fault that can be shrunk teaches more than a limit that was passed.
        let most_telling = failures
            .into_iter()
            .min_by_key(|failure| (failure.attempt.verdict.is_limit(), failure.set.number));
        let Some(failure) = most_telling else { return Ok(judgement) };
        let mut found = Counterexample::new(failure);
        match self.investigate(&mut found, plan) {
            Err(error) if error.is::<Interrupted>() => judgement.is_interrupted = true,
            other => other?,
        }
        self.fail_sets_that_allow(&found.attempt.cases, found.attempt.verdict, &mut judgement);
        judgement.counterexample = Some(found);
        Ok(judgement)
    }

    /// An input that breaks the solution may also be legal in a set whose own files did not.
    fn fail_sets_that_allow(
        &self,
        cases: &[CaseText],
        verdict: Verdict,
        judgement: &mut Judgement,
    ) {
        // Whoever chose the files wants the marks that those files give.
        if matches!(self.settings.files, Files::OnlyStored(_)) {
            return;
        }
        for result in &mut judgement.sets {
            if result.verdict == Verdict::Accepted
                && self.settings.contest.is_legal(cases, result.set)
            {
                result.verdict = verdict;
                judgement.notes.push(format!(
                    "set {} passed its own files, but allows an input that failed in another set",
                    result.set.number
                ));
            }
        }
    }
}
