//! The ways to solve the problem: [`rank`] counts the numbers, those in [`listing`] list them, and
//! [`table`] knows the first few before the run.

pub(crate) mod listing;
pub(crate) mod rank;
mod table;

use const_format::formatcp;
use gcj_io::OutOfReach;

use self::listing::{Squares, binary, digitsum, mirror, scan, ternary};
use crate::Range;

gcj_io::methods! {
    /// Counts by binomials, without listing. See [`solve`](crate::solve).
    Rank {
        name: "rank",
        summary: "counts by binomials, without listing",
        complexity: "O(digits)",
        quick_size: 1_000_000,
    }
    /// Tests every integer as a root.
    Scan {
        name: "scan",
        summary: formatcp!("tests every integer as a root; up to 10^{}", scan::MAX_EXPONENT),
        complexity: "O(B^(1/2))",
        quick_size: 14,
    }
    /// Builds every palindromic root from its half.
    Mirror {
        name: "mirror",
        summary: formatcp!("squares every palindrome; up to 10^{}", mirror::MAX_EXPONENT),
        complexity: "O(B^(1/4))",
        quick_size: 20,
    }
    /// Tries roots with digits 0 to 2, and the root 3.
    Ternary {
        name: "ternary",
        summary: formatcp!("squares palindromes of 0, 1 and 2; up to 10^{}", ternary::MAX_EXPONENT),
        complexity: "O(3^(digits/4))",
        quick_size: 40,
    }
    /// Tries every half of 0s and 1s, and the few places for a 2.
    Binary {
        name: "binary",
        summary: formatcp!("squares palindromes of 0 and 1, with a few 2s; up to 10^{}", binary::MAX_EXPONENT),
        complexity: "O(2^(digits/4))",
        quick_size: 60,
    }
    /// Tries only roots whose squared digits sum to at most 9.
    DigitSum {
        name: "digitsum",
        summary: formatcp!(
            "squares roots whose squared digits sum to at most 9; up to 10^{}",
            digitsum::MAX_EXPONENT
        ),
        complexity: "O(digits^4) squarings",
        quick_size: 100,
    }
    /// Looks the bounds up in a table that the compiler worked out.
    Table {
        name: "table",
        summary: formatcp!("searches a table made at compile time; up to 10^{}", table::MAX_EXPONENT),
        complexity: "O(1)",
        quick_size: table::MAX_EXPONENT,
    }
}

gcj_io::assert_default_method!(rank, crate::solve);

/// The code that a method runs.
#[derive(Debug)]
pub(crate) enum Algorithm {
    /// A function that answers each range by itself.
    Direct(fn(&Range) -> Result<u128, OutOfReach>),
    /// A list of squares, which the ranges of a run share.
    Listing(Squares),
}

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost. A method that lists
    /// builds its list afresh, on rayon's threads; a [`Solver`](crate::Solver) keeps it for a run.
    ///
    /// ```
    /// use fairsquare::Method;
    ///
    /// assert_eq!(Method::Mirror.solve(&"5 1000".parse()?), Ok(3));
    /// assert!(Method::Scan.solve(&"1 10^100".parse()?).is_err());
    /// # Ok::<(), fairsquare::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If the range is beyond this method's reach.
    pub fn solve(self, range: &Range) -> Result<u128, OutOfReach> {
        match self.algorithm() {
            Algorithm::Direct(solve) => solve(range),
            Algorithm::Listing(mut squares) => {
                let report_nothing = |_root_len| {};
                squares.grow_to_cover(range, report_nothing)?;
                Ok(squares.count(range))
            }
        }
    }

    /// The code to run. A list starts empty.
    pub(crate) fn algorithm(self) -> Algorithm {
        match self {
            Self::Rank => Algorithm::Direct(|range| Ok(rank::solve(range))),
            Self::Scan => Algorithm::Listing(Squares::new(scan::LISTING)),
            Self::Mirror => Algorithm::Listing(Squares::new(mirror::LISTING)),
            Self::Ternary => Algorithm::Listing(Squares::new(ternary::LISTING)),
            Self::Binary => Algorithm::Listing(Squares::new(binary::LISTING)),
            Self::DigitSum => Algorithm::Listing(Squares::new(digitsum::LISTING)),
            Self::Table => Algorithm::Direct(table::solve),
        }
    }
}
