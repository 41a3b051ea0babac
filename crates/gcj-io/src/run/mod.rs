//! The pipeline: takes turns between the fast path and the careful reader until T is reached.

mod batch;
mod blocks;
mod one_by_one;
mod workers;

use std::io::{Read, Write};
use std::num::NonZeroUsize;

pub use workers::Workers;

use crate::internal::Progress;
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
    /// How many threads may work, or `None` for one per core. The output does not depend on it.
    pub threads: Option<NonZeroUsize>,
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
    /// Where unread text starts, if T was lower than the cases present.
    pub warning: Option<InputError>,
}

/// Answers every case of `input`, in order. Memory does not grow with the number of cases.
///
/// # Errors
/// On bad input or a case out of reach, `output` has exactly the answers before that case.
pub fn run<P: Problem>(
    input: impl Read + Send,
    mut output: impl Write + Send,
    options: &Options<P::Method>,
) -> Result<Summary, Error> {
    let result = Cases::<P>::open(input, options.strict)
        .and_then(|cases| answer_all(cases, &mut output, options));
    output.flush().map_err(Error::Write)?;
    result
}

type Output<'a> = dyn Write + Send + 'a;

fn answer_all<P: Problem>(
    mut cases: Cases<P>,
    output: &mut Output,
    options: &Options<P::Method>,
) -> Result<Summary, Error> {
    let default_method = P::METHODS[0].method;
    let method = options.method.unwrap_or(default_method);
    let is_default = method == default_method;
    let mut solver = P::new(method);
    let workers = Workers::new(options.threads, options.progress.clone());
    workers.progress.set_cases(cases.count());

    if options.interactive || cases.is_lone() || options.detail.is_some() {
        one_by_one::answer_all(&mut cases, &mut solver, options.detail, &workers, output)?;
    }
    while cases.remaining() > 0 {
        if is_default && !options.strict && cases.reach_line_start()? {
            blocks::answer_fast(&mut cases, options.block_bytes, &workers, output)?;
        }
        batch::answer_some(&mut cases, &mut solver, is_default, &workers, output)?;
    }
    // Looking for more text may wait on a pipe, and the answers should not.
    output.flush().map_err(Error::Write)?;
    Ok(Summary { cases: cases.count(), warning: cases.finish()? })
}
