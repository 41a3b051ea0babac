//! What came of making a failing file smaller.

use std::time::Duration;

/// How far the failing file was made smaller.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reduction {
    /// Ctrl-C stopped the work.
    Unfinished,
    /// Other inputs fail in the same way, so this one is not to blame.
    FailsOnEveryInput,
    /// No smaller file that was tried fails in the same way.
    Minimal,
    /// Shrinking ran out of time, so a smaller input may fail too.
    OutOfTime,
    /// One case breaks the limit by itself.
    SingleCase,
    /// The search for such a case ran out of time, after it had tried `cleared` cases.
    SearchOutOfTime { cleared: usize },
    /// No case broke the limit by itself. `cleared` counts those that were tried: all, or enough
    /// to take longer than the limit together.
    NoSingleCase { cleared: usize, timing: Timing },
}

/// How long the cases that were cleared took.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Timing {
    pub start_up: Duration,
    pub per_case: Duration,
}
