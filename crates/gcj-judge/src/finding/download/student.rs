//! One student of a download, and the paths that her files had on her own computer.
//!
//! A program finds its modules by those paths. So `leeann_17_555_words-1.py` becomes `words.py`
//! again, and two uploads that both have a `B.py` are kept in separate folders.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;

use super::layouts::{Owner, System};

/// Canvas renames `B.py` to `B-1.py` when a student has uploaded a `B.py` before.
static CANVAS_COPY_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"-\d+(?<extension>\.[^.]+)$").expect("the pattern is fixed"));

#[derive(Debug)]
pub(crate) struct Student {
    pub name: String,
    /// The name, with the id or the file's name in brackets if two students share it.
    pub row_name: String,
    /// The system's number or user name for her.
    pub id: Option<String>,
    pub system: System,
    pub is_late: bool,
    pub files: Vec<StudentFile>,
    /// The starts of her paths, from the root: `ann/`, or `leeann_17_555_`.
    pub(super) prefixes: BTreeSet<String>,
}

#[derive(Debug)]
pub(crate) struct StudentFile {
    /// The file's place in the list of paths.
    pub index: usize,
    pub own_path: String,
}

impl Student {
    /// Takes each of her paths' place in the list, with what the layout says about it.
    pub(super) fn new(owned: Vec<(usize, Owner)>) -> Self {
        let first = &owned[0].1;
        let mut student = Self {
            name: first.name.to_owned(),
            row_name: first.name.to_owned(),
            id: first.id.map(String::from),
            system: first.system,
            is_late: owned.iter().any(|(_, owner)| owner.is_late),
            files: Vec::new(),
            prefixes: owned.iter().map(|(_, owner)| owner.prefix.to_owned()).collect(),
        };
        let mut uploads: BTreeMap<&str, Vec<StudentFile>> = BTreeMap::new();
        for (index, Owner { prefix, own_path, is_folder, .. }) in owned {
            if !is_folder {
                uploads.entry(prefix).or_default().push(StudentFile { index, own_path });
            }
        }
        let mut taken = BTreeSet::new();
        for (number, mut upload) in (1..).zip(uploads.into_values()) {
            let has_clash = upload.iter().any(|file| taken.contains(&file.own_path));
            for file in &mut upload {
                if has_clash {
                    file.own_path = format!("upload-{number}/{}", file.own_path);
                }
                taken.insert(file.own_path.clone());
            }
            student.files.extend(upload);
        }
        if student.system == System::Canvas {
            student.drop_canvas_copy_numbers();
        }
        student
    }

    /// `C-1.py` and `C-2.py` keep their numbers, because they would get the same name.
    fn drop_canvas_copy_numbers(&mut self) {
        let mut originals = Vec::new();
        for file in &self.files {
            originals.push(CANVAS_COPY_NUMBER.replace(&file.own_path, "$extension").into_owned());
        }
        for (file, original) in self.files.iter_mut().zip(&originals) {
            if originals.iter().filter(|other| *other == original).count() == 1 {
                file.own_path = original.clone();
            }
        }
    }

    /// The folder that Moodle's "Upload multiple feedback files in a zip" expects for her. Moodle
    /// splits the name at `_`, and finds her by the second part.
    pub fn moodle_folder(&self) -> Option<String> {
        let id = self.id.as_ref().filter(|_| self.system == System::Moodle)?;
        Some(format!("{}_{id}_assignsubmission_file", self.name.replace('_', " ")))
    }
}
