//! The threads of one run, started only when there is work for them.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::{panic, thread};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Options;
use crate::internal::Progress;

/// The threads and the progress display of one run.
#[derive(Debug, Default)]
pub struct Workers {
    requested: Option<NonZeroUsize>,
    /// Asking the system means reading files, so that waits until it matters.
    cores: OnceLock<NonZeroUsize>,
    pool: OnceLock<Option<ThreadPool>>,
    pub(super) progress: Progress,
}

impl Workers {
    pub(super) fn new<M>(options: &Options<M>) -> Self {
        Self {
            requested: options.threads,
            cores: options.cores.map(OnceLock::from).unwrap_or_default(),
            pool: OnceLock::new(),
            progress: options.progress.clone(),
        }
    }

    /// Runs `work`, whose parallel iterators then keep to this run's number of threads.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let build = |threads| ThreadPoolBuilder::new().num_threads(threads).build().ok();
        // A system that refuses the threads gets a slower run, not a failed one.
        match self.pool.get_or_init(|| build(self.max_threads()).or_else(|| build(1))) {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Says what long work is under way, if progress is shown.
    pub fn report(&self, activity: impl Display) {
        self.progress.describe(activity);
    }

    /// As many as were requested, but no more than there are cores to run them.
    pub(super) fn max_threads(&self) -> usize {
        let count_cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let cores = *self.cores.get_or_init(count_cores);
        self.requested.unwrap_or(cores).min(cores).get()
    }

    /// Runs `work` once on each of at most `useful_threads` threads, this one among them.
    /// If any of them panics, so does this, once all have ended.
    pub(super) fn run_on_threads(&self, useful_threads: usize, work: impl Fn() + Sync) {
        if useful_threads <= 1 {
            return work();
        }
        thread::scope(|scope| {
            let mut others = Vec::new();
            for _ in 1..useful_threads.min(self.max_threads()) {
                // If the system refuses a thread, the rest do its share.
                if let Ok(other) = thread::Builder::new().spawn_scoped(scope, &work) {
                    others.push(other);
                }
            }
            work();
            for other in others {
                if let Err(cause) = other.join() {
                    panic::resume_unwind(cause);
                }
            }
        });
    }
}
