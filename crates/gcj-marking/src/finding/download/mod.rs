//! Finds the students in a class's download, which is a folder or a zip.
//!
//! 1. `finding::listing` reads the download into one list of paths.
//! 2. `roster` gives each path to a `student`, by one of the `layouts`, or passes it over.
//! 3. With a `class_list`, `matching` finds each file's line. Without one, `unclear` tells when the
//!    rows could also be read in another way.
//! 4. `unpack` copies one student's files, when her turn comes to be marked.

mod class_list;
mod layouts;
mod matching;
mod receipts;
mod roster;
mod spelling;
mod student;
mod unclear;
mod unpack;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_runner::{Language, real_path};

pub use self::class_list::{ClassList, LineIndex};
use self::layouts::{DETECTED, Layout, System};
pub use self::matching::MisfitCause;
use self::roster::{Reason, Roster, Rules};
pub use self::student::Student;
use self::unclear::Doubt;
pub use self::unpack::Work;
use super::contents::{self, Contents};
use super::listing::{self, Entry};
use super::names;

/// A zip can be made to hold itself, so the judge stops looking through wrappers at this depth.
const MAX_WRAPPERS: usize = 32;

pub struct Download {
    pub roster: Roster,
    pub class: Option<ClassList>,
    entries: Vec<Entry>,
}

impl Download {
    /// `class` is the file of `--class`. Fails if `out`, the folder that the judge will write in,
    /// lies in a student's work.
    pub fn open(
        path: &Path,
        layout: Option<&str>,
        class: Option<&Path>,
        out: Option<&Path>,
    ) -> Result<Self> {
        let layout = Layout::parse(layout.unwrap_or(DETECTED))?;
        let cannot_read = || format!("cannot read {}", Escaped(path));
        let mut entries = listing::read(path).with_context(cannot_read)?;
        let path_in_download = |other: &Path| {
            let (download, other) = (real_path(path), real_path(other));
            other.starts_with(&download).then(|| listing::with_slashes(&download, &other))
        };
        if let Some(class_file) = class.and_then(path_in_download) {
            entries.retain(|entry| entry.path != class_file);
        }
        let out = out.and_then(path_in_download).map(|out| out + "/");
        let class = class.map(ClassList::read).transpose()?;

        let rules = Rules { layout: &layout, class: class.as_ref(), out: out.as_deref() };
        let mut root = String::new();
        if layout.looks_through_wrappers() {
            root = look_through_wrappers(&mut entries, rules.out);
        }
        let mut roster = Roster::new(&entries, &root, rules);
        for _ in 0..unpack::MAX_NESTED_ZIPS {
            if !open_zips_of_several_students(&mut entries, &roster, rules) {
                break;
            }
            roster = Roster::new(&entries, &root, rules);
        }
        let download = Self { roster, class, entries };
        if let Some(out) = out {
            download.ensure_apart_from_work(&out)?;
        }
        Ok(download)
    }

    /// The path that the file at `index` has in the download.
    pub fn path(&self, index: usize) -> &str {
        &self.entries[index].path
    }

    /// Says, for each row that may not be one student, why not.
    pub fn doubts(&self) -> Vec<Doubt> {
        unclear::doubts(&self.roster.students, |student| {
            let paths: Vec<String> = student.files.iter().map(|it| it.own_path.clone()).collect();
            // Work that cannot be unpacked gets no total, so it needs no question here.
            if paths.iter().any(|path| names::extension(path) == "zip")
                && let Ok(work) = self.unpack(student)
            {
                return work.files.into_iter().collect();
            }
            paths
        })
    }

    /// The argument of `--layout` that gives exactly these rows.
    pub fn layout_for_these_rows(&self) -> &'static str {
        let is_plain = self.roster.students.iter().all(Student::is_plain);
        if is_plain && self.roster.root.is_empty() { "plain" } else { DETECTED }
    }

    /// The paths that were passed over although they may hold a solution, each with the reason.
    pub fn unowned_work(&self) -> BTreeSet<(Escaped<&str>, &'static str)> {
        let mut found = BTreeSet::new();
        for file in &self.roster.passed_over {
            if may_hold_work(&self.entries[file.index], file.reason) {
                found.insert((Escaped(file.shown_path.as_str()), file.reason.describe()));
            }
        }
        found
    }

    pub fn unpack(&self, student: &Student) -> Result<Work> {
        let mut entries = Vec::new();
        for file in &student.files {
            entries.push(Entry { path: file.own_path.clone(), ..self.entries[file.index].clone() });
        }
        let mut passed_over = Vec::new();
        for file in &self.roster.passed_over {
            let entry = &self.entries[file.index];
            let mut folders = student.prefixes.iter().filter(|prefix| prefix.ends_with('/'));
            if let Some(own_path) = folders.find_map(|folder| entry.path.strip_prefix(folder)) {
                passed_over.push(Entry { path: own_path.to_owned(), ..entry.clone() });
            }
        }
        Work::unpack(&entries, &passed_over)
    }

    fn ensure_apart_from_work(&self, out: &str) -> Result<()> {
        ensure!(out != "/", "--out needs a folder of its own; give it a new one, such as `marks`");
        for student in &self.roster.students {
            let holds_out =
                |prefix: &String| out.starts_with(&format!("{}/", prefix.trim_end_matches('/')));
            let has_file_in_out =
                student.files.iter().any(|it| self.path(it.index).starts_with(out));
            ensure!(
                !has_file_in_out && !student.prefixes.iter().any(holds_out),
                "--out would write among the work of {}; give it a new folder, such as `marks`",
                student.name
            );
        }
        Ok(())
    }
}

/// While the download has only one folder or zip, and no system named it, goes into that. Returns
/// the folder that it ends in, such as `round1/class.zip/`.
fn look_through_wrappers(entries: &mut Vec<Entry>, out: Option<&str>) -> String {
    let (plain, detected) = (Layout::parse("plain").expect("it is built in"), Layout::detected());
    let rules = Rules { layout: &plain, class: None, out };
    let mut root = String::new();
    for _ in 0..MAX_WRAPPERS {
        let [only] = &Roster::new(entries, &root, rules).students[..] else { break };
        let (Some(file), Some(prefix)) = (only.files.first(), only.prefixes.first()) else { break };
        let name = &prefix[root.len()..];
        if detected.fitted_to(&[name]).owner(name).is_some_and(|it| it.system != System::Plain) {
            break;
        }
        if prefix.ends_with('/') {
            root = prefix.clone();
        } else if let Ok(Some(inside)) = entries[file.index].open_as_zip() {
            entries.splice(file.index..=file.index, inside);
            root = format!("{prefix}/");
        } else {
            break;
        }
    }
    root
}

/// `late.zip` is no student if the class list does not have it or, without a list, if it holds files
/// that a system named. What is in it may be. Returns whether there was any such zip.
fn open_zips_of_several_students(entries: &mut Vec<Entry>, roster: &Roster, rules: Rules) -> bool {
    let has_systems_name = |entry: &Entry| {
        rules.layout.owner(&entry.path).is_some_and(|owner| owner.system != System::Plain)
    };
    let mut unlisted: BTreeSet<usize> = roster.misfits.iter().map(|misfit| misfit.index).collect();
    for file in &roster.passed_over {
        if file.reason == Reason::Unmatched {
            unlisted.insert(file.index);
        }
    }
    let mut has_opened = false;
    // Going backwards keeps the places of the earlier entries as they are.
    for index in (0..entries.len()).rev() {
        let entry = &entries[index];
        // The class list has settled whose this entry is, so it need not be opened.
        if rules.class.is_some() && !unlisted.contains(&index) {
            continue;
        }
        if names::extension(&entry.path) == "zip"
            && entry.bytes <= unpack::MAX_MIB << 20
            && !has_systems_name(entry)
            && let Ok(Some(inside)) = entry.open_as_zip()
        {
            let is_no_student = rules.class.is_some() || inside.iter().any(has_systems_name);
            if is_no_student {
                entries.splice(index..=index, inside);
                has_opened = true;
            }
        }
    }
    has_opened
}

fn may_hold_work(entry: &Entry, reason: Reason) -> bool {
    match reason {
        Reason::Tool | Reason::Marks => false,
        Reason::Unmatched if Language::of(entry.path.as_ref()).is_some() => true,
        Reason::Unmatched | Reason::Hidden | Reason::CoachFile => {
            let (Ok(None), Ok(bytes)) =
                (entry.open_as_zip(), entry.read_start(contents::MAX_BYTES))
            else {
                return true;
            };
            let contents = Contents::of(&bytes);
            contents == Contents::Archive || contents::prints_label(contents.text())
        }
    }
}
