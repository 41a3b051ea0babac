//! Which files to run, and in what order: the core, the stored files, and then a random search.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gcj_io::internal::escape_path;

use super::{Files, Settings, data, stored};
use crate::contests::{CaseText, CoreFile, Recipe, TestSet};

/// Mixed files find most faults, so this many go before the files of one family.
const EARLY_MIXES: usize = 8;

pub(crate) struct Plan {
    pub(super) files: Vec<PlannedFile>,
    /// The sets that have a file.
    pub sets: Vec<TestSet>,
    /// What was skipped, and why.
    pub notes: Vec<String>,
}

/// A file is made or read only when its turn comes, because a child's peak memory starts at ours.
pub(super) struct PlannedFile {
    pub set: TestSet,
    source: Source,
}

enum Source {
    Core(CoreFile),
    Stored(PathBuf),
    Search(Recipe),
}

impl Plan {
    pub fn new(settings: &Settings) -> Result<Self> {
        let mut plan = Self { files: Vec::new(), sets: settings.sets.clone(), notes: Vec::new() };
        match &settings.files {
            Files::Generated => {
                plan.add_core(settings);
                plan.add_search(settings);
            }
            Files::GeneratedAndStored(path) => {
                plan.add_core(settings);
                plan.add_stored(settings, path)?;
                plan.add_search(settings);
            }
            Files::OnlyStored(path) => {
                plan.add_stored(settings, path)?;
                ensure!(
                    !plan.files.is_empty(),
                    "nothing in {} can be run:\n{}",
                    escape_path(path),
                    plan.notes.join("\n")
                );
                plan.drop_sets_without_files();
            }
        }
        Ok(plan)
    }

    fn add_core(&mut self, settings: &Settings) {
        for &set in &settings.sets {
            for file in settings.contest.core(set) {
                self.files.push(PlannedFile { set, source: Source::Core(file) });
            }
        }
    }

    fn add_stored(&mut self, settings: &Settings, path: &std::path::Path) -> Result<()> {
        for (set, input) in stored::select(settings, path, &mut self.notes)? {
            self.files.push(PlannedFile { set, source: Source::Stored(input) });
        }
        Ok(())
    }

    /// The sets take turns, so that a budget which runs out has served them all.
    fn add_search(&mut self, settings: &Settings) {
        if settings.budget.is_zero() {
            return;
        }
        let families = settings.contest.families();
        for index in 0..settings.contest.files_per_set() {
            let family = index.checked_sub(EARLY_MIXES).and_then(|index| families.get(index));
            for &set in &settings.sets {
                let mut recipe =
                    Recipe { stream: index as u64, ..Recipe::mixed(set, settings.seed) };
                if let Some(&(name, _)) = family {
                    recipe.family = Some(name);
                    recipe.is_full_size = true;
                } else if index % 2 == 1 {
                    recipe = recipe.with_random_case_count();
                }
                self.files.push(PlannedFile { set, source: Source::Search(recipe) });
            }
        }
    }

    /// Points for a set in which nothing ran would be a gift.
    fn drop_sets_without_files(&mut self) {
        for set in std::mem::take(&mut self.sets) {
            if self.files.iter().any(|file| file.set == set) {
                self.sets.push(set);
            } else {
                self.notes.push(format!("set {} has no file, so it is not judged", set.number));
            }
        }
    }
}

impl PlannedFile {
    /// Whether it runs even when the budget is spent.
    pub fn is_required(&self) -> bool {
        !matches!(self.source, Source::Search(_))
    }

    /// What to call the file. Safe to print.
    pub fn origin(&self) -> String {
        match &self.source {
            Source::Core(file) => format!("the core file `{}` ({})", file.name, file.about),
            Source::Stored(path) => escape_path(path),
            Source::Search(Recipe { family: Some(name), .. }) => {
                format!("a file of the family {name}")
            }
            Source::Search(_) => "a file of mixed families".to_owned(),
        }
    }

    /// The cases in the contest's layout: a solution need not cope with how a file was saved.
    pub fn load(&self, settings: &Settings) -> Result<Vec<CaseText>> {
        let contest = settings.contest;
        match &self.source {
            Source::Core(file) => Ok(contest.generate_core(*file, settings.seed)),
            Source::Search(recipe) => Ok(contest.generate(recipe)),
            Source::Stored(path) => {
                contest.split(&data::read(path)?).map_err(|error| data::blame(path, error))
            }
        }
    }
}
