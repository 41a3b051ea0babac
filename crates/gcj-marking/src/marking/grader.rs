//! Judges many sources for one problem, all on the same test files.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gcj_io::text::Escaped;
use gcj_judging::{Judgement, Observer, Plan, Settings, Verdict};
use gcj_runner::process::Interrupted;
use gcj_runner::{Language, OwnFolder, Prepared, Setup};
use gcj_testkit::testdata::TestSet;

use super::score::Score;
use crate::finding::submissions::Submission;

pub struct Grader {
    pub settings: Settings,
    pub plan: Plan,
}

/// What became of one source file.
pub struct SourceResult {
    /// The path that the user knows it by.
    pub name: Escaped<PathBuf>,
    pub language: Option<Language>,
    /// The error says why the source could not be judged.
    pub outcome: Result<JudgedSource>,
}

pub struct JudgedSource {
    pub prepared: Prepared,
    pub judgement: Judgement,
}

impl JudgedSource {
    pub fn score(&self) -> Score {
        Score::of(&self.judgement)
    }
}

impl Grader {
    pub fn grade(&self, source: &Submission, setup: &Setup) -> SourceResult {
        let setup = &setup.for_student(source.own_folder.clone());
        let prepared = Prepared::from_source(&source.path, setup);
        let language = match &prepared {
            Ok(prepared) => prepared.language(),
            Err(_) => setup.language.or(Language::of(&source.path)),
        };
        let outcome = prepared.and_then(|prepared| {
            if matches!(source.own_folder, OwnFolder::Loose(_)) && setup.sandbox.is_some() {
                ensure_uses_no_other_solution(&prepared, setup)?;
            }
            self.judge(prepared)
        });
        SourceResult { name: Escaped(source.name.clone()), language, outcome }
    }

    /// Fails on Ctrl-C, because half a judgement gives no score.
    pub fn judge(&self, mut prepared: Prepared) -> Result<JudgedSource> {
        let judgement =
            gcj_judging::judge(&self.settings, &self.plan, &mut prepared, &SilentObserver)?;
        ensure!(judgement.sets.iter().all(|set| set.verdict != Verdict::Interrupted), Interrupted);
        Ok(JudgedSource { prepared, judgement })
    }
}

/// Beside a loose source lie its own modules, but perhaps its classmates' solutions too.
fn ensure_uses_no_other_solution(prepared: &Prepared, setup: &Setup) -> Result<()> {
    for path in &prepared.sources()[1..] {
        let alone = Prepared::from_source(path, setup);
        ensure!(
            !alone.is_ok_and(|it| it.solution().is_some_and(|solution| solution.has_answered)),
            "the source uses {}, which is a solution by itself and may be a classmate's; if both \
             are one student's, put them in a folder for that student",
            Escaped(path.file_name().unwrap_or_default())
        );
    }
    Ok(())
}

/// While a class is marked, the screen shows how many students are done, and not each test file.
struct SilentObserver;

impl Observer for SilentObserver {
    fn working_on(&self, _activity: &str) {}

    fn found(&self, _set: TestSet, _verdict: Verdict) {}
}
