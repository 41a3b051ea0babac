//! The reason for an answer.

use gcj_io::Position;
use gcj_io::internal::{board, counted};

use crate::methods::scan::line_of;
use crate::{Board, Cell};

/// Why a game is in the state that it is.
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
pub fn explain(board: &Board) -> Explanation {
    let cells = board.cells();
    match [Cell::X, Cell::O].into_iter().find_map(|mark| Some((mark, line_of(&cells, mark)?))) {
        Some((mark, line)) => Explanation::Line { mark, cells: line.map(board::position) },
        None => Explanation::NoLine {
            empty_cells: cells.iter().filter(|&&cell| cell == Cell::Empty).count(),
        },
    }
}

pub(crate) fn describe(board: &Board) -> String {
    let draw = |marked: &[Position]| board::draw(board.cells(), marked);
    match explain(board) {
        Explanation::Line { mark, cells: cells @ [first, .., last] } => {
            let line = if first.row == last.row {
                format!("row {}", first.row + 1)
            } else if first.column == last.column {
                format!("column {}", first.column + 1)
            } else {
                "a diagonal".to_owned()
            };
            format!("{}{mark} holds {line}.", draw(&cells))
        }
        Explanation::NoLine { empty_cells: 0 } => {
            draw(&[]) + "Nobody holds a line, and the board is full."
        }
        Explanation::NoLine { empty_cells } => {
            format!(
                "{}Nobody holds a line, and the board has {}.",
                draw(&[]),
                counted(empty_cells, "empty cell")
            )
        }
    }
}
