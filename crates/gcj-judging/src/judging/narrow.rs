//! Finds the one case that breaks a limit, if there is one.
//!
//! A run that reaches the time limit is slow to wait for, so a part of the file gets only a short
//! time. A part that finishes is cleared, and one that does not is cut in two. That only chooses
//! a suspect: a single case gets the full limit, so a case that is shown really fails. If case 3 of 4
//! hangs: 1-2 finish, 3-4 do not, and nor does 3 alone.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use gcj_runner::process::InputUse;

use super::attempt::{Attempt, Judge};
use super::reduction::{Reduction, Timing};
use super::verdict::Verdict;

const MIN_PROBE_TIME: Duration = Duration::from_millis(100);
/// A part gets this many times as long as the slowest part that finished.
const PROBE_MARGIN: u32 = 3;
/// After a time-out, no run starts once the search has taken this many limits. With the run that
/// failed first and the last one here, the user then waits for under four.
const MAX_SEARCH_LIMITS: f64 = 1.5;
/// Under a very short limit, the search still gets this long.
const MIN_SEARCH_TIME: Duration = Duration::from_secs(2);

/// The short limit for an input that may hang. `fastest_pass` tells how long the program needs to start.
pub(super) fn short_time(fastest_pass: Option<Duration>) -> Duration {
    MIN_PROBE_TIME.max(PROBE_MARGIN * fastest_pass.unwrap_or_default())
}

impl Judge<'_> {
    /// `fastest_pass` tells how long the program needs to start.
    pub(super) fn narrow(
        &self,
        best: &mut Attempt,
        fastest_pass: Option<Duration>,
        mut deadline: Instant,
    ) -> Result<Reduction> {
        if best.verdict == Verdict::TimeLimit && best.run.input == InputUse::Unread {
            return Ok(Reduction::FailsOnEveryInput);
        }
        let total = best.file.cases.len();
        if total == 1 {
            return Ok(Reduction::SingleCase);
        }
        let full_time = self.time_for_a_retry(best);
        let is_time_out = best.verdict == Verdict::TimeLimit;
        let mut probe_time = full_time;
        if is_time_out {
            probe_time = short_time(fastest_pass);
            let search_time = full_time.mul_f64(MAX_SEARCH_LIMITS).max(MIN_SEARCH_TIME);
            deadline = deadline.min(Instant::now() + search_time);
        }

        // `parts` is a stack, so the suspect is tried first. Cases that were answered have kept the
        // limits.
        let suspect = if best.verdict == Verdict::OutputLimit { 0 } else { best.suspect() };
        let mut parts: Vec<Range<usize>> = vec![suspect + 1..total, suspect..suspect + 1];
        let mut cleared = suspect;
        let start_up = fastest_pass.unwrap_or_default();
        // The first run spent all its time on the cases that it answered.
        let mut cleared_time =
            if suspect > 0 { best.run.time.saturating_sub(start_up) } else { Duration::ZERO };
        while let Some(part) = parts.pop() {
            if part.is_empty() {
                continue;
            }
            if Instant::now() > deadline {
                // Cases that took over the limit between them show that the program is too slow.
                if is_time_out && cleared_time >= full_time {
                    break;
                }
                return Ok(Reduction::SearchOutOfTime { cleared });
            }
            self.observer.working_on(&format!(
                "looking for the case that goes over the limit: {cleared} of {total} tried"
            ));
            let is_single = part.len() == 1;
            let time = if is_single { full_time } else { probe_time.min(full_time) };
            let attempt = self.attempt_within(best.file.cases[part.clone()].to_vec(), time)?;
            if attempt.verdict != best.verdict {
                cleared += part.len();
                cleared_time += attempt.run.time.saturating_sub(start_up);
                probe_time = probe_time.max(PROBE_MARGIN * attempt.run.time);
            } else if is_single {
                *best = attempt;
                return Ok(Reduction::SingleCase);
            } else {
                let middle = part.start.midpoint(part.end);
                parts.push(middle..part.end);
                parts.push(part.start..middle);
            }
        }
        let timing = Timing { start_up, per_case: cleared_time / cleared.max(1) as u32 };
        Ok(Reduction::NoSingleCase { cleared, timing })
    }
}
