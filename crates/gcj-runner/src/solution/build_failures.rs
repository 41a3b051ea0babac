//! Compares the builds of one source that failed: to skip the recipes that cannot help, and to choose
//! the errors to show.
//!
//! An error's wording cannot tell a typing slip from a forgotten header or a wrong standard. But a
//! slip is an error in every build, and the others go away in some.

use std::cmp::Reverse;
use std::path::Path;

use super::language::{Environment, Recipe};
use crate::process::Run;

pub(super) struct FailedBuild {
    /// These name the standard, as in `-O2 -std=gnu++17`.
    pub shown_flags: String,
    pub adds_headers: bool,
    pub run: Run,
    pub errors: Vec<u8>,
    pub environment: Environment,
}

impl FailedBuild {
    /// Lines such as `b.cpp:7:5: error: expected ';'`, without the code that they quote.
    fn error_lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.errors);
        text.lines().filter(|line| line.contains(" error: ")).map(String::from).collect()
    }

    /// The line of `source` at which the first error stands, if there is one there.
    fn first_bad_line(&self, source: &Path) -> Option<usize> {
        let start = format!("{}:", source.display());
        for line in String::from_utf8_lossy(&self.errors).lines() {
            if let Some(rest) = line.strip_prefix(&start)
                && let Some(Ok(number)) = rest.split(':').next().map(str::parse)
            {
                return Some(number);
            }
        }
        None
    }
}

/// Whether `recipe` adds headers in vain. The first two recipes that add any add all there are, under
/// an old and the newest standard. An error that outlives both is not about a header.
pub(super) fn is_hopeless(recipe: &Recipe, failures: &[FailedBuild]) -> bool {
    let with_headers: Vec<&FailedBuild> = failures.iter().filter(|it| it.adds_headers).collect();
    let same_standard = failures.iter().find(|it| it.shown_flags == recipe.shown_flags);
    let ([old, newest, ..], Some(without_headers)) = (&with_headers[..], same_standard) else {
        return false;
    };
    let (old_errors, newest_errors) = (old.error_lines(), newest.error_lines());
    let outlives_both = |line: &String| old_errors.contains(line) && newest_errors.contains(line);
    recipe.adds_headers && without_headers.error_lines().iter().any(outlives_both)
}

/// The build whose standard fits the source best. It gets furthest before its first error, or else
/// has the fewest. So for a slip on line 9 of C++20 code, C++17's false error on line 3 is not shown.
pub(super) fn best_fit(failures: Vec<FailedBuild>, source: &Path) -> Option<FailedBuild> {
    failures.into_iter().min_by_key(|failure| {
        let first_bad_line = failure.first_bad_line(source).unwrap_or(usize::MAX);
        (Reverse(first_bad_line), failure.error_lines().len())
    })
}
