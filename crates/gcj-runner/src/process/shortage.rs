//! Notices when the machine runs short of something that programs share: room on the disk that holds
//! the scratch folders, or the user's allowance of processes.
//!
//! If one program uses either up, another that runs beside it may fail through no fault of its own.
//! So the judge counts how often it has seen a shortage, and a caller can repeat work during which
//! that count went up.

use std::env;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::system;

const MIN_FREE_BYTES: u64 = 1 << 20;

static TIMES_SEEN: AtomicUsize = AtomicUsize::new(0);

pub(super) fn note() {
    TIMES_SEEN.fetch_add(1, SeqCst);
}

pub fn note_if_disk_is_full() {
    if system::free_bytes(&env::temp_dir()).is_some_and(|bytes| bytes < MIN_FREE_BYTES) {
        note();
    }
}

/// How often a shortage has been seen, counting this moment.
pub fn times_seen() -> usize {
    note_if_disk_is_full();
    TIMES_SEEN.load(SeqCst)
}
