//! The ways to solve the problem, one to a file.

mod backtrack;
pub(crate) mod bitset;

use gcj_io::{MethodInfo, OutOfReach};

use crate::Board;

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Intersects precomputed sets of the 288 finished grids. See [`solve`](crate::solve).
    #[default]
    Bitset,
    /// Fills the empty cells by brute force.
    Backtrack,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[
    MethodInfo::new(Method::Bitset, "bitset", "intersects sets of the 288 finished grids; O(1)"),
    MethodInfo::new(
        Method::Backtrack,
        "backtrack",
        "fills the empty cells by brute force; any board",
    ),
];

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// ```
    /// use sillysudoku::Method;
    ///
    /// let board = "1--- -42- -3-- ----".parse()?;
    /// assert_eq!(Method::Backtrack.solve(&board), Ok(3));
    /// # Ok::<(), sillysudoku::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If the board is beyond this method's reach. Both methods reach every board.
    pub fn solve(self, board: &Board) -> Result<u32, OutOfReach> {
        match self {
            Self::Bitset => Ok(bitset::solve(board)),
            Self::Backtrack => Ok(backtrack::solve(board)),
        }
    }
}
