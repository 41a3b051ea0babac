//! The fast path: threads take turns to cut a block off the input, then each parses, solves and
//! formats its own, and the answers are written in order.
//!
//! A cut is only a guess (see [`crate::usual`]). When a block turns out not to be in the usual
//! layout, it and every later block go back to the source, for the careful reader.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};

use super::{Output, Workers};
use crate::answers::AnswerLines;
use crate::read::Cases;
use crate::usual::Span;
use crate::{Error, Problem};

/// Reading is serial, so more threads would only add memory.
const MOST_THREADS: usize = 16;
const POISONED: &str = "another thread panicked";

/// Answers cases for as long as they are in the usual layout. `cases` must be at a line's start.
pub(super) fn answer_usual<P: Problem>(
    cases: &mut Cases<P>,
    block_bytes: usize,
    workers: &Workers,
    output: &mut Output,
) -> Result<(), Error> {
    let first_number = cases.next_number();
    let relay = Relay {
        intake: Mutex::new(Intake { cases_cut: 0, cases }),
        outlet: Mutex::new(Outlet {
            output,
            next_number: first_number,
            answered: Span::default(),
            refused: Vec::new(),
            failure: None,
        }),
        turn_changed: Condvar::new(),
        stopping: AtomicBool::new(false),
        workers,
    };

    // A contest file is done before threads could start.
    let mut block = Block::new(block_bytes);
    if relay.pass_on(&mut block) && relay.pass_on(&mut block) {
        workers.share(MOST_THREADS, || {
            let mut block = Block::new(block_bytes);
            while relay.pass_on(&mut block) {}
        });
    }

    let cases = relay.intake.into_inner().expect(POISONED).cases;
    let outlet = relay.outlet.into_inner().expect(POISONED);
    cases.source().put_back(&outlet.refused);
    cases.skip(outlet.answered);
    outlet.failure.map_or(Ok(()), |failure| Err(Error::Write(failure)))
}

/// One thread's buffers.
struct Block {
    text: Vec<u8>,
    lines: AnswerLines,
}

impl Block {
    fn new(bytes: usize) -> Self {
        Self { text: vec![0; bytes], lines: AnswerLines::starting_at(1) }
    }
}

struct Relay<'r, 'a, 'o, P: Problem> {
    intake: Mutex<Intake<'r, 'a, P>>,
    outlet: Mutex<Outlet<'r, 'o>>,
    turn_changed: Condvar,
    stopping: AtomicBool,
    workers: &'r Workers,
}

struct Intake<'r, 'a, P: Problem> {
    cases: &'r mut Cases<'a, P>,
    cases_cut: u64,
}

struct Outlet<'r, 'o> {
    output: &'r mut Output<'o>,
    /// The first case of the block whose turn it is.
    next_number: u64,
    answered: Span,
    /// The text of the first block that was not answered, and of all later ones.
    refused: Vec<u8>,
    failure: Option<io::Error>,
}

impl<P: Problem> Relay<'_, '_, '_, P> {
    /// Takes one block from input to output, and tells whether to go on.
    fn pass_on(&self, block: &mut Block) -> bool {
        let Some((first_number, span)) = self.cut(&mut block.text) else { return false };
        let (text, lines) = (&block.text[..span.bytes], &mut block.lines);
        lines.restart_at(first_number);
        let read = P::read_usual(
            text,
            #[inline(always)]
            |case| lines.push::<P>(&P::answer(case)),
        );
        let is_usual = read.is_some() && lines.next_number() == first_number + span.cases;

        let outlet = self.outlet.lock().expect(POISONED);
        let is_early = |outlet: &mut Outlet| outlet.next_number != first_number;
        let mut outlet = self.turn_changed.wait_while(outlet, is_early).expect(POISONED);
        if is_usual && !self.stopping.load(Relaxed) {
            outlet.failure = outlet.output.write_all(lines.as_bytes()).err();
            outlet.answered.cases += span.cases;
            outlet.answered.lines += span.lines;
            self.workers.progress.advance(span.cases);
        } else {
            outlet.refused.extend_from_slice(text);
        }
        let goes_on = outlet.failure.is_none() && outlet.refused.is_empty();
        self.stopping.store(!goes_on, Relaxed);
        outlet.next_number += span.cases;
        drop(outlet);
        self.turn_changed.notify_all();
        goes_on
    }

    /// Fills `text` with whole cases. Returns the number of the first, and their extent.
    fn cut(&self, text: &mut [u8]) -> Option<(u64, Span)> {
        let Intake { cases, cases_cut } = &mut *self.intake.lock().expect(POISONED);
        let remaining = cases.remaining() - *cases_cut;
        if remaining == 0 || self.stopping.load(Relaxed) {
            return None;
        }
        let filled = cases.source().take_block(text);
        let span = P::measure_usual(&text[..filled], remaining);
        cases.source().put_back(&text[span.bytes..filled]);
        let first_number = cases.next_number() + *cases_cut;
        *cases_cut += span.cases;
        (span.cases > 0).then_some((first_number, span))
    }
}
