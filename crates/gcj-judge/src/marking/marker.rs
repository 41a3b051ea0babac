//! Marks sources for one problem, all on the same files.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gcj_testkit::testdata::TestSet;

use crate::judging::{self, Failure, Observer, Plan, Settings, Verdict};
use crate::process::Interrupted;
use crate::report::grades::Mark;
use crate::report::{Report, text};
use crate::solution::{Prepared, Setup};

/// The command that finds a set's counterexample again, for a source of this name.
pub(crate) type Repeat = Box<dyn Fn(TestSet, &Path) -> String + Sync>;

/// Files for a student, by their names.
pub(crate) type HandedBack = Vec<(PathBuf, Vec<u8>)>;

pub(crate) struct Marker {
    pub settings: Settings,
    pub plan: Plan,
    pub setup: Setup,
    /// How the user starts the judge.
    pub invocation: &'static str,
    pub repeat: Repeat,
    /// A mark's JSON holds its counterexample, which may be large, so it is kept only on request.
    pub keeps_json: bool,
}

/// A mark, and what to hand back with it.
pub(crate) struct Marked {
    pub mark: Mark,
    pub text: String,
    /// The counterexample and our answers, if there is one.
    pub files: HandedBack,
}

impl Marker {
    /// `stem` is what to call the counterexample's files.
    pub fn mark(&self, path: &Path, prepared: &Prepared, stem: &str) -> Result<Marked> {
        let judgement = judging::judge(&self.settings, &self.plan, prepared, &Unwatched)?;
        ensure!(judgement.sets.iter().all(|set| set.verdict != Verdict::Interrupted), Interrupted);
        let mut files: HandedBack = Vec::new();
        if let Some(found) = judgement.counterexample() {
            files.push((format!("{stem}.in").into(), found.attempt.file.input.clone().into()));
            files.push((format!("{stem}.ans").into(), found.attempt.file.expected.clone()));
        }
        // The report is for the student, who has no use for the coach's paths.
        let name = Path::new(path.file_name().unwrap_or_default());
        let report = Report {
            settings: &self.settings,
            prepared,
            judgement: &judgement,
            invocation: self.invocation,
            repeat: &|set| (self.repeat)(set, name),
            saved_as: files.first().map(|(name, _)| name.clone()),
        };
        let coloured = text::introduction(prepared) + &report.to_text();
        let text = anstream::adapter::strip_str(&coloured).to_string();
        Ok(Marked { mark: Mark::new(&report, self.keeps_json), text, files })
    }

    /// The problem, its sets and whose files are run. Marks replace only those of the same subject.
    pub fn subject(&self) -> String {
        let sets: Vec<usize> = self.plan.sets.iter().map(|set| set.number).collect();
        format!("{} {sets:?} {:?}", self.settings.problem.name(), self.settings.files)
    }
}

/// The progress line counts people, not files.
struct Unwatched;

impl Observer for Unwatched {
    fn working_on(&self, _activity: &str) {}

    fn found(&self, _failure: &Failure) {}
}
