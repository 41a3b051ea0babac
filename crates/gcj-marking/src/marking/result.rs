//! What came of marking one student.

use std::collections::HashSet;
use std::path::PathBuf;

use gcj_io::text::Escaped;
use gcj_testkit::testdata::ProblemRef;

use super::grader::{Grader, SourceResult};
use super::placing::Fault;

/// The errors and the notes are safe to print.
#[derive(Default)]
pub struct StudentResult {
    /// One for each problem of the round.
    pub problems: Vec<ProblemResult>,
    /// The sources that are too broken to tell which problem they are for, by their paths.
    pub broken_sources: Vec<(Escaped<String>, Fault)>,
    /// Why some of her work could not be judged.
    pub errors: Vec<String>,
    pub notes: Vec<String>,
    /// The files that are part of some solution, such as its modules and headers.
    pub(super) used_files: HashSet<PathBuf>,
}

pub struct ProblemResult {
    pub problem: ProblemRef,
    /// The best solution, or else a source for this problem that could not be judged.
    pub counted: Option<SourceResult>,
    /// The paths of all her solutions that were judged.
    pub solutions: Vec<Escaped<PathBuf>>,
}

impl StudentResult {
    pub(super) fn new(graders: &[Grader]) -> Self {
        let marked = graders.iter().map(|grader| grader.settings.problem);
        let unsolved = |problem| ProblemResult { problem, counted: None, solutions: Vec::new() };
        Self { problems: marked.map(unsolved).collect(), ..Self::default() }
    }

    /// If some of her work could not be judged, she gets no total, because any number might be too low.
    pub fn total(&self) -> Option<u32> {
        let counted = self.problems.iter().filter_map(|problem| problem.counted.as_ref());
        let points = counted.flat_map(|source| &source.outcome).map(|it| it.score().points);
        self.errors.is_empty().then(|| points.sum())
    }

    pub(super) fn marked(&self) -> Vec<ProblemRef> {
        self.problems.iter().map(|it| it.problem).collect()
    }

    /// Whether a solution was judged for the problem at that index or, without one, for any.
    pub(super) fn has_solution(&self, index: Option<usize>) -> bool {
        match index {
            Some(index) => !self.problems[index].solutions.is_empty(),
            None => !self.used_files.is_empty(),
        }
    }

    pub(super) fn use_with_imports(&mut self, path: PathBuf) {
        self.used_files.extend(gcj_runner::imports(&path));
        self.used_files.insert(path);
    }

    /// Returns `None` if that problem is not being marked.
    pub(super) fn index_of(&self, problem: ProblemRef) -> Option<usize> {
        self.problems.iter().position(|it| it.problem == problem)
    }
}
