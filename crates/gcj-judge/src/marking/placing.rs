//! Tells which problem a source is for: by its name, or else by the sample that it answers.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use gcj_testkit::naming::{problem_named_by, words};
use gcj_testkit::testdata::AnyProblem;

use crate::problems;
use crate::process::Limits;
use crate::solution::{Prepared, Setup, Solution};

pub(super) type Problem = &'static dyn AnyProblem;

/// Beside a letter, these say nothing more: `ProblemB.java`, `B-large.py`.
const FILLER_WORDS: [&str; 8] =
    ["problem", "prob", "task", "solution", "sol", "main", "small", "large"];
/// Beyond its start-up. On another problem's sample, a program may well loop for ever.
const SAMPLE_TIME: Duration = Duration::from_secs(2);
const SAMPLE_OUTPUT_BYTES: usize = 1 << 20;
const HUNDRED_PERCENT: usize = 100;

/// How well a program's answers fit a sample, in percent of its cases. Three problems have numbers
/// for answers, so the form alone does not always decide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    right: usize,
    of_the_right_length: usize,
}

/// The problem that a file or a folder above it names. A whole name counts before a letter.
pub(super) fn named_by(path: &Path) -> Option<Problem> {
    let names = problems::names();
    if let Some(name) = path.ancestors().find_map(|part| problem_named_by(part, &names)) {
        return problems::named(name);
    }
    for stem in path.ancestors().filter_map(Path::file_stem) {
        let mut words = words(&stem.to_string_lossy());
        words.retain(|word| !FILLER_WORDS.contains(&word.as_str()));
        for problem in problems::all() {
            if problem.handouts().letter.is_some_and(|letter| words == [letter.to_lowercase()]) {
                return Some(problem);
            }
        }
    }
    None
}

/// The name stands, unless the source cannot answer that sample and gets another one all right.
pub(super) fn confirm(path: &Path, named: Problem, setup: &Setup) -> Result<(Problem, Prepared)> {
    let prepared = prepare(path, named, setup)?;
    if let Some(solution) = prepared.solution()
        && fit(solution, named, setup)?.is_none()
    {
        for other in problems::all().into_iter().filter(|other| other.name() != named.name()) {
            if fit(solution, other, setup)?.is_some_and(|fit| fit.right == HUNDRED_PERCENT) {
                return Ok((other, prepare(path, other, setup)?));
            }
        }
    }
    Ok((named, prepared))
}

/// Fails unless one problem's sample fits better than any other.
pub(super) fn by_sample(
    path: &Path,
    candidates: &[Problem],
    setup: &Setup,
) -> Result<(Problem, Prepared)> {
    // One build nearly always serves for all. But how a program is fed is found on one problem's
    // input, which it may fail on too early for that.
    for &problem in candidates {
        let prepared = prepare(path, problem, setup)?;
        let Some(solution) = prepared.solution() else {
            bail!("it does not build, and its name does not say which problem it is for");
        };
        let fits = fits(solution, problem, setup)?;
        match fits[..] {
            [] => {}
            [.., (second, a), (best, b)] if second == best => {
                bail!("it could be for {} or for {}; name it after its problem", a.name(), b.name())
            }
            [.., (_, best)] if best.name() == problem.name() => return Ok((best, prepared)),
            [.., (_, best)] => return Ok((best, prepare(path, best, setup)?)),
        }
    }
    bail!("it answers no problem's sample, and its name does not say which it is for")
}

/// Each problem whose sample it answers, the best fit last. `likeliest` is tried first.
fn fits(solution: &Solution, likeliest: Problem, setup: &Setup) -> Result<Vec<(Fit, Problem)>> {
    let mut all = problems::all();
    all.sort_by_key(|problem| problem.name() != likeliest.name());
    let mut fits = Vec::new();
    for problem in all {
        let Some(fit) = fit(solution, problem, setup)? else { continue };
        fits.push((fit, problem));
        if fit.right == HUNDRED_PERCENT {
            break;
        }
    }
    fits.sort_by_key(|&(fit, _)| fit);
    Ok(fits)
}

pub(super) fn prepare(path: &Path, problem: Problem, setup: &Setup) -> Result<Prepared> {
    Prepared::from_source(path, &Setup { problem, ..setup.clone() })
}

/// `None` unless it answers each case of the sample in the problem's form.
fn fit(solution: &Solution, problem: Problem, setup: &Setup) -> Result<Option<Fit>> {
    let handouts = problem.handouts();
    let time = SAMPLE_TIME + 2 * solution.probe_time;
    let limits = Limits { time, output_bytes: SAMPLE_OUTPUT_BYTES, ..setup.limits };
    let run =
        solution.for_problem(problem).run(handouts.sample_input.as_bytes(), &limits, None)?.run;
    let expected = problem.answers_in(handouts.sample_output.as_bytes());
    let given = problem.answers_in(&run.stdout);
    if given.len() != expected.len() {
        return Ok(None);
    }
    let (mut right, mut of_the_right_length) = (0, 0);
    for (ours, theirs) in expected.iter().zip(&given) {
        right += usize::from(ours.text == theirs.text);
        of_the_right_length +=
            usize::from(ours.text.split(' ').count() == theirs.text.split(' ').count());
    }
    let percent = |count| HUNDRED_PERCENT * count / expected.len();
    Ok(Some(Fit { right: percent(right), of_the_right_length: percent(of_the_right_length) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_or_its_folder_names_the_problem() {
        for (path, name) in [
            ("treasure.cpp", Some("treasure")),
            ("B.py", Some("lawnmower")),
            ("ProblemA.java", Some("tomek")),
            ("Fair and Square/a.py", Some("fairsquare")),
            ("D/src/main.rs", Some("treasure")),
            ("a_star.py", None),
            ("main.c", None),
        ] {
            assert_eq!(named_by(Path::new(path)).map(|problem| problem.name()), name, "{path}");
        }
    }
}
