//! The rayon pool of one run, started only when there is work for it.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Options;
use crate::Progress;

/// Cases differ in cost, so each thread should find several shares of them to take.
const SHARES_PER_THREAD: usize = 16;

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

    /// One thread and no progress display, for the benchmarks that time a method by itself.
    pub fn with_one_thread() -> Self {
        Self { requested: Some(NonZeroUsize::MIN), ..Self::default() }
    }

    /// Runs `work`, whose parallel iterators then keep to this run's number of threads.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match self.pool() {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Says what long work is under way, if progress is shown.
    pub fn report(&self, activity: impl Display) {
        self.progress.describe(activity);
    }

    /// The pool, unless this run has only one thread: then the caller may as well do the work.
    pub(super) fn parallel_pool(&self) -> Option<&ThreadPool> {
        if self.max_threads() > 1 { self.pool() } else { None }
    }

    /// Into how many shares to split cases for the threads.
    pub(super) fn shares(&self) -> usize {
        self.max_threads() * SHARES_PER_THREAD
    }

    /// The first call starts the threads. A system that refuses them gets a slower run, not a
    /// failed one.
    fn pool(&self) -> Option<&ThreadPool> {
        let build = |threads| ThreadPoolBuilder::new().num_threads(threads).build().ok();
        self.pool.get_or_init(|| build(self.max_threads()).or_else(|| build(1))).as_ref()
    }

    /// As many as were requested, but no more than there are cores to run them.
    fn max_threads(&self) -> usize {
        let count_cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let cores = *self.cores.get_or_init(count_cores);
        self.requested.unwrap_or(cores).min(cores).get()
    }
}
