//! Notices when the disk that holds the scratch folders is full.
//!
//! Programs that run side by side share that disk. If one fills it, another may fail to write its
//! answers through no fault of its own. So the judge counts how often it has seen the disk full, and
//! a caller can repeat work during which that count went up.

use std::env;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::system;

const MIN_FREE_BYTES: u64 = 1 << 20;

static TIMES_FULL: AtomicUsize = AtomicUsize::new(0);

pub fn note_if_full() {
    if system::free_bytes(&env::temp_dir()).is_some_and(|bytes| bytes < MIN_FREE_BYTES) {
        TIMES_FULL.fetch_add(1, SeqCst);
    }
}

/// How often the disk has been seen full, counting this moment.
pub fn times_full() -> usize {
    note_if_full();
    TIMES_FULL.load(SeqCst)
}
