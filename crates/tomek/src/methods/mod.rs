//! The ways to solve the problem, one to a file.

pub(crate) mod bitboard;
mod scan;

use gcj_io::OutOfReach;

use crate::{Board, Outcome};

gcj_io::methods! {
    /// Looks up each player's 16-bit mask. See [`solve`](crate::solve).
    Bitboard {
        name: "bitboard",
        summary: "looks up each player's 16-bit mask",
        complexity: "O(1)",
        quick_size: usize::MAX,
    }
    /// Checks the ten lines cell by cell.
    Scan {
        name: "scan",
        summary: "checks the ten lines cell by cell",
        complexity: "O(1)",
        quick_size: usize::MAX,
    }
}

gcj_io::assert_default_method!(bitboard, crate::solve);

impl Method {
    /// Answers as [`solve`](crate::solve) does, at this method's cost.
    ///
    /// ```
    /// use tomek::{Board, Method, Outcome};
    ///
    /// let board = Board::from_rows(&["XO..", "....", "..T.", "...."])?;
    /// assert_eq!(Method::Scan.solve(&board), Ok(Outcome::Unfinished));
    /// # Ok::<(), tomek::Fault>(())
    /// ```
    ///
    /// # Errors
    /// If the board is beyond this method's reach.
    pub fn solve(self, board: &Board) -> Result<Outcome, OutOfReach> {
        match self {
            Self::Bitboard => Ok(bitboard::solve(board)),
            Self::Scan => Ok(scan::solve(board)),
        }
    }
}
