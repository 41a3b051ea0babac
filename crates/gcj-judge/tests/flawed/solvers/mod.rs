//! Solvers with one deliberate mistake each, and the verdict that it must get.

use gcj_io::Problem;

pub struct Flawed {
    pub problem: &'static str,
    pub name: &'static str,
    pub verdict: &'static str,
    /// From a whole input to a whole output.
    pub solve: fn(&str) -> String,
}

/// Lists solvers, one a line: the problem, the name, the verdict, and a function from a case to its
/// answer. That function is made anew for each input, so it may keep state between cases.
macro_rules! flawed {
    ($($problem:ident $name:literal $verdict:literal $solve:expr;)*) => {
        &[$(Flawed {
            problem: stringify!($problem),
            name: $name,
            verdict: $verdict,
            solve: |input| super::each::<::$problem::Solver, _>(input, $solve),
        }),*]
    };
}

mod fairsquare;
mod lawnmower;
mod sillysudoku;
mod tomek;
mod treasure;

pub fn all() -> impl Iterator<Item = &'static Flawed> {
    [sillysudoku::ALL, tomek::ALL, lawnmower::ALL, fairsquare::ALL, treasure::ALL]
        .into_iter()
        .flatten()
}

fn each<P: Problem, A: ToString>(input: &str, mut solve: impl FnMut(&P::Case) -> A) -> String {
    let cases =
        gcj_io::read_cases::<P>(input.as_bytes(), true).expect("the judge keeps to the limits");
    let mut output = String::new();
    for (index, case) in cases.iter().enumerate() {
        output += &format!("Case #{}: {}\n", index + 1, solve(case).to_string());
    }
    output
}
