//! The threads of one run, started only when there is work for them.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::sync::OnceLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::internal::Progress;

/// The threads and the progress display of one run.
#[derive(Debug, Default)]
pub struct Workers {
    wanted: Option<NonZeroUsize>,
    pool: OnceLock<Option<ThreadPool>>,
    pub(super) progress: Progress,
}

impl Workers {
    pub(super) fn new(wanted: Option<NonZeroUsize>, progress: Progress) -> Self {
        Self { wanted, pool: OnceLock::new(), progress }
    }

    /// Runs `work`, whose parallel iterators then keep to this run's threads.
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

    /// How many threads there are. Starts them, unless only one is wanted.
    pub(super) fn count(&self) -> usize {
        if self.wanted == Some(NonZeroUsize::MIN) {
            return 1;
        }
        self.pool().map_or(1, ThreadPool::current_num_threads)
    }

    /// Runs `work` once on each of at most `most` threads, this one among them.
    pub(super) fn share(&self, most: usize, work: impl Fn() + Sync) {
        let helpers = self.count().min(most) - 1;
        match (helpers > 0).then(|| self.pool()).flatten() {
            Some(pool) => pool.in_place_scope(|scope| {
                (0..helpers).for_each(|_| scope.spawn(|_| work()));
                work();
            }),
            None => work(),
        }
    }

    /// A system that refuses the threads gets a slower run, not a failed one.
    fn pool(&self) -> Option<&ThreadPool> {
        let build = |threads| ThreadPoolBuilder::new().num_threads(threads).build().ok();
        let wanted = self.wanted.map_or(0, NonZeroUsize::get);
        self.pool.get_or_init(|| build(wanted).or_else(|| build(1))).as_ref()
    }
}
