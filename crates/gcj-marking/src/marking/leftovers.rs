//! Looks at the files of a student that earned no score, so that no work is lost in silence.
//!
//! A file that is an archive, or holds code that prints `Case #`, leaves her total empty. So
//! `build/B.py` does, and `answer.md` with pasted code. A module of a solution does not, and nor
//! does a report, an editor's backup or a copy of a solution that was judged.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use anyhow::Error;
use gcj_io::text::{Escaped, first_few};
use gcj_runner::Language;

use super::grader::SourceResult;
use super::judged_code::JudgedCode;
use super::placing::Fault;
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
    // The broken programs go first, so that their modules are known to be part of them.
    failed_sources.sort_by_key(|source| !source.cause.is::<Fault>());
    for source in failed_sources {
        account_for_failed(source, folder, result);
    }
    let mut judged_code = JudgedCode::default();
    for path in &result.used_files {
        judged_code.add(&Contents::read(path));
    }
    other_files.retain(|(name, _)| !result.used_files.contains(&folder.join(name)));
    for &(name, role) in other_files.iter().filter(|(_, role)| *role != Role::Backup) {
        account_for_other(name, role, &Contents::read(&folder.join(name)), &judged_code, result);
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

    if result.used_files.is_empty() && result.errors.is_empty() {
        // With no source at all, any file but notes may be the work itself, such as a scan of it.
        other_files.retain(|(_, role)| *role != Role::Notes);
        let names = other_files.iter().map(|(name, _)| *name);
        let names = names.chain(work.broken_links.iter().map(String::as_str));
        match first_few(names.map(Escaped), MAX_NAMES_SHOWN).as_str() {
            "" => result.notes.push("no solution was handed in".to_owned()),
            names => result.errors.push(format!("there is no source file, only {names}")),
        }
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
    match cause.downcast::<Fault>() {
        Ok(fault) => {
            result.notes.push(format!("{name} earns no points, because it {fault}"));
            result.broken_sources.push((Escaped(name.0.into()), fault));
            result.use_with_imports(path);
        }
        Err(_) if result.has_solution(problem) && !roles::may_print_label(&path) => {}
        Err(cause) => {
            // The scratch folder's name differs in every run, and means nothing to the user.
            let scratch_folder = format!("{}{MAIN_SEPARATOR_STR}", Escaped(folder));
            let cause = format!("{cause:#}").replace(&scratch_folder, "");
            result.errors.push(format!("{name}: {cause}"));
            if let Some(index) = problem {
                let (language, outcome) = (Language::of(&path), Err(Error::msg(cause)));
                let source = SourceResult { name: Escaped(name.0.into()), language, outcome };
                result.problems[index].counted.get_or_insert(source);
            }
        }
    }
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
        result.errors.push(format!("{name}: the judge opens only zips; unpack it yourself"));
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
