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
//!
//! Every method takes this path. The default is known to be quick, so it starts without threads.
//! Any other may be slow, so even a small file is cut into many blocks for rayon.

mod block;
mod cutter;
mod writer;

use std::sync::Mutex;

use self::block::Solving;
use self::cutter::{BlockSize, Cutter};
use self::writer::OrderedWriter;
use super::{Output, Workers};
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
    solver: &P,
    is_default_method: bool,
    block_bytes: usize,
    workers: &Workers,
    output: &mut Output,
) -> Result<u64, Error> {
    let total_cases = cases.remaining();
    let writer = OrderedWriter::new(output, cases.next_number(), block_bytes, &workers.progress);
    let cutter = Mutex::new(Cutter::new(cases, block_bytes));
    let solving = Solving { solver, is_default_method };
    let process = |size| process_block(&cutter, &solving, &writer, size);

    let mut blocks_left = total_cases;
    if is_default_method {
        // A contest file is done before threads could start, and touching a page of memory for the
        // first time costs more than parsing it. So start alone, reusing one small block.
        let small = BlockSize { bytes: block_bytes / FIRST_BLOCK_DIVISOR, cases: None };
        while writer.written().bytes <= block_bytes && process(small) {}

        // If the cases so far filled a block, they tell how many blocks are to come.
        let written = writer.written();
        blocks_left = if written.bytes > block_bytes {
            (total_cases - written.cases).div_ceil(written.cases)
        } else {
            0
        };
    }

    if blocks_left > 1
        && let Some(pool) = workers.parallel_pool()
    {
        let threads = blocks_left.min(MAX_THREADS as u64) as usize;
        let mut size = BlockSize { bytes: block_bytes, cases: None };
        if !is_default_method {
            // With 32 shares, a block has 313 of 10,000 cases, or 1 of 25.
            size.cases = Some(total_cases.div_ceil(workers.shares() as u64));
        }
        // `broadcast` calls this once on each thread of the pool.
        pool.broadcast(|thread| {
            let _guard = writer.stop_on_panic();
            while thread.index() < threads && process(size) {}
        });
    } else if blocks_left > 0 {
        while process(BlockSize { bytes: block_bytes, cases: None }) {}
    }

    // Leave `cases` just after the last case that was written, for the careful reader.
    let written = writer.written();
    let rejected_text = writer.finish()?;
    cases.source().put_back(&rejected_text);
    cases.skip(written);
    Ok(written.cases)
}

/// Takes one block from the input to the output. Returns false if there was none to take.
fn process_block<P: Problem>(
    cutter: &Mutex<Cutter<P>>,
    solving: &Solving<P>,
    writer: &OrderedWriter,
    size: BlockSize,
) -> bool {
    let mut block = writer.take_spare_block();

    // Locking fails if another thread panicked while cutting. That panic will end the run.
    let Ok(mut cutter) = cutter.lock() else { return false };
    if !cutter.cut(&mut block, size, writer) {
        return false;
    }
    // Unlock, so that another thread can cut while this one answers.
    drop(cutter);

    block.answer(solving, writer.first_failure());
    writer.submit(block);
    true
}
