//! Finds the students in a class's download, which is a folder or a zip.
//!
//! 1. `listing` reads the download into one list of paths.
//! 2. `roster` gives each path to a `student`, by one of the `layouts`, or passes it over.
//! 3. `doubts` tells whether the result looks like a class.
//! 4. `unpack` copies one student's files, when her turn comes to be marked.

mod doubts;
mod layouts;
mod listing;
mod roster;
mod student;
mod unpack;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gcj_io::internal::{escape, escape_path};

pub(crate) use self::doubts::SolutionGroups;
pub(crate) use self::layouts::Layout;
use self::layouts::System;
use self::listing::Entry;
use self::roster::{LayoutChoice, Reason, Roster};
pub(crate) use self::student::Student;
pub(crate) use self::unpack::Work;
use super::contents::{self, Contents};
use super::{names, real_path};
use crate::solution::Language;

/// A zip can be made to hold itself, so the judge stops looking through wrappers at this depth.
const MAX_WRAPPERS: usize = 32;

pub(crate) struct Download {
    pub roster: Roster,
    entries: Vec<Entry>,
    is_layout_stated: bool,
}

impl Download {
    /// Fails if `out`, the folder that the judge will write in, lies in a student's work.
    pub fn open(path: &Path, layout: Option<&Layout>, out: Option<&Path>) -> Result<Self> {
        let cannot_read = || format!("cannot read {}", escape_path(path));
        let mut entries = listing::read(path).with_context(cannot_read)?;
        let (real_download, real_out) = (real_path(path), out.map(real_path));
        let out = real_out.filter(|out| out.starts_with(&real_download));
        let out = out.map(|out| listing::with_slashes(&real_download, &out) + "/");

        let any = Layout::any();
        let mut root = String::new();
        if layout.is_none_or(Layout::is_named_by_a_system) {
            root = look_through_wrappers(&mut entries, &any, out.as_deref());
        }
        let choice = layout.map_or(LayoutChoice::Detected(&any), LayoutChoice::Stated);
        let roster = Roster::new(&paths(&entries), &root, choice, out.as_deref());
        let download = Self { roster, entries, is_layout_stated: layout.is_some() };
        if let Some(out) = out {
            download.ensure_apart_from_work(&out)?;
        }
        Ok(download)
    }

    /// The path that the file at `index` has in the download.
    pub fn path(&self, index: usize) -> &str {
        &self.entries[index].path
    }

    /// What makes the rows look unlike a class, as far as names can tell. A stated layout is never
    /// doubted.
    pub fn doubt(&self) -> Option<String> {
        doubts::from_names(&self.roster.students).filter(|_| !self.is_layout_stated)
    }

    /// The same, once marking has shown which files are solutions to which problem.
    pub fn doubt_after_marking(&self, groups: &[SolutionGroups]) -> Option<String> {
        doubts::from_solutions(&self.roster.students, groups).filter(|_| !self.is_layout_stated)
    }

    /// The paths that were passed over although they may hold a solution, each with the reason.
    pub fn unowned_work(&self) -> BTreeSet<(&str, &'static str)> {
        let mut found = BTreeSet::new();
        for file in &self.roster.passed_over {
            let is_harmless = matches!(file.reason, Reason::Tool | Reason::Marks);
            if !is_harmless && may_hold_work(&self.entries[file.index], file.reason) {
                found.insert((file.shown_path.as_str(), file.reason.describe()));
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
            let path = entry.path.strip_prefix(&self.roster.root).unwrap_or_default();
            let mut folders = student.prefixes.iter().filter(|prefix| prefix.ends_with('/'));
            if let Some(own_path) = folders.find_map(|folder| path.strip_prefix(folder)) {
                passed_over.push(Entry { path: own_path.to_owned(), ..entry.clone() });
            }
        }
        Work::unpack(&entries, &passed_over)
    }

    fn ensure_apart_from_work(&self, out: &str) -> Result<()> {
        ensure!(out != "/", "--out needs a folder of its own; give it a new one, such as `marks`");
        for student in &self.roster.students {
            let holds_out = |prefix: &String| {
                out.starts_with(&format!("{}{}/", self.roster.root, prefix.trim_end_matches('/')))
            };
            let has_file_in_out =
                student.files.iter().any(|it| self.path(it.index).starts_with(out));
            ensure!(
                !has_file_in_out && !student.prefixes.iter().any(holds_out),
                "--out would write among the work of {}; give it a new folder, such as `marks`",
                escape(student.row_name.as_bytes())
            );
        }
        Ok(())
    }
}

fn paths(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| entry.path.as_str()).collect()
}

/// Goes into the download's only folder or zip, again and again, and returns the folder that holds
/// the students. That is the deepest one whose entries could be people. So in `class/ann/B.py` it is
/// `class/`, and the class has one student.
fn look_through_wrappers(entries: &mut Vec<Entry>, any: &Layout, out: Option<&str>) -> String {
    let (mut inner_entries, mut inner_root) = (entries.clone(), String::new());
    let mut root = String::new();
    for _ in 0..MAX_WRAPPERS {
        let choice = LayoutChoice::Detected(any);
        let students = Roster::new(&paths(&inner_entries), &inner_root, choice, out).students;
        if !students.is_empty() && !doubts::are_named_like_work(&students) {
            (*entries, root) = (inner_entries.clone(), inner_root.clone());
        }
        let [only @ Student { system: System::Plain, .. }] = &students[..] else { break };
        if only.name == "src" {
            break;
        }
        inner_root += only.prefixes.last().expect("a student has a path");
        if let [file] = &only.files[..]
            && inner_entries[file.index].path == inner_root
        {
            let Ok(Some(in_zip)) = inner_entries[file.index].open_as_zip() else { break };
            inner_entries.splice(file.index..=file.index, in_zip);
            inner_root.push('/');
        }
    }
    root
}

fn may_hold_work(entry: &Entry, reason: Reason) -> bool {
    let is_source = Language::of(entry.path.as_ref()).is_some();
    if names::extension(&entry.path) == "zip" || (is_source && reason == Reason::Unmatched) {
        return true;
    }
    match (entry.open_as_zip(), entry.read_start(contents::MAX_BYTES)) {
        (Ok(None), Ok(bytes)) => {
            let contents = Contents::of(&bytes);
            contents == Contents::Archive || contents::prints_label(contents.text())
        }
        _ => true,
    }
}
