//! The fast path: threads take turns to cut a block off the input, then each parses, solves and
//! formats its own, and the answers are written in order.
//!
//! A cut is only a guess (see [`crate::internal::fast`]). When a block turns out not to be in the usual
//! layout, it and every later block go back to the source, for the careful reader.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};

use super::{Output, Workers};
use crate::answers::AnswerLines;
use crate::internal::fast::Span;
use crate::read::Cases;
use crate::{Error, Problem};

/// Reading is serial, so more threads would only add memory.
const MAX_THREADS: usize = 16;
/// How many finished blocks may wait for a slow one before their threads wait too.
const MAX_EARLY_BLOCKS: usize = 8;
/// How far a block may grow to hold one long case. A longer case goes to the careful reader.
const MAX_GROWTH: usize = 32;
const POISONED: &str = "another thread panicked";

/// Answers cases for as long as they are in the usual layout. `cases` must be at a line's start.
pub(super) fn answer_fast<P: Problem>(
    cases: &mut Cases<P>,
    block_bytes: usize,
    workers: &Workers,
    output: &mut Output,
) -> Result<(), Error> {
    let outlet = Outlet {
        output,
        next_number: cases.next_number(),
        early: Vec::new(),
        spare: Vec::new(),
        answered: Span::default(),
        refused: Vec::new(),
        failure: None,
    };
    let relay = Relay {
        intake: Mutex::new(Intake { cases_cut: 0, cases }),
        outlet: Mutex::new(outlet),
        block_written: Condvar::new(),
        stopping: AtomicBool::new(false),
        longest_block: MAX_GROWTH * block_bytes,
        workers,
    };

    // A contest file is done before threads could start, and touching a page of memory for the
    // first time costs more than parsing it. So start alone, reusing one small block.
    while relay.bytes_answered() <= block_bytes && relay.pass_on(block_bytes / 4) {}
    if relay.bytes_answered() > block_bytes && relay.has_more() {
        workers.share(MAX_THREADS, || while relay.pass_on(block_bytes) {});
    }

    let cases = relay.intake.into_inner().expect(POISONED).cases;
    let outlet = relay.outlet.into_inner().expect(POISONED);
    cases.source().put_back(&outlet.refused);
    cases.skip(outlet.answered);
    outlet.failure.map_or(Ok(()), |failure| Err(Error::Write(failure)))
}

/// Some whole cases, and their answers.
struct Block {
    text: Vec<u8>,
    span: Span,
    first_number: u64,
    lines: AnswerLines,
    is_usual: bool,
}

struct Relay<'r, 'a, 'o, P: Problem> {
    intake: Mutex<Intake<'r, 'a, P>>,
    outlet: Mutex<Outlet<'r, 'o>>,
    block_written: Condvar,
    stopping: AtomicBool,
    longest_block: usize,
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
    early: Vec<Block>,
    spare: Vec<Block>,
    answered: Span,
    /// The text of the first block that was not answered, and of all later ones.
    refused: Vec<u8>,
    failure: Option<io::Error>,
}

impl<P: Problem> Relay<'_, '_, '_, P> {
    /// Takes one block from input to output, unless there is none to take.
    fn pass_on(&self, bytes: usize) -> bool {
        let Some(mut block) = self.cut(self.empty_block(bytes)) else { return false };
        let lines = &mut block.lines;
        lines.restart_at(block.first_number);
        let read = P::read_fast(
            &block.text[..block.span.bytes],
            #[inline(always)]
            |case| lines.push::<P>(&P::answer(case)),
        );
        block.is_usual =
            read.is_some() && lines.next_number() == block.first_number + block.span.cases;
        self.deliver(block);
        true
    }

    fn bytes_answered(&self) -> usize {
        self.outlet.lock().expect(POISONED).answered.bytes
    }

    fn has_more(&self) -> bool {
        let intake = self.intake.lock().expect(POISONED);
        intake.cases_cut < intake.cases.remaining() && !self.stopping.load(Relaxed)
    }

    fn empty_block(&self, bytes: usize) -> Block {
        let outlet = self.outlet.lock().expect(POISONED);
        let is_crowded = |outlet: &mut Outlet| outlet.early.len() > MAX_EARLY_BLOCKS;
        let spare = self.block_written.wait_while(outlet, is_crowded).expect(POISONED).spare.pop();
        spare.filter(|block| block.text.len() >= bytes).unwrap_or_else(|| Block {
            text: vec![0; bytes],
            span: Span::default(),
            first_number: 1,
            lines: AnswerLines::starting_at(1),
            is_usual: false,
        })
    }

    /// Fills `block` with the next whole cases, enlarging it if not even one fits.
    fn cut(&self, mut block: Block) -> Option<Block> {
        let Intake { cases, cases_cut } = &mut *self.intake.lock().expect(POISONED);
        let remaining = cases.remaining() - *cases_cut;
        if remaining == 0 || self.stopping.load(Relaxed) {
            return None;
        }
        let mut filled = 0;
        loop {
            filled += cases.source().take_block(&mut block.text[filled..]);
            block.span = P::measure_fast(&block.text[..filled], remaining);
            let may_grow = filled == block.text.len() && filled < self.longest_block;
            if !(block.span.is_cut_off && may_grow) {
                break;
            }
            block.text.resize((2 * filled).clamp(1, self.longest_block), 0);
        }
        cases.source().put_back(&block.text[block.span.bytes..filled]);
        block.first_number = cases.next_number() + *cases_cut;
        *cases_cut += block.span.cases;
        (block.span.cases > 0).then_some(block)
    }

    /// Queues `block`, and writes every block whose turn has come.
    fn deliver(&self, block: Block) {
        let outlet = &mut *self.outlet.lock().expect(POISONED);
        outlet.early.push(block);
        while let Some(due) =
            outlet.early.iter().position(|block| block.first_number == outlet.next_number)
        {
            let block = outlet.early.swap_remove(due);
            if block.is_usual && !self.stopping.load(Relaxed) {
                outlet.failure = outlet.output.write_all(block.lines.as_bytes()).err();
                outlet.answered.bytes = outlet.answered.bytes.saturating_add(block.span.bytes);
                outlet.answered.cases += block.span.cases;
                outlet.answered.lines += block.span.lines;
                self.workers.progress.advance(block.span.cases);
            } else {
                outlet.refused.extend_from_slice(&block.text[..block.span.bytes]);
            }
            self.stopping.store(outlet.failure.is_some() || !outlet.refused.is_empty(), Relaxed);
            outlet.next_number += block.span.cases;
            outlet.spare.push(block);
        }
        self.block_written.notify_all();
    }
}
