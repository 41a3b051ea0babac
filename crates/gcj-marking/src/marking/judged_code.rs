//! Tells whether a file only repeats the code of a student's judged solutions.
//!
//! A report often quotes the solution that it is about, and that is no lost work. But if `notes.md`
//! quotes the judged `B.py`, and also holds another program that prints `Case #`, then that one is.

use crate::finding::contents::{self, Contents};

/// The texts of the files that make up the student's judged solutions.
#[derive(Default)]
pub(super) struct JudgedCode {
    texts: Vec<String>,
}

impl JudgedCode {
    pub fn add(&mut self, contents: &Contents) {
        self.texts.push(without_layout(contents.text()));
    }

    /// Whether the file may hold a solution other than those that were judged.
    pub fn misses_work_in(&self, contents: &Contents) -> bool {
        // Markdown puts code between lines of three backticks, so each piece is prose or code.
        let mut pieces = contents.text().split("```");
        pieces.any(|piece| contents::prints_label(piece) && !self.covers(piece))
    }

    /// Whether `piece` is part of a judged file, or has no code but whole judged files.
    fn covers(&self, piece: &str) -> bool {
        // The first line of a piece may name its language, as in "```python".
        let code =
            piece.split_once('\n').filter(|(first, _)| first.chars().all(is_in_language_name));
        let mut rest = without_layout(code.map_or(piece, |(_, code)| code));
        if self.texts.iter().any(|text| text.contains(&rest)) {
            return true;
        }
        for text in self.texts.iter().filter(|text| contents::prints_label(text)) {
            rest = rest.replace(text, "\n");
        }
        !contents::prints_label(&rest)
    }
}

fn is_in_language_name(character: char) -> bool {
    character.is_alphanumeric() || character == '+'
}

/// Drops indentation and blank lines, which often change when code is pasted.
fn without_layout(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_that_was_not_judged_is_missed() {
        let solution = "def solve(): return 'YES'\nfor x in cases:\n  print('Case #%d' % x)\n";
        let other = solution.replace("'YES'", "42");
        let mut judged = JudgedCode::default();
        judged.add(&Contents::of(solution.as_bytes()));
        for (text, is_missed) in [
            (solution.replace('\n', "\r\n"), false),
            (format!("My code:\n\n    {solution}\nIt prints Case #1: YES."), false),
            ("The loop:\n```python\n    print('Case #%d' % x)\n```\n".to_owned(), false),
            ("Case #1: YES\n".to_owned(), false),
            (other.clone(), true),
            (format!("B:\n```\n{solution}```\nC:\n```py\n{other}```\n"), true),
            (format!("{solution}{other}"), true),
        ] {
            assert_eq!(judged.misses_work_in(&Contents::of(text.as_bytes())), is_missed, "{text}");
        }
    }
}
