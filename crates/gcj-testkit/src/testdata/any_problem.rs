//! A problem with its types hidden, so that different problems fit in one list.

use std::io::Read;
use std::iter::repeat_n;
use std::marker::PhantomData;
use std::num::NonZeroUsize;

use gcj_io::testing::{self, Report, Setup};
use gcj_io::{Error, Options, Summary};

use super::{
    CaseText, CoreGenerator, Dice, Drivers, EdgeSample, Family, Flawed, Handouts, SetRules,
    TestData, TestSet, TimeLimit, file_of,
};
use crate::lines::{LabelledLine, labelled_lines};

/// One of the workspace's problems.
pub type ProblemRef = &'static dyn AnyProblem;

/// The problem that the solver `P` solves. `PhantomData` is a value that holds only a type.
pub const fn any<P: TestData>() -> &'static dyn AnyProblem {
    &PhantomData::<P>
}

impl PartialEq for dyn AnyProblem {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

/// A [`TestData`] whose cases are text.
pub trait AnyProblem: Sync {
    fn name(&self) -> &'static str;
    fn handouts(&self) -> Handouts;
    fn sets(&self) -> Vec<TestSet>;
    fn time_limit(&self) -> TimeLimit;
    fn files_per_set(&self) -> usize;
    /// The most revealing first.
    fn families(&self) -> Vec<FamilyInfo>;
    fn flawed(&self) -> &'static [Flawed];
    fn drivers(&self) -> Option<Drivers>;
    fn edge_samples(&self) -> &'static [EdgeSample];
    /// Panics unless `input` is valid, and within the reach of [`TestData::SECOND_METHOD`].
    fn answers_by_second_method(&self, input: &[u8]) -> Vec<u8>;
    fn generate(&self, file: &RandomFile) -> Vec<CaseText>;
    /// The files that `set` always runs, the smallest first.
    fn core(&self, set: TestSet) -> Vec<CoreFile>;
    /// The seed varies only the filling: what the file catches is the same for every seed.
    fn generate_core(&self, file: CoreFile, seed: u64) -> Vec<CaseText>;
    /// The cases of an input, in the usual layout.
    fn split(&self, input: &[u8]) -> Result<Vec<CaseText>, Error>;
    fn is_legal(&self, cases: &[CaseText], set: TestSet) -> bool;
    /// The answers, and what the run had to report.
    fn run(&self, input: &[u8]) -> Result<(Vec<u8>, Summary), Error>;
    /// [`run`](Self::run) as a test of the readers sets it up.
    fn run_with(
        &self,
        input: &mut (dyn Read + Send),
        answers: &mut Vec<u8>,
        setup: Setup,
    ) -> Result<Report, Error>;
    fn answers(&self, input: &[u8]) -> Result<Vec<u8>, Error> {
        Ok(self.run(input)?.0)
    }
    /// The lines of `output` that have the form of an answer, be they right or wrong.
    fn answers_in(&self, output: &[u8]) -> Vec<LabelledLine>;
    fn explain(&self, case: &str) -> String;
    fn in_words(&self, case: &str) -> Option<String>;
    /// Legal cases that are each a little less than `case`, the boldest cuts first.
    fn simpler(&self, case: &str, set: TestSet) -> Box<dyn Iterator<Item = CaseText>>;
    fn diagnose(&self, case: &str, answer: &[&[u8]]) -> Option<String>;
}

/// What a [`Family`] says of itself.
#[derive(Clone, Copy, Debug)]
pub struct FamilyInfo {
    pub name: &'static str,
    pub about: &'static str,
    pub catches: &'static str,
}

/// One of the files that a test set always runs. [`AnyProblem::generate_core`] makes its cases.
#[derive(Clone, Copy, Debug)]
pub struct CoreFile {
    pub set: TestSet,
    /// Lower-case words joined by hyphens, so that it can be a file's name too.
    pub name: &'static str,
    pub about: &'static str,
    pub catches: &'static str,
}

/// Everything that decides a file of random cases.
#[derive(Clone, Copy, Debug)]
pub struct RandomFile {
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

impl RandomFile {
    /// A file of as many cases as `set` allows, of all families and any size.
    pub fn mixed(set: TestSet, seed: u64) -> Self {
        Self { set, family: None, cases: set.max_cases, is_full_size: false, seed, stream: 0 }
    }

    /// The same with any T that the set allows, small ones above all.
    pub fn with_random_case_count(self) -> Self {
        let cases = Dice::new(self.seed, self.stream, false).size(self.set.max_cases);
        Self { cases, ..self }
    }
}

impl<P: TestData> AnyProblem for PhantomData<P> {
    fn name(&self) -> &'static str {
        P::ABOUT.name
    }

    fn handouts(&self) -> Handouts {
        P::HANDOUTS
    }

    fn sets(&self) -> Vec<TestSet> {
        P::SETS
            .iter()
            .zip(1..)
            .map(|(&SetRules { points, max_cases, plain_millis, .. }, number)| TestSet {
                number,
                points,
                max_cases,
                plain_millis,
            })
            .collect()
    }

    fn time_limit(&self) -> TimeLimit {
        P::TIME_LIMIT
    }

    fn files_per_set(&self) -> usize {
        P::FILES_PER_SET
    }

    fn families(&self) -> Vec<FamilyInfo> {
        P::FAMILIES
            .iter()
            .map(|&Family { name, about, catches, .. }| FamilyInfo { name, about, catches })
            .collect()
    }

    fn flawed(&self) -> &'static [Flawed] {
        P::FLAWED
    }

    fn drivers(&self) -> Option<Drivers> {
        P::DRIVERS
    }

    fn edge_samples(&self) -> &'static [EdgeSample] {
        P::EDGE_SAMPLES
    }

    fn answers_by_second_method(&self, input: &[u8]) -> Vec<u8> {
        assert!(P::SECOND_METHOD != P::METHODS[0].method, "the second method is the default");
        let mut answers = Vec::new();
        let mut options = Options::default();
        options.method = Some(P::SECOND_METHOD);
        gcj_io::run::<P>(input, &mut answers, &options).expect("the core is within reach");
        answers
    }

    fn generate(&self, file: &RandomFile) -> Vec<CaseText> {
        let mut dice = Dice::new(file.seed, file.stream, file.is_full_size);
        let mut deck = Vec::new();
        for family in P::FAMILIES {
            let copies = match file.family {
                Some(name) if name == family.name => 1,
                Some(_) => 0,
                None if file.is_full_size => family.share.max(1),
                None => family.share,
            };
            deck.extend(repeat_n(family, copies));
        }
        // Dealing from a deck, unlike drawing at random, gives every family its turn.
        let deck = dice.shuffled(deck);
        let mut cases = Vec::new();
        for family in dice.shuffled(deck.into_iter().cycle().take(file.cases)) {
            cases.push(text::<P>(&(family.make)(&mut dice, limits::<P>(file.set))));
        }
        cases
    }

    fn core(&self, set: TestSet) -> Vec<CoreFile> {
        let generators = P::core(set);
        generators
            .iter()
            .map(|&CoreGenerator { name, about, catches, .. }| CoreFile {
                set,
                name,
                about,
                catches,
            })
            .collect()
    }

    fn generate_core(&self, file: CoreFile, seed: u64) -> Vec<CaseText> {
        let generators = P::core(file.set);
        let index = generators.iter().position(|core| core.name == file.name);
        let index = index.expect("the name came from this list");
        // The search numbers its streams from 0 up, so the core's go from the top down.
        let mut dice = Dice::new(seed, u64::MAX - index as u64, false);
        let cases = (generators[index].make)(&mut dice, limits::<P>(file.set), file.set);
        cases.iter().map(text::<P>).collect()
    }

    fn split(&self, input: &[u8]) -> Result<Vec<CaseText>, Error> {
        Ok(gcj_io::read_cases::<P>(input, false)?.iter().map(text::<P>).collect())
    }

    fn is_legal(&self, cases: &[CaseText], set: TestSet) -> bool {
        (1..=set.max_cases).contains(&cases.len())
            && cases.iter().all(|case| P::fits(&parse::<P>(case), limits::<P>(set)))
    }

    fn run(&self, input: &[u8]) -> Result<(Vec<u8>, Summary), Error> {
        let mut answers = Vec::new();
        let mut options = Options::default();
        // The other cores are for the solution under test.
        options.threads = Some(NonZeroUsize::MIN);
        let summary = gcj_io::run::<P>(input, &mut answers, &options)?;
        Ok((answers, summary))
    }

    fn run_with(
        &self,
        input: &mut (dyn Read + Send),
        answers: &mut Vec<u8>,
        setup: Setup,
    ) -> Result<Report, Error> {
        testing::run::<P>(input, answers, setup)
    }

    fn answers_in(&self, output: &[u8]) -> Vec<LabelledLine> {
        let mut lines = labelled_lines(output);
        lines.retain(|line| P::is_answer(&line.text));
        lines
    }

    fn explain(&self, case: &str) -> String {
        P::explain(&parse::<P>(case))
    }

    fn in_words(&self, case: &str) -> Option<String> {
        P::in_words(&parse::<P>(case))
    }

    fn simpler(&self, case: &str, set: TestSet) -> Box<dyn Iterator<Item = CaseText>> {
        let legal =
            P::simpler(parse::<P>(case)).filter(move |case| P::fits(case, limits::<P>(set)));
        Box::new(legal.map(|case| text::<P>(&case)))
    }

    fn diagnose(&self, case: &str, answer: &[&[u8]]) -> Option<String> {
        P::diagnose(&parse::<P>(case), answer)
    }
}

fn limits<P: TestData>(set: TestSet) -> P::Limits {
    P::SETS[set.number - 1].limits
}

fn text<P: TestData>(case: &P::Case) -> CaseText {
    format!("{case}{}", P::CASE_END)
}

fn parse<P: TestData>(case: &str) -> P::Case {
    let cases = gcj_io::read_cases::<P>(file_of(&[case.to_owned()]).as_bytes(), false);
    cases.expect("the judge wrote this case").remove(0)
}
