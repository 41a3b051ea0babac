//! The ways to solve the problem, one to a file.

mod binary;
mod digitsum;
mod mirror;
pub(crate) mod rank;
mod scan;
mod ternary;

use gcj_io::{MethodInfo, OutOfReach};

use crate::Range;
use crate::squares::{Squares, keep_fair};

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Counts by binomials, without listing. See [`solve`](crate::solve).
    #[default]
    Rank,
    /// Tests every integer as a root. Reaches 10^16.
    Scan,
    /// Builds every palindromic root from its half. Reaches 10^26.
    Mirror,
    /// Tries roots with digits 0 to 2, and the root 3. Reaches 10^56.
    Ternary,
    /// Tries every half of 0s and 1s, and the few places for a 2. Reaches 10^100.
    Binary,
    /// Tries only roots whose squared digits sum to at most 9. Reaches 10^200.
    DigitSum,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[
    MethodInfo::new(
        Method::Rank,
        "rank",
        "counts by binomials, without listing; linear in the digits",
    ),
    MethodInfo::new(Method::Scan, "scan", "tests every integer as a root; O(B^(1/2)); up to 10^16"),
    MethodInfo::new(Method::Mirror, "mirror", "squares every palindrome; O(B^(1/4)); up to 10^26"),
    MethodInfo::new(
        Method::Ternary,
        "ternary",
        "squares palindromes of 0, 1 and 2; O(3^(digits/4)); up to 10^56",
    ),
    MethodInfo::new(
        Method::Binary,
        "binary",
        "squares palindromes of 0 and 1, with a few 2s; O(2^(digits/4)); up to 10^100",
    ),
    MethodInfo::new(
        Method::DigitSum,
        "digitsum",
        "squares roots whose squared digits sum to at most 9; O(digits^4) of them; up to 10^200",
    ),
];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost. Every method but the default
    /// builds its list afresh, on rayon's threads; a [`Solver`](crate::Solver) keeps it for a run.
    ///
    /// # Errors
    /// If the range is beyond this method's reach.
    pub fn solve(self, range: &Range) -> Result<u128, OutOfReach> {
        let Some(mut squares) = self.squares() else { return Ok(rank::solve(range)) };
        squares.grow_to_cover(range, |_| {})?;
        Ok(squares.count(range))
    }

    /// An empty list for this method to grow, if it is one that lists.
    pub(crate) fn squares(self) -> Option<Squares> {
        Some(match self {
            Self::Rank => return None,
            Self::Scan => Squares::new(16, |len| keep_fair(scan::roots(len))),
            Self::Mirror => Squares::new(26, |len| keep_fair(mirror::roots(len))),
            Self::Ternary => Squares::new(56, |len| keep_fair(ternary::roots(len))),
            Self::Binary => Squares::new(100, |len| keep_fair(binary::roots(len))),
            Self::DigitSum => Squares::new(200, |len| keep_fair(digitsum::roots(len))),
        })
    }
}
