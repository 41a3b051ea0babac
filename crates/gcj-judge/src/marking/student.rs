//! Marks all of one student's work, and decides her total.
//!
//! Each source is placed and judged, and the best one for each problem counts. If some of her work
//! could not be judged, she gets no total, because any number might be too low.

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use anyhow::{Error, Result, ensure};
use gcj_io::internal::{escape, escape_path, first_few};

use super::grader::{Grader, SourceResult};
use super::leftovers::{self, JudgedCode};
use super::placing::{Placed, Placer};
use super::roles::{self, Role};
use crate::finding::contents::Contents;
use crate::finding::download::{Student, Work};
use crate::finding::names;
use crate::problems::Problem;
use crate::process::{self, Interrupted};
use crate::solution::{self, Language, NoEntryPoint, Setup, drivers};

const MAX_NAMES_SHOWN: usize = 5;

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
    fn index_of(&self, problem: Problem) -> Option<usize> {
        self.graders.iter().position(|grader| grader.settings.problem.name() == problem.name())
    }
}

/// A source that could not be placed or judged.
struct FailedSource<'a> {
    name: &'a str,
    /// The index of its problem in the round, if that is known.
    problem: Option<usize>,
    cause: Error,
}

/// The state while one student is being marked.
struct StudentRun<'a> {
    round: &'a Round<'a>,
    /// Her files have been copied here.
    folder: &'a Path,
    result: &'a mut StudentResult,
    /// The files that are part of some solution, such as its modules and headers.
    used_files: HashSet<PathBuf>,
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

        let mut judged_code = JudgedCode::default();
        for path in &self.used_files {
            judged_code.add(&Contents::read(path));
        }
        for source in failed_sources {
            self.account_for_failed(source);
        }
        other_files.retain(|(name, _)| !self.used_files.contains(&self.folder.join(name)));
        for &(name, role) in other_files.iter().filter(|(_, role)| *role != Role::Backup) {
            self.account_for_other(name, role, &judged_code);
        }
        for name in &work.broken_links {
            self.result.notes.push(format!("{} is a link that leads nowhere", shown(name)));
        }

        if self.used_files.is_empty() && self.result.errors.is_empty() {
            other_files.retain(|(_, role)| *role != Role::Notes);
            let names = other_files.iter().map(|(name, _)| *name);
            self.account_for_no_source(names.chain(work.broken_links.iter().map(String::as_str)));
        }
        Ok(())
    }

    /// Returns the source if it could not be placed or judged.
    fn mark_source<'n>(&mut self, name: &'n str, role: Role) -> Option<FailedSource<'n>> {
        let path = self.folder.join(name);
        let placer = Placer { path: &path, setup_for: self.round.setup_for };
        let mut problem = names::problem_of(name).or_else(|| drivers::problem_of_class(&path));
        let placed = match (self.round.graders, problem) {
            // A test that is no solution is nothing to report.
            _ if role == Role::Test => Ok(placer.place_by_sample(1).ok()?),
            ([only], _) => placer.place_at(*problem.insert(only.settings.problem)),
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
        outcome.err().map(|cause| FailedSource { name, problem: index, cause })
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

    /// Whether a solution was judged for that problem or, if it is not known, for any.
    fn has_solution(&self, problem: Option<usize>) -> bool {
        match problem {
            Some(index) => !self.result.problems[index].solutions.is_empty(),
            None => !self.used_files.is_empty(),
        }
    }

    /// A module of a solution does no harm, and nor does a tool beside a solution.
    fn account_for_failed(&mut self, FailedSource { name, problem, cause }: FailedSource) {
        let path = self.folder.join(name);
        if self.used_files.contains(&path) {
            return;
        }
        let whole_program = [solution::imports(&path), vec![path]].concat();
        let mentions_label = |file: &PathBuf| leftovers::mentions_label(&Contents::read(file));
        if self.has_solution(problem) && !whole_program.iter().any(mentions_label) {
            if !cause.is::<NoEntryPoint>() {
                let note =
                    format!("{} never prints `Case`, so it is taken for a tool", shown(name));
                self.result.notes.push(note);
            }
            return;
        }
        // The scratch folder's name differs in every run, and means nothing to the user.
        let scratch_folder = escape_path(self.folder) + MAIN_SEPARATOR_STR;
        let cause = format!("{cause:#}").replace(&scratch_folder, "");
        self.result.errors.push(format!("{}: {cause}", shown(name)));
        if let Some(index) = problem {
            self.result.problems[index].counted.get_or_insert(SourceResult {
                name: name.into(),
                language: Language::of(name.as_ref()),
                outcome: Err(Error::msg(cause)),
            });
        }
    }

    fn account_for_other(&mut self, name: &str, role: Role, judged_code: &JudgedCode) {
        let contents = Contents::read(&self.folder.join(name));
        let named = names::problem_of(name).and_then(|problem| self.round.index_of(problem));
        let is_for_unsolved = role == Role::Other && named.is_some() && !self.has_solution(named);
        let name = shown(name);
        if contents == Contents::Archive {
            self.result
                .errors
                .push(format!("{name}: the judge opens only zips; unpack it yourself"));
        } else if judged_code.misses_work_in(&contents) {
            self.result.errors.push(format!(
                "{name}: it holds code that prints `Case #`, but the judge does not run a file \
                 of this kind or in this folder"
            ));
        } else if is_for_unsolved && contents == Contents::Binary {
            self.result.notes.push(format!("{name} is not a source file, so it earns no points"));
        } else if is_for_unsolved {
            self.result.errors.push(format!("{name}: the judge cannot run this kind of file"));
        }
    }

    /// With no source at all, any file but notes may be the work itself, such as a scan of it.
    fn account_for_no_source<'n>(&mut self, names: impl Iterator<Item = &'n str>) {
        let names = first_few(names.map(shown), MAX_NAMES_SHOWN);
        if names.is_empty() {
            self.result.notes.push("no solution was handed in".to_owned());
        } else {
            self.result.errors.push(format!("there is no source file, only {names}"));
        }
    }
}

fn shown(name: &str) -> String {
    escape(name.as_bytes())
}
