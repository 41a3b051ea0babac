//! Builds messages. Each layer that a fault passes through adds what it knows.

use std::fmt::{self, Display};

use super::Reader;
use super::reader::Mark;
use super::source::CONTEXT_BYTES;
use crate::InputError;
use crate::text::spell_out;

const QUOTED_BYTES: usize = 24;

/// What is wrong with a case or a piece of one. A reader adds the place, and quotes the text it
/// found there. The wording holds within one release only.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug, Default)]
struct Details {
    record: Option<String>,
    expected: String,
    found: Option<String>,
    hint: Option<String>,
    mark: Option<Mark>,
    input_ended: bool,
}

impl Fault {
    /// A fault that reads "expected `what`".
    #[cold]
    pub fn expected(what: impl Display) -> Self {
        Self(Box::new(Details { expected: what.to_string(), ..Details::default() }))
    }

    /// Records what was found. The first call wins. `what` must be safe to print.
    pub fn found(mut self, what: impl Display) -> Self {
        self.0.found.get_or_insert_with(|| what.to_string());
        self
    }

    /// Names the likely slip. The first call wins.
    pub fn hint(mut self, hint: impl Display) -> Self {
        self.0.hint.get_or_insert_with(|| hint.to_string());
        self
    }

    /// Says that only a strict reader minds.
    pub fn strict_only(self) -> Self {
        self.hint("the contest does not allow this; without --strict it is answered")
    }

    /// Names the slip, if `word` is a number with a known one.
    #[doc(hidden)]
    pub fn hint_for_number(self, word: &[u8]) -> Self {
        let is_digits_and = |others: &[u8]| {
            word.iter().any(u8::is_ascii_digit)
                && word.iter().any(|byte| others.contains(byte))
                && word.iter().all(|byte| byte.is_ascii_digit() || others.contains(byte))
        };
        if is_digits_and(b"Oo") {
            self.hint("that is the letter O, not the digit 0")
        } else if is_digits_and(b",.;_'") {
            self.hint("write whole numbers in digits alone, with spaces between them")
        } else {
            self
        }
    }

    pub(super) fn input_ended(mut self, values_read: usize) -> Self {
        self.0.input_ended = true;
        match values_read {
            0 => self.found("the end of the input"),
            _ => self.found(format_args!("{values_read} and then the end of the input")),
        }
    }

    pub(super) fn is_input_end(&self) -> bool {
        self.0.input_ended
    }

    pub(super) fn or_at(mut self, mark: Mark) -> Self {
        self.0.mark.get_or_insert(mark);
        self
    }

    pub(super) fn within(mut self, record: impl Display) -> Self {
        self.0.record = Some(record.to_string());
        self
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { record, expected, found, .. } = &*self.0;
        if let Some(record) = record {
            write!(f, "{record}: ")?;
        }
        write!(f, "expected {expected}")?;
        if let Some(found) = found {
            write!(f, ", found {found}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}

impl Reader<'_> {
    /// Blames the character that comes next.
    #[cold]
    pub(super) fn blame_symbol(&mut self, fault: Fault) -> Fault {
        let mark = self.mark();
        let rest = self.line_from(mark);
        let first_character = rest.utf8_chunks().next().and_then(|run| run.valid().chars().next());
        match rest.get(..first_character.map_or(1, char::len_utf8)) {
            Some(symbol) => fault.found(format_args!("`{}`", spell_out(symbol))).or_at(mark),
            None => fault.input_ended(0).or_at(mark),
        }
    }

    /// Blames the word that starts at `mark`.
    #[cold]
    pub(super) fn blame_word(&mut self, fault: Fault, mark: Mark) -> Fault {
        match self.quote_word(mark) {
            Some(word) => fault.found(word).or_at(mark),
            None => fault.input_ended(0).or_at(mark),
        }
    }

    /// Blames the word that comes next, for being there at all.
    #[cold]
    pub(super) fn blame_surplus(&mut self, fault: Fault) -> Fault {
        let mark = self.mark();
        let word = self.quote_word(mark).unwrap_or_default();
        fault.found(format_args!("an extra {word}")).or_at(mark)
    }

    fn quote_word(&mut self, mark: Mark) -> Option<String> {
        let resume = std::mem::replace(&mut self.source.at, mark.index);
        let len = (0..=QUOTED_BYTES).find(|&ahead| self.word_ends(ahead));
        self.source.at = resume;
        let text = &self.source.held()[mark.index..];
        match len {
            Some(0) => None,
            Some(len) => Some(format!("`{}`", spell_out(&text[..len]))),
            None => Some(format!("`{}...`", spell_out(&text[..QUOTED_BYTES]))),
        }
    }

    /// The line from `mark` on, cut one byte past what an excerpt shows.
    fn line_from(&mut self, mark: Mark) -> Vec<u8> {
        let resume = std::mem::replace(&mut self.source.at, mark.index);
        let mut rest = Vec::new();
        for ahead in 0..=CONTEXT_BYTES {
            match self.source.peek(ahead) {
                Some(byte) if !is_line_end(&byte) => rest.push(byte),
                _ => break,
            }
        }
        self.source.at = resume;
        rest
    }

    /// Renders a fault, at `fallback` if it has no place yet.
    pub(super) fn report(&mut self, fault: Fault, fallback: Mark, case: Option<u64>) -> InputError {
        let mark = fault.0.mark.unwrap_or(fallback);
        let mut message = match case {
            Some(case) => format!("case {case}: {fault}"),
            None => fault.to_string(),
        };
        let mut hint = fault.0.hint;

        let after = self.line_from(mark);
        let before = &self.source.held()[mark.index.saturating_sub(CONTEXT_BYTES)..mark.index];
        let before = before.rsplit(is_line_end).next().unwrap_or_default();
        message += &excerpt(before, &after, mark);
        if after.contains(&0) {
            hint = Some("this may be UTF-16 without a byte-order mark; save it as UTF-8".into());
        }
        if let Some(hint) = hint {
            message += &format!("\nhint: {hint}");
        }
        InputError { line: mark.line, column: mark.column, case, message }
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// Two lines: the text around `mark`, and a caret under it.
fn excerpt(before: &[u8], after: &[u8], mark: Mark) -> String {
    if before.is_empty() && after.is_empty() {
        return String::new();
    }
    let ellipsis = |is_cut| if is_cut { "..." } else { "" };
    let before = ellipsis(mark.column > before.len() as u64 + 1).to_owned() + &spell_out(before);
    let shown = &after[..after.len().min(CONTEXT_BYTES)];
    let after = spell_out(shown) + ellipsis(after.len() > shown.len());
    let line = mark.line.to_string();
    let gutter = line.len();
    let indent = before.chars().count();
    format!("\n {line} | {before}{after}\n {:gutter$} | {:indent$}^", "", "")
}
