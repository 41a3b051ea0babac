//! The file of `--class`, in which the coach says who her students are: one on each line.
//!
//! With the lines `ann` and `cat`, the file `monday/Ann/B.py` is Ann's because of its folder, and
//! `Lawnmower/cat.py` is Cat's because of its stem. `dan/B.py` is nobody's, and `ann/cat.py` fits both.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gcj_io::text::{Escaped, first_few};
use gcj_testkit::lines::decoded;
use gcj_testkit::test_files;
use unicode_normalization::UnicodeNormalization;

use super::layouts::{Owner, System};
use super::student::Student;
use crate::finding::names;

pub struct ClassList {
    lines: Vec<String>,
    /// The [`key`] of each line.
    keys: Vec<String>,
}

impl ClassList {
    pub fn read(path: &Path) -> Result<Self> {
        let name = Escaped(path);
        let text = String::from_utf8(decoded(&test_files::read(path)?));
        let text =
            text.ok().with_context(|| format!("{name} is not UTF-8 text; save it as that"))?;
        let list = Self::new(&text);
        ensure!(!list.lines.is_empty(), "{name} names no student; write one on each line");
        Ok(list)
    }

    pub(super) fn new(text: &str) -> Self {
        let mut lines: Vec<String> = Vec::new();
        for line in text.split(['\n', '\r']) {
            // A spreadsheet puts quotes around a cell such as "Lee, Ann".
            let line = line.trim();
            let unquoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
            lines.push(unquoted.unwrap_or(line).nfc().collect());
        }
        lines.retain(|line| !line.is_empty());
        Self { keys: lines.iter().map(|line| key(line)).collect(), lines }
    }

    /// The indices of the lines that the file at `path` fits.
    pub(super) fn lines_of(&self, path: &str, owner: &Owner) -> Vec<usize> {
        let mut keys: Vec<String> = Vec::new();
        if owner.system == System::Plain {
            keys.extend(path.split_inclusive('/').map(key_of_part));
        } else {
            keys.push(key(&owner.name));
            keys.extend(owner.id.as_deref().map(key));
        }
        if let (System::Moodle, Some(id)) = (owner.system, &owner.id) {
            // Moodle's grading worksheet has the id in this form.
            keys.push(format!("participant {id}"));
        }
        (0..self.keys.len()).filter(|&line| keys.contains(&self.keys[line])).collect()
    }

    /// Returns a student for each line, and the places in `paths` of the files that are nobody's.
    pub(super) fn students(
        &self,
        owners: Vec<(usize, Owner)>,
        paths: &[&str],
    ) -> (Vec<Student>, Vec<usize>) {
        let mut owned: Vec<Vec<(usize, Owner)>> = self.lines.iter().map(|_| Vec::new()).collect();
        let mut errors = vec![BTreeSet::new(); self.lines.len()];
        let mut unowned = Vec::new();
        for (index, mut owner) in owners {
            let lines = self.lines_of(paths[index], &owner);
            if let [line] = lines[..] {
                if owner.system == System::Plain {
                    take_name_out_of_path(&mut owner, paths[index], &self.keys[line]);
                }
                owned[line].push((index, owner));
            } else if !owner.is_folder {
                unowned.push(index);
                for line in lines {
                    let path = Escaped(&paths[index]);
                    errors[line].insert(format!("{path} fits another line of the class list too"));
                }
            }
        }

        let mut students = Vec::new();
        for ((line, mut owned), mut errors) in self.lines.iter().zip(owned).zip(errors) {
            let ids: BTreeSet<_> = owned.iter().filter_map(|(_, it)| it.id.as_ref()).collect();
            if ids.len() > 1 {
                errors.insert(format!(
                    "this line of the class list fits the students with the ids {}; give each a \
                     line with her id",
                    first_few(ids.iter().map(Escaped), usize::MAX)
                ));
                unowned.extend(owned.drain(..).map(|(index, _)| index));
            }
            let mut student = Student::new(line.clone(), owned);
            student.errors.extend(errors);
            students.push(student);
        }
        (students, unowned)
    }
}

/// Her own path for `Lawnmower/ann/main.py` is `Lawnmower/main.py`, which still names the problem.
/// Her name is left out, because Tomek's work need not be for Tic-Tac-Toe-Tomek.
fn take_name_out_of_path(owner: &mut Owner, path: &str, line_key: &str) {
    let parts: Vec<&str> = path.split_inclusive('/').collect();
    let at = parts.iter().position(|part| key_of_part(part) == line_key).expect("the line fits");
    owner.prefix = parts[..=at].concat();
    owner.own_path = if parts[at].ends_with('/') {
        parts[..at].concat() + &parts[at + 1..].concat()
    } else {
        path.to_owned()
    };
}

/// `ann/`, `ann.zip/`, `ann.zip` and `ann.py` all give `ann`. The folder `a.lee/` gives `a.lee`.
fn key_of_part(part: &str) -> String {
    match part.strip_suffix('/') {
        Some(folder) if names::extension(folder) != "zip" => key(folder),
        _ => key(names::stem(part)),
    }
}

/// Two names match if their keys are equal: letter case, the form of accents and the kind of space
/// do not count.
fn key(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    words.join(" ").to_lowercase().nfc().collect()
}
