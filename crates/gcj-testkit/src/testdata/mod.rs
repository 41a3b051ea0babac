//! What a problem implements so that solutions to it can be tested.
//!
//! A problem's `Solver` implements [`TestData`] on its own types. The judge keeps a list of
//! problems, so it sees each as an [`AnyProblem`], whose cases are text.

mod any_problem;
pub mod checks;
mod dice;
pub mod edge_samples;
mod flawed;
mod shrinking;

use std::fmt::Display;
use std::time::Duration;

use gcj_io::Problem;

pub use self::any_problem::{AnyProblem, CoreFile, FamilyInfo, ProblemRef, RandomFile, any};
pub use self::dice::Dice;
pub use self::edge_samples::{EdgeSample, Take};
pub use self::flawed::{Downfall, Flawed, answer_each, answer_reading_ahead};
pub use self::shrinking::{Edit, edited, removals};

/// A problem's test sets, and how to make, shrink and discuss its cases.
pub trait TestData: Problem<Case: Display> + 'static {
    /// A test set's limits on one case.
    type Limits: Copy;

    const HANDOUTS: Handouts;
    /// What follows a case in a file.
    const CASE_END: &str = "\n";
    const SETS: &[SetRules<Self::Limits>];
    /// Code Jam's, unless the problem has another.
    const TIME_LIMIT: TimeLimit = TimeLimit::PerFile(Duration::from_secs(30));
    /// How many files the search tries: a few seconds' worth, for a compiled solution.
    const FILES_PER_SET: usize;
    /// The most revealing first.
    const FAMILIES: &[Family<Self>];
    /// Solvers with a known mistake, all of which the core must catch.
    const FLAWED: &[Flawed];
    /// Only a problem whose solutions are classes has them.
    const DRIVERS: Option<Drivers> = None;
    const EDGE_SAMPLES: &[EdgeSample];
    /// The method that answers the edge samples. It must not be the default.
    const SECOND_METHOD: Self::Method;

    /// The files that a test set always runs: at most 17, the smallest first.
    fn core(set: TestSet) -> Vec<CoreGenerator<Self>>;

    fn fits(case: &Self::Case, limits: Self::Limits) -> bool;

    /// Whether `text`, in lower case and with single spaces, has the form of an answer.
    fn is_answer(text: &str) -> bool;

    /// Cases that are strictly less in some well-founded order, so that shrinking ends.
    fn simpler(case: Self::Case) -> impl Iterator<Item = Self::Case> + 'static;

    /// The case in words, where its numbers are hard to read.
    fn in_words(_case: &Self::Case) -> Option<String> {
        None
    }

    /// What exactly is wrong with the words of `answer`, where more can be said than that it differs.
    fn diagnose(_case: &Self::Case, _answer: &[&[u8]]) -> Option<String> {
        None
    }
}

/// A test set, as its problem states it.
pub struct SetRules<Limits> {
    pub points: u32,
    pub max_cases: usize,
    /// What the plain solution takes on the slowest core file, under PyPy. Kattis derives a time
    /// limit from that, so an export has to know it roughly.
    pub plain_millis: u32,
    pub limits: Limits,
}

/// A test set, as the judge sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestSet {
    /// From 1.
    pub number: usize,
    pub points: u32,
    pub max_cases: usize,
    pub plain_millis: u32,
}

impl TestSet {
    /// What passing it adds to a score. A set that the contest gave no points counts 1.
    pub fn score(self) -> u32 {
        self.points.max(1)
    }
}

/// A *driver* is the `main` that a TopCoder class lacks: it reads the input and calls the class.
#[derive(Clone, Copy)]
pub struct Drivers {
    pub class: &'static str,
    pub method: &'static str,
    pub cpp: &'static str,
    /// Its own class is called `Main`, and it takes the name of the solution's class as its argument.
    pub java: &'static str,
    pub python: &'static str,
}

/// A kind of random case, named for what it stresses.
pub struct Family<P: TestData> {
    pub name: &'static str,
    /// Its weight in a mixed file. A trap for time has 0, and joins only the full-size mix.
    pub share: usize,
    pub about: &'static str,
    /// The mistake that it is there to catch.
    pub catches: &'static str,
    pub make: fn(&mut Dice, P::Limits) -> P::Case,
}

/// How to make a [`CoreFile`].
pub struct CoreGenerator<P: TestData> {
    pub name: &'static str,
    pub about: &'static str,
    /// The mistake that it is there to catch.
    pub catches: &'static str,
    pub make: fn(&mut Dice, P::Limits, TestSet) -> Vec<P::Case>,
}

/// What a student or an online judge is given. [`handouts!`](crate::handouts) reads them.
#[derive(Clone, Copy, Debug)]
pub struct Handouts {
    /// The contest that set the problem.
    pub contest: &'static str,
    /// Its letter in Code Jam's round.
    pub letter: Option<&'static str>,
    /// In Markdown, as are the hints.
    pub statement: &'static str,
    pub hints: &'static str,
    pub sample_input: &'static str,
    pub sample_output: &'static str,
    /// In Python, as is the solution.
    pub validator: &'static str,
    pub solution: &'static str,
}

impl Handouts {
    /// The statement's heading.
    pub fn title(&self) -> &'static str {
        self.statement.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// Each hint, without the markup that folds it.
    pub fn hint_texts(&self) -> Vec<&'static str> {
        let mut texts = Vec::new();
        for rest in self.hints.split("</summary>").skip(1) {
            texts.push(rest.split("</details>").next().unwrap_or(rest).trim());
        }
        texts
    }
}

/// The [`Handouts`] of the crate that calls this, from its `src/testdata/mod.rs`.
#[doc(hidden)]
#[macro_export]
macro_rules! handouts {
    ($contest:literal, $letter:expr) => {
        $crate::testdata::Handouts {
            contest: $contest,
            letter: $letter,
            statement: include_str!("../../statement.md"),
            hints: include_str!("../../hints.md"),
            sample_input: include_str!("../../samples/examples.in"),
            sample_output: include_str!("../../samples/examples.ans"),
            validator: include_str!("../../python/validator.py"),
            solution: include_str!("../../python/solution.py"),
        }
    };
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

/// The text of one case, with its line ends.
pub type CaseText = String;

/// A whole input.
pub fn file_of(cases: &[CaseText]) -> String {
    format!("{}\n{}", cases.len(), cases.concat())
}
