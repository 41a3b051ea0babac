//! Looks at the lines of an output, which need not be valid text.

use std::io::Read;

const LABEL_START: &[u8] = b"Case #";
/// Five times the most cases that any test set has.
const MAX_LABELLED_LINES: usize = 50_000;

/// Without a byte-order mark, and in UTF-8 if it was saved as UTF-16.
pub fn decoded(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    gcj_io::decode(bytes)
        .and_then(|mut reader| reader.read_to_end(&mut text))
        .expect("memory can be read");
    text
}

/// The lines that are not blank, without their line ends.
pub fn filled_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let all = text.split(|&byte| byte == b'\r' || byte == b'\n');
    all.filter(|line| !line.trim_ascii().is_empty())
}

/// How many lines of `text` are not blank.
pub fn line_count(text: &[u8]) -> usize {
    filled_lines(text).count()
}

/// With their line ends.
pub fn first_lines(text: &[u8], count: usize) -> &[u8] {
    let bytes = text.split_inclusive(|&byte| byte == b'\n').take(count).map(<[u8]>::len).sum();
    &text[..bytes]
}

pub fn tokens(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// How many times `text` says `Case #`.
pub fn label_count(text: &[u8]) -> usize {
    text.windows(LABEL_START.len()).filter(|part| part.eq_ignore_ascii_case(LABEL_START)).count()
}

/// The lines of `output` that start with `Case #`.
pub fn answer_lines(output: &[u8]) -> Vec<u8> {
    let mut answers = Vec::new();
    for line in decoded(output).split_inclusive(|&byte| byte == b'\n') {
        let mut words = tokens(line);
        if words.next().is_some_and(|word| word.eq_ignore_ascii_case(b"Case"))
            && words.next().is_some_and(|word| word.starts_with(b"#"))
        {
            answers.extend_from_slice(line);
        }
    }
    answers
}

/// A line of the form `Case #3: TEXT`.
#[derive(Debug, PartialEq, Eq)]
pub struct LabelledLine {
    pub case_number: usize,
    /// In lower case, with single spaces.
    pub text: String,
}

/// The lines of `output` that have a whole label. Of a flood, only the start is looked at.
pub fn labelled_lines(output: &[u8]) -> Vec<LabelledLine> {
    let mut lines = Vec::new();
    for line in filled_lines(&decoded(output)) {
        if lines.len() == MAX_LABELLED_LINES {
            break;
        }
        let line = String::from_utf8_lossy(line).to_ascii_lowercase();
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        if let ["case", label, text @ ..] = &words[..]
            && let Some(number) = label.strip_prefix('#').and_then(|rest| rest.strip_suffix(':'))
            && let Ok(case_number) = number.parse()
        {
            lines.push(LabelledLine { case_number, text: text.join(" ") });
        }
    }
    lines
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
