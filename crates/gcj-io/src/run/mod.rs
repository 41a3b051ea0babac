//! The pipeline: takes turns between the fast path and the careful reader until T is reached.
//!
//! - `blocks` is the fast path. It serves every method, on text in the usual layout.
//! - `batch` reads carefully and solves in parallel. It takes whatever `blocks` leaves.
//! - `one_by_one` serves explanations, lists, typed input and cases without T.

mod batch;
mod blocks;
mod first_failure;
mod one_by_one;
mod workers;

use std::io::{Read, Write};
use std::num::NonZeroUsize;

pub use workers::Workers;

use crate::Progress;
use crate::read::Cases;
use crate::{Error, InputError, Problem};

/// How to run. Start from the default and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options<M> {
    /// The method, or `None` for the default.
    pub method: Option<M>,
    /// What to print under each answer, if anything.
    pub detail: Option<Detail>,
    /// Whether to refuse what the contest's limits exclude.
    pub strict: bool,
    /// How many threads may work, or `None` for one per core, which is also the most that start.
    /// The output does not depend on it.
    pub threads: Option<NonZeroUsize>,
    /// How many cores to assume, so that tests can have several threads on any machine.
    #[doc(hidden)]
    pub cores: Option<NonZeroUsize>,
    /// How much text a thread takes at a time. Tests shrink it; 0 turns the fast path off.
    #[doc(hidden)]
    pub block_bytes: usize,
    /// Whether to answer each case before reading on, as someone who is typing expects.
    pub(crate) interactive: bool,
    pub(crate) progress: Progress,
}

impl<M> Default for Options<M> {
    fn default() -> Self {
        Self {
            method: None,
            detail: None,
            strict: false,
            threads: None,
            cores: None,
            // A block and its answers fit a core's second-level cache.
            block_bytes: 224 << 10,
            interactive: false,
            progress: Progress::default(),
        }
    }
}

/// Indented lines under each answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The reason for the answer. Its wording holds within one release only.
    Explain,
    /// Each thing that the answer counts, one to a line. Adds nothing to other kinds of answer.
    List,
}

/// What a successful run has to report.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How many cases were answered.
    pub cases: u64,
    /// A likely slip that did not stop the run: text left unread because T was lower than the
    /// cases present.
    pub warning: Option<InputError>,
}

/// Answers every case of `input`, in order. Memory does not grow with the number of cases.
///
/// The answers are flushed once the last case's line has ended, even if `input` stays open.
///
/// # Calling it from rayon
/// **Do not hold a lock across this call if your other rayon jobs take that lock.** A rayon thread
/// that waits here for the run's own threads takes other jobs from your pool in the meantime. If one
/// of those asks for the lock, the thread waits for itself for ever. The same goes for a `OnceLock`
/// that is being filled. So in a `par_iter`, give each run an output of its own, and lock afterwards:
///
/// ```
/// # use std::sync::Mutex;
/// # use gcj_io::{Error, Options, Problem};
/// # use rayon::prelude::*;
/// fn answer_all<P: Problem>(inputs: &[Vec<u8>], shared: &Mutex<Vec<u8>>) -> Result<(), Error> {
///     inputs.par_iter().try_for_each(|input| {
///         let mut answers = Vec::new();
///         gcj_io::run::<P>(&input[..], &mut answers, &Options::default())?;
///         shared.lock().unwrap().extend(answers);
///         Ok(())
///     })
/// }
/// ```
///
/// # Errors
/// On bad input or a case out of reach, `output` has exactly the answers before that case.
///
/// # Panics
/// If `P`, `input` or `output` does, on whichever thread.
pub fn run<P: Problem>(
    input: impl Read + Send,
    output: impl Write + Send,
    options: &Options<P::Method>,
) -> Result<Summary, Error> {
    let (summary, _) = run_and_count_fast_cases::<P>(input, output, options)?;
    Ok(summary)
}

/// [`run`], which also tells how many cases the fast path answered.
pub(crate) fn run_and_count_fast_cases<P: Problem>(
    input: impl Read + Send,
    mut output: impl Write + Send,
    options: &Options<P::Method>,
) -> Result<(Summary, u64), Error> {
    let mut cases = Cases::<P>::open(input, options.strict)?;
    let result = answer_all(&mut cases, &mut output, options);
    // Looking past the last case may wait on a pipe, so the answers go out first.
    output.flush().map_err(Error::Write)?;
    let fast_cases = result?;
    let summary = Summary { cases: cases.count(), warning: cases.finish()? };
    Ok((summary, fast_cases))
}

type Output<'a> = dyn Write + Send + 'a;

/// Returns how many cases the fast path answered.
fn answer_all<P: Problem>(
    cases: &mut Cases<P>,
    output: &mut Output,
    options: &Options<P::Method>,
) -> Result<u64, Error> {
    let default_method = const {
        assert!(!P::METHODS.is_empty(), "a problem needs at least one method in METHODS");
        P::METHODS[0].method
    };
    let method = options.method.unwrap_or(default_method);
    let is_default = method == default_method;
    let mut solver = P::new(method);
    let workers = Workers::new(options);
    if cases.has_count() {
        workers.progress.set_cases(cases.count());
    }

    if options.interactive || !cases.has_count() || options.detail.is_some() {
        one_by_one::answer_all(cases, &mut solver, options.detail, &workers, output)?;
        return Ok(0);
    }
    let mut fast_cases = 0;
    while cases.remaining() > 0 {
        // The fast readers do not know the contest's limits.
        if !options.strict && cases.may_read_fast()? {
            fast_cases += blocks::answer_fast(
                cases,
                &solver,
                is_default,
                options.block_bytes,
                &workers,
                output,
            )?;
        }
        batch::answer_some(cases, &mut solver, is_default, &workers, output)?;
    }
    Ok(fast_cases)
}
