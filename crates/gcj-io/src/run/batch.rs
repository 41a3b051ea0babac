//! The general path: read a batch of cases carefully, then solve and format them in parallel.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Output, Workers};
use crate::answers::AnswerLines;
use crate::read::Cases;
use crate::{Error, Problem};

const MAX_CASES: usize = 16_384;
const MAX_WEIGHT: usize = 2 << 20;
/// The default methods finish a lighter batch in about the time that threads take to start.
const LIGHT_WEIGHT: usize = 32 << 10;
/// Cases differ in cost, so each thread should find several pieces to take.
const PIECES_PER_THREAD: usize = 16;

/// Answers at least one case, if any remains.
pub(super) fn answer_some<P: Problem>(
    cases: &mut Cases<P>,
    solver: &mut P,
    is_default_method: bool,
    workers: &Workers,
    output: &mut Output,
) -> Result<(), Error> {
    let first_number = cases.next_number();
    let (mut batch, mut weight) = (Vec::new(), 0);
    // A failure here waits until the cases before it are answered.
    let mut read_batch = || {
        while batch.len() < MAX_CASES
            && weight < MAX_WEIGHT
            && let Some(case) = cases.next_case()?
        {
            let number = first_number + batch.len() as u64;
            let prepared = solver.prepare(&case, workers);
            prepared.map_err(|reason| Error::OutOfReach { case: number, reason })?;
            weight += P::weight(&case);
            batch.push(case);
        }
        Ok(())
    };
    let reading = read_batch();

    let earliest_failure = AtomicU64::new(u64::MAX);
    let answer = |offset: usize, piece| {
        answer_piece(solver, piece, first_number + offset as u64, &earliest_failure, workers)
    };
    let is_light = batch.len() < 2 || (is_default_method && weight < LIGHT_WEIGHT);
    let pieces = if is_light || workers.count() == 1 {
        vec![answer(0, &batch)]
    } else {
        let len = batch.len().div_ceil(workers.count() * PIECES_PER_THREAD);
        let pieces = batch.par_chunks(len).enumerate();
        workers.install(|| pieces.map(|(index, piece)| answer(index * len, piece)).collect())
    };
    for (lines, solving) in pieces {
        output.write_all(lines.as_bytes()).map_err(Error::Write)?;
        solving?;
    }
    reading
}

/// Answers consecutive cases, stopping at a failure in this piece or an earlier one.
fn answer_piece<P: Problem>(
    solver: &P,
    piece: &[P::Case],
    first_number: u64,
    earliest_failure: &AtomicU64,
    workers: &Workers,
) -> (AnswerLines, Result<(), Error>) {
    let mut lines = AnswerLines::starting_at(first_number);
    for (case, number) in piece.iter().zip(first_number..) {
        if earliest_failure.load(Relaxed) < number {
            break;
        }
        match solver.solve(case) {
            Ok(answer) => lines.push::<P>(&answer),
            Err(reason) => {
                earliest_failure.fetch_min(number, Relaxed);
                return (lines, Err(Error::OutOfReach { case: number, reason }));
            }
        }
        workers.progress.advance(1);
    }
    (lines, Ok(()))
}
