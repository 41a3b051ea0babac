//! Judges many sources for one problem, all on the same test files.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::score::Score;
use crate::judging::{self, Failure, Judgement, Observer, Plan, Settings, Verdict};
use crate::process::Interrupted;
use crate::solution::{Language, Prepared, Setup};

pub(crate) struct Grader {
    pub settings: Settings,
    pub plan: Plan,
}

/// What became of one source file.
pub(crate) struct SourceResult {
    /// The path that the user knows it by.
    pub name: PathBuf,
    pub language: Option<Language>,
    /// The error says why the source could not be judged.
    pub outcome: Result<JudgedSource>,
}

pub(crate) struct JudgedSource {
    pub prepared: Prepared,
    pub judgement: Judgement,
}

impl JudgedSource {
    pub fn score(&self) -> Score {
        Score::of(&self.judgement)
    }
}

impl Grader {
    /// Builds and judges the source at `path`.
    pub fn grade(&self, path: &Path, name: &Path, setup: &Setup) -> SourceResult {
        let prepared = Prepared::from_source(path, setup);
        let language = match &prepared {
            Ok(prepared) => prepared.language(),
            Err(_) => setup.language.or(Language::of(path)),
        };
        let outcome = prepared.and_then(|prepared| self.judge(prepared));
        SourceResult { name: name.to_owned(), language, outcome }
    }

    /// Fails on Ctrl-C, because half a judgement gives no score.
    pub fn judge(&self, mut prepared: Prepared) -> Result<JudgedSource> {
        let judgement = judging::judge(&self.settings, &self.plan, &mut prepared, &SilentObserver)?;
        ensure!(judgement.sets.iter().all(|set| set.verdict != Verdict::Interrupted), Interrupted);
        Ok(JudgedSource { prepared, judgement })
    }
}

/// While a class is marked, the screen shows how many students are done, and not each test file.
struct SilentObserver;

impl Observer for SilentObserver {
    fn working_on(&self, _activity: &str) {}

    fn found(&self, _failure: &Failure) {}
}
