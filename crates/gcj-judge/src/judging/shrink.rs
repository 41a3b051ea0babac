//! Shrinks a failing file: first to the fewest cases, then each case as far as it goes.
//!
//! A smaller file is kept only if it is legal and gets the same verdict. Whole files are tried,
//! never cases on their own, so a fault that needs an earlier case keeps that case.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use anyhow::Result;
use gcj_io::Progress;

use super::attempt::{Attempt, Solution};
use crate::contests::{CaseText, TestSet, removals};
use crate::judging::verdict::Verdict;

/// However small the budget, there is time to get down to one case.
const LEAST_BUDGET: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shrinking {
    NotTried,
    /// Nothing more can be taken.
    Complete,
    OutOfTime,
}

type Files = Box<dyn Iterator<Item = Vec<CaseText>>>;

/// Each try at a limit would take as long as the limit.
pub(crate) fn applies_to(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::BadFormat | Verdict::Crash)
}

pub(crate) fn shrink(
    solution: &Solution,
    set: TestSet,
    best: &mut Attempt,
    budget: Duration,
    progress: &Progress,
) -> Result<Shrinking> {
    if !applies_to(best.verdict) {
        return Ok(Shrinking::NotTried);
    }
    let mut shrinker = Shrinker {
        solution,
        deadline: Instant::now() + budget.max(LEAST_BUDGET),
        // A smaller file that takes far longer has hit some other fault.
        time_limit: solution.arguments.time_limit.min(3 * best.run.time + Duration::from_secs(2)),
        best,
        tried: HashSet::new(),
        progress,
    };
    let (cases, suspect) = (&shrinker.best.cases, shrinker.best.suspect());
    let (alone, up_to) = (cases[suspect..=suspect].to_vec(), cases[..=suspect].to_vec());
    if !shrinker.accepts(alone)? {
        shrinker.accepts(up_to)?;
    }
    loop {
        let before = shrinker.best.input.clone();
        while shrinker.sweep(with_fewer_cases)? {}
        for index in (0..shrinker.best.cases.len()).rev() {
            shrinker.sweep(|cases| {
                let (simpler, cases) =
                    (solution.contest.simpler(&cases[index], set), cases.to_vec());
                Box::new(
                    simpler
                        .map(move |case| [&cases[..index], &[case], &cases[index + 1..]].concat()),
                )
            })?;
            if shrinker.is_out_of_time() {
                return Ok(Shrinking::OutOfTime);
            }
        }
        if shrinker.best.input == before {
            return Ok(Shrinking::Complete);
        }
    }
}

fn with_fewer_cases(cases: &[CaseText]) -> Files {
    let cases = cases.to_vec();
    let files =
        removals(cases.len()).map(move |cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    Box::new(files.filter(|rest| !rest.is_empty()))
}

struct Shrinker<'a> {
    solution: &'a Solution<'a>,
    best: &'a mut Attempt,
    deadline: Instant,
    time_limit: Duration,
    /// Hashes, since the files themselves could fill the memory.
    tried: HashSet<u64>,
    progress: &'a Progress,
}

impl Shrinker<'_> {
    /// Goes once through the files that `smaller` makes of the best, and tells whether any failed
    /// too. After one does, it goes on from the same place in the new list, not from the start.
    fn sweep(&mut self, smaller: impl Fn(&[CaseText]) -> Files) -> Result<bool> {
        let (mut files, mut passed, mut has_shrunk) = (smaller(&self.best.cases), 0, false);
        while !self.is_out_of_time()
            && let Some(file) = files.next()
        {
            if self.accepts(file)? {
                files = Box::new(smaller(&self.best.cases).skip(passed));
                has_shrunk = true;
            } else {
                passed += 1;
            }
        }
        Ok(has_shrunk)
    }

    /// Makes `cases` the best, if the solution fails them in the same way.
    fn accepts(&mut self, cases: Vec<CaseText>) -> Result<bool> {
        if !self.tried.insert(self.tried.hasher().hash_one(&cases)) {
            return Ok(false);
        }
        self.progress.describe(format_args!(
            "shrinking: {} bytes after {} tries",
            self.best.input.len(),
            self.tried.len()
        ));
        let attempt = self.solution.attempt(cases, self.time_limit)?;
        let fails_too = attempt.verdict == self.best.verdict;
        if fails_too {
            *self.best = attempt;
        }
        Ok(fails_too)
    }

    fn is_out_of_time(&self) -> bool {
        Instant::now() > self.deadline
    }
}
