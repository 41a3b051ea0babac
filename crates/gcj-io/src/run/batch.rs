//! The general path: read a batch of cases carefully, then solve and format them in parallel.
//!
//! The batch is split into pieces. Each thread takes the next free piece until none is left, and
//! then the pieces' answers are written in order.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::{Output, Workers};
use crate::answers::AnswerLines;
use crate::read::Cases;
use crate::{Error, Problem};

const MAX_CASES: usize = 16_384;
const MAX_WEIGHT: usize = 2 << 20;
/// The default methods solve this much in about the time that a thread takes to start.
const WEIGHT_PER_THREAD: usize = 16 << 10;
/// Cases differ in cost, so each thread should find several pieces to take.
const PIECES_PER_THREAD: usize = 16;

/// Consecutive cases.
struct Batch<P: Problem> {
    cases: Vec<P::Case>,
    first_number: u64,
    weight: usize,
}

/// The answers to one piece, and the error that cut them short, if any.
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

    let mut threads = batch.cases.len();
    if is_default_method {
        threads = threads.min(batch.weight / WEIGHT_PER_THREAD);
    }
    threads = if threads > 1 { threads.min(workers.max_threads()) } else { 1 };

    for piece in batch.solve(solver, threads, workers) {
        output.write_all(piece.answers.as_bytes()).map_err(Error::Write)?;
        if let Some(error) = piece.error {
            return Err(error);
        }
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
            if let Err(reason) = solver.prepare(&case, workers) {
                return Err(Error::OutOfReach { case: number, reason });
            }
            self.weight += P::weight(&case);
            self.cases.push(case);
        }
        Ok(())
    }

    fn solve(&self, solver: &P, threads: usize, workers: &Workers) -> Vec<Solved> {
        let piece_len = self.cases.len().div_ceil(threads * PIECES_PER_THREAD).max(1);
        let pieces: Vec<&[P::Case]> = self.cases.chunks(piece_len).collect();
        let results: Vec<OnceLock<Solved>> = pieces.iter().map(|_| OnceLock::new()).collect();
        let next_index = AtomicUsize::new(0);
        let first_failure = AtomicU64::new(u64::MAX);

        workers.run_on_threads(threads, || {
            loop {
                let index = next_index.fetch_add(1, Relaxed);
                let Some(piece) = pieces.get(index) else { break };
                let number = self.first_number + (index * piece_len) as u64;
                results[index]
                    .get_or_init(|| solve_piece(solver, piece, number, &first_failure, workers));
            }
        });
        results.into_iter().map(|slot| slot.into_inner().expect("every piece is taken")).collect()
    }
}

/// Answers consecutive cases, stopping at a failure in this piece or an earlier one.
fn solve_piece<P: Problem>(
    solver: &P,
    piece: &[P::Case],
    first_number: u64,
    first_failure: &AtomicU64,
    workers: &Workers,
) -> Solved {
    let mut answers = AnswerLines::starting_at(first_number);
    for (case, number) in piece.iter().zip(first_number..) {
        // Answers after a failure are never written, so they are not worth finding.
        if first_failure.load(Relaxed) < number {
            break;
        }
        match solver.solve(case) {
            Ok(answer) => answers.push::<P>(&answer),
            Err(reason) => {
                first_failure.fetch_min(number, Relaxed);
                return Solved { answers, error: Some(Error::OutOfReach { case: number, reason }) };
            }
        }
        workers.progress.advance(1);
    }
    Solved { answers, error: None }
}
