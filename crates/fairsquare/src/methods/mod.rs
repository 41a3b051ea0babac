//! The ways to solve the problem: [`rank`] counts the numbers, and those in [`listing`] list them.

pub(crate) mod listing;
pub(crate) mod rank;

use gcj_io::{MethodInfo, OutOfReach};

use self::listing::{Squares, binary, digitsum, mirror, scan, ternary};
use crate::Range;

/// A way to solve the problem. All give the same answers, but only the default reaches every
/// range. `fairsquare --help` says how far the others reach, and so does their [`OutOfReach`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Counts by binomials, without listing. See [`solve`](crate::solve).
    #[default]
    Rank,
    /// Tests every integer as a root.
    Scan,
    /// Builds every palindromic root from its half.
    Mirror,
    /// Tries roots with digits 0 to 2, and the root 3.
    Ternary,
    /// Tries every half of 0s and 1s, and the few places for a 2.
    Binary,
    /// Tries only roots whose squared digits sum to at most 9.
    DigitSum,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[
    MethodInfo::new(
        Method::Rank,
        "rank",
        "counts by binomials, without listing; linear in the digits",
    ),
    MethodInfo::new(Method::Scan, "scan", scan::LISTING.summary),
    MethodInfo::new(Method::Mirror, "mirror", mirror::LISTING.summary),
    MethodInfo::new(Method::Ternary, "ternary", ternary::LISTING.summary),
    MethodInfo::new(Method::Binary, "binary", binary::LISTING.summary),
    MethodInfo::new(Method::DigitSum, "digitsum", digitsum::LISTING.summary),
];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost. Every method but the default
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
        let Some(mut squares) = self.squares() else {
            return Ok(rank::solve(range));
        };
        let report_nothing = |_root_len| {};
        squares.grow_to_cover(range, report_nothing)?;
        Ok(squares.count(range))
    }

    /// An empty list for this method to grow, if it is one that lists.
    pub(crate) fn squares(self) -> Option<Squares> {
        let listing = match self {
            Self::Rank => return None,
            Self::Scan => scan::LISTING,
            Self::Mirror => mirror::LISTING,
            Self::Ternary => ternary::LISTING,
            Self::Binary => binary::LISTING,
            Self::DigitSum => digitsum::LISTING,
        };
        Some(Squares::new(listing))
    }
}
