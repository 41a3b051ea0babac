//! The ways to solve the problem, one to a file.

pub(crate) mod lastkey;

use gcj_io::{MethodInfo, OutOfReach};

use crate::{ChestNumber, Trove};

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Searches only before spending the last key of a type. See [`solve`](crate::solve).
    #[default]
    LastKey,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[MethodInfo::new(
    Method::LastKey,
    "lastkey",
    "greedy, searching only when a last key is spent; O(N(N+keys))",
)];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// # Errors
    /// If the trove is beyond this method's reach.
    pub fn solve(self, trove: &Trove) -> Result<Option<Vec<ChestNumber>>, OutOfReach> {
        match self {
            Self::LastKey => Ok(lastkey::solve(trove)),
        }
    }
}
