//! The one list of this workspace's problems, which the judge and `cargo xtask` go by.
//!
//! It offers no API to users, and may change in any release.

mod solver;

use gcj_testkit::naming::Names;
#[cfg(feature = "testdata")]
use gcj_testkit::testdata::ProblemRef;

pub use solver::{Case, Method, Solver};

/// Takes each problem's crate and title, and defines the functions that list them.
macro_rules! problems {
    ($($name:ident: $title:literal,)+) => {
        /// Every problem's solver.
        pub fn solvers() -> Vec<Solver> {
            vec![$(solver::solver::<$name::Solver>($title)),+]
        }

        /// What a file or a folder may call each problem.
        pub const NAMES: &[Names] = &[$(Names { name: stringify!($name), title: $title }),+];

        /// Every problem, with its test data.
        #[cfg(feature = "testdata")]
        pub fn all() -> Vec<ProblemRef> {
            vec![$($name::any_problem()),+]
        }
    };
}

// SillySudoku, and then Code Jam's four in the order of their letters.
problems! {
    sillysudoku: "SillySudoku",
    tomek: "Tic-Tac-Toe-Tomek",
    lawnmower: "Lawnmower",
    fairsquare: "Fair and Square",
    treasure: "Treasure",
}

/// The problem whose crate has this name.
#[cfg(feature = "testdata")]
pub fn named(name: &str) -> Option<ProblemRef> {
    all().into_iter().find(|problem| problem.name() == name)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    #[test]
    fn every_crate_with_a_statement_is_listed_under_its_title() {
        let mut found = BTreeSet::new();
        // Cargo starts a test in its package's folder.
        for folder in fs::read_dir("..").unwrap().map(Result::unwrap) {
            if let Ok(statement) = fs::read_to_string(folder.path().join("statement.md")) {
                let heading = statement.lines().next().unwrap();
                found.insert(format!("{} {heading}", folder.file_name().display()));
            }
        }
        let listed = super::NAMES.iter().map(|it| format!("{} # {}", it.name, it.title));
        assert_eq!(found, listed.collect());
    }
}

/// Makes `cargo test` run the Rust example of the README, which uses the problems' crates.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
