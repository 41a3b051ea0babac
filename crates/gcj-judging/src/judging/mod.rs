//! Runs a solution on many test files, and finds the input that best shows its mistake.
//!
//! `plan` lists the files. `search` runs them until each test set has failed one or passed all, and
//! `attempt` gives the verdict of one run. `counterexample` then makes a failing file small, with
//! `shrink` for a wrong answer or a crash, and with `narrow` for a broken limit.

mod attempt;
mod counterexample;
mod judgement;
mod narrow;
mod parallel;
mod plan;
mod reduction;
mod search;
mod settings;
mod shrink;
mod stored;
mod verdict;

use anyhow::Result;
use gcj_runner::process::Interrupted;
use gcj_runner::{Prepared, Solution};

use self::attempt::Judge;
pub use self::attempt::{Attempt, Observer, differs_in_letter_case};
pub use self::counterexample::Counterexample;
use self::counterexample::Failure;
pub use self::judgement::{Judgement, SetResult};
pub use self::parallel::in_parallel;
pub use self::plan::Plan;
pub use self::reduction::{Reduction, Timing};
pub use self::search::LETTER_CASE_NOTE;
pub use self::settings::{FileChoice, Settings, limits};
pub use self::verdict::Verdict;

/// Ctrl-C is no error: the judgement then holds what is known so far.
///
/// The judge's copy of a source must never cost it a point. So if a copy with moved paths fails, the
/// source is also tried as it was written. If that does at least as well, it replaces `prepared`.
pub fn judge(
    settings: &Settings,
    plan: &Plan,
    prepared: &mut Prepared,
    observer: &dyn Observer,
) -> Result<Judgement> {
    let Prepared::Ready(solution) = prepared else {
        let sets =
            plan.sets.iter().map(|&set| SetResult::new(set, Verdict::CompileError)).collect();
        return Ok(Judgement { sets, ..Judgement::default() });
    };
    let search = |solution: &Solution, is_final: bool| {
        Judge { settings, solution, observer, cancel: None }.search(plan, is_final)
    };
    let sets_passed = |search: &Result<(Judgement, Vec<Failure>)>| {
        let sets = search.iter().flat_map(|(judgement, _)| &judgement.sets);
        sets.filter(|set| set.verdict == Verdict::Accepted).count()
    };
    let mut best = search(solution, !solution.may_run_as_written);
    if sets_passed(&best) < plan.sets.len()
        && let Some(as_written) = solution.as_written()
    {
        let second = search(&as_written, false);
        if second.is_ok() && sets_passed(&second) >= sets_passed(&best) {
            (best, **solution) = (second, as_written);
        }
    }
    let (judgement, failures) = best?;
    Judge { settings, solution, observer, cancel: None }.explain_failures(judgement, failures, plan)
}

impl Judge<'_> {
    /// Adds a counterexample to the judgement for each kind of failure.
    fn explain_failures(
        &self,
        mut judgement: Judgement,
        mut failures: Vec<Failure>,
        plan: &Plan,
    ) -> Result<Judgement> {
        for failure in &failures {
            self.fail_sets_that_allow(
                &failure.attempt.file.cases,
                failure.attempt.verdict,
                &mut judgement,
            );
        }

        failures.sort_by_key(|failure| failure.set.number);
        for failure in failures {
            // Two sets with one verdict most likely share a mistake, which the lower set shows on a
            // smaller input.
            let is_alike =
                |found: &Counterexample| found.attempt.verdict == failure.attempt.verdict;
            if judgement.counterexamples.iter().any(is_alike) {
                continue;
            }
            self.observer.found(failure.set, failure.attempt.verdict);
            let mut found = Counterexample::new(failure);
            match self.investigate(&mut found, plan) {
                Err(error) if error.is::<Interrupted>() => judgement.is_interrupted = true,
                other => other?,
            }
            if !self.settings.is_for_marks {
                let Attempt { file, verdict, .. } = &found.attempt;
                self.fail_sets_that_allow(&file.cases, *verdict, &mut judgement);
            }
            judgement.counterexamples.push(found);
        }
        Ok(judgement)
    }
}
