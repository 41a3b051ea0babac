//! Decoded bytes, read on demand and kept for as long as a message may quote them.

use std::io::{self, BufReader, Cursor, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

/// The most text in one case, or before the first.
pub(super) const MAX_CASE_BYTES: usize = 64 << 20;
/// How much of a line a message shows on each side of a fault.
pub(super) const CONTEXT_BYTES: usize = 32;
const READ_BYTES: usize = 4 << 10;
const UTF8_MARK: [u8; 3] = [0xEF, 0xBB, 0xBF];
/// Little-endian and big-endian.
const UTF16_MARKS: [[u8; 2]; 2] = [[0xFF, 0xFE], [0xFE, 0xFF]];

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8.
pub fn decode<'a>(mut input: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
    let mut head = Vec::new();
    input.by_ref().take(UTF8_MARK.len() as u64).read_to_end(&mut head)?;
    // Reading again after the end would make a terminal wait for a second Ctrl-D.
    let has_ended = head.len() < UTF8_MARK.len();
    let rest = input.take(if has_ended { 0 } else { u64::MAX });
    if head == UTF8_MARK {
        return Ok(Box::new(rest));
    }
    let is_utf16 = UTF16_MARKS.iter().any(|mark| head.starts_with(mark));
    let whole = Cursor::new(head).chain(rest);
    if is_utf16 {
        // Asked for under four bytes at the very end, the decoder would drop some.
        return Ok(Box::new(BufReader::new(DecodeReaderBytes::new(whole))));
    }
    Ok(Box::new(whole))
}

/// A buffer over the input. A failed read and an overlong case both look like the end of the
/// input, so that scanning needs no error handling; the caller asks about both after each case.
pub(crate) struct Source<'a> {
    input: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    /// The index of the next byte. Indexes stay valid until [`Self::start_case`].
    pub(super) at: usize,
    case_start: usize,
    ended: bool,
    pub(super) failure: Option<io::Error>,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: impl Read + Send + 'a) -> io::Result<Self> {
        let input = decode(input)?;
        Ok(Self { input, buffer: Vec::new(), at: 0, case_start: 0, ended: false, failure: None })
    }

    /// The byte `ahead` places after the next.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Option<u8> {
        match self.buffer.get(self.at + ahead) {
            Some(&byte) => Some(byte),
            None => self.read_up_to(self.at + ahead),
        }
    }

    #[cold]
    fn read_up_to(&mut self, index: usize) -> Option<u8> {
        while index >= self.buffer.len() && !self.ended && !self.case_is_too_long() {
            let mut chunk = [0; READ_BYTES];
            let count = self.read_input(&mut chunk);
            self.buffer.extend_from_slice(&chunk[..count]);
        }
        self.buffer.get(index).copied()
    }

    /// One read, which bypasses the buffer and may wait. Returns 0 at the end of the input.
    pub fn read_input(&mut self, into: &mut [u8]) -> usize {
        while !self.ended {
            match self.input.read(into) {
                Ok(0) => self.ended = true,
                Ok(count) => return count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.ended = true;
                    self.failure = Some(error);
                }
            }
        }
        0
    }

    /// All the text that is still held, read or not.
    pub(super) fn held(&self) -> &[u8] {
        &self.buffer
    }

    /// Whether the text stops here because a read failed.
    pub(super) fn stopped_by_failure(&self) -> bool {
        self.failure.is_some() && self.at == self.buffer.len()
    }

    /// Starts a new allowance of text, and lets go of what no message can need.
    pub(super) fn start_case(&mut self) {
        // Draining moves what is left, so it waits until that is the smaller half.
        if self.at > READ_BYTES.max(self.buffer.len() / 2) {
            self.buffer.drain(..self.at - CONTEXT_BYTES);
            self.at = CONTEXT_BYTES;
        }
        self.case_start = self.at;
    }

    pub(super) fn case_is_too_long(&self) -> bool {
        self.at.saturating_sub(self.case_start) > MAX_CASE_BYTES
    }

    /// The bytes that have arrived and are not yet read.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    /// Moves bytes that have arrived already into `block`, without reading. Returns how many.
    pub fn take_buffered(&mut self, block: &mut [u8]) -> usize {
        let count = block.len().min(self.buffer.len() - self.at);
        block[..count].copy_from_slice(&self.buffer[self.at..self.at + count]);
        self.at += count;
        count
    }

    /// Makes `text`, which starts a line, the next to be read.
    pub fn put_back(&mut self, text: &[u8]) {
        self.buffer.splice(..self.at, text.iter().copied());
        self.at = 0;
        self.case_start = 0;
    }
}
