//! The reason for an answer.

use std::fmt;

use gcj_io::Position;
use gcj_io::board;
use gcj_io::text::counted;

use crate::lines::{CELL_COUNT, LINES};
use crate::{Board, Cell};

/// Why a game is in the state that it is. Displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Explanation {
    /// A player has won.
    Line {
        /// [`Cell::X`] or [`Cell::O`].
        mark: Cell,
        /// The cells of one winning line, in order.
        cells: [Position; 4],
    },
    /// Nobody has a line.
    NoLine {
        /// How many cells are empty. It is a draw if none is.
        empty_cells: usize,
    },
}

/// The reason for [`solve`](crate::solve)'s answer. Takes constant time.
///
/// ```
/// use tomek::{Board, Explanation};
///
/// let board = Board::from_rows(&["XO..", "....", "..T.", "...."])?;
/// let reason = tomek::explain(&board);
/// assert_eq!(reason, Explanation::NoLine { empty_cells: 13 });
/// assert_eq!(reason.to_string(), "Nobody holds a line, and the board has 13 empty cells.");
/// # Ok::<(), tomek::Fault>(())
/// ```
pub fn explain(board: &Board) -> Explanation {
    let cells = board.cells();
    for mark in [Cell::X, Cell::O] {
        if let Some(line) = line_of(&cells, mark) {
            return Explanation::Line { mark, cells: line.map(board::position) };
        }
    }
    let empty_cells = cells.iter().filter(|&&cell| cell == Cell::Empty).count();
    Explanation::NoLine { empty_cells }
}

/// The first line that holds only `mark` and `T`.
fn line_of(cells: &[Cell; CELL_COUNT], mark: Cell) -> Option<[usize; 4]> {
    let counts = |index: usize| cells[index] == mark || cells[index] == Cell::T;
    LINES.into_iter().find(|line| line.iter().all(|&index| counts(index)))
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Line { mark, cells } => write!(f, "{mark} holds {}.", name_line(cells)),
            Self::NoLine { empty_cells: 0 } => {
                f.write_str("Nobody holds a line, and the board is full.")
            }
            Self::NoLine { empty_cells } => {
                let empty_cells = counted(empty_cells, "empty cell");
                write!(f, "Nobody holds a line, and the board has {empty_cells}.")
            }
        }
    }
}

/// The text of `--explain`: the board, and the explanation under it.
pub(crate) fn describe(board: &Board) -> String {
    let explanation = explain(board);
    let marked = match &explanation {
        Explanation::Line { cells, .. } => &cells[..],
        Explanation::NoLine { .. } => &[],
    };
    board::draw(board.cells().map(Cell::symbol), marked) + &explanation.to_string()
}

fn name_line(cells: [Position; 4]) -> String {
    let [first, .., last] = cells;
    if first.row == last.row {
        format!("row {}", first.row + 1)
    } else if first.column == last.column {
        format!("column {}", first.column + 1)
    } else {
        "a diagonal".to_owned()
    }
}
