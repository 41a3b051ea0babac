//! The ways to solve the problem, one to a file.

mod backtrack;
pub(crate) mod bitset;

use gcj_io::OutOfReach;

use crate::Board;

gcj_io::methods! {
    /// Intersects precomputed sets of the 288 finished grids. See [`solve`](crate::solve).
    Bitset {
        name: "bitset",
        summary: "intersects sets of the 288 finished grids",
        complexity: "O(1)",
        quick_size: usize::MAX,
    }
    /// Fills the empty cells by brute force.
    Backtrack {
        name: "backtrack",
        summary: "fills the empty cells by brute force",
        complexity: "O(4^empty)",
        quick_size: usize::MAX,
    }
}

gcj_io::assert_default_method!(bitset, crate::solve);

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
