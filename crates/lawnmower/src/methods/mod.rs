//! The ways to solve the problem, one to a file.

mod cellwise;
mod paint;
mod simulate;
pub(crate) mod stream;

use const_format::formatcp;
use gcj_io::{MethodInfo, OutOfReach};

use crate::Lawn;

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Makes one pass, keeping two values per column. See [`solve`](crate::solve).
    #[default]
    Stream,
    /// Mows each row and column at its maximum, and compares. O(NM).
    Simulate,
    /// Checks that each cell is highest in its row or its column. O(NM·max(N, M)),
    /// so it refuses a very large lawn.
    Cellwise,
    /// Marks the cells that equal their row's or column's maximum. O(NM).
    Paint,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[
    MethodInfo::new(Method::Stream, "stream", "one pass with two values per column; O(NM)"),
    MethodInfo::new(
        Method::Simulate,
        "simulate",
        "mows each row and column at its maximum, and compares; O(NM)",
    ),
    MethodInfo::new(
        Method::Cellwise,
        "cellwise",
        formatcp!(
            "each cell must be highest in its row or column; O(NM max(N,M)); {}",
            cellwise::REACH
        ),
    ),
    MethodInfo::new(
        Method::Paint,
        "paint",
        "marks the cells equal to their row's or column's maximum; O(NM)",
    ),
];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// ```
    /// use lawnmower::{Lawn, Method};
    ///
    /// let lawn = Lawn::from_rows(&[[2, 1], [1, 1]])?;
    /// assert_eq!(Method::Simulate.solve(&lawn), Ok(true));
    /// # Ok::<(), lawnmower::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If the lawn is beyond this method's reach.
    pub fn solve(self, lawn: &Lawn) -> Result<bool, OutOfReach> {
        match self {
            Self::Stream => Ok(stream::solve(lawn)),
            Self::Simulate => Ok(simulate::solve(lawn)),
            Self::Cellwise => cellwise::solve(lawn),
            Self::Paint => Ok(paint::solve(lawn)),
        }
    }
}
