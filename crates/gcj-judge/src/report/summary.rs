//! Writes the sentences above a counterexample: which file failed, and what shrinking found out.

use std::time::Duration;

use super::Report;
use super::style::coloured_verdict;
use crate::judging::{Counterexample, Reduction, Timing, Verdict};
use crate::process::Ending;

impl Report<'_> {
    pub(super) fn summary(&self, found: &Counterexample) -> String {
        let (attempt, total) = (&found.attempt, found.original_cases);
        let verdict = coloured_verdict(attempt.verdict, 0);
        let mut text = format!("\n{verdict} in set {}, from {}", found.set.number, found.origin);
        if let Some(about) = found.about
            && self.settings.shows_spoilers
        {
            text += &format!(" ({about})");
        }
        text += ".\n";
        for result in &self.judgement.sets {
            if result.verdict == attempt.verdict && result.set != found.set {
                let number = result.set.number;
                text += &format!("Set {number} fails in the same way, so mend this first.\n");
            }
        }
        if let Some(bad @ 1..) = found.original_bad_cases
            && total > 1
        {
            text += &format!("In that file, {bad} of {total} cases went wrong.\n");
        }
        match found.reduction {
            Reduction::Unfinished | Reduction::FailsOnEveryInput => {}
            Reduction::Minimal => text += "The input is shrunk until nothing more could go.\n",
            Reduction::OutOfTime => text += "The input is shrunk until the time ran out.\n",
            Reduction::SingleCase => text += "This one case breaks the limit by itself.\n",
            Reduction::NoSingleCase { cleared, timing } => {
                text +=
                    &format!("No single case causes it: {cleared} of the {total} were tried.\n");
                if attempt.verdict == Verdict::TimeLimit && cleared > 0 {
                    text += &too_slow(timing, total, self.settings.time_limit.duration());
                }
            }
        }
        if attempt.mismatch.is_some() && !matches!(attempt.run.ending, Ending::Exited(_)) {
            text += "It printed this answer, and then ran into the time or memory limit.\n";
        }
        if found.needs_earlier_case {
            text += "The fault needs an earlier case: alone, the bad one passes. \
                     Is something not reset between cases?\n";
        }
        if found.is_repeatable == Some(false) {
            text += "The results vary when this input is run again.\n";
        }
        text
    }
}

fn too_slow(timing: Timing, cases: usize, limit: Duration) -> String {
    let whole = timing.start_up + timing.per_case * cases as u32;
    let estimate = format!(
        "One case takes about {} s, so all {cases} would take about {} s",
        rounded(timing.per_case.as_secs_f64()),
        rounded(whole.as_secs_f64())
    );
    if whole < limit {
        return format!(
            "{estimate}.\nTogether they take longer: does something pile up from case to case?\n"
        );
    }
    format!(
        "{estimate}: {} times the limit.\nCould the cases share work, so that it is done only once?\n",
        rounded(whole.div_duration_f64(limit.max(Duration::from_millis(1))))
    )
}

/// Rounds to two significant digits, which is all that an estimate is good for.
fn rounded(number: f64) -> f64 {
    format!("{number:.1e}").parse().expect("it was a number")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn says_what_a_case_costs_and_how_far_over_the_limit_the_file_is() {
        let timing = Timing { start_up: Duration::ZERO, per_case: Duration::from_millis(1234) };
        let text = too_slow(timing, 1000, Duration::from_secs(30));
        assert!(text.contains("1.2 s") && text.contains("1200 s: 41 times"), "{text}");
        assert!(too_slow(timing, 10, Duration::from_secs(30)).contains("pile up"));
    }
}
