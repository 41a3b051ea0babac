//! The solvers that `verify` runs.

use std::fmt::Display;

use gcj_io::Problem;
use gcj_testkit::naming::Names;

pub struct Solver {
    pub names: Names,
    /// The default first.
    pub methods: Vec<&'static str>,
    /// Returns one case of an input, given its number from 1.
    pub case_text: fn(input: &[u8], number: usize) -> Option<String>,
}

pub fn all() -> Vec<Solver> {
    vec![
        solver::<sillysudoku::Solver>("SillySudoku"),
        solver::<tomek::Solver>("Tic-Tac-Toe-Tomek"),
        solver::<lawnmower::Solver>("Lawnmower"),
        solver::<fairsquare::Solver>("Fair and Square"),
        solver::<treasure::Solver>("Treasure"),
    ]
}

fn solver<P: Problem<Case: Display>>(title: &'static str) -> Solver {
    let methods = P::METHODS.iter().map(|info| info.name).collect();
    Solver { names: Names { name: P::ABOUT.name, title }, methods, case_text: case_text::<P> }
}

fn case_text<P: Problem<Case: Display>>(input: &[u8], number: usize) -> Option<String> {
    let cases = gcj_io::read_cases::<P>(input, false).ok()?;
    Some(cases.get(number - 1)?.to_string())
}
