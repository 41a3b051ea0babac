//! Solvers with one deliberate mistake each. They show that the core catches that mistake.

use gcj_io::Problem;

pub struct Flawed {
    pub name: &'static str,
    pub downfall: Downfall,
    /// From a whole input to a whole output.
    pub solve: fn(&str) -> String,
}

/// How a flawed solver must fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Downfall {
    WrongAnswer,
    Crash,
    TimeLimit,
}

/// Lists the flawed solvers of a `Solver`, one a line: the name, the [`Downfall`], and a function
/// from a case to its answer. That function is made anew for each input, so it may keep state
/// between cases.
#[doc(hidden)]
#[macro_export]
macro_rules! flawed {
    ($solver:ty; $($name:literal $downfall:ident $solve:expr;)*) => {
        &[$($crate::testdata::Flawed {
            name: $name,
            downfall: $crate::testdata::Downfall::$downfall,
            solve: |input| $crate::testdata::answer_each::<$solver, _>(input, $solve),
        }),*]
    };
}

/// The output of a program that answers each case with `solve`.
pub fn answer_each<P: Problem, A: ToString>(
    input: &str,
    mut solve: impl FnMut(&P::Case) -> A,
) -> String {
    let cases =
        gcj_io::read_cases::<P>(input.as_bytes(), true).expect("the judge keeps to the limits");
    let mut output = String::new();
    for (index, case) in cases.iter().enumerate() {
        output += &format!("Case #{}: {}\n", index + 1, solve(case).to_string());
    }
    output
}
