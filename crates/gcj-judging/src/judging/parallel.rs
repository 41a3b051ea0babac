//! Runs numbered tasks in parallel, and starts them in order.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;

/// Calls `task` with each index below `count`, on at most `jobs` threads. Unlike with `par_iter`,
/// the tasks start in order, so the small files still come first.
pub fn in_parallel(jobs: usize, count: usize, task: impl Fn(usize) + Sync) -> Result<()> {
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= count {
                break;
            }
            task(index);
        }
    };
    let threads = jobs.min(count);
    if threads <= 1 {
        work();
    } else {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        pool.context("cannot start that many jobs; give --jobs a smaller number")?
            .broadcast(|_| work());
    }
    Ok(())
}
