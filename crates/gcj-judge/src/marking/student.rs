//! Marks all of one student's work, and decides her total.
//!
//! Each source is placed and judged, and the best one for each problem counts. If some of her work
//! could not be judged, she gets no total, because any number might be too low.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_io::internal::escape;

use super::grader::{Grader, SourceResult};
use super::leftovers::FailedSource;
use super::placing::{Placed, Placer};
use super::roles::{self, Role};
use crate::finding::contents::Contents;
use crate::finding::download::{Student, Work};
use crate::finding::names;
use crate::problems::Problem;
use crate::process::{self, Interrupted};
use crate::solution::{self, Setup, drivers};

/// The problems that a class is marked on.
pub(crate) struct Round<'a> {
    pub graders: &'a [Grader],
    /// Gives the setup for any problem, also one that is not being marked.
    pub setup_for: &'a (dyn Fn(Problem) -> Setup + Sync),
}

/// The texts in this are safe to print.
pub(crate) struct StudentResult {
    /// One for each of the round's graders.
    pub problems: Vec<ProblemResult>,
    /// Why some of her work could not be judged.
    pub errors: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Default)]
pub(crate) struct ProblemResult {
    /// The best solution, or else a source for this problem that could not be judged.
    pub counted: Option<SourceResult>,
    /// The paths of all her solutions that were judged.
    pub solutions: Vec<String>,
}

impl StudentResult {
    pub fn total(&self) -> Option<u32> {
        let counted = self.problems.iter().filter_map(|problem| problem.counted.as_ref());
        let points = counted.flat_map(|source| &source.outcome).map(|it| it.score().points());
        self.errors.is_empty().then(|| points.sum())
    }
}

impl Round<'_> {
    pub fn mark(&self, student: &Student, work: Result<Work>) -> StudentResult {
        let problems = self.graders.iter().map(|_| ProblemResult::default()).collect();
        let mut result = StudentResult { problems, errors: Vec::new(), notes: Vec::new() };
        if student.is_late {
            result.notes.push("handed in late".to_owned());
        }
        let outcome = work.and_then(|work| {
            let folder = work.folder.path();
            let used_files = HashSet::new();
            StudentRun { round: self, folder, result: &mut result, used_files }.mark_all(&work)
        });
        if let Err(error) = outcome {
            result.errors.push(format!("{error:#}"));
        }
        for (grader, problem) in self.graders.iter().zip(&result.problems) {
            if let count @ 2.. = problem.solutions.len() {
                let name = grader.settings.problem.name();
                result.notes.push(format!("the best of {count} solutions counts for {name}"));
            }
        }
        result
    }

    /// Returns `None` if that problem is not being marked.
    pub(super) fn index_of(&self, problem: Problem) -> Option<usize> {
        self.graders.iter().position(|grader| grader.settings.problem.name() == problem.name())
    }
}

/// The state while one student is being marked.
pub(super) struct StudentRun<'a> {
    pub round: &'a Round<'a>,
    /// Her files have been copied here.
    pub folder: &'a Path,
    pub result: &'a mut StudentResult,
    /// The files that are part of some solution, such as its modules and headers.
    pub used_files: HashSet<PathBuf>,
}

impl StudentRun<'_> {
    /// Fails only on Ctrl-C.
    fn mark_all(&mut self, work: &Work) -> Result<()> {
        self.result.errors.extend(work.errors.iter().cloned());
        let (mut failed_sources, mut other_files) = (Vec::new(), Vec::new());
        for name in &work.files {
            match roles::role(name, &Contents::read(&self.folder.join(name))) {
                role @ (Role::Source | Role::Test) => {
                    failed_sources.extend(self.mark_source(name, role));
                    ensure!(!process::is_interrupted(), Interrupted);
                }
                role => other_files.push((name.as_str(), role)),
            }
        }

        self.account_for_leftovers(work, failed_sources, other_files);
        Ok(())
    }

    /// Returns the source if it could not be placed or judged.
    fn mark_source<'n>(&mut self, name: &'n str, role: Role) -> Option<FailedSource<'n>> {
        let path = self.folder.join(name);
        let placer = Placer { path: &path, setup_for: self.round.setup_for };
        let mut problem = names::problem_of(name).or_else(|| drivers::problem_of_class(&path));
        let placed = match (self.round.graders, problem) {
            _ if role == Role::Test => match placer.place_by_sample(1) {
                Ok(placed) => Ok(placed),
                Err(cause) => {
                    let problem = problem.and_then(|problem| self.round.index_of(problem));
                    return Some(FailedSource { name, role, problem, cause });
                }
            },
            // A coach who asks for one problem has named it for every source.
            ([only], _) => placer.place_by_name(*problem.insert(only.settings.problem)),
            (_, Some(named)) => placer.place_by_name(named),
            (_, None) => placer.place_by_sample(usize::MAX),
        };
        let problem = placed.as_ref().map_or(problem, |placed| Some(placed.problem));
        let index = problem.and_then(|problem| self.round.index_of(problem));
        if let (Some(problem), None) = (problem, index) {
            let (name, problem) = (shown(name), problem.name());
            self.result.notes.push(format!("{name} is for {problem}, which is not being marked"));
            self.used_files.extend(placed.iter().flat_map(|it| it.prepared.sources()).cloned());
            self.used_files.extend([solution::imports(&path), vec![path]].concat());
            return None;
        }
        let outcome = placed.and_then(|placed| self.judge(name, placed));
        outcome.err().map(|cause| FailedSource { name, role, problem: index, cause })
    }

    fn judge(&mut self, name: &str, placed: Placed) -> Result<()> {
        let index = self.round.index_of(placed.problem).expect("its problem is being marked");
        let judged = self.round.graders[index].judge(placed.prepared)?;
        self.used_files.extend(judged.prepared.sources().iter().cloned());
        let problem = &mut self.result.problems[index];
        problem.solutions.push(name.to_owned());
        let best = problem.counted.as_ref().and_then(|source| source.outcome.as_ref().ok());
        if best.is_none_or(|best| judged.score().is_better_than(&best.score())) {
            let language = judged.prepared.language();
            problem.counted =
                Some(SourceResult { name: name.into(), language, outcome: Ok(judged) });
        }
        Ok(())
    }
}

pub(super) fn shown(name: &str) -> String {
    escape(name.as_bytes())
}
