//! The ways to solve the problem, one to a file.

pub(crate) mod bitboard;
mod scan;

use gcj_io::{MethodInfo, OutOfReach};

use crate::{Board, Outcome};

/// A way to solve the problem. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Looks up each player's 16-bit mask. See [`solve`](crate::solve).
    #[default]
    Bitboard,
    /// Checks the ten lines cell by cell.
    Scan,
}

pub(crate) const ALL: &[MethodInfo<Method>] = &[
    MethodInfo::new(Method::Bitboard, "bitboard", "looks up each player's 16-bit mask; O(1)"),
    MethodInfo::new(Method::Scan, "scan", "checks the ten lines cell by cell; O(1)"),
];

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
