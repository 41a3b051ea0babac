//! Splits the text into words and symbols, and knows the line and column of each.

use std::ops::RangeInclusive;

use super::Fault;
use super::source::Source;

const MAX_U64_DIGITS: usize = u64::MAX.ilog10() as usize + 1;

/// Reads the text of a case, record by record.
pub struct Reader<'a> {
    pub(super) source: Source<'a>,
    pub(super) line: u64,
    column: u64,
    /// Whether only blanks lie between the start of the line and here.
    pub(super) starts_line: bool,
    /// Whether every record must fill one line. The first record decides.
    pub(super) one_record_per_line: Option<bool>,
    pub(super) case_count: u64,
    strict: bool,
}

/// A place in the text of the current case.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub index: usize,
    pub line: u64,
    pub column: u64,
}

/// A whole number in the input, and the values that it may take.
#[derive(Clone, Debug)]
pub struct Field {
    name: &'static str,
    allowed: RangeInclusive<u64>,
    contest: RangeInclusive<u64>,
}

impl Field {
    /// `name` reads as in "expected a height". A strict reader takes only the `contest` range.
    pub const fn new(
        name: &'static str,
        allowed: RangeInclusive<u64>,
        contest: RangeInclusive<u64>,
    ) -> Self {
        Self { name, allowed, contest }
    }

    #[inline]
    fn range(&self, strict: bool) -> &RangeInclusive<u64> {
        if strict { &self.contest } else { &self.allowed }
    }

    fn parse(&self, word: &[u8], strict: bool) -> Result<u64, Fault> {
        let range = self.range(strict);
        match parse_digits(word) {
            Some(value) if range.contains(&value) => Ok(value),
            Some(value) if self.allowed.contains(&value) => Err(self.expected(range).strict_only()),
            _ => Err(self.expected(range).hint_for_number(word)),
        }
    }

    fn expected(&self, range: &RangeInclusive<u64>) -> Fault {
        if *range == (0..=u64::MAX) {
            return Fault::expected(format_args!("{}, below 2^64", self.name));
        }
        Fault::expected(format_args!("{} from {} to {}", self.name, range.start(), range.end()))
    }
}

/// `None` if `word` has anything but digits, or is too large.
fn parse_digits(word: &[u8]) -> Option<u64> {
    let mut value: u64 = 0;
    for &byte in word {
        let digit = char::from(byte).to_digit(10)?;
        value = value.checked_mul(10)?.checked_add(digit.into())?;
    }
    Some(value)
}

/// The value and length of the number that starts `text`, if a space or a line end follows it
/// there, and it is too short to overflow.
#[inline]
fn plain_number(text: &[u8]) -> Option<(u64, usize)> {
    let mut value = 0;
    for (len, &byte) in text.iter().enumerate() {
        match byte {
            b'0'..=b'9' if len < MAX_U64_DIGITS - 1 => value = 10 * value + u64::from(byte - b'0'),
            b' ' | b'\r' | b'\n' if len > 0 => return Some((value, len)),
            _ => return None,
        }
    }
    None
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: Source<'a>, strict: bool) -> Self {
        Self {
            source,
            line: 1,
            column: 1,
            starts_line: true,
            one_record_per_line: None,
            case_count: 1,
            strict,
        }
    }

    /// Whether to refuse what the contest's limits exclude.
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// The input's T, on which a test set's other limits may depend.
    pub fn case_count(&self) -> u64 {
        self.case_count
    }

    /// The next byte that is not spacing, without reading past it.
    #[doc(hidden)]
    pub fn peek_symbol(&mut self) -> Option<u8> {
        self.skip_spacing()
    }

    /// [`peek_symbol`](Self::peek_symbol) within this line, so it never waits for the next one.
    #[doc(hidden)]
    pub fn peek_on_line(&mut self) -> Option<u8> {
        if self.at_line_end() { None } else { self.source.peek(0) }
    }

    /// The next `symbols` bytes that are not spacing, without reading past them. Each run of
    /// spacing between them becomes one space or one `\n`.
    #[doc(hidden)]
    pub fn preview(&mut self, symbols: usize) -> Vec<u8> {
        self.skip_spacing();
        let start = self.mark();
        let starts_line = self.starts_line;
        let mut text = Vec::new();
        for _ in 0..symbols {
            let before = self.mark();
            let Some(symbol) = self.skip_spacing() else { break };
            if self.source.at > before.index {
                text.push(if self.line > before.line { b'\n' } else { b' ' });
            }
            text.push(symbol);
            self.consume(1);
        }
        // Go back, unless the text was too long: that error is found by how far the reader got.
        if !self.source.case_is_too_long() {
            self.source.at = start.index;
            self.line = start.line;
            self.column = start.column;
            self.starts_line = starts_line;
        }
        text
    }

    /// Reads one byte, on whatever line. `decode` gets `None` at the end of the input.
    #[doc(hidden)]
    pub fn symbol<T>(
        &mut self,
        decode: impl FnOnce(Option<u8>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let symbol = self.skip_spacing();
        self.take_symbol(decode(symbol), usize::from(symbol.is_some()))
    }

    /// Moves past the symbol of `len` bytes that starts here, or blames it if it was refused.
    #[inline]
    pub(super) fn take_symbol<T>(
        &mut self,
        decoded: Result<T, Fault>,
        len: usize,
    ) -> Result<T, Fault> {
        let value = decoded.map_err(|fault| self.blame_symbol(fault))?;
        self.consume(len);
        Ok(value)
    }

    /// Reads the number that starts here.
    #[inline]
    pub(super) fn number(&mut self, field: &Field) -> Result<u64, Fault> {
        // Nearly every number is plain and valid, and needs none of the care that `word` takes.
        if let Some((value, len)) = plain_number(self.source.buffered())
            && field.range(self.strict).contains(&value)
        {
            self.consume(len);
            return Ok(value);
        }
        self.unusual_number(field)
    }

    #[cold]
    fn unusual_number(&mut self, field: &Field) -> Result<u64, Fault> {
        let strict = self.strict;
        self.word(MAX_U64_DIGITS, |word| field.parse(word, strict))
    }

    /// Reads the word that starts here; see [`super::Record::word`].
    pub(super) fn word<T>(
        &mut self,
        longest: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let start = self.mark();
        // Drop leading zeros, but keep the last digit.
        while self.source.peek(0) == Some(b'0') && matches!(self.source.peek(1), Some(b'0'..=b'9'))
        {
            self.consume(1);
        }
        // A digit cannot end a word, so the digits that have arrived need no closer look.
        let arrived = self.source.buffered().iter().take(longest);
        let mut len = arrived.take_while(|byte| byte.is_ascii_digit()).count();
        while len <= longest && !self.word_ends(len) {
            len += 1;
        }
        let parsed = parse(&self.source.held()[self.source.at..][..len]);
        self.consume(len);
        parsed.map_err(|fault| self.blame_word(fault, start))
    }

    #[inline]
    pub(super) fn word_ends(&mut self, ahead: usize) -> bool {
        matches!(self.source.peek(ahead), None | Some(b'\r' | b'\n')) || self.blank_len(ahead) > 0
    }

    /// The length in bytes of the blank that starts `ahead` bytes on, or 0.
    #[inline]
    fn blank_len(&mut self, ahead: usize) -> usize {
        let mut peek = |offset| self.source.peek(ahead + offset);
        match peek(0) {
            // The rest are no-break spaces: Windows-1252's, then U+00A0, U+2007 and U+202F.
            Some(b' ' | b'\t' | 0xA0) => 1,
            Some(0xC2) if peek(1) == Some(0xA0) => 2,
            Some(0xE2) if peek(1) == Some(0x80) && matches!(peek(2), Some(0x87 | 0xAF)) => 3,
            _ => 0,
        }
    }

    /// Moves to the next value and returns its first byte, if at most one space comes before it.
    #[inline]
    pub(super) fn skip_single_space(&mut self) -> Option<u8> {
        match *self.source.buffered() {
            [byte, ..] if byte.is_ascii_graphic() => Some(byte),
            [b' ', byte, ..] if byte.is_ascii_graphic() => {
                self.source.at += 1;
                self.column += 1;
                Some(byte)
            }
            _ => None,
        }
    }

    /// Skips blanks, and tells whether the line or the input ends there.
    #[inline]
    pub(super) fn at_line_end(&mut self) -> bool {
        loop {
            let len = self.blank_len(0);
            if len == 0 {
                break;
            }
            self.source.at += len;
            self.column += 1;
        }
        matches!(self.source.peek(0), None | Some(b'\r' | b'\n'))
    }

    /// Skips blanks and line ends, and returns the byte that follows.
    #[inline]
    pub(super) fn skip_spacing(&mut self) -> Option<u8> {
        while self.at_line_end() {
            let is_crlf = self.source.peek(0)? == b'\r' && self.source.peek(1) == Some(b'\n');
            self.source.at += 1 + usize::from(is_crlf);
            self.line += 1;
            self.column = 1;
            self.starts_line = true;
        }
        self.source.peek(0)
    }

    #[inline]
    fn consume(&mut self, len: usize) {
        self.source.at += len;
        self.column += len as u64;
        self.starts_line = false;
    }

    #[inline]
    pub(super) fn mark(&self) -> Mark {
        Mark { index: self.source.at, line: self.line, column: self.column }
    }
}
