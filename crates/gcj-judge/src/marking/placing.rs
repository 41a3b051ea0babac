//! Finds which problem a source is for: by its name, or else by the sample that it answers.
//!
//! `B.py` is for Lawnmower, unless it cannot answer that sample and gets another one all right.
//! `homework.py` is run on each sample, and is for the one that its answers fit best. All five
//! problems are tried, each within its own limits, whichever of them are being marked.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::problems::{self, Problem};
use crate::process::Limits;
use crate::solution::{Prepared, Setup, Solution};

/// A program may loop for ever on another problem's sample. So it gets only this long, on top of
/// twice the time that it needed to start and answer a small file.
const SAMPLE_TIME: Duration = Duration::from_secs(2);
const SAMPLE_OUTPUT_BYTES: usize = 1 << 20;
const HUNDRED_PERCENT: usize = 100;

/// How well a program's answers fit a sample, in percent of its cases. Three problems have numbers
/// for answers, so the form of the answers alone does not always decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    right: usize,
    of_the_right_length: usize,
}

/// A source, built for the problem that it is for.
pub(super) struct Placed {
    pub problem: Problem,
    pub prepared: Prepared,
}

/// Builds and tries one source.
pub(super) struct Placer<'a> {
    pub path: &'a Path,
    /// Gives each problem's own limits.
    pub setup_for: &'a dyn Fn(Problem) -> Setup,
}

impl Placer<'_> {
    fn place_at(&self, problem: Problem) -> Result<Placed> {
        Ok(Placed {
            problem,
            prepared: Prepared::from_source(self.path, &(self.setup_for)(problem))?,
        })
    }

    pub fn place_by_name(&self, named: Problem) -> Result<Placed> {
        let placed = self.place_at(named)?;
        if let Some(solution) = placed.prepared.solution()
            && self.fit(solution, named)?.is_none()
        {
            for other in problems::all().into_iter().filter(|other| other.name() != named.name()) {
                if self.fit(solution, other)?.is_some_and(|fit| fit.right == HUNDRED_PERCENT) {
                    return self.place_at(other);
                }
            }
        }
        Ok(placed)
    }

    /// Fails unless one problem's sample fits better than any other. The source is built for at
    /// most `max_builds` problems.
    pub fn place_by_sample(&self, max_builds: usize) -> Result<Placed> {
        // One build nearly always serves for every sample. But the way to give a program its input
        // is found on one problem's file, and the program may crash on that before it shows the way.
        for problem in code_jam_first().into_iter().take(max_builds) {
            let placed = self.place_at(problem)?;
            let Some(solution) = placed.prepared.solution() else {
                bail!("the source does not build; name it after its problem to see the errors");
            };
            match best_fit(self.fits(solution)?)? {
                Some(best) if best.name() == problem.name() => return Ok(placed),
                Some(best) => return self.place_at(best),
                None => {}
            }
        }
        bail!("the program answers no problem's sample; name the file after its problem")
    }

    /// Each problem whose sample it answers, up to the first that it gets all right.
    fn fits(&self, solution: &Solution) -> Result<Vec<(Fit, Problem)>> {
        let mut fits = Vec::new();
        for problem in code_jam_first() {
            let Some(fit) = self.fit(solution, problem)? else { continue };
            fits.push((fit, problem));
            if fit.right == HUNDRED_PERCENT {
                break;
            }
        }
        Ok(fits)
    }

    fn fit(&self, solution: &Solution, problem: Problem) -> Result<Option<Fit>> {
        let time = SAMPLE_TIME + 2 * solution.probe_time;
        let limits = (self.setup_for)(problem).limits;
        let limits = Limits { time, output_bytes: SAMPLE_OUTPUT_BYTES, ..limits };
        let sample = problem.handouts().sample_input.as_bytes();
        let run = solution.for_problem(problem).run(sample, &limits, None)?.run;
        Ok(fit_of_output(&run.stdout, problem))
    }
}

/// SillySudoku comes last, because its short time limit would cut off a program with a slow start.
fn code_jam_first() -> Vec<Problem> {
    let mut all = problems::all();
    all.sort_by_key(|problem| problem.handouts().letter.is_none());
    all
}

fn best_fit(mut fits: Vec<(Fit, Problem)>) -> Result<Option<Problem>> {
    fits.sort_by_key(|&(fit, _)| fit);
    if let [.., (second, a), (best, b)] = fits[..]
        && second == best
    {
        bail!(
            "the program could be for {} or for {}; name the file after its problem",
            a.name(),
            b.name()
        );
    }
    Ok(fits.last().map(|&(_, problem)| problem))
}

/// Returns `None` unless `output` answers each case of the sample in the problem's form.
fn fit_of_output(output: &[u8], problem: Problem) -> Option<Fit> {
    let expected = problem.answers_in(problem.handouts().sample_output.as_bytes());
    let given = problem.answers_in(output);
    if given.len() != expected.len() {
        return None;
    }
    let (mut right, mut of_the_right_length) = (0, 0);
    for (ours, theirs) in expected.iter().zip(&given) {
        right += usize::from(ours.text == theirs.text);
        of_the_right_length +=
            usize::from(ours.text.split(' ').count() == theirs.text.split(' ').count());
    }
    let percent = |count| HUNDRED_PERCENT * count / expected.len();
    Some(Fit { right: percent(right), of_the_right_length: percent(of_the_right_length) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_fits_only_if_it_answers_each_case_in_the_problems_form() {
        let lawnmower = problems::named("lawnmower").unwrap();
        let sample = lawnmower.handouts().sample_output;
        let percent_right = |output: &str| Some(fit_of_output(output.as_bytes(), lawnmower)?.right);
        assert_eq!(percent_right(sample), Some(100));
        let opposite = sample.replace("YES", "?").replace("NO", "YES").replace('?', "NO");
        assert_eq!(percent_right(&opposite), Some(0));
        assert_eq!(percent_right(&sample.replace("YES", "7")), None);
    }

    #[test]
    fn the_best_fit_wins_and_a_tie_is_an_error() {
        let fit =
            |right, name| (Fit { right, of_the_right_length: 100 }, problems::named(name).unwrap());
        let best = |fits| best_fit(fits).map(|best| best.map(|problem| problem.name())).ok();
        assert_eq!(best(vec![fit(50, "fairsquare"), fit(0, "treasure")]), Some(Some("fairsquare")));
        assert_eq!(best(vec![fit(0, "fairsquare"), fit(0, "treasure")]), None);
        assert_eq!(best(Vec::new()), Some(None));
    }
}
