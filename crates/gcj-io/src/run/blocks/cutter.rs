//! Cuts blocks of whole cases off the input, without ever waiting for text that will not come.
//!
//! A program may write its whole input to a pipe and then wait for the answers. One read too many
//! would make both sides wait for ever.
//!
//! The cases *owed* are those that the input's count promised, less those guessed to be in the
//! blocks so far. A guess can be too low, as when two cases share a line. So until it is confirmed,
//! its text is *unchecked*, and may hide some of the cases owed. The cutter reads only when the
//! input must go on even so:
//!
//! - More cases are owed than there are bytes unchecked or not yet cut. Each case takes a byte at
//!   least, so if 1,000 are owed and there are 300 such bytes, 700 or more are still to come.
//! - The next case lacks some of its lines, and no earlier block can hide extra cases.
//!
//! Otherwise it stops, and leaves the reading to the careful reader, which never looks ahead.

use fearless_simd::dispatch;

use super::block::Block;
use super::writer::OrderedWriter;
use crate::Problem;
use crate::fast::{Span, count_line_ends, level};
use crate::read::Cases;

/// A block may grow to this many times its size to hold one long case. A longer case goes to the
/// careful reader.
const MAX_GROWTH: usize = 32;

/// The most that one block may hold.
#[derive(Clone, Copy)]
pub(super) struct BlockSize {
    /// Its text, unless one case is longer. 0 turns the fast path off.
    pub bytes: usize,
    /// `None` means as many cases as fit.
    pub cases: Option<u64>,
}

/// What the reads so far say about the input.
#[derive(Clone, Copy, PartialEq)]
enum InputKind {
    Unknown,
    /// Every read returned all that was asked for.
    File,
    /// A read returned less. A file does so only at its end.
    Pipe,
}

pub(super) struct Cutter<'c, 'input, P: Problem> {
    cases: &'c mut Cases<'input, P>,
    cases_cut: u64,
    max_block_bytes: usize,
    input_kind: InputKind,
    /// The size of the blocks that may hold more cases than was guessed. It can be too high, as
    /// it goes down only in [`Self::wait_for_guesses`].
    unchecked_bytes: u64,
}

impl<'c, 'input, P: Problem> Cutter<'c, 'input, P> {
    pub fn new(cases: &'c mut Cases<'input, P>, block_bytes: usize) -> Self {
        let max_block_bytes = MAX_GROWTH * block_bytes;
        Self {
            cases,
            cases_cut: 0,
            max_block_bytes,
            input_kind: InputKind::Unknown,
            unchecked_bytes: 0,
        }
    }

    /// Fills `block` with the next whole cases. Returns false if there are none for the fast path.
    pub fn cut(&mut self, block: &mut Block, size: BlockSize, writer: &OrderedWriter) -> bool {
        if self.cases_owed() == 0 || size.bytes == 0 || writer.is_stopped() {
            return false;
        }
        let max_cases = self.cases_owed().min(size.cases.unwrap_or(u64::MAX));
        let span = if size.cases.is_some()
            && let Some(span) = self.copy_arrived(&mut block.text, size.bytes, max_cases)
        {
            span
        } else {
            if block.text.len() < size.bytes {
                block.text = vec![0; size.bytes];
            }
            let (span, filled) = self.fill(&mut block.text, max_cases, writer);
            // What follows the last whole case will start the next block.
            self.cases.source().put_back(&block.text[span.bytes..filled]);
            span
        };
        block.span = span;
        block.first_number = self.next_number();
        self.cases_cut += span.cases;

        // Making sure of a guess takes a pass over the text, so do it only where it saves a wait.
        let could_be_last = self.cases_owed() <= span.bytes as u64;
        let is_exact = self.input_kind != InputKind::File
            && could_be_last
            && is_one_record_per_line(&block.text, block.span);
        if !is_exact {
            self.unchecked_bytes += span.bytes as u64;
        }
        span.cases > 0
    }

    /// Copies `count` cases into `buffer`, if earlier reads have brought that many. One read then
    /// serves many small blocks, and its text is not moved to and fro for each.
    fn copy_arrived(&mut self, buffer: &mut Vec<u8>, max_bytes: usize, count: u64) -> Option<Span> {
        let source = self.cases.source();
        let arrived = source.buffered();
        let span = P::measure_fast(&arrived[..max_bytes.min(arrived.len())], count);
        if span.cases < count {
            return None;
        }
        if buffer.len() < span.bytes {
            buffer.resize(span.bytes, 0);
        }
        source.take_buffered(&mut buffer[..span.bytes]);
        Some(span)
    }

    /// Reads into `buffer`. Returns the whole cases at its start, and how many bytes it holds.
    fn fill(
        &mut self,
        buffer: &mut Vec<u8>,
        max_cases: u64,
        writer: &OrderedWriter,
    ) -> (Span, usize) {
        let mut filled = self.cases.source().take_buffered(buffer);
        // The first reason to read: the text so far is too short for the cases owed.
        while filled < buffer.len() && self.cases_owed() > self.unchecked_bytes + filled as u64 {
            match self.read(&mut buffer[filled..]) {
                0 => break,
                count => filled += count,
            }
        }

        // The second reason: not even one case is whole, and it is known to lack lines.
        loop {
            let span = P::measure_fast(&buffer[..filled], max_cases);
            if span.cases > 0 || span.missing_lines == 0 || !self.wait_for_guesses(writer) {
                return (span, filled);
            }
            if !self.read_lines(buffer, &mut filled, span.missing_lines) {
                return (span, filled);
            }
        }
    }

    /// Reads until `lines` more lines have ended, growing `buffer` if need be. Returns false if
    /// the input ends first, or the buffer may grow no more.
    fn read_lines(&mut self, buffer: &mut Vec<u8>, filled: &mut usize, mut lines: usize) -> bool {
        while lines > 0 {
            if *filled == buffer.len() {
                if buffer.len() >= self.max_block_bytes {
                    return false;
                }
                buffer.resize(self.max_block_bytes.min(2 * buffer.len()), 0);
            }
            let count = self.read(&mut buffer[*filled..]);
            if count == 0 {
                return false;
            }
            lines -= count_line_ends(&buffer[*filled..*filled + count], lines);
            *filled += count;
        }
        true
    }

    /// One read, which may wait. Returns 0 at the end of the input.
    fn read(&mut self, into: &mut [u8]) -> usize {
        let source = self.cases.source();
        let buffered = source.take_buffered(into);
        if buffered > 0 {
            return buffered;
        }
        let count = source.read_input(into);
        if count < into.len() {
            self.input_kind = InputKind::Pipe;
        } else if self.input_kind == InputKind::Unknown {
            self.input_kind = InputKind::File;
        }
        count
    }

    /// Waits until the blocks cut so far are known to hold what was guessed, and tells whether
    /// they do. If they hold more, the cases that seem to be owed may have come already.
    /// A file needs no such wait, because a read past its end returns at once.
    fn wait_for_guesses(&mut self, writer: &OrderedWriter) -> bool {
        if self.input_kind != InputKind::File && self.unchecked_bytes > 0 {
            writer.wait_until_turn_of(self.next_number());
            self.unchecked_bytes = 0;
        }
        !writer.is_stopped()
    }

    fn cases_owed(&self) -> u64 {
        self.cases.remaining() - self.cases_cut
    }

    fn next_number(&self) -> u64 {
        self.cases.next_number() + self.cases_cut
    }
}

/// Whether the text of `span` has just the lines that were counted, and none is blank. In valid
/// input each is then one record, so the guess is exact.
fn is_one_record_per_line(buffer: &[u8], span: Span) -> bool {
    let text = &buffer[..span.bytes];
    let starts_with_digit = text.first().is_some_and(u8::is_ascii_digit);
    span.has_counted_lines
        && starts_with_digit
        && dispatch!(level(), _simd => has_only_plain_line_ends(text))
}

/// Whether every CR comes before an LF, and every LF before a digit. `text` must not be empty.
#[inline(always)]
fn has_only_plain_line_ends(text: &[u8]) -> bool {
    // Bytes for booleans and no early exit: without branches the compiler can use vectors.
    let mut found_odd = 0;
    for (&byte, &next) in text.iter().zip(&text[1..]) {
        found_odd |= u8::from(byte == b'\n') & u8::from(!next.is_ascii_digit());
        found_odd |= u8::from(byte == b'\r') & u8::from(next != b'\n');
    }
    found_odd == 0
}
