//! The ways to solve the problem, one to a file.

pub(crate) mod rank;

use gcj_io::{MethodInfo, OutOfReach};

use crate::Range;

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Counts by binomials, without listing. See [`solve`](crate::solve).
    #[default]
    Rank,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[MethodInfo::new(
    Method::Rank,
    "rank",
    "counts by binomials, without listing; linear in the digits",
)];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// # Errors
    /// If the range is beyond this method's reach.
    pub fn solve(self, range: &Range) -> Result<u128, OutOfReach> {
        match self {
            Self::Rank => Ok(rank::solve(range)),
        }
    }
}
