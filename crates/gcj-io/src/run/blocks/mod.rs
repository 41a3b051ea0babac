//! The fast path: the input is cut into blocks of whole cases, and each thread answers its own.
//!
//! Each of rayon's threads runs the same loop. Only the middle step is parallel, but it is most of
//! the work:
//!
//! ```text
//!             one at a time        all at once             one at a time
//! input ----> Cutter::cut -------> Block::answer --------> OrderedWriter::submit ----> output
//!             takes whole cases    parses, solves and      holds a block back until
//!             off the input        formats                 those before it are written
//! ```
//!
//! Say thread A cuts cases 1-100 and thread B cuts 101-200. B finishes first, so its block waits
//! in the writer while B cuts 201-300. When A submits 1-100, it writes that block and then B's.
//!
//! A cut is only a *guess*, made by counting lines or bytes (see [`crate::fast`]). It
//! assumes the *usual layout*: the contest's own lines, with single spaces. If 101-200 turns out to
//! be laid out otherwise, that block is *rejected*: the cutting stops, and its text and that of
//! 201-300 go back to the input. The *careful reader*, which is slower but takes any layout and
//! reports errors, then starts at case 101.

mod cutter;
mod writer;

use std::sync::Mutex;

use self::cutter::Cutter;
use self::writer::OrderedWriter;
use super::{Output, Workers};
use crate::answers::AnswerLines;
use crate::fast::Span;
use crate::read::Cases;
use crate::{Error, Problem};

/// Reading is serial, so more threads would only add memory.
const MAX_THREADS: usize = 16;
/// The first blocks are this many times smaller than the rest.
const FIRST_BLOCK_DIVISOR: usize = 4;

/// Answers cases for as long as they are in the usual layout, and returns how many those were.
/// `cases` must be at the start of a line.
pub(super) fn answer_fast<P: Problem>(
    cases: &mut Cases<P>,
    block_bytes: usize,
    workers: &Workers,
    output: &mut Output,
) -> Result<u64, Error> {
    let total_cases = cases.remaining();
    let writer = OrderedWriter::new(output, cases.next_number(), &workers.progress);
    let cutter = Mutex::new(Cutter::new(cases, block_bytes));

    // A contest file is done before threads could start, and touching a page of memory for the
    // first time costs more than parsing it. So start alone, reusing one small block.
    let mut may_continue = true;
    while may_continue && writer.written().bytes <= block_bytes {
        may_continue = process_block(&cutter, &writer, block_bytes / FIRST_BLOCK_DIVISOR);
    }

    let cases_left = total_cases - writer.written().cases;
    if may_continue && cases_left > 0 {
        // The cases so far filled about one block, which tells how many blocks are to come.
        let blocks_left = cases_left.div_ceil(writer.written().cases);
        let threads = blocks_left.min(MAX_THREADS as u64) as usize;
        let work = || {
            let _guard = writer.stop_on_panic();
            while process_block(&cutter, &writer, block_bytes) {}
        };
        if threads > 1
            && let Some(pool) = workers.parallel_pool()
        {
            // `broadcast` calls this once on each thread of the pool.
            pool.broadcast(|thread| {
                if thread.index() < threads {
                    work();
                }
            });
        } else {
            work();
        }
    }

    // Leave `cases` just after the last case that was written, for the careful reader.
    let written = writer.written();
    let rejected_text = writer.finish().map_err(Error::Write)?;
    cases.source().put_back(&rejected_text);
    cases.skip(written);
    Ok(written.cases)
}

/// Takes one block from the input to the output. Returns false if there was none to take.
fn process_block<P: Problem>(
    cutter: &Mutex<Cutter<P>>,
    writer: &OrderedWriter,
    block_bytes: usize,
) -> bool {
    let mut block = writer.take_spare_block();
    if block.text.len() < block_bytes {
        block.text = vec![0; block_bytes];
    }

    // Locking fails if another thread panicked while cutting. That panic will end the run.
    let Ok(mut cutter) = cutter.lock() else { return false };
    if !cutter.cut(&mut block, writer) {
        return false;
    }
    // Unlock, so that another thread can cut while this one answers.
    drop(cutter);

    block.answer::<P>();
    writer.submit(block);
    true
}

/// Some consecutive cases, and their answers.
#[derive(Default)]
struct Block {
    /// A buffer whose first `span.bytes` bytes are the cases.
    text: Vec<u8>,
    span: Span,
    first_number: u64,
    answers: AnswerLines,
    /// Whether the text was what the cutter guessed. If not, `answers` means nothing.
    is_answered: bool,
}

impl Block {
    fn answer<P: Problem>(&mut self) {
        let answers = &mut self.answers;
        answers.restart_at(self.first_number);
        let parsed = P::read_fast(
            &self.text[..self.span.bytes],
            #[inline(always)]
            |case| answers.push::<P>(&P::answer(case)),
        );
        // Later blocks were numbered by the guess, so the count has to match it too.
        let cases_found = answers.next_number() - self.first_number;
        self.is_answered = parsed.is_some() && cases_found == self.span.cases;
    }
}
