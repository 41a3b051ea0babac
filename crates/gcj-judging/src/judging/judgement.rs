//! What the judging found out about a solution.

use std::time::Duration;

use gcj_runner::process::PeakMemory;
use gcj_testkit::testdata::TestSet;

use super::counterexample::Counterexample;
use super::verdict::Verdict;

/// How a solution did on one test set.
pub struct SetResult {
    pub set: TestSet,
    pub verdict: Verdict,
    pub files: usize,
    pub cases: usize,
    pub slowest: Duration,
    pub slowest_cpu: Duration,
    pub memory: PeakMemory,
}

impl SetResult {
    /// The result before any file has run.
    pub(super) fn new(set: TestSet, verdict: Verdict) -> Self {
        Self {
            set,
            verdict,
            files: 0,
            cases: 0,
            slowest: Duration::ZERO,
            slowest_cpu: Duration::ZERO,
            memory: PeakMemory::default(),
        }
    }
}

#[derive(Default)]
pub struct Judgement {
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
        passed.map(|result| result.set.score()).sum()
    }

    pub fn max_score(&self) -> u32 {
        self.sets.iter().map(|result| result.set.score()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verdict::{Accepted, TimeLimit, WrongAnswer};

    #[test]
    fn the_sets_that_pass_give_their_points_and_one_without_points_gives_1() {
        for (name, verdicts, score, max_score) in [
            ("fairsquare", &[Accepted, Accepted, TimeLimit][..], 10 + 35, 100),
            ("sillysudoku", &[Accepted], 1, 1),
            ("sillysudoku", &[WrongAnswer], 0, 1),
        ] {
            let sets = gcj_problems::named(name).unwrap().sets().into_iter().zip(verdicts);
            let sets = sets.map(|(set, &verdict)| SetResult::new(set, verdict)).collect();
            let judgement = Judgement { sets, ..Judgement::default() };
            assert_eq!((judgement.score(), judgement.max_score()), (score, max_score), "{name}");
        }
    }
}
