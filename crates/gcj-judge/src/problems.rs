//! The list of the problems that the judge knows.

use gcj_testkit::naming::Names;
use gcj_testkit::testdata::AnyProblem;

/// One of the five problems.
pub type Problem = &'static dyn AnyProblem;

/// Lists SillySudoku, and then Code Jam's four in the order of their letters.
pub fn all() -> Vec<Problem> {
    vec![
        sillysudoku::any_problem(),
        tomek::any_problem(),
        lawnmower::any_problem(),
        fairsquare::any_problem(),
        treasure::any_problem(),
    ]
}

pub fn named(name: &str) -> Option<Problem> {
    all().into_iter().find(|problem| problem.name() == name)
}

/// Lists the names that a file or a folder may use for each problem.
pub(crate) fn names() -> Vec<Names> {
    let names_of = |problem: &&dyn AnyProblem| Names {
        name: problem.name(),
        title: problem.handouts().title(),
    };
    all().iter().map(names_of).collect()
}
