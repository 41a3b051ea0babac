//! The file of `--class`, in which the coach says who her students are: one on each line.
//!
//! It is a column of her grade sheet, so its empty lines are kept: the totals go back beside it.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_testkit::lines::decoded;
use gcj_testkit::test_files;
use unicode_normalization::UnicodeNormalization;

use super::spelling;

/// A line's place in the class list, from 0.
pub type LineIndex = usize;

pub struct ClassList {
    pub lines: Vec<String>,
    lines_by_key: HashMap<String, BTreeSet<LineIndex>>,
}

impl ClassList {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let name = Escaped(path);
        let text = String::from_utf8(decoded(&test_files::read(path)?));
        let text =
            text.ok().with_context(|| format!("{name} is not UTF-8 text; save it as that"))?;
        let list = Self::new(&text);
        ensure!(!list.lines_by_key.is_empty(), "{name} names no student; write one on each line");
        Ok(list)
    }

    pub(super) fn new(text: &str) -> Self {
        let mut list = Self { lines: Vec::new(), lines_by_key: HashMap::new() };
        for (index, line) in text.replace("\r\n", "\n").replace('\r', "\n").lines().enumerate() {
            // A spreadsheet puts quotes around a cell such as "Lee, Ann".
            let line = line.trim();
            let unquoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
            let line: String = unquoted.unwrap_or(line).trim().nfc().collect();
            if !line.is_empty() {
                list.lines_by_key.entry(spelling::key(&line)).or_default().insert(index);
            }
            list.lines.push(line);
        }
        list
    }

    /// The lines that are not empty. Each has a student, in this order.
    pub fn student_lines(&self) -> impl Iterator<Item = LineIndex> {
        (0..self.lines.len()).filter(|&line| !self.lines[line].is_empty())
    }

    /// The lines that have this name. If several match, the closest spelling decides. So with the
    /// lines `Ann Alee` and `Anna Lee`, `anna_lee` is the second, and `annalee` is both.
    pub(super) fn lines_named(&self, name: &str) -> BTreeSet<LineIndex> {
        let matching = self.lines_by_key.get(&spelling::key(name)).cloned().unwrap_or_default();
        let (mut exact, mut with_same_words) = (BTreeSet::new(), BTreeSet::new());
        for &index in &matching {
            let line = &self.lines[index];
            if line.chars().eq(name.nfc()) {
                exact.insert(index);
            } else if spelling::words(line) == spelling::words(name) {
                with_same_words.insert(index);
            }
        }
        let closest_first = [exact, with_same_words, matching];
        closest_first.into_iter().find(|lines| !lines.is_empty()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_keeps_its_place() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["ID", "", "\"Lee, Ann\"", "\"\"", " ", ""].join(end);
            assert_eq!(ClassList::new(&text).lines, ["ID", "", "Lee, Ann", "", ""]);
        }
    }

    #[test]
    fn the_closest_spelling_decides_between_lines() {
        let list = ClassList::new("Ann Alee\nAnna Lee\n0429\n429\nbob\nBob");
        for (name, lines) in [
            ("anna_lee", &[1][..]),
            ("annalee", &[0, 1]),
            ("0429", &[2]),
            ("Bob", &[5]),
            ("BOB", &[4, 5]),
            ("ann", &[]),
        ] {
            assert_eq!(Vec::from_iter(list.lines_named(name)), lines, "{name}");
        }
    }
}
