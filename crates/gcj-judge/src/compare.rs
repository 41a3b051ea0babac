//! Compares an output with the right answers, line by line.

use std::fmt;
use std::io::Read;

use gcj_io::spell_out;

/// How much of a line is shown, around its first difference.
const SHOWN_BYTES: usize = 100;

/// What counts as a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strictness {
    /// Forgives line ends, a byte-order mark, UTF-16, the amount of spacing and blank lines.
    Tokens,
    /// Forgives nothing.
    Bytes,
}

impl Strictness {
    pub(crate) fn exact_if(is_exact: bool) -> Self {
        if is_exact { Self::Bytes } else { Self::Tokens }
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
    pub(crate) expected: Option<Vec<u8>>,
    pub(crate) actual: Option<Vec<u8>>,
    pub(crate) reason: Option<&'static str>,
}

/// Compares `actual` with `expected`, which has one line per case, in linear time.
pub fn compare(expected: &[u8], actual: &[u8], strictness: Strictness) -> Option<Mismatch> {
    if expected == actual {
        return None;
    }
    let (expected, actual) = match strictness {
        Strictness::Tokens => (&decoded(expected)[..], &decoded(actual)[..]),
        Strictness::Bytes => (expected, actual),
    };
    let mut actual_lines = lines(actual, strictness);
    let (mut first, mut bad_cases, mut cases) = (None, 0, 0);
    for wanted in lines(expected, strictness) {
        cases += 1;
        let found = actual_lines.next();
        let is_right = found.is_some_and(|found| {
            wanted == found
                || (strictness == Strictness::Tokens && tokens(wanted).eq(tokens(found)))
        });
        if !is_right {
            bad_cases += 1;
            first.get_or_insert((cases, Some(wanted), found));
        }
    }
    let (first_case, wanted, found) =
        first.or_else(|| Some((cases + 1, None, Some(actual_lines.next()?))))?;
    let (kind, reason) = classify(first_case, wanted, found);
    let (expected, actual) = (wanted.map(<[u8]>::to_vec), found.map(<[u8]>::to_vec));
    Some(Mismatch { kind, first_case, bad_cases, cases, expected, actual, reason })
}

fn classify(
    case: usize,
    wanted: Option<&[u8]>,
    found: Option<&[u8]>,
) -> (MismatchKind, Option<&'static str>) {
    let bad_format = |reason| (MismatchKind::BadFormat, Some(reason));
    let Some(wanted) = wanted else { return bad_format("the output goes on after the last case") };
    let Some(found) = found.map(decoded) else { return bad_format("the output ends too soon") };
    let has_label =
        |line, number| tokens(line).take(2).eq([b"Case", format!("#{number}:").as_bytes()]);
    if tokens(wanted).eq(tokens(&found)) {
        bad_format("only spacing, the line end or the encoding differs")
    } else if has_label(&found, 0) {
        bad_format("cases are numbered from 1, not from 0")
    } else if has_label(wanted, case) && !has_label(&found, case) {
        bad_format("the line must start with `Case #x: `, where x counts from 1")
    } else if !has_label(wanted, case) && has_label(&found, case) {
        bad_format("the answer to a case that stands alone has no `Case #x: `")
    } else if wanted.trim_ascii().eq_ignore_ascii_case(found.trim_ascii()) {
        (MismatchKind::WrongAnswer, Some("only upper and lower case differ"))
    } else {
        (MismatchKind::WrongAnswer, None)
    }
}

fn decoded(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    gcj_io::decode(bytes)
        .and_then(|mut reader| reader.read_to_end(&mut text))
        .expect("memory can be read");
    text
}

fn lines(text: &[u8], strictness: Strictness) -> Box<dyn Iterator<Item = &[u8]> + '_> {
    match strictness {
        Strictness::Bytes => Box::new(text.split_inclusive(|&byte| byte == b'\n')),
        Strictness::Tokens => Box::new(
            text.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.trim_ascii().is_empty()),
        ),
    }
}

pub(crate) fn tokens(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

impl Mismatch {
    /// Expected beside actual, quoted, escaped and cut to the part around the difference.
    pub(crate) fn side_by_side(&self) -> String {
        let (expected, actual) = (self.expected.as_deref(), self.actual.as_deref());
        let pairs = expected.unwrap_or_default().iter().zip(actual.unwrap_or_default());
        let same = pairs.take_while(|(wanted, found)| wanted == found).count();
        let start = if same < SHOWN_BYTES * 3 / 4 { 0 } else { same - SHOWN_BYTES / 4 };
        let show = |line: Option<&[u8]>| {
            let Some(line) = line else { return "no line".to_owned() };
            let end = line.len().min(start + SHOWN_BYTES);
            let ellipsis = |is_cut| if is_cut { "..." } else { "" };
            format!(
                "{}\"{}\"{}",
                ellipsis(start > 0),
                spell_out(&line[start..end]),
                ellipsis(end < line.len())
            )
        };
        let mut text = format!("expected: {}\nactual:   {}", show(expected), show(actual));
        text.extend(self.reason.map(|reason| format!("\n({reason})")));
        text
    }

    /// Which case is the first bad one, and how many are.
    pub(crate) fn headline(&self) -> String {
        let Self { first_case, bad_cases, cases, .. } = self;
        match bad_cases {
            0 => format!("a line too many, after {cases} right"),
            _ => format!("first at case {first_case}; {bad_cases} of {cases} bad"),
        }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.headline(), self.side_by_side())
    }
}
