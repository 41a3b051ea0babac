//! The reason for an answer: the completions, or why there is none.

use gcj_io::Position;
use gcj_io::board;

use crate::case::SIDE;
use crate::methods::bitset::GRID_COUNT;
use crate::{Board, completions};

const SHOWN_COMPLETIONS: usize = 6;

/// Why a board has the number of completions that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// Every completion, in increasing order. There is at least one.
    Completions(Vec<Board>),
    /// Two equal clues share a row, a column or a box.
    Clash(Position, Position),
    /// No two clues clash, but no finished grid agrees with them all.
    DeadEnd,
}

/// The reason for [`solve`](crate::solve)'s answer. Takes constant time.
///
/// ```
/// use sillysudoku::{Explanation, explain};
///
/// let board = "--21 --34 2143 3412".parse()?;
/// let completion = "4321 1234 2143 3412".parse()?;
/// assert_eq!(explain(&board), Explanation::Completions(vec![completion]));
/// # Ok::<(), sillysudoku::Fault>(())
/// ```
pub fn explain(board: &Board) -> Explanation {
    if let Some((a, b)) = board.first_clash() {
        return Explanation::Clash(board::position(a), board::position(b));
    }
    let grids: Vec<Board> = completions(board).collect();
    if grids.is_empty() { Explanation::DeadEnd } else { Explanation::Completions(grids) }
}

/// The text of `--explain`.
pub(crate) fn describe(board: &Board) -> String {
    match explain(board) {
        Explanation::Completions(grids) => describe_completions(board, &grids),
        Explanation::Clash(a, b) => describe_clash(board, a, b),
        Explanation::DeadEnd => format!(
            "No two clues clash, but none of the {GRID_COUNT} finished grids agrees with them all."
        ),
    }
}

/// Draws the board and its first few completions side by side.
fn describe_completions(board: &Board, grids: &[Board]) -> String {
    let count = grids.len();
    let mut text = if count == 1 {
        "The board, and its only completion:".to_owned()
    } else if count <= SHOWN_COMPLETIONS {
        "The board, and its completions:".to_owned()
    } else {
        format!("The board, and the first {SHOWN_COMPLETIONS} of its {count} completions:")
    };
    for row in 0..SIDE {
        text += &format!("\n{}  |", row_text(board, row));
        for grid in grids.iter().take(SHOWN_COMPLETIONS) {
            text += "  ";
            text += &row_text(grid, row);
        }
    }
    text
}

fn row_text(board: &Board, row: usize) -> String {
    let start = SIDE * row;
    board.symbols()[start..start + SIDE].iter().collect()
}

fn describe_clash(board: &Board, a: Position, b: Position) -> String {
    let unit = if a.row == b.row {
        "row"
    } else if a.column == b.column {
        "column"
    } else {
        "box"
    };
    let picture = board::draw(board.symbols(), &[a, b]);
    let digit = board.cells[SIDE * a.row + a.column];
    format!("{picture}The {digit} at {a} and the {digit} at {b} share a {unit}.")
}
