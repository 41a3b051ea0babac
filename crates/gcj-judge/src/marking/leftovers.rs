//! Looks at the files of a student that earned no score, so that no work is lost in silence.
//!
//! A file that is an archive, or holds code that prints `Case #`, leaves her total empty. So
//! `build/B.py` does, and `answer.md` with pasted code. A module of a solution does not, and nor
//! does a report, an editor's backup or a copy of a solution that was judged.

use std::path::{MAIN_SEPARATOR_STR, PathBuf};

use anyhow::Error;
use gcj_io::internal::{escape_path, first_few};

use super::grader::SourceResult;
use super::judged_code::JudgedCode;
use super::roles::Role;
use super::student::{StudentRun, shown};
use crate::finding::contents::{self, Contents};
use crate::finding::download::Work;
use crate::finding::names;
use crate::solution::{self, Language, NoEntryPoint};

const MAX_NAMES_SHOWN: usize = 5;

/// A source that could not be placed or judged.
pub(super) struct FailedSource<'a> {
    pub name: &'a str,
    pub role: Role,
    /// The index of its problem in the round, if that is known.
    pub problem: Option<usize>,
    pub cause: Error,
}

impl StudentRun<'_> {
    /// Adds an error or a note to the result for each file that needs one.
    pub fn account_for_leftovers(
        &mut self,
        work: &Work,
        failed_sources: Vec<FailedSource>,
        mut other_files: Vec<(&str, Role)>,
    ) {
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
        for (name, contents) in &work.passed_over_code {
            if judged_code.misses_work_in(contents) {
                self.result.errors.push(code_was_not_run(name));
            }
        }
        for name in &work.broken_links {
            self.result
                .notes
                .push(format!("{} is a link to a file that does not exist", shown(name)));
        }

        if self.used_files.is_empty() && self.result.errors.is_empty() {
            other_files.retain(|(_, role)| *role != Role::Notes);
            let names = other_files.iter().map(|(name, _)| *name);
            self.account_for_no_source(names.chain(work.broken_links.iter().map(String::as_str)));
        }
    }

    /// Whether a solution was judged for that problem or, if it is not known, for any.
    fn has_solution(&self, problem: Option<usize>) -> bool {
        match problem {
            Some(index) => !self.result.problems[index].solutions.is_empty(),
            None => !self.used_files.is_empty(),
        }
    }

    /// A module of a solution does no harm, and nor does a tool beside a solution.
    fn account_for_failed(&mut self, FailedSource { name, role, problem, cause }: FailedSource) {
        let path = self.folder.join(name);
        // A source that is named like a test may still be her only solution.
        let is_only_a_test = role == Role::Test
            && (self.has_solution(problem)
                || !contents::prints_label(Contents::read(&path).text()));
        if is_only_a_test || self.used_files.contains(&path) {
            return;
        }
        let whole_program = [solution::imports(&path), vec![path]].concat();
        let mentions_label = |file: &PathBuf| mentions_label(&Contents::read(file));
        if self.has_solution(problem) && !whole_program.iter().any(mentions_label) {
            if !cause.is::<NoEntryPoint>() {
                let note = format!("{} never prints `Case`, so it is not a solution", shown(name));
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

    fn account_for_other(&mut self, path: &str, role: Role, judged_code: &JudgedCode) {
        let contents = Contents::read(&self.folder.join(path));
        let named = names::problem_of(path).and_then(|problem| self.round.index_of(problem));
        let is_for_unsolved = role == Role::Other && named.is_some() && !self.has_solution(named);
        let name = shown(path);
        if contents == Contents::Archive {
            self.result
                .errors
                .push(format!("{name}: the judge opens only zips; unpack it yourself"));
        } else if judged_code.misses_work_in(&contents) {
            self.result.errors.push(code_was_not_run(path));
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

fn code_was_not_run(path: &str) -> String {
    format!(
        "{}: this file holds code that prints `Case #`, but the judge does not run a file of this \
         kind or in this folder; mark it yourself",
        shown(path)
    )
}

/// Whether a source has the word `Case` in a string. This is looser than `prints_label`,
/// because a source that fails it is dismissed as a tool.
fn mentions_label(contents: &Contents) -> bool {
    let starts = ["case #", "\"case", "'case", "`case"];
    !matches!(contents, Contents::Text(_)) || starts.iter().any(|it| contents.text().contains(it))
}
