//! Which files to run, and in what order.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gcj_io::escape_path;

use super::Arguments;
use crate::contests::{CaseText, Contest, Recipe, TestSet};
use crate::judging::data;
use crate::{Strictness, compare};

/// Mixed files find most faults, so this many go before the files of one family.
const EARLY_MIXES: usize = 8;

pub(crate) struct Planned {
    pub set: TestSet,
    pub source: Source,
    /// What to call the file.
    pub origin: String,
    /// Whether it runs even when the budget is spent.
    pub is_required: bool,
}

/// Files are made or read only when their turn comes, because a child's peak memory is hidden by ours.
pub(crate) enum Source {
    Generated(Recipe),
    Stored(PathBuf),
}

impl Source {
    /// The cases in the contest's layout: a solution need not cope with how a file was saved.
    pub fn load(&self, contest: &dyn Contest) -> Result<Vec<CaseText>> {
        match self {
            Self::Generated(recipe) => Ok(contest.generate(recipe)),
            Self::Stored(path) => {
                contest.split(&data::read(path)?).map_err(|error| data::blame(path, error))
            }
        }
    }
}

/// Each set's file of the largest size, then the stored files, then the rest with the sets in turn.
pub(crate) fn files(
    arguments: &Arguments,
    sets: &[TestSet],
    notes: &mut Vec<String>,
) -> Result<Vec<Planned>> {
    let contest = arguments.problem;
    let families = contest.families();
    let generated = |index: usize, set: TestSet| {
        let family = index
            .checked_sub(1 + EARLY_MIXES)
            .and_then(|index| families.get(index))
            .map(|&(name, _)| name);
        let is_full_size = index == 0 || family.is_some();
        let recipe = Recipe {
            family,
            is_full_size,
            stream: index as u64,
            ..Recipe::mixed(set, arguments.seed)
        };
        let origin = match family {
            Some(name) => format!("a file of the family {name}"),
            None if is_full_size => "the file of the largest size".to_owned(),
            None => "a file of mixed families".to_owned(),
        };
        Planned { set, source: Source::Generated(recipe), origin, is_required: index == 0 }
    };
    let rounds =
        (0..contest.files_per_set()).flat_map(|index| sets.iter().map(move |&set| (index, set)));
    let mut files: Vec<Planned> = rounds.map(|(index, set)| generated(index, set)).collect();
    if let Some(folder) = &arguments.data {
        files.splice(sets.len()..sets.len(), stored(contest, folder, sets, notes)?);
    }
    Ok(files)
}

/// Each file counts for the first of `sets` whose limits it keeps.
fn stored(
    contest: &'static dyn Contest,
    folder: &Path,
    sets: &[TestSet],
    notes: &mut Vec<String>,
) -> Result<Vec<Planned>> {
    let mut files = Vec::new();
    let is_ours =
        |file: &data::DataFile| file.contest.is_some_and(|other| other.name() == contest.name());
    let found: Vec<_> = data::find(folder, Some(contest))?.into_iter().filter(is_ours).collect();
    ensure!(
        !found.is_empty(),
        "found no files for {} under {}",
        contest.name(),
        escape_path(folder)
    );
    for file in found {
        let origin = escape_path(&file.input);
        if let Some(answers) = &file.answers {
            let ours = contest
                .answers(&data::read(&file.input)?)
                .map_err(|error| data::blame(&file.input, error))?;
            if let Some(mismatch) = compare(&ours, &data::read(answers)?, Strictness::Tokens) {
                bail!("{} is itself wrong: {mismatch}", escape_path(answers));
            }
        }
        let source = Source::Stored(file.input);
        let cases = source.load(contest)?;
        match sets.iter().find(|&&set| contest.is_legal(&cases, set)) {
            Some(&set) => files.push(Planned { set, source, origin, is_required: true }),
            None => notes.push(format!("skipped {origin}: it is outside the limits being tested")),
        }
    }
    Ok(files)
}
