//! Lets one thread tell the others that the answers after some case will not be written.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const NONE: u64 = u64::MAX;

/// The number of the earliest case at which the work is known to stop.
pub(super) struct FirstFailure(AtomicU64);

impl FirstFailure {
    pub fn none() -> Self {
        Self(AtomicU64::new(NONE))
    }

    pub fn record(&self, case: u64) {
        self.0.fetch_min(case, Relaxed);
    }

    /// Stops all the work, as if the failure came before case 1.
    pub fn record_for_all(&self) {
        self.record(0);
    }

    pub fn exists(&self) -> bool {
        self.0.load(Relaxed) != NONE
    }

    /// If so, `case` is not worth solving.
    #[inline]
    pub fn is_before(&self, case: u64) -> bool {
        self.0.load(Relaxed) < case
    }
}
