//! Finds which problem a source is for: by its name, or else by the sample that it answers.
//!
//! `B.py` is for Lawnmower, unless it cannot answer that sample and gets another one all right.
//! `homework.py` is run on each sample, and is for the one that its answers fit best. All five
//! problems are tried, each within its own limits, whichever of them are being marked.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use gcj_runner::process::{Ending, Run};
use gcj_runner::{Prepared, Setup, Solution};
use gcj_testkit::testdata::ProblemRef;

use super::fault::Fault;

/// A program may loop for ever on another problem's sample. So at first it gets only this long, or
/// this part of the time limit, on top of twice the time that it needed to start.
const QUICK_TIME: Duration = Duration::from_secs(2);
const QUICK_PART_OF_LIMIT: u32 = 4;
const SAMPLE_OUTPUT_BYTES: usize = 1 << 20;
const HUNDRED_PERCENT: usize = 100;

/// How well a program's answers fit a sample, in percent of its cases. Three problems have numbers
/// for answers, so the form of the answers alone does not always decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    right: usize,
    of_the_right_length: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Patience {
    Quick,
    /// A right program may fill a table for most of the time limit before it answers.
    FullLimit,
}

/// Builds and tries one source.
pub(super) struct Placer<'a> {
    pub path: &'a Path,
    pub marked: &'a [ProblemRef],
    /// Gives each problem's own limits.
    pub setup_for: &'a dyn Fn(ProblemRef) -> Setup,
}

impl Placer<'_> {
    /// Returns the problem, and the source as it is built for that.
    pub fn place_by_name(&self, named: ProblemRef) -> Result<(ProblemRef, Prepared)> {
        let prepared = self.prepare_for(named)?;
        if let Some(solution) = prepared.solution().filter(|solution| !solution.has_answered) {
            let fits = fits(&self.run_samples(solution, code_jam_first(), Patience::Quick)?);
            if let Some(&(Fit { right: HUNDRED_PERCENT, .. }, other)) = fits.last()
                && fits.iter().all(|(_, problem)| *problem != named)
            {
                return Ok((other, self.prepare_for(other)?));
            }
        }
        Ok((named, prepared))
    }

    /// Fails with a [`Fault`] if the source is to blame, and otherwise if two samples fit equally well.
    pub fn place_by_sample(&self) -> Result<(ProblemRef, Prepared)> {
        let (mut runs, mut supplied_files) = (Vec::new(), Vec::new());
        // One build nearly always serves for every sample. But the way to give a program its input
        // is found on one problem's file, and the program may crash on that before it shows the way.
        for problem in code_jam_first() {
            let solution = match self.prepare_for(problem)? {
                Prepared::Ready(solution) => solution,
                Prepared::CompileError { errors, .. } => bail!(Fault::DoesNotBuild(errors)),
            };
            runs = self.run_samples(&solution, code_jam_first(), Patience::Quick)?;
            let has_timed_out = runs.iter().any(|(_, run)| run.ending == Ending::TimeLimit);
            if has_timed_out && fits(&runs).is_empty() {
                runs = self.run_samples(&solution, self.marked.to_vec(), Patience::FullLimit)?;
            }
            match best_fit(fits(&runs))? {
                Some(best) if best == problem => {
                    return Ok((best, Prepared::Ready(solution)));
                }
                Some(best) => return Ok((best, self.prepare_for(best)?)),
                None => {}
            }
            for (problem, run) in &runs {
                let sample = problem.handouts().sample_input.as_bytes();
                solution.ensure_not_refused(run, sample, &(self.setup_for)(*problem).limits)?;
            }
            supplied_files = solution.supplied_files;
            if has_timed_out {
                break;
            }
        }
        runs.retain(|(problem, _)| self.marked.contains(problem));
        let titled = runs.into_iter().map(|(problem, run)| (problem.handouts().title(), run));
        bail!(Fault::AnswersNoSample { runs: titled.collect(), supplied_files })
    }

    fn prepare_for(&self, problem: ProblemRef) -> Result<Prepared> {
        Prepared::from_source(self.path, &(self.setup_for)(problem))
    }

    /// Runs each problem's sample, up to the first that the program gets all right.
    fn run_samples(
        &self,
        solution: &Solution,
        problems: Vec<ProblemRef>,
        patience: Patience,
    ) -> Result<Vec<(ProblemRef, Run)>> {
        let mut runs = Vec::new();
        for problem in problems {
            let mut limits = (self.setup_for)(problem).limits;
            limits.output_bytes = SAMPLE_OUTPUT_BYTES;
            if patience == Patience::Quick {
                let quick_time = QUICK_TIME.min(limits.time / QUICK_PART_OF_LIMIT);
                limits.time = limits.time.min(quick_time + 2 * solution.probe_time);
            }
            let sample = problem.handouts().sample_input.as_bytes();
            let run = solution.for_problem(problem).run(sample, &limits, None)?.run;
            let fit = fit_of_output(&run.stdout, problem);
            runs.push((problem, run));
            if fit.is_some_and(|fit| fit.right == HUNDRED_PERCENT) {
                break;
            }
        }
        Ok(runs)
    }
}

/// The problems whose sample was answered.
fn fits(runs: &[(ProblemRef, Run)]) -> Vec<(Fit, ProblemRef)> {
    let mut fits = Vec::new();
    for (problem, run) in runs {
        fits.extend(fit_of_output(&run.stdout, *problem).map(|fit| (fit, *problem)));
    }
    fits
}

/// SillySudoku comes last, because its short time limit would cut off a program with a slow start.
fn code_jam_first() -> Vec<ProblemRef> {
    let mut all = gcj_problems::all();
    all.sort_by_key(|problem| problem.handouts().letter.is_none());
    all
}

fn best_fit(mut fits: Vec<(Fit, ProblemRef)>) -> Result<Option<ProblemRef>> {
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
fn fit_of_output(output: &[u8], problem: ProblemRef) -> Option<Fit> {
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
        let lawnmower = gcj_problems::named("lawnmower").unwrap();
        let sample = lawnmower.handouts().sample_output;
        let percent_right = |output: &str| Some(fit_of_output(output.as_bytes(), lawnmower)?.right);
        assert_eq!(percent_right(sample), Some(100));
        let opposite = sample.replace("YES", "?").replace("NO", "YES").replace('?', "NO");
        assert_eq!(percent_right(&opposite), Some(0));
        assert_eq!(percent_right(&sample.replace("YES", "7")), None);
    }

    #[test]
    fn the_best_fit_wins_and_a_tie_is_an_error() {
        let fit = |right, name| {
            (Fit { right, of_the_right_length: 100 }, gcj_problems::named(name).unwrap())
        };
        let best = |fits| best_fit(fits).map(|best| best.map(|problem| problem.name())).ok();
        assert_eq!(best(vec![fit(50, "fairsquare"), fit(0, "treasure")]), Some(Some("fairsquare")));
        assert_eq!(best(vec![fit(0, "fairsquare"), fit(0, "treasure")]), None);
        assert_eq!(best(Vec::new()), Some(None));
    }
}
