//! The problems that the judge knows. Each has a module that implements `Rules` on its own
//! types; the rest of the judge sees only a [`Contest`], whose cases are text.

/// The files of `problems/NAME`.
macro_rules! handouts {
    ($name:literal, $source:literal) => {
        $crate::contests::Handouts {
            source: $source,
            statement: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/problems/",
                $name,
                "/statement.md"
            )),
            validator: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/problems/",
                $name,
                "/validator.py"
            )),
            solution: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/problems/",
                $name,
                "/solution.py"
            )),
        }
    };
}

mod dice;
mod fairsquare;
mod lawnmower;
mod rules;
mod sillysudoku;
mod tomek;
mod treasure;

use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gcj_io::internal::testing::{Report, Setup};

use self::dice::Dice;
pub(crate) use self::rules::removals;
use self::rules::{Core, Edit, Family, Rules, Typed, edited};

pub const ALL: &[&dyn Contest] = &[
    &Typed::<::sillysudoku::Solver>::NEW,
    &Typed::<::tomek::Solver>::NEW,
    &Typed::<::lawnmower::Solver>::NEW,
    &Typed::<::fairsquare::Solver>::NEW,
    &Typed::<::treasure::Solver>::NEW,
];

/// The text of one case, with its line ends.
pub type CaseText = String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestSet {
    /// From 1.
    pub number: usize,
    pub points: u32,
    pub max_cases: usize,
}

/// What a student or an online judge is given.
#[derive(Clone, Copy, Debug)]
pub struct Handouts {
    /// The contest that set the problem.
    pub source: &'static str,
    /// In Markdown.
    pub statement: &'static str,
    /// In Python, as is the solution.
    pub validator: &'static str,
    pub solution: &'static str,
}

/// How long a solution may take.
#[derive(Clone, Copy, Debug)]
pub enum TimeLimit {
    PerFile(Duration),
    PerCase(Duration),
}

impl TimeLimit {
    pub fn duration(self) -> Duration {
        match self {
            Self::PerFile(duration) | Self::PerCase(duration) => duration,
        }
    }
}

/// Everything that decides a generated file.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub set: TestSet,
    /// `None` mixes all the families.
    pub family: Option<&'static str>,
    pub cases: usize,
    /// Whether every case is as large as its family and the set allow.
    pub is_full_size: bool,
    pub seed: u64,
    /// Tells apart the files of one seed.
    pub stream: u64,
}

impl Recipe {
    /// A file of as many cases as `set` allows, of all families and any size.
    pub fn mixed(set: TestSet, seed: u64) -> Self {
        Self { set, family: None, cases: set.max_cases, is_full_size: false, seed, stream: 0 }
    }

    /// The same with any T that the set allows, small ones above all.
    pub(crate) fn with_random_case_count(self) -> Self {
        let cases = Dice::new(self.seed, self.stream, false).size(self.set.max_cases);
        Self { cases, ..self }
    }
}

/// One of the files that a test set always runs. [`Contest::generate_core`] makes its cases.
#[derive(Clone, Copy, Debug)]
pub struct CoreFile {
    pub set: TestSet,
    /// Lower-case words joined by hyphens, so that it can be a file's name too.
    pub name: &'static str,
    pub about: &'static str,
}

/// A problem, with its types hidden.
pub trait Contest: Sync {
    fn name(&self) -> &'static str;
    /// Its folder in Google's archive.
    fn folder(&self) -> &'static str;
    /// The names of its methods, the default first.
    fn methods(&self) -> Vec<&'static str>;
    fn handouts(&self) -> Handouts;
    fn sets(&self) -> Vec<TestSet>;
    fn time_limit(&self) -> TimeLimit;
    fn files_per_set(&self) -> usize;
    /// Each family's name and description, the most revealing first.
    fn families(&self) -> Vec<(&'static str, &'static str)>;
    fn generate(&self, recipe: &Recipe) -> Vec<CaseText>;
    /// The files that `set` always runs, the smallest first.
    fn core(&self, set: TestSet) -> Vec<CoreFile>;
    /// The seed varies only the filling: what the file catches is the same for every seed.
    fn generate_core(&self, file: CoreFile, seed: u64) -> Vec<CaseText>;
    /// The cases of an input, in the usual layout.
    fn split(&self, input: &[u8]) -> Result<Vec<CaseText>, gcj_io::Error>;
    fn is_legal(&self, cases: &[CaseText], set: TestSet) -> bool;
    /// The answers, and what the run had to report.
    fn run(&self, input: &[u8]) -> Result<(Vec<u8>, gcj_io::Summary), gcj_io::Error>;
    /// [`run`](Self::run) as a test of the readers sets it up.
    #[doc(hidden)]
    fn run_with(
        &self,
        input: &mut (dyn Read + Send),
        answers: &mut Vec<u8>,
        setup: Setup,
    ) -> Result<Report, gcj_io::Error>;
    fn answers(&self, input: &[u8]) -> Result<Vec<u8>, gcj_io::Error> {
        Ok(self.run(input)?.0)
    }
    fn explain(&self, case: &str) -> String;
    /// Legal cases that are each a little less than `case`, the boldest cuts first.
    fn simpler(&self, case: &str, set: TestSet) -> Box<dyn Iterator<Item = CaseText>>;
    /// What exactly is wrong with `answer`, where more can be said than that it differs.
    fn diagnose(&self, case: &str, answer: &[&[u8]]) -> Option<String>;
}

/// A whole input.
pub fn file_of(cases: &[CaseText]) -> String {
    format!("{}\n{}", cases.len(), cases.concat())
}

pub fn named(name: &str) -> Option<&'static dyn Contest> {
    ALL.iter().copied().find(|contest| contest.name() == name)
}

/// Parses a PROBLEM argument.
pub fn parser() -> impl TypedValueParser<Value = &'static dyn Contest> {
    PossibleValuesParser::new(ALL.iter().map(|contest| contest.name()))
        .map(|name| named(&name).expect("only these names pass"))
}

/// The test set that a `--set` argument names.
pub(crate) fn set(contest: &dyn Contest, number: usize) -> Result<TestSet> {
    let sets = contest.sets();
    let unknown =
        || format!("{} has no test set {number}; its last is {}", contest.name(), sets.len());
    sets.iter().copied().find(|set| set.number == number).with_context(unknown)
}
