//! Turns single arguments into values.

use std::path::{Component, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gcj_runner::Language;
use gcj_testkit::Strictness;
use gcj_testkit::testdata::{AnyProblem, ProblemRef, TestSet};

const MAX_SECONDS: f64 = 1e6;

pub fn problem_parser() -> impl TypedValueParser<Value = ProblemRef> {
    parser_among(|_| true)
}

pub fn parser_among(
    is_offered: fn(&ProblemRef) -> bool,
) -> impl TypedValueParser<Value = ProblemRef> {
    let names = gcj_problems::all().into_iter().filter(is_offered).map(|problem| problem.name());
    PossibleValuesParser::new(names)
        .map(|name| gcj_problems::named(&name).expect("only these pass"))
}

pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::keyword)).map(|keyword| {
        Language::ALL.into_iter().find(|it| it.keyword() == keyword).expect("only these pass")
    })
}

/// The test set that a `--set` argument names.
pub fn test_set(problem: &dyn AnyProblem, number: usize) -> Result<TestSet> {
    let sets = problem.sets();
    let unknown =
        || format!("{} has no test set {number}; its last is {}", problem.name(), sets.len());
    sets.iter().copied().find(|set| set.number == number).with_context(unknown)
}

/// Gives the set that `--set` names, or all sets if there is no `--set`.
pub fn test_sets(problem: &dyn AnyProblem, number: Option<usize>) -> Result<Vec<TestSet>> {
    match number {
        Some(number) => Ok(vec![test_set(problem, number)?]),
        None => Ok(problem.sets()),
    }
}

/// Gives the way to compare outputs, with or without `--exact`.
pub fn strictness(is_exact: bool) -> Strictness {
    if is_exact { Strictness::Bytes } else { Strictness::TokensIgnoringCase }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.0..=MAX_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("expected a number of seconds from 0 to {MAX_SECONDS}")),
    }
}

/// Accepts a path that stays inside its folder. It drops a leading `./`, so that one file has one
/// name.
pub fn inside_folder(name: PathBuf) -> Result<PathBuf, &'static str> {
    const REFUSAL: &str = "expected a relative name without `..`, such as input.txt or data/A.in";
    let mut inside = PathBuf::new();
    for part in name.components() {
        match part {
            Component::Normal(part) => inside.push(part),
            Component::CurDir => {}
            _ => return Err(REFUSAL),
        }
    }
    if inside.file_name().is_none() { Err(REFUSAL) } else { Ok(inside) }
}
