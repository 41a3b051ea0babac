//! Writes the sentences above a counterexample: which file failed, and what shrinking found out.

use std::time::Duration;

use gcj_runner::process::Ending;

use super::facts::Report;
use crate::judging::{Counterexample, Reduction, Timing, Verdict};

impl Report<'_> {
    pub(super) fn summary(&self, found: &Counterexample) -> String {
        let (attempt, total) = (&found.attempt, found.original_cases);
        let mut text = format!("\nSet {} failed on {}", found.set.number, found.origin);
        if let Some(about) = found.about
            && self.settings.shows_spoilers
        {
            text += &format!(" ({about})");
        }
        text += ".\n";
        if let Some(bad @ 1..) = found.original_bad_cases
            && total > 1
        {
            text += &format!("In that file, {bad} of {total} cases went wrong.\n");
        }
        for result in &self.judgement.sets {
            if result.verdict == attempt.verdict && result.set != found.set {
                let (other, this) = (result.set.number, found.set.number);
                text += &format!("Set {other} has the same verdict. Fix set {this} first.\n");
            }
        }
        match found.reduction {
            Reduction::Unfinished | Reduction::FailsOnEveryInput => {}
            Reduction::Minimal => {
                text += "Below is the smallest failing input that the judge found.\n"
            }
            Reduction::OutOfTime => {
                text += "The judge ran out of time while making the input smaller, so a smaller \
                         input may fail too.\n"
            }
            Reduction::SingleCase if attempt.verdict == Verdict::TimeLimit => {
                let seconds = self.settings.time_limit.duration().as_secs_f64();
                text += &format!(
                    "The case below takes over {seconds} s by itself. Make your program faster on \
                     it, or look for a loop that never ends.\n"
                );
            }
            Reduction::SearchOutOfTime { cleared } => {
                text += &format!(
                    "The judge ran out of time after trying {cleared} of the {total} cases, so it \
                     cannot tell whether one case is to blame.\n"
                );
            }
            Reduction::SingleCase => text += "The case below goes over the limit by itself.\n",
            Reduction::NoSingleCase { cleared, timing } => {
                text += &format!(
                    "The judge tried {cleared} of the {total} cases, and found none that goes \
                     over the limit by itself.\n"
                );
                if attempt.verdict == Verdict::TimeLimit && cleared > 0 {
                    text += &too_slow(timing, total, self.settings.time_limit.duration());
                }
            }
        }
        if attempt.mismatch.is_some() && !matches!(attempt.run.ending, Ending::Exited(_)) {
            text += "Your program printed the answer below, and later went over a limit.\n";
        }
        if found.needs_earlier_case {
            text += "The case that fails here passes when it is alone. Check that your program \
                     resets its variables before each case.\n";
        }
        if found.is_repeatable == Some(false) {
            text += "Your program gave different results when it ran this input again.\n";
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
            "{estimate}.\nBut the whole file takes longer. Look for a list or a map that grows \
             from case to case.\n"
        );
    }
    format!(
        "{estimate}: {} times the limit.\nMake each case faster, or do the work that the cases \
         share only once.\n",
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
        assert!(too_slow(timing, 10, Duration::from_secs(30)).contains("that grows"));
    }
}
