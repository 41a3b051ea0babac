//! `bitboard`: one 16-bit mask per player, with the `T` in both.
//!
//! A player has a line when the mask covers one of ten patterns, and the board is full when the
//! two masks cover everything. A table made at compile time has the first answer for every mask.
//!
//! Tested against the moves of real games, on every reachable position.

use crate::lines::has_line;
use crate::{Board, Outcome};

const ALL_CELLS: u16 = u16::MAX;

/// The state of the game on `board`. Takes constant time.
///
/// ```
/// use tomek::{Board, Outcome};
///
/// let board = Board::from_rows(&["XXXT", "OOXO", "XOOX", "OXOX"])?;
/// assert_eq!(tomek::solve(&board), Outcome::XWon);
/// # Ok::<(), tomek::Fault>(())
/// ```
#[inline(always)]
pub fn solve(board: &Board) -> Outcome {
    // The plain way is `scan`'s chain of `if`s, but on mixed boards the processor mispredicts
    // those. So the winner picks a row of this table, and whether the board is full a column.
    const OUTCOMES: [[Outcome; 2]; 3] = [
        [Outcome::Unfinished, Outcome::Draw], // 0: nobody has a line
        [Outcome::XWon, Outcome::XWon],       // 1: X has
        [Outcome::OWon, Outcome::OWon],       // 2: O has; on a `Board`, never both
    ];
    let winner = usize::from(has_line(board.x)) + 2 * usize::from(has_line(board.o));
    let is_full = (board.x | board.o) == ALL_CELLS;
    OUTCOMES[winner][usize::from(is_full)]
}
