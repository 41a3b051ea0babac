//! Looks at the files of a student that earned no score, so that no work is lost in silence.
//!
//! A file that is an archive, or holds code that prints `Case #`, leaves her total empty. So
//! `build/B.py` does. A module of a solution does not, and nor does a report, an editor's backup or a
//! copy of a solution that was judged. Code in notes, such as `answer.md`, does only if she has no
//! source at all: the README of the starter code may show how to print an answer.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use anyhow::{Error, Result, ensure};
use gcj_io::text::{Escaped, first_few};
use gcj_runner::{Language, NoEntryPoint};

use super::fault::Fault;
use super::grader::SourceResult;
use super::judged_code::JudgedCode;
use super::result::StudentResult;
use super::roles::{self, Role};
use crate::finding::contents::{self, Contents};
use crate::finding::download::Work;
use crate::finding::names;

const MAX_NAMES_SHOWN: usize = 5;

/// A source that could not be placed or judged.
pub(super) struct FailedSource<'a> {
    pub name: Escaped<&'a str>,
    pub path: PathBuf,
    pub role: Role,
    /// The index of its problem in the round, if that is known.
    pub problem: Option<usize>,
    pub cause: Error,
}

/// Adds an error or a note to the result for each file that needs one.
pub(super) fn account(
    work: &Work,
    mut failed_sources: Vec<FailedSource>,
    mut other_files: Vec<(&str, Role)>,
    result: &mut StudentResult,
) {
    let folder = work.folder.path();
    // The programs go first, the broken ones before the rest, so that their modules are known to be
    // part of them.
    let imported: Vec<PathBuf> =
        failed_sources.iter().flat_map(|it| gcj_runner::imports(&it.path)).collect();
    failed_sources.sort_by_key(|source| {
        let is_module = source.cause.is::<NoEntryPoint>() && imported.contains(&source.path);
        (is_module, !source.cause.is::<Fault>())
    });
    for source in failed_sources {
        account_for_failed(source, folder, result);
    }
    let mut judged_code = JudgedCode::default();
    for path in &result.used_files {
        judged_code.add(&Contents::read(path));
    }
    other_files.retain(|(name, _)| !result.used_files.contains(&folder.join(name)));
    let has_a_source = work.files.iter().any(|name| roles::is_source_file(name));
    for &(name, role) in other_files.iter().filter(|(_, role)| *role != Role::Backup) {
        let contents = Contents::read(&folder.join(name));
        if role == Role::Notes && has_a_source && judged_code.misses_work_in(&contents) {
            let name = Escaped(name);
            result.notes.push(format!("{name} holds code that prints `Case #`, which was not run"));
        } else {
            account_for_other(name, role, &contents, &judged_code, result);
        }
    }
    for (name, contents) in &work.passed_over_code {
        if judged_code.misses_work_in(contents) {
            result.errors.push(code_was_not_run(name));
        }
    }
    for name in &work.broken_links {
        result
            .notes
            .push(format!("{} is a link that leads nowhere, or out of its folder", Escaped(name)));
    }

    if result.errors.is_empty() && result.problems.iter().all(|it| it.solutions.is_empty()) {
        // With no solution, any file but notes may be the work itself, such as a scan of it.
        other_files.retain(|(_, role)| *role != Role::Notes);
        let names = other_files.iter().map(|(name, _)| *name);
        let names = names.chain(work.broken_links.iter().map(String::as_str));
        let names = first_few(names.map(Escaped), MAX_NAMES_SHOWN);
        if !names.is_empty() && !has_a_source {
            result.errors.push(format!("there is no source file, only {names}"));
        } else if result.used_files.is_empty() {
            result.notes.push(no_solution(work));
        } else if !names.is_empty() {
            result.notes.push(format!("the hand-in also has {names}"));
        }
    }
}

fn no_solution(work: &Work) -> String {
    match first_few(work.files.iter().map(Escaped), MAX_NAMES_SHOWN).as_str() {
        "" => "no solution was handed in, and no other file".to_owned(),
        names => format!("no solution was handed in, only {names}"),
    }
}

/// A module of a solution does no harm, and nor does a test or a tool beside a solution.
fn account_for_failed(source: FailedSource, folder: &Path, result: &mut StudentResult) {
    let FailedSource { name, path, role, problem, cause } = source;
    // A source that is named like a test may still be her only solution.
    let is_only_a_test = role == Role::Test
        && (result.has_solution(problem) || !contents::prints_label(Contents::read(&path).text()));
    if is_only_a_test || result.used_files.contains(&path) {
        return;
    }
    let is_only_a_tool = result.has_solution(problem) && !roles::may_print_label(&path);
    if is_only_a_tool && !cause.is::<Fault>() {
        return;
    }
    let fault = if cause.is::<NoEntryPoint>() {
        fault_without_main(&path, result)
    } else {
        cause.downcast::<Fault>()
    };
    match fault {
        Ok(fault) => {
            if let Fault::DoesNotBuild(errors) = &fault {
                result.undefined_names.extend(gcj_runner::undefined_names(errors));
            }
            result.notes.push(format!("{name} earns no points: {fault}"));
            result.broken_sources.push((Escaped(name.0.into()), fault));
            result.use_with_imports(path);
        }
        Err(cause) => {
            // The scratch folder's name differs in every run, and means nothing to the user.
            let scratch_folder = format!("{}{MAIN_SEPARATOR_STR}", Escaped(folder));
            let cause = format!("{cause:#}").replace(&scratch_folder, "");
            result.errors.push(format!("{name}: {cause}"));
            result.used_files.extend(gcj_runner::imports(&path));
            if let Some(index) = problem {
                let (language, outcome) = (Language::of(&path), Err(Error::msg(cause)));
                let source = SourceResult { name: Escaped(name.0.into()), language, outcome };
                result.problems[index].counted.get_or_insert(source);
            }
        }
    }
}

/// A source without `main` is a module or a starter file. But if `src/main.cpp` did not build for lack of
/// `solve`, and `lib/solver.cpp` has that name, then the two may be a right solution.
fn fault_without_main(path: &Path, result: &StudentResult) -> Result<Fault> {
    let contents = Contents::read(path);
    for name in &result.undefined_names {
        ensure!(
            !contents.text().contains(&name.to_lowercase()),
            "this may define the `{}` that another source needs, but the judge did not build the two \
             together; mark it yourself",
            Escaped(name)
        );
    }
    Ok(Fault::DoesNothing)
}

fn account_for_other(
    path: &str,
    role: Role,
    contents: &Contents,
    judged_code: &JudgedCode,
    result: &mut StudentResult,
) {
    let named = names::problem_of(path, &result.marked()).and_then(|it| result.index_of(it));
    let is_for_unsolved = role == Role::Other && named.is_some() && !result.has_solution(named);
    let name = Escaped(path);
    if *contents == Contents::Archive {
        result.errors.push(format!("{name}: the judge opens only zips; unpack it yourself into the student's folder, and move \
             the archive out of the download"));
    } else if judged_code.misses_work_in(contents) {
        result.errors.push(code_was_not_run(path));
    } else if is_for_unsolved && *contents == Contents::Binary {
        result.notes.push(format!("{name} is not a source file, so it earns no points"));
    } else if is_for_unsolved {
        result.errors.push(format!("{name}: the judge cannot run this kind of file"));
    }
}

fn code_was_not_run(path: &str) -> String {
    format!(
        "{}: this file holds code that prints `Case #`, but the judge does not run a file of this \
         kind or in this folder; mark it yourself",
        Escaped(path)
    )
}
