//! Compares an output with the right answers, line by line.

use std::fmt;

use gcj_io::text::spell_out;

use crate::lines::{decoded, filled_lines, label_count, tokens};

/// How much of a line is shown.
const SHOWN_BYTES: usize = 100;
/// When a line is cut at the front, this much is kept before its first difference.
const LEAD_BYTES: usize = 25;

/// What counts as a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strictness {
    /// Forgives line ends, a byte-order mark, UTF-16, the amount of spacing and blank lines.
    Tokens,
    /// Forgives nothing.
    Bytes,
    /// Forgives what [`Tokens`](Self::Tokens) does, and upper for lower case, as the contest did.
    TokensIgnoringCase,
}

impl Strictness {
    fn are_same_word(self, a: &[u8], b: &[u8]) -> bool {
        if self == Self::TokensIgnoringCase { a.eq_ignore_ascii_case(b) } else { a == b }
    }

    fn are_same_words(self, a: &[u8], b: &[u8]) -> bool {
        tokens(a).count() == tokens(b).count()
            && tokens(a).zip(tokens(b)).all(|(a, b)| self.are_same_word(a, b))
    }

    fn are_same_line(self, a: &[u8], b: &[u8]) -> bool {
        a == b || (self != Self::Bytes && self.are_same_words(a, b))
    }

    /// Whether `line` starts with `Case #number:`.
    fn has_label(self, line: &[u8], number: usize) -> bool {
        let mut words = tokens(line);
        let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
        self.are_same_word(first, b"Case") && second == format!("#{number}:").as_bytes()
    }
}

/// What is wrong with the first bad line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MismatchKind {
    /// It has the right `Case #x:`, and another answer.
    WrongAnswer,
    /// It is missing, extra, or not written as the format asks.
    BadFormat,
}

/// How an output differs from the right one. Displays as a few lines that are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// What is wrong with the first bad line.
    pub kind: MismatchKind,
    /// The number of the first bad case, from 1. An extra line has the number after the last.
    pub first_case: usize,
    /// How many cases are wrong or missing.
    pub bad_cases: usize,
    /// How many cases there are.
    pub cases: usize,
    #[doc(hidden)]
    pub expected: Option<Vec<u8>>,
    #[doc(hidden)]
    pub actual: Option<Vec<u8>>,
    #[doc(hidden)]
    pub reason: Option<&'static str>,
}

/// Compares `actual` with `expected`, which has one line per case, in linear time.
pub fn compare(expected: &[u8], actual: &[u8], strictness: Strictness) -> Option<Mismatch> {
    if expected == actual {
        return None;
    }
    let (expected, actual) = match strictness {
        Strictness::Bytes => (expected, actual),
        _ => (&decoded(expected)[..], &decoded(actual)[..]),
    };
    let mut actual_lines = lines(actual, strictness);
    let (mut cases, mut bad_cases) = (0, 0);
    let mut first_bad = None;
    for wanted in lines(expected, strictness) {
        cases += 1;
        let found = actual_lines.next();
        if found.is_some_and(|found| strictness.are_same_line(wanted, found)) {
            continue;
        }
        bad_cases += 1;
        if first_bad.is_none() {
            first_bad = Some((cases, Some(wanted), found));
        }
    }
    let (first_case, wanted, found) = match first_bad {
        Some(bad) => bad,
        // Every case is right, so only a line too many can be wrong.
        None => (cases + 1, None, Some(actual_lines.next()?)),
    };
    let (kind, reason) = classify(first_case, wanted, found, strictness);
    let (expected, actual) = (wanted.map(<[u8]>::to_vec), found.map(<[u8]>::to_vec));
    Some(Mismatch { kind, first_case, bad_cases, cases, expected, actual, reason })
}

fn classify(
    case: usize,
    wanted: Option<&[u8]>,
    found: Option<&[u8]>,
    strictness: Strictness,
) -> (MismatchKind, Option<&'static str>) {
    let bad_format = |reason| (MismatchKind::BadFormat, Some(reason));
    let Some(wanted) = wanted else { return bad_format("the output goes on after the last case") };
    let Some(found) = found.map(decoded) else { return bad_format("the output ends too soon") };
    let (needs_label, has_label) =
        (strictness.has_label(wanted, case), strictness.has_label(&found, case));
    if strictness.are_same_words(wanted, &found) {
        bad_format("only spacing, the line end or the encoding differs")
    } else if strictness.has_label(&found, 0) {
        bad_format("cases are numbered from 1, not from 0")
    } else if needs_label && !has_label {
        bad_format("the line must start with `Case #x: `, where x counts from 1")
    } else if !needs_label && has_label {
        bad_format("the input has no number of cases, so leave out `Case #x: `")
    } else if strictness == Strictness::TokensIgnoringCase && label_count(&found) > 1 {
        bad_format("each answer needs a line of its own")
    } else if wanted.trim_ascii().eq_ignore_ascii_case(found.trim_ascii()) {
        (MismatchKind::WrongAnswer, Some("only upper and lower case differ"))
    } else {
        (MismatchKind::WrongAnswer, None)
    }
}

fn lines(text: &[u8], strictness: Strictness) -> Box<dyn Iterator<Item = &[u8]> + '_> {
    if strictness == Strictness::Bytes {
        return Box::new(text.split_inclusive(|&byte| byte == b'\n'));
    }
    Box::new(filled_lines(text))
}

impl Mismatch {
    /// Expected beside actual, quoted, escaped and cut to the part around the difference.
    #[doc(hidden)]
    pub fn side_by_side(&self) -> String {
        let (expected, actual) = (self.expected.as_deref(), self.actual.as_deref());
        let pairs = expected.unwrap_or_default().iter().zip(actual.unwrap_or_default());
        let same = pairs.take_while(|(wanted, found)| wanted == found).count();
        let start = if same + LEAD_BYTES < SHOWN_BYTES { 0 } else { same - LEAD_BYTES };
        let mut text =
            format!("expected: {}\nactual:   {}", excerpt(expected, start), excerpt(actual, start));
        if let Some(reason) = self.reason {
            text += &format!("\n({reason})");
        }
        text
    }

    /// Which case is the first bad one, and how many are.
    #[doc(hidden)]
    pub fn headline(&self) -> String {
        let Self { first_case, bad_cases, cases, .. } = self;
        match bad_cases {
            0 => "an extra line follows the right answers".to_string(),
            _ => format!("case {first_case} is the first to differ; {bad_cases} of {cases} differ"),
        }
    }
}

fn excerpt(line: Option<&[u8]>, start: usize) -> String {
    let Some(line) = line else { return "no line".to_owned() };
    let end = line.len().min(start + SHOWN_BYTES);
    let before = if start > 0 { "..." } else { "" };
    let after = if end < line.len() { "..." } else { "" };
    format!("{before}\"{}\"{after}", spell_out(&line[start..end]))
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.headline(), self.side_by_side())
    }
}
