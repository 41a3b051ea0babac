//! Lets tests choose how the pipeline divides its work, and see which path answered.

use std::io::{Read, Write};
use std::num::NonZeroUsize;

use crate::run::run_and_count_fast_cases;
use crate::{Error, Options, Problem, Summary};

/// The options that do not depend on the problem.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub strict: bool,
    /// How many threads may work, even on a machine with fewer cores. 0 means one per core.
    pub threads: usize,
    /// `Some(0)` turns the fast path off.
    pub block_bytes: Option<usize>,
    /// The method's index in [`Problem::METHODS`].
    pub method: usize,
}

/// What a successful run did.
#[derive(Clone, Debug)]
pub struct Report {
    pub summary: Summary,
    /// How many cases the fast path answered.
    pub fast_cases: u64,
}

/// [`crate::run`] as `setup` says.
pub fn run<P: Problem>(
    input: impl Read + Send,
    output: impl Write + Send,
    setup: Setup,
) -> Result<Report, Error> {
    let defaults = Options::default();
    let options = Options {
        method: Some(P::METHODS[setup.method].method),
        strict: setup.strict,
        cores: NonZeroUsize::new(setup.threads),
        block_bytes: setup.block_bytes.unwrap_or(defaults.block_bytes),
        ..defaults
    };
    let (summary, fast_cases) = run_and_count_fast_cases::<P>(input, output, &options)?;
    Ok(Report { summary, fast_cases })
}
