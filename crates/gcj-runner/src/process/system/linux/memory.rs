//! Measures the memory of several processes, with shared pages counted once.
//!
//! Nine processes that share a table of 180 MiB each have 180 MiB resident, but a proportional
//! size (`Pss`) of 20 MiB. Linux walks every page to find that, so it is asked for sparingly.

use std::time::{Duration, Instant};

use super::proc::Process;

/// The pause after a walk is this many times as long as the walk took.
const PAUSE_PER_WALK: u32 = 10;
const MAX_PAUSE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct MemoryMeter {
    pub peak_bytes: u64,
    previous_sum: u64,
    next_walk: Option<Instant>,
}

impl MemoryMeter {
    pub fn sample(&mut self, processes: &[Process]) {
        let mut resident_sum = 0;
        for process in processes {
            self.peak_bytes = self.peak_bytes.max(process.resident_bytes);
            resident_sum += process.resident_bytes;
        }
        let started = Instant::now();
        // For a single process, the sum never exceeds the peak, so its pages are never walked.
        if resident_sum <= self.peak_bytes || self.next_walk.is_some_and(|next| started < next) {
            return;
        }
        let mut sum = 0;
        for process in processes {
            if !borrows_memory(process, processes) {
                sum += process.proportional_bytes().unwrap_or(0);
            }
        }
        // A fork or an exit during the walk shifts the shares, and can inflate the sum.
        // So a figure counts only when two walks in a row reach it.
        self.peak_bytes = self.peak_bytes.max(sum.min(self.previous_sum));
        self.previous_sum = sum;
        self.next_walk = Some(Instant::now() + (started.elapsed() * PAUSE_PER_WALK).min(MAX_PAUSE));
    }
}

/// Between `vfork` and `exec` a child uses its parent's very memory, and both report all of it.
fn borrows_memory(child: &Process, processes: &[Process]) -> bool {
    processes.iter().any(|parent| {
        parent.id == child.parent
            && parent.virtual_bytes == child.virtual_bytes
            && parent.resident_bytes == child.resident_bytes
    })
}
