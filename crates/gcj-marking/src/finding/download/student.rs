//! One student of a download, and the paths that her files had on her own computer.
//!
//! A program finds its modules by those paths. So `leeann_17_555_words-1.py` becomes `words.py`
//! again, and two uploads that both have a `B.py` are kept in separate folders.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use gcj_io::text::Escaped;
use regex::Regex;

use super::layouts::{Owner, System};
use super::receipts;

/// Canvas renames `B.py` to `B-1.py` when a student has uploaded a `B.py` before. From the eighth
/// copy on, a UUID takes the place of the number.
static CANVAS_COPY_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let uuid = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";
    Regex::new(&format!(r"-({uuid}|\d+)(?<extension>\.[^.]+)$")).expect("the pattern is fixed")
});

#[derive(Debug, Default)]
pub struct Student {
    /// The name of her row. It has her id, or her file's name, in brackets if two students share it.
    pub name: Escaped<String>,
    /// The system's number or user name for her.
    pub id: Option<String>,
    /// The folder that Moodle's "Upload multiple feedback files in a zip" expects for her.
    pub moodle_folder: Option<String>,
    pub is_late: bool,
    pub files: Vec<StudentFile>,
    /// Why her files may not be all of her work. The texts are safe to print.
    pub errors: Vec<String>,
    /// Her name as the download has it, with nothing added.
    pub(super) own_name: String,
    /// What named her files.
    pub(super) systems: BTreeSet<System>,
    /// The starts of her paths: `ann/`, or `leeann_17_555_`.
    pub(super) prefixes: BTreeSet<String>,
}

#[derive(Debug)]
pub struct StudentFile {
    /// The file's place in the list of paths.
    pub index: usize,
    pub own_path: String,
}

impl Student {
    /// Takes each of her paths' place in the list, with what the layout says about it.
    pub(super) fn new(name: String, owned: Vec<(usize, Owner)>) -> Self {
        let owners = || owned.iter().map(|(_, owner)| owner);
        let mut student = Self {
            name: Escaped(name),
            id: owners().find_map(|owner| owner.id.clone()),
            moodle_folder: owners().find_map(moodle_folder),
            is_late: owners().any(|owner| owner.is_late),
            own_name: owners().next().map(|owner| owner.name.clone()).unwrap_or_default(),
            systems: owners().map(|owner| owner.system).collect(),
            prefixes: owners().map(|owner| owner.prefix.clone()).collect(),
            ..Self::default()
        };
        for receipt in owners().filter(|owner| receipts::is_receipt(owner)) {
            let attempt = receipts::attempt_of(receipt);
            if owners().filter(|owner| receipts::attempt_of(owner) == attempt).count() == 1 {
                student.errors.push(format!(
                    "{} came with no file, so it may hold typed work or a link; read it yourself",
                    Escaped(&receipt.own_path)
                ));
            }
        }

        let mut uploads: BTreeMap<String, Vec<StudentFile>> = BTreeMap::new();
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
        if student.systems.contains(&System::Canvas) {
            student.drop_canvas_copy_numbers();
        }
        student
    }

    /// Whether the download has anything of hers, even an empty folder. A line of the class list may be
    /// a heading, or a teammate of the student who handed in.
    pub fn has_hand_in(&self) -> bool {
        !self.prefixes.is_empty()
    }

    /// Whether only her folder, zip or file says who she is, and no system does.
    pub(super) fn is_plain(&self) -> bool {
        self.systems.iter().all(|&system| system == System::Plain)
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
}

/// Moodle splits the folder's name at `_`, and finds the student by the second part.
fn moodle_folder(owner: &Owner) -> Option<String> {
    let id = owner.id.as_ref().filter(|_| owner.system == System::Moodle)?;
    Some(format!("{}_{id}_assignsubmission_file", owner.name.replace('_', " ")))
}
