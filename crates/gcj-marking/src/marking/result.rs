//! What came of marking one student.

use std::collections::HashSet;
use std::path::PathBuf;

use gcj_io::text::Escaped;
use gcj_testkit::testdata::ProblemRef;

use super::fault::Fault;
use super::grader::{Grader, SourceResult};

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
    /// Whether the download has nothing of hers, not even an empty folder.
    pub(super) has_no_work: bool,
    /// The files that are part of some solution, such as its modules and headers.
    pub(super) used_files: HashSet<PathBuf>,
    /// The functions and classes for lack of which a source did not build.
    pub(super) undefined_names: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Total {
    Points(u32),
    /// Some of her work could not be judged, so any number might be too low.
    NotJudged,
    /// The line of the class list may be a heading, or her work may be under a teammate's name.
    NoWork,
}

impl Total {
    pub fn points(self) -> Option<u32> {
        match self {
            Self::Points(points) => Some(points),
            Self::NotJudged | Self::NoWork => None,
        }
    }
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

    pub fn total(&self) -> Total {
        if self.has_no_work {
            return Total::NoWork;
        }
        if !self.errors.is_empty() {
            return Total::NotJudged;
        }
        let counted = self.problems.iter().filter_map(|problem| problem.counted.as_ref());
        let points = counted.flat_map(|source| &source.outcome).map(|it| it.score().points);
        Total::Points(points.sum())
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
