//! The file of `--class`, in which the coach says who her students are: one on each line.
//!
//! It is a column of her grade sheet, so its empty lines are kept: the totals go back beside it.
//! A *line* of the list is one cell. A spreadsheet copies a cell that holds a line break in quotes:
//!
//! ```text
//! "Student       one line of the list, `Student ID`
//! ID"
//!                an empty one, which the `csv` crate would drop
//! "Lee, Ann"     `Lee, Ann`
//! ```

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gcj_io::text::Escaped;
use gcj_testkit::lines::decoded;
use gcj_testkit::test_files;
use unicode_normalization::UnicodeNormalization;

use super::spelling;

/// A line's place in the class list, from 0.
pub type LineIndex = usize;

pub struct ClassList {
    pub lines: Vec<String>,
    /// For each line, where it starts in the file, counting from 1.
    numbers_in_file: Vec<usize>,
    lines_by_key: HashMap<String, BTreeSet<LineIndex>>,
}

impl ClassList {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let name = Escaped(path);
        let text = String::from_utf8(decoded(&test_files::read(path)?));
        let text =
            text.ok().with_context(|| format!("{name} is not UTF-8 text; save it as that"))?;
        let list = Self::new(&text).with_context(|| format!("cannot read {name}"))?;
        ensure!(!list.lines_by_key.is_empty(), "{name} names no student; write one on each line");
        Ok(list)
    }

    pub(super) fn new(text: &str) -> Result<Self> {
        let mut list =
            Self { lines: Vec::new(), numbers_in_file: Vec::new(), lines_by_key: HashMap::new() };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut rest = text.lines().map(str::trim).zip(1..);
        while let Some((start, number)) = rest.next() {
            let Some(cell) = read_cell(start, rest.by_ref().map(|(line, _)| line)) else {
                bail!(
                    "the quote on line {number} never closes; close it or remove it: {}",
                    Escaped(start)
                );
            };
            let cell: String = cell.trim().nfc().collect();
            if !cell.is_empty() {
                list.lines_by_key.entry(spelling::key(&cell)).or_default().insert(list.lines.len());
            }
            list.lines.push(cell);
            list.numbers_in_file.push(number);
        }
        Ok(list)
    }

    /// Gives a text such as `line 3 (Ann Lee)`, which is safe to print.
    pub fn describe(&self, line: LineIndex) -> String {
        format!("line {} ({})", self.numbers_in_file[line], Escaped(&self.lines[line]))
    }

    /// The lines that are not empty. Each has a student, in this order.
    pub fn student_lines(&self) -> impl Iterator<Item = LineIndex> {
        (0..self.lines.len()).filter(|&line| !self.lines[line].is_empty())
    }

    pub fn has_name(&self, name: &str) -> bool {
        !self.lines_named(name).is_empty()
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

/// The cell whose first line is `start`. A cell in quotes goes on through the `next_lines` until its
/// quote closes at the end of one. Returns `None` if it never does.
fn read_cell<'a>(start: &str, mut next_lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let Some(inside) = start.strip_prefix('"') else { return Some(start.to_owned()) };
    // Inside the quotes, a quote is written twice. So only an odd number of them can close the cell.
    let is_closed = |text: &str| text.matches('"').count() % 2 == 1;
    if is_closed(inside) && !inside.ends_with('"') {
        // This is a name such as `"Bo" Ray`.
        return Some(start.to_owned());
    }
    let mut inside = inside.to_owned();
    while !is_closed(&inside) {
        inside += " ";
        inside += next_lines.next()?;
    }
    // A quote that does not end its line is the start of some later cell.
    let cell = inside.strip_suffix('"')?;
    if cell.replace("\"\"", "").contains('"') {
        return None;
    }
    Some(cell.replace("\"\"", "\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_keeps_its_place() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["ID", "", "\"Lee, Ann\"", "\"\"", " ", ""].join(end);
            assert_eq!(ClassList::new(&text).unwrap().lines, ["ID", "", "Lee, Ann", "", ""]);
        }
    }

    #[test]
    fn a_cell_in_quotes_is_one_line() {
        let list =
            ClassList::new("\"Student\r\n\r\nID\"\n\n\"Bo \"\"B\"\"\nRay\"\n\"Al\" Fox\nAnn")
                .unwrap();
        assert_eq!(list.lines, ["Student  ID", "", "Bo \"B\" Ray", "\"Al\" Fox", "Ann"]);
        assert_eq!(list.describe(4), "line 8 (Ann)");
        for text in ["Ann\n\"Bob\nCat", "Ann\n\"Bob\n\"Fox, Cat\"\n"] {
            let error = ClassList::new(text).err().unwrap().to_string();
            assert!(error.contains("line 2") && error.ends_with("\"Bob"), "{error}");
        }
    }

    #[test]
    fn the_closest_spelling_decides_between_lines() {
        let list = ClassList::new("Ann Alee\nAnna Lee\n0429\n429\nbob\nBob").unwrap();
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
