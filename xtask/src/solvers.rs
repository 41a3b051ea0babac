//! The solvers that `verify` runs.

use gcj_io::Problem;
use gcj_testkit::naming::Names;

pub struct Solver {
    pub names: Names,
    /// The default first.
    pub methods: Vec<&'static str>,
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

fn solver<P: Problem>(title: &'static str) -> Solver {
    let methods = P::METHODS.iter().map(|info| info.name).collect();
    Solver { names: Names { name: P::ABOUT.name, title }, methods }
}
