//! The problems that the judge knows.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gcj_io::Problem;

/// A problem, with its types hidden.
pub trait Contest: Sync {
    fn name(&self) -> &'static str;
    /// Its folder in Google's archive.
    fn folder(&self) -> &'static str;
    /// The names of its methods, the default first.
    fn methods(&self) -> Vec<&'static str>;
}

struct Named<P>(&'static str, std::marker::PhantomData<P>);

impl<P: Problem> Contest for Named<P> {
    fn name(&self) -> &'static str {
        P::ABOUT.name
    }

    fn folder(&self) -> &'static str {
        self.0
    }

    fn methods(&self) -> Vec<&'static str> {
        P::METHODS.iter().map(|info| info.name).collect()
    }
}

pub const ALL: &[&dyn Contest] = &[
    &Named::<sillysudoku::Solver>("sillysudoku", std::marker::PhantomData),
    &Named::<tomek::Solver>("tic-tac-toe-tomek", std::marker::PhantomData),
    &Named::<lawnmower::Solver>("lawnmower", std::marker::PhantomData),
    &Named::<fairsquare::Solver>("fair_and_square", std::marker::PhantomData),
    &Named::<treasure::Solver>("treasure", std::marker::PhantomData),
];

pub fn named(name: &str) -> Option<&'static dyn Contest> {
    ALL.iter().copied().find(|contest| contest.name() == name)
}

/// Parses a PROBLEM argument.
pub fn parser() -> impl TypedValueParser<Value = &'static dyn Contest> {
    PossibleValuesParser::new(ALL.iter().map(|contest| contest.name()))
        .map(|name| named(&name).expect("only these names pass"))
}
