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
///
/// Solvers that read the whole file before they answer come last, after `reading_ahead:`. Their
/// function takes the case and all the cases of its file.
#[doc(hidden)]
#[macro_export]
macro_rules! flawed {
    (
        $solver:ty;
        $($name:literal $downfall:ident $solve:expr;)*
        $(reading_ahead: $($ahead_name:literal $ahead_downfall:ident $ahead_solve:expr;)*)?
    ) => {
        &[
            $($crate::testdata::Flawed {
                name: $name,
                downfall: $crate::testdata::Downfall::$downfall,
                solve: |input| $crate::testdata::answer_each::<$solver, _>(input, $solve),
            },)*
            $($($crate::testdata::Flawed {
                name: $ahead_name,
                downfall: $crate::testdata::Downfall::$ahead_downfall,
                solve: |input| {
                    $crate::testdata::answer_reading_ahead::<$solver, _>(input, $ahead_solve)
                },
            },)*)?
        ]
    };
}

/// The output of a program that answers each case with `solve`.
pub fn answer_each<P: Problem, A: ToString>(
    input: &str,
    mut solve: impl FnMut(&P::Case) -> A,
) -> String {
    answer_reading_ahead::<P, A>(input, |case, _| solve(case))
}

/// The output of a program that reads all the cases first, so that `solve` sees the others too.
#[doc(hidden)]
pub fn answer_reading_ahead<P: Problem, A: ToString>(
    input: &str,
    mut solve: impl FnMut(&P::Case, &[P::Case]) -> A,
) -> String {
    let cases =
        gcj_io::read_cases::<P>(input.as_bytes(), true).expect("the judge keeps to the limits");
    let mut output = String::new();
    for (index, case) in cases.iter().enumerate() {
        output += &format!("Case #{}: {}\n", index + 1, solve(case, &cases).to_string());
    }
    output
}
