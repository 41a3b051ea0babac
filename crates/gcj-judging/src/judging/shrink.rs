//! Shrinks a failing file: first to the fewest cases, then each case as far as it goes.
//!
//! A smaller file is kept only if it is legal and gets the same verdict. Whole files are tried,
//! never cases on their own, so a fault that needs an earlier case keeps that case.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Instant;

use anyhow::Result;
use gcj_testkit::testdata::{CaseText, TestSet, removals};

use super::attempt::{Attempt, Judge};
use super::reduction::Reduction;

/// The files to try. They are made one at a time, because there may be very many.
type Candidates = Box<dyn Iterator<Item = Vec<CaseText>>>;

impl Judge<'_> {
    pub(super) fn shrink(
        &self,
        best: &mut Attempt,
        set: TestSet,
        deadline: Instant,
    ) -> Result<Reduction> {
        let suspect = best.suspect();
        let alone = vec![best.file.cases[suspect].clone()];
        let with_earlier_cases = best.file.cases[..=suspect].to_vec();
        let mut shrinker = Shrinker { judge: self, best, deadline, tried: HashSet::new() };
        if !shrinker.try_file(alone)? {
            shrinker.try_file(with_earlier_cases)?;
        }
        loop {
            let before = shrinker.best.file.input.clone();
            while shrinker.sweep(with_fewer_cases)? {}
            for index in (0..shrinker.best.file.cases.len()).rev() {
                shrinker.sweep(|cases| self.with_a_simpler_case(cases, index, set))?;
                if shrinker.is_out_of_time() {
                    return Ok(Reduction::OutOfTime);
                }
            }
            if shrinker.best.file.input == before {
                return Ok(Reduction::Minimal);
            }
        }
    }

    fn with_a_simpler_case(&self, cases: &[CaseText], index: usize, set: TestSet) -> Candidates {
        let simpler_cases = self.settings.problem.simpler(&cases[index], set);
        let cases = cases.to_vec();
        Box::new(simpler_cases.map(move |simpler| {
            let mut file = cases.clone();
            file[index] = simpler;
            file
        }))
    }
}

fn with_fewer_cases(cases: &[CaseText]) -> Candidates {
    let cases = cases.to_vec();
    let files =
        removals(cases.len()).map(move |cut| [&cases[..cut.start], &cases[cut.end..]].concat());
    Box::new(files.filter(|rest| !rest.is_empty()))
}

struct Shrinker<'a> {
    judge: &'a Judge<'a>,
    best: &'a mut Attempt,
    deadline: Instant,
    /// The hashes of the files that were tried. The files themselves could fill the memory.
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    /// Tries each file that `smaller` makes from the best one, and returns whether any failed too.
    /// A file that fails becomes the best, and the loop goes on from the same position in the new
    /// list.
    fn sweep(&mut self, smaller: impl Fn(&[CaseText]) -> Candidates) -> Result<bool> {
        let mut candidates = smaller(&self.best.file.cases);
        let mut passed = 0;
        let mut has_shrunk = false;
        while !self.is_out_of_time()
            && let Some(file) = candidates.next()
        {
            if self.try_file(file)? {
                candidates = Box::new(smaller(&self.best.file.cases).skip(passed));
                has_shrunk = true;
            } else {
                passed += 1;
            }
        }
        Ok(has_shrunk)
    }

    /// Makes `cases` the best, if the solution fails them in the same way.
    fn try_file(&mut self, cases: Vec<CaseText>) -> Result<bool> {
        let hash = self.tried.hasher().hash_one(&cases);
        if cases == self.best.file.cases || !self.tried.insert(hash) {
            return Ok(false);
        }
        let (bytes, tries) = (self.best.file.input.len(), self.tried.len());
        self.judge
            .observer
            .working_on(&format!("making the input smaller: {bytes} bytes after {tries} tries"));
        let attempt = self.judge.attempt_within(cases, self.judge.time_for_a_retry(self.best))?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_case_can_be_dropped_but_never_all() {
        let cases = ["a", "b", "c"].map(String::from);
        let files: HashSet<String> = with_fewer_cases(&cases).map(|file| file.concat()).collect();
        assert!(["bc", "ac", "ab"].iter().all(|file| files.contains(*file)), "{files:?}");
        assert!(!files.contains("") && !files.contains("abc"));
    }
}
