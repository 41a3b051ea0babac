//! Finds the user's file that a program means by a name, and tells what is in it.
//!
//! A *table* is a data file that the author computed earlier. It must be copied to each run. An old
//! input or output must not, since the program would answer the wrong input. The content tells them
//! apart: an input parses as the problem's, and an output has `Case #`.
//!
//! A name is looked for as the author's machine would. So `data\Words.txt` finds `data/words.txt`,
//! from any folder that she may have started the program in.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gcj_testkit::lines::{decoded, label_count};
use gcj_testkit::testdata::AnyProblem;

use super::names::{self, Likelihood};
use crate::solution::copy::PrivateCopy;
use crate::solution::language::Language;
use crate::solution::setup::Setup;
use crate::solution::source::{names_in, read_file};

/// The judge looks at this many files beside the source, whose folder may be a whole home folder.
const MAX_NEIGHBOURS: usize = 50;

/// What the user has under a name.
pub(super) enum DataFile {
    Missing,
    /// An old input, an old output, or an empty file.
    Leftover,
    /// This parses as an input, but its name does not say that it is one. It may be a table all the
    /// same: a count, and then a root and its square on each line.
    InputOrTable(Vec<u8>),
    Table(Vec<u8>),
    /// A table that the judge may not copy.
    WithheldTable,
    /// The error says why it cannot be read, such as its size.
    Unreadable(anyhow::Error),
}

pub(super) struct DataFiles<'a> {
    copy: &'a PrivateCopy,
    setup: &'a Setup,
    /// How many cases a probe has.
    probe_cases: u64,
    /// The names in each folder that was searched. A source may have a thousand strings to look for.
    listings: RefCell<HashMap<PathBuf, Vec<PathBuf>>>,
}

impl<'a> DataFiles<'a> {
    pub fn new(copy: &'a PrivateCopy, setup: &'a Setup, probe_cases: usize) -> Self {
        Self { copy, setup, probe_cases: probe_cases as u64, listings: RefCell::default() }
    }

    pub fn exists(&self, name: &Path) -> bool {
        !self.places(name).is_empty()
    }

    pub fn find(&self, name: &Path) -> DataFile {
        let places = self.places(name);
        let allowed = places.iter().find(|place| self.copy.may_copy_data(place));
        let Some(place) = allowed.or(places.first()) else { return DataFile::Missing };
        let bytes = match read_file(place) {
            Ok(bytes) => bytes,
            Err(error) => return DataFile::Unreadable(error),
        };
        // People often keep one `input.txt`, whichever problem they are working on.
        let is_old_input = names::likelihood(name) == Likelihood::Input
            && self.setup.all_problems.iter().any(|&it| count_cases(&bytes, it).is_some());
        if is_old_input || bytes.trim_ascii().is_empty() || label_count(&decoded(&bytes)) > 0 {
            return DataFile::Leftover;
        }
        match (count_cases(&bytes, self.setup.problem), allowed) {
            (None, Some(_)) => DataFile::Table(bytes),
            (None, None) => DataFile::WithheldTable,
            // The answers to an old input with as many cases as a probe would pass for the probe's.
            (Some(cases), Some(_)) if cases != self.probe_cases => DataFile::InputOrTable(bytes),
            (Some(_), _) => DataFile::Leftover,
        }
    }

    /// Lists the old inputs beside the source. The program may compute the name of one of them.
    pub fn old_inputs(&self) -> Vec<PathBuf> {
        let folder = self.copy.source().folder();
        let mut names = names_in(folder);
        names.retain(|name| Language::of(name).is_none());
        names.truncate(MAX_NEIGHBOURS);
        let is_input = |bytes: Vec<u8>| count_cases(&bytes, self.setup.problem).is_some();
        names.retain(|name| read_file(&folder.join(name)).is_ok_and(is_input));
        names
    }

    /// The files that `name` may mean, the likeliest first.
    fn places(&self, name: &Path) -> Vec<PathBuf> {
        let original = self.copy.original_of(name);
        let text = original.as_deref().unwrap_or(name).to_string_lossy().into_owned();
        let parts: Vec<&str> = text.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
        // On another machine than its author's, only the end of an absolute path is still right:
        // `C:\jam\data\a.txt` may be `data/a.txt` or `a.txt`.
        let endings = if original.is_some() { parts.len() } else { 1 };
        let mut places = Vec::from_iter(original);
        for start in 0..endings {
            for folder in &self.copy.starting_folders {
                places.extend(self.follow(folder, &parts[start..]));
            }
        }
        places.retain(|place| place.is_file());
        places
    }

    /// Goes from `folder` along `parts`. A part may have another letter case, if only one entry fits.
    fn follow(&self, folder: &Path, parts: &[&str]) -> Option<PathBuf> {
        let mut path = folder.to_owned();
        for part in parts {
            if path.join(part).exists() {
                path.push(part);
                continue;
            }
            let mut listings = self.listings.borrow_mut();
            let names = listings.entry(path.clone()).or_insert_with(|| names_in(&path));
            let lower_case = part.to_lowercase();
            let mut fitting =
                names.iter().filter(|it| it.to_string_lossy().to_lowercase() == lower_case);
            let (Some(name), None) = (fitting.next(), fitting.next()) else { return None };
            path.push(name);
        }
        Some(path)
    }
}

/// `None` unless `bytes` are cases of the problem, with nothing left over.
fn count_cases(bytes: &[u8], problem: &dyn AnyProblem) -> Option<u64> {
    let (_answers, summary) = problem.run(bytes).ok()?;
    if summary.warning.is_none() { Some(summary.cases) } else { None }
}
