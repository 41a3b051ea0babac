//! The reason for an answer.

use gcj_io::Position;
use gcj_io::board;
use gcj_io::text::counted;

use crate::case::line_of;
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
///
/// ```
/// use tomek::{Board, Explanation};
///
/// let board = Board::from_rows(&["XO..", "....", "..T.", "...."])?;
/// assert_eq!(tomek::explain(&board), Explanation::NoLine { empty_cells: 13 });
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

/// The explanation, in the words that `--explain` prints.
pub(crate) fn describe(board: &Board) -> String {
    match explain(board) {
        Explanation::Line { mark, cells } => {
            let picture = board::draw(board.cells(), &cells);
            format!("{picture}{mark} holds {}.", name_line(cells))
        }
        Explanation::NoLine { empty_cells } => {
            let picture = board::draw(board.cells(), &[]);
            if empty_cells == 0 {
                format!("{picture}Nobody holds a line, and the board is full.")
            } else {
                let empty_cells = counted(empty_cells, "empty cell");
                format!("{picture}Nobody holds a line, and the board has {empty_cells}.")
            }
        }
    }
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
