//! Lists the test files to run, in order.
//!
//! The *core* comes first: the fixed files that each problem builds to catch its usual mistakes.
//! Then come the user's stored files, and last the random ones. A *family* is one kind of random
//! case.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Result, ensure};
use gcj_io::text::Escaped;
use gcj_testkit::test_files;
use gcj_testkit::testdata::{AnyProblem, CaseText, CoreFile, RandomFile, TestSet, file_of};

use super::settings::{FileChoice, Settings};
use super::stored;

/// Files that mix all families find most mistakes, so this many come before the files of one
/// family.
const EARLY_MIXES: usize = 8;

pub struct Plan {
    pub(super) files: Vec<PlannedFile>,
    /// The sets that have a file.
    pub sets: Vec<TestSet>,
    /// These say which of the user's files were skipped, and why.
    pub notes: Vec<String>,
}

/// A file is made or read only when its turn comes. That keeps the judge small, which matters
/// because a child's peak memory starts at its parent's.
pub(super) struct PlannedFile {
    pub set: TestSet,
    origin: Origin,
    /// In a plan that serves many solutions, this keeps the file once it has been made.
    kept: Option<Mutex<Option<Arc<SolvedFile>>>>,
}

/// An input, and our answers to it.
pub struct SolvedFile {
    pub cases: Vec<CaseText>,
    pub input: String,
    pub expected: Vec<u8>,
}

impl SolvedFile {
    pub fn new(cases: Vec<CaseText>, problem: &dyn AnyProblem) -> Result<Arc<Self>> {
        let input = file_of(&cases);
        let expected = problem.answers(input.as_bytes())?;
        Ok(Arc::new(Self { cases, input, expected }))
    }
}

enum Origin {
    Core(CoreFile),
    Stored(PathBuf),
    Search(RandomFile),
}

impl Plan {
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut plan = Self { files: Vec::new(), sets: settings.sets.clone(), notes: Vec::new() };
        match &settings.files {
            FileChoice::Generated => {
                plan.add_core(settings);
                plan.add_search(settings);
            }
            FileChoice::GeneratedAndStored(path) => {
                plan.add_core(settings);
                plan.add_stored(settings, path)?;
                plan.add_search(settings);
            }
            FileChoice::OnlyStored(path) => {
                plan.add_stored(settings, path)?;
                ensure!(
                    !plan.files.is_empty(),
                    "nothing in {} can be run:\n{}",
                    Escaped(path),
                    plan.notes.join("\n")
                );
                plan.drop_sets_without_files();
            }
        }
        Ok(plan)
    }

    /// Makes each file only once, however many solutions it is run on.
    pub fn keeping_its_files(mut self) -> Self {
        for file in &mut self.files {
            file.kept = Some(Mutex::new(None));
        }
        self
    }

    fn add_core(&mut self, settings: &Settings) {
        for &set in &settings.sets {
            for file in settings.problem.core(set) {
                self.files.push(PlannedFile { set, origin: Origin::Core(file), kept: None });
            }
        }
    }

    fn add_stored(&mut self, settings: &Settings, path: &std::path::Path) -> Result<()> {
        for (set, input) in stored::select(settings.problem, &settings.sets, path, &mut self.notes)?
        {
            self.files.push(PlannedFile { set, origin: Origin::Stored(input), kept: None });
        }
        Ok(())
    }

    /// The sets take turns, so that a budget which runs out has served them all.
    fn add_search(&mut self, settings: &Settings) {
        if settings.budget.is_zero() {
            return;
        }
        let families = settings.problem.families();
        for index in 0..settings.problem.files_per_set() {
            let family = index.checked_sub(EARLY_MIXES).and_then(|index| families.get(index));
            for &set in &settings.sets {
                let mut random_file =
                    RandomFile { stream: index as u64, ..RandomFile::mixed(set, settings.seed) };
                if let Some(family) = family {
                    random_file.family = Some(family.name);
                    random_file.is_full_size = true;
                } else if index % 2 == 1 {
                    random_file = random_file.with_random_case_count();
                }
                self.files.push(PlannedFile {
                    set,
                    origin: Origin::Search(random_file),
                    kept: None,
                });
            }
        }
    }

    /// A set in which no file runs must not give its points for free.
    fn drop_sets_without_files(&mut self) {
        for set in std::mem::take(&mut self.sets) {
            if self.files.iter().any(|file| file.set == set) {
                self.sets.push(set);
            } else {
                self.notes.push(format!("set {} has no file, so it is left out", set.number));
            }
        }
    }
}

impl PlannedFile {
    /// Whether it runs even when the budget is spent.
    pub fn is_required(&self) -> bool {
        !matches!(self.origin, Origin::Search(_))
    }

    /// Gives the report's name for the file. The text is safe to print.
    pub fn origin(&self) -> String {
        match &self.origin {
            Origin::Core(file) => format!("our test file `{}`", file.name),
            Origin::Stored(path) => Escaped(path).to_string(),
            Origin::Search(RandomFile { family: Some(name), .. }) => {
                format!("a random file of `{name}` cases")
            }
            Origin::Search(_) => "a random file".to_owned(),
        }
    }

    pub fn about(&self) -> Option<&'static str> {
        match &self.origin {
            Origin::Core(file) => Some(file.about),
            Origin::Stored(_) | Origin::Search(_) => None,
        }
    }

    pub fn load(&self, settings: &Settings) -> Result<Arc<SolvedFile>> {
        let make = || SolvedFile::new(self.cases(settings)?, settings.problem);
        let Some(kept) = &self.kept else { return make() };
        let mut kept = kept.lock().expect("no thread panics with the lock");
        match &*kept {
            Some(solved) => Ok(Arc::clone(solved)),
            None => Ok(Arc::clone(kept.insert(make()?))),
        }
    }

    /// Gives the cases in the contest's own layout, so that a solution need not cope with how a
    /// file was saved.
    fn cases(&self, settings: &Settings) -> Result<Vec<CaseText>> {
        let problem = settings.problem;
        match &self.origin {
            Origin::Core(file) => Ok(problem.generate_core(*file, settings.seed)),
            Origin::Search(random_file) => Ok(problem.generate(random_file)),
            Origin::Stored(path) => Ok(problem
                .split(&test_files::read(path)?)
                .map_err(|error| test_files::blame(path, error))?),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_core_comes_first_and_only_a_budget_adds_a_search_in_which_the_sets_take_turns() {
        let problem = gcj_problems::named("lawnmower").unwrap();
        let plan_with = |budget| {
            let settings = Settings {
                problem,
                sets: problem.sets(),
                seed: 1,
                files: FileChoice::Generated,
                time_limit: problem.time_limit(),
                memory_bytes: 0,
                budget,
                strictness: gcj_testkit::Strictness::Tokens,
                ignores_other_lines: false,
                is_for_marks: false,
                shows_spoilers: true,
                jobs: 1,
            };
            Plan::new(&settings).unwrap().files
        };
        let (core, all) = (plan_with(Duration::ZERO), plan_with(Duration::from_secs(1)));
        assert!(core.iter().all(PlannedFile::is_required));
        let search = &all[core.len()..];
        assert!(!search.iter().any(PlannedFile::is_required));
        assert_eq!(
            search[..4].iter().map(|file| file.set.number).collect::<Vec<_>>(),
            [1, 2, 1, 2]
        );
    }
}
