//! Marks all of one student's work. Each source is placed and judged, and the best one for each
//! problem counts.

use std::path::Path;

use anyhow::{Error, Result, ensure};
use gcj_io::text::{Escaped, first_few};
use gcj_judging::report::brief;
use gcj_runner::process::{self, Interrupted};
use gcj_runner::{NoEntryPoint, OwnFolder, Prepared, Setup, defines_class};
use gcj_testkit::testdata::ProblemRef;

use super::grader::{Grader, SourceResult};
use super::leftovers::{self, FailedSource};
use super::placing::Placer;
use super::result::StudentResult;
use super::roles::{self, Role};
use crate::finding::contents::Contents;
use crate::finding::download::{Student, Work};
use crate::finding::names;

/// A source that never prints `Case` can earn no points. This many are run all the same for a student
/// who has nothing else, so that her feedback can show what they do.
const MAX_RUNS_FOR_FEEDBACK: usize = 3;
const MAX_NAMES_SHOWN: usize = 5;

/// Adds to an error what the coach can do about the source at this path, whose problem may be unknown.
type AddAdvice<'a> = dyn Fn(Error, Option<ProblemRef>, &Path) -> Error + Sync + 'a;

/// The problems that a class is marked on.
pub struct Round<'a> {
    pub graders: &'a [Grader],
    /// Gives the setup for any problem, also one that is not being marked.
    pub setup_for: &'a (dyn Fn(ProblemRef) -> Setup + Sync),
    pub add_advice: &'a AddAdvice<'a>,
}

impl Round<'_> {
    pub fn mark(&self, student: &Student, work: Result<Work>) -> StudentResult {
        let mut result = StudentResult::new(self.graders);
        if !student.has_hand_in() {
            result.has_no_work = true;
            result.notes.push("no work was found".to_owned());
            return result;
        }
        result.errors = student.errors.clone();
        if student.is_late {
            result.notes.push("handed in late".to_owned());
        }
        if let Err(error) = work.and_then(|work| self.mark_work(&work, &mut result)) {
            result.errors.push(format!("{error:#}"));
        }
        for problem in &result.problems {
            if let count @ 2.. = problem.solutions.len() {
                let name = problem.problem.name();
                result.notes.push(format!("the best of {count} solutions counts for {name}"));
            }
        }
        result
    }

    /// Fails only on Ctrl-C.
    fn mark_work(&self, work: &Work, result: &mut StudentResult) -> Result<()> {
        result.errors.extend(work.errors.iter().cloned());
        let folder = work.folder.path();
        let (mut failed, mut unlikely, mut other_files) = (Vec::new(), Vec::new(), Vec::new());
        for name in &work.files {
            match roles::role(name, &Contents::read(&folder.join(name))) {
                role @ (Role::Source | Role::Test) if may_be_solution(folder, name, result) => {
                    failed.extend(self.mark_source(work, name, role, result)?);
                }
                Role::Source => unlikely.push(name),
                Role::Test => {}
                role => other_files.push((name.as_str(), role)),
            }
        }

        let mut not_run = Vec::new();
        for (index, name) in unlikely.into_iter().enumerate() {
            // `Main.java` need not import the `Solver.java` that prints the answers.
            let lacks_main = |source: &FailedSource| {
                source.cause.is::<NoEntryPoint>() && !result.used_files.contains(&source.path)
            };
            let may_be_missing_main = failed.iter().any(lacks_main)
                && Contents::read(&folder.join(name)).text().contains("main");
            let is_for_feedback = result.used_files.is_empty() && index < MAX_RUNS_FOR_FEEDBACK;
            if may_be_missing_main || is_for_feedback {
                failed.extend(self.mark_source(work, name, Role::Source, result)?);
            } else {
                not_run.push(name);
            }
        }
        leftovers::account(work, failed, other_files, result);
        not_run.retain(|name| !result.used_files.contains(&folder.join(name)));
        if !not_run.is_empty() {
            let names = first_few(not_run.iter().map(Escaped), MAX_NAMES_SHOWN);
            result.notes.push(format!("a source that never prints `Case` is no solution: {names}"));
        }
        Ok(())
    }

    /// Returns the source if it could not be placed or judged. Fails only on Ctrl-C.
    fn mark_source<'a>(
        &self,
        work: &Work,
        name: &'a str,
        role: Role,
        result: &mut StudentResult,
    ) -> Result<Option<FailedSource<'a>>> {
        let folder = work.folder.path();
        let (path, marked) = (folder.join(name), &result.marked());
        let setup_for =
            &|problem| (self.setup_for)(problem).for_student(OwnFolder::Given(folder.to_owned()));
        let placer = Placer { path: &path, marked, setup_for };
        let named = match marked[..] {
            // A coach who asks for one problem has named it for every source.
            [only] => Some(only),
            _ => names::problem_of(name, marked).or_else(|| problem_of_class(&path)),
        };
        let placed = match named {
            Some(named) if role == Role::Source => placer.place_by_name(named),
            _ => placer.place_by_sample(),
        };
        let problem = placed.as_ref().map_or(named, |(problem, _)| Some(*problem));
        let index = problem.and_then(|problem| result.index_of(problem));
        if let (Some(problem), None) = (problem, index) {
            let (name, problem) = (Escaped(&name), problem.name());
            result.notes.push(format!("{name} is for {problem}, which is not being marked"));
            result.used_files.extend(placed.iter().flat_map(|(_, it)| it.sources()).cloned());
            result.use_with_imports(path);
            return Ok(None);
        }
        let outcome = placed.and_then(|(problem, built)| self.judge(name, problem, built, result));
        ensure!(!process::is_interrupted(), Interrupted);
        let Err(cause) = outcome else { return Ok(None) };
        let shown_path = work.paths_on_disk.get(name).map_or(Path::new(name), |path| path);
        let cause = (self.add_advice)(cause, problem, shown_path);
        Ok(Some(FailedSource { name: Escaped(name), path, role, problem: index, cause }))
    }

    fn judge(
        &self,
        name: &str,
        problem: ProblemRef,
        prepared: Prepared,
        result: &mut StudentResult,
    ) -> Result<()> {
        let index = result.index_of(problem).expect("its problem is being marked");
        if let Prepared::CompileError { errors, .. } = &prepared {
            result.undefined_names.extend(gcj_runner::undefined_names(errors));
        }
        let judged = self.graders[index].judge(prepared)?;
        result.used_files.extend(judged.prepared.sources().iter().cloned());
        if let Some(cause) = brief::why_no_points(problem, &judged.prepared, &judged.judgement) {
            result.notes.push(format!("{} earns no points: {cause}", Escaped(name)));
        }
        let problem = &mut result.problems[index];
        let name = Escaped(name.into());
        problem.solutions.push(name.clone());
        let best = problem.counted.as_ref().and_then(|source| source.outcome.as_ref().ok());
        if best.is_none_or(|best| judged.score().is_better_than(&best.score())) {
            let language = judged.prepared.language();
            problem.counted = Some(SourceResult { name, language, outcome: Ok(judged) });
        }
        Ok(())
    }
}

/// Running a source takes far longer than reading it, and a project may have dozens of modules.
fn may_be_solution(folder: &Path, name: &str, result: &StudentResult) -> bool {
    let (path, file_name) = (folder.join(name), name.rsplit('/').next().unwrap_or(name));
    names::problem_of(file_name, &result.marked()).is_some()
        || problem_of_class(&path).is_some()
        || roles::may_print_label(&path)
}

fn problem_of_class(path: &Path) -> Option<ProblemRef> {
    gcj_problems::all().into_iter().find(|&it| it.drivers().is_some() && defines_class(path, it))
}
