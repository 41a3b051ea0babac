//! The general path: read a batch of cases carefully, then solve and format them on rayon.
//!
//! Cases are independent, so the batch is a `par_chunks`. Each chunk gets a text of its own, and
//! `collect` keeps the texts in order.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::first_failure::FirstFailure;
use super::{Output, Workers};
use crate::answers::AnswerLines;
use crate::read::Cases;
use crate::{Error, Problem};

const MAX_CASES: usize = 16_384;
const MAX_WEIGHT: usize = 2 << 20;
/// The default methods solve this much in about the time that the pool takes to start.
const MAX_LIGHT_WEIGHT: usize = 32 << 10;
/// A light batch that has taken this long has slow cases, and is worth the pool after all.
const MAX_TIME_ALONE: Duration = Duration::from_millis(1);

/// Consecutive cases.
struct Batch<P: Problem> {
    cases: Vec<P::Case>,
    first_number: u64,
    weight: usize,
}

/// The answers to one chunk, and the error that cut them short, if any.
struct Solved {
    answers: AnswerLines,
    error: Option<Error>,
}

/// Answers at least one case, if any remains.
pub(super) fn answer_some<P: Problem>(
    cases: &mut Cases<P>,
    solver: &mut P,
    is_default_method: bool,
    workers: &Workers,
    output: &mut Output,
) -> Result<(), Error> {
    let mut batch = Batch { cases: Vec::new(), first_number: cases.next_number(), weight: 0 };
    // An error here is returned only once the cases before it are answered.
    let read_result = batch.read(cases, solver, workers);

    let chunks = ChunkSolver { solver, workers, first_failure: FirstFailure::none() };
    let mut rest = &batch.cases[..];
    let mut number = batch.first_number;

    // Most contest files are solved before a pool could start, so light work begins alone.
    if is_default_method && batch.weight < MAX_LIGHT_WEIGHT {
        let started = Instant::now();
        while !rest.is_empty() && started.elapsed() < MAX_TIME_ALONE {
            chunks.solve(&rest[..1], number).write_to(output)?;
            rest = &rest[1..];
            number += 1;
        }
    }
    for solved in chunks.solve_in_parallel(rest, number) {
        solved.write_to(output)?;
    }
    read_result
}

impl<P: Problem> Batch<P> {
    fn read(
        &mut self,
        cases: &mut Cases<P>,
        solver: &mut P,
        workers: &Workers,
    ) -> Result<(), Error> {
        while self.cases.len() < MAX_CASES && self.weight < MAX_WEIGHT {
            let number = cases.next_number();
            let Some(case) = cases.next_case()? else { break };
            let needs_preparing = solver.needs_preparing(&case);
            if let Err(reason) = solver.prepare(&case, workers) {
                return Err(Error::OutOfReach { case: number, reason });
            }
            self.weight += P::weight(&case);
            self.cases.push(case);
            if needs_preparing {
                // The fast path stops at such a case, and can now take over again.
                break;
            }
        }
        Ok(())
    }
}

/// What the threads share.
struct ChunkSolver<'a, P> {
    solver: &'a P,
    workers: &'a Workers,
    first_failure: FirstFailure,
}

impl<P: Problem> ChunkSolver<'_, P> {
    fn solve_in_parallel(&self, cases: &[P::Case], first_number: u64) -> Vec<Solved> {
        let pool = if cases.len() > 1 { self.workers.parallel_pool() } else { None };
        let Some(pool) = pool else { return vec![self.solve(cases, first_number)] };

        let chunk_len = cases.len().div_ceil(self.workers.shares());
        pool.install(|| {
            cases
                .par_chunks(chunk_len)
                // Any chunk may be the slow one, so rayon must not tie several together.
                .with_max_len(1)
                .enumerate()
                .map(|(index, chunk)| self.solve(chunk, first_number + (index * chunk_len) as u64))
                .collect()
        })
    }

    /// Answers consecutive cases, stopping at a failure in this chunk or an earlier one.
    fn solve(&self, chunk: &[P::Case], first_number: u64) -> Solved {
        let _guard = StopOnPanic(&self.first_failure);
        let mut answers = AnswerLines::starting_at(first_number);
        for (case, number) in chunk.iter().zip(first_number..) {
            // Answers after a failure are never written, so they are not worth finding.
            if self.first_failure.is_before(number) {
                break;
            }
            match self.solver.solve(case) {
                Ok(answer) => answers.push::<P>(&answer),
                Err(reason) => {
                    self.first_failure.record(number);
                    let error = Some(Error::OutOfReach { case: number, reason });
                    return Solved { answers, error };
                }
            }
            self.workers.progress.advance(1);
        }
        Solved { answers, error: None }
    }
}

/// Rayon passes a panic on only when every chunk has ended. This makes them end at once.
struct StopOnPanic<'a>(&'a FirstFailure);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.record_for_all();
        }
    }
}

impl Solved {
    fn write_to(self, output: &mut Output) -> Result<(), Error> {
        output.write_all(self.answers.as_bytes()).map_err(Error::Write)?;
        match self.error {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}
