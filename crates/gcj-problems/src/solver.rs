//! A problem's solver, in a type that is the same for every problem.

use std::fmt::Display;

use gcj_io::Problem;
use gcj_testkit::naming::Names;

/// A problem's program.
pub struct Solver {
    /// What the problem is called.
    pub names: Names,
    /// The default comes first.
    pub methods: Vec<Method>,
    /// Returns the cases of an input, or none if the input is not valid.
    pub read_cases: fn(input: &[u8]) -> Vec<Case>,
}

/// What [`gcj_io::MethodInfo`] says of a method, in a type that is the same for every problem.
#[derive(Clone, Copy)]
pub struct Method {
    /// Its name after `--method`.
    pub name: &'static str,
    /// Such as `O(NM)`.
    pub complexity: &'static str,
    /// The largest [`Case::size`] that it answers quickly.
    pub quick_size: usize,
}

/// One case of an input.
pub struct Case {
    /// In the usual layout, without a last line end.
    pub text: String,
    /// In cells, digits or chests.
    pub size: usize,
}

pub(crate) fn solver<P: Problem<Case: Display>>(title: &'static str) -> Solver {
    let mut methods = Vec::new();
    for info in P::METHODS {
        let (name, complexity, quick_size) = (info.name, info.complexity, info.quick_size);
        methods.push(Method { name, complexity, quick_size });
    }
    Solver { names: Names { name: P::ABOUT.name, title }, methods, read_cases: read_cases::<P> }
}

fn read_cases<P: Problem<Case: Display>>(input: &[u8]) -> Vec<Case> {
    let cases = gcj_io::read_cases::<P>(input, false).unwrap_or_default();
    cases.iter().map(|case| Case { text: case.to_string(), size: P::size(case) }).collect()
}
