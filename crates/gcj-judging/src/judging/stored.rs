//! Chooses which of the user's own test files to run, for `--data` and `--only`.
//!
//! A folder may hold a whole contest, or several. A file that is surely a test of this problem must
//! be valid, or the judge stops. Any other file that cannot be used is skipped, with a note.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gcj_io::text::{Escaped, counted, first_few};
use gcj_testkit::naming::{problem_named_by, words};
use gcj_testkit::test_files::{self, INPUT_NAMES, TestFile};
use gcj_testkit::testdata::{AnyProblem, CaseText, ProblemRef, TestSet};
use gcj_testkit::{Strictness, compare};

const MAX_NAMES_SHOWN: usize = 5;

/// Returns the inputs at `path`, each with the first set whose limits it keeps. It adds to `notes`
/// what it leaves out.
pub fn select(
    problem: ProblemRef,
    sets: &[TestSet],
    path: &Path,
    notes: &mut Vec<String>,
) -> Result<Vec<(TestSet, PathBuf)>> {
    let files = if path.is_file() {
        vec![test_files::single(path, problem.name())]
    } else {
        in_folder(problem, path, notes)?
    };
    let mut selected = Vec::new();
    for file in files {
        let name = Escaped(&file.input);
        let cases = match load(problem, &file, notes) {
            Ok(cases) => cases,
            Err(error) if !path.is_file() && may_be_something_else(&file, path) => {
                let cause = error.to_string();
                notes.push(format!("skipped {}", cause.lines().next().unwrap_or_default()));
                continue;
            }
            Err(error) => return Err(error),
        };
        match sets.iter().find(|&&set| problem.is_legal(&cases, set)) {
            Some(&set) => selected.push((set, file.input)),
            None => notes.push(format!(
                "skipped {name}, because it is outside the limits of the test sets being run"
            )),
        }
    }
    Ok(selected)
}

fn in_folder(problem: ProblemRef, folder: &Path, notes: &mut Vec<String>) -> Result<Vec<TestFile>> {
    let listing = test_files::find(folder, gcj_problems::NAMES, Some(problem.name()))?;
    let is_ours =
        |file: &TestFile| file.problem == Some(problem.name()) && !is_anothers(problem, file);
    let (ours, others): (Vec<_>, Vec<_>) = listing.inputs.into_iter().partition(is_ours);
    ensure!(
        !ours.is_empty(),
        "found no files for {} under {}\nhint: inputs are named {INPUT_NAMES}",
        problem.name(),
        Escaped(folder)
    );
    for (path, reason) in &listing.unreadable {
        notes.push(format!("skipped {}: {reason}", Escaped(path)));
    }
    if !others.is_empty() {
        notes.push(format!("skipped {} of other problems", counted(others.len(), "input")));
    }
    if !listing.others.is_empty() {
        let inside = |path: &PathBuf| Escaped(path.strip_prefix(folder).unwrap_or(path).to_owned());
        let names = first_few(listing.others.iter().map(inside), MAX_NAMES_SHOWN);
        notes.push(format!("skipped {names}: inputs are named {INPUT_NAMES}"));
    }
    Ok(ours)
}

/// An `input.txt` can be anything, and every contest has a `B-small.in`. So unless its path names the
/// problem, such a file is no reason to stop. `folder` is the one that the user gave.
fn may_be_something_else(file: &TestFile, folder: &Path) -> bool {
    let names_problem =
        file.input.ancestors().any(|part| problem_named_by(part, gcj_problems::NAMES).is_some());
    let mut parts = file.input.strip_prefix(folder).unwrap_or(&file.input).iter();
    let has_letter =
        parts.any(|part| words(&part.to_string_lossy()).first().is_some_and(|it| it.len() == 1));
    !file.is_surely_a_test || (has_letter && !names_problem)
}

/// Whether only another problem can read the whole of it, as with a `B-small.in` beside `A-small.in`.
fn is_anothers(problem: &dyn AnyProblem, file: &TestFile) -> bool {
    let Ok(text) = test_files::read(&file.input) else { return false };
    let can_read =
        |problem: &dyn AnyProblem| problem.run(&text).is_ok_and(|(_, run)| run.warning.is_none());
    !can_read(problem) && gcj_problems::all().into_iter().any(can_read)
}

/// Reads the cases, and checks the answers stored beside them.
fn load(
    problem: &dyn AnyProblem,
    file: &TestFile,
    notes: &mut Vec<String>,
) -> Result<Vec<CaseText>> {
    let text = test_files::read(&file.input)?;
    let in_input = |error| test_files::blame(&file.input, error);
    let (ours, summary) = problem.run(&text).map_err(in_input)?;
    if let Some(unread) = &summary.warning {
        notes.push(format!(
            "{}: T is {}, so the cases from line {} on are not run",
            Escaped(&file.input),
            summary.cases,
            unread.line()
        ));
    }
    // A program that was stopped leaves an empty `.out`, which holds no answers to check.
    let is_empty_output = |path: &PathBuf| {
        path.extension().is_some_and(|it| it != "ans")
            && path.metadata().is_ok_and(|it| it.len() == 0)
    };
    if let Some(answers) = file.answers.as_ref().filter(|path| !is_empty_output(path)) {
        let name = Escaped(answers);
        match compare(&ours, &test_files::read(answers)?, Strictness::TokensIgnoringCase) {
            None => {}
            // The user lowered T, and kept the answers to the whole file.
            Some(mismatch) if mismatch.bad_cases == 0 && summary.warning.is_some() => {}
            Some(mismatch) if file.is_surely_a_test => {
                bail!("{name} holds wrong answers; correct or remove it: {mismatch}")
            }
            // An `output.txt` is most likely what the solution printed the last time.
            Some(_) => notes.push(format!("{name} does not hold the right answers; ours are used")),
        }
    }
    Ok(problem.split(&text).map_err(in_input)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_is_surely_this_problems_test_may_stop_the_judge() {
        for (path, may_be_skipped) in [
            ("jam/small.in", false),
            ("jam/ts1_input.txt", false),
            ("jam/Lawnmower/B-small.in", false),
            ("jam/input.txt", true),
            ("jam/2014/B-small.in", true),
            ("jam/2014/B/small.in", true),
        ] {
            let file = test_files::single(Path::new(path), "lawnmower");
            assert_eq!(may_be_something_else(&file, Path::new("jam")), may_be_skipped, "{path}");
        }
    }
}
