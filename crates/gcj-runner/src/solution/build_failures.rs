//! Compares the builds of one source that failed: to skip the recipes that cannot help, and to choose
//! the errors to show.
//!
//! An error's wording cannot tell a typing slip from a forgotten header or a wrong standard. But a
//! slip is an error in every build, and the others go away in some.

use std::path::Path;

use super::language::{Environment, Recipe};
use crate::process::Run;

pub(super) struct FailedBuild {
    pub recipe: Recipe,
    pub run: Run,
    pub errors: Vec<u8>,
    pub environment: Environment,
}

impl FailedBuild {
    /// Lines such as `b.cpp:7:5: error: expected ';'`, without the code that they quote.
    fn error_lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.errors);
        let is_error = |line: &&str| line.contains(" error: ") || line.starts_with("error");
        let is_summary = |line: &&str| line.contains("aborting due to");
        text.lines().filter(|line| is_error(line) && !is_summary(line)).map(String::from).collect()
    }

    /// The first line of `source` that has an error, or else a number above every line.
    fn first_bad_line(&self, source: &Path) -> usize {
        let start = format!("{}:", source.display());
        let mut first = usize::MAX;
        for line in String::from_utf8_lossy(&self.errors).lines() {
            if let Some(rest) = line.strip_prefix(&start)
                && let Some(Ok(number)) = rest.split(':').next().map(str::parse)
                && !rest.contains(" note: ")
            {
                first = first.min(number);
            }
        }
        first
    }

    fn fits_better_than(&self, other: &Self, source: &Path) -> bool {
        let (errors, other_errors) = (self.error_lines(), other.error_lines());
        let has_fewer = errors.len() < other_errors.len();
        if !self.recipe.is_newest_standard {
            // An older standard may skip code that it cannot parse, and so hide true errors behind a
            // false one. It is better only if it has no error of its own.
            return has_fewer && errors.iter().all(|line| other_errors.contains(line));
        }
        let (line, other_line) = (self.first_bad_line(source), other.first_bad_line(source));
        line > other_line || (line == other_line && has_fewer)
    }
}

/// Whether `recipe` adds headers in vain. The first two recipes that add any add all there are, under
/// the newest standard and an old one. An error that outlives both is not about a header.
pub(super) fn is_hopeless(recipe: &Recipe, failures: &[FailedBuild]) -> bool {
    let with_headers: Vec<&FailedBuild> =
        failures.iter().filter(|it| it.recipe.adds_headers).collect();
    let same_standard = failures.iter().find(|it| it.recipe.shown_flags == recipe.shown_flags);
    let ([newest, old, ..], Some(without_headers)) = (&with_headers[..], same_standard) else {
        return false;
    };
    let (old_errors, newest_errors) = (old.error_lines(), newest.error_lines());
    let outlives_both = |line: &String| old_errors.contains(line) && newest_errors.contains(line);
    recipe.adds_headers && without_headers.error_lines().iter().any(outlives_both)
}

/// The build whose standard fits the source best. For a slip on line 9 of C++20 code, that is C++23's,
/// and not C++17's, which also has a false error on line 3.
pub(super) fn best_fit(failures: Vec<FailedBuild>, source: &Path) -> Option<FailedBuild> {
    let mut best: Option<FailedBuild> = None;
    for failure in failures {
        if best.as_ref().is_none_or(|best| failure.fits_better_than(best, source)) {
            best = Some(failure);
        }
    }
    best
}
