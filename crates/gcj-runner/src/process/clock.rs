//! Measures the time that counts against a program's limit.
//!
//! At any moment a program computes, sleeps, or waits for a CPU. Only the last is no fault of its
//! own, so it is charged its CPU time plus the time that all its threads slept, and never more
//! than the wall time. In seconds:
//!
//! | Program                        | Wall | CPU | Asleep | Charged |
//! |--------------------------------|------|-----|--------|---------|
//! | computes on a busy machine     | 2    | 0.5 | 0      | 0.5     |
//! | sleeps                         | 2    | 0   | 2      | 2       |
//! | computes on four cores at once | 2    | 8   | 0      | 2       |
//!
//! Linux also counts each thread's waiting directly (`schedstat`), but that count is lost when a
//! child exits. A child's CPU time passes to its parent.

use std::thread;
use std::time::{Duration, Instant};

/// A run ends at this many times its limit by the wall clock, however busy the machine is.
const MAX_SLOWDOWN: u32 = 10;
/// A longer gap between ticks means that the judge itself was stopped. The program may have
/// finished or filled its pipe at any point of the gap, so the gap is not counted.
const MAX_GAP: Duration = Duration::from_millis(200);
const MIN_NAP: Duration = Duration::from_micros(100);
const MAX_NAP: Duration = Duration::from_millis(5);
/// Each wait lasts a twentieth of the run so far, which bounds the error in the measured time.
const NAPS_PER_RUN: u32 = 20;

pub(super) struct Clock {
    last_tick: Instant,
    wall: Duration,
    asleep: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { last_tick: Instant::now(), wall: Duration::ZERO, asleep: Duration::ZERO }
    }

    /// Waits a moment, or until a pipe closes, and counts the time since the last tick.
    pub fn tick(&mut self, is_asleep: bool) {
        thread::park_timeout((self.wall / NAPS_PER_RUN).clamp(MIN_NAP, MAX_NAP));
        self.count(is_asleep);
    }

    /// Counts the time since the last tick.
    pub fn count(&mut self, is_asleep: bool) {
        let now = Instant::now();
        let gap = now - self.last_tick;
        self.last_tick = now;
        if gap <= MAX_GAP {
            self.wall += gap;
            if is_asleep {
                self.asleep += gap;
            }
        }
    }

    /// Leaves out the time since the last tick.
    pub fn skip(&mut self) {
        self.last_tick = Instant::now();
    }

    pub fn wall(&self) -> Duration {
        self.wall
    }

    pub fn charged(&self, cpu_time: Duration) -> Duration {
        (cpu_time + self.asleep).clamp(self.wall / MAX_SLOWDOWN, self.wall)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_charged_for_computing_and_sleeping_but_not_for_waiting() {
        // The rows of the table above, in milliseconds, and then a machine that is far too busy.
        for (cpu, asleep, charged) in [(500, 0, 500), (0, 2000, 2000), (8000, 0, 2000), (1, 0, 200)]
        {
            let [wall, cpu, asleep, charged] =
                [2000, cpu, asleep, charged].map(Duration::from_millis);
            assert_eq!(Clock { wall, asleep, ..Clock::start() }.charged(cpu), charged);
        }
    }
}
