//! The ways to solve the problem, one to a file.

pub(crate) mod stream;

use gcj_io::{MethodInfo, OutOfReach};

use crate::Lawn;

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Makes one pass, keeping two values per column. See [`solve`](crate::solve).
    #[default]
    Stream,
}

pub(crate) const ALL: &[MethodInfo<Method>] =
    &[MethodInfo::new(Method::Stream, "stream", "one pass with two values per column; O(NM)")];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// # Errors
    /// If the lawn is beyond this method's reach.
    pub fn solve(self, lawn: &Lawn) -> Result<bool, OutOfReach> {
        match self {
            Self::Stream => Ok(stream::solve(lawn)),
        }
    }
}
