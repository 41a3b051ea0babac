//! What the judge has to know of a problem, and how that becomes a [`Contest`].

use std::fmt::Display;
use std::io::Read;
use std::iter::repeat_n;
use std::marker::PhantomData;
use std::ops::Range;
use std::time::Duration;

use gcj_io::internal::testing::{self, Report, Setup};
use gcj_io::{Error, Options, Problem, Summary};

use super::{CaseText, Contest, CoreFile, Handouts, Recipe, TestSet, TimeLimit, file_of};
use crate::contests::dice::Dice;

pub(super) trait Rules: Problem<Case: Display> + 'static {
    /// A test set's limits on one case.
    type Limits: Copy;

    const HANDOUTS: Handouts;
    /// Its folder in Google's archive.
    const FOLDER: &str = Self::ABOUT.name;
    /// What follows a case in a file.
    const CASE_END: &str = "\n";
    /// Each test set's points, largest T and limits.
    const SETS: &[(u32, usize, Self::Limits)];
    /// Code Jam's, unless the problem has another.
    const TIME_LIMIT: TimeLimit = TimeLimit::PerFile(Duration::from_secs(30));
    /// How many files the search tries: a few seconds' worth, for a compiled solution.
    const FILES_PER_SET: usize;
    /// The most revealing first.
    const FAMILIES: &[Family<Self>];

    /// The files that a test set always runs: at most 12, the smallest first.
    fn core(set: TestSet) -> Vec<Core<Self>>;

    fn fits(case: &Self::Case, limits: Self::Limits) -> bool;

    /// Cases that are strictly less in some well-founded order, so that shrinking ends.
    fn simpler(case: Self::Case) -> impl Iterator<Item = Self::Case> + 'static;

    fn diagnose(_case: &Self::Case, _answer: &[&[u8]]) -> Option<String> {
        None
    }
}

/// A kind of case, named for what it stresses.
pub(super) struct Family<R: Rules> {
    pub name: &'static str,
    /// Its weight in a mixed file. A trap for time has 0, and joins only the full-size mix.
    pub share: usize,
    pub about: &'static str,
    pub make: fn(&mut Dice, R::Limits) -> R::Case,
}

/// How to make a [`CoreFile`].
pub(super) struct Core<R: Rules> {
    pub name: &'static str,
    pub about: &'static str,
    pub make: fn(&mut Dice, R::Limits, TestSet) -> Vec<R::Case>,
}

/// Stretches to try cutting from a list: each half, then each quarter, and so on to each item.
/// For 3 items they are 0..2, 2..3, and then 0..1, 1..2, 2..3.
pub(crate) fn removals(len: usize) -> impl Iterator<Item = Range<usize>> {
    let mut stretches = Vec::new();
    let mut size = len;
    loop {
        size = size.div_ceil(2).max(1);
        for start in (0..len).step_by(size) {
            stretches.push(start..len.min(start + size));
        }
        if size == 1 {
            return stretches.into_iter();
        }
    }
}

/// A change to try.
pub(super) type Edit<T> = Box<dyn Fn(&mut T)>;

/// What each edit makes of `original`, leaving out those that change nothing.
pub(super) fn edited<T: Clone + PartialEq>(
    original: T,
    edits: Vec<Edit<T>>,
) -> impl Iterator<Item = T> {
    edits.into_iter().filter_map(move |edit| {
        let mut copy = original.clone();
        edit(&mut copy);
        if copy == original { None } else { Some(copy) }
    })
}

pub(super) struct Typed<R>(PhantomData<R>);

impl<R: Rules> Typed<R> {
    pub const NEW: Self = Self(PhantomData);

    fn limits(set: TestSet) -> R::Limits {
        R::SETS[set.number - 1].2
    }

    fn text(case: &R::Case) -> CaseText {
        format!("{case}{}", R::CASE_END)
    }

    fn parse(case: &str) -> R::Case {
        let cases = gcj_io::read_cases::<R>(file_of(&[case.to_owned()]).as_bytes(), false);
        cases.expect("the judge wrote this case").remove(0)
    }
}

impl<R: Rules> Contest for Typed<R> {
    fn name(&self) -> &'static str {
        R::ABOUT.name
    }

    fn folder(&self) -> &'static str {
        R::FOLDER
    }

    fn methods(&self) -> Vec<&'static str> {
        R::METHODS.iter().map(|info| info.name).collect()
    }

    fn handouts(&self) -> Handouts {
        R::HANDOUTS
    }

    fn sets(&self) -> Vec<TestSet> {
        R::SETS
            .iter()
            .zip(1..)
            .map(|(&(points, max_cases, _), number)| TestSet { number, points, max_cases })
            .collect()
    }

    fn time_limit(&self) -> TimeLimit {
        R::TIME_LIMIT
    }

    fn files_per_set(&self) -> usize {
        R::FILES_PER_SET
    }

    fn families(&self) -> Vec<(&'static str, &'static str)> {
        R::FAMILIES.iter().map(|family| (family.name, family.about)).collect()
    }

    fn generate(&self, recipe: &Recipe) -> Vec<CaseText> {
        let mut dice = Dice::new(recipe.seed, recipe.stream, recipe.is_full_size);
        let mut deck = Vec::new();
        for family in R::FAMILIES {
            let copies = match recipe.family {
                Some(name) if name == family.name => 1,
                Some(_) => 0,
                None if recipe.is_full_size => family.share.max(1),
                None => family.share,
            };
            deck.extend(repeat_n(family, copies));
        }
        // Dealing from a deck, unlike drawing at random, gives every family its turn.
        let deck = dice.shuffled(deck);
        let mut cases = Vec::new();
        for family in dice.shuffled(deck.into_iter().cycle().take(recipe.cases)) {
            cases.push(Self::text(&(family.make)(&mut dice, Self::limits(recipe.set))));
        }
        cases
    }

    fn core(&self, set: TestSet) -> Vec<CoreFile> {
        let recipes = R::core(set);
        recipes.iter().map(|core| CoreFile { set, name: core.name, about: core.about }).collect()
    }

    fn generate_core(&self, file: CoreFile, seed: u64) -> Vec<CaseText> {
        let recipes = R::core(file.set);
        let index = recipes.iter().position(|core| core.name == file.name);
        let index = index.expect("the name came from this list");
        // The search numbers its streams from 0 up, so the core's go from the top down.
        let mut dice = Dice::new(seed, u64::MAX - index as u64, false);
        let cases = (recipes[index].make)(&mut dice, Self::limits(file.set), file.set);
        cases.iter().map(Self::text).collect()
    }

    fn split(&self, input: &[u8]) -> Result<Vec<CaseText>, Error> {
        Ok(gcj_io::read_cases::<R>(input, false)?.iter().map(Self::text).collect())
    }

    fn is_legal(&self, cases: &[CaseText], set: TestSet) -> bool {
        (1..=set.max_cases).contains(&cases.len())
            && cases.iter().all(|case| R::fits(&Self::parse(case), Self::limits(set)))
    }

    fn run(&self, input: &[u8]) -> Result<(Vec<u8>, Summary), Error> {
        let mut answers = Vec::new();
        let summary = gcj_io::run::<R>(input, &mut answers, &Options::default())?;
        Ok((answers, summary))
    }

    fn run_with(
        &self,
        input: &mut (dyn Read + Send),
        answers: &mut Vec<u8>,
        setup: Setup,
    ) -> Result<Report, Error> {
        testing::run::<R>(input, answers, setup)
    }

    fn explain(&self, case: &str) -> String {
        R::explain(&Self::parse(case))
    }

    fn simpler(&self, case: &str, set: TestSet) -> Box<dyn Iterator<Item = CaseText>> {
        let legal =
            R::simpler(Self::parse(case)).filter(move |case| R::fits(case, Self::limits(set)));
        Box::new(legal.map(|case| Self::text(&case)))
    }

    fn diagnose(&self, case: &str, answer: &[&[u8]]) -> Option<String> {
        R::diagnose(&Self::parse(case), answer)
    }
}
