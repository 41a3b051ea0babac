//! The problems that the judge knows.

use gcj_testkit::naming::Names;
use gcj_testkit::testdata::{AnyProblem, any};

pub const ALL: &[&dyn AnyProblem] = &[
    any::<sillysudoku::Solver>(),
    any::<tomek::Solver>(),
    any::<lawnmower::Solver>(),
    any::<fairsquare::Solver>(),
    any::<treasure::Solver>(),
];

pub fn named(name: &str) -> Option<&'static dyn AnyProblem> {
    ALL.iter().copied().find(|problem| problem.name() == name)
}

/// What files and folders may call each problem.
pub(crate) fn names() -> Vec<Names> {
    let names_of = |problem: &&dyn AnyProblem| Names {
        name: problem.name(),
        title: problem.handouts().title(),
    };
    ALL.iter().map(names_of).collect()
}
